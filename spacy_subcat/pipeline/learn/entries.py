"""One verb's entry, from its observations and what was learnt about all verbs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import repeat
from operator import itemgetter

from ...caseframes import Cluster
from ...caseframes.induction import CaseFrameInducer
from ...core.entry import Entry, Frame
from ...core.frames import join_slots
from ...core.observation import Observation
from ...core.use import Use
from ...examples import ExampleChooser
from ...filters import ArgumentModel, Filter, Judgement
from ...filters.arguments.judging import ArgumentFilter
from ...languages import Language
from ...lexicon.analyzer import VerbAnalyzer
from ...lexicon.decisions.frames import decide_frames
from ...lexicon.decisions.table import Decisions
from ...resolve.merges import merged_verb
from .editing import apply_edits
from .frame_details import describe_frames
from .recount import Repeated, add_repeats, count_frames, scale_counts, uses_by_frame


@dataclass
class EntryWriter:
    language: Language
    filter: Filter
    model: ArgumentModel | None
    """The filter's, if it weighs single dependents."""
    dependents: Filter
    inducer: CaseFrameInducer | None
    """None for a lexicon without case frames."""
    examples: int
    norms: Mapping[str, float]
    decisions: Decisions = field(default_factory=Decisions)
    common: Mapping[str, int] = field(default_factory=dict)
    """The counts of words in a sample of the corpus, for choosing examples."""

    def entry(
        self, verb: str, observations: Sequence[Observation], repeated: Repeated, scale: float
    ) -> tuple[Entry, list[Use]]:
        """From distinct observations, with their uses. If they are a sample, the corpus has `scale` times as many."""
        (judgement, known), sets = self._judge(verb, observations), self.dependents.judge(verb, observations)
        entry = Entry(verb, len(observations), _ranked(judgement.accepted), rejected=judgement.rejected)
        entry.odds, entry.core_odds, entry.needs = judgement.odds, judgement.core_odds, judgement.needs
        entry.collocations = judgement.collocations
        entry.dependents = _ranked(sets.accepted)
        entry.constraints = self.language.constraints(observations, self.norms)
        entry.merged = self._merged.get(verb, [])
        if decided := self.decisions.frames.get(verb):
            decide_frames(entry, decided, observations, VerbAnalyzer(entry, self.language, self.model))
        weighed = list(map(VerbAnalyzer(entry, self.language, self.model).weigh, observations, known))
        uses: list[Use] = list(zip(observations, map(itemgetter(0), weighed), strict=True))
        probabilities = list(map(itemgetter(1), weighed))
        chooser = ExampleChooser(self.language, self.examples, uses, probabilities, self.common)
        by_frame = uses_by_frame(uses)
        count_frames(entry, by_frame, is_weighed=self.model is not None)
        describe_frames(entry, by_frame, judgement.slots, self.language, chooser)
        clusters: list[Cluster] = []
        if self.inducer:
            clusters = self.inducer.clusters(verb, uses, {frame.frame for frame in entry.frames})
            entry.case_frames = self.inducer.case_frames(verb, clusters, chooser)
        if edits := self.decisions.edits.get(verb):
            clusters = apply_edits(entry, edits, uses, clusters, self.inducer, chooser)
        if self.inducer:
            entry.alternations = self.inducer.alternations(uses, entry.case_frames)
        if scale > 1:
            scale_counts(entry, scale)
            entry.sample = len(observations)
        add_repeats(entry, uses, repeated, sets, clusters, is_weighed=self.model is not None)
        return entry, uses

    def _judge(self, verb: str, observations: Sequence[Observation]) -> tuple[Judgement, Iterable[list[float] | None]]:
        """The default filter weighs each dependent as the analyzer does, so that is done once for both."""
        if type(self.filter) is not ArgumentFilter:
            return self.filter.judge(verb, observations), repeat(None)
        weighed = self.filter.weigh(verb, observations)
        return self.filter.decide(verb, self.filter.count_frames(verb, observations, weighed)), weighed

    @cached_property
    def _merged(self) -> dict[str, list[str]]:
        merged: dict[str, list[str]] = {}
        for verb in sorted(self.decisions.merges):
            merged.setdefault(merged_verb(self.decisions.merges, verb), []).append(verb)
        return merged


def _ranked(frames: list[Frame]) -> list[Frame]:
    for frame in frames:
        frame.frame = join_slots(frame.slots)  # a plug-in may write them in any order
        frame.confidence = round(frame.confidence, 4)
    return sorted(frames, key=lambda frame: (-frame.count, frame.frame))
