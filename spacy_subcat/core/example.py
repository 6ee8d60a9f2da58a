"""An example sentence as the lexicon keeps it, with the places of the verb and its arguments."""

from dataclasses import dataclass, field
from typing import Any


@dataclass
class Mark:
    """A word of an example: the verb or a part of it (slot `verb`), or the head of an argument."""

    slot: str
    start: int
    end: int


@dataclass
class Example:
    text: str
    file: str
    sent_id: str
    token_id: int
    marks: list[Mark] = field(default_factory=list)
    meta: dict[str, Any] = field(default_factory=dict)
    doubtful: bool = False
    """Whether it is only the best of sentences whose parses are all in doubt."""
    chosen: bool = False
    """Whether the user's table of decisions chose it."""
