"""Decides which slots each verb takes, by weighing its count of arguments in each against the parser's noise."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from .noise import confidence

# A parser gives a verb a slot that it doesn't take at this share of the slot's rate with all verbs ...
NOISE_SHARE = 0.07
# ... and at this rate even if the slot is rare.
NOISE_FLOOR = 0.0005
# Where counts are all there is to go by, a few adjuncts can meet by chance and pass for arguments:
# with n seen, the noise grows by the slot's rate of adjuncts * ADJUNCT_SHARE * ADJUNCT_COUNT / (ADJUNCT_COUNT + n).
ADJUNCT_SHARE, ADJUNCT_COUNT = 1.3, 4
PRIOR_RANGE = (0.15, 0.7)

confidences = np.vectorize(confidence, [float])


@dataclass
class SlotChoice:
    confidence: sparse.csr_matrix
    """For each verb, that it takes each slot that it was seen with."""
    noise: NDArray[np.float64]
    """For each slot, its rate with a verb that doesn't take it."""
    novelty: NDArray[np.int_]
    """For each slot, the count of the commonest verb for which one occurrence is enough."""


def choose_slots(
    arguments: sparse.csr_matrix, occurrences: np.ndarray, adjunct_rates: np.ndarray, borrowed: sparse.csr_matrix
) -> SlotChoice:
    """`arguments` has, for each verb and slot, how many dependents seem to be arguments."""
    cells = arguments.tocoo()
    verb, slot, seen = cells.row, cells.col, cells.data
    size = arguments.shape[1]
    totals = np.bincount(slot, seen, size)
    mean = totals / occurrences.sum()
    noise = NOISE_SHARE * mean + NOISE_FLOOR
    stray = noise[slot] + ADJUNCT_SHARE * adjunct_rates[slot] * ADJUNCT_COUNT / (ADJUNCT_COUNT + seen)
    # The slot's rate with the verbs that its occurrences belong to, which are mostly those that take it.
    signal = (np.bincount(slot, seen * seen / (occurrences[verb] + 5), size) + 0.2) / (totals + 1)
    prior = np.clip(mean / signal, *PRIOR_RANGE)

    def matrix(priors: np.ndarray) -> sparse.csr_matrix:
        values = confidences(seen, occurrences[verb], stray, signal[slot], priors)
        return sparse.csr_matrix((values, (verb, slot)), arguments.shape)

    # A verb's neighbours say what to expect of it. That tips the scale only while it has few occurrences.
    lent = np.asarray((borrowed @ matrix(prior[slot]))[verb, slot]).ravel() if len(verb) else seen
    own_share = 1 - 0.7 * np.asarray(borrowed.sum(axis=1)).ravel()[verb]
    final = matrix(np.clip(own_share * prior[slot] + 0.7 * lent, 0.05, 0.9))

    counts = np.unique(np.geomspace(1, 1000, 40).astype(int))
    is_enough = confidences(1, counts, noise[:, None], signal[:, None], 0.5) > 0.5
    return SlotChoice(final, noise, (is_enough * counts).max(axis=1, initial=0))
