"""Finds the case frame that a use of a verb belongs to, and how well its fillers fit, from a lexicon alone."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Final

from ..core.slots import particle_in
from ..core.use import Use
from ..languages import Language
from .classifier import CaseFrameCounts, Classifier
from .constructions import particle_of
from .idioms import IdiomMatcher
from .patterns import pattern_of
from .preference import Preference
from .space import WordSpace

Record = dict[str, Any]
"""A case frame as plain JSON values: an object for each filler would take longer than all that is done with it."""

CACHED_FITS: Final = 20_000


class VerbMatcher:
    """For a verb that has case frames."""

    def __init__(self, space: WordSpace, language: Language, frames: list[Record]) -> None:
        self.space, self.object_slot = space, language.object_slot
        self.names: list[str] = [frame["name"] for frame in frames]
        self.frames = [_counts(frame) for frame in frames]
        self.idioms = IdiomMatcher(frames)
        self.by_particle: dict[str, list[int]] = {}
        for at, frame in enumerate(frames):
            if not frame["fixed"]:
                particle = particle_in(frame["construction"])
                self.by_particle.setdefault(particle, []).append(at)
        self._classifiers: dict[str, Classifier] = {}
        self._preferences: dict[str, Preference | None] = {}
        self.fit: Callable[[str, str], float | None] = lru_cache(CACHED_FITS)(self._fit)

    def prepare(self) -> None:
        for slot in {slot for frame in self.frames for slot in frame.fillers}:
            self.preference(slot)
        for particle, numbers in self.by_particle.items():
            if len(numbers) > 1:
                self._classifier(particle)

    def match(self, use: Use) -> str:
        """The name of the use's case frame. Empty if the verb has none with the use's particle, or without one."""
        if (idiom := self.idioms.match(use)) is not None:
            return idiom
        particle = particle_of(use[0])
        numbers = self.by_particle.get(particle)
        if not numbers:
            return ""
        return self.names[numbers[self._classifier(particle).choose(pattern_of(use)) if len(numbers) > 1 else 0]]

    def _classifier(self, particle: str) -> Classifier:
        if particle not in self._classifiers:
            frames = [self.frames[at] for at in self.by_particle[particle]]
            self._classifiers[particle] = Classifier(self.space, self.object_slot, frames)
        return self._classifiers[particle]

    def _fit(self, slot: str, filler: str) -> float | None:
        """From 0 to 1; 0.5 for a word as likely in the slot as anywhere. None if the slot has had no filler."""
        preference = self.preference(slot) if filler else None
        return preference.fit(filler) if preference else None

    def preference(self, slot: str) -> Preference | None:
        """From the slot's fillers in all the case frames."""
        if slot not in self._preferences:
            counts: dict[str, int] = {}
            for frame in self.frames:
                for word, count in frame.fillers.get(slot, {}).items():
                    if word:
                        counts[word] = counts.get(word, 0) + count
            self._preferences[slot] = Preference(self.space, counts) if counts else None
        return self._preferences[slot]


def _counts(frame: Record) -> CaseFrameCounts:
    """Those of distinct occurrences."""
    slots: list[Record] = frame["slots"]
    fillers: dict[str, dict[str, int]] = {}
    for slot in slots:
        its: list[Record] = slot["fillers"]
        repeats: dict[str, int] = slot.get("repeats", {})
        words = fillers[slot["slot"]] = {each["word"]: each["count"] - repeats.get(each["word"], 0) for each in its}
        if (understood := slot["count"] - sum(repeats.values()) - sum(words.values())) > 0:
            words[""] = understood
    return CaseFrameCounts(frame["count"] - frame.get("repeats", 0), fillers)


class CaseFrameMatcher:
    """What the matchers of all verbs share. `words` is the lexicon's table of word vectors."""

    def __init__(self, language: Language, words: dict[str, Any]) -> None:
        self.language, self.space = language, WordSpace.from_json(words)

    def of(self, frames: list[Record]) -> VerbMatcher:
        return VerbMatcher(self.space, self.language, frames)
