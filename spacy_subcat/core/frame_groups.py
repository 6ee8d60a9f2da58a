"""Groups a verb's frames under its largest ones, as valence dictionaries do: `obj` goes under `obj + pp:from`."""

from collections.abc import Sequence
from dataclasses import dataclass

from .entry import Frame
from .frames import is_part_of
from .slots import is_particle


@dataclass
class FrameGroup:
    largest: Frame
    """No other frame of the verb has all its slots."""
    parts: list[Frame]
    """Frames that leave out some of those slots, the commonest first."""

    @property
    def frames(self) -> list[Frame]:
        return [self.largest, *self.parts]

    @property
    def count(self) -> int:
        return sum(frame.count for frame in self.frames)

    @property
    def optional(self) -> list[str]:
        """The slots of the largest frame that some frame of the group does without."""
        return [slot for slot in self.largest.slots if any(slot not in part.slots for part in self.parts)]


def group_frames(frames: Sequence[Frame]) -> list[FrameGroup]:
    """The commonest group first. Each frame is in one group: that of the commonest frame which has its slots and more.

    A particle makes a verb of its own, so `obj` is no part of `obj + prt:up`.
    """
    ranked = sorted(frames, key=lambda frame: (-frame.count, -frame.prior, frame.frame))

    def largest_of(frame: Frame) -> Frame:
        larger = next((other for other in ranked if _extends(other.slots, frame.slots)), None)
        return largest_of(larger) if larger else frame

    groups: dict[str, FrameGroup] = {}
    for frame in ranked:
        largest = largest_of(frame)
        group = groups.setdefault(largest.frame, FrameGroup(largest, []))
        if frame is not largest:
            group.parts.append(frame)
    return sorted(groups.values(), key=lambda group: -group.count)


def _extends(whole: list[str], part: list[str]) -> bool:
    return len(whole) > len(part) and is_part_of(part, whole) and is_part_of(filter(is_particle, whole), part)
