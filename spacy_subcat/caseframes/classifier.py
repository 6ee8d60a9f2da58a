"""Assigns a use to the likeliest of some case frames, by the mixture that their counts in the lexicon give."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..core.frames import SUBJECT
from .mixture import Floats, Mixture
from .patterns import CLAUSES, Pattern, position_of
from .space import WordSpace

CACHED_FILLERS = 20_000


class CaseFrameCounts(NamedTuple):
    size: int
    fillers: dict[str, dict[str, int]]
    """By slot. The empty word is a filler that was only understood."""

    def terms(self) -> Counter[tuple[str, str]]:
        terms: Counter[tuple[str, str]] = Counter()
        for slot, words in self.fillers.items():
            position = position_of(slot)
            for word, count in words.items():
                if position and (word or position != SUBJECT):
                    terms[position, "" if position in CLAUSES else word] += count
        return terms


class Classifier:
    def __init__(self, space: WordSpace, object_slot: str, frames: Sequence[CaseFrameCounts]) -> None:
        terms, sizes = [frame.terms() for frame in frames], np.array([frame.size for frame in frames], float).clip(1)
        total: Counter[tuple[str, str]] = Counter()
        for each in terms:
            total.update(each)
        mixture = self.mixture = Mixture(space, total, int(sizes.sum()), object_slot)
        filled = np.zeros((len(frames), len(mixture.positions)))
        words = [np.zeros((len(frames), len(known))) for known in mixture.words]
        worded = {position: at for at, position in enumerate(mixture.worded)}
        for row, its in enumerate(terms):
            totals: Counter[str] = Counter()
            for (position, word), count in its.items():
                totals[position] += count
                if (at := worded.get(position)) is not None and word in mixture.words[at]:
                    words[at][row, mixture.words[at][word]] = count
            filled[row] = [totals[position] for position in mixture.positions]
        estimates = mixture.estimate(sizes, filled, words)
        # Only estimating needs these, and they would be most of a lexicon's memory.
        mixture.words, mixture.vectors, mixture.telling, mixture.damping = [], [], [], []
        self._means = estimates.means
        self._empty, self._added = mixture.position_scores(estimates)
        self._scores: Callable[[str, str], Floats | float] = lru_cache(CACHED_FILLERS)(self._score)

    def choose(self, pattern: Pattern) -> int:
        """The number of the likeliest case frame; the first of them in a tie."""
        has_clause = any(position in CLAUSES and position in self.mixture.positions for position, _ in pattern)
        scores = self._empty
        for position, word in pattern:
            scores = scores + self._scores(position, "" if has_clause else word)
        return int(scores.argmax())

    def _score(self, position: str, word: str) -> Floats | float:
        """What one argument adds to the score of each case frame."""
        mixture = self.mixture
        scores = self._added[mixture.positions[position]] if position in mixture.positions else 0.0
        if word and position in mixture.worded:
            at = mixture.worded.index(position)
            scores = scores + mixture.word_scores(at, self._means[at], *mixture.vectors_of([word]))[0]
        return scores
