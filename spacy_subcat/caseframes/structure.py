"""What clustering sees of one use of a verb: its construction, and the words in its slots."""

from typing import NamedTuple

from ..examples import Use
from ..frames import SUBJECT
from ..observation import NUMBER, Dependent, Observation

OBJECTS = ("obj", "np:acc")
# Complements that go with a sense of their own (*have to go*, *find that ...*), by precedence.
COMPLEMENTS = {"infp": "infinitive", "bare": "infinitive", "cp": "finite", "kp": "finite", "or": "finite", "ing": "ing"}
PRECEDENCE = ("infinitive", "pred", "finite", "ing")
# These fill the slots of every sense alike. So do times, which show by occurring with all verbs.
VAGUE_TAGS = frozenset({"PRON", "DET", "PROPN", "NUM", "SYM", "X"})

FULL_TRUST = 8
LONG_SENTENCE = 25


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
    """A particle, whatever follows it; else a complement. Neither is ever an adjunct, so the filter has no say."""
    for dependent in observation.dependents:
        if dependent.type == "prt" and dependent.slot:
            return dependent.slot
    kinds = [
        "pred" if d.relation == "xcomp:pred" else COMPLEMENTS.get(d.type)
        for d in observation.dependents
        if d.slot not in ("", SUBJECT) and d.relation != "advcl"
    ]
    return next((kind for kind in PRECEDENCE if kind in kinds), "")


def is_particle(construction: str) -> bool:
    return construction.startswith("prt:")


def is_telling(dependent: Dependent) -> bool:
    is_phrase = dependent.type not in COMPLEMENTS and dependent.type not in ("advp", "prt", "nump", "prepnump")
    return is_phrase and dependent.filler not in ("", NUMBER) and dependent.pos not in VAGUE_TAGS


def trust(use: Use) -> int:
    """How far the parse can be believed, from 1 to FULL_TRUST. Whole numbers add up the same in any order."""
    observation, arguments = use
    words = observation.source.words if observation.source else 0
    doubts = min(4, words // LONG_SENTENCE * 2) + (observation.voice == "pass")
    return FULL_TRUST - doubts - 2 * any(argument.link for argument in arguments)
