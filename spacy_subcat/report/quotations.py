"""Sentences from the stored observations, for the parts of an entry that keep none of their own."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import islice

from ..core.case_frame import CaseFrame
from ..core.entry import Entry
from ..core.example import Example
from ..core.observation import Observation
from ..core.use import Use
from ..examples import IDEAL_WORDS, choose_examples
from ..lexicon.analyzer import Analysis, Analyzer

CANDIDATES = 5
"""`count` examples are chosen among `count` × this many uses."""


class Quotations:
    """One verb's uses, filed by frame and by filler. Without observations, every answer is empty."""

    def __init__(self, entry: Entry, observations: Iterable[Observation], analyzer: Analyzer, count: int) -> None:
        self.count, analyze = count, analyzer.of_verb(entry.verb)
        self.homes = Counter((s.slot, f.word) for each in entry.case_frames for s in each.slots for f in s.fillers)
        self.by_frame: dict[str, list[Use]] = defaultdict(list)
        self.by_dependents: dict[str, list[Use]] = defaultdict(list)
        self.by_filler: dict[tuple[str, str], list[Analysis]] = defaultdict(list)
        self.case_frames: dict[int, str] = {}
        # Only the first few of each list become candidates, so those are the ones of a good length.
        for observation in sorted(observations, key=_distance_from_ideal):
            analysis = analyze(observation)
            self.by_frame[analysis.frame].append(analysis.use)
            self.by_dependents[observation.frame].append((observation, [d for d in observation.dependents if d.slot]))
            for argument in analysis.arguments:
                self.by_filler[argument.slot, argument.filler].append(analysis)

    def of_dependents(self, frame: str) -> list[Example]:
        """For a rejected frame, or a pattern with adjuncts: what was seen is marked, argument or not."""
        return self._choose(self.by_dependents.get(frame) or self.by_frame.get(frame, []))

    def of_filler(self, slot: str, word: str, case_frame: CaseFrame | None = None) -> list[Example]:
        found = self.by_filler.get((slot, word), [])
        if case_frame and self.homes[slot, word] > 1:
            # *We raise prices* is no example for the *we* that raises questions.
            return self._choose(each.use for each in found if self._case_frame(each) == case_frame.name)
        return self._choose(each.use for each in found)

    def _case_frame(self, analysis: Analysis) -> str:
        if id(analysis) not in self.case_frames:
            self.case_frames[id(analysis)] = analysis.case_frame
        return self.case_frames[id(analysis)]

    def _choose(self, uses: Iterable[Use]) -> list[Example]:
        return choose_examples(islice(uses, CANDIDATES * self.count), self.count)


def _distance_from_ideal(observation: Observation) -> int:
    return abs(observation.source.words - IDEAL_WORDS) if observation.source else 0
