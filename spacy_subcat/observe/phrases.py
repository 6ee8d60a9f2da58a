"""Describes one dependent of a verb: its type of phrase, its head word and marker, and their features."""

from typing import Final

from ..core.observation import NUMBER, Dependent
from ..core.tree import Tree, lower
from ..languages import Language
from ..languages.base import REFLEXIVE

NOMINAL_LABELS: Final = frozenset(
    "nsubj nsubj:pass obj iobj obl obl:arg obl:agent obl:tmod nmod xcomp:pred expl".split()
)
CLAUSE_LABELS: Final = frozenset("ccomp xcomp csubj csubj:pass advcl parataxis:obj".split())
REFLEXIVE_LABELS: Final = frozenset("expl:pv expl:impers expl:pass".split())
WITH_ADPOSITION: Final = {"np": "prepnp", "nump": "prepnump", "adjp": "prepadjp"}
ASPECTS: Final = {"Imp": "imperf", "Perf": "perf"}
QUOTES: Final = frozenset("\" “ ” „ « » `` '' ‘ : – — -".split())


def describe(tree: Tree, language: Language, verb: int, word: int, label: str) -> Dependent | None:
    """The record of one dependent of a verb, or None if it is no phrase that a frame could hold."""
    if label in REFLEXIVE_LABELS or tree.lemma[word] in language.reflexives:
        dependent: Dependent | None = Dependent(REFLEXIVE, label if label in REFLEXIVE_LABELS else "expl:pv")
    elif label in NOMINAL_LABELS:
        dependent = nominal(tree, language, word, label)
    elif label in CLAUSE_LABELS:
        dependent = _clause(tree, language, verb, word, label)
    elif label in ("advmod", "advmod:arg"):
        dependent = _adverb(tree, language, word, label)
    elif label == "compound:prt":
        dependent = Dependent("prt", label)
    else:
        return None
    if dependent:
        dependent.lemma = tree.lemma[word] or tree.form[word]
        dependent.offset, dependent.length = tree.start[word] - tree.start[verb], len(tree.form[word])
        set_filler(dependent, tree, word)
    return dependent


def set_filler(dependent: Dependent, tree: Tree, word: int) -> None:
    dependent.filler, dependent.pos = filler_of(tree, word), tree.upos[word]


def filler_of(tree: Tree, word: int) -> str:
    lemma = tree.lemma[word] or tree.form[word]
    is_number = tree.upos[word] == "NUM" or (lemma[0].isdigit() and lemma[-1].isdigit())
    return NUMBER if is_number else lower(lemma)


def nominal(tree: Tree, language: Language, word: int, label: str) -> Dependent | None:
    upos = tree.upos[word]
    adposition, numeral, case = "", 0, language.case(tree, word)
    for child in tree.children[word]:
        its_label = tree.label[child]
        if its_label == "case" and language.is_adposition(tree, child):
            marker = language.marker(tree, child)
            adposition = f"{adposition}_{marker}" if adposition else marker
        elif its_label == "nummod:gov":
            numeral, case = child, language.numeral_case(tree, child)
        elif its_label == "nummod":
            numeral = numeral or child
    if upos == "ADP" and not adposition:  # stranded: "what did you pay for?"
        adposition = language.marker(tree, word)
    elif upos in ("PUNCT", "SPACE"):
        return None
    elif upos == "ADV" and not adposition and label.startswith(("obl", "xcomp")):
        return Dependent("advp", label)
    kind = "nump" if numeral or upos == "NUM" else "adjp" if upos == "ADJ" else "np"
    marker = ""
    if adposition:
        kind, marker = WITH_ADPOSITION[kind], adposition
    elif kind == "nump":
        marker = tree.lemma[numeral or word] or tree.form[numeral or word]
    number, gender, person = language.agreement(tree.feats[word])
    return Dependent(kind, "obl" if label == "nmod" else label, "", marker, case, number, gender, person)


def _adverb(tree: Tree, language: Language, word: int, label: str) -> Dependent | None:
    if language.is_adverb(tree, word) and not language.is_negation(tree, word):
        return Dependent("advp", label)
    return None


def _clause(tree: Tree, language: Language, verb: int, word: int, label: str) -> Dependent | None:
    marks = [language.marker(tree, child) for child in tree.children[word] if tree.label[child] == "mark"]
    marker = marks[0] if marks else ""
    is_verb = tree.upos[word] in ("VERB", "AUX") or tree.child(word, ("aux", "aux:pass"))
    if label == "parataxis:obj":
        return Dependent("or", label)
    if not is_verb and label == "xcomp":
        return nominal(tree, language, word, "xcomp:pred")
    if label != "advcl":
        if marker in language.question_marks:
            return Dependent("kp", label, marker=marker)
        if not marker and label == "ccomp" and _is_quoted(tree, verb, word):
            return Dependent("or", label)
        wh = leading_wh(tree, language, word) if marker not in language.complementizers else 0
        # In "którą chciał czytać", the word has moved out of the infinitive's clause, which is no question.
        if wh and not (label == "xcomp" and wh < verb):
            return Dependent("kp", label, marker=tree.form[wh].lower())
    if marker in language.complementizers:
        return Dependent("cp", label, marker=marker)
    if is_verb and language.verb_form(tree, word) in ("inf", "part", "conv"):
        return _nonfinite(tree, language, word, label, marker)
    return None if label == "advcl" else Dependent("cp", label, marker=marker)


def _nonfinite(tree: Tree, language: Language, word: int, label: str, marker: str) -> Dependent | None:
    if language.verb_form(tree, word) == "conv":
        return Dependent("advp", label)
    kind = language.nonfinite_type(tree, word, marker)
    if kind == "adjp":
        return nominal(tree, language, word, "xcomp:pred") if label == "xcomp" else None
    if kind == "prepnp":  # "insist on leaving"
        return Dependent(kind, "obl", marker=marker)
    if not kind:
        return None
    # "obiecała mu być grzeczna": an infinitive's adjective has the number and gender of its subject.
    predicate = tree.child(word, ("xcomp:pred",))
    number, gender, _ = language.agreement(tree.feats[predicate] if tree.upos[predicate] == "ADJ" else {})
    aspect = ASPECTS.get(tree.feats[word].get("Aspect", ""), "")
    return Dependent(kind, label, number=number, gender=gender, aspect=aspect)


def _is_quoted(tree: Tree, verb: int, clause: int) -> bool:
    """Whether a clause comes before its verb, or after a colon, a dash or a quotation mark."""
    first = tree.first_word(clause)
    return clause < verb or tree.form[first] in QUOTES or tree.form[first - 1] in QUOTES


def leading_wh(tree: Tree, language: Language, clause: int) -> int:
    """The question or relative word in the first phrase of a clause, or 0: "[with *whom*] she spoke"."""
    word = tree.first_word(clause)
    while word < clause and (tree.upos[word] in ("PUNCT", "ADP", "CCONJ") or tree.label[word] == "case"):
        word += 1
    return word if language.is_wh(tree, word) else 0
