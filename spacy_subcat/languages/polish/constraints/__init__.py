"""What a Polish verb demands beyond its frames: the second stage of Przepiórkowski's paper.

Each rule counts how many occurrences show a property, of those that could. A property is reported
if its share is large, and too large for chance by a binomial test.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ....core.entry import Constraint
from ....core.observation import Observation
from . import agreement, negation, phrases, reflexive
from .candidates import MIN_COUNT, Candidate, Verb
from .showing import shows

__all__ = ["find", "shows", "tally"]

SIGNIFICANCE = 0.05
PRIOR_WEIGHT = 20
"""chance = (count in other verbs + this × the rule's own guess) / (total in other verbs + this)."""

RULES = (
    negation.genitives,
    negation.negative_uses,
    reflexive.uses_of_marker,
    phrases.nominatives,
    phrases.aspects,
    agreement.predicates,
    agreement.controllers,
    phrases.numerals,
)


def find(observations: Sequence[Observation], norms: Mapping[str, float]) -> list[Constraint]:
    if len(observations) < MIN_COUNT:
        return []
    verb = Verb(observations, norms)
    found = [candidate.constraint for candidate in _candidates(verb) if _holds(candidate, norms)]
    return found + list(phrases.positions(verb))


def tally(observations: Sequence[Observation]) -> Counter[str]:
    verb = Verb(observations, {})
    counts = reflexive.tally(verb)
    for candidate in _candidates(verb):
        counts[f"tests {candidate.constraint.kind}"] += candidate.constraint.total >= MIN_COUNT
        if candidate.is_noise:
            counts[f"count {candidate.key}"] += candidate.constraint.count
            counts[f"total {candidate.key}"] += candidate.constraint.total
    return counts


def _candidates(verb: Verb) -> Iterator[Candidate]:
    return (candidate for rule in RULES for candidate in rule(verb))


def _holds(candidate: Candidate, norms: Mapping[str, float]) -> bool:
    count, total, chance = candidate.constraint.count, candidate.constraint.total, candidate.chance
    if count < MIN_COUNT or count < candidate.share * total or not candidate.is_typical:
        return False
    if candidate.is_noise:
        elsewhere = max(norms.get(f"count {candidate.key}", 0) - count, 0)
        others = max(norms.get(f"total {candidate.key}", 0) - total, elsewhere)
        # In a small corpus the other verbs may have the property too, and then it is no noise.
        chance = min((elsewhere + PRIOR_WEIGHT * chance) / (others + PRIOR_WEIGHT), candidate.share / 2)
    # However many verbs are tested, chance gives less than one finding of each kind.
    level = min(SIGNIFICANCE, 1 / max(norms.get(f"tests {candidate.constraint.kind}", 0), 1))
    from scipy import special  # not at the top, where every pipeline would pay for it

    return bool(special.bdtrc(count - 1, total, chance) < level)
