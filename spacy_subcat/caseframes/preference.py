"""Selectional preference: how much likelier a word is in a slot than in the corpus at large."""

from math import exp, log2
from typing import Any, Final

import numpy as np

from .space import SHARPNESS, WordSpace

# An unseen word is compared with this many of a slot's commonest fillers.
EXEMPLARS: Final = 150
# What every word keeps of its chance in the corpus, as if the slot had this many fillers drawn at random.
RANDOM_FILLERS: Final = 3.0
# A word in a crowded part of the space is close to the fillers of many slots, so its closeness is divided by this
# power of its crowding, as a multiple of the usual.
CROWDING_POWER: Final = 0.4
# The mean of a slot's words is drawn towards that of all fillers, as if by this many words.
MEAN_PRIOR: Final = 40.0
# The two estimates for an unseen word say much the same, so each is taken to this power.
ESTIMATE_POWER: Final = 0.6


def log_dice(together: float, slot: float, word: float) -> float:
    """Rychlý's score, from the counts of a word in a slot, of the slot, and of the word in any slot."""
    return 14 + log2(2 * together / (slot + word))


class Preference:
    """A slot's own counts, smoothed by two estimates from word vectors.

    One goes by the fillers that are close to the word (Dagan, Lee and Pereira). The other is Fisher's linear
    discriminant of the slot's words against all, which sees more in a slot with many kinds of filler.
    """

    def __init__(self, space: WordSpace, counts: dict[str, int]) -> None:
        self.space = space
        self.counts = counts
        self.size: int = sum(counts.values())
        # Witten and Bell: the more different fillers a slot has had, the likelier is a new one.
        self.novelty = (len(counts) + 1) / (self.size + len(counts) + 1)
        least = sorted(counts.values())[-EXEMPLARS] if len(counts) > EXEMPLARS else 0
        exemplars = sorted([(-count, word) for word, count in counts.items() if count >= least])[:EXEMPLARS]
        rows = space.find([word for _, word in exemplars])
        weights = np.sqrt([-count for count, _ in exemplars])
        total = float(weights.sum()) + RANDOM_FILLERS
        self.floor = RANDOM_FILLERS / total
        self._weights: Any = weights / total / space.crowding.take(rows)
        self._vectors: Any = space.vectors.take(rows, 0)
        self._scales: Any = SHARPNESS / np.maximum(space.lengths.take(rows), 1)
        centre, precision = space.scatter
        known = space.find([word for word in counts if word in space.rows])
        shift = (space.vectors.take(known, 0).sum(axis=0) - len(known) * centre) / (len(known) + MEAN_PRIOR)
        self._discriminant: Any = precision @ shift
        self._bias = float(self._discriminant @ (centre + shift / 2))

    def ratio(self, word: str) -> float:
        """P(word | slot) / P(word)."""
        space = self.space
        row = space.rows.get(word, 0)
        similar, length = 1.0, float(space.lengths.item(row))
        if length:
            vector = space.vectors[row].astype(np.float32)
            products = self._vectors.astype(np.float32).dot(vector)
            closeness = float(np.exp(products * self._scales / length).dot(self._weights))
            near = self.floor + closeness * (space.usual_crowding / float(space.crowding.item(row))) ** CROWDING_POWER
            similar = (near * exp(float(self._discriminant.dot(vector)) - self._bias)) ** ESTIMATE_POWER
        seen = self.counts.get(word, 0)
        ratio = seen / self.size * space.total / max(float(space.counts.item(row)), float(seen)) if seen else 0.0
        return (1 - self.novelty) * ratio + self.novelty * similar

    def fit(self, word: str) -> float:
        """From 0 to 1; 0.5 for a word that is as likely here as anywhere."""
        ratio = self.ratio(word)
        return round(ratio / (1 + ratio), 4)
