"""A lexicon's case frames applied to new text. It needs nothing but the lexicon."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ..entry import Entry
from ..examples import Use
from ..languages import get_language
from .classifier import Classifier
from .model import CaseFrame
from .objectless import Shapes
from .preference import Preference
from .space import WORDS_TABLE, WordSpace
from .structure import Argument, is_particle, structure_of

if TYPE_CHECKING:
    from ..lexicon import Lexicon

REMEMBERED_FITS = 200_000


class ConstructionMatcher:
    """Chooses among the case frames of one construction of one verb."""

    def __init__(self, space: WordSpace, frames: Sequence[CaseFrame]) -> None:
        self.idioms = {(frame.dominant, frame.fixed): frame.name for frame in frames if frame.idiom}
        free = [frame for frame in frames if not frame.idiom]
        self.names = [frame.name for frame in free]
        counts = [{s.slot: s.counts() for s in frame.slots} for frame in free]
        self.classifier = Classifier(space, [frame.count for frame in free], counts)

    def match(self, arguments: Sequence[Argument]) -> str:
        for slot, word, _ in arguments:
            if (slot, word) in self.idioms:
                return self.idioms[slot, word]
        return self.names[self.classifier.choose(arguments)] if self.names else ""


class CaseFrameMatcher:
    """What it works out for a verb is kept, so entries must be those of its lexicon."""

    def __init__(self, lexicon: "Lexicon") -> None:
        self.lexicon = lexicon
        self._constructions: dict[str, dict[str, ConstructionMatcher]] = {}
        self._preferences: dict[tuple[str, str], Preference | None] = {}
        self._fits: dict[tuple[str, str, str], float | None] = {}

    @cached_property
    def space(self) -> WordSpace:
        return WordSpace.from_json(self.lexicon.table(WORDS_TABLE))

    @cached_property
    def shapes(self) -> Shapes:
        return Shapes(get_language(self.lexicon.lang), self.space)

    def match(self, entry: Entry, use: Use) -> str:
        """The name of the use's case frame. Empty if the verb has none, or none with the use's particle."""
        if not entry.case_frames:
            return ""
        if entry.verb not in self._constructions:
            frames = defaultdict(list)
            for frame in entry.case_frames:
                frames[frame.construction].append(frame)
            self._constructions[entry.verb] = {key: ConstructionMatcher(self.space, its) for key, its in frames.items()}
        matchers = self._constructions[entry.verb]
        construction, arguments = structure_of(use)
        if construction not in matchers:
            if is_particle(construction):
                return ""
            construction = ""
        if not construction:
            candidates = self.shapes.shape(use), "", entry.case_frames[0].construction
            construction = next(candidate for candidate in candidates if candidate in matchers)
        return matchers[construction].match(arguments)

    def fit(self, entry: Entry, slot: str, filler: str) -> float | None:
        """From 0 to 1; 0.5 for a word as likely in the slot as anywhere. None if the slot has had no filler."""
        return self._fit(entry.verb, slot, filler, entry)

    def preference(self, verb: str, slot: str, filler: str) -> float | None:
        """The same by the verb's key. Its entry is decoded only for a slot that hasn't been asked about."""
        return self._fit(verb, slot, filler, None)

    def _fit(self, verb: str, slot: str, filler: str, entry: Entry | None) -> float | None:
        key = verb, slot, filler
        if key not in self._fits:
            if len(self._fits) > REMEMBERED_FITS:
                self._fits.clear()
            if (verb, slot) not in self._preferences:
                counts = fillers_of((entry or self.lexicon[verb]).case_frames, slot)
                self._preferences[verb, slot] = Preference(self.space, counts) if counts else None
            preference = self._preferences[verb, slot]
            self._fits[key] = preference.fit(filler) if preference and filler else None
        return self._fits[key]


def fillers_of(frames: Sequence[CaseFrame], slot: str) -> Counter[str]:
    """A slot's fillers in all of a verb's case frames."""
    counts: Counter[str] = Counter()
    for frame in frames:
        if found := frame.slot(slot):
            counts.update({filler.word: filler.count for filler in found.fillers})
    return counts
