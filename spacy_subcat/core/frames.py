"""The notation for a frame, the kinds of phrase (slots) that a verb comes with: `obj + pp:from`, or `-` for none."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

NO_SLOTS: Final = "-"
SUBJECT: Final = "sbj"

SPELLED_OUT: Final = {"+": "plus", ":": "colon"}
"""What stands for a character of the notation where a word has it."""


def slot_name(slot: str, word: str = "") -> str:
    """A slot in which no word of the corpus can be taken for notation: `pp:plus` for `pp:+`, `pp:à_côté`.

    `word` is the one that follows its first colon, if any does.
    """
    if ":" in word:
        kind, _, rest = slot.partition(":")
        if rest.startswith(word):
            slot = f"{kind}:{_spelled(word)}{rest[len(word) :]}"
    return _spelled_slot(slot)


@lru_cache(maxsize=1 << 16)
def _spelled_slot(slot: str) -> str:
    return ":".join([_spelled(part) for part in slot.split(":")])


def _spelled(word: str) -> str:
    return "_".join([SPELLED_OUT.get(part, part) for part in re.findall(r"[+:]|[^+:\s]+", word)])


def join_slots(slots: Iterable[str]) -> str:
    """The frame with these slots. The subject is no part of a frame."""
    listed: list[str] = slots if isinstance(slots, list) else list(slots)
    kept = [slot for slot in listed if slot and slot != SUBJECT]
    if len(kept) < 2:
        return kept[0] if kept else NO_SLOTS
    kept.sort()
    return " + ".join(kept)


def split_frame(frame: str) -> list[str]:
    """The slots of a frame, however it is spaced or ordered."""
    return _split(frame).copy()


@lru_cache(maxsize=1 << 16)
def _split(frame: str) -> list[str]:
    return sorted([slot for part in frame.split("+") if (slot := part.strip()) not in ("", NO_SLOTS)])


def count_slots(frames: Iterable[tuple[str, int]]) -> dict[str, int]:
    """From frames and their counts, how many occurrences have each slot."""
    counts: dict[str, int] = {}
    for frame, count in frames:
        last = ""
        for slot in _split(frame):
            if slot != last:
                counts[slot], last = counts.get(slot, 0) + count, slot
    return counts


def is_part_of(part: Iterable[str], whole: Iterable[str]) -> bool:
    """Whether `whole` has every slot of `part`, as many times."""
    rest = list(whole)
    for slot in part:
        if slot not in rest:
            return False
        rest.remove(slot)
    return True
