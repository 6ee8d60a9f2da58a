"""Which occurrences of a Polish verb show one of its constraints, so that a dictionary can quote them."""

from ....core.entry import Constraint
from ....core.frames import SUBJECT
from ....core.observation import Observation
from ...base import is_negated
from .agreement import agreements
from .candidates import OBJECTS, Verb
from .phrases import is_no_subject
from .reflexive import is_impersonal, kind_of_subject


def shows(constraint: Constraint, observation: Observation) -> bool:
    """Each of these is among those that the constraint counts."""
    verb, slot, value = Verb([observation], {}), constraint.slot, constraint.value
    own = [dependent for _, dependent in verb.filling(slot)]
    match constraint.kind, value:
        case "genitive", _:
            objects = [d for d in own if d.relation in OBJECTS and (d.type, d.case) == ("np", "gen")]
            return bool(objects) and observation.voice == "act" and is_negated(observation) == (value == "negation")
        case "negative_verb", _ if not slot:
            return observation.polarity == "neg"
        case "negative_verb", _:
            return is_negated(observation) and any(d.relation in OBJECTS and d.filler != "nic" for d in own)
        case "needs_negation", _:
            return is_negated(observation) and any(d.relation != "advcl" for d in own)
        case "position", _:
            return any(d.type != "np" and d.type in value.split() for d in own)
        case "numeral", _:
            return any(d.type.endswith("nump") for d in own)
        case "aspect", _:
            return any(d.aspect == value for d in own)
        case "nominative", _:
            phrases = [d for _, d in verb.filling(slot, SUBJECT) if f"{d.type}:{d.case}" == slot]
            return any(is_no_subject(observation, d) for d in phrases)
        case "agreement", _:
            return any(agreements(observation, d).get(value) for d in own)
        case "control", _:
            return any([name for name, agrees in agreements(observation, d).items() if agrees] == [value] for d in own)
        case "sie", "impersonal":
            return is_impersonal(observation)
        case "sie", "middle" | "personal":
            return kind_of_subject(observation, verb, "") == ("thing" if value == "middle" else "person")
    return (constraint.kind, value) == ("sie", "inherent")
