"""A verb's nearest verbs: those that have the same words in the same slots."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from .filler_table import Fillers, FillerTable, associations, renumbered, sparse
from .space import UNIT, pack, unpack

VERBS_TABLE = "similar_verbs"
DIMENSIONS = 100
# A verb with n different fillers has a vector of length sqrt(n / (n + HALF_TRUST)): rare verbs are alike by chance.
HALF_TRUST = 10
VERBS_AT_ONCE = 256


def verbs_table(fillers: Fillers) -> dict[str, Any]:
    from .similarity.corpus import reduce

    table = FillerTable.of(fillers)
    shared = np.bincount(table.slot_words)[table.slot_words] > 1
    (names, ids), columns = table.columns.verbs, renumbered(table.slot_words[shared])
    found, rows = np.unique(ids[shared], return_inverse=True)
    verbs = [names[at] for at in found.tolist()]
    matrix = sparse(associations(rows, columns, table.columns.counts[shared]), rows, columns)
    sizes = np.diff(matrix.indptr)
    # With rows of one length, the commonest verbs don't take all the dimensions for themselves.
    lengths = np.sqrt(matrix.multiply(matrix).sum(axis=1))
    trust = np.sqrt(sizes / (sizes + HALF_TRUST))
    vectors = reduce(matrix.multiply((trust**4 / lengths)[:, None]).tocsr(), DIMENSIONS)
    vectors *= (UNIT * trust / np.maximum(np.linalg.norm(vectors, axis=1), 1e-12))[:, None]
    return {"verbs": verbs, "vectors": pack(np.round(vectors).astype(np.int8))}


class VerbSpace:
    def __init__(self, table: Mapping[str, Any]) -> None:
        self.verbs: list[str] = table["verbs"]
        self.rows = {verb: row for row, verb in enumerate(self.verbs)}
        self.vectors = unpack(table["vectors"], len(self.verbs))

    def likeness(self, verb: str, other: str) -> float:
        """Up to 1; 0 for an unknown verb."""
        if verb not in self.rows or other not in self.rows:
            return 0.0
        return float(self.vectors[self.rows[verb]] @ self.vectors[self.rows[other]].astype(np.float32)) / UNIT**2

    def nearest(self, verb: str, count: int) -> list[tuple[str, float]]:
        return next(self.nearest_to_each([verb], count))

    def nearest_to_each(self, verbs: Sequence[str], count: int) -> Iterator[list[tuple[str, float]]]:
        """Many verbs are compared with all at once, by one product of matrices."""
        vectors, count = self.vectors.astype(np.float32), min(count, len(self.verbs))
        for start in range(0, len(verbs), VERBS_AT_ONCE):
            rows = [self.rows.get(verb) for verb in verbs[start : start + VERBS_AT_ONCE]]
            products = iter(vectors[[row for row in rows if row is not None]] @ vectors.T)
            for row in rows:
                yield [] if row is None or count < 1 else self._best(next(products), row, count)

    def _best(self, products: np.ndarray, own: int, count: int) -> list[tuple[str, float]]:
        products[own] = 0
        # The best of a sample set a floor, so that only a few need sorting. Products are whole numbers.
        sample = products[:: 1 + len(products) // (100 * count)]
        good = np.flatnonzero(products >= max(np.partition(sample, -count)[-count], 1))
        best = good[np.argsort(-products[good], kind="stable")[:count]]
        return [(self.verbs[other], round(min(1.0, float(products[other]) / UNIT**2), 3)) for other in best]
