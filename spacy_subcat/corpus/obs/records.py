"""From a line to an observation: what the grammar leaves unsaid has a default, and a note overrides it."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.frames import join_slots
from ...core.observation import NUMBER, Dependent, Observation
from ...languages import Language
from ...languages.base import NOMINALS, PREPOSITIONALS, words
from .grammar import Fields

Value = str | bool | int

VERB_NOTES = "under_negation definite number gender person relation word".split()
ARGUMENT_NOTES = "relation link filler pos offset type lemma marker case number gender person aspect".split()
READING_NOTES = ["slot", "alternative"]

RELATIONS = {"advp": "advmod", "cp": "ccomp", "kp": "ccomp", "or": "ccomp", "sie": "expl:pv", "prt": "compound:prt"}
PARTS_OF_SPEECH = {"adjp": "ADJ", "prepadjp": "ADJ", "advp": "ADV", "sie": "PRON", "prt": "ADP"}
PERSONS = {"ja": "pri", "my": "pri", "ty": "sec", "wy": "sec"}
PRONOUNS = words("co coś ja kto ktoś my nic nikt on siebie to ty wszyscy wszystko wy")
COPULAS = words("być bywać pozostać pozostawać stać stawać zostać zostawać")
# Mostly governed by the verb. The other prepositions mostly give a place, a time or a cause.
GOVERNED = words("na:acc nad:inst o:acc o:loc z:inst za:acc")


class Note(NamedTuple):
    place: int
    """The argument that it is about, from 1; 0 for the verb."""
    field: str
    value: Value


def surface_record(lemma: str, verb: Fields, arguments: Sequence[Fields], language: Language) -> Observation:
    """What a line says, and the defaults for the rest. It has no `word`: its lemma is beyond doubt."""
    dependents = [Dependent(**fields) for fields in arguments]  # type: ignore[arg-type]
    observation = Observation(lemma, **verb, dependents=dependents)  # type: ignore[arg-type]
    subject = _subject(observation)
    before = next((place for place, dependent in enumerate(dependents, 1) if dependent is subject), 0)
    for place, dependent in enumerate(dependents, 1):
        dependent.offset = place - before - (place <= before)  # the verb follows its subject
        if dependent.type == "sie":
            dependent.lemma = min(language.reflexives, default="")
        if dependent is subject:
            dependent.relation = "csubj" if dependent.type == "kp" else "nsubj"
            dependent.relation += ":pass" if observation.voice == "pass" else ""
        else:
            dependent.relation = _relation(observation, dependent)
        dependent.length = len(dependent.lemma)
        dependent.person = dependent.person or PERSONS.get(dependent.lemma, "")
        dependent.pos = _part_of_speech(dependent)
        dependent.filler = NUMBER if dependent.pos == "NUM" else dependent.lemma.lower()
    return observation


def read_record(observation: Observation, notes: Sequence[Note], language: Language) -> Observation:
    """Apply the notes to a surface record, and read it by the rules that read a parsed sentence."""
    for place, field, value in notes:
        setattr(observation.dependents[place - 1] if place else observation, field, value)
    language.read(observation)
    if given := [note for note in notes if note.field in READING_NOTES]:
        for place, _, _ in given:
            observation.dependents[place - 1].alternative = None
        for place, field, value in given:
            setattr(observation.dependents[place - 1], field, value)
        observation.frame = join_slots([dependent.slot for dependent in observation.dependents])
    return observation


def _subject(observation: Observation) -> Dependent | None:
    """A nominative is no subject in "wołano go Grubas", nor in "wołali go Grubas"."""
    if observation.form in ("inf", "imps", "conv"):
        return None
    dependents = observation.dependents
    for case in ("nom", ""):
        for dependent in dependents:
            if dependent.type in ("np", "nump") and dependent.case == case and _agrees(observation, dependent):
                return dependent
    if observation.person == "ter" and observation.lemma not in COPULAS:  # "chory zasnął"
        for dependent in dependents:
            if dependent.type == "adjp" and dependent.case == "nom" and _agrees(observation, dependent):
                return dependent
    agreement = observation.number, observation.gender, observation.person
    if agreement == ("sg", "n", "ter"):  # "przyszło pięciu panów"
        return next((d for d in dependents if d.type == "nump" and d.case == "acc"), None)
    # "Nagrodę wygrał, kto przybył pierwszy": a thing has the object's place, and a thing can't be asked.
    has_thing = any(d.case == "acc" and d.type == "np" and not _may_be_person(d) for d in dependents)
    if agreement == ("sg", "m1", "ter") and has_thing:
        return next((d for d in dependents if d.type == "kp" and d.marker == "kto"), None)
    return None


def _agrees(observation: Observation, dependent: Dependent) -> bool:
    pairs = (observation.number, dependent.number), (observation.person, dependent.person)
    return dependent.type == "nump" or all(mine == its for mine, its in pairs if mine and its)


def _may_be_person(dependent: Dependent) -> bool:
    return dependent.gender == "m1" or _part_of_speech(dependent) != "NOUN"


def _relation(observation: Observation, dependent: Dependent) -> str:
    kind, case = dependent.type, dependent.case
    if kind in PREPOSITIONALS:
        phrase = f"{dependent.marker}:{case}"
        if observation.voice == "pass" and phrase == "przez:acc":
            return "obl:agent"
        return "obl:arg" if phrase in GOVERNED else "obl"
    if kind not in NOMINALS:
        return RELATIONS.get(kind, "xcomp")
    if case == "nom" or (case == "inst" and observation.lemma in COPULAS) or (kind == "adjp" and case in ("", "inst")):
        return "xcomp:pred"
    return "obj" if case in ("", "acc", "gen") else "iobj" if case in ("dat", "inst") else "obl"


def _part_of_speech(dependent: Dependent) -> str:
    kind, lemma = dependent.type, dependent.lemma
    if (kind == "nump" and lemma == dependent.marker) or (lemma[:1].isdigit() and lemma[-1].isdigit()):
        return "NUM"
    if lemma[:1].isupper():
        return "PROPN"
    if kind in PARTS_OF_SPEECH:
        return PARTS_OF_SPEECH[kind]
    if kind in NOMINALS or kind in PREPOSITIONALS:
        return "PRON" if lemma in PRONOUNS else "NOUN"
    return "VERB"
