"""Sentences from the stored observations, for the parts of an entry that keep none of their own."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import islice

from ..core.case_frame import CaseFrame
from ..core.entry import Constraint, Entry
from ..core.example import Example
from ..core.frames import is_part_of, split_frame
from ..core.observation import Observation
from ..core.use import Use
from ..examples import ExampleChooser
from ..examples.choosing import MAX_CHARACTERS
from ..examples.marks import example_of
from ..lexicon.analyzer import Analysis, Analyzer
from ..pipeline.learn.needs import NEEDS, meets_need
from .examples import excerpt

CANDIDATES_PER_EXAMPLE = 4
"""A row's sentences are the best of `count` × this many: those with the fewest other verbs, and of a modest length."""
MODEST_WORDS = 9


class Quotations:
    """One verb's uses, filed by frame and by filler. Without observations, every answer is empty."""

    def __init__(
        self,
        entry: Entry,
        observations: Iterable[Observation],
        analyzer: Analyzer,
        count: int,
        common: Mapping[str, int],
    ) -> None:
        self.entry, self.analyzer, self.count, self.common = entry, analyzer, count, common
        quotable = sorted([each for each in observations if each.source and each.source.text], key=_awkwardness)
        self.analyses = list(map(analyzer.of_verb(entry.verb), quotable)) if quotable else []
        self.homes = Counter([(s.slot, f.word) for each in entry.case_frames for s in each.slots for f in s.fillers])
        self.by_frame: dict[str, list[Analysis]] = defaultdict(list)
        self.by_dependents: dict[str, list[Analysis]] = defaultdict(list)
        self.by_filler: dict[tuple[str, str], list[Analysis]] = defaultdict(list)
        self.case_frames: dict[int, str] = {}
        for analysis in self.analyses:
            self.by_frame[analysis.frame].append(analysis)
            self.by_dependents[analysis.observation.frame].append(analysis)
            for argument in analysis.arguments:
                self.by_filler[argument.slot, argument.filler].append(analysis)

    def of_frame(self, frame: str) -> list[Example]:
        return self._quote(self.by_frame.get(frame, ()))

    def of_rejected(self, frame: str) -> list[Example]:
        """A weighing filter rejects sets of arguments. Any other, and the editor, reject what was observed."""
        return (self.of_frame(frame) if self.analyzer.model else []) or self.of_dependents(frame)

    def of_dependents(self, frame: str) -> list[Example]:
        """All that was seen is marked, argument or not. A set may have its whole count from larger ones."""
        if not (found := self.by_dependents.get(frame)):
            slots = split_frame(frame)
            larger = [other for other in self.by_dependents if slots and is_part_of(slots, split_frame(other))]
            found = [each for other in sorted(larger, key=len) for each in self.by_dependents[other]]
        return self._quote(found, _with_adjuncts)

    def of_constraint(self, constraint: Constraint) -> list[Example]:
        language = self.analyzer.language
        if constraint.kind == NEEDS:
            found = (each for each in self.analyses if meets_need(constraint, each.use, language))
        else:
            found = (each for each in self.analyses if language.shows(constraint, each.observation))
        return self._quote(found, _with_adjuncts)

    def of_case_frame(self, case_frame: CaseFrame) -> list[Example]:
        return self._quote(each for each in self.analyses if self._case_frame(each) == case_frame.name)

    def of_filler(self, slot: str, word: str, case_frame: CaseFrame | None = None) -> list[Example]:
        found: Iterable[Analysis] = self.by_filler.get((slot, word), ())
        if case_frame and self.homes[slot, word] > 1:
            # *We raise prices* is no example for the *we* that raises questions.
            found = (each for each in found if self._case_frame(each) == case_frame.name)
        return self._quote(found, is_strict=True)

    def _quote(
        self, found: Iterable[Analysis], marked: Callable[[Analysis], Use] | None = None, *, is_strict: bool = False
    ) -> list[Example]:
        """`is_strict` takes doubtful sentences only for want of others. `marked` says which words to mark."""
        candidates = list(islice(found, CANDIDATES_PER_EXAMPLE * self.count))
        if len(candidates) > (1 if is_strict else self.count):
            uses = [each.use for each in candidates]
            examples = (self._chooser.examples(uses) if is_strict else []) or self._chooser.evidence(uses)
            if examples and not marked:
                return examples
            candidates = _quoted_in(examples, candidates) or candidates[:1]
        by_text = {each.text: each for each in [example_of(marked(its) if marked else its.use) for its in candidates]}
        return [excerpt(each) if len(text) > MAX_CHARACTERS else each for text, each in by_text.items()]

    @cached_property
    def _chooser(self) -> ExampleChooser:
        uses, probabilities = [each.use for each in self.analyses], [each.probabilities for each in self.analyses]
        return ExampleChooser(self.analyzer.language, self.count, uses, probabilities, self.common)

    def _case_frame(self, analysis: Analysis) -> str:
        if id(analysis) not in self.case_frames:
            self.case_frames[id(analysis)] = analysis.case_frame
        return self.case_frames[id(analysis)]


def _awkwardness(observation: Observation) -> tuple[int, str]:
    """Each other verb of the sentence weighs like five words too many. The text makes the order of files immaterial."""
    source = observation.source
    assert source
    return 5 * source.verbs + abs(source.words - MODEST_WORDS), source.text[::-1]


def _with_adjuncts(analysis: Analysis) -> Use:
    return analysis.observation, [d for d in analysis.observation.dependents if d.slot]


def _quoted_in(examples: Sequence[Example], candidates: Sequence[Analysis]) -> list[Analysis]:
    places = {(o.source.text, o.token_id): each for each in candidates if (o := each.observation).source}
    return [places[example.text, example.token_id] for example in examples]
