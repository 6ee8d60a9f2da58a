"""Observations and valences as tuples of plain values, which is how a spaCy Doc stores them.

The values are in the order of the record's fields. An older, shorter tuple leaves the last fields at their defaults.
"""

from dataclasses import fields
from operator import attrgetter
from typing import Any, Final

from .observation import Dependent, Observation
from .valence import Phrase, Valence


class PlainFields:
    """The fields of a record class that hold plain values: all but the `others`."""

    def __init__(self, record: Any, *others: str) -> None:
        self.record = record
        self.fields = [each for each in fields(record) if each.name not in others]
        self.names = [each.name for each in self.fields]
        self.values: Any = attrgetter(*self.names)
        """Gives a record's tuple."""

    def build(self, values: Any, **others: Any) -> Any:
        return self.record(**dict(zip(self.names, values, strict=False)), **others)


OBSERVATION: Final = PlainFields(Observation, "dependents", "source")
BEFORE_DEPENDENTS: Final = [each.name for each in fields(Observation)].index("dependents")
"""How many fields. `source` comes next. Keywords would take twice as long as these positions."""
DEPENDENT: Final = PlainFields(Dependent)
VALENCE: Final = PlainFields(Valence, "subject", "arguments", "adjuncts", "errors")
PHRASE: Final = PlainFields(Phrase, "token", "span", "conjuncts", "antecedent")


def observation_values(observation: Observation) -> tuple[object, object]:
    """Its own values, and those of each dependent. The source is left out."""
    return OBSERVATION.values(observation), tuple(map(DEPENDENT.values, observation.dependents))


def observation_from(values: Any) -> Observation:
    own, dependents = values[0], [Dependent(*each) for each in values[1]]
    return Observation(*own[:BEFORE_DEPENDENTS], dependents, None, *own[BEFORE_DEPENDENTS:])  # type: ignore[call-arg]


def valence_values(valence: Valence) -> tuple[object, ...]:
    """Its own values, and those of the subject, of each argument, of each adjunct and of each error."""
    values = PHRASE.values
    return (
        VALENCE.values(valence),
        (values(valence.subject),) if valence.subject else (),
        tuple(map(values, valence.arguments)),
        tuple(map(values, valence.adjuncts)),
        tuple(map(values, valence.errors)),
    )


def valence_from(values: Any) -> Valence:
    subject, *others = [[PHRASE.build(phrase) for phrase in group] for group in values[1:]]
    groups = dict(zip(("arguments", "adjuncts", "errors"), others, strict=False))
    return VALENCE.build(values[0], subject=subject[0] if subject else None, **groups)
