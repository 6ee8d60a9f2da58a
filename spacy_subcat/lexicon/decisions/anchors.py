"""Names a case frame by what its uses look like, so that a decision finds it again when its rank has changed.

An anchor is a frame, with typical words where that alone is not enough: `obj=price/rate/tax + pp:to`, `sbj=candle`.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import prod

from ...core.case_frame import CaseFrame, CaseSlot, FrameCount
from ...core.entry import Entry
from ...core.frames import NO_SLOTS, SUBJECT, join_slots, split_frame
from ...core.slots import is_particle
from ...tables.columns import is_slot
from ...tables.reading import parse_frame

HELD = 2 / 3
"""The anchor's case frame has this share of all the uses that it describes."""
CLEAR = 0.9
"""An anchor that we suggest has words unless its frame alone reaches this share."""
# What an anchor describes must be usual in its case frame. Otherwise a small case frame that a large one has swallowed
# would pass its decisions on to that: its frame has this share of the uses, and one word is among so many of the slot.
USUAL_FRAME, USUAL_WORDS = 0.1, 15
MAIN_FRAME = 0.5
"""Without words, the frame must have this share, or be the commonest."""
SUGGESTED_WORDS = 3
RANK = re.compile(r".*:\d+")
WORD = re.compile(r"[^\s,/|+=]+")


class NotApplicable(LookupError):
    """An edit finds nothing to apply to. The message says why."""


@dataclass(frozen=True)
class Anchor:
    frame: str
    words: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """For some slots, and for the subject, the words of which a use has one."""

    def __str__(self) -> str:
        words = dict(self.words)
        slots = [SUBJECT] * (SUBJECT in words) + split_frame(self.frame)
        return " + ".join(f"{slot}={'/'.join(words[slot])}" if slot in words else slot for slot in slots) or NO_SLOTS

    @classmethod
    def parse(cls, written: str) -> "Anchor | None":
        """None if it is in no such notation, like the words of an idiom."""
        parts = [part.partition("=") for part in written.lower().split("+")]
        slots = [slot.strip() for slot, _, _ in parts]
        if not all(slot == SUBJECT or is_slot(slot) or slot.strip("'–—") in ("", NO_SLOTS) for slot in slots):
            return None
        words = [(slot.strip(), tuple(WORD.findall(its))) for slot, _, its in parts if WORD.search(its)]
        return cls(parse_frame(" + ".join(slot for slot in slots if slot != SUBJECT) or NO_SLOTS), tuple(words))

    def expected(self, case_frame: CaseFrame) -> float:
        """How many of the case frame's uses it describes, if their slots are independent."""
        shares = [_count(case_frame.slot(slot), words) / _size(case_frame, slot) for slot, words in self.words]
        return self._frame_share(case_frame) * case_frame.count * prod(shares)

    def is_usual_in(self, case_frame: CaseFrame) -> bool:
        has_words = all(not _usual_words(case_frame.slot(slot)).isdisjoint(words) for slot, words in self.words)
        least = USUAL_FRAME if self.words else MAIN_FRAME
        return has_words and (self._frame_share(case_frame) >= least or self.frame == case_frame.frames[0].frame)

    def is_idiom(self, case_frame: CaseFrame) -> bool:
        particle = [case_frame.construction] * is_particle(case_frame.construction)
        has_noun = bool(case_frame.fixed) and self.words == ((case_frame.dominant, (case_frame.fixed,)),)
        return has_noun and list(filter(is_particle, split_frame(self.frame))) == particle

    def _frame_share(self, case_frame: CaseFrame) -> float:
        return sum(each.count for each in case_frame.frames if each.frame == self.frame) / case_frame.count


def _count(slot: CaseSlot | None, words: Sequence[str]) -> int:
    return sum(filler.count for filler in slot.fillers if filler.word in words) if slot else 0


def _size(case_frame: CaseFrame, name: str) -> int:
    slot = None if name == SUBJECT else case_frame.slot(name)
    return max(slot.count if slot else case_frame.count, 1)


def _usual_words(slot: CaseSlot | None) -> set[str]:
    return {each.word for each in (*slot.fillers[:USUAL_WORDS], *slot.typical[:USUAL_WORDS])} if slot else set()


def _without_repeats(case_frame: CaseFrame) -> CaseFrame:
    """As a build sees it when it applies a decision."""
    if not case_frame.repeats:
        return case_frame
    frames = [FrameCount(each.frame, each.count - each.repeats) for each in case_frame.frames]
    slots = []
    for slot in case_frame.slots:
        fillers = [replace(each, count=each.count - slot.repeats.get(each.word, 0)) for each in slot.fillers]
        fillers.sort(key=lambda filler: (-filler.count, filler.word))
        slots.append(replace(slot, count=slot.count - sum(slot.repeats.values()), fillers=fillers, repeats={}))
    frames.sort(key=lambda each: (-each.count, each.frame))
    return replace(case_frame, count=case_frame.count - case_frame.repeats, repeats=0, frames=frames, slots=slots)


def find_anchored(written: str, case_frames: Sequence[CaseFrame]) -> int:
    """The place of the case frame that an anchor or an idiom's words name. `NotApplicable` says why there is none."""
    if RANK.fullmatch(written):
        raise NotApplicable("that is a rank, which changes with the corpus")
    anchor, case_frames = Anchor.parse(written), list(map(_without_repeats, case_frames))
    for at, each in enumerate(case_frames):
        if written.lower() == each.idiom.lower() or (anchor and anchor.is_idiom(each)):
            return at
    if anchor is None:
        raise NotApplicable("the verb has no such idiom, and that is no anchor like obj=price/rate")
    shares = _shares(anchor, case_frames)
    best = max(range(len(shares)), key=shares.__getitem__, default=0)
    if not any(shares):
        raise NotApplicable("no case frame has such uses")
    if shares[best] < HELD:
        rivals = sorted(range(len(shares)), key=lambda at: -shares[at])[:2]
        raise NotApplicable("such uses are divided between " + " and ".join(_cited(at, case_frames) for at in rivals))
    if not anchor.is_usual_in(case_frames[best]):
        raise NotApplicable(f"such uses are only a small part of {_cited(best, case_frames)}")
    return best


def _shares(anchor: Anchor, case_frames: Sequence[CaseFrame]) -> list[float]:
    expected = [0.0 if each.fixed else anchor.expected(each) for each in case_frames]
    return [each / (sum(expected) or 1) for each in expected]


def _cited(at: int, case_frames: Sequence[CaseFrame]) -> str:
    return f"{case_frames[at].heading!r} ({_suggested(at, case_frames)})"


def anchors_of(entry: Entry) -> dict[str, str]:
    """By each case frame's name. One that was joined of several goes by the largest."""
    found = entry.clusters or list(map(_without_repeats, entry.case_frames))
    anchors = {each.name: "" for each in entry.case_frames}
    for at in sorted(range(len(found)), key=lambda at: found[at].count):
        if found[at].name and found[at].frames:
            anchors[found[at].name] = str(_suggested(at, found))
    return anchors


def _suggested(at: int, case_frames: Sequence[CaseFrame]) -> Anchor:
    """The simplest that clearly names it, or else the one that comes nearest."""
    own = case_frames[at]
    if own.fixed:
        slots = [own.dominant] + [own.construction] * is_particle(own.construction)
        return Anchor(join_slots(slots), ((own.dominant, (own.fixed,)),))
    best, most = Anchor(own.frames[0].frame), 0.0
    for anchor in _candidates(at, case_frames):
        if (share := _shares(anchor, case_frames)[at]) > most and anchor.is_usual_in(own):
            best, most = anchor, share
        if most >= CLEAR:
            break
    return best


def _candidates(at: int, case_frames: Sequence[CaseFrame]) -> Iterator[Anchor]:
    own = case_frames[at]
    idioms = {each.fixed for each in case_frames}
    for frame in (each.frame for each in own.frames[:3]):
        yield Anchor(frame)
        for name in sorted([*split_frame(frame), SUBJECT], key=lambda name: name != own.dominant):
            typical = slot.typical[:USUAL_WORDS] if (slot := own.slot(name)) else []
            words = [each.word for each in sorted(typical, key=lambda filler: -filler.count)]
            usable = [word for word in words if word.isalpha() and word == word.lower() and word not in idioms]
            its = [word for word in usable if _shares(Anchor(frame, ((name, (word,)),)), case_frames)[at] >= HELD]
            if its := (its or usable)[:SUGGESTED_WORDS]:
                yield Anchor(frame, ((name, tuple(its)),))
