"""What clustering sees of one use of a verb: its construction, and the words in its slots."""

from typing import Final, NamedTuple

from ..core.frames import SUBJECT
from ..core.observation import NUMBER, Dependent, Observation
from ..core.use import Use

OBJECTS: Final = ("obj", "np:acc")
# Complements that go with a sense of their own (*have to go*, *find that ...*), by precedence.
COMPLEMENTS: Final = {
    "infp": "infinitive",
    "bare": "infinitive",
    "cp": "finite",
    "kp": "finite",
    "or": "finite",
    "ing": "ing",
}
PRECEDENCE: Final = ("infinitive", "pred", "finite", "ing")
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

FULL_TRUST: Final = 8
LONG_SENTENCE: Final = 25


class Argument(NamedTuple):
    slot: str
    word: str
    telling: bool
    """Whether the word may tell senses apart: it is no pronoun, name, number, measure, adverb or clause."""


Arguments = tuple[Argument, ...]


class Structure(NamedTuple):
    """The paper's predicate-argument structure."""

    construction: str
    arguments: Arguments


def structure_of(use: Use) -> Structure:
    observation, found = use
    arguments = [Argument(d.slot, d.filler, is_telling(d)) for d in found if d.type != "prt"]
    return Structure(construction_of(observation), tuple(sorted(arguments)))


def construction_of(observation: Observation) -> str:
    """A particle, whatever follows it; else a complement, even one that the filter doubts in this sentence."""
    for dependent in observation.dependents:
        if dependent.type == "prt" and dependent.slot:
            return dependent.slot
    kinds = [kind for dependent in observation.dependents if (kind := complement_kind(dependent))]
    return min(kinds, key=PRECEDENCE.index) if kinds else ""


def complement_kind(dependent: Dependent) -> str | None:
    if dependent.slot in ("", SUBJECT) or dependent.relation == "advcl":
        return None
    return "pred" if dependent.relation == "xcomp:pred" else COMPLEMENTS.get(dependent.type)


def is_particle(construction: str) -> bool:
    return construction.startswith("prt:")


def is_plain(construction: str) -> bool:
    """Whether it has neither a particle nor a complement."""
    return construction not in PRECEDENCE and not is_particle(construction)


def is_telling(dependent: Dependent) -> bool:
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
