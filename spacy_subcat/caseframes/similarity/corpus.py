"""Similarity from the corpus itself: words are alike if they fill the same slots of the same verbs."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..filler_table import FillerTable, sparse
from .base import Fillers, Matrix, on_grid, with_identity

# A word seen in n different slots has its cosines multiplied by sqrt(n / (n + HALF_TRUST)). Two words
# that were each seen once, as objects of *take*, have the same vector and are still hardly known to be alike.
HALF_TRUST = 2


def reduce(matrix: Any, dimensions: int) -> NDArray[np.float64]:
    """The rows in their main directions, by seeded subspace iteration.

    This makes words alike whose slots are alike (objects of *drink* and of *sip*) though not shared.
    """
    if matrix.shape[1] <= dimensions:
        return np.asarray(matrix.toarray())
    basis = np.random.default_rng(0).standard_normal((matrix.shape[1], dimensions))
    for _ in range(4):
        basis = matrix.T @ (matrix @ basis)
        # Orthonormal by way of the small Gram matrix, which is much quicker than QR of a tall one.
        values, directions = np.linalg.eigh(basis.T @ basis)
        kept = values > values[-1] * 1e-12
        basis = basis @ (directions[:, kept] / np.sqrt(values[kept]))
    return np.asarray(matrix @ basis)


class CorpusSimilarity:
    """The cosine of two words' vectors, times the trust in them."""

    name = "corpus"

    def __init__(self, fillers: Fillers, dimensions: int = 150) -> None:
        table = FillerTable.of(fillers)
        words, rows = table.columns.words
        matrix = sparse(table.word_associations, rows, table.verb_slots)
        # Row 0 stands for every unknown word.
        self._rows = {word: i for i, word in enumerate(words, 1)}
        slots = np.diff(matrix.indptr)
        self._trust = np.sqrt(np.r_[0, slots / (slots + HALF_TRUST)]).astype(np.float32)
        vectors = reduce(matrix, dimensions)
        vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
        self._vectors = on_grid(np.vstack([np.zeros(vectors.shape[1]), vectors]))

    def _find(self, words: Sequence[str]) -> NDArray[np.intp]:
        return np.array([self._rows.get(word, 0) for word in words], np.intp)

    def cosines_and_trust(self, rows: Sequence[str], columns: Sequence[str]) -> tuple[Matrix, Matrix]:
        """Each pair's cosine, and how far the corpus can be trusted on that pair."""
        i, j = self._find(rows), self._find(columns)
        cosines = self._vectors[i] @ self._vectors[j].T
        return cosines.clip(0, 1, out=cosines), self._trust[i, None] * self._trust[j]

    def matrix(self, rows: Sequence[str], columns: Sequence[str]) -> Matrix:
        cosines, trust = self.cosines_and_trust(rows, columns)
        return with_identity(cosines * trust, rows, columns)

    def knows(self, word: str) -> bool:
        return word in self._rows

    def label(self, fillers: Mapping[str, float]) -> str:
        return ""
