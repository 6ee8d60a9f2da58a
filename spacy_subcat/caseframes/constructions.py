"""The construction of a use of a verb: its particle or its kind of complement, as in *give up*, *have to*."""

from typing import Final

from ..core.frames import SUBJECT
from ..core.observation import Dependent, Observation
from ..core.slots import is_particle

# The kind of complement that each type of phrase is.
COMPLEMENTS: Final = {
    "infp": "infinitive",
    "bare": "infinitive",
    "cp": "finite",
    "kp": "finite",
    "or": "finite",
    "ing": "ing",
}
# A use with several complements goes by the first of these.
PRECEDENCE: Final = ("infinitive", "pred", "finite", "ing")


def construction_of(observation: Observation) -> str:
    """A particle, whatever follows it; else a complement, even one that the filter doubts in this sentence."""
    if particle := particle_of(observation):
        return particle
    kinds = [kind for dependent in observation.dependents if (kind := complement_kind(dependent))]
    return min(kinds, key=PRECEDENCE.index) if kinds else ""


def particle_of(observation: Observation) -> str:
    for dependent in observation.dependents:
        if is_particle(dependent.slot):
            return dependent.slot
    return ""


def complement_kind(dependent: Dependent) -> str | None:
    if dependent.slot in ("", SUBJECT) or dependent.relation == "advcl":
        return None
    return "pred" if dependent.relation == "xcomp:pred" else COMPLEMENTS.get(dependent.type)


def is_plain(construction: str) -> bool:
    """Whether it has neither a particle nor a complement."""
    return construction not in PRECEDENCE and not is_particle(construction)
