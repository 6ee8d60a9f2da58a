"""Reduces a use of a verb to what case frames are told apart by: its particle, its slots, and the word in each."""

from functools import lru_cache
from typing import Final

from ..core.frames import SUBJECT
from ..core.slots import ADVERB, is_particle
from ..core.use import Use
from .constructions import COMPLEMENTS

Pattern = tuple[tuple[str, str], ...]
"""Positions in order, each with its filler. A position is a slot, but finite clauses are one, as are infinitives."""

CLAUSES: Final = frozenset({*COMPLEMENTS.values(), "pred"})
"""What a clause or a predicate says is no guide to the sense of the verb that takes it, nor is who says it."""


@lru_cache(maxsize=1 << 12)
def position_of(slot: str) -> str:
    """Empty for an adverb, which goes with any sense, and for a particle, which makes a verb of its own."""
    return "" if slot == ADVERB or is_particle(slot) else COMPLEMENTS.get(slot.partition(":")[0], slot)


def pattern_of(use: Use) -> Pattern:
    fillers: dict[str, str] = {}
    for argument in use[1]:
        position = position_of(argument.slot)
        if position and (argument.filler or position != SUBJECT):
            fillers[position] = "" if position in CLAUSES else argument.filler
    return tuple(sorted(fillers.items()))
