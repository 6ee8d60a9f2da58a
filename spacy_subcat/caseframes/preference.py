"""Selectional preference: how much likelier a word is in a slot than in the corpus at large."""

from collections.abc import Mapping, Sequence
from math import log2

import numpy as np
from numpy.typing import NDArray

from .space import WordSpace

Floats = NDArray[np.float64]

# An unseen word is compared with this many of a slot's commonest fillers.
EXEMPLARS = 150
# What every word keeps of its chance in the corpus, as if the slot had this many fillers drawn at random.
RANDOM_FILLERS = 3.0


def log_dice(together: float, slot: float, word: float) -> float:
    """Rychlý's score, from the counts of a word in a slot, of the slot, and of the word in any slot."""
    return 14 + log2(2 * together / (slot + word))


class Preference:
    """A slot's own counts, smoothed by the words that are close to its fillers (Dagan, Lee and Pereira)."""

    def __init__(self, space: WordSpace, counts: Mapping[str, float]) -> None:
        self.space = space
        self.counts = counts
        self.size = sum(counts.values())
        # Witten and Bell: the more different fillers a slot has had, the likelier is a new one.
        self.novelty = (len(counts) + 1) / (self.size + len(counts) + 1)
        exemplars = sorted(counts, key=lambda word: (-counts[word], word))[:EXEMPLARS]
        self.rows = space.find(exemplars)
        weights = np.sqrt([counts[word] for word in exemplars])
        self.floor = RANDOM_FILLERS / (weights.sum() + RANDOM_FILLERS)
        self.weights = weights / (weights.sum() + RANDOM_FILLERS) / space.crowding[self.rows]

    def ratios(self, words: Sequence[str]) -> Floats:
        """P(word | slot) / P(word) for each word."""
        space = self.space
        rows = space.find(words)
        similar = self.floor + space.closeness(rows, self.rows) @ self.weights
        similar[space.lengths[rows] == 0] = 1
        seen = np.array([self.counts.get(word, 0) for word in words], float)
        ratios = seen / max(self.size, 1) * space.total / np.maximum(space.counts[rows], seen)
        return np.asarray((1 - self.novelty) * ratios + self.novelty * similar)

    def fit(self, word: str) -> float:
        """From 0 to 1; 0.5 for a word that is as likely here as anywhere."""
        ratio = float(self.ratios([word])[0])
        return round(ratio / (1 + ratio), 4)
