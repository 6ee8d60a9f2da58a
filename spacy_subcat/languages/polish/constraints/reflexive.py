"""Which *się* a verb has: inherent, middle, impersonal, or one that stands for a person."""

from collections import Counter
from collections.abc import Iterator

from ....core.entry import Constraint
from ....core.frames import SUBJECT
from ....core.observation import Observation
from ...base import REFLEXIVE
from ..lemmas import QUASI_VERBS
from .candidates import Candidate, Verb

MARKER = " się"
INHERENT_SHARE = 0.8
"""*Się* is inherent if with / (with + without) ≥ this. It is below 1, since parsers misplace the *się* of
"musi się bać", so that even *bać* occurs without it."""
STRAY_RATE = 0.005
"""The share of any verb's occurrences that get another verb's *się*."""
TRANSITIVE_SHARE = 0.3
"""The plain verb is transitive if this share of its occurrences has an object."""


def tally(verb: Verb) -> Counter[str]:
    """What the verb with *się* needs to know of the plain one."""
    if verb.key.endswith(MARKER):
        return Counter()
    objects = [dependent for _, dependent in verb.filling("np:acc")]
    counts = Counter([f"object {verb.key} {d.filler}" for d in objects if d.gender == "f" and d.pos == "NOUN"])
    counts[f"uses {verb.key}"] = len(verb.observations)
    counts[f"objects {verb.key}"] = len(objects)
    return counts


def uses_of_marker(verb: Verb) -> Iterator[Candidate]:
    plain, count = verb.key.removesuffix(MARKER), len(verb.observations)
    if plain == verb.key:
        impersonal = sum(map(is_impersonal, verb.observations))
        if impersonal and plain not in QUASI_VERBS:
            description = "impersonal się: without a subject, and with the verb's own frames"
            constraint = Constraint("sie", "", "impersonal", impersonal, count, description)
            yield Candidate(constraint, 2 * STRAY_RATE, STRAY_RATE)
        return
    without = int(verb.norms.get(f"uses {plain}", 0))
    if count >= INHERENT_SHARE * (count + without):
        description = f"inherent się: {plain} hardly occurs without it"
        constraint = Constraint("sie", "", "inherent", count, count + without, description)
        yield Candidate(constraint, INHERENT_SHARE, 0.5)
    elif verb.norms.get(f"objects {plain}", 0) >= TRANSITIVE_SHARE * without:
        subjects = Counter([kind_of_subject(observation, verb, plain) for observation in verb.observations])
        things, persons = subjects["thing"], subjects["person"]
        description = f"middle się: its subject is a thing, like the object of {plain}"
        constraint = Constraint("sie", "", "middle", things, things + persons, description)
        yield Candidate(constraint, 0.6, 1 / 3)
        description = f"się with a person as subject: a reflexive or reciprocal of {plain}, or a verb of its own"
        constraint = Constraint("sie", "", "personal", persons, things + persons, description)
        yield Candidate(constraint, 0.6, 1 / 3)


def is_impersonal(observation: Observation) -> bool:
    has_no_subject = observation.form == "fin" and observation.subject in ("", "none")
    return has_no_subject and any(dependent.type == REFLEXIVE for dependent in observation.dependents)


def kind_of_subject(observation: Observation, verb: Verb, plain: str) -> str:
    """Gender tells it for most nouns. A feminine is taken for a thing if the plain verb has it as its object."""
    if observation.person in ("pri", "sec"):
        return "person"
    subject = next((d for d in observation.dependents if d.slot == SUBJECT and d.type in ("np", "nump")), None)
    if (subject or observation).gender == "m1":
        return "person"
    if subject and subject.pos == "NOUN":
        is_object = subject.gender == "f" and f"object {plain} {subject.filler}" in verb.norms
        return "thing" if is_object or subject.gender in ("m3", "n") else ""
    return ""
