"""What an export is made of: a lexicon's entries, for the whole corpus or its parts, above some thresholds."""

from collections.abc import Iterator
from functools import cached_property

from ..core.entry import Entry, Frame
from ..errors import SubcatError
from ..lexicon.lexicon import Lexicon
from .recounting import Recount
from .selection import Group, Keys, Selection, Where
from .selection.subcorpus import describe


class View:
    def __init__(
        self,
        lexicon: Lexicon,
        *,
        where: Where = None,
        group_by: Keys = None,
        distinct: bool = False,
        min_count: int = 0,
        min_confidence: float = 0,
    ) -> None:
        if not 0 <= min_confidence <= 1:
            raise SubcatError(f"the least confidence must be from 0 to 1, not {min_confidence}")
        self.selection = Selection.of(lexicon, where=where, group_by=group_by, distinct=distinct)
        self.min_count, self.min_confidence = min_count, min_confidence
        self.with_case_frames = self.with_examples = True
        """Whether a subcorpus's entries need them, which takes time."""
        given = {"--where": describe(where), "--group-by": ", ".join(self.selection.keys), "--distinct": distinct}
        given |= {"--min-count": min_count, "--min-confidence": min_confidence}
        self.description = {option: str(value) for option, value in given.items() if value}
        """The options that were given, as the command line names them."""

    def entries(self, group: Group) -> Iterator[Entry]:
        lexicon = self.selection.lexicon
        if self.selection.is_whole:
            found = (lexicon[verb] for verb, count in lexicon.header.verbs.items() if count >= self.min_count)
        else:
            found = (entry for entry in self._recount.entries(group) if entry.count >= self.min_count)
        return map(self._pruned, found) if self.min_count or self.min_confidence else found

    @cached_property
    def _recount(self) -> Recount:
        return Recount(self.selection, case_frames=self.with_case_frames, examples=self.with_examples)

    def _pruned(self, entry: Entry) -> Entry:
        """In place. What stays keeps its counts and shares."""
        least = self.min_count
        entry.frames, entry.dependents = (list(filter(self._keeps, part)) for part in (entry.frames, entry.dependents))
        entry.slots = [slot for slot in entry.slots if any(slot.slot in frame.slots for frame in entry.frames)]
        entry.rejected = [each for each in entry.rejected if each.count >= least]
        entry.case_frames = [each for each in entry.case_frames if each.count >= least]
        for slot in (slot for each in entry.case_frames for slot in each.slots):
            slot.fillers = [filler for filler in slot.fillers if filler.count >= least]
        return entry

    def _keeps(self, frame: Frame) -> bool:
        """Of a frame that the user decided on, the filter's confidence says nothing."""
        return frame.count >= self.min_count and (frame.confidence >= self.min_confidence or bool(frame.decision))
