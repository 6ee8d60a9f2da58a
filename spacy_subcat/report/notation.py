"""The frame notation in words, for a reader who hasn't seen the manual. A page explains just what it shows."""

import re
from collections.abc import Container
from functools import lru_cache
from html import escape
from urllib.parse import quote

from markupsafe import Markup

from ..core.frames import NO_SLOTS, SUBJECT, split_frame
from ..core.slots import is_particle
from ..languages.glosses import TERMS, slot_gloss, slot_kind

CONSTRUCTIONS = {"finite": "clause", "ing": "-ing clause", "pred": "predicate", "inanimate": "a thing as subject"}
NO_COMPLEMENT = "no complement"
TERM = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, TERMS))})(?!\w)")
SEPARATOR = re.compile(r"([\s,]+)")


def construction_gloss(construction: str, verb: str) -> str:
    """Like `burn down`, or `seem + infinitive`."""
    if is_particle(construction):
        return f"{verb} {construction.removeprefix('prt:')}"
    return f"{verb} + {CONSTRUCTIONS.get(construction, construction)}"


def explanation(slot: str) -> str:
    if slot == NO_SLOTS:
        return "at most a subject"
    return slot_gloss(slot) or "a slot of this language’s own"


def frame_id(frame: str) -> str:
    """A frame's place in its verb's page, like `frame-obj+pp:from`. It is the same after a rebuild."""
    return "frame-" + ("none" if frame == NO_SLOTS else frame.replace(" ", ""))


def case_frame_id(number: int) -> str:
    return f"case-frame-{number}"


def fragment(place: str) -> str:
    return "#" + quote(place, safe=":+")


class Notation:
    """Writes a page's slots and frames, and remembers all the notation that has been written."""

    def __init__(self) -> None:
        self.slots: set[str] = set()
        self.terms: set[str] = set()

    def slot(self, slot: str) -> Markup:
        self.slots.add(slot)
        return _chip(slot)

    def frame(self, frame: str, optional: Container[str] = ()) -> Markup:
        slots = sorted(split_frame(frame) or [NO_SLOTS], key=lambda slot: slot in optional)
        self.slots.update(slots)
        return Markup(" + ".join([f"({_chip(slot)})" if slot in optional else _chip(slot) for slot in slots]))

    def text(self, text: str) -> str:
        """Words that may have a term among them, like `<num>`."""
        self.terms.update(TERM.findall(text))
        return text

    def prose(self, text: str, slots: Container[str]) -> Markup:
        """A reason or a description, in which these slots are set as slots, and so is any with a marker."""
        words = SEPARATOR.split(self.text(text))
        return Markup("".join([self.slot(w) if w in slots or _has_known_marker(w) else escape(w) for w in words]))

    def explained(self) -> list[tuple[Markup | str, str]]:
        slots = sorted(self.slots, key=lambda slot: (slot != SUBJECT, slot == NO_SLOTS, ":" in slot, slot))
        return [*((_chip(slot), explanation(slot)) for slot in slots), *((t, TERMS[t]) for t in sorted(self.terms))]


def _has_known_marker(word: str) -> bool:
    return ":" in word[:-1] and bool(slot_gloss(word))


@lru_cache(maxsize=1 << 14)
def _chip(slot: str) -> Markup:
    if slot == NO_SLOTS:
        return Markup(f"<abbr class=none>{NO_COMPLEMENT}</abbr>")
    return Markup(f"<abbr class={slot_kind(slot)}>{escape(slot)}</abbr>")
