"""A lexicon's case frames applied to new text. It needs nothing but the lexicon."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..entry import Entry
from ..examples import Use
from .classifier import Classifier
from .model import CaseFrame
from .preference import Preference
from .space import WordSpace
from .structure import Argument, is_particle, structure_of

if TYPE_CHECKING:
    from ..lexicon import Lexicon

WORDS_TABLE = "words"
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
        self._space: WordSpace | None = None
        self._constructions: dict[str, dict[str, ConstructionMatcher]] = {}
        self._preferences: dict[str, dict[str, Preference]] = {}
        self._fits: dict[tuple[str, str, str], float | None] = {}

    @property
    def space(self) -> WordSpace:
        if self._space is None:
            self._space = WordSpace.from_json(self.lexicon.table(WORDS_TABLE))
        return self._space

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
            construction = "" if "" in matchers else entry.case_frames[0].construction
        return matchers[construction].match(arguments)

    def fit(self, entry: Entry, slot: str, filler: str) -> float | None:
        """From 0 to 1; 0.5 for a word as likely in the slot as anywhere. None if the slot has had no filler."""
        key = entry.verb, slot, filler
        if key not in self._fits:
            if len(self._fits) > REMEMBERED_FITS:
                self._fits.clear()
            preferences = self._preferences.setdefault(entry.verb, {})
            if slot not in preferences and (counts := fillers_of(entry.case_frames, slot)):
                preferences[slot] = Preference(self.space, counts)
            self._fits[key] = preferences[slot].fit(filler) if slot in preferences and filler else None
        return self._fits[key]


def fillers_of(frames: Sequence[CaseFrame], slot: str) -> Counter[str]:
    """A slot's fillers in all of a verb's case frames."""
    counts: Counter[str] = Counter()
    for frame in frames:
        if found := frame.slot(slot):
            counts.update({filler.word: filler.count for filler in found.fillers})
    return counts
