"""What a Polish verb demands of its phrases beyond their slots.

That is whether a slot takes nouns, numerals or adjectives, which nominatives it has, and its infinitive's aspect.
"""

from collections import Counter
from collections.abc import Iterator

from ....core.entry import Constraint
from ....core.frames import SUBJECT
from ....core.observation import Dependent, Observation
from ...base import REFLEXIVE
from .candidates import Candidate, Verb

POSITIONS = ("np:acc", "np:gen", "np:dat", "np:inst")
TYPE_NAMES = {"np": "NP", "nump": "NumP", "adjp": "AdjP"}
ASPECTS = {"imperf": "an imperfective", "perf": "a perfective"}
REQUIRED_SHARE = 0.88
"""A verb requires an aspect that this share of its infinitives has. A tagger gets about one in twelve wrong."""
POSITION_SHARE = 0.2
"""A slot is among a verb's main ones if this share of its occurrences has it."""


def positions(verb: Verb) -> Iterator[Constraint]:
    """The phrase types that were merged into each of the verb's main nominal slots. It needs no test."""
    for slot in POSITIONS:
        types = Counter([dependent.type for _, dependent in verb.filling(slot) if dependent.type in TYPE_NAMES])
        others = types.total() - types["np"]
        if len(types) > 1 and others >= max(2, types.total() / 100) and verb.is_typical(types.total(), POSITION_SHARE):
            seen = [kind for kind in TYPE_NAMES if kind in types]
            counts = ", ".join(f"{types[kind]:,} {TYPE_NAMES[kind]}" for kind in seen)
            yield Constraint(
                "position", slot, " ".join(seen), others, types.total(), f"{slot} is one position for {counts}"
            )


def numerals(verb: Verb) -> Iterator[Candidate]:
    """*Kosztować*, *liczyć* and *trwać* want an amount."""
    for slot, pairs in sorted(verb.slots.items()):
        if slot.startswith(("np:", "prepnp:")):
            count = sum(dependent.type.endswith("nump") for _, dependent in pairs)
            description = f"prefers a numeral phrase in {slot}"
            typical = verb.is_typical(count, 0.05)
            constraint = Constraint("numeral", slot, "nump", count, len(pairs), description)
            yield Candidate(constraint, 0.35, 0.05, is_noise=True, is_typical=typical)


def aspects(verb: Verb) -> Iterator[Candidate]:
    """*Zacząć* takes only imperfectives, and *zdążyć* only perfectives."""
    seen = Counter([dependent.aspect for _, dependent in verb.filling("infp") if dependent.aspect])
    for aspect, count in seen.most_common(1):
        description = f"takes {ASPECTS[aspect]} infinitive"
        typical = verb.is_typical(count, 0.05)
        constraint = Constraint("aspect", "infp", aspect, count, seen.total(), description)
        yield Candidate(constraint, REQUIRED_SHARE, 0.5, is_typical=typical)


def nominatives(verb: Verb) -> Iterator[Candidate]:
    """Nominatives that can't be the subject, as in "wołano go Grubas" and "nazywam się Kowalski"."""
    if verb.is_modal:
        return
    found: dict[str, set[int]] = {"np:nom": set(), "adjp:nom": set()}
    for observation, dependent in verb.filling("np:nom", "adjp:nom", SUBJECT):
        if dependent.case == "nom" and dependent.type in ("np", "adjp") and is_no_subject(observation, dependent):
            found[f"{dependent.type}:nom"].add(id(observation))
    total = len(verb.observations)
    for slot, uses in found.items():
        description = f"takes a nominative {'noun' if slot == 'np:nom' else 'adjective'} that is not its subject"
        constraint = Constraint("nominative", slot, "non-subject", len(uses), total, description)
        yield Candidate(constraint, 0.06, 0.02, is_noise=True)


def is_no_subject(observation: Observation, dependent: Dependent) -> bool:
    if dependent.relation == "xcomp:pred":
        return True
    # Most accusatives look like nominatives, so the verb must have its object, or się in its place.
    rest = [other for other in observation.dependents if other is not dependent]
    if not any(other.slot == "np:acc" or other.type == REFLEXIVE for other in rest):
        return False
    if observation.form in ("imps", "inf"):
        return True
    if dependent.pos == "PROPN" and observation.person == "pri" and observation.number == "sg":
        return True
    if dependent.pos == "PROPN" and (observation.number, dependent.number) == ("pl", "sg"):
        # "Wołali go Grubas". The subject of "Jan i Maria kupili dom" is headed by a singular too.
        return any(other.slot == "np:acc" and other.pos == "PRON" for other in rest)
    return dependent.slot != SUBJECT or any(other.slot == SUBJECT and other.case == "nom" for other in rest)
