"""The weights of the attachment model: a logistic regression on the contests of the parsed corpus."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..observe.governors import VERB
from .model import PRIOR_WEIGHTS, Evidence, Question

Floats = NDArray[np.float64]

KEY_PENALTY = 4.0
VECTOR_PENALTY = 1.0
MEASURE_PENALTY = 4.0
MIN_KEY_COUNT = 2
MIN_SLOT_COUNT = 200
ITERATIONS = 60
# Cues give every phrase to the verb. Such contests show nothing, and the rates alone decide.
MIN_SHARE_WON = 0.02


def fit(evidence: Evidence, contests: Sequence[tuple[Any, ...]]) -> dict[str, Any]:
    """A contest is the winner's kind, the fields of a `Question`, and a count. Repeats count once."""
    from scipy.optimize import minimize
    from scipy.sparse import csr_array
    from scipy.special import expit

    contests = sorted(contests, key=lambda contest: contest[3])
    won = np.array([contest[0] == VERB for contest in contests], float)
    if not contests or not MIN_SHARE_WON < won.mean() < 1 - MIN_SHARE_WON:
        return {"contests": 0, "bias": 0.0, "keys": {}, "measures": PRIOR_WEIGHTS, "vectors": {}}
    questions = [Question(*contest[1:6]) for contest in contests]
    numbers: dict[str, int] = {}
    columns = np.array([numbers.setdefault(key, len(numbers)) for q in questions for key in evidence.keys(q)])
    counts = np.bincount(columns)
    kept = np.flatnonzero(counts >= MIN_KEY_COUNT)
    starts = np.arange(len(questions) + 1) * (len(columns) // len(questions))
    keys = csr_array((np.ones(len(columns)), columns, starts))[:, kept]
    measures = np.array([evidence.measures(q, c[0], c[6]) for q, c in zip(questions, contests, strict=True)])
    means = measures.mean(axis=0)
    measures -= means
    vectors = evidence.vectors(questions)
    slots = _rows_of_slots(questions) if vectors.any() else {}
    own = [slot for slot, rows in slots.items() if rows.stop - rows.start >= MIN_SLOT_COUNT]
    place = {slot: at for at, slot in enumerate(own, 1)}
    shape = (len(own) + 1, vectors.shape[1])
    blocks = [(place.get(slot, 0), rows) for slot, rows in slots.items()]

    sizes = [1, len(kept), len(PRIOR_WEIGHTS), shape[0] * shape[1]]
    ends = np.cumsum(sizes)[:-1]
    penalty = np.repeat([MEASURE_PENALTY, KEY_PENALTY, MEASURE_PENALTY, VECTOR_PENALTY], sizes)
    prior = np.concatenate([[means @ PRIOR_WEIGHTS], np.zeros(sizes[1]), PRIOR_WEIGHTS, np.zeros(sizes[3])])
    # Each weight is searched for in units of its curvature, which takes far fewer steps.
    squares = np.zeros(shape)
    for at, rows in blocks:
        squares[[0, at]] += (vectors[rows] ** 2).sum(axis=0)
    curvature = np.concatenate([[len(won)], counts[kept], (measures**2).sum(axis=0), squares.ravel()])
    scale = (penalty + curvature / 8) ** -0.5

    def loss(steps: Floats) -> tuple[float, Floats]:
        change = steps * scale
        bias, of_keys, of_measures, flat = np.split(prior + change, ends)
        of_vectors = _with_shared(flat.reshape(shape)).astype(np.float32)
        odds = bias + keys @ of_keys + measures @ of_measures
        for at, rows in blocks:
            odds[rows] += vectors[rows] @ of_vectors[at]
        errors = expit(odds) - won
        by_vectors, single = np.zeros(shape), errors.astype(np.float32)
        for at, rows in blocks:
            by_vectors[[0, at]] += single[rows] @ vectors[rows]
        gradient = np.concatenate([[errors.sum()], errors @ keys, errors @ measures, by_vectors.ravel()])
        value = (np.logaddexp(0, odds) - won * odds).sum() + penalty @ change**2 / 2
        return float(value), (gradient + penalty * change) * scale

    options = {"maxiter": ITERATIONS, "maxcor": 5}
    steps = minimize(loss, np.zeros(len(prior)), jac=True, method="L-BFGS-B", options=options).x
    bias, of_keys, of_measures, flat = np.split(prior + steps * scale, ends)
    names = list(numbers)
    of_vectors = _with_shared(flat.reshape(shape)).round(3).tolist()
    return {
        "contests": len(contests),
        "bias": round(float(bias[0] - means @ of_measures), 3),
        "keys": {names[at]: w for at, w in zip(kept.tolist(), of_keys.round(2).tolist(), strict=True) if w},
        "measures": of_measures.round(3).tolist(),
        "vectors": dict(zip(["", *own], of_vectors, strict=True)) if slots else {},
    }


def _with_shared(weights: Floats) -> Floats:
    """The first row holds for all slots, and each other row is what one slot adds to it."""
    return np.vstack([weights[0], weights[0] + weights[1:]])


def _rows_of_slots(questions: Sequence[Question]) -> dict[str, slice]:
    """For questions that are sorted by slot."""
    rows, start = {}, 0
    for slot, count in Counter(question.slot for question in questions).items():
        rows[slot], start = slice(start, start + count), start + count
    return rows
