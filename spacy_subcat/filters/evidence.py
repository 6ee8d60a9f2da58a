"""The evidence of a dependent, from which the default filter tells an argument from an adjunct.

It is the dependent's slot, its filler, and its context: a set of facts about its label and its place in the clause.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from ..core.frames import SUBJECT
from ..core.observation import NUMBER, Dependent, Observation
from ..core.slots import ADVERB, QUOTATION, has_marker, is_particle
from ..core.tree import lower
from ..languages import Language
from ..languages.roles import CORE, MARKED, is_controlled_subject, role_of

OBLIQUE: Final = 1
"""The parser doesn't call it a core argument. Only then does it have the other facts, but for PRONOUN."""
LABELLED: Final = 2
WITH_OBJECT: Final = 4
WITH_CLAUSE: Final = 8
WITH_PARTICLE: Final = 16
ALONE: Final = 32
PRONOUN: Final = 64
"""For a core argument: it is a recipient, and a personal pronoun right after the verb, as in "buy *me* one"."""
BESIDE_PHRASE: Final = 128
"""It is an adverb, and the verb has a phrase too: "depend *heavily* on"."""
COLLOCATED: Final = 256
"""The verb mostly has its slot when it has this object: "take part *in*"."""
# These need a language with fixed word order.
BEFORE: Final = 512
FIRST: Final = 1024
ADJACENT: Final = 2048
FAR: Final = 4096
LATER: Final = 8192
CONTEXT_BITS: Final = 14
CONTEXTS: Final = {
    "labelled": LABELLED,
    "with_object": WITH_OBJECT,
    "with_clause": WITH_CLAUSE,
    "alone": ALONE,
    "beside_phrase": BESIDE_PHRASE,
    "pronoun": PRONOUN,
    "collocated": COLLOCATED,
    "before": BEFORE,
    "first": FIRST,
    "adjacent": ADJACENT,
    "far": FAR,
    "later": LATER,
}
NEAR_WORDS: Final = 6
WORD_CHARACTERS: Final = 6
"""For a dependent whose distance in words wasn't stored."""
NAME: Final = "<name>"
# A slot mostly comes with an object if its count / (the object's + DOUBT) is at least this share.
COLLOCATION_SHARE: Final = 0.5
COLLOCATION_DOUBT: Final = 3

Evidence = tuple[str, str, int]
"""A slot, a filler and a context. An adverb's slot has its kind: `advp/manner`."""
Collocations = dict[str, list[str]]
"""For objects of one verb, the slots that mostly come with them."""


def find_collocations(observations: Sequence[Observation], language: Language) -> Collocations:
    """A slot must be half again as common with the object as with the verb's objects in general."""
    objects: list[str] = []
    phrases: list[tuple[str, str]] = []
    for observation in observations:
        if filler := _object(observation, language):
            objects.append(filler)
            slots = {d.slot for d in observation.dependents if has_marker(d.slot) and role_of(d, language) != CORE}
            phrases += [(filler, slot) for slot in slots]
    by_object, by_slot = Counter(objects), Counter([slot for _, slot in phrases])
    found: Collocations = {}
    for (filler, slot), count in sorted(Counter(phrases).items()):
        share = count / (by_object[filler] + COLLOCATION_DOUBT)
        if share >= max(COLLOCATION_SHARE, 1.5 * by_slot[slot] / len(objects)):
            found.setdefault(filler, []).append(slot)
    return found


def _object(observation: Observation, language: Language) -> str:
    object_slot = language.object_slot
    for dependent in observation.dependents:
        if dependent.slot == object_slot and dependent.pos == "NOUN" and role_of(dependent, language) == CORE:
            return dependent.filler
    return ""


def evidence_of(observation: Observation, language: Language, collocations: Collocations) -> list[Evidence]:
    """For each dependent, the subject too. The slot is empty if it has none, or is another verb's evidence."""
    clause, phrases, nearest = OBLIQUE, 0, 1 << 20
    for dependent in observation.dependents:
        slot = dependent.slot
        if not slot or slot == SUBJECT:
            continue
        if role_of(dependent, language) == CORE:
            clause |= _complement(dependent, language)
        elif slot != ADVERB:
            phrases += 1
            if 0 < dependent.offset < nearest:
                nearest = dependent.offset
    usual = collocations.get(_object(observation, language)) if collocations and clause & WITH_OBJECT else None
    found: list[Evidence] = []
    for dependent in observation.dependents:
        slot, role, context = dependent.slot, role_of(dependent, language), 0
        if role != CORE and slot and slot != SUBJECT:
            context = clause | (LABELLED if role == MARKED else 0) | (PRONOUN if dependent.pos == "PRON" else 0)
            context |= ALONE if phrases == (0 if slot == ADVERB else 1) else BESIDE_PHRASE if slot == ADVERB else 0
            context |= _place(dependent, nearest) if language.has_fixed_order else 0
            context |= COLLOCATED if usual and slot in usual else 0
            slot = f"{slot}/{dependent.kind}" if slot == ADVERB and dependent.kind else slot
        elif slot == language.indirect_object_slots[0] and dependent.filler in language.recipient_pronouns:
            context = PRONOUN if _place(dependent, dependent.offset) & ADJACENT else 0
        found.append(("" if is_controlled_subject(observation, dependent) else slot, _filler(dependent), context))
    return found


def slot_of(evidence_slot: str) -> str:
    """Without an adverb's kind."""
    return ADVERB if evidence_slot.startswith(f"{ADVERB}/") else evidence_slot


def _complement(dependent: Dependent, language: Language) -> int:
    if dependent.slot == language.object_slot:
        return WITH_OBJECT
    if is_particle(dependent.slot):
        return WITH_PARTICLE
    return 0 if dependent.relation in ("obj", "iobj", "obl", "obl:arg", "obl:pass") else WITH_CLAUSE


def _place(dependent: Dependent, nearest: int) -> int:
    """`nearest` is the offset of the first oblique phrase after the verb."""
    if dependent.offset < 0:
        return BEFORE
    if dependent.offset > nearest:
        return LATER
    words = dependent.distance or dependent.offset // WORD_CHARACTERS
    return FIRST | (ADJACENT if words <= 1 else FAR if words > NEAR_WORDS else 0)


def _filler(dependent: Dependent) -> str:
    # A subject or a quotation says only what a `.obs` line says of it, so that both give one lexicon.
    if dependent.slot == SUBJECT and dependent.filler not in (NUMBER, lower(dependent.lemma)):  # a relative pronoun
        return lower(dependent.lemma)
    return "" if dependent.slot == QUOTATION else NAME if dependent.pos == "PROPN" else dependent.filler
