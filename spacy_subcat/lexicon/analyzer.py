"""Says what one occurrence of a verb is, according to a lexicon: its arguments, its frame and its case frame.

Every command and component asks here, and so does a build while it writes an entry. So no two can disagree.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from ..caseframes.matcher import CaseFrameMatcher, VerbMatcher
from ..caseframes.space import WORDS_TABLE
from ..core.entry import Entry
from ..core.frames import SUBJECT, join_slots, split_frame
from ..core.observation import Dependent, Observation
from ..core.use import Use, frame_of
from ..core.valence import Phrase, Valence
from ..filters.arguments.model import ArgumentModel
from ..languages import Language, get_language
from ..languages.roles import CORE, ROLES, is_controlled_subject, role_of
from .arguments import ArgumentRule
from .lexicon import ENTRY, Lexicon

CACHED_VERBS = 10_000
COMMON_COUNT = 50
"""A verb with this many occurrences in the lexicon's corpus will turn up in any long text."""
# Additive smoothing: P(frame | verb) = (count + BACKOFF_COUNT * P(frame)) / (total + BACKOFF_COUNT).
BACKOFF_COUNT = 1
RARE_FRAME = 1e-5
"""P(frame) where the lexicon's table of frames doesn't have it."""
NEEDED = ("verb", "count", "frames", "repeats", "rejected", "odds", "core_odds", "needs", "collocations")
"""Decoding an entry's other fields would take longer than all that is done with these."""


@dataclass(slots=True)
class Analysis:
    observation: Observation
    """As the lexicon revised it."""
    observed: str
    """The slots of all its dependents, before that."""
    arguments: list[Dependent]
    """With the subject, unless that is another verb's evidence. An entry is counted from these."""
    probabilities: list[float]
    """For each dependent of the observation, that it is one of those."""
    matcher: VerbMatcher | None

    @property
    def verb(self) -> str:
        return self.observation.verb

    @property
    def use(self) -> Use:
        return self.observation, self.arguments

    @property
    def frame(self) -> str:
        return frame_of(self.use)

    @property
    def all_arguments(self) -> list[Dependent]:
        """With the subject that an infinitive has from the verb above it: "*she* wants to sell"."""
        observation, arguments = self.observation, self.arguments
        if observation.form != "inf" or any(argument.slot == SUBJECT for argument in arguments):
            return arguments
        return arguments + [d for d in observation.dependents if is_controlled_subject(observation, d)][:1]

    @property
    def case_frame(self) -> str:
        """Its name, or empty."""
        return self.matcher.match(self.use) if self.matcher else ""


class VerbAnalyzer:
    """For the occurrences of one verb, once they are revised. Its counts are of distinct occurrences."""

    def __init__(
        self, entry: Entry, language: Language, model: ArgumentModel | None, matcher: VerbMatcher | None = None
    ) -> None:
        self.count, self.matcher = entry.evidence, matcher
        self.accepted = {frame.frame: frame.count - frame.repeats + frame.prior for frame in entry.frames}
        self.seen = {each.frame: each.count - each.repeats for each in entry.rejected} | self.accepted
        self.core_slots = entry.core_odds.keys()
        self.weigh = ArgumentRule(entry, language, model).weigh

    def __call__(self, observation: Observation, observed: str | None = None) -> Analysis:
        return Analysis(observation, observed or observation.frame, *self.weigh(observation), self.matcher)


class Analyzer:
    """For any observation, of the lexicon's own corpus or of new text."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.language, self.revisions = get_language(lexicon.lang), lexicon.revisions
        self.model = ArgumentModel.from_json(lexicon.table("arguments"))
        self.usual: dict[str, float] = lexicon.table("frames")
        self.of_verb = lru_cache(CACHED_VERBS)(self._of_verb)

    def __reduce__(self) -> tuple[type, tuple[Lexicon]]:
        """A worker process gets the lexicon, and fills its own caches."""
        return Analyzer, (self.lexicon,)

    def __call__(self, observation: Observation) -> Analysis:
        """The observation is revised in place."""
        observed = observation.frame
        self.revisions.apply(self.language, observation)
        return self.of_verb(observation.verb)(observation, observed)

    def valence(self, observation: Observation) -> Valence:
        return self.valence_from(self(observation))

    def valence_from(self, analysis: Analysis) -> Valence:
        """An analysis as users get it, with how well the lexicon knows such a use."""
        observation = analysis.observation
        verb, frame = self.of_verb(observation.verb), analysis.frame
        if frame in verb.accepted:
            probability = verb.accepted[frame] / verb.count
        else:
            prior = BACKOFF_COUNT * self.usual.get(frame, RARE_FRAME)
            probability = (verb.seen.get(frame, 0) + prior) / (verb.count + BACKOFF_COUNT)
        found = Valence(observation.verb, frame, probability, analysis.case_frame, verb.count > 0, False, None, [], [])
        matcher, chosen, unheard_of = verb.matcher, set(map(id, analysis.all_arguments)), []
        for dependent, certainty in zip(observation.dependents, analysis.probabilities, strict=True):
            if not (slot := dependent.slot):
                continue
            filler = dependent.filler
            phrase = Phrase(slot, filler, None, dependent.offset, dependent.length, None, round(certainty, 4))
            if id(dependent) not in chosen:
                (found.adjuncts if dependent.relation in ROLES and slot != SUBJECT else found.errors).append(phrase)
                # An object that the verb never has may be an error or a new use. Either way it is worth a look.
                if slot not in verb.core_slots and role_of(dependent, self.language) == CORE:
                    unheard_of.append(slot)
            elif slot == SUBJECT and found.subject:
                phrase.probability = 0.0
                found.errors.append(phrase)
            else:
                phrase.fit = matcher.fit(slot, filler) if matcher else None
                if slot == SUBJECT:
                    found.subject, phrase.probability = phrase, 1.0
                else:
                    found.arguments.append(phrase)
        with_core = join_slots(split_frame(frame) + unheard_of) if unheard_of else frame
        found.novel = with_core not in verb.seen and observation.frame not in verb.seen
        return found

    def prepare(self) -> None:
        """Work out now what the common verbs need, so that the first texts take no longer than the later ones."""
        for key, count in list(self.lexicon.header.verbs.items())[: CACHED_VERBS // 2]:
            if count >= COMMON_COUNT and (matcher := self.of_verb(key).matcher):
                matcher.prepare()

    def _of_verb(self, key: str) -> VerbAnalyzer:
        if key not in self.lexicon:
            return VerbAnalyzer(Entry(key, 0), self.language, self.model)
        record = self.lexicon.record(key, log_dice=False)
        entry = ENTRY.validate_python({name: record[name] for name in NEEDED if name in record})
        case_frames = record.get("clusters") or record["case_frames"]
        matcher = self._case_frames.of(case_frames) if case_frames else None
        return VerbAnalyzer(entry, self.language, self.model, matcher)

    @cached_property
    def _case_frames(self) -> CaseFrameMatcher:
        return CaseFrameMatcher(self.language, self.lexicon.table(WORDS_TABLE))
