"""Writes a lexicon's observations in the `.obs` text format: a line each, and notes for what a line can't say."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from typing import TextIO

from ..core.frames import SUBJECT
from ..core.observation import Dependent, Observation
from ..core.slots import ADVERB
from ..corpus.obs.grammar import (
    ARGUMENTS,
    PAPER_LANGUAGE,
    RESERVED,
    RESERVED_IN_VERB,
    escape,
    format_argument,
    format_verb,
    parse_argument,
    parse_verb,
)
from ..corpus.obs.records import ARGUMENT_NOTES, VERB_NOTES, Note, read_record, surface_record
from ..filters.evidence import evidence_of
from ..languages import Language, get_language
from ..languages.base import REFLEXIVE
from ..languages.polish.obs_defaults import with_full_agreement
from ..languages.roles import CORE, ROLES
from .selection import Selection

TELLING_PARTS_OF_SPEECH = frozenset({"PROPN", "PRON"})
RESERVED_IN_NOTE = re.compile(RESERVED.pattern.replace(":,<>", ""))

Line = tuple[str, tuple[str, ...]]
"""The verb's part of it, and the arguments."""


def write_observations(selection: Selection, file: TextIO) -> None:
    """With repaired lemmas, but otherwise as they were made: reading them decides the rest again."""
    lexicon, places = selection.lexicon, selection.places
    language = get_language(lexicon.lang)
    lemmas = lexicon.revisions.lemmas
    repairs = {(lemma, word): repaired for lemma, words in lemmas.items() for word, repaired in words.items()}
    for found in selection.observations.by_lemma(lambda *_: repairs, with_repeats=True, sources=bool(places)):
        observations = [o for o in found if not places or (o.source and (o.source.file, o.source.meta) in places)]
        for observation in observations:
            lexicon.revisions.repair_lemma(language, observation)
        if observations:
            file.writelines(format_lexeme(observations, language))


def format_lexeme(observations: Sequence[Observation], language: Language) -> Iterator[str]:
    """The lines for the observations of one lemma, the commonest first."""
    lines: dict[Line, Counter[tuple[Note, ...]]] = defaultdict(Counter)
    orders: dict[Line, tuple[str, ...]] = {}
    for observation in observations:
        agreeing = with_full_agreement(observation) if language.code == PAPER_LANGUAGE else observation
        verb = format_verb(agreeing, language.code)
        implied = _implied(observation, language)
        pairs = [(_format(dependent, language), dependent) for dependent in _on_the_surface(observation, implied)]
        if not language.has_fixed_order:  # a frame is a set, and is written as it first stood
            texts = tuple(text for text, _ in pairs)
            order = orders.setdefault((verb, tuple(sorted(texts))), texts)
            pairs.sort(key=lambda pair: order.index(pair[0]))
        line = verb, tuple(text for text, _ in pairs)
        lines[line][_notes(observation, [dependent for _, dependent in pairs], implied, line, language)] += 1
    yield escape(observations[0].lemma, RESERVED_IN_VERB) + "\n"
    for (verb, arguments), variants in sorted(lines.items(), key=lambda item: (-item[1].total(), item[0])):
        yield f"  {variants.total()} {verb} <{', '.join(arguments)}>\n"
        for notes, count in variants.most_common():
            if notes:
                yield f"    #= {count} {' '.join(map(_format_note, notes))}\n"


def _implied(observation: Observation, language: Language) -> list[Dependent]:
    """The last dependents, if `Language.understood` added them, and so will add them again."""
    dependents = observation.dependents
    for start in range(len(dependents) - 1, -1, -1):
        if not dependents[start].link:
            break
        added = language.understood(replace(observation, dependents=dependents[:start]))
        if [(d.relation, d.lemma, d.link) for d in added] == [
            (d.relation, d.lemma, d.link) for d in dependents[start:]
        ]:
            return dependents[start:]
    return []


def _on_the_surface(observation: Observation, implied: list[Dependent]) -> list[Dependent]:
    """The paper takes an infinitive's nominative for no subject, so an understood subject can't stand there."""
    found = observation.dependents[: len(observation.dependents) - len(implied)]
    if observation.form == "inf" and not implied:
        found = [dependent for dependent in found if not (dependent.link and _is_plain_subject(dependent))]
    return sorted(found, key=lambda dependent: dependent.offset)


def _is_plain_subject(dependent: Dependent) -> bool:
    return dependent.slot == SUBJECT and dependent.alternative is None


def _format(dependent: Dependent, language: Language) -> str:
    written = copy(dependent)
    if written.pos != "PROPN":  # a capital letter stands for a name
        written.lemma = written.lemma.lower()
    if written.slot == "or":
        written.type = "or"
    elif written.type not in ARGUMENTS:  # a user's cue can name any slot
        written.type = "np"
    written.person = written.person or "ter"
    return format_argument(written, language.code)


def _notes(
    observation: Observation, dependents: list[Dependent], implied: list[Dependent], line: Line, language: Language
) -> tuple[Note, ...]:
    """The fewest notes that give the line the observation's reading, and all that a filter weighs."""
    verb = parse_verb(line[0], language.code)
    arguments = [parse_argument(text, language.code) for text in line[1]]
    # The kind of subject is lost with an infinitive's, and with two it depends on their order.
    has_all = len(dependents) + len(implied) == len(observation.dependents)
    keeps_subject = has_all and sum(dependent.slot == SUBJECT for dependent in dependents) < 2

    def reading(of: Observation, its_dependents: list[Dependent]) -> object:
        slots = [(dependent.slot, dependent.alternative) for dependent in its_dependents]
        weighed = sorted(each for each in evidence_of(_with_open_slots(of), language, {}) if each[0])
        return of.verb, of.alternative, keeps_subject and of.subject, slots, weighed

    def suffice(notes: list[Note], record: Observation | None = None) -> bool:
        record = read_record(record or surface_record(observation.lemma, verb, arguments, language), notes, language)
        return reading(record, record.dependents) == wanted

    wanted = reading(observation, dependents + implied)
    plain = surface_record(observation.lemma, verb, arguments, language)
    needed = list(_weighed_notes(dependents, plain.dependents))
    if suffice(needed, plain):
        return tuple(sorted(needed))
    plain = surface_record(observation.lemma, verb, arguments, language)
    others = [note for note in _differences(observation, dependents, plain) if note not in needed]
    for note in others:
        if suffice([*needed, note]):
            return tuple(sorted([*needed, note]))
    if not suffice(needed + others):  # a user's cue named the slots, and no rule gives them
        return tuple(sorted([*needed, *_slots(dependents)]))
    for note in reversed(others[:]):
        if suffice(needed + [other for other in others if other != note]):
            others.remove(note)
    return tuple(sorted(needed + others))


def _with_open_slots(observation: Observation) -> Observation:
    """A dependent without a slot may get its alternative from the corpus, and is then weighed too."""
    if all(dependent.slot or not dependent.alternative for dependent in observation.dependents):
        return observation
    return replace(
        observation, dependents=[replace(d, slot=d.slot or d.alternative or "") for d in observation.dependents]
    )


def _weighed_notes(dependents: list[Dependent], defaults: list[Dependent]) -> Iterator[Note]:
    """What changes no slot, but tells a filter, a case frame or a constraint more than the default does."""
    for place, (dependent, default) in enumerate(zip(dependents, defaults, strict=True), 1):
        if _is_plain_subject(dependent) or default.type in (REFLEXIVE, "or"):
            continue
        names = ["link", "filler", "kind"] if dependent.slot == ADVERB else ["link", "filler"]
        if ROLES.get(dependent.relation, CORE) != ROLES.get(default.relation, CORE):
            names.append("relation")
        if not TELLING_PARTS_OF_SPEECH.isdisjoint((dependent.pos, default.pos)):
            names.append("pos")
        if dependent.type == "infp":
            names += "number", "gender"
        for name in names:
            if getattr(dependent, name) != getattr(default, name):
                yield Note(place, name, getattr(dependent, name))


def _differences(observation: Observation, dependents: list[Dependent], plain: Observation) -> Iterator[Note]:
    for place, (dependent, default) in enumerate(zip(dependents, plain.dependents, strict=True), 1):
        for name in ARGUMENT_NOTES:
            if getattr(dependent, name) != getattr(default, name):
                yield Note(place, name, getattr(dependent, name))
    for name in VERB_NOTES:
        if getattr(observation, name) != getattr(plain, name):
            yield Note(0, name, getattr(observation, name))


def _slots(dependents: list[Dependent]) -> Iterator[Note]:
    for place, dependent in enumerate(dependents, 1):
        yield Note(place, "slot", dependent.slot)
        if dependent.alternative is not None:
            yield Note(place, "alternative", dependent.alternative)


def _format_note(note: Note) -> str:
    value = "yes" if note.value is True else escape(str(note.value), RESERVED_IN_NOTE)
    return f"{f'{note.place}.' if note.place else ''}{note.field}={value}"
