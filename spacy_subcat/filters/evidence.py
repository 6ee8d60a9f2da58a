"""The evidence of a dependent: the four facts from which the default filter tells an argument from an adjunct.

They are its slot, its filler, the role that the parser's label gives it, and its place relative to the verb.
"""

from typing import Final

from ..core.frames import SUBJECT
from ..core.observation import NUMBER, Dependent, Observation
from ..core.slots import QUOTATION
from ..core.tree import lower
from ..languages import Language
from ..languages.roles import CORE, is_controlled_subject, role_of

# Where an oblique stands, if the language fixes word order: before the verb, as the first oblique after it,
# as that but a long way off, or after another.
ANYWHERE: Final = 0
BEFORE: Final = 1
NEXT: Final = 2
FAR: Final = 3
LATER: Final = 4
NEAR_CHARACTERS: Final = 32
NAME: Final = "<name>"

Evidence = tuple[str, str, int, int]
"""A slot, a filler, a role and a place."""


def evidence_of(observation: Observation, dependent: Dependent, language: Language) -> Evidence:
    """The subject's too. The slot is empty if the dependent has none, or is another verb's evidence."""
    slot = dependent.slot
    filler = NAME if dependent.pos == "PROPN" else dependent.filler
    # A subject or a quotation says only what a `.obs` line says of it, so that both give one lexicon.
    if slot == SUBJECT:
        if is_controlled_subject(observation, dependent):
            slot = ""
        elif dependent.filler not in (NUMBER, lower(dependent.lemma)):  # a relative pronoun
            filler = lower(dependent.lemma)
    elif slot == QUOTATION:
        filler = ""
    role = role_of(dependent, language)
    return (
        slot,
        filler,
        role,
        _place(observation, dependent.offset) if language.has_fixed_order and role != CORE else ANYWHERE,
    )


def _place(observation: Observation, offset: int) -> int:
    if offset < 0:
        return BEFORE
    if any(0 < other.offset < offset and other.relation in ("obl", "advcl") for other in observation.dependents):
        return LATER
    return NEXT if offset <= NEAR_CHARACTERS else FAR


def all_evidence(observation: Observation, language: Language) -> list[Evidence]:
    found = [evidence_of(observation, dependent, language) for dependent in observation.dependents]
    return [evidence for evidence in found if evidence[0]]
