"""Adds to a verb's accepted frames what its uses show: the kind of subject, optional slots, examples, forms."""

from collections import Counter
from collections.abc import Mapping
from typing import Final

from ...core.entry import Entry, Slot
from ...core.frames import SUBJECT, count_slots, join_slots
from ...core.observation import Observation
from ...core.slots import is_particle
from ...core.use import Use
from ...examples import ExampleChooser
from ...examples.marks import verb_spans
from ...languages import Language
from .needs import OBLIGATORY_SHARE, find_needs

# Subjects are dropped and objects are missed by parsers, so "never" and "always" need some room.
NO_SUBJECT_SHARE: Final = 0.75
EXPLETIVE_SHARE: Final = 0.75


def describe_frames(
    entry: Entry,
    by_frame: dict[str, list[Use]],
    slot_confidence: Mapping[str, float],
    language: Language,
    chooser: ExampleChooser,
) -> None:
    needs = find_needs(entry, by_frame, language)
    entry.constraints += [need.constraint for need in needs]
    accepted = {frame.frame: frame.count for frame in entry.frames}
    for frame in entry.frames:
        slots, uses = frame.slots, by_frame.get(frame.frame, [])
        frame.subject = _subject_kind(uses, language)
        frame.examples = chooser.at_least_one(uses)
        for at, slot in enumerate(slots):
            rest = join_slots(slots[:at] + slots[at + 1 :])
            without = accepted.get(rest, 0)
            is_rare = without <= (1 - OBLIGATORY_SHARE) * (without + frame.count)
            is_needed = any(need.frame == rest and slot in need.slots for need in needs)
            # *Give up* is not *give* with something added.
            if not (is_rare or is_needed or is_particle(slot) or slot in frame.optional):
                frame.optional.append(slot)
    entry.slots = _slots(entry, by_frame, slot_confidence)
    forms = Counter([_form(use[0]) for uses in by_frame.values() for use in uses])
    entry.forms = {form: forms[form] for form in sorted(forms, key=lambda form: (-forms[form], form)) if form}


def _form(observation: Observation) -> str:
    """With its clitics, and then a separated preverb or a reflexive marker, wherever that stood: *boi się*."""
    source = observation.source
    if source is None or not source.text or not (observation.parts or " " in observation.verb):
        return observation.word.lower()
    spans = verb_spans(observation)
    own = [source.text[start:end] for start, end in spans if start <= observation.start < end]
    return " ".join(
        own + [source.text[start:end] for start, end in spans if not start <= observation.start < end]
    ).lower()


def _slots(entry: Entry, by_frame: dict[str, list[Use]], slot_confidence: Mapping[str, float]) -> list[Slot]:
    counts = count_slots([(frame, len(uses)) for frame, uses in by_frame.items()])
    confidence: dict[str, float] = {}
    for accepted in entry.frames:
        for slot in accepted.slots:
            confidence[slot] = max(confidence.get(slot, 0), slot_confidence.get(slot, 0), accepted.confidence)
    slots = [
        Slot(slot, counts.get(slot, 0), sure, counts.get(slot, 0) >= OBLIGATORY_SHARE * entry.count)
        for slot, sure in confidence.items()
    ]
    return sorted(slots, key=lambda slot: (-slot.count, slot.slot))


def _subject_kind(uses: list[Use], language: Language) -> str:
    subjects: list[str] = []
    expletives, empty = language.expletives, 0
    for observation, arguments in uses:
        if observation.subject:
            subjects.append(observation.subject)
        empty += sum(argument.slot == SUBJECT and argument.filler in expletives for argument in arguments)
    total, kinds = len(subjects), Counter(subjects)
    # "It seems that ..." has an ordinary subject in one sentence; the same one every time is empty.
    if total >= 4 and empty + kinds["expletive"] >= EXPLETIVE_SHARE * total + 1:
        return "expletive"
    if kinds["none"] >= NO_SUBJECT_SHARE * total > 0:
        return "none"
    if kinds["clausal"] > kinds["nominal"]:
        return "clausal"
    return "expletive" if kinds["expletive"] > kinds["nominal"] else "nominal"
