"""What a single dependent says about being an argument."""

from typing import Final

from ..corpus.tree import lower
from ..frames import SUBJECT
from ..observation import NUMBER, Dependent, Observation

# How the parser labelled it: as an oblique or adverbial, as an oblique argument, or as a core argument.
OBLIQUE: Final = 0
MARKED: Final = 1
CORE: Final = 2
ROLES: Final = {
    **dict.fromkeys(("obl", "obl:tmod", "advmod", "advcl"), OBLIQUE),
    **dict.fromkeys(("obl:arg", "advmod:arg"), MARKED),
}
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


def role_of(dependent: Dependent) -> int:
    # Treebanks and cues call many a bare dative oblique, but it is hardly ever an adjunct.
    return CORE if dependent.slot == "np:dat" else ROLES.get(dependent.relation, CORE)


def evidence_of(observation: Observation, dependent: Dependent, fixed_order: bool) -> Evidence:
    """The subject's too. The slot is empty if the dependent has none, or is another verb's evidence."""
    slot = dependent.slot
    filler = NAME if dependent.pos == "PROPN" else dependent.filler
    # A subject or a quotation says only what a `.obs` line says of it, so that both give one lexicon.
    if slot == SUBJECT:
        if is_controlled_subject(observation, dependent):
            slot = ""
        elif dependent.filler not in (NUMBER, lower(dependent.lemma)):  # a relative pronoun
            filler = lower(dependent.lemma)
    elif slot == "or":
        filler = ""
    role = role_of(dependent)
    return slot, filler, role, _place(observation, dependent.offset) if fixed_order and role != CORE else ANYWHERE


def is_controlled_subject(observation: Observation, dependent: Dependent) -> bool:
    return dependent.slot == SUBJECT and bool(dependent.link) and observation.form == "inf"


def _place(observation: Observation, offset: int) -> int:
    if offset < 0:
        return BEFORE
    if any(0 < other.offset < offset and other.relation in ("obl", "advcl") for other in observation.dependents):
        return LATER
    return NEXT if offset <= NEAR_CHARACTERS else FAR


def all_evidence(observation: Observation, fixed_order: bool) -> list[Evidence]:
    found = [evidence_of(observation, dependent, fixed_order) for dependent in observation.dependents]
    return [evidence for evidence in found if evidence[0]]
