"""A pattern is a way of using a verb, as a dictionary would cite it. `Language.cite` puts one into words.

Here are its parts, and a plain wording for a language without a citation style of its own.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple


class Mention(NamedTuple):
    """How a noun stood in one sentence."""

    number: str
    before: Sequence[str]
    """The words of its phrase that came before it, in lower case."""
    form: str
    """The noun as it was written, in lower case."""


@dataclass
class Part:
    """One slot of a pattern."""

    slot: str
    is_person: bool = False
    """Whether it is *someone* rather than *something*."""
    words: Sequence[str] = ()
    """Typical nouns to cite, if any."""
    mentions: Mapping[str, Sequence[Mention]] = field(default_factory=dict)
    """Those of each of the words, which show its number and its article."""
    clause: str = ""
    """The type of clause that mostly follows its adposition in place of a noun."""
    is_place: bool = False
    """Whether it mostly says where, by an adverb or a name."""
    is_mixed: bool = False
    """Whether it is often *someone*, though its words are things."""
    is_amount: bool = False
    stock: str = ""
    """The filler that a good share of its uses have, if any: a noun or a pronoun."""

    @property
    def kind(self) -> str:
        """`prepnp` of `prepnp:o:loc`."""
        return self.slot.partition(":")[0]

    @property
    def marker(self) -> str:
        """Its adposition, complementizer, particle or bare case: `o` of `prepnp:o:loc`."""
        return self.slot.split(":")[1].replace("_", " ") if ":" in self.slot else ""

    @property
    def listed(self) -> str:
        return ", ".join(self.words)


@dataclass
class Pattern:
    verb: str
    head: str
    """The verb, or the whole name of an idiom. The slots that this names are no parts."""
    subject: Part
    parts: Sequence[Part] = ()
    further: Sequence[Part] = ()
    """Slots that it often has besides, the commonest first."""
    expletive: str = ""
    """The empty subject that it mostly has: *it* seems."""
    fixed: str = ""
    """The slot of an idiom's fixed word."""
    present: str = ""
    """Where the subject has words, the verb's commonest form in the third person singular without a gender."""


def joined(*texts: str) -> str:
    return " ".join(filter(None, texts))


def bracketed(texts: Sequence[str], brackets: str = "()") -> str:
    """Empty for no texts."""
    return f"{brackets[0]}{', '.join(dict.fromkeys(texts))}{brackets[1]}" if texts else ""


def cite_plainly(pattern: Pattern) -> str:
    """In the notation of frames: `nehmen + obj: Platz, Abschied (pp:von:dat)`."""
    parts = sorted(pattern.parts, key=lambda part: bool(part.words))
    if pattern.subject.words:
        parts.append(pattern.subject)
    slots = [f"{part.slot}: {part.listed}" if part.words else part.slot for part in parts]
    further = [part.slot for part in pattern.further]
    return joined(" + ".join([pattern.head, *slots]), bracketed(further))
