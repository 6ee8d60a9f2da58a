"""Agglomerative clustering of initial case frames, by their complements, subjects and slot patterns."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from .space import UNIT, WordSpace

Floats = NDArray[np.float64]

SUBJECT_SHARE = 0.3
PATTERN_WEIGHT = 0.2
OWN = 0.5
INTRANS = 1.0
HALF_EVIDENCE = 80


@dataclass
class Group:
    """An initial case frame: the uses that have one word in their dominant slot."""

    weight: float = 0
    """How much it counts in a cluster."""
    size: int = 0
    complements: Counter[str] = field(default_factory=Counter)
    """The words in the most telling slot other than the subject."""
    subjects: Counter[str] = field(default_factory=Counter)
    slots: Counter[str] = field(default_factory=Counter)


class Centroids:
    """The dot products among the clusters' mean words in one role. A merge just adds rows and columns."""

    def __init__(self, space: WordSpace, fillers: Sequence[Mapping[str, int]], scales: Floats) -> None:
        from scipy.sparse import csr_array

        columns = {word: at for at, word in enumerate(sorted({word for counts in fillers for word in counts}))}
        cells = sorted((row, columns[word], n) for row, counts in enumerate(fillers) for word, n in counts.items())
        row, column, count = np.array(cells, np.intp).reshape(-1, 3).T
        shares = csr_array((count * scales[row], (row, column)), shape=(len(fillers), len(columns)))
        rows = space.find(list(columns))
        means = shares @ (space.vectors[rows] / UNIT)
        # The part of a word that its vector doesn't hold is shared with that word alone.
        own = shares * (OWN * np.maximum(1 - (space.lengths[rows] / UNIT) ** 2, 0.01))
        self.products = means @ means.T + (own @ shares.T).toarray()
        self.masses = np.bincount(row, count * scales[row], len(fillers)).astype(float)

    def cosines(self, rows: slice) -> Floats:
        lengths = np.sqrt(self.products.diagonal()) + 1e-9
        return np.asarray(self.products[rows] / (lengths[rows, None] * lengths))

    def merge(self, into: int, other: int) -> None:
        self.products[into] += self.products[other]
        self.products[:, into] += self.products[:, other]
        self.masses[into] += self.masses[other]


class Clusters:
    def __init__(self, space: WordSpace, groups: Sequence[Group]) -> None:
        self.weights = np.array([group.weight for group in groups])
        self.sizes = np.array([group.size for group in groups])
        scales = self.weights / self.sizes
        self.complements = Centroids(space, [group.complements for group in groups], scales)
        self.subjects = Centroids(space, [group.subjects for group in groups], scales)
        slots = sorted({slot for group in groups for slot in group.slots})
        self.slots = np.array([[group.slots[slot] for slot in slots] for group in groups]) * scales[:, None]

    def similarities(self, rows: slice) -> Floats:
        """Some clusters against all."""
        with_complement = self.complements.masses > 0.3 * self.weights
        with_subject = self.subjects.masses > 0
        complements, subjects = self.complements.cosines(rows), self.subjects.cosines(rows)
        # The subjects and slots of a few uses differ by chance.
        fewer = np.minimum(self.sizes[rows, None], self.sizes)
        evidence = fewer / (fewer + HALF_EVIDENCE)
        share = (with_subject[rows, None] & with_subject) * evidence * SUBJECT_SHARE
        mixed = complements + share * (subjects - complements)
        # "He eats" can be compared with "he eats fish" only by its subject.
        words = np.where(with_complement[rows, None] & with_complement, mixed, subjects * INTRANS)
        shares = self.slots / self.weights[:, None]
        pattern = np.abs(shares[rows, None] - shares).max(axis=2, initial=0)
        return np.round(words - PATTERN_WEIGHT * evidence * pattern, 6)

    def merge(self, into: int, other: int) -> None:
        self.complements.merge(into, other)
        self.subjects.merge(into, other)
        self.weights[into] += self.weights[other]
        self.sizes[into] += self.sizes[other]
        self.slots[into] += self.slots[other]


def merge_groups(space: WordSpace, groups: Sequence[Group], threshold: float) -> list[list[int]]:
    """Merge the most similar pair for as long as it reaches the threshold."""
    members = {number: [number] for number in range(len(groups))}
    clusters = Clusters(space, groups)
    scores = clusters.similarities(slice(None))
    np.fill_diagonal(scores, -np.inf)
    while len(members) > 1:
        first, second = sorted(divmod(int(scores.argmax()), len(groups)))
        if scores[first, second] < threshold:
            break
        members[first] += members.pop(second)
        clusters.merge(first, second)
        scores[second] = scores[:, second] = -np.inf
        row = np.where(np.isinf(scores[first]), -np.inf, clusters.similarities(slice(first, first + 1))[0])
        scores[first] = scores[:, first] = row
    return list(members.values())
