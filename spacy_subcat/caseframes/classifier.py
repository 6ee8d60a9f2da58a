"""Which of several case frames a use belongs to, by the words in all its slots (naive Bayes)."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from ..frames import SUBJECT
from .preference import Preference
from .space import WordSpace
from .structure import Argument

SlotCounts = Mapping[str, Mapping[str, float]]
"""For each slot of a case frame, how often each word fills it."""

# Evidence is kept in whole hundredths of a nat, so that sums and ties are the same on every machine.
SCALE = 100
# Slots are far from independent, and pronouns and names say little about the sense.
WORD_WEIGHT = 0.6
SUBJECT_WEIGHT = 0.5
VAGUE_WEIGHT = 0.5
MAX_REMEMBERED = 20_000


class Classifier:
    def __init__(self, space: WordSpace, sizes: Sequence[float], frames: Sequence[SlotCounts]) -> None:
        self.space = space
        self.frames = frames
        self._preferences: dict[str, list[Preference]] = {}
        self._evidence: dict[Argument, list[int]] = {}
        self._presence = {}
        empty = np.log(sizes)
        for slot in sorted({slot for frame in frames for slot in frame}):
            filled = np.minimum([sum(frame.get(slot, {}).values()) for frame in frames], sizes)
            overall = (filled.sum() + 0.5) / (sum(sizes) + 1)
            shares = (filled + overall) / (np.array(sizes) + 1)
            # A subject is missing from imperatives and infinitives, whatever the sense.
            weight = slot != SUBJECT
            absence = weight * np.log1p(-shares)
            empty += absence
            self._presence[slot] = weight * np.log(shares) - absence
        self._empty = np.round(SCALE * empty).astype(int).tolist()

    def choose(self, arguments: Sequence[Argument]) -> int:
        """The number of the likeliest case frame; the first of them in a tie."""
        if len(self.frames) == 1:
            return 0
        if len(self._evidence) > MAX_REMEMBERED:
            self._evidence.clear()
        if new := [argument for argument in arguments if argument not in self._evidence]:
            self._weigh(new)
        scores = list(map(sum, zip(self._empty, *[self._evidence[argument] for argument in arguments], strict=True)))
        return scores.index(max(scores))

    def _weigh(self, arguments: Iterable[Argument]) -> None:
        by_slot: dict[str, list[Argument]] = {}
        for argument in arguments:
            by_slot.setdefault(argument.slot, []).append(argument)
        for slot, its in by_slot.items():
            scores = np.zeros((len(its), len(self.frames)))
            if slot in self._presence:
                words = [argument.word for argument in its]
                ratios = np.column_stack([preference.ratios(words) for preference in self._preferences_of(slot)])
                weights = np.array([(1 if a.telling else VAGUE_WEIGHT) * bool(a.word) for a in its])
                scores += self._presence[slot]
                scores += WORD_WEIGHT * np.log(ratios) * weights[:, None] * (SUBJECT_WEIGHT if slot == SUBJECT else 1)
            self._evidence.update(zip(its, np.round(SCALE * scores).astype(int).tolist(), strict=True))

    def _preferences_of(self, slot: str) -> list[Preference]:
        if slot not in self._preferences:
            fillers = ({word: n for word, n in frame.get(slot, {}).items() if word} for frame in self.frames)
            self._preferences[slot] = [Preference(self.space, counts) for counts in fillers]
        return self._preferences[slot]
