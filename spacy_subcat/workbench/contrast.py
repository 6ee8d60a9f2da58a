"""Whether two corpora spread a verb's occurrences differently over some categories, and by how much."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, repeat

import numpy as np
from scipy import special

Tally = Mapping[str, Sequence[int]]
"""For each category, the stretch of the corpus that each of its occurrences is in."""

MIN_EXPECTED = 3
"""Pearson's test needs this expected count in each cell, so rarer categories are pooled."""
ERROR = 0.05
"""1 − the confidence level of `Contrast.at_least`."""
MIN_RESIDUAL = 1.96
"""A category is named if |difference of its shares| / standard error > this: the two-sided 0.05 level."""


@dataclass(frozen=True)
class Shift:
    category: str
    share_a: float
    share_b: float


@dataclass(frozen=True)
class Contrast:
    p: float
    effect: float
    """Total variation distance: the share of one corpus's occurrences that must change category to match the other."""
    at_least: float
    """A lower 95% confidence limit of the effect."""
    shifts: list[Shift]
    """The categories that make the difference, the largest change first."""


def contrast(a: Tally, b: Tally) -> Contrast | None:
    """Pearson's test with Rao and Scott's first-order correction. None if there is too little to test."""
    totals = [dict(zip(tally, map(len, tally.values()), strict=True)) for tally in (a, b)]
    sizes = np.array([sum(total.values()) for total in totals], float)
    if not sizes.all():
        return None
    pooled = totals[1] | {name: count + totals[1].get(name, 0) for name, count in totals[0].items()}
    least = float(MIN_EXPECTED * sizes.sum() / sizes.min())
    names = sorted([name for name, count in pooled.items() if count >= least], key=lambda name: (-pooled[name], name))
    # The rare categories are one, and take in the next rarest if even together they are too few.
    if names and 0 < sizes.sum() - sum(pooled[name] for name in names) < least:
        names.pop()
    columns = {name: at for at, name in enumerate(names)}
    width = len(names) + (len(pooled) > len(names))
    if width < 2:
        return None
    tables = [_by_stretch(tally, columns, width) for tally in (a, b)]
    shares = np.array([table.sum(axis=0) for table in tables]) / sizes[:, None]
    common = sizes @ shares / sizes.sum()
    effective = sizes / [_design_effect(table) for table in tables]
    change, scale = shares[0] - shares[1], (1 / effective).sum()
    p = special.chdtrc(width - 1, (change**2 / common).sum() / scale)

    # The categories that gain were picked by looking, so the limit is Scheffé's, which holds for any choice.
    gaining = (shares[:, change > 0].sum(axis=1) * effective + 1) / (effective + 2)
    error = math.sqrt(special.chdtri(width - 1, ERROR) * (gaining * (1 - gaining) / (effective + 2)).sum())
    named = {name for total in totals for name, count in total.items() if count >= MIN_EXPECTED}
    (size_a, size_b), scale = sizes.tolist(), float(scale)
    shifts = [Shift(name, totals[0].get(name, 0) / size_a, totals[1].get(name, 0) / size_b) for name in named]
    shifts = [shift for shift in shifts if _stands_out(shift, pooled[shift.category] / (size_a + size_b), scale)]
    shifts.sort(key=lambda shift: (-round(abs(shift.share_a - shift.share_b), 12), shift.category))
    return Contrast(float(p), float(np.abs(change).sum() / 2), max(float(gaining[0] - gaining[1] - error), 0.0), shifts)


def _by_stretch(tally: Tally, columns: Mapping[str, int], width: int) -> np.ndarray:
    stretches, rows = np.unique(list(chain.from_iterable(tally.values())), return_inverse=True)
    cells = rows * width + np.repeat(list(map(columns.get, tally, repeat(width - 1))), list(map(len, tally.values())))
    return np.bincount(cells, minlength=len(stretches) * width).reshape(-1, width).astype(float)


def _design_effect(table: np.ndarray) -> float:
    """How many occurrences are worth one: a text that has "raise prices" once has it again."""
    stretches, size = len(table), table.sum()
    if stretches < 2:
        return 1.0
    expected = table.sum(axis=1, keepdims=True) * table.sum(axis=0) / size
    own = table.sum(axis=0) / size
    seen = own > 0
    if seen.sum() < 2:
        return 1.0
    variance = ((table - expected) ** 2).sum(axis=0)[seen] / (size * own[seen]) * stretches / (stretches - 1)
    return max(float(variance.sum() / (seen.sum() - 1)), 1.0)


def _stands_out(shift: Shift, common: float, scale: float) -> bool:
    return abs(shift.share_a - shift.share_b) > MIN_RESIDUAL * math.sqrt(common * (1 - common) * scale)
