"""The user's decisions about a verb's frames, put into its entry after the filter has judged."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy

from ...core.entry import Entry, Frame, Rejected
from ...core.frames import is_part_of, split_frame
from ...core.observation import Observation
from ..analyzer import VerbAnalyzer
from .table import REJECT, Decision


def decide_frames(
    entry: Entry,
    decisions: Mapping[str, Decision],
    observations: Sequence[Observation],
    analyzer_of: Callable[[Entry], VerbAnalyzer],
) -> None:
    """Change the entry's frames, and move each occurrence's count to the frame that it now has."""
    judged = deepcopy(entry)
    before = _frames_of(observations, analyzer_of(judged))
    accepted = {frame.frame: frame for frame in entry.frames}
    refused = []
    for name, decision in decisions.items():
        if decision.kind == REJECT:
            count = accepted.pop(name).count if name in accepted else _times_seen(name, observations, before)
            reason = "rejected by you" + (f": {decision.note}" if decision.note else "")
            refused.append(Rejected(name, count, reason, REJECT))
        else:
            frame = accepted.setdefault(name, Frame(name, 0, 0.0, 0.0, overrules=True))
            frame.decision, frame.note, frame.confidence = decision.kind, decision.note, 1.0
    entry.frames = list(accepted.values())
    entry.rejected = refused + [each for each in entry.rejected if each.frame not in decisions]
    _recount(entry, judged, observations, before, _frames_of(observations, analyzer_of(entry)))


def _frames_of(observations: Sequence[Observation], analyze: VerbAnalyzer) -> list[str]:
    return [analyze(observation).frame for observation in observations]


def _times_seen(frame: str, observations: Sequence[Observation], chosen: list[str]) -> int:
    return sum(frame in (observation.frame, its) for observation, its in zip(observations, chosen, strict=True))


def _recount(
    entry: Entry, judged: Entry, observations: Sequence[Observation], before: list[str], after: list[str]
) -> None:
    moved: Counter[str] = Counter()
    for (old, new), count in Counter(zip(before, after, strict=True)).items():
        moved[_counted_as(old, judged.frames)] -= count
        moved[_counted_as(new, entry.frames)] += count
    # Filters differ in which other occurrences they count for a frame, but all count these.
    plain = Counter([new for observation, new in zip(observations, after, strict=True) if observation.frame == new])
    for frame in list(entry.frames):
        if not moved[frame.frame]:
            continue
        count = max(frame.count + moved[frame.frame], min(frame.count, plain[frame.frame]))
        if not count and not frame.decision:
            entry.frames.remove(frame)
            entry.rejected.append(Rejected(frame.frame, frame.count, "all its occurrences have a frame of yours"))
        frame.count, frame.probability = count, count / entry.count


def _counted_as(frame: str, accepted: list[Frame]) -> str:
    """A frame that isn't accepted hands its count to the largest part of it that the filter accepted."""
    slots = split_frame(frame)
    parts = [each for each in accepted if each.frame == frame or (not each.overrules and is_part_of(each.slots, slots))]
    return max(parts, key=lambda each: (len(each.slots), each.count)).frame if parts else ""
