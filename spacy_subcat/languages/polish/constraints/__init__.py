"""What a Polish verb demands beyond its frames: the second stage of Przepiórkowski's paper.

Each rule counts how many occurrences show a property, of those that could. A property is reported
if its share is large, and too large for chance by a binomial test.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ....core.entry import Constraint
from ....core.observation import Observation
from . import agreement, negation, phrases, reflexive
from .evidence import MIN_COUNT, Evidence, Verb

SIGNIFICANCE = 0.05
PRIOR_WEIGHT = 20
"""How many occurrences a rule's own chance rate is worth, beside the rest of the corpus."""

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
    found = [evidence.constraint for evidence in _evidence(verb) if _holds(evidence, norms)]
    return found + list(phrases.positions(verb))


def tally(observations: Sequence[Observation]) -> Counter[str]:
    verb = Verb(observations, {})
    counts = reflexive.tally(verb)
    for evidence in _evidence(verb):
        counts[f"tests {evidence.kind}"] += evidence.total >= MIN_COUNT
        if evidence.is_noise:
            counts[f"count {evidence.key}"] += evidence.count
            counts[f"total {evidence.key}"] += evidence.total
    return counts


def _evidence(verb: Verb) -> Iterator[Evidence]:
    return (evidence for rule in RULES for evidence in rule(verb))


def _holds(evidence: Evidence, norms: Mapping[str, float]) -> bool:
    count, total, chance = evidence.count, evidence.total, evidence.chance
    if count < MIN_COUNT or count < evidence.share * total or not evidence.is_typical:
        return False
    if evidence.is_noise:
        elsewhere = max(norms.get(f"count {evidence.key}", 0) - count, 0)
        others = max(norms.get(f"total {evidence.key}", 0) - total, elsewhere)
        # In a small corpus the other verbs may have the property too, and then it is no noise.
        chance = min((elsewhere + PRIOR_WEIGHT * chance) / (others + PRIOR_WEIGHT), evidence.share / 2)
    # However many verbs are tested, chance gives less than one finding of each kind.
    level = min(SIGNIFICANCE, 1 / max(norms.get(f"tests {evidence.kind}", 0), 1))
    from scipy import special  # not at the top, where every pipeline would pay for it

    return bool(special.bdtrc(count - 1, total, chance) < level)
