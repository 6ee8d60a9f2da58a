"""Reduces one use of a verb to what the default clustering compares: its construction and the words in its slots."""

from typing import Final, NamedTuple

from ..core.observation import NUMBER, Dependent
from ..core.use import Use
from .constructions import COMPLEMENTS, construction_of

# These fill the slots of every sense alike. So do times, which show by occurring with all verbs.
VAGUE_TAGS: Final = {
    "PRON": "pronoun",
    "DET": "pronoun",
    "PROPN": "name",
    "NUM": "number",
    "SYM": "symbol",
    "X": "symbol",
}
CLAUSES: Final = dict.fromkeys(COMPLEMENTS, "clause")
VAGUE_TYPES: Final = {"nump": "quantity", "prepnump": "quantity", "advp": "adverb", "prt": "particle", **CLAUSES}

# A use weighs FULL_TRUST, less 2 for every LONG_SENTENCE words (4 at most), 1 if passive, 2 for an understood argument.
FULL_TRUST: Final = 8
LONG_SENTENCE: Final = 25


class Argument(NamedTuple):
    slot: str
    word: str
    informative: bool
    """Whether the word may tell senses apart: it is no pronoun, name, number, measure, adverb or clause."""


Arguments = tuple[Argument, ...]


class Structure(NamedTuple):
    """Kawahara and Uchimoto's predicate-argument structure."""

    construction: str
    arguments: Arguments


def structure_of(use: Use) -> Structure:
    observation, found = use
    arguments = [Argument(d.slot, d.filler, is_informative(d)) for d in found if d.type != "prt"]
    return Structure(construction_of(observation), tuple(sorted(arguments)))


def is_informative(dependent: Dependent) -> bool:
    return bool(dependent.filler) and not vague_kind(dependent)


def vague_kind(dependent: Dependent) -> str:
    """What a filler is, if it is no noun or adjective that may tell senses apart."""
    if dependent.filler == NUMBER:
        return "number"
    return VAGUE_TYPES.get(dependent.type) or VAGUE_TAGS.get(dependent.pos, "")


def trust(use: Use) -> int:
    """How far the parse can be believed, from 1 to FULL_TRUST. Whole numbers add up the same in any order."""
    observation, arguments = use
    words = observation.source.words if observation.source else 0
    doubts = min(4, words // LONG_SENTENCE * 2) + (observation.voice == "pass")
    return FULL_TRUST - doubts - 2 * any(argument.link for argument in arguments)
