"""Compares a lexicon with a user's dictionary: the frames that only one of them has."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, field, replace

from ..core.entry import Entry
from ..core.example import Example
from ..core.frames import is_part_of, join_slots, split_frame
from ..core.use import Use
from ..errors import input_error
from ..examples import ExampleChooser
from ..languages import get_language
from ..languages.glosses import slot_kind
from ..lexicon.lexicon import Lexicon
from ..lexicon.lookup import listed_phrase
from ..lexicon.spellings import Spelling
from ..resolve.merges import merged_verb
from ..tables.reading import read_dictionary
from ..tables.table import Table
from .recounting import entries_of
from .selection import Group, Selection

COLUMNS = {
    **dict.fromkeys(("verb", "frame", "only_in", "kind"), str),
    **dict.fromkeys(("count", "verb_count"), int),
    **dict.fromkeys(("detail", "example", "file", "sent_id"), str),
}
# In the order in which a lexicographer will want to go through them.
KINDS = {
    "new slot": "corpus",
    "new combination": "corpus",
    "part of a frame": "corpus",
    "not accepted": "dictionary",
    "not seen": "dictionary",
    "new verb": "corpus",
    "verb not seen": "dictionary",
}
CANDIDATES = 30
"""An example is chosen among this many uses."""


@dataclass
class Gap:
    verb: str
    frame: str
    kind: str
    count: int = 0
    verb_count: int = 0
    detail: str = ""
    examples: list[Example] = field(default_factory=list)

    def row(self) -> tuple[object, ...]:
        example = self.examples[0] if self.examples else Example("", "", "", 0)
        what = self.verb, self.frame, KINDS[self.kind], self.kind
        return *what, self.count, self.verb_count, self.detail, example.text, example.file, example.sent_id


def compare_dictionary(selection: Selection, path: str | os.PathLike[str], *, new_verbs: bool = False) -> Table:
    """A row for each frame that only one of them has, by kind, and within a kind the best attested first.

    Few dictionaries have all of a corpus's thousands of verbs, so those that it lacks are listed only with `new_verbs`.
    """
    lexicon, dictionary = selection.lexicon, read_merged(selection.lexicon, path)
    selection = selection if new_verbs else replace(selection, verbs=dictionary.keys())
    groups = {group: _gaps(entries, dictionary) for group, entries in entries_of(selection, case_frames=False).items()}
    if lexicon.has_observations:
        _look_in_observations(selection, groups)
    kinds = list(KINDS)
    for gaps in groups.values():
        for gap in gaps:
            if gap.kind == "not seen" and not lexicon.has_observations:
                gap.detail = "not in the entry; no observations to search"
        gaps.sort(key=lambda gap: (kinds.index(gap.kind), -gap.count, -gap.verb_count, gap.verb, gap.frame))
    return selection.table(COLUMNS, lambda: ((group, gap.row()) for group, gaps in groups.items() for gap in gaps))


def read_merged(lexicon: Lexicon, path: str | os.PathLike[str]) -> dict[str, set[str]]:
    """A dictionary's verbs with their frames, under the keys that the user's merges gave them.

    A headword like *give up* or *depend on* is its verb, with those words' slots in each frame.
    """
    dictionary: dict[str, set[str]] = {}
    for written, frames in read_dictionary(path).items():
        verb, phrase = merged_verb(lexicon.revisions.merges, written), None
        if verb not in lexicon:
            verb, phrase = listed_phrase(lexicon, written) or (verb, None)
        dictionary.setdefault(verb, set()).update(_with_phrase(each, phrase, lexicon.lang) for each in frames)
    if not any(verb in lexicon for verb in dictionary):
        raise input_error(path, None, f"none of its verbs is in the {lexicon.lang} lexicon: is it the right table?")
    return dictionary


def _with_phrase(frame: str, phrase: Spelling | None, lang: str) -> str:
    """The object that a dictionary gives *depend on* is the adposition's, unless the frame names that too."""
    if phrase is None:
        return frame
    slots, object_slot = list(split_frame(frame)), get_language(lang).object_slot
    added = [slot for slot in phrase.named_slots if slot not in slots]
    if object_slot in slots and object_slot not in phrase.slots and "adposition" in map(slot_kind, added):
        slots.remove(object_slot)
    return join_slots([*slots, *added])


def _gaps(entries: Iterable[Entry], dictionary: Mapping[str, set[str]]) -> list[Gap]:
    gaps: list[Gap] = []
    unseen = dict(dictionary)
    for entry in entries:
        listed = unseen.pop(entry.verb, None)
        gaps += [*_only_in_corpus(entry, listed), *_only_in_dictionary(entry, listed or set())]
    return gaps + [Gap(verb, frame, "verb not seen") for verb, frames in unseen.items() for frame in frames]


def _only_in_corpus(entry: Entry, listed: Set[str] | None) -> Iterator[Gap]:
    frames = sorted(listed or (), key=lambda frame: (len(split_frame(frame)), frame))
    slots = {slot for frame in frames for slot in split_frame(frame)}
    for frame in entry.frames:
        if frame.frame in frames:
            continue
        if listed is None:
            kind, detail = "new verb", ""
        elif new := sorted(set(frame.slots) - slots):
            kind, detail = "new slot", f"no listed frame has {', '.join(new)}"
        elif whole := next((each for each in frames if is_part_of(frame.slots, split_frame(each))), None):
            kind, detail = "part of a frame", f"{whole} is listed"
        else:
            kind, detail = "new combination", "its slots are listed, but not together"
        detail = "; ".join(filter(None, [detail, frame.decision and f"{frame.decision}ed by you"]))
        yield Gap(entry.verb, frame.frame, kind, frame.count, entry.count, detail, frame.examples)


def _only_in_dictionary(entry: Entry, listed: Set[str]) -> Iterator[Gap]:
    rejected = {each.frame: each for each in entry.rejected}
    for frame in listed - {frame.frame for frame in entry.frames}:
        if found := rejected.get(frame):
            yield Gap(entry.verb, frame, "not accepted", found.count, entry.count, found.reason)
        else:
            yield Gap(entry.verb, frame, "not seen", 0, entry.count)


def _look_in_observations(selection: Selection, groups: Mapping[Group, list[Gap]]) -> None:
    """An entry has no examples of rejected frames, and no frame with an adjunct."""
    missing: dict[tuple[Group, str], list[Gap]] = defaultdict(list)
    for group, gaps in groups.items():
        for gap in gaps:
            if gap.kind in ("not accepted", "not seen"):
                missing[group, gap.verb].append(gap)
    counts: Counter[int] = Counter()
    uses: dict[int, list[Use]] = defaultdict(list)
    for found, group, _, _ in replace(selection, verbs={verb for _, verb in missing}).read():
        arguments, observed = split_frame(found.frame), split_frame(found.observation.frame)
        for gap in missing.get((group, found.verb), ()):
            # It has all of the frame's slots, and whatever else it has is an adjunct.
            slots = split_frame(gap.frame)
            if is_part_of(slots, observed) and is_part_of(arguments, slots):
                counts[id(gap)] += 1
                if len(uses[id(gap)]) < CANDIDATES:
                    dependents = found.observation.dependents
                    uses[id(gap)].append((found.observation, [d for d in dependents if d.slot in slots]))
    language = get_language(selection.lexicon.lang)
    for gaps in missing.values():
        for gap in gaps:
            if count := counts[id(gap)]:
                gap.kind, gap.count = "not accepted", count
                gap.detail = gap.detail or "seen, but with a slot taken for an adjunct or a parser's error"
                its = uses[id(gap)]
                gap.examples = ExampleChooser(language, 1, its).evidence(its)
