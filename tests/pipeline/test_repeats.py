"""Repeats keep their counts, and are one piece of evidence."""

import random
import re
from collections import Counter
from copy import deepcopy

import pytest
from parsed import DEMO, conllu, read, unrepeated

from spacy_subcat import Lexicon, build
from spacy_subcat.languages import get_language
from spacy_subcat.lexicon.analyzer import Analyzer
from spacy_subcat.observe.by_tree import observe_tree
from spacy_subcat.pipeline.learn.method import Method
from spacy_subcat.settings import load_settings
from spacy_subcat.workbench.curve import accepted_frames

BUY_IN = "They//PRON/2/nsubj bought/buy/VERB:VBD/0/root into//ADP/4/case it//PRON/2/obl"
ROSE = "{}/price/NOUN/2/nsubj rose/rise/VERB:VBD/0/root {}//NUM/4/nummod percent//NOUN/2/obl"


def sentences_of(lang):
    return [block + "\n\n" for block in (DEMO / f"{lang}.conllu").read_text(encoding="utf-8").strip().split("\n\n")]


def built(folder, *files, lang="en", **options):
    (folder / "in").mkdir(parents=True)
    for number, text in enumerate(files):
        (folder / "in" / f"{number}.conllu").write_text(text, encoding="utf-8")
    return build(folder / "in", lang=lang, output=folder / "out", similarity="corpus", progress=False, **options)


def learnt(entry):
    """All of an entry but its counts and their order."""

    def texts(examples):
        return [(example.text, example.marks) for example in examples]

    def frames(its):
        return {f.frame: (f.count - f.repeats, f.confidence, f.subject, f.optional, texts(f.examples)) for f in its}

    def slots(its):
        return {s.slot: (s.label, {filler.word: filler.log_dice for filler in s.fillers}) for s in its}

    return (
        (entry.count - entry.repeats, entry.sample, entry.odds, entry.constraints, entry.alternations),
        (frames(entry.frames), frames(entry.dependents)),
        {each.frame: (each.count - each.repeats, each.reason) for each in entry.rejected},
        {slot.slot: (slot.confidence, slot.obligatory) for slot in entry.slots},
        [(c.name, c.construction, c.dominant, c.idiom, slots(c.slots), texts(c.examples)) for c in entry.case_frames],
    )


def counts(entry):
    found = {"": entry.count} | {("slot", slot.slot): slot.count for slot in entry.slots}
    for view in ("frames", "dependents", "rejected"):
        found |= {(view, each.frame): each.count for each in getattr(entry, view)}
    for frame in entry.case_frames:
        found |= {frame.name: frame.count} | {(frame.name, slot.slot): slot.count for slot in frame.slots}
        found |= {(frame.name, s.slot, filler.word): filler.count for s in frame.slots for filler in s.fillers}
    return found


@pytest.mark.parametrize(
    ("lang", "seed", "options"),
    [
        ("en", 0, {}),
        ("pl", 1, {}),
        ("hu", 2, {}),
        ("en", 3, {"filter": "binomial"}),
        ("en", 4, {"overrides": {"lexicon.max_occurrences": 8, "lexicon.max_fillers": 100}}),
    ],
)
def test_repeating_any_sentences_changes_only_counts(tmp_path, lang, seed, options):
    rng, sentences = random.Random(seed), sentences_of(lang)
    copies = [each for each in rng.sample(sentences, 40) for _ in range(rng.choice([1, 2, 20, 100]))]
    copies = [re.sub(r"sent_id = ", f"sent_id = copy{at}-", each) for at, each in enumerate(copies)]
    rng.shuffle(copies)
    plain = built(tmp_path / "plain", "".join(sentences), lang=lang, **options)
    files = "".join(copies[::2]), "".join(sentences), "".join(copies[1::2])
    repeated = built(tmp_path / "repeated", *files, lang=lang, **options)

    assert {v: learnt(e) for v, e in repeated.items()} == {v: learnt(e) for v, e in plain.items()}
    for table in ("revisions", "arguments", "similar_verbs"):
        assert repeated.table(table) == plain.table(table)
    added = len(repeated.observations()) - len(plain.observations())
    assert repeated.header.corpus["repeats"] == plain.header.corpus["repeats"] + added
    assert sum(repeated.header.verbs.values()) == pytest.approx(sum(plain.header.verbs.values()) + added, abs=2)
    first, second = Analyzer(plain), Analyzer(repeated)
    for observation in plain.observations():
        assert second.valence(deepcopy(observation)) == first.valence(observation)


@pytest.mark.parametrize("lang", ["en", "pl", "hu"])
def test_a_corpus_given_three_times_has_three_times_each_count(tmp_path, demo, lang):
    text = "".join(sentences_of(lang))
    tripled = built(tmp_path, text * 3, lang=lang)
    for verb, entry in demo(lang).items():
        assert counts(tripled[verb]) == {key: 3 * count for key, count in counts(entry).items()}
        assert [f.probability for f in tripled[verb].frames] == pytest.approx([f.probability for f in entry.frames])


def test_boilerplate_neither_adds_a_frame_nor_takes_one_away(tmp_path):
    text = "".join(sentences_of("en"))
    once, often = (built(tmp_path / str(n), text, conllu(*[BUY_IN] * n)) for n in (1, 500))
    assert learnt(often["buy"]) == learnt(once["buy"])
    assert "obj" in [frame.frame for frame in often["buy"].frames]
    assert not any("pp:into" in frame.slots and frame.confidence > 0.9 for frame in often["buy"].frames)
    assert often["buy"].count == once["buy"].count + 499 == len(list(often.concordance("buy")))
    assert not list(often.compare(once))
    filters = {"default": Method(load_settings(None, {"corpus.lang": "en"})).filter}
    assert accepted_frames(often, ["buy"], filters, (0.5, 1)) == accepted_frames(once, ["buy"], filters, (0.5, 1))
    assert build(tmp_path / "500/in", lang="en", similarity="corpus", progress=False, jobs=2)["buy"] == often["buy"]


def test_case_spacing_and_numbers_make_no_new_sentence(tmp_path):
    variants = [ROSE.format("Prices", 5), ROSE.format("PRICES", 5), ROSE.format("Prices", "1,200.5")]
    spaced = "# text = Prices  rose 5\u00a0percent\n" + conllu(variants[0])
    lexicon = built(tmp_path, conllu(*variants, ROSE.format("Price", 5)), spaced)
    assert (lexicon["rise"].count, lexicon["rise"].repeats, lexicon.header.corpus["repeats"]) == (5, 3, 3)
    assert len(lexicon["rise"].frames[0].examples) == 2


OTHERWISE_PARSED = [
    BUY_IN.replace("2/obl", "2/obl:arg"),
    BUY_IN.replace("it//PRON", "it/thing/NOUN"),
    BUY_IN.replace("2/nsubj", "2/nsubj:pass"),
]


@pytest.mark.parametrize("other", OTHERWISE_PARSED)
def test_a_sentence_that_is_parsed_otherwise_is_no_repeat(tmp_path, other):
    lexicon = built(tmp_path, conllu(BUY_IN, other, other, BUY_IN, BUY_IN))
    entry, lines = lexicon["buy"], list(lexicon.concordance("buy"))
    assert (entry.count, entry.repeats) == (5, 3)
    assert {f.frame: f.count for f in entry.frames + entry.rejected} == Counter(row["frame"] for row in lines)
    assert {c.name: c.count for c in entry.case_frames} == Counter(row["case_frame"] for row in lines)


@pytest.mark.parametrize("lang", ["en", "pl"])
def test_counts_are_the_concordances_where_a_text_has_two_annotations(tmp_path, lang):
    text = "".join(sentences_of(lang))
    lexicon = built(tmp_path, text, re.sub(r"\t(obj|obl:arg)\t", "\tobl\t", text) * 2, lang=lang)
    lines = list(lexicon.concordance())
    frames = {(verb, f.frame): f.count for verb, entry in lexicon.items() for f in entry.frames + entry.rejected}
    assert frames == Counter((row["verb"], row["frame"]) for row in lines)
    case_frames = {each.name: each.count for entry in lexicon.values() for each in entry.case_frames}
    assert case_frames == Counter(row["case_frame"] for row in lines if row["case_frame"])


def test_a_verb_twice_in_a_sentence_is_no_repeat(tmp_path):
    lexicon = built(tmp_path, conllu("Run//VERB:VB/0/root ,//PUNCT/3/punct run//VERB:VB/1/conj"))
    assert (lexicon["run"].count, lexicon["run"].repeats) == (2, 0)


def test_observations_without_text_are_no_repeats(tmp_path):
    (tmp_path / "in.obs").write_text("spać 30 aff:inf <>\n", encoding="utf-8")
    lexicon = build(tmp_path / "in.obs", lang="pl", progress=False)
    assert (lexicon["spać"].count, lexicon["spać"].repeats, lexicon.header.corpus["repeats"]) == (30, 0, 0)


def test_the_papers_setting_learns_from_every_occurrence(tmp_path):
    text, copies = "".join(sentences_of("en")), conllu(*[BUY_IN] * 20)
    every = built(tmp_path / "every", text, copies, overrides={"lexicon.learn_from_repeats": True})["buy"]
    varied = built(tmp_path / "varied", text, unrepeated(copies))["buy"]
    assert every.repeats == 0
    assert [(f.frame, f.count, f.confidence) for f in every.frames] == [
        (f.frame, f.count, f.confidence) for f in varied.frames
    ]
    assert every.frames[0].frame == "pp:into"


def test_repeats_follow_a_decision(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/decisions.tsv").write_text("buy\taccept\tpp:into\n")
    lexicon = built(tmp_path, "".join(sentences_of("en")), conllu(*[BUY_IN] * 20))
    frame = lexicon["buy"].frames[0]
    assert (frame.frame, frame.count, frame.repeats) == ("pp:into", 20, 19)
    assert Counter(row["frame"] for row in lexicon.concordance("buy"))["pp:into"] == 20


def test_a_lexicon_without_counts_of_repeats_is_applied(demo):
    data = re.sub(rb',"repeats":(\d+|\{[^}]*\})|"repeats":\[[^]]*\],', b"", demo("en").to_bytes())
    (observation,) = observe_tree(read(conllu(BUY_IN))[0].tree, get_language("en"))
    assert b'"repeats"' not in data
    assert Analyzer(Lexicon.from_bytes(data)).valence(deepcopy(observation)) == Analyzer(demo("en")).valence(
        observation
    )
