"""Whether two corpora spread occurrences differently over some categories, and by how much: many such tests at once.

Tests and categories are numbers. Each category belongs to one test, as a frame does to its verb.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import special

Ids = NDArray[np.int64]
Floats = NDArray[np.float64]

MIN_EXPECTED = 3
"""Pearson's test needs this expected count in each cell, so rarer categories are pooled."""
ERROR = 0.05
"""1 − the confidence level of `Contrasts.at_least`."""
MIN_RESIDUAL = 1.96
"""A category is named if |difference of its shares| / standard error > this: the two-sided 0.05 level."""


class Tally(NamedTuple):
    """For each occurrence in one corpus."""

    categories: Ids
    stretches: Ids
    """The stretch of the corpus that it is in."""


class Shift(NamedTuple):
    category: int
    share_a: float
    share_b: float


@dataclass(frozen=True)
class Contrasts:
    tests: Ids
    """Those that have enough to test, in order. The next three have a value for each."""
    p: Floats
    effect: Floats
    """Total variation distance: the share of one corpus's occurrences that must change category to match the other."""
    at_least: Floats
    """A lower 95% confidence limit of the effect."""
    shifts: dict[int, list[Shift]]
    """By test, the categories that make the difference, the largest change first."""


def contrasts(a: Tally, b: Tally, owners: Ids) -> Contrasts:
    """Pearson's tests with Rao and Scott's first-order correction. `owners` has each category's test."""
    totals = np.array([np.bincount(tally.categories, minlength=len(owners)) for tally in (a, b)])
    column_of, tests = _columns(totals, owners)
    tests, test_of = np.unique(tests, return_inverse=True)
    kept = np.flatnonzero(column_of >= 0)
    counts = _sums(column_of[kept], totals[:, kept])
    sizes, freedom = _sums(test_of, counts), np.bincount(test_of) - 1
    shares = counts / sizes[:, test_of]
    common = counts.sum(axis=0) / sizes.sum(axis=0)[test_of]
    effective = sizes / [_design_effects(*each, column_of, test_of) for each in zip((a, b), shares, strict=True)]
    change, scale = shares[0] - shares[1], (1 / effective).sum(axis=0)
    squares, distance = _sums(test_of, [change**2 / common, np.abs(change) / 2])

    # The categories that gain were picked by looking, so the limit is Scheffé's, which holds for any choice.
    gaining = (_sums(test_of, shares * (change > 0)) * effective + 1) / (effective + 2)
    error = np.sqrt(special.chdtri(freedom, ERROR) * (gaining * (1 - gaining) / (effective + 2)).sum(axis=0))
    at_least = np.maximum(gaining[0] - gaining[1] - error, 0.0)
    named = kept[totals[:, kept].max(axis=0) >= MIN_EXPECTED]
    its = test_of[column_of[named]]
    shifts = _shifts(named, owners[named], totals[:, named], sizes[:, its], scale[its])
    return Contrasts(tests, special.chdtrc(freedom, squares / scale), distance, at_least, shifts)


def false_discovery_rates(p: Floats) -> Floats:
    """Benjamini and Hochberg's. SciPy has it too, in a module that takes longer to import than all tests take."""
    order, rates = np.argsort(p)[::-1], np.empty(len(p))
    rates[order] = np.minimum.accumulate(p[order] * (len(p) / np.arange(len(p), 0, -1)))
    return rates


def _sums(groups: Ids, rows: Sequence[np.ndarray] | np.ndarray) -> Floats:
    return np.array([np.bincount(groups, row) for row in rows], float)


def _columns(totals: Ids, owners: Ids) -> tuple[Ids, Ids]:
    """Each category's column, or -1 if its test has too little; and each column's test."""
    sizes, pooled = _sums(owners, totals), totals.sum(axis=0)
    least = np.where(sizes.all(axis=0), MIN_EXPECTED * sizes.sum(axis=0) / np.maximum(sizes.min(axis=0), 1), np.inf)
    common = np.flatnonzero(pooled >= least[owners])
    rest = sizes.sum(axis=0) - np.bincount(owners[common], pooled[common], len(least))
    # The rare categories are one, and take in the next rarest if even together they are too few.
    common = common[np.lexsort((common, -pooled[common], owners[common]))]
    is_last = np.diff(owners[common], append=-1) != 0
    common = common[~(is_last & ((rest > 0) & (rest < least))[owners[common]])]
    is_tested = np.bincount(owners[common], minlength=len(least)) + (rest > 0) >= 2
    common, pools = common[is_tested[owners[common]]], np.flatnonzero(is_tested & (rest > 0))
    pool_of = np.full(len(least), -1)
    pool_of[pools] = len(common) + np.arange(len(pools))
    column_of = pool_of[owners]
    column_of[common] = np.arange(len(common))
    return column_of, np.concatenate([owners[common], pools])


def _design_effects(tally: Tally, shares: Floats, column_of: Ids, test_of: Ids) -> Floats:
    """For each test, how many occurrences are worth one: a text that has "raise prices" once has it again."""
    columns = column_of[tally.categories]
    cells, counts = np.unique((columns << 32 | tally.stretches)[columns >= 0], return_counts=True)
    columns, stretches = np.divmod(cells, 1 << 32)
    rows, row_of = np.unique(test_of[columns] << 32 | stretches, return_inverse=True)
    lengths = np.bincount(row_of, counts)
    stretches, size, squares = _sums(rows >> 32, [np.ones(len(rows)), lengths, lengths**2])
    # Over the stretches, the sum of (count - length × share)², multiplied out so that empty cells cost nothing.
    own, mixed = (np.bincount(columns, counts * each, len(shares)) for each in (counts, lengths[row_of]))
    deviations = own - 2 * shares * mixed + shares**2 * squares[test_of]
    variance, seen = _sums(test_of, [deviations / (size[test_of] * np.where(shares > 0, shares, 1)), shares > 0])
    effects = variance * stretches / np.maximum((stretches - 1) * (seen - 1), 1)
    return np.where((stretches > 1) & (seen > 1), np.maximum(effects, 1.0), 1.0)


def _shifts(categories: Ids, tests: Ids, counts: Ids, sizes: Floats, scale: Floats) -> dict[int, list[Shift]]:
    """Of those categories that stand out."""
    shares, common = counts / sizes, counts.sum(axis=0) / sizes.sum(axis=0)
    change = np.abs(shares[0] - shares[1])
    order = np.lexsort((categories, -change.round(12)))
    order = order[(change > MIN_RESIDUAL * np.sqrt(common * (1 - common) * scale))[order]]
    shifts: dict[int, list[Shift]] = {}
    for test, *shift in zip(*(each[order].tolist() for each in (tests, categories, *shares)), strict=True):
        shifts.setdefault(test, []).append(Shift(*shift))
    return shifts
