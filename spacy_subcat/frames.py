"""The frame notation: sorted slots joined by ` + `, or `-` for none."""

from collections.abc import Iterable
from functools import lru_cache

NO_SLOTS = "-"
SUBJECT = "sbj"


def join_slots(slots: Iterable[str]) -> str:
    """The frame with these slots. The subject is no part of a frame."""
    return _join(tuple(slots))


@lru_cache(maxsize=1 << 16)
def _join(slots: tuple[str, ...]) -> str:
    return " + ".join(sorted([slot for slot in slots if slot and slot != SUBJECT])) or NO_SLOTS


def split_frame(frame: str) -> list[str]:
    """The slots of a frame, however it is spaced or ordered."""
    return list(_split(frame))


@lru_cache(maxsize=1 << 16)
def _split(frame: str) -> tuple[str, ...]:
    return tuple(sorted(slot for part in frame.split("+") if (slot := part.strip()) not in ("", NO_SLOTS)))


def is_part_of(part: Iterable[str], whole: Iterable[str]) -> bool:
    """Whether `whole` has every slot of `part`, as many times."""
    rest = list(whole)
    for slot in part:
        if slot not in rest:
            return False
        rest.remove(slot)
    return True
