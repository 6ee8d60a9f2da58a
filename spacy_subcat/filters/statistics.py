"""Significance tests and estimates of error rates for frames, numbered as in Serény, Simon and Babarczy's paper."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import special

Floats = NDArray[np.float64]


def binomial_tail(k: ArrayLike, n: ArrayLike, rate: ArrayLike) -> Floats:
    """Equation 1: the probability of k or more cues in n occurrences, if each is an error at this rate."""
    return special.bdtrc(np.asarray(k) - 1, n, rate)


def log_likelihood_ratio(k1: ArrayLike, n1: ArrayLike, k2: ArrayLike, n2: ArrayLike) -> Floats:
    """-2 log λ of equation 3, for a cue with k1 of the verb's n1 occurrences and k2 of the other n2.

    It is negative where the verb has the cue less often than others: the paper's formula has no
    direction, and would accept the frames that a verb avoids.
    """
    a, m, b, n = (np.asarray(value, dtype=float) for value in (k1, n1, k2, n2))
    own, others, pooled = a / m, b / np.maximum(n, 1), (a + b) / (m + n)

    def likelihood(rate: Floats, k: Floats, total: Floats) -> Floats:
        return special.xlogy(k, rate) + special.xlog1py(total - k, -rate)

    ratio = likelihood(pooled, a, m) + likelihood(pooled, b, n) - likelihood(own, a, m) - likelihood(others, b, n)
    return np.sign(own - others) * np.abs(2 * ratio)


def brent_error_rate(histogram: ArrayLike) -> float:
    """From `histogram[i]`, the number of verbs with the cue in exactly i of their first N occurrences.

    The verbs that don't take the frame make a binomial hump at the left. Each cut is tried, and
    the rate is that of the hump which is closest to a binomial by squared error.
    """
    verbs = np.asarray(histogram, dtype=float)
    n = len(verbs) - 1
    hits = np.arange(n + 1)
    # Cut 0 is left out: a hump of one column at 0 is a perfect binomial, whatever the cue.
    humps = np.tril(np.tile(verbs, (n + 1, 1)))[1:]
    humps = humps[humps.sum(axis=1) > 0]
    sizes = humps.sum(axis=1)
    rates = humps @ hits / (sizes * n)
    expected = special.comb(n, hits) * rates[:, None] ** hits * (1 - rates[:, None]) ** (n - hits)
    best = np.argmin(((humps / sizes[:, None] - expected) ** 2).sum(axis=1))
    # No error in the sample doesn't make errors impossible: count half of one.
    return float(max(rates[best], 0.5 / (sizes[best] * n)))


def korhonen_error_rate(verbs_with_frame: int, verbs: int, cues_for_frame: int, cues: int) -> float:
    """Equation 2. The verbs are a dictionary's, and the cues the corpus's."""
    return (1 - verbs_with_frame / verbs) * cues_for_frame / cues
