"""Expected values are worked out here by exact arithmetic or by hand, never with the code under test."""

from fractions import Fraction
from math import comb, log

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_subcat import Observation, SubcatError
from spacy_subcat.filters import factories, statistics
from spacy_subcat.filters.counts import Counts
from spacy_subcat.languages import get_language


def accepted(filter, table, **settings):
    observations = {
        verb: [Observation(verb, frame=frame) for frame, count in frames.items() for _ in range(count)]
        for verb, frames in table.items()
    }
    counts = Counts(get_language("en"))
    for verb, found in observations.items():
        counts.add(verb, found)
    judge = filter(counts, **settings).judge
    return {verb: {frame.frame for frame in judge(verb, found).accepted} for verb, found in observations.items()}


@given(st.integers(1, 60), st.integers(0, 60), st.integers(1, 99))
def test_binomial_tail_is_equation_1(n, k, percent):
    k, rate = min(k, n), Fraction(percent, 100)
    exact = sum(comb(n, r) * rate**r * (1 - rate) ** (n - r) for r in range(k, n + 1))
    assert statistics.binomial_tail(k, n, float(rate)) == pytest.approx(float(exact), rel=1e-9)


def test_binomial_accepts_from_the_critical_count():
    # At an error rate of 0.1, P(4 or more of 20) = 0.133 and P(5 or more) = 0.043.
    table = {"four": {"obj": 4, "-": 16}, "five": {"obj": 5, "-": 15}}
    assert accepted(factories.binomial, table, error_rate=0.1) == {"four": {"-"}, "five": {"-", "obj"}}


@given(st.lists(st.integers(1, 500), min_size=4, max_size=4))
def test_likelihood_ratio_is_the_g_statistic_with_a_direction(cells):
    a, b, c, d = cells
    margins = [(a, a + b, a + c), (b, a + b, b + d), (c, c + d, a + c), (d, c + d, b + d)]
    g = 2 * sum(cell * log(cell * sum(cells) / (row * column)) for cell, row, column in margins)
    expected = g if a * d > b * c else -g
    assert statistics.log_likelihood_ratio(a, a + b, c, c + d) == pytest.approx(expected, abs=1e-7)


def test_llr_does_not_accept_the_frame_that_a_verb_avoids():
    table = {"take": {"obj": 90, "-": 10}, "sleep": {"obj": 2, "-": 98}}
    assert accepted(factories.llr, table) == {"take": {"obj"}, "sleep": {"-"}}


def test_frequency_must_exceed_the_threshold():
    table = {"give": {"obj": 79, "obj + obj2": 11, "-": 10}}
    assert accepted(factories.frequency, table, threshold=0.1) == {"give": {"obj", "obj + obj2"}}


def test_a_cue_can_count_for_part_of_an_observation():
    table = {"give": {"obj + pp:in": 4, "obj + pp:on": 4, "-": 2}}
    assert accepted(factories.frequency, table, threshold=0.5, match="part") == {"give": {"obj"}}


def test_brent_finds_the_rate_of_the_left_hump():
    # 1,000 verbs with errors at 0.05 in 20 occurrences, and 600 that take the frame at 0.7.
    def hump(verbs, p):
        return [verbs * comb(20, i) * p**i * (1 - p) ** (20 - i) for i in range(21)]

    histogram = [a + b for a, b in zip(hump(1000, 0.05), hump(600, 0.7), strict=True)]
    assert statistics.brent_error_rate(histogram) == pytest.approx(0.05, abs=0.001)


def test_brent_as_a_filter():
    errors = [0, 0, 0, 0, 1, 1, 1, 1, 2, 2]
    table = {f"intransitive{at}": {"obj": n, "-": 20 - n} for at, n in enumerate(errors)}
    table |= {f"transitive{n}": {"obj": n, "-": 20 - n} for n in (12, 15, 18)}
    found = accepted(factories.binomial, table, error_rate="brent", brent_occurrences=20)
    assert {verb for verb in found if "obj" in found[verb]} == {"transitive12", "transitive15", "transitive18"}
    with pytest.raises(SubcatError, match="needs verbs with 40 occurrences"):
        accepted(factories.binomial, table, error_rate="brent")


def test_korhonen(tmp_path):
    assert statistics.korhonen_error_rate(1, 4, 20, 100) == pytest.approx(0.15)
    (tmp_path / "dictionary.tsv").write_text("a\tobj\nb\t-\nc\t-\nd\t-\n")
    # So the rate is 0.15 here too, and P(6 or more of 20) = 0.067, P(7 or more) = 0.022.
    table = {"six": {"obj": 6, "-": 14}, "seven": {"obj": 7, "-": 13}, "other": {"obj": 7, "-": 53}}
    found = accepted(factories.binomial, table, error_rate="korhonen", dictionary=tmp_path / "dictionary.tsv")
    assert [verb for verb in found if "obj" in found[verb]] == ["seven"]
