"""Finds the lexical sets among a slot's fillers: groups of like words that may be a sense, as *hand, eye, head* are.

Most of a slot's words belong to no set, so cutting them all in two finds little. Instead a set grows from each of the
commonest words, and takes those that are nearer to its mean than to the mean of all.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from .mixture import Flags, Floats
from .neighbours import SAME_SENSE, Profiles

SEEDS, ROUNDS, MAX_SETS = 32, 3, 6
# A set's mean starts this far on the way from the mean of all to its seed, and is drawn back as if by so many words.
START, PRIOR = 0.8, 2
MARGIN = 0.05
"""A word must score this much better in the set, or one that is near nothing would join any."""


class Nouns(NamedTuple):
    """A row for each word of a slot."""

    vectors: Floats
    uses: Floats
    telling: Floats
    profiles: Profiles


def lexical_sets(nouns: Nouns) -> Iterator[tuple[float, Flags]]:
    """The best few that hardly overlap, each after its likeness to the other words."""
    vectors, uses, telling, profiles = nouns
    weights, masses = np.sqrt(uses) * telling, uses * telling
    centre = weights @ vectors / weights.sum()
    bar = vectors @ centre - centre @ centre / 2 + MARGIN
    means = START * vectors[np.argsort(-masses, kind="stable")[:SEEDS]] + (1 - START) * centre
    for _ in range(ROUNDS):
        near = means @ vectors.T - (means**2).sum(axis=1)[:, None] / 2 > bar
        means = ((near * weights) @ vectors + PRIOR * centre) / (near @ weights + PRIOR)[:, None]
    sizes, alike = near @ masses, profiles.likeness(near * weights, ~near * weights)
    # Parting n of N points, whose mean is d from the mean of all, lowers the squared error by n d^2 / (1 - n / N).
    gains = sizes / (1 - sizes / masses.sum()).clip(0.1) * ((means - centre) ** 2).sum(axis=1)
    gains *= alike < SAME_SENSE
    for _ in range(MAX_SETS):
        if gains[best := gains.argmax()] > 0:
            yield float(alike[best]), near[best]
            gains *= near @ (masses * near[best]) < sizes / 2
