"""What a filter gets to see of the whole corpus, and what it returns for one verb."""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Protocol

from pydantic import Field

from ..core.entry import Frame, Rejected
from ..core.observation import Observation
from ..languages import Language
from .evidence_table import EvidenceTable

Share = Annotated[float, Field(gt=0, lt=1)]
"""A filter's setting that is a rate or a significance level."""

FIRST_OCCURRENCES = 1000
MAX_REJECTED = 30


@dataclass
class Counts:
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


@dataclass
class Judgement:
    accepted: list[Frame]
    rejected: list[Rejected]
    slots: dict[str, float] = field(default_factory=dict)
    """Each slot's confidence, from a filter that judges slots apart from frames."""
    odds: dict[str, float] = field(default_factory=dict)
    heirs: dict[str, str] = field(default_factory=dict)
    """For each rejected frame that handed its count on, the frame that got it."""
    read_as: Callable[[Observation], Iterable[str]] | None = None
    """The frames that the filter counted an observation for, where that is not just its observed frame."""

    def counted_as(self, observation: Observation) -> list[str]:
        """All the frames whose counts include this observation."""
        frames = list(self.read_as(observation)) if self.read_as else [observation.frame]
        for frame in frames:
            if (heir := self.heirs.get(frame)) and heir not in frames:
                frames.append(heir)
        return frames


class Filter(Protocol):
    """A registered filter is a function from `Counts` and its settings to one of these."""

    def judge(self, verb: str, observations: Sequence[Observation]) -> Judgement: ...
