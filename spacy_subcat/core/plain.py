"""Observations and valences as tuples of plain values, in the order of their fields."""

from typing import Any

from .observation import Dependent, Observation
from .valence import Phrase, Valence


def observation_values(o: Observation) -> tuple[object, object]:
    """Its own values, and those of each dependent. The source is left out."""
    own = (
        o.lemma, o.word, o.polarity, o.form, o.voice, o.number, o.gender, o.person, o.definite, o.under_negation,
        o.relation, o.start, o.token_id, o.verb, o.alternative, o.frame, o.subject,
    )  # fmt: skip
    return own, tuple([_dependent_values(dependent) for dependent in o.dependents])


def _dependent_values(d: Dependent) -> object:
    return (
        d.type, d.relation, d.lemma, d.marker, d.case, d.number, d.gender, d.person, d.aspect, d.filler, d.pos,
        d.offset, d.length, d.link, d.slot, d.alternative,
    )  # fmt: skip


def observation_from(values: Any) -> Observation:
    observation = Observation(*values[0])
    observation.dependents = [Dependent(*each) for each in values[1]]
    return observation


def valence_values(v: Valence) -> tuple[object, object, object, object]:
    """Its own values, and those of the subject, of each argument and of each adjunct."""
    own = v.verb, v.frame, v.probability, v.case_frame, v.known, v.novel
    return (
        own,
        _phrase_values([v.subject] if v.subject else []),
        _phrase_values(v.arguments),
        _phrase_values(v.adjuncts),
    )


def _phrase_values(phrases: list[Phrase]) -> object:
    return tuple([(phrase.slot, phrase.filler, phrase.fit, phrase.offset, phrase.length) for phrase in phrases])


def valence_from(values: Any) -> Valence:
    subject, arguments, adjuncts = [[Phrase(*phrase) for phrase in group] for group in values[1:]]
    fields: list[Any] = [*values[0], subject[0] if subject else None, arguments, adjuncts]
    return Valence(*fields)
