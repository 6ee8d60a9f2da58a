"""Whether a count is the verb's own, or the noise that every verb has."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import special

# Noise hits some verbs harder than others, and true rates differ more still. With gamma-distributed
# rates, a large corpus doesn't make every trickle significant, as it would under a fixed error rate.
NOISE_SHAPE = 2.0
SIGNAL_SHAPE = 0.7
MOSTLY = (14, 5)
"""A beta distribution of rates around three in four."""


def confidence(
    seen: ArrayLike, chances: ArrayLike, noise: ArrayLike, signal: ArrayLike, prior: ArrayLike
) -> NDArray[np.float64]:
    """The probability that `seen` of `chances` come at a rate of about `signal`, not about `noise`."""
    k, n = np.asarray(seen, dtype=float), np.asarray(chances, dtype=float)
    own = _log_likelihood(k, n * np.maximum(signal, 3 * np.asarray(noise)), SIGNAL_SHAPE)
    stray = _log_likelihood(k, n * np.asarray(noise), NOISE_SHAPE)
    # A count below what noise gives is never a sign of more, though the wider distribution may like it.
    evidence = np.where(k > n * np.asarray(noise), own - stray, np.minimum(own - stray, 0))
    return special.expit(evidence + special.logit(prior))


def constancy(seen: NDArray[np.float64], chances: NDArray[np.float64], noise: ArrayLike) -> NDArray[np.float64]:
    """The log odds that a slot comes with most of a verb's occurrences, not at a rate of about `noise`."""
    ways = special.gammaln(chances + 1) - special.gammaln(chances - seen + 1)
    a, b = MOSTLY
    own = ways + special.betaln(seen + a, chances - seen + b) - special.betaln(a, b)
    return own - _log_likelihood(seen, chances * np.asarray(noise), NOISE_SHAPE)


def _log_likelihood(k: NDArray[np.float64], mean: NDArray[np.float64], shape: float) -> NDArray[np.float64]:
    """Of a negative binomial, without the term that depends on k alone."""
    terms = special.gammaln(k + shape) - special.gammaln(shape)
    return terms + shape * np.log(shape / (shape + mean)) + special.xlogy(k, mean / (shape + mean))
