"""A lexicon applied to new text, for `subcat_lexicon` and `annotate --lexicon` alike."""

from typing import Final

from .acquire.arguments.model import ArgumentModel
from .acquire.choice import Chooser
from .acquire.evidence import CORE, role_of
from .caseframes.matcher import CaseFrameMatcher, VerbMatcher
from .entry import Entry
from .frames import SUBJECT, join_slots
from .languages import get_language
from .lexicon import ENTRY, Lexicon
from .observation import Dependent, Observation
from .plain import observation_from, observation_values
from .valence import Phrase, Valence

REMEMBERED_VERBS: Final = 10_000
COMMON_COUNT: Final = 50
"""A verb with this many occurrences in the lexicon's corpus will turn up in any long text."""
# A frame that a verb was never seen with is as likely as if all verbs had added this many occurrences.
BACKOFF_COUNT: Final = 1
RARE_FRAME: Final = 1e-5
NEEDED: Final = ("verb", "count", "frames", "repeats", "rejected", "odds")


class _Verb:
    """Its counts are of distinct occurrences."""

    def __init__(self, entry: Entry, model: ArgumentModel | None, matcher: VerbMatcher | None) -> None:
        self.count, self.matcher = entry.count - entry.repeats, matcher
        # A paper's filter has nothing to say of a verb without frames, so there the parser's labels decide.
        self.chooser = Chooser(entry, model or (None if entry.frames else ArgumentModel()))
        self.accepted = {frame.frame: frame.count - frame.repeats for frame in entry.frames}
        self.seen = {each.frame: each.count - each.repeats for each in entry.rejected} | self.accepted


class Analyzer:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.language, self.revisions = get_language(lexicon.lang), lexicon.revisions
        self.model = ArgumentModel.from_json(lexicon.table("arguments"))
        self.usual: dict[str, float] = lexicon.table("frames")
        self.matcher = CaseFrameMatcher(lexicon)
        self._verbs: dict[str, _Verb] = {}

    def __reduce__(self) -> tuple[type, tuple[Lexicon]]:
        """A worker process gets the lexicon, and fills its own caches."""
        return Analyzer, (self.lexicon,)

    def prepare(self) -> None:
        """Work out now what the common verbs need, so that the first texts take no longer than the later ones."""
        for key, count in list(self.lexicon.header.verbs.items())[: REMEMBERED_VERBS // 2]:
            if count >= COMMON_COUNT and (matcher := self._verb(key).matcher):
                matcher.prepare()

    def _verb(self, key: str) -> _Verb:
        if verb := self._verbs.get(key):
            return verb
        if len(self._verbs) > REMEMBERED_VERBS:
            self._verbs.popitem()
        entry, matcher = Entry(key, 0), None
        if key in self.lexicon:
            record = self.lexicon.record(key)
            matcher = self.matcher.make(record["case_frames"])
            entry = ENTRY.validate_python({name: record[name] for name in NEEDED if name in record})
        verb = self._verbs[key] = _Verb(entry, self.model, matcher)
        return verb

    def __call__(self, observation: Observation) -> Valence:
        return self.revising(observation_from(observation_values(observation)))

    def revising(self, observation: Observation) -> Valence:
        """As a call, but the observation is left as the lexicon reads it."""
        self.revisions.apply(self.language, observation)
        verb = self._verb(observation.verb)
        chosen = verb.chooser.arguments(observation)
        frame = join_slots([dependent.slot for dependent in chosen])
        others = [d for d in observation.dependents if d.slot and all(d is not each for each in chosen)]
        if frame in verb.accepted:
            probability = verb.accepted[frame] / verb.count
        else:
            prior = BACKOFF_COUNT * self.usual.get(frame, RARE_FRAME)
            probability = (verb.seen.get(frame, 0) + prior) / (verb.count + BACKOFF_COUNT)
        # An object that the verb never has may be an error or a new use. Either way it is worth a look.
        use = join_slots([d.slot for d in chosen] + [d.slot for d in others if role_of(d) == CORE])
        phrases = [_phrase(d, verb.matcher.fit(d.slot, d.filler) if verb.matcher else None) for d in chosen]
        return Valence(
            verb=observation.verb,
            frame=frame,
            probability=probability,
            case_frame=verb.matcher.match((observation, chosen)) if verb.matcher else "",
            known=verb.count > 0,
            novel=use not in verb.seen and observation.frame not in verb.seen,
            subject=next((phrase for phrase in phrases if phrase.slot == SUBJECT), None),
            arguments=[phrase for phrase in phrases if phrase.slot != SUBJECT],
            adjuncts=[_phrase(dependent, None) for dependent in others],
        )


def _phrase(dependent: Dependent, fit: float | None) -> Phrase:
    return Phrase(dependent.slot, dependent.filler, fit, dependent.offset, dependent.length)
