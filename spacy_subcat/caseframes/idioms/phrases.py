"""The phrase that may be fixed in an idiom: which noun it is, what form it has, and its words in the sentence."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from ...core.frames import SUBJECT
from ...core.observation import Dependent, Observation
from ...core.slots import is_particle
from ...languages import Language
from ...languages.citation import CITED_POSSESSIVES
from ..constructions import particle_of

TYPES: Final = frozenset({"np", "prepnp", "adjp", "prepadjp"})
TAGS: Final = frozenset({"NOUN", "ADJ"})

Key = tuple[str, str, str]
"""The verb's particle if any, a slot and its filler: `("prt:up", "obj", "mind")`."""


class Phrase(NamedTuple):
    observation: Observation
    dependent: Dependent


def keyed_dependents(observation: Observation) -> Iterator[tuple[Key, Dependent]]:
    """Those that could be fixed, adjuncts too: the filter seldom takes *into account* for an argument."""
    particle = particle_of(observation)
    for d in observation.dependents:
        if d.pos in TAGS and d.type in TYPES and d.filler and d.slot not in ("", SUBJECT) and not is_particle(d.slot):
            yield (particle, d.slot, d.filler), d


def form_of(observation: Observation, dependent: Dependent) -> str:
    """What an observation shows of a phrase's wording without its sentence, so that new text has it too.

    That is the characters before the head, those in it, and its number: `3+3 sg` for *an end*. What follows
    the head is no part of it, since parsers hang the idiom's own complement there: *advantage of us*.
    """
    if dependent.link:
        return ""
    return f"{dependent.offset - phrase_start(observation, dependent)}+{dependent.length} {dependent.number}".rstrip()


def phrase_start(observation: Observation, dependent: Dependent) -> int:
    """Counted from the verb. Without an extent, all from the verb to a later head is taken for the phrase."""
    if dependent.phrase_length:
        return dependent.phrase_offset
    return min(dependent.offset, len(observation.word) + 1)


def text_at(observation: Observation, start: int, end: int) -> str:
    """In lower case. Both ends are counted from the verb."""
    text = observation.source.text if observation.source else ""
    return text[max(0, observation.start + start) : max(0, observation.start + end)].lower()


def lead_of(language: Language, phrase: Phrase) -> str:
    """The words before the head, as a dictionary cites them: *an*, *into*, *on one's*."""
    observation, dependent = phrase
    cited = CITED_POSSESSIVES.get(language.code, {})
    words = text_at(observation, phrase_start(observation, dependent), dependent.offset).split()
    return " ".join([cited.get(word, word) for word in words])


def head_of(phrase: Phrase) -> str:
    observation, dependent = phrase
    return text_at(observation, dependent.offset, dependent.offset + dependent.length) or dependent.filler


def tail_of(phrase: Phrase) -> list[str]:
    """The phrase's words after its head."""
    observation, d = phrase
    return text_at(observation, d.offset + d.length, d.phrase_offset + d.phrase_length).split() * bool(d.phrase_length)
