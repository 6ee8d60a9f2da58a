"""Constraints that negation shows: which genitives are a Polish verb's own, and what occurs only with *nie*."""

from collections.abc import Iterator

from ....core.entry import Constraint
from ...base import is_negated
from .candidates import OBJECTS, Candidate, Filling, Verb

NEGATION_RATE = 0.1
"""About a tenth of all verbs are negated."""
NEGATIVE_VERB_SHARE = 0.8
"""A verb is inherently negative if this share of its occurrences is negated."""
NEGATIVE_FRAME_SHARE = 0.55
"""The same for a slot. It is lower, since questions and conditions do as well: "czy wierzysz, żeby to zrobił?" """
NEGATION_RATIO = 6
"""How many times more often the negated verb must have a slot than the affirmative one."""


def genitives(verb: Verb) -> Iterator[Candidate]:
    """*Szukam książki* has the genitive that *czytam książkę* gets only from negation."""
    objects: dict[bool, dict[int, bool]] = {False: {}, True: {}}
    for observation, dependent in verb.filling("np:acc", "np:gen"):
        is_object = dependent.relation in (*OBJECTS, "nsubj") and observation.voice == "act"
        if is_object and dependent.type == "np" and dependent.case in ("acc", "gen"):
            found = objects[is_negated(observation)]
            found[id(observation)] = found.get(id(observation), False) or dependent.case == "gen"
    (own, affirmative), (negative, negated) = ((sum(found.values()), len(found)) for found in objects.values())
    description = "governs the genitive: its object has it without negation"
    typical = verb.is_typical(own)
    constraint = Constraint("genitive", "np:gen", "lexical", own, affirmative, description)
    yield Candidate(constraint, 0.6, 0.1, is_noise=True, is_typical=typical)
    if own < affirmative / 4 and verb.is_typical(affirmative):
        description = f"genitive of negation: its object is accusative when affirmative ({affirmative - own:,} of "
        description += f"{affirmative:,}), and genitive when negated"
        chance = (own + 1) / (affirmative + 2)
        constraint = Constraint("genitive", "np:acc", "negation", negative, negated, description)
        yield Candidate(constraint, 0.5, chance)


def negative_uses(verb: Verb) -> Iterator[Candidate]:
    """*Nie omieszkać* is always negated, *cierpieć* with an object, and *wierzyć* with *żeby*."""
    total = len(verb.observations)
    negated = sum(map(is_negated, verb.observations))
    own = sum(observation.polarity == "neg" for observation in verb.observations)
    description = f"inherently negative: nie {verb.key}"
    constraint = Constraint("negative_verb", "", "neg", own, total, description)
    yield Candidate(constraint, NEGATIVE_VERB_SHARE, NEGATION_RATE, is_noise=True)
    if not negated or own >= NEGATIVE_VERB_SHARE * total:
        return
    # "Nic nie odrzekł" is negated for its object's sake.
    objects = [(o, d) for o, d in verb.filling("np:acc", "np:gen") if d.relation in OBJECTS and d.filler != "nic"]
    for slot, pairs in sorted(verb.slots.items()):
        if slot.startswith(("cp:", "kp", "infp")):
            complements = [pair for pair in pairs if pair[1].relation != "advcl"]
            description = f"takes {slot} mostly when negated"
            yield _only_negated(verb, negated, complements, "needs_negation", slot, description, 0.005)
    if objects:
        description = f"inherently negative with an object: nie {verb.key} + genitive"
        yield _only_negated(verb, negated, objects, "negative_verb", objects[0][1].slot, description, 0.05)


def _only_negated(
    verb: Verb, negated: int, pairs: Filling, kind: str, slot: str, description: str, typical_share: float
) -> Candidate:
    """Without the property, the occurrences with the slot would be negated as often as those without it."""
    uses = {id(observation): is_negated(observation) for observation, _ in pairs}
    count, total = sum(uses.values()), len(verb.observations)
    chance = max((negated - count + 1) / (total - len(uses) + 2), NEGATION_RATE)
    is_tied = count / negated >= NEGATION_RATIO * (len(uses) - count) / max(total - negated, 1)
    typical = is_tied and verb.is_typical(count, typical_share)
    constraint = Constraint(kind, slot, "neg", count, len(uses), description)
    return Candidate(constraint, NEGATIVE_FRAME_SHARE, chance, is_typical=typical)
