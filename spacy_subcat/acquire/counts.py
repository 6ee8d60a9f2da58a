"""What a filter gets to see of the whole corpus, and what it returns for one verb."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from ..entry import Frame, Rejected
from ..languages import Language
from ..observation import Observation
from .evidence import EvidenceTable

FIRST_OCCURRENCES = 1000
MAX_REJECTED = 30


@dataclass
class Counts:
    language: Language
    frames: dict[str, Counter[str]] = field(default_factory=dict)
    """For each verb, how often each whole frame was observed."""
    first_frames: dict[str, list[str]] = field(default_factory=dict)
    """The frames of each verb's first occurrences, in corpus order."""
    fillers: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    """Of (verb, slot, filler), subjects included."""
    evidence: EvidenceTable = field(default_factory=EvidenceTable)
    norms: Counter[str] = field(default_factory=Counter)
    """The language's own tallies, over all verbs."""

    def add(self, verb: str, observations: Sequence[Observation]) -> None:
        self.frames[verb] = Counter([observation.frame for observation in observations])
        self.first_frames[verb] = [observation.frame for observation in observations[:FIRST_OCCURRENCES]]
        self.evidence.add(verb, observations, self.language.has_fixed_order)
        self.norms.update(self.language.tally(observations))
        self.fillers.update(
            [(verb, d.slot, d.filler) for o in observations for d in o.dependents if d.slot and d.filler]
        )


@dataclass
class Judgement:
    accepted: list[Frame]
    rejected: list[Rejected]
    slots: dict[str, float] = field(default_factory=dict)
    """Each slot's confidence, from a filter that judges slots apart from frames."""
    odds: dict[str, float] = field(default_factory=dict)


class Filter(Protocol):
    """A registered filter is a function from `Counts` and its settings to one of these."""

    def judge(self, verb: str, observations: Sequence[Observation]) -> Judgement: ...
