"""Example sentences: what is kept of one, and which are chosen."""

import heapq
import json
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from .observation import Dependent, Observation

Use = tuple[Observation, Sequence[Dependent]]
"""An occurrence of a verb, with its subject and those dependents that are taken for arguments."""

IDEAL_WORDS = 11
MAX_CHARACTERS = 600


@dataclass
class Mark:
    """A word of an example: the verb (slot `verb`), or the head of an argument."""

    slot: str
    start: int
    end: int


@dataclass
class Example:
    text: str
    file: str
    sent_id: str
    token_id: int
    marks: list[Mark] = field(default_factory=list)
    meta: dict[str, Any] = field(default_factory=dict)


def choose_examples(uses: Iterable[Use], count: int) -> list[Example]:
    """Short, plain, different sentences, where the arguments are easy to see and the parse is likely right."""
    quotable = (use for use in uses if use[0].source and 0 < len(use[0].source.text) <= MAX_CHARACTERS)
    examples: dict[str, Example] = {}
    for use in heapq.nsmallest(4 * count, quotable, key=_awkwardness):
        if len(examples) < count:
            example = example_of(use)
            examples.setdefault(example.text, example)
    return list(examples.values())


def _awkwardness(use: Use) -> tuple[int, int, str, int]:
    observation, arguments = use
    source = observation.source
    assert source
    score = abs(source.words - IDEAL_WORDS) // 2 + 3 * source.verbs
    score += 4 * (observation.voice == "pass") + 3 * (observation.form != "fin") + 3 * (observation.polarity == "neg")
    score += len(observation.dependents) - len(arguments)
    for argument in arguments:
        score += 4 * bool(argument.link) + (argument.pos == "PRON")
    # Ties go by the text, so that the order of the files makes no difference.
    return score, zlib.crc32(source.text.encode()), source.sent_id, observation.token_id


def example_of(use: Use) -> Example:
    observation, arguments = use
    source, start = observation.source, observation.start
    assert source
    marks = [Mark("verb", start, start + len(observation.word))]
    marks += [Mark(d.slot, start + d.offset, start + d.offset + d.length) for d in arguments if d.length]
    reflexives = [d for d in observation.dependents if d.type == "sie" and d.length and " " in observation.verb]
    marks += [Mark("verb", start + d.offset, start + d.offset + d.length) for d in reflexives]
    marks.sort(key=lambda mark: mark.start)
    return Example(source.text, source.file, source.sent_id, observation.token_id, marks, json.loads(source.meta))
