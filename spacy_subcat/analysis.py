"""A lexicon applied to new text, for `subcat_lexicon` and `annotate --lexicon` alike."""

from copy import copy
from functools import lru_cache

from .acquire.arguments.model import ArgumentModel
from .acquire.choice import Chooser
from .acquire.evidence import CORE, role_of
from .caseframes.matcher import CaseFrameMatcher
from .entry import Entry
from .frames import SUBJECT, join_slots
from .languages import get_language
from .lexicon import Lexicon
from .observation import Dependent, Observation
from .valence import Phrase, Valence

REMEMBERED_VERBS = 5000
# A frame that a verb was never seen with is as likely as if all verbs had added this many occurrences.
BACKOFF_COUNT = 1
RARE_FRAME = 1e-5


class Analyzer:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.language = get_language(lexicon.lang)
        self.model = ArgumentModel.from_json(lexicon.table("arguments"))
        self.usual: dict[str, float] = lexicon.table("frames")
        self.matcher = CaseFrameMatcher(lexicon)
        self._verb = lru_cache(maxsize=REMEMBERED_VERBS)(self._look_up)

    def __reduce__(self) -> tuple[type, tuple[Lexicon]]:
        """A worker process gets the lexicon, and fills its own caches."""
        return Analyzer, (self.lexicon,)

    def _look_up(self, verb: str) -> tuple[Entry, Chooser, dict[str, int], set[str]]:
        entry = self.lexicon.get(verb) or Entry(verb, 0)
        # A paper's filter has nothing to say of a verb without frames, so there the parser's labels decide.
        model = self.model or (None if entry.frames else ArgumentModel())
        counts = {each.frame: each.count for each in entry.rejected} | {each.frame: each.count for each in entry.frames}
        return entry, Chooser(entry, model), counts, {frame.frame for frame in entry.frames}

    def __call__(self, observation: Observation) -> Valence:
        observation = copy(observation)  # revising changes it
        observation.dependents = [copy(d) if d.alternative is not None else d for d in observation.dependents]
        self.lexicon.revisions.apply(self.language, observation)
        entry, chooser, counts, accepted = self._verb(observation.verb)
        chosen = chooser.arguments(observation)
        frame = join_slots([dependent.slot for dependent in chosen])
        others = [d for d in observation.dependents if d.slot and all(d is not each for each in chosen)]
        if frame in accepted:
            probability = counts[frame] / entry.count
        else:
            prior = BACKOFF_COUNT * self.usual.get(frame, RARE_FRAME)
            probability = (counts.get(frame, 0) + prior) / (entry.count + BACKOFF_COUNT)
        # An object that the verb never has may be an error or a new use. Either way it is worth a look.
        use = join_slots([d.slot for d in chosen] + [d.slot for d in others if role_of(d) == CORE])
        phrases = [_phrase(d, self.matcher.fit(entry, d.slot, d.filler)) for d in chosen]
        return Valence(
            verb=observation.verb,
            frame=frame,
            probability=probability,
            case_frame=self.matcher.match(entry, (observation, chosen)),
            known=entry.count > 0,
            novel=use not in counts and observation.frame not in counts,
            subject=next((phrase for phrase in phrases if phrase.slot == SUBJECT), None),
            arguments=[phrase for phrase in phrases if phrase.slot != SUBJECT],
            adjuncts=[_phrase(dependent, None) for dependent in others],
        )


def _phrase(dependent: Dependent, fit: float | None) -> Phrase:
    return Phrase(dependent.slot, dependent.filler, fit, dependent.offset, dependent.length)
