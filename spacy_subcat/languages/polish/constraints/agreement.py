"""Constraints on agreement: which argument of a Polish verb an adjective agrees with, its own or its infinitive's."""

from collections import Counter
from collections.abc import Iterator

from ....core.entry import Constraint
from ....core.frames import SUBJECT
from ....core.observation import Dependent, Observation
from .candidates import Candidate, Verb

AGREEMENT_SHARE = 0.75
"""A verb demands agreement with an argument if this share of its adjectives has it."""
# Two unrelated phrases often have one number and gender, since most are singular and not feminine.
CHANCE_AGREEMENT = 0.4
CHANCE_CONTROL = 0.25
CONTROLLERS = (SUBJECT, "np:acc", "np:dat", "np:gen")


def predicates(verb: Verb) -> Iterator[Candidate]:
    """In "lampa wygląda na piękną" it is the subject, and in "uważam lampę za piękną" the object."""
    for slot, pairs in sorted(verb.slots.items()):
        if slot.startswith(("adjp:nom", "adjp:inst", "prepadjp:")) and not verb.is_modal:
            agreeing: Counter[str] = Counter()
            total: Counter[str] = Counter()
            for observation, dependent in pairs:
                for controller, agrees in agreements(observation, dependent).items():
                    agreeing[controller] += agrees
                    total[controller] += 1
            if total:
                best = max(total, key=lambda controller: (2 * agreeing[controller] - total[controller], controller))
                description = f"{slot} agrees with {_name(best)} in number and gender"
                counts = agreeing[best], total[best]
                typical = verb.is_typical(total[best], 0.01 if slot.startswith("prep") else 0.03)
                constraint = Constraint("agreement", slot, best, *counts, description)
                yield Candidate(constraint, AGREEMENT_SHARE, CHANCE_AGREEMENT, is_typical=typical)


def controllers(verb: Verb) -> Iterator[Candidate]:
    """In "obiecała mu być grzeczna" the subject is to be good, and in "kazała mu być grzecznym" the object."""
    votes: Counter[str] = Counter()
    for observation, dependent in verb.filling("infp"):
        found = agreements(observation, dependent)
        agreeing = [controller for controller, agrees in found.items() if agrees]
        if found and len(agreeing) < 2:  # one that agrees with both tells nothing
            votes[agreeing[0] if agreeing else ""] += 1
    for controller, count in sorted(votes.items()):
        if controller:
            description = f"the subject of its infinitive is {_name(controller)}"
            chance = CHANCE_AGREEMENT if controller == SUBJECT else CHANCE_CONTROL
            constraint = Constraint("control", "infp", controller, count, votes.total(), description)
            yield Candidate(constraint, AGREEMENT_SHARE, chance)


def _name(controller: str) -> str:
    return "its subject" if controller == SUBJECT else f"its {controller}"


def agreements(observation: Observation, adjective: Dependent) -> dict[str, bool]:
    """For each argument that shows its number and gender, whether the adjective has them too."""
    if not (wanted := _features(adjective)):
        return {}
    found = {d.slot: _features(d) for d in observation.dependents if d.slot in CONTROLLERS and d is not adjective}
    # The verb shows a dropped subject, and a subject like "Jan i Maria" better than its head does.
    if observation.voice == "act" and observation.form in ("fin", "impt") and _features(observation):
        found[SUBJECT] = _features(observation)
    return {slot: features == wanted for slot, features in found.items() if features}


def _features(word: Observation | Dependent) -> str:
    """Only what adjectives show in every case: plural, feminine singular, or another singular."""
    if word.number == "pl":
        return "pl"
    return "" if not word.gender or not word.number else "f" if word.gender == "f" else "sg"
