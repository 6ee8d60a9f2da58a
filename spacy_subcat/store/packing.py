"""Observations to rows of numbers, and back.

A number stands for a string, or for a kind: all of a record's fields that have few values, as one
JSON list. A corpus has some thousands of kinds, so a row is half as wide as its record.
"""

import json
from functools import lru_cache
from sys import intern
from typing import Any, Final

from ..observation import Dependent, Observation, Source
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
VERBS: Final = 0
DEPENDENTS: Final = 1
NO_SOURCE: Final = Source()


@lru_cache(maxsize=1 << 16)
def _kind_name(values: object) -> str:
    return json.dumps(values)


@lru_cache(maxsize=1 << 16)
def kind_values(name: str) -> list[Any]:
    return [intern(value) if isinstance(value, str) else value for value in json.loads(name)]


@lru_cache(maxsize=1 << 16)
def verb_of_kind(name: str) -> Observation:
    return Observation("", **dict(zip(VERB_KIND, kind_values(name), strict=True)))


@lru_cache(maxsize=1 << 16)
def dependent_of_kind(name: str) -> Dependent:
    return Dependent(**dict(zip(DEPENDENT_KIND, kind_values(name), strict=True)))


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


def unpack_dependents(values: list[Any], numbers: list[int]) -> list[Dependent]:
    """`values` has the strings of each row, but for its kind a dependent of that kind."""
    dependents = []
    for row in range(len(numbers) // 2):
        kind: Dependent = values[4 * row]
        dependents.append(
            Dependent(
                kind.type, kind.relation, values[4 * row + 1], values[4 * row + 3], kind.case, kind.number,
                kind.gender, kind.person, kind.aspect, values[4 * row + 2], kind.pos, numbers[2 * row],
                numbers[2 * row + 1], kind.link, kind.slot, kind.alternative,
            )
        )  # fmt: skip
    return dependents


def unpack_verbs(
    values: list[Any], of_sources: list[str], numbers: list[int], dependents: list[Dependent]
) -> list[Observation]:
    """The same for observations. The strings of their sources are apart; without those they have none."""
    observations, first = [], 0
    for row in range(len(numbers) // 5):
        at, its = 5 * row, 4 * row
        kind: Observation = values[at]
        source, end = None, first + numbers[at + 2]
        if of_sources:
            source = Source(
                of_sources[its], of_sources[its + 1], of_sources[its + 2], of_sources[its + 3], numbers[at + 3],
                numbers[at + 4],
            )  # fmt: skip
        observations.append(
            Observation(
                values[at + 1], values[at + 3], kind.polarity, kind.form, kind.voice, kind.number, kind.gender,
                kind.person, kind.definite, kind.under_negation, kind.relation, numbers[at], numbers[at + 1],
                values[at + 2], kind.alternative, values[at + 4], kind.subject, dependents[first:end], source,
            )
        )  # fmt: skip
        first = end
    return observations
