"""The names of slots that are the same in every language. `Language` has those that differ, like the object's."""

from typing import Final

ADVERB: Final = "advp"
INFINITIVE: Final = "infp"
QUOTATION: Final = "or"
"""Oratio recta."""
PARTICLE_PREFIX: Final = "prt:"
LIGHT_NOUN_PREFIX: Final = "lvc:"
CLAUSE_PREFIX: Final = "cp:"
CASE_PREFIX: Final = "np:"


def is_particle(slot: str) -> bool:
    """Whether it is a fixed word that makes one predicate with the verb: a particle, or a light verb's noun."""
    return slot.startswith((PARTICLE_PREFIX, LIGHT_NOUN_PREFIX))


def particle_in(construction: str) -> str:
    """A case frame's construction if that is a particle, and else nothing."""
    return construction if is_particle(construction) else ""


def has_marker(slot: str) -> bool:
    """Whether it names a case, an adposition, a complementizer or a particle: `np:ins`, `pp:on`."""
    return ":" in slot
