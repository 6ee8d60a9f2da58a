"""A case frame as the lexicon keeps it."""

from dataclasses import dataclass, field

from ..examples import Example


@dataclass
class Filler:
    word: str
    count: int
    log_dice: float = 0.0


@dataclass
class CaseSlot:
    slot: str
    count: int
    fillers: list[Filler]
    """The commonest first."""
    label: str = ""
    """The class of its fillers, such as `artifact`."""


@dataclass
class CaseFrame:
    """One use of a verb, with the words that fill each of its slots."""

    name: str
    """Like `burn:2`: the verb's second commonest case frame."""
    count: int
    slots: list[CaseSlot]
    examples: list[Example] = field(default_factory=list)
