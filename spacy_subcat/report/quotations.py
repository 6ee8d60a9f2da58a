"""Sentences from the stored observations, for the parts of an entry that keep none of their own."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import islice

from ..acquire.choice import Chooser
from ..analysis import Analyzer
from ..caseframes.model import CaseFrame
from ..entry import Entry
from ..examples import Example, Use
from ..frames import join_slots
from ..observation import Observation
from ..quoting import IDEAL_WORDS, choose_examples

# Among this many uses, one is good to quote.
CANDIDATES = 5


class Quotations:
    """One verb's uses, filed by frame and by filler. Without observations, every answer is empty."""

    def __init__(self, entry: Entry, observations: Iterable[Observation], analyzer: Analyzer, count: int) -> None:
        self.entry, self.matcher, self.count = entry, analyzer.matcher, count
        self.homes = Counter((s.slot, f.word) for each in entry.case_frames for s in each.slots for f in s.fillers)
        self.by_frame: dict[str, list[Use]] = defaultdict(list)
        self.by_dependents: dict[str, list[Use]] = defaultdict(list)
        self.by_filler: dict[tuple[str, str], list[Use]] = defaultdict(list)
        self.case_frames: dict[int, str] = {}
        chooser = Chooser(entry, analyzer.model)
        # Only the first few of each list become candidates, so those are the ones of a good length.
        for observation in sorted(observations, key=_distance_from_ideal):
            use = observation, chooser.arguments(observation)
            self.by_frame[join_slots([argument.slot for argument in use[1]])].append(use)
            self.by_dependents[observation.frame].append((observation, [d for d in observation.dependents if d.slot]))
            for argument in use[1]:
                self.by_filler[argument.slot, argument.filler].append(use)

    def of_dependents(self, frame: str) -> list[Example]:
        """For a rejected frame, or a pattern with adjuncts: what was seen is marked, argument or not."""
        return self._choose(self.by_dependents.get(frame) or self.by_frame.get(frame, []))

    def of_filler(self, slot: str, word: str, case_frame: CaseFrame | None = None) -> list[Example]:
        uses = self.by_filler.get((slot, word), [])
        if case_frame and self.homes[slot, word] > 1:
            # *We raise prices* is no example for the *we* that raises questions.
            return self._choose(use for use in uses if self._case_frame(use) == case_frame.name)
        return self._choose(uses)

    def _case_frame(self, use: Use) -> str:
        if id(use) not in self.case_frames:
            self.case_frames[id(use)] = self.matcher.match(self.entry.verb, use)
        return self.case_frames[id(use)]

    def _choose(self, uses: Iterable[Use]) -> list[Example]:
        return choose_examples(islice(uses, CANDIDATES * self.count), self.count)


def _distance_from_ideal(observation: Observation) -> int:
    return abs(observation.source.words - IDEAL_WORDS) if observation.source else 0
