"""Finds the phrases that depend on nouns and adjectives, and those that could belong to a noun or to a verb."""

from functools import lru_cache
from typing import Final

from ..core.frames import slot_name
from ..core.observation import Dependent, Observation
from ..core.tree import Tree
from ..languages import Language
from .phrases import marking

VERB: Final = "verb"
NOUN: Final = "noun"
ADJECTIVE: Final = "adjective"
KINDS: Final = {"NOUN": NOUN, "PROPN": NOUN, "ADJ": ADJECTIVE}
NOMINAL_TAGS: Final = frozenset("NOUN PROPN PRON NUM SYM".split())
PHRASE_LABELS: Final = frozenset("nmod obl obl:arg".split())
# What may stand between a noun and its phrase: "ustawa budżetowa o ...", "Jan Kowalski z ..."
TRAILING_LABELS: Final = frozenset("amod det flat nummod".split())
OBJECT: Final = "obj"
ANY_VERB: Final = Observation("")
POSITIONS: Final = {"obj": OBJECT, "iobj": OBJECT, "xcomp:pred": "pred", "nsubj": "sbj", "nsubj:pass": "sbj"}


class Contest:
    """In "eat pizza with a fork", both *eat* and *pizza* could have the phrase."""

    def __init__(self, verb: int, noun: int, position: str) -> None:
        self.verb, self.noun = verb, noun
        self.position = position
        """What the noun is to the verb: obj, pred, sbj or obl; `+` if it is inside that, `<` if before the verb."""


@lru_cache(maxsize=1 << 14)
def slot_of(language: Language, kind: str, marker: str = "", case: str = "") -> str:
    """The slot that such a phrase would have as a verb's oblique. Empty if nothing marks it."""
    slot, _ = language.slot(ANY_VERB, Dependent(kind, "obl", marker=marker, case=case))
    return "" if slot == "advp" else slot_name(slot, marker)


def phrase_slot(tree: Tree, language: Language, word: int) -> str:
    if not tree.child(word, ("case", "nummod:gov")):
        return slot_of(language, "np", "", language.case(tree, word))
    if tree.lemma[word] in language.reflexives:
        return ""
    kind, marker, case = marking(tree, language, word, "obl")
    return kind and slot_of(language, kind, marker if kind.startswith("prep") else "", case)


def contest(tree: Tree, word: int) -> Contest | None:
    """The noun right before a phrase and that noun's verb, if the phrase hangs from one of them."""
    head, label = tree.head, tree.label
    noun = tree.first_word(word) - 1
    while label[noun] in TRAILING_LABELS and 0 < head[noun] < noun:
        noun = head[noun]
    if tree.upos[noun] not in NOMINAL_TAGS:
        return None
    top = noun
    while label[top] in PHRASE_LABELS and 0 < head[top] < top and tree.upos[head[top]] in NOMINAL_TAGS:
        top = head[top]
    verb = head[top]
    position = "obl" if label[top] in PHRASE_LABELS else POSITIONS.get(label[top])
    if not position or head[word] not in (noun, verb) or tree.upos[verb] not in ("VERB", "AUX", "ADJ"):
        return None
    return Contest(verb, noun, position + "+" * (top != noun) + "<" * (noun < verb))
