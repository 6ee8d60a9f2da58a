"""Notes, while a corpus is read, which phrases its nouns and adjectives take: *access to water*, *afraid of dogs*.

It also notes each contest: a phrase that could belong to a verb or to the noun before it, and which of them got it.
"""

from ..core.observation import Observation
from ..core.tree import Sentence, Tree, lower
from ..errors import SubcatError
from ..languages import Language
from .by_tree import observe_tree
from .governors import KINDS, NOMINAL_TAGS, NOUN, PHRASE_LABELS, VERB, contest, phrase_slot
from .phrases import filler_of


class PhraseRecorder:
    """The rows of one shard's sentences, of three lengths:

    - a word: its kind (noun or adjective) and lemma;
    - a phrase: those of its governor, and its slot and filler;
    - a contest: the winner's kind, the noun, the slot and filler, the noun's position, the verb's key, lemma and word.
    """

    def __init__(self, language: Language) -> None:
        self.language = language
        self._rows: list[tuple[str, ...]] = []
        self.postpositions = 0
        """How many more adpositions follow their noun than precede it."""

    def rows_of(self, batch: list[tuple[Sentence, list[Observation]]]) -> list[tuple[str, ...]]:
        """Observing the sentences has brought their trees to plain UD."""
        self._rows = []
        for sentence, observations in batch:
            self._add_sentence(sentence, observations)
        return self._rows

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
                self._rows.append((kind, lower(lemma)))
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
            self._rows.append((kind, lower(tree.lemma[governor]), slot, filler))
        if rivals:
            for seen in observations:
                if seen.token_id == rivals.verb:
                    winner, noun = VERB if governor == rivals.verb else NOUN, filler_of(tree, rivals.noun)
                    self._rows.append((winner, noun, slot, filler, rivals.position, seen.verb, seen.lemma, seen.word))
