"""What the lexicon knows about one verb."""

from dataclasses import dataclass, field

from .case_frame import Alternation, CaseFrame
from .example import Example
from .frames import split_frame
from .shares import Interval, interval


@dataclass
class Frame:
    """A frame that a verb takes, with how often and how surely."""

    frame: str
    count: int
    probability: float
    """The frame's share of the verb's occurrences."""
    confidence: float
    """From 0 to 1: how sure the filter is that the verb takes the frame."""
    subject: str = ""
    """nominal, clausal, expletive or none."""
    optional: list[str] = field(default_factory=list)
    """The slots that the verb also does without. The others are obligatory."""
    examples: list[Example] = field(default_factory=list)
    decision: str = ""
    """`accept` or `add` if the user's table of decisions put it here; empty if the filter did."""
    note: str = ""
    """The user's note on that decision."""
    overrules: bool = False
    """Whether the filter had not accepted it. Its slots are then arguments wherever they occur together."""
    repeats: int = 0
    """How many of `count` are repeats of a sentence, and so were no evidence."""
    prior: int = 0
    """In a build with a prior, how often that one's corpus had it. `count` doesn't include those."""
    support: str = ""
    """In a build with a prior, who has it: `corpus`, `prior` or `both`."""
    passives: int | None = None
    """How many of `count` are passive. None where that wasn't counted: in format 1, and for sets of dependents."""

    @property
    def slots(self) -> list[str]:
        return split_frame(self.frame)

    @property
    def passive_share(self) -> float | None:
        return self.passives / self.count if self.passives is not None and self.count else None


@dataclass
class Slot:
    """A slot of any of the verb's frames."""

    slot: str
    count: int
    """The occurrences of the verb that have it as an argument."""
    confidence: float
    obligatory: bool = False
    """Whether the verb hardly occurs without it."""


@dataclass
class Rejected:
    """A frame that was observed, and that the filter didn't accept."""

    frame: str
    count: int
    reason: str
    decision: str = ""
    """`reject` if the user's table of decisions put it here; empty if the filter did."""
    repeats: int = 0
    """How many of `count` are repeats of a sentence, and so were no evidence."""
    passives: int | None = None
    """As a frame's."""


@dataclass
class Constraint:
    """Something that a verb demands or prefers and a frame can't say: *zacząć* takes imperfective infinitives."""

    kind: str
    slot: str
    """The slot that it is about; empty if it is about the verb."""
    value: str
    count: int
    """The distinct occurrences that show it ..."""
    total: int
    """... of those that could."""
    description: str


@dataclass
class Entry:
    verb: str
    count: int
    frames: list[Frame] = field(default_factory=list)
    """The accepted frames, the commonest first."""
    slots: list[Slot] = field(default_factory=list)
    dependents: list[Frame] = field(default_factory=list)
    """The significant sets of dependents, arguments and adjuncts alike."""
    rejected: list[Rejected] = field(default_factory=list)
    constraints: list[Constraint] = field(default_factory=list)
    case_frames: list[CaseFrame] = field(default_factory=list)
    alternations: list[Alternation] = field(default_factory=list)
    sample: int | None = None
    """For a verb so common that its entry was made from a sample, the size of that. Its counts are scaled up."""
    odds: dict[str, float] = field(default_factory=dict)
    """For each slot seen with the verb, the log odds that a dependent in it is an argument."""
    merged: list[str] = field(default_factory=list)
    """The verbs that the user's table of decisions merged into this one."""
    repeats: int = 0
    """How many of `count` are repeats of a sentence, and so were no evidence."""
    forms: dict[str, int] = field(default_factory=dict)
    """The verb as it was written, in lower case, each form with its distinct occurrences, the commonest first."""
    core_odds: dict[str, float] = field(default_factory=dict)
    """As `odds`, for dependents that the parser calls core arguments."""
    needs: list[float] = field(default_factory=list)
    """What the first oblique's log odds gain if the verb has no complement, and if it has only an object."""
    collocations: dict[str, list[str]] = field(default_factory=dict)
    """For objects of the verb, the slots that mostly come with them: *take part* has `pp:in`."""

    @property
    def evidence(self) -> int:
        """The distinct occurrences that it was learnt from, with those of its frames in the prior."""
        return self.count - self.repeats + sum(frame.prior for frame in self.frames)

    def interval(self, frame: Frame) -> Interval:
        """The 95% interval of a frame's `probability`. Only the occurrences that were learnt from make it narrow."""
        return interval(frame.probability, self.sample or self.count - self.repeats)

    def passive_interval(self, frame: Frame) -> Interval | None:
        """The same for its `passive_share`."""
        if frame.passive_share is None:
            return None
        sampled = self.sample / (self.count - self.repeats) if self.sample else 1
        return interval(frame.passive_share, sampled * (frame.count - frame.repeats))
