"""Makes the counts of a verb's entry: the sum of the analyzer's answers, brought up to the whole corpus.

An entry is learnt without the repeats of a sentence, and for a very common verb from a sample.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from itertools import accumulate, pairwise
from typing import Any

from ...caseframes import Cluster
from ...core.case_frame import CaseFrame, FrameCount
from ...core.entry import Entry, Frame, Rejected
from ...core.frames import SUBJECT
from ...core.use import Use, frame_of, is_passive
from ...filters import Judgement

Repeated = Mapping[int, float]
"""By an observation's `id`, the number of its repeats. In a sample that is an estimate."""
MAX_OBSERVED = 30
"""Of the observed frames that a filter of whole frames rejects, an entry lists only the commonest."""


def uses_by_frame(uses: Iterable[Use]) -> dict[str, list[Use]]:
    by_frame: dict[str, list[Use]] = {}
    for use in uses:
        by_frame.setdefault(frame_of(use), []).append(use)
    return by_frame


def count_frames(entry: Entry, by_frame: Mapping[str, Sequence[Use]], *, is_weighed: bool) -> None:
    """A frame's count is the number of its uses. With a weighing filter, each use's frame is accepted or rejected."""
    for frame in entry.frames:
        frame.count = len(by_frame.get(frame.frame, ()))
        frame.probability = frame.count / entry.count
        frame.passives = _passives(by_frame.get(frame.frame, ()))
    refused = [each for each in entry.rejected if each.decision]
    others = [each for each in entry.rejected if not each.decision]
    if is_weighed:
        entry.frames = [frame for frame in entry.frames if frame.count or frame.decision]
        listed = {frame.frame for frame in entry.frames} | {each.frame for each in refused}
        reasons = {each.frame: each.reason for each in others}
        others = [
            Rejected(frame, len(uses), reasons.get(frame, "not accepted"), passives=_passives(uses))
            for frame, uses in by_frame.items()
            if frame not in listed
        ]
    entry.frames.sort(key=_rank)
    entry.rejected = refused + sorted(others, key=_rank)[: None if is_weighed else MAX_OBSERVED]


def _passives(uses: Sequence[Use]) -> int:
    return sum(is_passive(observation) for observation, _ in uses)


def _rank(frame: Frame | Rejected | FrameCount) -> tuple[int, str]:
    return -frame.count, frame.frame


def scale_counts(record: Any, factor: float) -> None:
    """Bring the counts of an entry that was made from a sample, and of all its parts, to the whole corpus."""
    for each in fields(record):
        value = getattr(record, each.name)
        if each.name in ("count", "total", "passives") and value is not None:
            setattr(record, each.name, round(value * factor))
        elif isinstance(value, list):
            for part in filter(is_dataclass, value):
                scale_counts(part, factor)
    if isinstance(record, CaseFrame):
        for frame, count in zip(record.frames, _share_out(record.count, [f.count for f in record.frames]), strict=True):
            frame.count = count
        record.frames.sort(key=_rank)


def _share_out(total: int, weights: Sequence[float]) -> list[int]:
    """Whole numbers in proportion to the weights that add up to `total`, as those rounded one by one may not."""
    ends = [0.0, *accumulate(weights)]
    return [end - start for start, end in pairwise(round(total * each / (ends[-1] or 1)) for each in ends)]


def add_repeats(
    entry: Entry,
    uses: Sequence[Use],
    repeated: Repeated,
    sets: Judgement,
    clusters: Sequence[Cluster],
    *,
    is_weighed: bool,
) -> None:
    """A repeat counts wherever its distinct occurrence did.

    `sets` is what the filter of `dependents` found, and `clusters` has the uses of each case frame.
    """
    found = _with_repeats(uses, repeated)
    if not found:
        return
    entry.repeats = round(sum(number for _, number in found))
    entry.count += entry.repeats
    by_frame = _tally(found, lambda use: [frame_of(use)])
    _add_to_frames(entry.frames, by_frame, entry.count)
    observed = by_frame if is_weighed else _tally(found, lambda use: [use[0].frame])
    _add_to_frames(entry.rejected, observed, entry.count)
    passives = _tally(found, lambda use: [frame_of(use)] if is_passive(use[0]) else [])
    for part in entry.frames, entry.rejected:
        for frame in part:
            if frame.passives is not None:
                frame.passives = min(frame.passives + passives[frame.frame], frame.count)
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


def _add_to_frames(frames: list[Frame] | list[Rejected], repeats: Counter[str], total: int) -> None:
    for frame in frames:
        frame.repeats = repeats[frame.frame]
        frame.count += frame.repeats
        if isinstance(frame, Frame):
            frame.probability = frame.count / total
    frames.sort(key=_rank)


def _add_to_case_frame(case_frame: CaseFrame, found: list[tuple[Use, float]]) -> None:
    """It keeps its number, so that repeats rename nothing."""
    case_frame.repeats = round(sum(number for _, number in found))
    case_frame.count += case_frame.repeats
    by_frame: dict[str, float] = dict.fromkeys((frame.frame for frame in case_frame.frames), 0)
    for use, number in found:
        by_frame[frame_of(use)] += number
    for frame, repeats in zip(case_frame.frames, _share_out(case_frame.repeats, [*by_frame.values()]), strict=True):
        frame.count, frame.repeats = frame.count + repeats, repeats
    case_frame.frames.sort(key=_rank)
    fillers = sorted((+_tally(found, lambda use: [(d.slot, d.filler) for d in use[1]])).items())
    for slot in case_frame.slots:
        slot.repeats = {word: number for (its_slot, word), number in fillers if its_slot == slot.slot}
        if slot.repeats:
            slot.count += sum(slot.repeats.values())
            for filler in slot.fillers:
                filler.count += slot.repeats.get(filler.word, 0)
            slot.fillers.sort(key=lambda filler: (-filler.count, filler.word))
    case_frame.slots.sort(key=lambda slot: (slot.slot != SUBJECT, -slot.count, slot.slot))
