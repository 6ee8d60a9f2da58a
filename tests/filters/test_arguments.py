"""The default filter, on corpora drawn from a known lexicon."""

import random
from collections import Counter

import numpy as np
import pytest
from parsed import DEMO, conllu
from scipy import sparse

from spacy_subcat import Dependent, Observation, build
from spacy_subcat.core.frames import join_slots, split_frame
from spacy_subcat.filters.arguments.noise import learn_noise
from spacy_subcat.filters.counts import Counts
from spacy_subcat.filters.factories import arguments
from spacy_subcat.languages import get_language
from spacy_subcat.tables.reading import read_dictionary
from spacy_subcat.workbench.scores import score

KINDS = [["obj"]] * 6 + [["-"]] * 3 + [["cp", "obj"], ["pp:on"], ["obj + pp:from", "obj"], ["obj + pp:to"]]
TRUE_FRAMES = {f"verb{at}x{copy}": frames for at, frames in enumerate(KINDS) for copy in range(3)}
ADJUNCTS = {"pp:in": 0.25, "pp:on": 0.08, "pp:at": 0.08, "advp": 0.3}


def draw(rng, frames):
    def dependent(slot, nouns):
        relation = {"obj": "obj", "cp": "ccomp", "sbj": "nsubj"}.get(slot, "obl")
        return Dependent("np", relation, slot=slot, filler=f"{nouns}{rng.randrange(40 if nouns == 'thing' else 6)}")

    slots = [slot for slot in split_frame(rng.choice(frames)) if rng.random() > 0.03]
    if "obj" not in slots and rng.random() < 0.02:
        slots.append("obj")
    found = [dependent(slot, "thing") for slot in ["sbj", *slots]]
    found += [dependent(slot, "time") for slot, rate in ADJUNCTS.items() if rng.random() < rate]
    return Observation("", frame=join_slots(d.slot for d in found), dependents=found)


@pytest.mark.parametrize("occurrences", [40, 2000])
def test_true_frames_are_found_under_adjuncts_noise_and_dropped_arguments(occurrences):
    rng, counts = random.Random(0), Counts(get_language("ru"))
    corpus = {verb: [draw(rng, frames) for _ in range(occurrences)] for verb, frames in TRUE_FRAMES.items()}
    for verb, observations in corpus.items():
        counts.add(verb, observations)
    judge = arguments(counts).judge
    found = {verb: {frame.frame for frame in judge(verb, them).accepted} for verb, them in corpus.items()}
    result = score(found, {verb: set(frames) for verb, frames in TRUE_FRAMES.items()}, TRUE_FRAMES)["frames"]
    assert result.recall == 1
    assert result.precision > 0.9


@pytest.mark.parametrize("lang", ["en", "hu", "pl"])
def test_the_demo_corpora_give_their_frames(demo, lang):
    gold = read_dictionary(DEMO / f"{lang}.gold.tsv")
    found = {verb: {frame.frame for frame in entry.frames} for verb, entry in demo(lang).items()}
    assert score(found, gold, gold)["frames"].f > 0.85


def test_government_shows_in_a_treebank_of_40_thousand_tokens(shared):
    lexicon = build(shared / "data/hu/treebank", lang="hu", case_frames=False, progress=False)
    assert [lexicon[verb].frames[0].frame for verb in ("foglalkozik", "számít")] == ["np:ins", "np:sub"]
    assert "np:ine" not in {slot.slot for slot in lexicon["mond"].slots}


def test_slots_are_obligatory_or_optional(demo):
    borrow = demo("en")["borrow"]
    assert {slot.slot: slot.obligatory for slot in borrow.slots} == {"obj": True, "pp:from": False}
    assert {frame.frame: frame.optional for frame in borrow.frames} == {"obj + pp:from": ["pp:from"], "obj": []}
    assert all(0.5 < each.confidence <= 1 for each in (*borrow.slots, *borrow.frames))


def judged(changes):
    """The judgements of a corpus in which some verbs have other frames, with these weights."""
    rng, counts = random.Random(0), Counts(get_language("ru"))
    lexicon = TRUE_FRAMES | {verb: list(Counter(frames).elements()) for verb, frames in changes.items()}
    corpus = {verb: [draw(rng, frames) for _ in range(600)] for verb, frames in lexicon.items()}
    for verb, observations in corpus.items():
        counts.add(verb, observations)
    return {verb: arguments(counts).judge(verb, corpus[verb]) for verb in changes}


def frames_of(judgement):
    return {frame.frame for frame in judgement.accepted}


def test_a_lost_dependent_makes_no_frame_and_an_optional_one_does():
    found = judged({"seek": {"obj": 1}, "eat": {"obj": 3, "-": 2}})
    assert (frames_of(found["seek"]), frames_of(found["eat"])) == ({"obj"}, {"obj", "-"})
    reasons = {each.frame: each.reason for each in found["seek"].rejected}
    assert reasons["-"] == "likely obj with a dependent lost"


def test_a_stray_copy_of_a_slot_is_no_new_slot():
    assert frames_of(judged({"list": {"obj": 3, "obj + obj": 1}})["list"]) == {"obj"}


def test_an_object_counts_against_the_uses_without_a_clause():
    found = judged({"say": {"cp": 24, "obj": 1}, "arrive": {"-": 1}})
    assert (frames_of(found["say"]), frames_of(found["arrive"])) == ({"cp", "obj"}, {"-"})


def test_the_rates_of_errors_are_those_of_the_corpus():
    """Slot 1 is gained by 1% of the occurrences and mislabelled from 4% of slot 0, which 15% lose."""
    rng, size = np.random.default_rng(0), 2000
    first = rng.binomial(size, 0.85, 300) * (np.arange(300) % 2)
    second = rng.poisson(0.01 * size + 0.04 * first) + 900 * (np.arange(300) < 20)
    noise = learn_noise(sparse.csr_matrix(np.column_stack([first, second]).astype(float)), np.full(300, float(size)))
    assert (noise.gained[1], noise.mislabelled[0, 1], noise.lost[0]) == pytest.approx((0.01, 0.04, 0.15), rel=0.15)


@pytest.mark.parametrize("copies", [1, 5])
def test_a_corpus_of_one_sentence_has_its_frame(tmp_path, copies):
    sentence = "She//PRON/2/nsubj gave/give/VERB:VBD/0/root him/he/PRON/2/iobj books/book/NOUN/2/obj"
    (tmp_path / "one.conllu").write_text(conllu(*[sentence] * copies))
    (frame,) = build(tmp_path, lang="en", similarity="corpus", progress=False)["give"].frames
    assert (frame.frame, frame.count, frame.probability) == ("obj + obj2", copies, 1)


def test_a_phrase_that_a_verb_always_has_is_its_argument_in_a_tiny_corpus(tmp_path):
    sentences = [
        f"It//PRON/2/nsubj depends/depend/VERB:VBZ/0/root on//ADP/4/case {noun}//NOUN/2/obl"
        for noun in ("rain", "luck", "money", "work")
    ]
    (tmp_path / "few.conllu").write_text(conllu(*sentences))
    assert [f.frame for f in build(tmp_path, lang="en", case_frames=False, progress=False)["depend"].frames] == [
        "pp:on"
    ]


def test_the_one_clause_of_a_verb_that_is_seen_once_is_its_argument(shared):
    lexicon = build(shared / "data/de/treebank", lang="de", case_frames=False, progress=False)
    odds = [entry.core_odds["cp"] for entry in lexicon.values() if entry.count == 1 and "cp" in entry.core_odds]
    assert len(odds) > 5 and min(odds) > 0


def test_pronouns_show_a_second_object_that_errors_with_nouns_would_drown():
    def uses(nouns, pronouns):
        recipients = [("NOUN", "year")] * nouns + [("PRON", "he")] * pronouns
        for at in range(600):
            found = [Dependent("np", "obj", slot="obj", filler=f"thing{at % 40}", offset=12, distance=3)]
            for pos, word in recipients[at : at + 1]:
                found.append(Dependent("np", "iobj", slot="obj2", filler=word, pos=pos, offset=5, distance=1))
            yield Observation("", frame=join_slots(d.slot for d in found), dependents=found)

    counts = Counts(get_language("en"))
    sizes = {f"verb{at}": (8, 0) for at in range(40)} | {"give": (150, 150), "buy": (3, 7), "raise": (10, 0)}
    for verb, size in sizes.items():
        counts.add(verb, list(uses(*size)))
    odds = arguments(counts).slot_odds
    assert odds["buy"]["obj2"] > 0 > odds["raise"]["obj2"]
