"""The probability that a phrase belongs to a verb and not to the noun before it.

It combines three estimates: how often each rival has such a phrase anywhere (Hindle and Rooth), and two
that are learnt from the parser's own choices in the corpus, one from counts, and one from the words
and their vectors. The first is the crudest, but repeats fewest of the parser's errors.
"""

from collections.abc import Callable, Mapping, Sequence
from math import tanh
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..caseframes.space import UNIT, WORDS_TABLE, unpack
from ..caseframes.verbs import VERBS_TABLE
from .governor_counts import GovernorCounts

ATTACHMENT_TABLE = "attachment"
DIMENSIONS = 48
# The log odds are RATES_WEIGHT * log(the verb's rate / the noun's) + LEARNT_WEIGHT * the two regressions' log odds.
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
"""The fields of an ambiguity that have a weight together."""
GENERAL_KEYS = 3
"""So many of the first keys name no verb, noun or filler."""


class Ambiguity(NamedTuple):
    """A phrase that may be the verb's or the noun's: "eat (verb) pizza (noun) with (slot) a fork (filler)"."""

    verb: str
    noun: str
    slot: str
    filler: str
    position: str

    def key(self, name: str) -> str:
        return "\t".join([name, *[getattr(self, field) for field in KEYS[name]]])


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


class AttachmentFeatures:
    """Counts and word vectors. `table` gives the lexicon's tables by name; one without case frames has no vectors."""

    def __init__(self, governor_counts: GovernorCounts, table: Callable[[str], Any]) -> None:
        self.governor_counts = governor_counts
        words, verbs = table(WORDS_TABLE) or {}, table(VERBS_TABLE) or {}
        self.words = Vectors(words.get("words", ()), words.get("vectors", ""), 1)
        self.verbs = Vectors(verbs.get("verbs", ()), verbs.get("vectors", ""), 0)

    def vectors(self, ambiguities: Sequence[Ambiguity]) -> NDArray[np.float32]:
        verbs, nouns, _, fillers, _ = zip(*ambiguities, strict=True)
        return np.hstack([self.verbs.of(verbs), self.words.of(nouns), self.words.of(fillers)])


class Regression:
    def __init__(self, table: Mapping[str, Any]) -> None:
        self.keys: Mapping[str, float] = table["keys"]
        self.vectors = {slot: np.array(weights) for slot, weights in table["vectors"].items()}
        """For each common slot, and under `""` for the others."""

    def odds(self, keys: Sequence[str], slot: str, vector: NDArray[np.floating]) -> float:
        return sum(self.keys.get(key, 0.0) for key in keys) + float(vector @ self.vectors.get(slot, self.vectors[""]))


class AttachmentModel:
    def __init__(self, features: AttachmentFeatures, table: Mapping[str, Any]) -> None:
        self.features = features
        self.contests: int = table["contests"]
        """How many different ones it was learnt from. Without any, the rates alone decide."""
        if self.contests:
            self.means = np.array(table["means"])
            self.by_counts, self.by_words = Regression(table["by_counts"]), Regression(table["by_words"])

    def probability(self, ambiguity: Ambiguity) -> float:
        keys, measures = list(map(ambiguity.key, KEYS)), self.features.governor_counts.measures(*ambiguity[:4])
        odds = measures[0] - measures[1]
        if self.contests:
            learnt = self.by_counts.odds(keys, ambiguity.slot, measures - self.means)
            learnt += self.by_words.odds(keys, ambiguity.slot, self.features.vectors([ambiguity])[0])
            odds = RATES_WEIGHT * odds + LEARNT_WEIGHT * learnt
        return 0.5 + 0.5 * tanh(odds / 2)
