"""The concordance's conditions, samples, orders and views."""

import random
import sys
from collections import Counter

import pytest
from parsed import conllu
from rich.cells import cell_len

from spacy_subcat import SubcatError, build
from spacy_subcat.caseframes.similarity import has_wordnet
from spacy_subcat.lexicon.occurrences import read_occurrences


@pytest.mark.parametrize(
    ("options", "count"),
    [
        ({"slot": ["obj", "pp:to"]}, 35),
        ({"slot": ["obj", "!pp:to", "!obj2"]}, 14),
        ({"slot": "obj2=him"}, 56),
        ({"slot": "obj2=he"}, 56),
        ({"slot": {"obj2": "@pronoun", "obj": "@noun"}}, 56),
        ({"slot": ["obj2=@noun"]}, 0),
        ({"slot": ["pp:to=@person", "sbj=We"]}, 35),
        ({"slot": "*=child"}, 35),
        ({"filler": "child"}, 35),
        ({"frame": "obj + *", "voice": "passive"}, 10),
        ({"frame": "obj + obj2", "where": {"year": 2005}}, 40),
    ],
)
def test_all_conditions_hold_at_once(genres, options, count):
    assert len(list(genres.concordance("give", **options))) == count


def test_a_slot_without_a_word_has_any(genres):
    assert list(genres.concordance(slot={"obj2": None})) == list(genres.concordance(slot="obj2")) != []
    with pytest.raises(SubcatError, match="takes a word"):
        genres.concordance(slot={"obj": 5})


def test_an_inflected_filler_gets_a_hint(demo, cli):
    assert (
        "0 occurrences; a filler is a lemma: for books, try book"
        in cli("concordance", demo("en").folder, "--slot", "obj=books").err
    )
    assert cli("concordance", demo("en").folder, "--slot", "obj=xyzzy").err.strip() == "0 occurrences"


def test_a_slot_has_any_of_its_words(genres, cli):
    rows = cli("concordance", genres.folder, "--slot", "obj=book,key", "--slot", "pp:to=child").rows
    assert {row["arguments"] for row in rows} == {f"sbj we, obj {noun}, pp:to child" for noun in ("book", "key")}


@pytest.mark.parametrize("lang", ["en", "hu", "pl"])
def test_picking_rows_by_their_columns_loses_no_occurrence(demo, lang):
    lexicon = demo(lang)
    analyses = list(read_occurrences(lexicon, lexicon.observations()))
    counts = Counter(pair for each in analyses for pair in {(d.slot, d.filler) for d in each.all_arguments if d.filler})
    for slot, filler in random.Random(0).sample(sorted(counts), 10):
        assert len(list(lexicon.concordance(slot=f"{slot}={filler}"))) >= counts[slot, filler]
    for frame, count in Counter(each.frame for each in analyses).items():
        assert len(list(lexicon.concordance(frame=frame))) == count


def test_classes_come_from_the_wordnet(genres, require):
    require(has_wordnet("en"), "needs WordNet: spacy-subcat fetch-wordnet en")
    for written, nouns in ("@person", {"teacher"}), ("@money,@document", {"money", "book", "letter"}):
        rows = genres.concordance("give", frame="obj + pp:to", slot=f"obj={written}")
        assert {row["right"].split()[0] for row in rows} == nouns


def test_without_a_wordnet_only_people_are_known(genres, monkeypatch):
    monkeypatch.setattr("nltk.data.path", [])
    assert len(list(genres.concordance("sell", slot="pp:to=@person"))) == 30
    with pytest.raises(SubcatError, match="fetch-wordnet en"):
        genres.concordance(slot="obj=@money")


def test_the_matching_verbs(genres, cli):
    assert cli("concordance", genres.folder, "--slot", "obj2", "--verbs").rows == [
        {"verb": "give", "count": "56", "frames": "obj + obj2 (56)", "fillers": "obj2 him (56)"},
        {"verb": "sell", "count": "3", "frames": "obj + obj2 (3)", "fillers": "obj2 him (3)"},
    ]
    rows = genres.concordance(verbs=True, group_by="file", limit=1)
    assert [(row["file"], row["verb"], row["count"]) for row in rows] == [
        ("a.conllu", "give", 95),
        ("b.conllu", "see", 11),
    ]


def test_a_sample_is_even_repeatable_and_in_corpus_order(genres, cli):
    def ids(**options):
        return [row["sent_id"] for row in genres.concordance("sell", **options)]

    everything, drawn = ids(), ids(sample=5)
    assert len(drawn) == 5 and drawn == [each for each in everything if each in drawn] == ids(sample=5)
    assert ids(sample=1000) == everything and ids(limit=3) == everything[:3]
    places = [everything.index(each) for seed in range(12) for each in ids(sample=10, seed=seed)]
    assert 13 < sum(places) / len(places) < 19 and len(set(places)) > 28
    result = cli("concordance", genres.folder, "give", "--sample", 2, "--group-by", "genre")
    assert [row["genre"] for row in result.rows] == ["fiction"] * 2 + ["news"] * 2 + ["talk, live"] * 2
    assert "105 occurrences" in result.err


@pytest.fixture(scope="module")
def eating(tmp_path_factory):
    folder = tmp_path_factory.mktemp("eating")
    sentences = [
        "and//CCONJ/3/cc zebras/zebra/NOUN/3/nsubj eat//VERB:VBP/0/root it//PRON/3/obj (//PUNCT/3/punct",
        "Our/our/PRON/2/nmod:poss cats/cat/NOUN/3/nsubj eat//VERB:VBP/0/root the//DET/6/det fresh//ADJ/6/amod "
        "fish//NOUN/3/obj .//PUNCT/3/punct",
        f"{'猫' * 50}//NOUN/2/nsubj eat//VERB:VBP/0/root apples\x1b[2J//NOUN/2/obj",
    ]
    (folder / "a.conllu").write_text(conllu(*sentences), encoding="utf-8")
    return build(folder / "a.conllu", lang="en", output=folder / "out", case_frames=False, progress=False)


@pytest.mark.parametrize(("sort", "first"), [("corpus", "aO猫"), ("left", "Oa猫"), ("right", "猫aO"), ("quality", "O")])
def test_orders(eating, sort, first):
    assert "".join(row["left"][0] for row in eating.concordance(sort=sort, limit=len(first))) == first


@pytest.mark.parametrize("limit", [1, 4, 30])
def test_the_best_few_are_the_first_of_all(genres, limit):
    assert list(genres.concordance(sort="quality", limit=limit)) == list(genres.concordance(sort="quality"))[:limit]


def test_whole_phrases(eating):
    assert list(eating.concordance(phrases=True))[1]["arguments"] == "sbj [Our cats], obj [the fresh fish]"


def test_a_terminal_gets_the_verbs_one_under_another(eating, cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    monkeypatch.setenv("TERM", "dumb")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    lines = cli("concordance", eating.folder).out.splitlines()
    assert len(lines) == 3 and len({cell_len(line.partition(" eat ")[0]) for line in lines}) == 1
    assert max(map(cell_len, lines)) <= 80 and "\x1b[2J" not in lines[2] and "…猫" in lines[2]
    assert len(cli("concordance", eating.folder, "--table").rows) == 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--slot ojb=book", "no verb of the lexicon has the slot 'ojb': the slots are obj, "),
        ("--observed pp:too", "the slots are pp:to, "),
        ("--slot obj=@persn", "the classes are @person, "),
        ("--voice middle", "choose active or passive"),
        ("--sort size", "choose from corpus, quality"),
        ("--sample 0", "1 or more"),
        ("--verbs --sample 3", "leave out --sample"),
        ("--aligned -o a.tsv", "for the screen"),
    ],
)
def test_bad_queries(genres, cli, arguments, message):
    result = cli("concordance", genres.folder, *arguments.split())
    assert (result.status, result.out) == (1, "") and message in result.err
