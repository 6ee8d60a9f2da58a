"""The probability that a phrase belongs to a verb and not to the noun before it.

It combines three opinions: how often each rival has such a phrase anywhere (Hindle and Rooth), and two
that are learnt from the contests in the corpus's own parses, one from counts, and one from the words
and their vectors. The first is the crudest, but repeats fewest of the parser's errors.
"""

from collections.abc import Callable, Mapping, Sequence
from math import tanh
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..caseframes.space import UNIT, WORDS_TABLE, unpack
from ..caseframes.verbs import VERBS_TABLE
from .selection import Selection

ATTACHMENT_TABLE = "attachment"
DIMENSIONS = 48
RATES_WEIGHT, LEARNT_WEIGHT = 0.28, 0.4
KEYS = {
    "@": ["position"],
    "@p": ["position", "slot"],
    "p": ["slot"],
    "v": ["verb"],
    "n": ["noun"],
    "f": ["filler"],
    "vp": ["verb", "slot"],
    "np": ["noun", "slot"],
    "pf": ["slot", "filler"],
    "vnp": ["verb", "noun", "slot"],
    "vpf": ["verb", "slot", "filler"],
    "npf": ["noun", "slot", "filler"],
}
"""The parts of a question that have a weight together."""
GENERAL_KEYS = 3
"""So many of the first keys name no verb, noun or filler."""


class Question(NamedTuple):
    verb: str
    noun: str
    slot: str
    filler: str
    position: str

    def key(self, name: str) -> str:
        return "\t".join([name, *[getattr(self, part) for part in KEYS[name]]])


class Vectors:
    """The main dimensions of one of the lexicon's similarities. An unknown word is all zeros."""

    def __init__(self, words: Sequence[str], packed: str, first_row: int) -> None:
        self.rows = {word: row for row, word in enumerate(words, 1)}
        self.matrix = np.zeros((len(words) + 1, DIMENSIONS if words else 0), np.float32)
        if words:
            vectors = unpack(packed, len(words) + first_row)[first_row:, :DIMENSIONS]
            self.matrix[1:, : vectors.shape[1]] = vectors / UNIT

    def of(self, words: Sequence[str]) -> NDArray[np.float32]:
        if not self.rows:
            return np.zeros((len(words), 0), np.float32)
        return self.matrix[[self.rows.get(word, 0) for word in words]]


class Evidence:
    """What bears on a question. `table` gives the lexicon's tables by name; one without case frames has no vectors."""

    def __init__(self, selection: Selection, table: Callable[[str], Any]) -> None:
        self.selection = selection
        words, verbs = table(WORDS_TABLE) or {}, table(VERBS_TABLE) or {}
        self.words = Vectors(words.get("words", ()), words.get("vectors", ""), 1)
        self.verbs = Vectors(verbs.get("verbs", ()), verbs.get("vectors", ""), 0)

    def vectors(self, questions: Sequence[Question]) -> NDArray[np.float32]:
        verbs, nouns, _, fillers, _ = zip(*questions, strict=True)
        return np.hstack([self.verbs.of(verbs), self.words.of(nouns), self.words.of(fillers)])


class Regression:
    def __init__(self, table: Mapping[str, Any]) -> None:
        self.keys: Mapping[str, float] = table["keys"]
        self.vectors = {slot: np.array(weights) for slot, weights in table["vectors"].items()}
        """For each common slot, and under `""` for the others."""

    def odds(self, keys: Sequence[str], slot: str, vector: NDArray[np.floating]) -> float:
        return sum(self.keys.get(key, 0.0) for key in keys) + float(vector @ self.vectors.get(slot, self.vectors[""]))


class AttachmentModel:
    def __init__(self, evidence: Evidence, table: Mapping[str, Any]) -> None:
        self.evidence = evidence
        self.contests: int = table["contests"]
        """How many different ones it was learnt from. Without any, the rates alone decide."""
        if self.contests:
            self.means = np.array(table["means"])
            self.by_counts, self.by_words = Regression(table["by_counts"]), Regression(table["by_words"])

    def probability(self, question: Question) -> float:
        keys, measures = list(map(question.key, KEYS)), self.evidence.selection.measures(*question[:4])
        odds = measures[0] - measures[1]
        if self.contests:
            learnt = self.by_counts.odds(keys, question.slot, measures - self.means)
            learnt += self.by_words.odds(keys, question.slot, self.evidence.vectors([question])[0])
            odds = RATES_WEIGHT * odds + LEARNT_WEIGHT * learnt
        return 0.5 + 0.5 * tanh(odds / 2)
