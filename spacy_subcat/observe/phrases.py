"""Describes a noun, adjective or adverb phrase that depends on a verb: its type, its marker and their features."""

from typing import Final

from ..core.observation import NUMBER, Dependent
from ..core.tree import Tree, lower
from ..languages import Language
from ..languages.base import NOMINALS, PREPOSITIONALS
from ..languages.ud import LOCAL_CASES

WITH_ADPOSITION: Final = {"np": "prepnp", "nump": "prepnump", "adjp": "prepadjp"}


def set_filler(dependent: Dependent, tree: Tree, word: int) -> None:
    dependent.filler, dependent.pos = filler_of(tree, word), tree.upos[word]


def filler_of(tree: Tree, word: int) -> str:
    lemma = tree.lemma[word] or tree.form[word]
    is_number = tree.upos[word] == "NUM" or (lemma[0].isdigit() and lemma[-1].isdigit())
    return NUMBER if is_number else lower(lemma)


def nominal(tree: Tree, language: Language, word: int, label: str) -> Dependent | None:
    kind, marker, case = marking(tree, language, word, label)
    if kind not in NOMINALS and kind not in PREPOSITIONALS:
        return Dependent(kind, label) if kind else None
    if label == "xcomp:pred" and kind in NOMINALS and tree.feats[word].get("Case", "") in LOCAL_CASES:
        label = "obl:arg"  # "*mul* on koer" says where the dog is, not what
    number, gender, person = language.agreement(tree.feats[word])
    return Dependent(kind, "obl" if label == "nmod" else label, "", marker, case, number, gender, person)


def marking(tree: Tree, language: Language, word: int, label: str) -> tuple[str, str, str]:
    """The type, marker and case of the phrase that a word heads. The type is empty if it heads none."""
    upos = tree.upos[word]
    adposition, numeral, case, governed = "", 0, language.case(tree, word), ""
    for child in tree.children[word]:
        its_label = tree.label[child]
        if its_label == "case" and language.is_adposition(tree, child):
            marker = language.marker(tree, child)
            adposition = f"{adposition}_{marker}" if adposition else marker
            governed = "" if tree.children[child] or "Case" not in tree.feats[child] else language.case(tree, child)
        elif its_label == "nummod:gov":
            numeral, case = child, language.numeral_case(tree, child)
        elif its_label == "nummod":
            numeral = numeral or child
    if numeral and governed:  # digits show no case, and their noun may have another: "po 5 let"
        case = governed
    if upos == "ADP" and not adposition:  # stranded: "what did you pay for?"
        adposition = language.marker(tree, word)
    elif upos in ("PUNCT", "SPACE"):
        return "", "", ""
    elif upos == "ADV" and not adposition and label.startswith(("obl", "xcomp")):
        return "advp", "", ""
    kind = "nump" if numeral or upos == "NUM" else "adjp" if upos == "ADJ" else "np"
    if adposition:
        return WITH_ADPOSITION[kind], adposition, case
    return kind, (tree.lemma[numeral or word] or tree.form[numeral or word]) if kind == "nump" else "", case


def adverb(tree: Tree, language: Language, word: int, label: str) -> Dependent | None:
    if language.is_adverb(tree, word) and not language.is_negation(tree, word):
        return Dependent("advp", label)
    return None
