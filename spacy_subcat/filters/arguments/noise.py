"""Bayesian tests of whether a verb really takes a slot or frame, or has it only as often as parser errors give it."""

from math import exp, lgamma, log
from typing import Final

# Noise hits some verbs harder than others, and true rates differ more still. With gamma-distributed
# rates, a large corpus doesn't make every trickle significant, as it would under a fixed error rate.
# These are the gamma distributions' shape parameters.
NOISE_SHAPE: Final = 2.0
SIGNAL_SHAPE: Final = 0.7
MOSTLY: Final = (14, 5)
"""A beta distribution of rates around three in four."""


def confidence(seen: float, chances: float, noise: float, signal: float, prior: float) -> float:
    """The probability that `seen` of `chances` come at a rate of about `signal`, not about `noise`."""
    own = _log_likelihood(seen, chances * max(signal, 3 * noise), SIGNAL_SHAPE)
    evidence = own - _log_likelihood(seen, chances * noise, NOISE_SHAPE)
    # A count below what noise gives never speaks for a higher rate, though the wider distribution may like it.
    return expit((evidence if seen > chances * noise else min(evidence, 0.0)) + log(prior / (1 - prior)))


def constancy(seen: float, chances: float, noise: float) -> float:
    """The log odds that a slot comes with most of a verb's occurrences, not at a rate of about `noise`."""
    ways = lgamma(chances + 1) - lgamma(chances - seen + 1)
    a, b = MOSTLY
    own = ways + _log_beta(seen + a, chances - seen + b) - _log_beta(a, b)
    return own - _log_likelihood(seen, chances * noise, NOISE_SHAPE)


def expit(odds: float) -> float:
    return 1 / (1 + exp(min(-odds, 700.0)))


def _log_beta(a: float, b: float) -> float:
    return lgamma(a) + lgamma(b) - lgamma(a + b)


def _log_likelihood(k: float, mean: float, shape: float) -> float:
    """Of a negative binomial, without the term that depends on k alone."""
    return lgamma(k + shape) - lgamma(shape) + shape * log(shape / (shape + mean)) + k * log(mean / (shape + mean))
