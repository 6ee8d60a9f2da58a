"""Observations to rows of numbers, and back.

A number stands for a string, or for a kind: all of a record's fields that have few values, as one
JSON list. A corpus has some thousands of kinds, so a row is half as wide as its record.
"""

import json
from functools import lru_cache
from sys import intern
from typing import Any, Final, TypeVar

from ..core.observation import Dependent, Observation, Source
from ..observe.sentences import Observed
from .coding import Coder

VERB_KIND: Final = (
    "polarity form voice number gender person definite under_negation relation alternative subject".split()
)
DEPENDENT_KIND: Final = "type relation case number gender person aspect pos link slot alternative".split()
# The columns of the rows. `dependents` is how many of the dependents' rows are this verb's.
VERB_STRINGS: Final = "kind lemma verb word frame file sent_id text meta".split()
VERB_NUMBERS: Final = "start token_id dependents words verbs".split()
DEPENDENT_STRINGS: Final = "kind lemma filler marker".split()
DEPENDENT_NUMBERS: Final = "offset length".split()
VERB_WIDTH: Final = 14
DEPENDENT_WIDTH: Final = 6
VERBS: Final = 0
DEPENDENTS: Final = 1
NO_SOURCE: Final = Source()

MAX_KINDS: Final = 100_000
MODEL_VERBS: Final[dict[str, Observation]] = {}
"""For the kinds seen lately, a record with their values."""
MODEL_DEPENDENTS: Final[dict[str, Dependent]] = {}
Model = TypeVar("Model")


@lru_cache(maxsize=MAX_KINDS)
def _kind_name(values: object) -> str:
    return json.dumps(values)


@lru_cache(maxsize=MAX_KINDS)
def kind_values(name: str) -> list[Any]:
    return [intern(value) if isinstance(value, str) else value for value in json.loads(name)]


def verb_of_kind(name: str) -> Observation:
    return MODEL_VERBS.get(name) or _remember(MODEL_VERBS, name, Observation("", **_fields(VERB_KIND, name)))


def dependent_of_kind(name: str) -> Dependent:
    return MODEL_DEPENDENTS.get(name) or _remember(MODEL_DEPENDENTS, name, Dependent(**_fields(DEPENDENT_KIND, name)))


def _fields(names: list[str], kind: str) -> dict[str, Any]:
    return dict(zip(names, kind_values(kind), strict=True))


def _remember(models: dict[str, Model], name: str, model: Model) -> Model:
    if len(models) > MAX_KINDS:
        models.clear()
    models[name] = model
    return model


class Packer:
    def __init__(self) -> None:
        self.coder: Any = Coder(_kind_name)
        self._add: Any = self.coder.add

    def add_sentences(self, batch: list[Observed]) -> int:
        """Returns their number of words."""
        for _, observations in batch:
            self.add(observations)
        return sum(len(sentence.tree.form) - 1 for sentence, _ in batch)

    def add(self, observations: list[Observation]) -> None:
        add = self._add
        for o in observations:
            s = o.source or NO_SOURCE
            add(
                VERBS,
                (
                    o.polarity, o.form, o.voice, o.number, o.gender, o.person, o.definite, o.under_negation,
                    o.relation, o.alternative, o.subject,
                ),
                o.lemma, o.verb, o.word, o.frame, s.file, s.sent_id, s.text, s.meta,
                o.start, o.token_id, len(o.dependents), s.words, s.verbs,
            )  # fmt: skip
            for d in o.dependents:
                add(
                    DEPENDENTS,
                    (
                        d.type, d.relation, d.case, d.number, d.gender, d.person, d.aspect, d.pos, d.link, d.slot,
                        d.alternative,
                    ),
                    d.lemma, d.filler, d.marker, d.offset, d.length,
                )  # fmt: skip


def unpack_dependents(cells: list[Any]) -> list[Dependent]:
    """From rows of values, end to end."""
    dependents = []
    for at in range(0, len(cells), DEPENDENT_WIDTH):
        kind = dependent_of_kind(cells[at])
        lemma, filler, marker = cells[at + 1], cells[at + 2], cells[at + 3]
        offset, length = cells[at + 4], cells[at + 5]
        dependents.append(
            Dependent(
                kind.type, kind.relation, lemma, marker, kind.case, kind.number, kind.gender, kind.person,
                kind.aspect, filler, kind.pos, offset, length, kind.link, kind.slot, kind.alternative,
            )
        )  # fmt: skip
    return dependents


def unpack_verbs(cells: list[Any], dependents: list[Dependent], sources: bool) -> list[Observation]:
    observations, first = [], 0
    for at in range(0, len(cells), VERB_WIDTH):
        kind = verb_of_kind(cells[at])
        lemma, verb, word, frame = cells[at + 1], cells[at + 2], cells[at + 3], cells[at + 4]
        start, token_id = cells[at + 9], cells[at + 10]
        count: int = cells[at + 11]
        source = None
        if sources:
            source = Source(cells[at + 5], cells[at + 6], cells[at + 7], cells[at + 8], cells[at + 12], cells[at + 13])
        observations.append(
            Observation(
                lemma, word, kind.polarity, kind.form, kind.voice, kind.number, kind.gender, kind.person,
                kind.definite, kind.under_negation, kind.relation, start, token_id, verb, kind.alternative, frame,
                kind.subject, dependents[first : first + count], source,
            )
        )  # fmt: skip
        first += count
    return observations
