"""Which of several case frames a use belongs to, by the words in all its slots (naive Bayes)."""

from collections.abc import Callable
from functools import lru_cache
from math import log, log1p
from typing import Final

from ..core.frames import SUBJECT
from ..core.observation import Dependent
from .argument_structure import is_informative
from .preference import Preference
from .space import WordSpace

# Scores are kept in whole hundredths of a nat, so that sums and ties are the same on every machine.
SCALE: Final = 100
# A filler adds WORD_WEIGHT * log(P(word | slot) / P(word)), since slots are far from independent. That is multiplied
# by SUBJECT_WEIGHT for a subject and by VAGUE_WEIGHT for a pronoun or name, which say less about the sense.
WORD_WEIGHT: Final = 0.6
SUBJECT_WEIGHT: Final = 0.5
VAGUE_WEIGHT: Final = 0.5
CACHED_FILLERS: Final = 20_000


class CaseFrameCounts:
    def __init__(self, size: int, filled: dict[str, int], fillers: dict[str, dict[str, int]]) -> None:
        self.size = size
        self.filled = filled
        """How often it has each slot, be the filler only understood."""
        self.fillers = fillers


class Classifier:
    def __init__(self, space: WordSpace, frames: list[CaseFrameCounts]) -> None:
        self.space = space
        self.frames = frames
        self._preferences: dict[str, list[Preference]] = {}
        self._scores: Callable[[str, str, bool], list[int]] = lru_cache(CACHED_FILLERS)(self._score)
        self._presence: dict[str, list[float]] = {}
        empty, total = [log(frame.size) for frame in frames], sum(frame.size for frame in frames)
        for slot in sorted({slot for frame in frames for slot in frame.filled}):
            filled = [min(frame.filled.get(slot, 0), frame.size) for frame in frames]
            overall = (sum(filled) + 0.5) / (total + 1)
            presence = self._presence[slot] = [0.0] * len(frames)
            if slot == SUBJECT:  # it is missing from imperatives and infinitives, whatever the sense
                continue
            for at, frame in enumerate(frames):
                share = (filled[at] + overall) / (frame.size + 1)
                empty[at] += log1p(-share)
                presence[at] = log(share) - log1p(-share)
        self._empty = [round(SCALE * score) for score in empty]

    def prepare(self) -> None:
        for slot in self._presence:
            self._preferences_of(slot)

    def choose(self, arguments: list[Dependent]) -> int:
        """The number of the likeliest case frame; the first of them in a tie."""
        scores = self._empty.copy()
        for argument in arguments:
            if argument.slot in self._presence:
                for at, score in enumerate(self._scores(argument.slot, argument.filler, is_informative(argument))):
                    scores[at] += score
        return scores.index(max(scores))

    def _preferences_of(self, slot: str) -> list[Preference]:
        if slot not in self._preferences:
            self._preferences[slot] = [Preference(self.space, frame.fillers.get(slot, {})) for frame in self.frames]
        return self._preferences[slot]

    def _score(self, slot: str, word: str, informative: bool) -> list[int]:
        """What one argument adds to the score of each case frame."""
        scores = self._presence[slot].copy()
        if word:
            weight = (1.0 if informative else VAGUE_WEIGHT) * (SUBJECT_WEIGHT if slot == SUBJECT else 1.0)
            for at, preference in enumerate(self._preferences_of(slot)):
                scores[at] += WORD_WEIGHT * log(preference.ratio(word)) * weight
        return [round(SCALE * score) for score in scores]
