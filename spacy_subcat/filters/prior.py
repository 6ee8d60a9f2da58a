"""Lets a filter lean on another lexicon, the prior, where its own corpus shows too little.

Each number is a mean of the prior's and the corpus's own, weighted by their evidence: see `prior_share`.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any

from ..core.entry import Entry, Frame, Rejected
from ..core.frames import count_slots
from ..core.observation import Observation
from .arguments.judging import ArgumentFilter
from .arguments.model import ArgumentModel, Scales, VerbOdds
from .counts import Counts
from .evidence import OBLIQUE, slot_of
from .protocols import Filter, Judgement

STRENGTH = 8
"""The prior is of other text, so however large, it is worth only this many occurrences of one slot or frame."""
NO_FILLER = "\0"


def prior_share(theirs: float, ours: float, seen: float = 0) -> float:
    """The prior's weight: 1 / (1 + ours / theirs + seen / STRENGTH).

    `theirs` and `ours` are a verb's occurrences in each corpus. `seen` of ours have the slot or frame in question.
    """
    return 1 / (1 + ours / theirs + seen / STRENGTH) if theirs else 0.0


def mix(ours: Any, theirs: Any, share: float) -> Any:
    """The weighted mean of two numbers, or of two lists, tables or records of them. A missing number is 0."""
    if ours is None or theirs is None:
        given = theirs if ours is None else ours
        if not isinstance(given, float | dict):
            return given
        ours, theirs = ours or type(given)(), theirs or type(given)()
    if isinstance(ours, dict):
        return {key: mix(ours.get(key), theirs.get(key), share) for key in ours | theirs}
    if isinstance(ours, list):
        return [mix(*pair, share) for pair in zip(ours, theirs, strict=True)] if ours and theirs else ours or theirs
    if is_dataclass(ours) and not isinstance(ours, type):
        return replace(
            ours, **{f.name: mix(getattr(ours, f.name), getattr(theirs, f.name), share) for f in fields(ours)}
        )
    mean = (1 - share) * ours + share * theirs
    return round(mean) if isinstance(ours, int) and isinstance(theirs, int) else float(f"{mean:.3g}")


def odds_of(holder: Entry | VerbOdds) -> dict[str, Any]:
    """The fields that both have, but for the count."""
    return {each.name: getattr(holder, each.name) for each in fields(VerbOdds) if each.name != "count"}


def with_prior_odds(
    filter: ArgumentFilter, counts: Counts, model: ArgumentModel, entries: Mapping[str, Entry]
) -> ArgumentFilter:
    """The default filter, with odds for the verbs of both. `model` and `entries` are the prior's."""
    share = prior_share(
        sum(each.evidence for each in entries.values()), sum(each.count for each in filter.verbs.values())
    )
    joint: ArgumentModel = mix(filter.model, model, share)
    scales = Scales(filter.model, counts.language), Scales(model, counts.language)
    verbs = {}
    for verb in sorted(filter.verbs.keys() | entries.keys()):
        entry = entries.get(verb) or Entry(verb, 0)
        ours, theirs = filter.verbs.get(verb, VerbOdds()), VerbOdds(entry.evidence, **odds_of(entry))
        verbs[verb] = _joint_odds((ours, theirs), scales, joint, count_slots(counts.frames.get(verb, {}).items()))
    return replace(filter, model=joint, verbs=verbs)


def _joint_odds(
    verbs: tuple[VerbOdds, VerbOdds], scales: tuple[Scales, Scales], joint: ArgumentModel, seen: Mapping[str, int]
) -> VerbOdds:
    ours, theirs = verbs

    def mean(slot: str, context: int) -> float:
        odds = [each.odds(verb, (slot, NO_FILLER, context)) for each, verb in zip(scales, verbs, strict=True)]
        for at, each in enumerate(scales):
            # Each corpus says how the verb differs from its other verbs. What verbs in general do is the joint model's.
            if context and slot in each.model.slots:
                odds[at] += joint.slots[slot].odds - each.model.slots[slot].odds
        share = prior_share(theirs.count, ours.count, seen.get(slot_of(slot), 0))
        return round((1 - share) * odds[0] + share * odds[1], 2)

    return replace(
        ours if ours.count else theirs,
        count=ours.count + theirs.count,
        odds={slot: mean(slot, OBLIQUE) for slot in sorted(ours.odds | theirs.odds)},
        core_odds={slot: mean(slot, 0) for slot in sorted(ours.core_odds | theirs.core_odds)},
        needs=mix(ours.needs, theirs.needs, prior_share(theirs.count, ours.count)),
        collocations=ours.collocations | theirs.collocations,
    )


@dataclass
class LeaningFilter:
    """Accepts the prior's frames, and those that `filter` accepts and that the corpus shows well enough to add."""

    filter: Filter
    entries: Mapping[str, Entry]
    part: str
    """The field of an entry that it judges: `frames` or `dependents`."""

    def judge(self, verb: str, observations: Sequence[Observation]) -> Judgement:
        """A confidence is 1 - (1 - the prior's) * (1 - the corpus's share * its own)."""
        judgement = self.filter.judge(verb, observations)
        if verb not in self.entries:
            return judgement
        size = self.entries[verb].evidence
        theirs: dict[str, Frame] = {frame.frame: frame for frame in getattr(self.entries[verb], self.part)}
        ours = {frame.frame: frame for frame in judgement.accepted}
        seen = dict(Counter(each.frame for each in observations)) | {r.frame: r.count for r in judgement.rejected}
        accepted, rejected = [], [each for each in judgement.rejected if each.frame not in theirs]
        for name in ours | theirs:
            frame = ours.get(name) or Frame(name, seen.get(name, 0), seen.get(name, 0) / len(observations), 0.0)
            frame.confidence *= 1 - prior_share(size, len(observations), frame.count)
            if name in theirs:
                frame.confidence = 1 - (1 - theirs[name].confidence) * (1 - frame.confidence)
                frame.prior = prior_count(theirs[name])
            if name in theirs or frame.confidence > 0.5:
                accepted.append(frame)
            else:
                rejected.append(Rejected(name, frame.count, "too little evidence for a frame that the prior lacks"))
        return replace(judgement, accepted=accepted, rejected=rejected)


def prior_count(frame: Frame) -> int:
    """At least 1, also for a frame that the prior's user added."""
    return max(frame.count - frame.repeats + frame.prior, 1)
