"""Chooses the sentences that a lexicon quotes for a frame, and marks the verb and its arguments in them."""

import json
import zlib
from collections.abc import Iterable
from typing import Final

from .core.example import Example, Mark
from .core.observation import Source
from .core.use import Use
from .languages.base import REFLEXIVE

IDEAL_WORDS: Final = 11
"""An example gets |its words − this| / 2 penalty points."""
MAX_CHARACTERS: Final = 600
CANDIDATES_PER_EXAMPLE: Final = 4
"""The best `count` × this many uses are looked at, since some of them share a sentence."""


def choose_examples(uses: Iterable[Use], count: int) -> list[Example]:
    """Short, plain, different sentences, where the arguments are easy to see and the parse is likely right."""
    candidates = CANDIDATES_PER_EXAMPLE * count
    by_score: dict[int, list[Use]] = {}
    worst = 1 << 30
    for use in uses:
        source = use[0].source
        if source and (score := _awkwardness(use, source)) <= worst and 0 < len(source.text) <= MAX_CHARACTERS:
            tied = by_score.setdefault(score, [])
            tied.append(use)
            worst = score if len(tied) >= candidates else worst
    examples: dict[str, Example] = {}
    for score in sorted(by_score):
        if len(examples) == count:
            break
        tied = by_score[score]
        for use in (sorted(tied, key=_tie_breaker) if len(tied) > 1 else tied)[:candidates]:
            candidates -= 1
            if len(examples) < count:
                example = example_of(use)
                examples.setdefault(example.text, example)
    return list(examples.values())


def _awkwardness(use: Use, source: Source) -> int:
    """Penalty points for what hides a frame: length, other verbs, the passive, adjuncts, understood arguments."""
    observation, arguments = use
    score = abs(source.words - IDEAL_WORDS) // 2 + 3 * source.verbs
    score += 4 * (observation.voice == "pass") + 3 * (observation.form != "fin") + 3 * (observation.polarity == "neg")
    score += len(observation.dependents) - len(arguments)
    for argument in arguments:
        score += 4 * bool(argument.link) + (argument.pos == "PRON")
    return score


def _tie_breaker(use: Use) -> tuple[int, str, int]:
    """A hash of the text, so that the order of the files makes no difference."""
    source = use[0].source
    assert source
    return zlib.crc32(source.text.encode()), source.sent_id, use[0].token_id


def example_of(use: Use) -> Example:
    observation, arguments = use
    source, start = observation.source, observation.start
    assert source
    meta = {} if source.meta == "{}" else json.loads(source.meta)
    marks = [Mark("verb", start, start + len(observation.word))]
    marks += [Mark(d.slot, start + d.offset, start + d.offset + d.length) for d in arguments if d.length]
    reflexives = [d for d in observation.dependents if d.type == REFLEXIVE and d.length and " " in observation.verb]
    marks += [Mark("verb", start + d.offset, start + d.offset + d.length) for d in reflexives]
    marks.sort(key=lambda mark: mark.start)
    return Example(source.text, source.file, source.sent_id, observation.token_id, marks, meta)
