"""Learns whether a phrase attaches to a verb or to a noun, by two logistic regressions on a parsed corpus.

They learn from contests: phrases that could have gone to either, with the one that the parser chose.
One regression on all the features does worse. A contest's own count is left out of its measures, so
a model that also knows its words can tell the winner from which count is short.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ..observe.governors import VERB
from .model import GENERAL_KEYS, KEYS, Ambiguity, AttachmentFeatures

Floats = NDArray[np.float64]

KEY_PENALTY = 3.0
VECTOR_PENALTY = 2.0
MIN_KEY_COUNT = 2
MIN_SLOT_COUNT = 200
ITERATIONS = 20
# Cues give every phrase to the verb. Such contests show nothing, and the rates alone decide.
MIN_SHARE_WON = 0.02


def fit(features: AttachmentFeatures, contests: Sequence[tuple[Any, ...]]) -> dict[str, Any]:
    """A contest is the winner's kind, the fields of a `Ambiguity`, and a count. Repeats count once."""
    contests = sorted(contests, key=lambda contest: contest[3])
    won = np.array([contest[0] == VERB for contest in contests], float)
    if not contests or not MIN_SHARE_WON < won.mean() < 1 - MIN_SHARE_WON:
        return {"contests": 0}
    ambiguities = [Ambiguity._make(contest[1:6]) for contest in contests]
    keys, names = _keys(ambiguities)
    measures = np.array([features.governor_counts.measures(c[1], c[2], c[3], c[4], c[0], c[6]) for c in contests])
    means = measures.mean(axis=0).round(3)
    slots = _rows_of_slots(ambiguities)
    return {
        "contests": len(contests),
        "means": means.tolist(),
        "by_counts": _regress(won, keys[:, :GENERAL_KEYS], names, (measures - means).astype(np.float32), slots),
        "by_words": _regress(won, keys, names, features.vectors(ambiguities), slots),
    }


def _keys(ambiguities: Sequence[Ambiguity]) -> tuple[NDArray[np.intp], Callable[[int], str]]:
    """For each ambiguity the number of each of its keys, and what gives a number's key."""
    fields = dict(zip(Ambiguity._fields, map(_numbered, zip(*ambiguities, strict=True)), strict=True))
    columns, holders = [], np.empty((len(KEYS), len(ambiguities)), np.intp)
    for column, its_fields in enumerate(KEYS.values()):
        cells = np.ravel_multi_index(
            [fields[field] for field in its_fields], [fields[field].max() + 1 for field in its_fields]
        )
        numbers = np.unique(cells, return_inverse=True)[1]
        holders[column, numbers] = np.arange(len(ambiguities))
        columns.append(column * len(ambiguities) + numbers)
    names = list(KEYS)
    return np.column_stack(columns), lambda key: ambiguities[holders.item(key)].key(names[key // len(ambiguities)])


def _numbered(words: Sequence[str]) -> NDArray[np.intp]:
    return pa.array(words, pa.string()).dictionary_encode().indices.to_numpy().astype(np.intp)


def _regress(
    won: Floats,
    keys: NDArray[np.intp],
    name: Callable[[int], str],
    vectors: NDArray[np.float32],
    slots: Mapping[str, slice],
) -> dict[str, Any]:
    """A weight for each key, and weights for the vectors: those of all slots, plus a common slot's own."""
    from scipy.optimize import minimize
    from scipy.sparse import csr_array
    from scipy.special import expit

    counts = np.bincount(keys.ravel())
    kept = np.flatnonzero(counts >= MIN_KEY_COUNT)
    present = csr_array((np.ones(keys.size), keys.ravel(), np.arange(0, keys.size + 1, keys.shape[1])))[:, kept]
    own = {slot: rows for slot, rows in slots.items() if rows.stop - rows.start >= MIN_SLOT_COUNT}
    blocks = [slice(None), *own.values()]
    penalty = np.repeat([KEY_PENALTY, VECTOR_PENALTY], [len(kept), len(blocks) * vectors.shape[1]])
    # Each weight is searched for in units of its curvature, which takes far fewer steps.
    squares = [np.einsum("ij,ij->j", vectors[rows], vectors[rows]) for rows in blocks]
    scale = (penalty + np.concatenate([counts[kept], *squares]) / 8) ** -0.5

    def loss(steps: Floats) -> tuple[float, Floats]:
        weights = steps * scale
        odds = present @ weights[: len(kept)]
        for rows, of_vectors in zip(blocks, np.split(weights[len(kept) :], len(blocks)), strict=True):
            odds[rows] += vectors[rows] @ of_vectors.astype(np.float32)
        errors = expit(odds) - won
        gradient = np.concatenate([errors @ present, *[errors[r].astype(np.float32) @ vectors[r] for r in blocks]])
        value = (np.logaddexp(0, odds) - won * odds).sum() + (penalty * weights**2).sum() / 2
        return float(value), (gradient + penalty * weights) * scale

    options = {"maxiter": ITERATIONS, "maxcor": 5}
    weights = scale * minimize(loss, np.zeros(len(scale)), jac=True, method="L-BFGS-B", options=options).x
    shared, *added = np.split(weights[len(kept) :], len(blocks))
    by_slot = {"": shared} | {slot: shared + its for slot, its in zip(own, added, strict=True)}
    of_keys = zip(kept.tolist(), weights[: len(kept)].round(2).tolist(), strict=True)
    return {
        "keys": {name(at): weight for at, weight in of_keys if weight},
        "vectors": {slot: its.round(3).tolist() for slot, its in by_slot.items()},
    }


def _rows_of_slots(ambiguities: Sequence[Ambiguity]) -> dict[str, slice]:
    """For ambiguities that are sorted by slot."""
    rows, start = {}, 0
    for slot, count in Counter(ambiguity.slot for ambiguity in ambiguities).items():
        rows[slot], start = slice(start, start + count), start + count
    return rows
