"""Tells the fillers that may show a sense, nouns and adjectives, from pronouns, names, numbers, clauses and places."""

from typing import Final

from ..core.observation import NUMBER, Dependent
from ..core.slots import ADVERB
from ..languages import Language
from .constructions import COMPLEMENTS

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


def is_informative(dependent: Dependent) -> bool:
    return bool(dependent.filler) and not vague_kind(dependent)


def is_place(dependent: Dependent, language: Language) -> bool:
    """Whether it can say where, or where to."""
    return dependent.kind == "place" if dependent.slot == ADVERB else dependent.slot in language.place_slots


def vague_kind(dependent: Dependent) -> str:
    """What a filler is, if it is no noun or adjective that may tell senses apart."""
    if dependent.filler == NUMBER:
        return "number"
    return VAGUE_TYPES.get(dependent.type) or VAGUE_TAGS.get(dependent.pos, "")
