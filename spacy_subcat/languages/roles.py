"""What a parser's label says of a verb's dependent: core argument, oblique argument, or just oblique."""

from typing import Final

from ..core.frames import SUBJECT
from ..core.observation import Dependent, Observation
from .base import Language

# How the parser labelled it: as an oblique or adverbial, as an oblique argument, or as a core argument.
OBLIQUE: Final = 0
MARKED: Final = 1
CORE: Final = 2
ROLES: Final = {
    **dict.fromkeys(("obl", "obl:tmod", "advmod", "advcl"), OBLIQUE),
    **dict.fromkeys(("obl:arg", "advmod:arg"), MARKED),
}


def role_of(dependent: Dependent, language: Language) -> int:
    return CORE if dependent.slot in language.core_slots else ROLES.get(dependent.relation, CORE)


def is_controlled_subject(observation: Observation, dependent: Dependent) -> bool:
    return dependent.slot == SUBJECT and bool(dependent.link) and observation.form == "inf"
