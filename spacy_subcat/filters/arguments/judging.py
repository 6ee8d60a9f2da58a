"""The default filter at work on one verb: it takes the adjuncts out of each observation and judges what is left."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import repeat

from ...core.entry import Frame, Rejected
from ...core.frames import SUBJECT, join_slots
from ...core.observation import Observation
from ...languages import Language
from ...languages.roles import CORE, role_of
from ..protocols import Judgement
from .frames import FrameCounts, Sightings
from .model import ArgumentModel, Scales, VerbOdds, expit
from .weights import Weights, log_odds

# The confidence that a frame needs. At one half, a fifth of an entry would be wrong, and a wrong frame costs a reader
# more than a rare one that is missing. So it is STRICT, and falls to one half only as the frame nears this share of the
# verb's occurrences, or this count.
STRICT, COMMON_SHARE, COMMON_COUNT = 0.8, 0.2, 50


@dataclass
class ArgumentFilter:
    language: Language
    model: ArgumentModel
    verbs: dict[str, VerbOdds]
    slot_odds: dict[str, dict[str, float]]
    """For each verb and each slot seen with it, the log odds that it takes the slot."""
    lost: dict[str, float]
    associations: dict[tuple[str, str], float]
    weights: Weights

    def argument_model(self) -> ArgumentModel:
        return self.model

    def judge(self, verb: str, observations: Sequence[Observation]) -> Judgement:
        return self.decide(verb, self.count_frames(verb, observations))

    def weigh(self, verb: str, observations: Sequence[Observation]) -> list[list[float]]:
        """For each dependent of each, the probability that it is an argument."""
        return list(map(Scales(self.model, self.language).probabilities, repeat(self.verbs[verb]), observations))

    def decide(self, verb: str, frames: FrameCounts) -> Judgement:
        """A frame's confidence: that the verb allows it, and that it is no larger one with a dependent lost."""
        known, slot_odds = self.verbs[verb], frames.slot_odds
        leniency = self.weights.leniency.get(self.language.code, 0.0)
        strict = 0.5 if self.language.code in self.weights.leniency else STRICT
        odds = log_odds(frames.features(self.associations), self.weights.frames).tolist()
        allowed = [expit(each + leniency) if slots else 1.0 for each, slots in zip(odds, frames.slots, strict=True)]
        losses, larger = frames.losses(self.lost)
        whole = frames.chances_of_being_whole(losses, self.weights.whole).tolist()
        judgement = Judgement([], odds=known.odds, core_odds=known.core_odds, needs=known.needs)
        judgement.collocations = known.collocations
        for at, (frame, count) in enumerate(frames.frames.items()):
            slots = {slot: expit(slot_odds[slot] + leniency) for slot in frames.slots[at]}
            confidence, share = allowed[at] * whole[at], count / frames.total
            least = strict - (strict - 0.5) * min(max(share / COMMON_SHARE, count / COMMON_COUNT), 1)
            if confidence > least and frames.seen[frame].is_shown:
                judgement.accepted.append(Frame(frame, count, share, confidence))
                judgement.slots |= {slot: round(sure, 4) for slot, sure in slots.items()}
                continue
            if confidence > least:
                reason = "no sentence shows just these slots"
            elif whole[at] < allowed[at]:
                reason = f"likely {larger[at] or 'a larger frame'} with a dependent lost"
            elif slots[weakest := min(slots, key=slots.__getitem__)] <= least:
                reason = f"too little evidence that the verb takes {weakest}"
            else:
                reason = "too little evidence" + (" that its slots go together" if len(slots) > 1 else "")
            judgement.rejected.append(Rejected(frame, count, reason))
        return judgement

    def count_frames(
        self, verb: str, observations: Sequence[Observation], weighed: list[list[float]] | None = None
    ) -> FrameCounts:
        """`weighed` is what `weigh` gives, if that is at hand."""
        seen, object_slot = defaultdict[str, Sightings](Sightings), self.language.object_slot
        for observation, probabilities in zip(observations, weighed or self.weigh(verb, observations), strict=True):
            arguments, has_stray = [], False
            for at, probability in enumerate(probabilities):
                dependent = observation.dependents[at]
                if probability > 0.5:
                    arguments.append(dependent)
                elif dependent.slot and dependent.slot != SUBJECT and role_of(dependent, self.language) == CORE:
                    has_stray = True  # the parse is wrong, or else this is another frame
            seen[join_slots([each.slot for each in arguments])].add(observation, arguments, has_stray, object_slot)
        return FrameCounts(dict(sorted(seen.items())), self.slot_odds.get(verb, {}), self.language)
