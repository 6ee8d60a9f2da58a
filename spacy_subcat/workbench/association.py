"""How strongly a verb and a frame go together, from a table of two rows and two columns of counts."""

import math
from typing import NamedTuple

import numpy as np
from scipy import special

from ..core.shares import Z

TIE = 1e-7
"""Tables whose log probabilities differ by less are equally likely, but for rounding."""


class Association(NamedTuple):
    expected: float
    """The first cell if rows and columns were independent: its row's sum × its column's / the total."""
    strength: float
    """−log10 `p`, negative if the first cell is less than expected. It still ranks where `p` is too small to write."""
    p: float
    """Fisher's exact test, one-sided: of a first cell at least this far out, on its own side."""
    p_two_sided: float
    """Of all tables that are no likelier than this one."""
    log_odds: float
    """The natural logarithm of the odds ratio, with 0.5 added to each cell so that it is finite."""
    low: float
    high: float
    """Its 95% interval, by Woolf's standard error: √(1/a + 1/b + 1/c + 1/d)."""
    delta_p: float
    """a / (a + b) − c / (c + d): how much likelier the first column is in the first row than in the second."""


def association(a: int, b: int, c: int, d: int) -> Association:
    """`a` and `b` are the first row: the verb with the frame, and without it."""
    row, column, total = a + b, a + c, a + b + c + d
    cells = np.arange(max(0, a - d), min(row, column) + 1)
    # The hypergeometric distribution, in logarithms: the strongest collexemes have p far below 1e-308.
    logs = -sum(special.gammaln(n + 1) for n in (cells, row - cells, column - cells, total - row - column + cells))
    logs = logs - np.logaddexp.reduce(logs)
    is_attracted = a * total >= row * column
    log_p = min(float(np.logaddexp.reduce(logs[cells >= a if is_attracted else cells <= a])), 0.0)
    two_sided = min(float(np.exp(logs[logs <= logs[a - cells[0]] + TIE]).sum()), 1.0)
    log_odds = math.log((a + 0.5) * (d + 0.5) / ((b + 0.5) * (c + 0.5)))
    error = Z * math.sqrt(sum(1 / (count + 0.5) for count in (a, b, c, d)))
    strength = round(-log_p / math.log(10), 9) * (1 if is_attracted else -1) + 0.0
    delta_p = a / row - c / (c + d) if c + d else 0.0
    odds = log_odds, log_odds - error, log_odds + error
    return Association(row * column / total, strength, math.exp(log_p), two_sided, *odds, delta_p)
