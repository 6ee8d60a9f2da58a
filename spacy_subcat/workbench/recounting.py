"""Entries for a part of the corpus: the lexicon's frames and case frames, with that part's counts and sentences.

Nothing is learnt again. A filter that saw only one genre would draw the line between arguments and adjuncts somewhere
else, and the parts could no longer be compared.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from ..caseframes.fillers import by_count, ranked_fillers
from ..caseframes.space import WORDS_TABLE, WordSpace
from ..core.case_frame import CaseFrame, CaseSlot, FrameCount
from ..core.entry import Entry, Rejected
from ..core.frames import SUBJECT, count_slots
from ..core.use import Use, is_passive
from ..examples import ExampleChooser
from ..languages import get_language
from ..lexicon.analyzer import Analysis
from ..parallel.runners import collecting_seldom
from ..store.columns import rows_of
from .selection import Group, Selection

CANDIDATES = 200, 8
"""Examples are chosen among the first so many uses of a frame or case frame: for one verb, and for all at once."""


def entries_of(selection: Selection, **options: bool) -> dict[Group, Iterator[Entry]]:
    """Each group's, the commonest verb first. Those of the whole corpus are the lexicon's. See `Recount`."""
    lexicon, wanted = selection.lexicon, selection.verbs
    if selection.is_whole:
        return {(): (lexicon[verb] for verb in lexicon if wanted is None or verb in wanted)}
    recount = Recount(selection, **options)
    return {group: recount.entries(group) for group in selection.groups}


class Tally:
    """One verb's occurrences in one group."""

    def __init__(self) -> None:
        self.frames: Counter[str] = Counter()
        self.passives: Counter[str] = Counter()
        self.own_frames: dict[str, Counter[str]] = defaultdict(Counter)
        self.fillers: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
        self.uses: dict[str, list[Use]] = defaultdict(list)
        """By the name of a frame or a case frame."""

    def count(self, frame: str, is_passive: bool) -> None:
        self.frames[frame] += 1
        self.passives[frame] += is_passive

    def add(self, found: Analysis, candidates: int) -> None:
        """With its case frame."""
        frame, case_frame = found.frame, found.case_frame
        self.count(frame, is_passive(found.observation))
        if case_frame:
            self.own_frames[case_frame][frame] += 1
            for argument in found.arguments:
                self.fillers[case_frame][argument.slot][argument.filler] += 1
        for name in (frame, case_frame) if candidates else ():
            if name and len(self.uses[name]) < candidates:
                self.uses[name].append(found.use)


class Recount:
    @collecting_seldom()
    def __init__(self, selection: Selection, *, case_frames: bool = True, examples: bool = True) -> None:
        """Case frames and examples each take time."""
        self.selection, self.lexicon = selection, selection.lexicon
        self.language, self._outlines = get_language(self.lexicon.lang), dict[str, Entry]()
        self.examples = self.lexicon.settings["lexicon"]["examples"] if examples else 0
        candidates = CANDIDATES[selection.verbs is None] if self.examples else 0
        self.tallies: dict[Group, dict[str, Tally]] = {group: defaultdict(Tally) for group in selection.groups}
        if case_frames:
            for found, group, _, _ in selection.read(texts=bool(candidates)):
                self.tallies[group][found.verb].add(found, candidates)
            return
        table, wanted = selection.table_of_analyses("frame"), []
        for at, verb, frame, passive, number in rows_of(table.select(["group", "verb", "frame", "passive", "number"])):
            tally = self.tallies[selection.groups[at]][verb]
            tally.count(frame, passive)
            if tally.frames[frame] <= candidates:
                wanted.append(number)
        for found, group, _, _ in selection.read(numbers=wanted) if wanted else ():
            self.tallies[group][found.verb].uses[found.frame].append(found.use)

    def entries(self, group: Group) -> Iterator[Entry]:
        tallies = self.tallies[group]
        return (self.entry(verb, group) for verb in sorted(tallies, key=lambda v: (-tallies[v].frames.total(), v)))

    def entry(self, verb: str, group: Group = ()) -> Entry:
        """Without what the part lacks, and without constraints, alternations and dependents, which take tests."""
        whole, tally = self._outline(verb), self.tallies[group].get(verb) or Tally()
        total, uses = tally.frames.total(), {id(use[0]): use for its in tally.uses.values() for use in its}
        chooser = ExampleChooser(self.language, self.examples, list(uses.values()))
        entry = type(whole)(verb, total, merged=whole.merged)
        accepted, rejected = {f.frame: f for f in whole.frames}, {r.frame: r for r in whole.rejected}
        for name, count in by_count(dict(tally.frames)):
            passives = tally.passives[name]
            if name in accepted:
                frame = replace(accepted[name], count=count, probability=count / total, repeats=0, passives=passives)
                entry.frames.append(replace(frame, examples=chooser.at_least_one(tally.uses[name])))
            else:
                known = rejected.get(name) or Rejected(name, 0, "not accepted")
                entry.rejected.append(replace(known, count=count, repeats=0, passives=passives))
        counts = count_slots(tally.frames.items())
        slots = [replace(slot, count=counts[slot.slot]) for slot in whole.slots if slot.slot in counts]
        entry.slots = sorted(slots, key=lambda slot: (-slot.count, slot.slot))
        case_frames = [
            self._case_frame(each, tally, chooser) for each in whole.case_frames if each.name in tally.own_frames
        ]
        entry.case_frames = sorted(case_frames, key=lambda each: -each.count)
        return entry

    def _outline(self, verb: str) -> Entry:
        """The lexicon's entry without its words and sentences, which is small enough to keep for the other groups."""
        if verb not in self._outlines:
            entry = self._outlines[verb] = self.lexicon[verb]
            entry.dependents, entry.clusters = [], []
            for frame in entry.frames:
                frame.examples = []
            for case_frame in entry.case_frames:
                case_frame.examples = []
                for slot in case_frame.slots:
                    slot.fillers = []
        return self._outlines[verb]

    def _case_frame(self, whole: CaseFrame, tally: Tally, chooser: ExampleChooser) -> CaseFrame:
        labels, frames = {slot.slot: slot.label for slot in whole.slots}, tally.own_frames[whole.name]
        slots = [
            CaseSlot(slot, words.total(), ranked_fillers(dict(words), self._space), labels.get(slot, ""))
            for slot, words in tally.fillers[whole.name].items()
        ]
        return replace(
            whole,
            count=frames.total(),
            repeats=0,
            slots=sorted(slots, key=lambda slot: (slot.slot != SUBJECT, -slot.count, slot.slot)),
            frames=[FrameCount(*each) for each in by_count(dict(frames))],
            examples=chooser.at_least_one(tally.uses[whole.name]),
        )

    @cached_property
    def _space(self) -> WordSpace:
        return WordSpace.from_json(self.lexicon.table(WORDS_TABLE))
