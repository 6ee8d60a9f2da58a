import random
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from parsed import DEMO, conllu, unrepeated
from scipy.stats import chi2_contingency, false_discovery_control

from spacy_subcat import Lexicon, build
from spacy_subcat.workbench.contrast import Tally, contrasts, false_discovery_rates

WITH_OBJECT = "We//PRON/2/nsubj {0}//VERB:VBP/0/root {1}//NOUN/2/obj"
BARE = "We//PRON/2/nsubj {0}//VERB:VBP/0/root"


def lexicon_of(folder, uses, **options):
    """`uses` has the count of each `verb` or `verb object`."""
    sentences = [(WITH_OBJECT if " " in use else BARE).format(*use.split()) for use in Counter(uses).elements()]
    random.Random(0).shuffle(sentences)
    folder.with_suffix(".conllu").write_text(unrepeated(conllu(*sentences)), encoding="utf-8")
    return build(folder.with_suffix(".conllu"), lang="en", output=folder, case_frames=False, progress=False, **options)


@pytest.fixture(scope="module")
def corpora(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpora")
    news = {"run firm": 60, "run": 5, "raise price": 40, "eat fish": 30, "eat": 30, "sing": 3, "grow": 300}
    novel = {"run firm": 5, "run": 60, "raise hand": 40, "eat fish": 64, "eat": 56, "sing song": 3, "grow": 240}
    return lexicon_of(folder / "news", news | {"grow corn": 100}), lexicon_of(
        folder / "novel", novel | {"grow corn": 160}
    )


def test_verbs_are_ranked_and_explained(corpora, cli):
    result = cli("compare", *(each.folder for each in corpora))
    assert [(row["verb"], row["differs"]) for row in result.rows] == [
        ("run", "frames"),
        ("grow", "frames"),
        ("raise", "obj"),
    ]
    run, _, raised = result.rows
    assert float(run["at_least"]) < float(run["effect"]) == pytest.approx(55 / 65, abs=0.001)
    assert (run["frames_a"], run["frames_b"]) == ("obj (92% vs 8%)", "no arguments (92% vs 8%)")
    assert (raised["fillers_a"], raised["example_b"][:13]) == ("obj: price (100% vs 0%)", "We raise hand")
    assert "3 verbs differ" in result.err


def test_the_order_of_the_corpora_only_swaps_the_columns(corpora):
    there, back = (list(a.compare(b, by="fillers")) for a, b in (corpora, corpora[::-1]))
    assert there[0]["verb"] == "raise"
    swap = {"_a": "_b", "_b": "_a"}
    assert there == [{key[:-2] + swap.get(key[-2:], key[-2:]): value for key, value in row.items()} for row in back]


def test_filters_and_decisions_make_no_difference(demo, tmp_path):
    (tmp_path / "decisions.tsv").write_text("borrow\treject\tobj + pp:from\ncut\tmerge\t\traise\n")
    options = {"filter": "frequency", "overrides": {"filter.threshold": 0.6}, "case_frames": False, "progress": False}
    strict = build(DEMO / "en.conllu", lang="en", output=tmp_path, **options)
    assert len(strict["give"].frames) < len(demo("en")["give"].frames)
    rows = list(demo("en").compare(strict, significance=1))
    assert rows and all(row["effect"] == 0 and row["count_a"] == row["count_b"] for row in rows)


def contrast(*pairs):
    """Each pair is a test. Its two sides have, for some of the letters u to z, the stretches of their occurrences."""
    sides = [
        [(6 * test + "uvwxyz".index(name), at) for test, side in enumerate(sides) for name in side for at in side[name]]
        for sides in zip(*pairs, strict=True)
    ]
    return contrasts(*(Tally(*np.array(s, int).reshape(-1, 2).T) for s in sides), np.arange(len(pairs)).repeat(6))


def test_the_test_is_pearsons_for_independent_occurrences():
    result = contrast(({"x": [0] * 30, "y": [0] * 50, "z": [0] * 20}, {"x": [0] * 60, "y": [0] * 50, "z": [0] * 40}))
    assert result.p == pytest.approx([chi2_contingency([[30, 50, 20], [60, 50, 40]]).pvalue])
    assert ["uvwxyz"[shift.category] for shift in result.shifts[0]] == ["y"]


def test_one_texts_habit_is_no_difference_between_corpora():
    usual = {frame: [*range(20)] * 5 for frame in "xy"}
    result = contrast((usual, usual | {"x": [*range(20)] * 12}), (usual, usual | {"x": usual["x"] + [0] * 140}))
    assert result.p[0] < 0.001 and result.p[1] > 0.05


stretches = st.dictionaries(st.integers(0, 4), st.integers(1, 60), min_size=1).map(lambda n: [*Counter(n).elements()])
tallies = st.dictionaries(st.sampled_from("uvwxyz"), stretches)


@given(tallies, tallies, st.tuples(tallies, tallies))
def test_a_contrast_is_symmetric_and_bounded_and_owes_nothing_to_other_tests(a, b, other):
    there, back = contrast((a, b)), contrast(other, (b, a))
    assert (0 in there.tests) == (1 in back.tests)
    if len(there.tests):
        p, effect, at_least = there.p[0], there.effect[0], there.at_least[0]
        assert 0 <= p <= 1 and 0 <= at_least <= effect + 1e-9 <= 1 + 1e-6
        assert (p, effect, at_least) == pytest.approx((back.p[-1], back.effect[-1], back.at_least[-1]))


@given(st.lists(st.floats(0, 1), min_size=1).map(np.array))
def test_false_discovery_rates_are_scipys(p):
    assert false_discovery_rates(p) == pytest.approx(false_discovery_control(p))


def test_a_dictionary_lacks_some_frames_and_the_corpus_others(demo, cli, tmp_path):
    rows = [
        "borrow\tobj + pp:from",
        "give\tobj + obj2",
        "give\tpp:to",
        "sleep\t-",
        "sleep\tpp:in",
        "sleep\tcp",
        "zoom\t-",
    ]
    (tmp_path / "d.tsv").write_text("\n".join(rows))
    result = cli("compare", demo("en").folder, tmp_path / "d.tsv", "--new-verbs")
    found = {(row["verb"], row["frame"]): row for row in result.rows}
    expected = {
        ("give", "obj + prt:up"): ("corpus", "new slot"),
        ("give", "obj + pp:to"): ("corpus", "new combination"),
        ("borrow", "obj"): ("corpus", "part of a frame"),
        ("sleep", "pp:in"): ("dictionary", "not accepted"),
        ("sleep", "cp"): ("dictionary", "not seen"),
        ("depend", "pp:on"): ("corpus", "new verb"),
        ("zoom", "-"): ("dictionary", "verb not seen"),
    }
    assert [(key, (row["only_in"], row["kind"])) for key, row in found.items() if key in expected] == [
        *expected.items()
    ]
    assert ("sleep", "-") not in found and ("borrow", "obj + pp:from") not in found
    assert all(bool(row["example"]) == bool(row["sent_id"]) == (row["count"] != "0") for row in result.rows)
    assert " in " in found["sleep", "pp:in"]["example"] and "adjunct" in found["sleep", "pp:in"]["detail"]


@pytest.mark.parametrize(
    ("phrasal", "plain"),
    [
        ("give up\tobj", "give\tobj + prt:up"),
        ("give up\tobj + prt:up", "give\tobj + prt:up"),
        ("give up\tcp", "give\tcp + prt:up"),
        ("depend on\tobj", "depend\tpp:on"),
        ("depend on\t-", "depend\tpp:on"),
        ("borrow from\tobj + pp:from", "borrow\tobj + pp:from"),
    ],
)
def test_a_dictionarys_phrasal_verb_is_its_verb_with_a_slot(demo, tmp_path, phrasal, plain):
    def rows(line):
        (tmp_path / "mine.tsv").write_text(f"{line}\n")
        return list(demo("en").compare_dictionary(tmp_path / "mine.tsv"))

    assert rows(phrasal) == rows(plain)


def test_a_partial_dictionary_gets_rows_only_for_its_own_verbs(demo, cli, tmp_path):
    (tmp_path / "d.tsv").write_text("borrow\tobj\nzoom\t-\n")
    result = cli("compare", demo("en").folder, tmp_path / "d.tsv")
    assert [(row["verb"], row["kind"]) for row in result.rows] == [("borrow", "new slot"), ("zoom", "verb not seen")]
    assert f"lacks {len(demo('en')) - 1} verbs" in result.err and "--new-verbs" in result.err


def test_a_dictionary_is_compared_with_a_lexicon_that_has_no_observations(demo, tmp_path):
    demo("en").to_disk(tmp_path / "copy")
    (tmp_path / "d.tsv").write_text("sleep\t-\nsleep\tcp\n")
    rows = Lexicon.from_disk(tmp_path / "copy").compare_dictionary(tmp_path / "d.tsv")
    assert "no observations" in next(row["detail"] for row in rows if row["only_in"] == "dictionary")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("{en} {pl}", "compare two corpora of one language"),
        ("{en} {en} --by size", "choose frames or fillers"),
        ("{en} {en} --significance 5", "at most 1"),
        ("{en} {demo}", "no lexicon here"),
        ("{en} {demo}/hu.gold.tsv", "is it the right table?"),
        ("{en} {demo}/en.gold.tsv --by frames", "--by is for two corpora"),
        ("{en} {demo}/en.gold.tsv --output {demo}/en.gold.tsv", "this file exists"),
    ],
)
def test_bad_arguments(demo, cli, arguments, message):
    places = {"en": demo("en").folder, "pl": demo("pl").folder, "demo": DEMO}
    result = cli("compare", *(word.format(**places) for word in arguments.split()))
    assert (result.status, result.out) == (1, "") and message in result.err
