"""Finds where a verb needs one of a class of phrases, though none of them in particular: *put* needs a place."""

from collections import Counter
from typing import Final, NamedTuple

from ...caseframes.argument_structure import is_place
from ...core.entry import Constraint, Entry
from ...core.frames import NO_SLOTS, SUBJECT, join_slots, split_frame
from ...core.slots import ADVERB, CLAUSE_PREFIX, has_marker, is_particle
from ...core.use import Use
from ...languages import Language

NEEDS: Final = "needs"
"""The kind of these constraints."""
OBLIGATORY_SHARE: Final = 0.8
"""Parsers miss dependents and speakers leave them out, so "always" needs some room."""
GOVERNED_SHARE: Final = 0.55
MIN_COUNT: Final = 20
NAMED_SLOTS: Final = 6


class Need(NamedTuple):
    frame: str
    """What is incomplete without one of the slots."""
    slots: list[str]
    constraint: Constraint


def find_needs(entry: Entry, by_frame: dict[str, list[Use]], language: Language) -> list[Need]:
    """For the verb without an object, and with one."""
    needs = []
    for base in (NO_SLOTS, language.object_slot):
        frames = [frame for frame in by_frame if _without_phrases(frame, language) == base]
        total = sum([len(by_frame[frame]) for frame in frames])
        if total < max(MIN_COUNT, (1 - OBLIGATORY_SHARE) * entry.count):
            continue
        uses = [use for frame in frames for use in by_frame[frame]]
        # Treebanks call the place of "live in Rome" an adjunct, so a place counts whatever it is taken for.
        places = [[d.slot for d in observation.dependents if is_place(d, language)] for observation, _ in uses]
        phrases = [[d.slot for d in its if d.slot not in (SUBJECT, base)] for _, its in uses]
        # A slot that makes up most of them is needed itself, and its frame says so.
        arguments = Counter([slot for slots in phrases for slot in slots])
        if max(arguments.values(), default=0) >= GOVERNED_SHARE * total:
            continue
        if need := _need(base, "place", "a place", places) or _need(base, "phrase", "one of", phrases):
            needs.append(need)
    return needs


def meets_need(need: Constraint, use: Use, language: Language) -> bool:
    """Whether the use is one of those that the constraint counts."""
    observation, arguments = use
    base, slots = need.slot or NO_SLOTS, [d.slot for d in arguments]
    if _without_phrases(join_slots(slots), language) != base:
        return False
    if need.value == "place":
        return any(is_place(d, language) for d in observation.dependents)
    return any(slot not in (SUBJECT, base) for slot in slots)


def _need(base: str, value: str, name: str, slots_of_uses: list[list[str]]) -> Need | None:
    counts = Counter([slot for slots in slots_of_uses for slot in dict.fromkeys(slots)])
    count, total = sum([1 for slots in slots_of_uses if slots]), len(slots_of_uses)
    if count < OBLIGATORY_SHARE * total:
        return None
    slots = [slot for _, slot in sorted([(-number, slot) for slot, number in counts.items()])]
    named = ", ".join(slots[:NAMED_SLOTS]) + (", …" if len(slots) > NAMED_SLOTS else "")
    description = f"needs {name}: {named}" if base == NO_SLOTS else f"besides an object, needs {name}: {named}"
    return Need(base, slots, Constraint(NEEDS, "" if base == NO_SLOTS else base, value, count, total, description))


def _without_phrases(frame: str, language: Language) -> str:
    return join_slots([slot for slot in split_frame(frame) if slot == language.object_slot or not _is_phrase(slot)])


def _is_phrase(slot: str) -> bool:
    return slot == ADVERB or (has_marker(slot) and not is_particle(slot) and not slot.startswith(CLAUSE_PREFIX))
