"""A valence: what a lexicon says about one occurrence of a verb, such as which of its phrases are arguments.

Docs store the values of these classes by position, so a new field goes last and has a default.
"""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy.tokens import Span, Token


@dataclass(slots=True)
class Phrase:
    """A dependent, as the lexicon reads it. It has tokens and a span if the valence was read from a Doc."""

    slot: str
    filler: str
    fit: float | None
    """How well the filler suits the slot, from 0 to 1. None for an adjunct, or where the lexicon can't tell."""
    offset: int
    """Characters from the start of the verb to the start of the head word."""
    length: int
    """Characters in the head word; 0 for a dependent that is only understood."""
    token: "Token | None" = field(default=None, compare=False)
    """The head word."""
    probability: float | None = None
    """That it is an argument. None in a Doc that an older version annotated."""
    span: "Span | None" = field(default=None, compare=False)
    """The whole phrase, with its adposition and its conjuncts."""
    conjuncts: "tuple[Token, ...]" = field(default=(), compare=False)
    """The head word of each conjunct, `token` first: *apples*, *pears* and *plums*."""
    antecedent: "Token | None" = field(default=None, compare=False)
    """The noun that a relative pronoun or a stranded adposition stands for."""

    def to_dict(self) -> dict[str, Any]:
        """As JSON values. A token or a span is its text, and the characters of the Doc where it starts and ends."""
        return {
            "slot": self.slot,
            "filler": self.filler,
            "probability": self.probability,
            "fit": self.fit,
            "span": None if self.span is None else _place(self.span.text, self.span.start_char),
            "token": None if self.token is None else _place(self.token.text, self.token.idx),
            "conjuncts": [_place(token.text, token.idx) for token in self.conjuncts],
            "antecedent": None if self.antecedent is None else _place(self.antecedent.text, self.antecedent.idx),
        }


@dataclass(slots=True)
class Valence:
    verb: str
    frame: str
    """The slots of the arguments."""
    probability: float
    """Of that frame with this verb."""
    case_frame: str
    """Like `burn:2`, or empty."""
    known: bool
    """Whether the verb has an entry. If not, the answer rests on what all verbs do."""
    novel: bool
    """Whether the lexicon has no record of this use of the verb."""
    subject: Phrase | None
    """Also one that is understood from elsewhere: *she* for *sell* in "she wants to sell the house"."""
    arguments: list[Phrase]
    adjuncts: list[Phrase]
    errors: list[Phrase] = field(default_factory=list)
    """What the parser labels as a core argument, but the lexicon doesn't accept as one."""

    def to_dict(self) -> dict[str, Any]:
        """As JSON values, with a dict for each phrase."""
        own = {name: getattr(self, name) for name in ("verb", "frame", "probability", "case_frame", "known", "novel")}
        groups = {"arguments": self.arguments, "adjuncts": self.adjuncts, "errors": self.errors}
        phrases = {name: [phrase.to_dict() for phrase in group] for name, group in groups.items()}
        return {**own, "subject": self.subject and self.subject.to_dict(), **phrases}


def _place(text: str, start: int) -> dict[str, Any]:
    return {"text": text, "start": start, "end": start + len(text)}
