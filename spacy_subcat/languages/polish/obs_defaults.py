"""What Polish grammar suggests where a `.obs` file, the Polish paper's text format for observations, is silent.

A line of that format names no subject, labels or parts of speech. An export notes only where an observation
differs from these defaults, in every language. So a change here changes what files that exist already mean.
"""

from copy import copy

from ...core.frames import SUBJECT
from ...core.observation import Dependent, Observation
from ..base import NOMINALS, PREPOSITIONALS, REFLEXIVE, words

RELATIONS = {"advp": "advmod", "cp": "ccomp", "kp": "ccomp", "or": "ccomp", REFLEXIVE: "expl:pv", "prt": "compound:prt"}
PARTS_OF_SPEECH = {"adjp": "ADJ", "prepadjp": "ADJ", "advp": "ADV", REFLEXIVE: "PRON", "prt": "ADP"}
PERSONS = {"ja": "pri", "my": "pri", "ty": "sec", "wy": "sec"}
PRONOUNS = words("co coś ja kto ktoś my nic nikt on siebie to ty wszyscy wszystko wy")
COPULAS = words("być bywać pozostać pozostawać stać stawać zostać zostawać")
# Mostly governed by the verb. The other prepositions mostly give a place, a time or a cause.
GOVERNED = words("na:acc nad:inst o:acc o:loc z:inst za:acc")


def subject_of(observation: Observation) -> Dependent | None:
    """The likeliest subject. A nominative is none in "wołano go Grubas", nor in "wołali go Grubas"."""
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
    return dependent.gender == "m1" or part_of_speech(dependent) != "NOUN"


def relation_of(observation: Observation, dependent: Dependent) -> str:
    """The likeliest UD label of a dependent other than the subject."""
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


def part_of_speech(dependent: Dependent) -> str:
    """The likeliest UD tag of a dependent's head."""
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


def with_full_agreement(observation: Observation) -> Observation:
    """The format wants a gender, which the present tense lacks, and *trzeba* has no number either."""
    if observation.form != "fin" or observation.gender not in ("", "m"):
        return observation
    full = copy(observation)
    full.number, full.person = full.number or "sg", full.person or "ter"
    nominatives = [d for d in full.dependents if d.type in NOMINALS and d.case == "nom" and d.number == full.number]
    genders = [d.gender for d in nominatives if d.slot == SUBJECT]
    is_default = (full.number, full.person) == ("sg", "ter") and not full.gender
    if not is_default:  # "jestem zmęczona"
        genders += [d.gender for d in nominatives if d.type == "adjp"]
    full.gender = next((g for g in genders if g.startswith(full.gender) and g), "n" if is_default else "m1")
    return full
