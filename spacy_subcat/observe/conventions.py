"""Brings to one tree what UD lets treebanks write in several ways: reflexives, particles, light verbs, quotations."""

from typing import Final

from ..core.tree import Tree, lower
from ..languages import Language
from ..languages.families import CASE_ON_LAST_NAME, OWN_QUOTATION_RULES
from ..languages.lemma_marks import MARKS, remove_marks
from ..languages.trees import promote, repeats_subject
from .clauses import is_direct_speech

VARIED_LABELS: Final = frozenset("aux nsubj:pass expl compound compound:prt compound:lvc aux:caus".split())


def read_conventions(tree: Tree, language: Language) -> None:
    code = language.code
    if code in MARKS:
        remove_marks(tree, MARKS[code])
    declines_last, finds_quotations = code in CASE_ON_LAST_NAME, code not in OWN_QUOTATION_RULES
    for word, label in enumerate(tree.label):
        if label in VARIED_LABELS:
            _read(tree, language, word, label)
        elif declines_last and label == "flat":
            _give_case_to_name(tree, word, tree.head[word])
        elif finds_quotations and label in ("parataxis", "ccomp") and is_direct_speech(tree, language, word):
            tree.label[word] = "parataxis:obj"


def _give_case_to_name(tree: Tree, word: int, head: int) -> None:
    if head and "Case" in tree.feats[word] and tree.feats[head].get("Case", "Nom") in ("Nom", "Abs"):
        tree.feats[head] = {**tree.feats[head], "Case": tree.feats[word]["Case"]}


def _read(tree: Tree, language: Language, word: int, label: str) -> None:
    head = tree.head[word]
    if label == "aux":  # a passive participle may be tagged as an adjective: "kuća *je* prodana"
        is_participle = tree.upos[head] == "ADJ" and tree.feats[head].get("Voice") == "Pass"
        if is_participle and not tree.child(head, ("aux:pass", "cop")):
            tree.label[word] = "aux:pass"
    elif label == "nsubj:pass":  # a copula has no passive: "die Tür ist geschlossen", where that is an adjective
        if tree.upos[head] != "VERB" and "VerbForm" not in tree.feats[head] and tree.child(head, ("cop",)):
            tree.label[word] = "nsubj"
    elif label == "aux:caus":  # "elle fait réparer la voiture *par Paul*" is no passive
        tree.label[word] = "aux"
        if causee := tree.child(head, ("obl:agent",)):
            tree.label[causee] = "nsubj"
    elif label == "compound:lvc" and tree.upos[word] == "VERB" and tree.upos[head] in ("NOUN", "ADJ"):
        promote(tree, word, label)  # the noun may be the head: "*yardım* etti"
    elif label in ("compound", "compound:lvc"):
        is_light = label in language.light_verb_labels and tree.upos[head] == "VERB"
        is_noun = label == "compound:lvc" or tree.upos[word] in ("NOUN", "ADJ")
        tree.label[word] = "compound:lvc" if is_light and is_noun else "compound"
    elif tree.upos[word] != "ADP" and (language.is_reflexive(tree, word) or repeats_subject(tree, word)):
        tree.label[word] = "expl:pv"
    elif label == "expl":
        case = tree.feats[word].get("Case")  # a clitic that doubles an object is no empty subject
        if case == "Dat" or (case in ("Acc", "Gen") and tree.child(head, ("obj", "iobj"))):
            tree.label[word] = "dep"
    elif language.joins_particles() and tree.lemma[head]:
        particle, lemma = lower(tree.form[word]), lower(tree.lemma[head])
        is_in_lemma = lemma.startswith(particle) and not lower(tree.form[head]).startswith(particle)
        tree.lemma[head], tree.label[word] = lemma if is_in_lemma else particle + lemma, "compound"
