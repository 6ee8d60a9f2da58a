"""Finds the phrases that depend on nouns and adjectives, and those that could belong to a noun or to a verb."""

from collections.abc import Callable
from typing import Final

from ..core.frames import slot_name
from ..core.observation import Dependent, Observation
from ..core.tree import Sentence, Tree, lower
from ..errors import SubcatError
from ..languages import Language
from .by_tree import observe_tree
from .phrases import filler_of, nominal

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


def slot_of(language: Language, kind: str, marker: str = "", case: str = "") -> str:
    """The slot that such a phrase would have as a verb's oblique. Empty if nothing marks it."""
    slot, _ = language.slot(ANY_VERB, Dependent(kind, "obl", marker=marker, case=case))
    return "" if slot == "advp" else slot_name(slot, marker)


def phrase_slot(tree: Tree, language: Language, word: int) -> str:
    if not tree.child(word, ("case", "nummod:gov")):
        return slot_of(language, "np", "", language.case(tree, word))
    phrase = None if tree.lemma[word] in language.reflexives else nominal(tree, language, word, "obl")
    if not phrase:
        return ""
    is_prepositional = phrase.type.startswith("prep")
    return slot_of(language, phrase.type, phrase.marker if is_prepositional else "", phrase.case)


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


WORDS: Final = 0
"""The table of nouns and adjectives: kind and lemma."""
PHRASES: Final = 1
"""Kind, lemma, slot and filler."""
CONTESTS: Final = 2
"""The winner's kind, noun, slot, filler, position, and the verb's key, lemma and word."""


class PhraseRecorder:
    """What the sentences of one shard show."""

    def __init__(self, language: Language, add_row: Callable[..., None]) -> None:
        """`add_row` gets the number of a table and a row of it."""
        self.language, self.add_row = language, add_row
        self.postpositions = 0
        """How many more adpositions follow their noun than precede it."""

    def add(self, batch: list[tuple[Sentence, list[Observation]]]) -> None:
        """Observing the sentences has brought their trees to plain UD."""
        for sentence, observations in batch:
            self._add_sentence(sentence, observations)

    def _add_sentence(self, sentence: Sentence, observations: list[Observation]) -> None:
        tree = sentence.tree
        if not tree.head:
            return
        if sentence.observations is not None:
            try:
                observe_tree(tree, self.language)
            except SubcatError:  # subcat_cues has no use for the parse, whatever its labels
                return
        upos, head = tree.upos, tree.head
        for word, label in enumerate(tree.label):
            if (kind := KINDS.get(upos[word])) and (lemma := tree.lemma[word]):
                self.add_row(WORDS, kind, lower(lemma))
            if label in PHRASE_LABELS:
                self._add_phrase(tree, word, head[word], observations)
            elif label == "acl" and word < head[word] and upos[word] in NOMINAL_TAGS:
                # Cues hang "a házban lakó ember" from its noun, but the phrase is the participle's.
                adjective = next((at for at in range(word + 1, head[word]) if upos[at] == "ADJ"), 0)
                self._add_phrase(tree, word, adjective, observations)

    def _add_phrase(self, tree: Tree, word: int, governor: int, observations: list[Observation]) -> None:
        kind = KINDS.get(tree.upos[governor])
        rivals = None
        if adposition := tree.child(word, ("case",)):
            self.postpositions += 1 if adposition > word else -1
            rivals = contest(tree, word)
        if not (kind or rivals) or not (slot := phrase_slot(tree, self.language, word)):
            return
        filler = filler_of(tree, word)
        if kind and tree.lemma[governor]:
            self.add_row(PHRASES, kind, lower(tree.lemma[governor]), slot, filler)
        if rivals:
            for seen in observations:
                if seen.token_id == rivals.verb:
                    winner, noun = VERB if governor == rivals.verb else NOUN, filler_of(tree, rivals.noun)
                    self.add_row(
                        CONTESTS, winner, noun, slot, filler, rivals.position, seen.verb, seen.lemma, seen.word
                    )
