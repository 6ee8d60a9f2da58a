"""The counts of frames and fillers over the whole corpus, from which a filter or a clustering is made."""

import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Self

from pydantic_core import from_json, to_json

from ..core.observation import Observation
from ..languages import Language
from .evidence_table import EvidenceTable

FIRST_OCCURRENCES = 1000
FILLER_PARTS = "verbs", "slots", "fillers"


@dataclass
class Counts:
    """Of distinct occurrences: a repeated sentence counts once."""

    language: Language
    with_fillers: bool = True
    limit: int = sys.maxsize
    """How many distinct fillers of verbs' slots `merge` keeps."""
    frames: dict[str, Counter[str]] = field(default_factory=dict)
    """For each verb, how often each whole frame was observed."""
    first_frames: dict[str, list[str]] = field(default_factory=dict)
    """The frames of each verb's first occurrences, in corpus order."""
    fillers: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    """Of (verb, slot, filler), subjects included."""
    evidence: EvidenceTable = field(default_factory=EvidenceTable)
    norms: Counter[str] = field(default_factory=Counter)
    """The language's own tallies, over all verbs."""
    _least: int = 1

    def add(self, verb: str, observations: Sequence[Observation]) -> None:
        frames = [observation.frame for observation in observations]
        self.frames[verb], self.first_frames[verb] = Counter(frames), frames[:FIRST_OCCURRENCES]
        self.evidence.add(verb, observations, self.language)
        self.norms.update(self.language.tally(observations))
        if self.with_fillers:
            self.fillers.update(
                [(verb, d.slot, d.filler) for o in observations for d in o.dependents if d.slot and d.filler]
            )

    def merge(self, other: "Counts") -> None:
        """Add the counts of other verbs. Past the limit, the rarest pairs of a verb and a filler are forgotten."""
        self.frames |= other.frames
        self.first_frames |= other.first_frames
        self.norms.update(other.norms)
        self.evidence.merge(other.evidence, self.limit)
        dict.update(self.fillers, {key: n for key, n in other.fillers.items() if n >= self._least})
        while len(self.fillers) > self.limit:
            self._least += 1
            self.fillers = Counter({key: n for key, n in self.fillers.items() if n >= self._least})

    def to_parts(self) -> Iterator[tuple[str, bytes]]:
        """Named parts, made one at a time since they are large. Enough to make a filter from, but not to add to."""
        yield "frames", to_json([self.with_fillers, self.frames, sorted(self.norms.items())])
        yield "first_frames", to_json(self.first_frames)
        for at, name in enumerate(FILLER_PARTS):
            yield name, to_json(list(map(itemgetter(at), self.fillers)))
        yield "counts", to_json(list(self.fillers.values()))
        yield from self.evidence.to_parts().items()

    @classmethod
    def from_parts(cls, language: Language, parts: Mapping[str, bytes]) -> Self:
        with_fillers, frames, norms = from_json(parts["frames"])
        counts = cls(language, with_fillers, evidence=EvidenceTable.from_parts(parts), norms=Counter(dict(norms)))
        counts.frames = {verb: Counter(its) for verb, its in frames.items()}
        counts.first_frames = from_json(parts["first_frames"])
        keys = zip(*[from_json(parts[name]) for name in FILLER_PARTS], strict=True)
        dict.update(counts.fillers, zip(keys, from_json(parts["counts"]), strict=True))
        return counts
