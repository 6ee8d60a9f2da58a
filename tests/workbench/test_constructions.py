"""Collexeme analysis and norms, against values from SciPy and from pencil and paper."""

import math
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from parsed import DEMO
from scipy import stats

from spacy_subcat import SubcatError, build
from spacy_subcat.core.shares import interval
from spacy_subcat.languages import get_language
from spacy_subcat.workbench.association import association
from spacy_subcat.workbench.norms import CATEGORIES, category_of


def test_fishers_lady_tasting_tea():
    found = association(3, 1, 1, 3)
    assert (found.expected, found.p, found.p_two_sided, found.delta_p) == pytest.approx((2, 17 / 70, 34 / 70, 0.5))
    assert found.log_odds == pytest.approx(math.log(3.5 * 3.5 / (1.5 * 1.5)))
    assert found.high - found.log_odds == pytest.approx(1.959964 * math.sqrt(2 / 3.5 + 2 / 1.5))
    assert association(1, 3, 3, 1).strength == pytest.approx(math.log10(17 / 70))


@given(st.integers(0, 60), st.integers(0, 300), st.integers(0, 300), st.integers(0, 50_000))
def test_the_tests_are_scipys(a, b, c, d):
    if a + b:
        found, table = association(a, b, c, d), [[a, b], [c, d]]
        side = "greater" if a >= found.expected else "less"
        assert found.p == pytest.approx(stats.fisher_exact(table, side).pvalue, rel=1e-6, abs=0)
        assert found.p_two_sided == pytest.approx(stats.fisher_exact(table).pvalue, rel=1e-6, abs=0)


def test_a_strength_is_exact_where_p_is_too_small_for_a_float():
    a, b, c, d = 461, 699, 574, 136_930
    tables = sum(math.comb(a + b, k) * math.comb(c + d, a + c - k) for k in range(a, a + c + 1))
    p = Fraction(tables, math.comb(a + b + c + d, a + c))
    assert association(a, b, c, d).strength == pytest.approx(math.log10(p.denominator) - math.log10(p.numerator))


def test_a_frame_attracts_and_repels(genres, cli):
    rows = cli("construction", genres.folder, "obj2+obj").rows
    # Of 187 occurrences, 59 have two objects.
    expected = {"give": (56, 105), "thank": (0, 9), "sell": (3, 33), "see": (0, 20), "sleep": (0, 20)}
    assert {row["verb"]: (int(row["observed"]), int(row["verb_count"])) for row in rows} == expected
    assert [(row["verb"], row["relation"]) for row in rows][:2] == [("give", "attracted"), ("thank", "repelled")]
    for row in rows:
        a, total = expected[row["verb"]]
        table = [[a, total - a], [59 - a, 187 - 59 - total + a]]
        assert float(row["expected"]) == pytest.approx(total * 59 / 187, rel=1e-5)
        assert float(row["p_two_sided"]) == pytest.approx(stats.fisher_exact(table).pvalue, rel=1e-5, abs=0)
    assert cli("construction", genres.folder, "obj + obj2", "--limit", 1).rows == [rows[0], rows[-1]]
    assert cli("construction", genres.folder, "obj + obj2", "--min-count", 30).rows == [
        row for row in rows if row["verb"] in ("give", "sell")
    ]


def test_two_frames_are_contrasted_in_each_group(genres):
    rows = list(genres.construction("obj + obj2", "obj + pp:to", where="year>0", group_by="genre"))
    assert [tuple(row.values())[:5] for row in rows] == [
        ("fiction", "give", "obj + obj2", 40, 5),
        ("fiction", "sell", "obj + pp:to", 3, 10),
        ("news", "give", "obj + obj2", 6, 30),
        ("news", "sell", "obj + pp:to", 0, 20),
    ]
    assert (rows[0]["expected_a"], rows[0]["expected_b"]) == pytest.approx((45 * 43 / 58, 45 * 15 / 58))
    assert rows[0]["p"] == pytest.approx(stats.fisher_exact([[40, 5], [3, 10]], "greater").pvalue)


@pytest.mark.parametrize("frames", [("obj + *", "obj + pp:to"), ("obj + pp:to + *", "obj + *"), ("*", "obj")])
def test_a_frame_within_the_other_is_said_to_overlap(genres, frames):
    with pytest.raises(SubcatError, match="the frames overlap: every occurrence of obj"):
        genres.construction(*frames)


def test_a_list_is_no_frame(genres):
    with pytest.raises(SubcatError, match="a frame is one string"):
        genres.construction(["obj", "obj2"])


def test_alternating_verbs_and_open_frames(genres):
    def counts(*frames, **options):
        return {row["verb"]: (row["observed_a"], row["observed_b"]) for row in genres.construction(*frames, **options)}

    assert counts("obj", "obj2 + *") == {"give": (14, 56), "sell": (0, 3), "see": (20, 0), "thank": (9, 0)}
    assert counts("obj", "obj2 + *", alternating=True) == {"give": (14, 56)}
    assert counts("obj + *", "-")["give"] == (105, 0)
    assert counts("obj", "obj + pp:to", voice="active")["give"] == (4, 35)


@pytest.mark.parametrize("filter", [None, "frequency"])
def test_entries_and_observations_give_the_same_table(tmp_path, filter):
    lexicon = build(DEMO / "en.conllu", lang="en", output=tmp_path, filter=filter, case_frames=False, progress=False)
    for frames in ["obj"], ["-"], ["obj + obj2", "obj + pp:to"]:
        assert list(lexicon.construction(*frames)) == list(lexicon.construction(*frames, where="file=en"))
    assert list(lexicon.rows("norms")) == list(lexicon.rows("norms", where="file=en"))


def test_a_lexicon_without_observations_is_enough(genres, cli):
    assert list(genres.compact().construction("obj + obj2")) == list(genres.construction("obj + obj2"))
    assert list(genres.compact().rows("norms")) == list(genres.rows("norms"))
    lines = cli("construction", "builtin:en", "obj + obj2", "obj + pp:to", "--aligned").out.splitlines()
    assert lines[1].split()[:4] == ["give", "obj", "+", "obj2"] and len(set(map(len, lines))) == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["obj + ojb2"], "the slots are obj2, "),
        (["sbj + obj"], "the subject is no part of a frame"),
        (["obj2"], "'obj2 + *' allows further slots"),
        (["obj", "obj"], "two different ones"),
        (["obj", "--alternating"], "for two frames"),
        (["obj", "-", "--alternating"], "no verb has both"),
    ],
)
def test_bad_frames(genres, cli, arguments, message):
    result = cli("construction", genres.folder, *arguments)
    assert result.status == 1 and message in result.err


@given(st.integers(1, 5000).flatmap(lambda total: st.tuples(st.integers(0, total), st.just(total))))
def test_intervals_are_wilsons(counts):
    count, total = counts
    expected = stats.binomtest(count, total).proportion_ci(method="wilson")
    assert interval(count / total, total) == pytest.approx(tuple(expected))


def test_norms_have_actives_and_passives_apart(genres, cli):
    rows = [row for row in cli("export", genres.folder, "--format", "norms").rows if row["verb"] == "give"]
    assert [row["category"] for row in rows] == list(CATEGORIES) * 3
    assert {(r["voice"], r["category"]): (r["count"], r["total"]) for r in rows if r["count"] != "0"} == {
        ("all", "object"): ("49", "105"),
        ("all", "two objects"): ("56", "105"),
        ("active", "object"): ("39", "95"),
        ("active", "two objects"): ("56", "95"),
        ("passive", "object"): ("10", "10"),
    }
    assert [float(rows[0][name]) for name in ("share", "low", "high")] == pytest.approx(
        [49 / 105, *stats.binomtest(49, 105).proportion_ci(method="wilson")], rel=1e-5
    )
    assert {row["verb"] for row in genres.rows("norms", min_count=21)} == {"give", "sell"}


def test_a_frame_has_its_passive_share_and_intervals(genres):
    entry = genres["give"]
    frame = next(frame for frame in entry.frames if frame.frame == "obj")
    assert (frame.passives, frame.passive_share) == (10, 10 / 14)
    assert len(list(genres.concordance("give", frame="obj", voice="passive"))) == 10
    assert (entry.interval(frame), entry.passive_interval(frame)) == (interval(14 / 105, 105), interval(10 / 14, 14))
    thank = genres["thank"]  # one sentence, nine times
    assert all(thank.interval(frame) == interval(1, 1) for frame in thank.frames)


@pytest.mark.parametrize(
    ("lang", "frame", "category"),
    [
        ("en", "obj + pp:from", "object"),
        ("en", "cp + pp:to", "clause"),
        ("en", "kp + obj", "object and clause"),
        ("en", "cp + obj2", "object and clause"),
        ("en", "bare + obj", "object and infinitive"),
        ("en", "infp", "infinitive"),
        ("en", "obj + or", "quotation"),
        ("en", "obj + prt:up", "particle"),
        ("en", "obj + pred", "other"),
        ("en", "ing", "other"),
        ("en", "pp:on", "oblique"),
        ("en", "-", "none"),
        ("pl", "np:acc + np:dat", "two objects"),
        ("pl", "np:gen", "oblique"),
        ("pl", "cp:że", "clause"),
        ("hu", "np:abl + np:acc", "object"),
    ],
)
def test_each_frame_is_of_one_category(lang, frame, category):
    assert category_of(get_language(lang), frame) == category
