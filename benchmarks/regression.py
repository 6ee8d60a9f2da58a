"""A logistic regression over several gold tables, with cross-validation by verb and by language."""

from dataclasses import dataclass

import numpy as np
from filter_gold import FOLDS, fold_of
from scipy.optimize import minimize
from scipy.special import expit, logit

TABLE_WEIGHT = 3000
"""Each table counts as this many rows, whatever its size."""
RIDGE = 2.0
SECOND = "whole."
"""Starts the names of the second factor's features, in a product."""


@dataclass
class Table:
    name: str
    """Starts with its language's code."""
    features: dict
    verbs: list
    answers: list
    weight: float = 1.0
    is_balanced: bool = False
    """Whether it is scored by balanced accuracy, so that both answers count alike."""


class Regression:
    def __init__(self, tables):
        self.features = {name: np.concatenate([t.features[name] for t in tables]) for name in tables[0].features}
        self.answers = np.concatenate([np.array(table.answers, float) for table in tables])
        self.folds = np.array([fold_of(verb) for table in tables for verb in table.verbs])
        self.langs = np.array([table.name[:2] for table in tables for _ in table.verbs])
        self.weights = np.concatenate([_row_weights(table) for table in tables])

    def fit(self, names, without_fold=None, without_lang=None):
        rows = (self.folds != without_fold) & (self.langs != without_lang)
        x, y, w = self._matrix(names)[rows], self.answers[rows], self.weights[rows]
        found = np.zeros(len(names))
        for _ in range(10):  # Newton's method
            p = expit(x @ found)
            curvature = (x.T * (w * p * (1 - p))) @ x + RIDGE * np.eye(len(names))
            found += np.linalg.solve(curvature, x.T @ (w * (y - p)) - RIDGE * found)
        return dict(zip(names, found.round(3).tolist(), strict=True))

    def held_out(self, names, by_lang=False):
        """Each row's log odds, by weights that never saw its verb, or its language."""
        odds = np.zeros(len(self.answers))
        for group in sorted(set(self.langs)) if by_lang else range(FOLDS):
            rows = (self.langs if by_lang else self.folds) == group
            weights = self.fit(names, without_lang=group) if by_lang else self.fit(names, group)
            odds[rows] = self.odds(weights)[rows]
        return odds

    def odds(self, weights):
        return self._matrix(weights) @ list(weights.values())

    def loss(self, odds):
        """Log loss in hundredths of a nat."""
        return 100 * np.average(np.logaddexp(0, -odds * (2 * self.answers - 1)), weights=self.weights)

    def ablation(self, names):
        """For each feature, what the held-out loss gains without it: by verb, and by language."""
        ways = (False, True) if len(set(self.langs)) > 1 else (False,)
        whole = [self.loss(self.held_out(names, way)) for way in ways]
        return {
            name: [
                round(self.loss(self.held_out([each for each in names if each != name], way)) - loss, 2)
                for way, loss in zip(ways, whole, strict=True)
            ]
            for name in names
            if not name.endswith("bias")
        }

    def _matrix(self, names):
        return np.column_stack([self.features[name] for name in names])


class Product(Regression):
    """P(yes) = expit(a . x) * expit(b . z). A factor is 1 in a row where its bias is 0."""

    def fit(self, names, without_fold=None, without_lang=None):
        w = self.weights * ((self.folds != without_fold) & (self.langs != without_lang))
        x, y, is_second = self._matrix(names), self.answers, _is_second(names)

        def loss_and_gradient(found):
            first, second = self._factors(x, found, is_second)
            p = (first * second).clip(1e-9, 1 - 1e-9)
            error = w * (p - y) / (1 - p)
            gradient = np.where(is_second, (error * (1 - second)) @ x, (error * (1 - first)) @ x)
            return RIDGE / 2 * found @ found - w @ np.log(np.where(y, p, 1 - p)), gradient + RIDGE * found

        found = minimize(loss_and_gradient, np.zeros(len(names)), jac=True, method="BFGS").x
        return dict(zip(names, found.round(3).tolist(), strict=True))

    def odds(self, weights):
        first, second = self._factors(self._matrix(weights), np.array(list(weights.values())), _is_second(weights))
        return logit((first * second).clip(1e-9, 1 - 1e-9))

    def _factors(self, x, found, is_second):
        parts = (("bias", ~is_second), (f"{SECOND}bias", is_second))
        return [np.where(self.features[bias], expit(x @ (found * is_its)), 1) for bias, is_its in parts]


def _is_second(names):
    return np.array([name.startswith(SECOND) for name in names])


def _row_weights(table):
    answers = np.array(table.answers, int)
    shares = 1 / (2 * np.bincount(answers)[answers]) if table.is_balanced else np.full(len(answers), 1 / len(answers))
    return TABLE_WEIGHT * table.weight * shares
