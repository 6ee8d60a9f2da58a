"""Brings the counts of a verb's entry up to those of the whole corpus.

An entry is learnt without the repeats of a sentence, and for a very common verb from a sample.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import Any

from ...caseframes import Cluster
from ...core.case_frame import CaseFrame
from ...core.entry import Entry, Frame, Rejected
from ...core.frames import SUBJECT, join_slots
from ...core.use import Use
from ...filters import Judgement

Repeated = Mapping[int, float]
"""By an observation's `id`, the number of its repeats. In a sample that is an estimate."""


def scale_counts(record: Any, factor: float) -> None:
    """Bring the counts of an entry that was made from a sample, and of all its parts, to the whole corpus."""
    for each in fields(record):
        value = getattr(record, each.name)
        if each.name in ("count", "total"):
            setattr(record, each.name, round(value * factor))
        elif isinstance(value, list):
            for part in filter(is_dataclass, value):
                scale_counts(part, factor)


def add_repeats(
    entry: Entry,
    uses: Sequence[Use],
    repeated: Repeated,
    frames: Judgement,
    sets: Judgement,
    clusters: Sequence[Cluster],
) -> None:
    """A repeat counts wherever its distinct occurrence did.

    `frames` and `sets` are what the two filters found, and `clusters` has the uses of each case frame.
    """
    found = _with_repeats(uses, repeated)
    if not found:
        return
    entry.repeats = round(sum(number for _, number in found))
    entry.count += entry.repeats
    by_frame = _tally(found, lambda use: _counted_as(entry, frames, use))
    _add_to_frames(entry.frames, by_frame, entry.count)
    _add_to_frames(entry.rejected, by_frame, entry.count)
    _add_to_frames(entry.dependents, _tally(found, lambda use: sets.counted_for(use[0])), entry.count)
    by_slot = _tally(found, lambda use: {argument.slot for argument in use[1]})
    for slot in entry.slots:
        slot.count += by_slot[slot.slot]
    entry.slots.sort(key=lambda slot: (-slot.count, slot.slot))
    for case_frame, cluster in zip(entry.case_frames, clusters, strict=True):
        _add_to_case_frame(case_frame, _with_repeats(cluster.uses, repeated))


def _with_repeats(uses: Sequence[Use], repeated: Repeated) -> list[tuple[Use, float]]:
    return [(use, repeated[id(use[0])]) for use in uses if id(use[0]) in repeated]


def _tally(found: Iterable[tuple[Use, float]], keys_of: Callable[[Use], Iterable[Any]]) -> Counter[Any]:
    sums: dict[Any, float] = {}
    for use, number in found:
        for key in keys_of(use):
            sums[key] = sums.get(key, 0) + number
    return Counter({key: round(number) for key, number in sums.items()})


def _counted_as(entry: Entry, judgement: Judgement, use: Use) -> set[str]:
    """As the filter counted it, unless a decision of the user's moved it to another accepted frame."""
    names = set(judgement.counted_for(use[0]))
    if any(each.decision for each in entry.frames) or any(each.decision for each in entry.rejected):
        accepted, chosen = {frame.frame for frame in entry.frames}, join_slots([argument.slot for argument in use[1]])
        if chosen in accepted - names:
            return names - accepted | {chosen}
    return names


def _add_to_frames(frames: list[Frame] | list[Rejected], repeats: Counter[str], total: int) -> None:
    for frame in frames:
        frame.repeats = repeats[frame.frame]
        frame.count += frame.repeats
        if isinstance(frame, Frame):
            frame.probability = frame.count / total
    frames.sort(key=lambda frame: (-frame.count, frame.frame))


def _add_to_case_frame(case_frame: CaseFrame, found: list[tuple[Use, float]]) -> None:
    """It keeps its number, so that repeats rename nothing."""
    case_frame.repeats = round(sum(number for _, number in found))
    case_frame.count += case_frame.repeats
    fillers = sorted((+_tally(found, lambda use: [(d.slot, d.filler) for d in use[1]])).items())
    for slot in case_frame.slots:
        slot.repeats = {word: number for (its_slot, word), number in fillers if its_slot == slot.slot}
        if slot.repeats:
            slot.count += sum(slot.repeats.values())
            for filler in slot.fillers:
                filler.count += slot.repeats.get(filler.word, 0)
            slot.fillers.sort(key=lambda filler: (-filler.count, filler.word))
    case_frame.slots.sort(key=lambda slot: (slot.slot != SUBJECT, -slot.count, slot.slot))
