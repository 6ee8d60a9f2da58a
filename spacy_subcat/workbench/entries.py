"""The entry that someone asks for: a verb's or a phrase's (*give up*), in the whole corpus or in its parts."""

from dataclasses import replace
from typing import Any

from ..core.entry import Entry
from ..core.frames import is_part_of, split_frame
from ..lexicon.lexicon import Lexicon
from ..lexicon.lookup import look_up
from ..lexicon.spellings import Spelling


def find_entries(lexicon: Lexicon, written: str, **conditions: Any) -> dict[tuple[str, ...], Entry]:
    """One for each group. The conditions are a `Selection`'s; an entry has most counts without observations."""
    verb, phrase = found = look_up(lexicon, written)
    if any(conditions.values()) or (phrase and phrase.filler and lexicon.has_observations):
        from .recounting import Recount
        from .selection import Selection

        recount = Recount(Selection.of(lexicon, found, **conditions))
        entries = {group: recount.entry(verb, group) for group in recount.tallies}
        return {group: _named(entry, phrase) for group, entry in entries.items()} if phrase else entries
    return {(): _of_phrase(lexicon[verb], phrase) if phrase else lexicon[verb]}


def _named(entry: Entry, phrase: Spelling) -> Entry:
    return replace(entry, verb=phrase.text, slots=[slot for slot in entry.slots if slot.slot in phrase.slots])


def _of_phrase(entry: Entry, phrase: Spelling) -> Entry:
    """What of an entry has the phrase's slots, or for an idiom, what its case frame has. Shares become the phrase's."""

    def has_slots(frame: str) -> bool:
        return is_part_of(phrase.named_slots, split_frame(frame))

    if phrase.is_idiom:
        case_frames = [each for each in entry.case_frames if each.name == phrase.case_frame]
        counts = {its.frame: its.count for each in case_frames for its in each.frames if has_slots(its.frame)}
        unknown: dict[str, Any] = {"repeats": 0, "passives": None}
        frames = [replace(f, count=counts[f.frame], examples=[], **unknown) for f in entry.frames if f.frame in counts]
        rejected = [replace(r, count=counts[r.frame], **unknown) for r in entry.rejected if r.frame in counts]
    else:
        case_frames = [each for each in entry.case_frames if any(has_slots(its.frame) for its in each.frames)]
        case_frames.sort(key=lambda each: -sum(its.count for its in each.frames if has_slots(its.frame)))
        frames = [frame for frame in entry.frames if has_slots(frame.frame)]
        rejected = [each for each in entry.rejected if has_slots(each.frame)]
    count, repeats = (sum(getattr(each, name) for each in (*frames, *rejected)) for name in ("count", "repeats"))
    frames = [
        replace(frame, probability=frame.count / (count or 1)) for frame in sorted(frames, key=lambda f: -f.count)
    ]
    slots = [slot for slot in entry.slots if slot.slot in phrase.slots]
    constraints = [each for each in entry.constraints if each.slot in phrase.slots]
    return type(entry)(
        phrase.text, count, frames, slots, [], rejected, constraints, case_frames, repeats=repeats, merged=entry.merged
    )
