"""Each feature of the default filter, with its fitted weight, favours what it should."""

import random
from collections import Counter, defaultdict
from dataclasses import asdict, replace

import pytest

from spacy_subcat import Dependent, Observation
from spacy_subcat.core.frames import join_slots
from spacy_subcat.filters import Counts
from spacy_subcat.filters.arguments import fitting
from spacy_subcat.filters.arguments.frames import FrameCounts, Sightings, associations
from spacy_subcat.filters.arguments.model import Scales
from spacy_subcat.filters.arguments.obliques import Obliques, weighted_sum
from spacy_subcat.filters.arguments.weights import load_weights
from spacy_subcat.filters.evidence import evidence_of
from spacy_subcat.languages import get_language

WEIGHTS = load_weights()
RELATIONS = {"sbj": "nsubj", "obj": "obj", "obj2": "iobj", "cp": "ccomp", "advp": "advmod"}


def clause(text, rng=None):
    """`V` is the verb, and each other word a slot, with `=filler`. `thing` and `time` stand for any such noun."""
    words, dependents = text.split(), []
    for at, word in enumerate(words):
        slot, _, filler = word.rstrip("!").partition("=")
        if word not in ("V", "_"):
            filler = filler or "thing"
            filler += str(rng.randrange(30) if rng else 0) if filler in ("thing", "time") else ""
            relation = "obl:arg" if word.endswith("!") else RELATIONS.get(slot, "obl")
            distance, pos = at - words.index("V"), "PRON" if filler == "it" else "NOUN"
            place = {"offset": 6 * distance, "length": 5, "distance": distance}
            dependents.append(Dependent("np", relation, filler, slot=slot, filler=filler, pos=pos, **place))
    return Observation("", frame=join_slots([each.slot for each in dependents]), dependents=dependents)


USES = {
    "depend": {"sbj V pp:on": 36, "sbj V pp:on pp:in=time": 4},
    "rely": {"sbj V pp:on": 36, "pp:in=fact sbj V pp:on": 4},
    "believe": {"sbj V pp:in": 20, "sbj V cp": 20},
    "sleep": {"sbj V": 34, "sbj V pp:on=time": 2, "sbj V pp:in=time": 2, "sbj V pp:in=bed": 2},
    "put": {"sbj V obj pp:on": 15, "sbj V obj pp:in": 15, "sbj V obj pp:under": 10},
    "take": {"sbj V obj=part pp:in": 10, "sbj V obj": 30},
    "give": {"sbj V obj2 obj": 20, "sbj V obj": 20},
    "hand": {"sbj V obj2 obj": 2, "sbj V obj": 38},
    "say": {"sbj V cp": 380, "sbj V obj": 20},
    "arrive": {"sbj V": 380, "sbj V obj": 20},
    **{
        f"eat{copy}": {
            "sbj V obj": 28,
            "pp:during=time sbj V obj pp:in=time": 3,
            "pp:in=fact sbj V obj advp=well": 3,
            "sbj V obj pp:in=time pp:during=time": 6,
        }
        for copy in range(12)
    },
}


def counts_of(lang, uses=USES):
    rng, counts = random.Random(0), Counts(get_language(lang))
    for verb, clauses in uses.items():
        counts.add(verb, [clause(text, rng) for text, count in clauses.items() for _ in range(count)])
    return counts


def odds_by(features, weights, counts, sentence):
    """Of the last dependent, or of the one with a `*`."""
    verb, text = sentence.split(": ")
    terms = weighted_sum(features, {name: 100 * weight for name, weight in weights.items()})
    model, verbs = fitting.oblique_model(Obliques(counts.evidence), terms)
    starred = ["*" in word for word in text.split() if word not in ("V", "_")]
    found = evidence_of(clause(text.replace("*", "")), counts.language, verbs[verb].collocations)
    return Scales(model, counts.language).odds(verbs[verb], found[starred.index(True) if any(starred) else -1])


# A feature, a dependent that it favours, and one that it doesn't.
OBLIQUES = [
    ("adverb", "eat0: V obj advp=well", "eat0: V obj pp:in"),
    ("loyalty", "depend: V pp:on", "depend: V pp:in"),
    ("dominance", "eat0: V pp:on", "eat0: V pp:under"),
    ("slot_first", "eat0: V pp:on", "eat0: V pp:during"),
    ("slot_alone", "eat0: V pp:on", "eat0: V pp:during"),
    ("slot_with_object", "eat0: V pp:on", "eat0: V pp:during"),
    ("lift", "depend: V pp:on", "sleep: V pp:on"),
    ("lift", "sleep: V pp:under", "say: V pp:under"),
    ("share", "depend: V pp:on", "put: V pp:on"),
    ("share", "take: V obj=part pp:in", "take: V obj pp:in"),
    ("verb_circumstance", "believe: V pp:in", "eat0: V pp:in"),
    ("need", "put: V obj pp:in", "take: V obj pp:in"),
    ("circumstance", "depend: V pp:on=thing", "depend: V pp:on=time"),
    ("fronted", "believe: V pp:in=thing", "believe: V pp:in=fact"),
    ("stock_phrase", "believe: V pp:in=new", "believe: V pp:in=fact"),
    ("labelled", "put: V pp:on!", "put: V pp:on"),
    ("with_object", "put: V pp:on", "put: V obj pp:on"),
    ("with_clause", "say: V pp:on", "say: V *pp:on cp"),
    ("alone", "put: V pp:on", "put: V *pp:on pp:in"),
    ("beside_phrase", "depend: V advp", "depend: V *advp pp:on"),
    ("pronoun", "depend: V pp:on=it", "depend: V pp:on"),
    ("before", "depend: V pp:on", "depend: pp:on V"),
    ("adjacent", "depend: V pp:on", "depend: V _ _ pp:on"),
    ("far", "depend: V _ _ pp:on", "depend: V _ _ _ _ _ _ _ pp:on"),
    ("later", "depend: V _ pp:on", "depend: V pp:in pp:on"),
]


@pytest.mark.parametrize(("name", "argument", "adjunct"), OBLIQUES)
def test_a_feature_of_obliques(name, argument, adjunct):
    counts = counts_of("en")
    features, weights = Obliques(counts.evidence).features(), {name: WEIGHTS.obliques[name]}
    assert odds_by(features, weights, counts, argument) > odds_by(features, weights, counts, adjunct)


def test_free_order_makes_up_for_the_places_that_count_against_a_phrase():
    fixed, free = (Obliques(counts_of(lang).evidence).features()["free_order"].slots for lang in ("en", "ru"))
    assert WEIGHTS.obliques["free_order"] * (free - fixed) < 0


LABELLED = {
    f"{name}{copy}": uses
    for copy in range(3)
    for name, uses in {
        "wait": {"V pp:for!": 20, "V pp:in=time": 10, "V pp:to!": 5},
        "run": {"V pp:for=time": 20, "V pp:in=time": 10, "V pp:of!": 5},
        "trust": {"V pp:in!": 20, "V pp:in=time": 10, "V pp:on!": 5},
    }.items()
}
SECOND_LOOK = [
    ("first_odds", "trust0: V pp:in", "trust0: V obj *pp:in cp"),
    ("takes", "trust0: V pp:in", "trust0: V pp:for"),
    ("slot_labels", "run0: V pp:to", "run0: V pp:in"),
    ("verb_labels", "wait0: V pp:for", "run0: V pp:for"),
    ("filler_labels", "trust0: V pp:in=thing", "trust0: V pp:in=time"),
]


@pytest.mark.parametrize(("name", "argument", "adjunct"), SECOND_LOOK)
def test_a_feature_of_the_second_look(name, argument, adjunct):
    counts = counts_of("pl", LABELLED)
    obliques = Obliques(counts.evidence)
    slots = fitting.count_slots(obliques, counts.language, weighted_sum(obliques.features(), WEIGHTS.obliques))
    features = fitting.second_features(obliques, obliques.features(), slots, WEIGHTS)
    for weights in (each for each in (WEIGHTS.labelled, WEIGHTS.unlabelled) if name in each):
        favoured, other = (odds_by(features, {name: weights[name]}, counts, each) for each in (argument, adjunct))
        assert favoured > other


SLOTS = [
    ("evidence", "give obj2", "hand obj2"),
    ("excess", "give obj2", "hand obj2"),
    ("commonness", "give obj", "give obj2"),
    ("occurrences", "say cp", "believe cp"),
    ("against_bare", "say obj", "arrive obj"),
    ("object", "say cp", "say obj"),
    ("object_rate", "take obj", "arrive obj"),
    ("neighbours", "eat0 obj", "arrive obj"),
]


@pytest.mark.parametrize(("name", "taken", "stray"), SLOTS)
def test_a_feature_of_slots(name, taken, stray):
    counts = counts_of("en")
    obliques = Obliques(counts.evidence)
    slots = fitting.count_slots(obliques, counts.language, weighted_sum(obliques.features(), WEIGHTS.obliques))
    pairs = [f"{list(USES)[verb]} {slots.names[slot]}" for verb, slot in zip(slots.verb, slots.slot, strict=True)]
    odds = dict(zip(pairs, WEIGHTS.slots[name] * slots.features()[name], strict=True))
    assert odds[taken] > odds[stray]


def frame_counts(clauses):
    seen = defaultdict(Sightings)
    for text, count in clauses.items():
        observation = clause(text.replace("~", ""))
        observation.dependents[-1].link = "shared" if "~" in text else ""
        for _ in range(count):
            seen[observation.frame].add(observation, observation.dependents, False, "obj")
    odds = defaultdict(lambda: 3.0, {"pp:to": 2.0, "pp:at": -1.0})
    return FrameCounts(seen, odds, get_language("en"))


def favours(weight, values, frames, true, false):
    odds = dict(zip(frames.frames, weight * values, strict=True))
    return odds[true] > odds[false]


# `~` marks a clause whose last argument is only understood.
SEND = {
    "sbj V obj": 60,
    "sbj V cp=it": 30,
    "sbj V obj pp:to": 20,
    "sbj V obj pp:at": 2,
    "V obj cp~": 2,
    "sbj V pp:at": 2,
}
FRAMES = [
    ("weakest_slot", "obj + pp:to", "obj + pp:at"),
    ("surest_slot", "obj + pp:at", "pp:at"),
    ("doubtful_slots", "obj + pp:to", "obj + pp:at"),
    ("size", "obj", "obj + pp:to"),
    ("count", "obj", "cp"),
    ("share", "obj", "cp"),
    ("together", "obj + pp:to", "cp + obj"),
    ("association", "obj + pp:to", "cp + obj"),
    ("object_for_subject", "obj", "cp + obj"),
    ("understood", "obj", "cp + obj"),
    ("pronouns", "cp", "obj"),
]


@pytest.mark.parametrize(("name", "true", "false"), FRAMES)
def test_a_feature_of_frames(name, true, false):
    frames = frame_counts(SEND)
    values = frames.features(associations({"send": Counter(frames.frames)}))[name]
    assert favours(WEIGHTS.frames[name], values, frames, true, false)


OPEN = {"sbj=girl V obj=door": 100, "sbj=door V": 40, "sbj=girl V obj=door pp:to": 30, "sbj=girl V pp:to": 3}
WHOLE = [
    ("above_losses", "-", "pp:to"),
    ("lacks_object", "obj", "-"),
    ("lacks_slot", "obj + pp:to", "obj"),
    ("object_as_subject", "-", "pp:to"),
]


@pytest.mark.parametrize(("name", "true", "false"), WHOLE)
def test_a_feature_of_whole_frames(name, true, false):
    frames = frame_counts(OPEN)
    values = frames.whole_features(frames.losses({"obj": 0.1, "pp:to": 0.1})[0])[name]
    assert favours(WEIGHTS.whole[name], values, frames, true, false)


def test_every_weight_has_a_test_and_every_feature_a_weight():
    tested = {row[0] for row in OBLIQUES + SECOND_LOOK + SLOTS + FRAMES + WHOLE} | {"bias", "free_order"}
    assert {name for weights in asdict(replace(WEIGHTS, leniency={})).values() for name in weights} == tested
    assert Obliques(counts_of("en").evidence).features().keys() == WEIGHTS.obliques.keys()
