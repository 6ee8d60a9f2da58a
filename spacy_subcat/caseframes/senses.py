"""Fits a mixture of case frames to a verb's uses, splitting one at a time while that predicts held-out uses better."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from ..core.frames import SUBJECT
from .mixture import POSITION_PRIOR, SIZE_WEIGHT, Encoded, Estimates, Floats, Ids, Mixture

# A split must add this to the held-out log likelihood, since it was chosen as the best of many.
SPLIT_COST = 12.0
MIN_USES, SAFE_USES, SAFE_SHARE = 4, 8, 0.1
"""A case frame has four uses, and eight unless it is a tenth of all: a few stray phrases are alike by chance."""
# Of the possible splits, so many are refined, for so many rounds. The chosen mixture is refined until nothing moves.
TRIED_SPLITS, ROUNDS, LAST_ROUNDS = 2, 2, 50
SPLIT_POSITIONS = 3
FOUNDED = 0.5
"""At least this share of a case frame's uses are founders."""
ALL = slice(None)


class Senses:
    """Distinct patterns with their counts. An assignment gives each the number of its case frame."""

    def __init__(self, mixture: Mixture, patterns: Encoded, counts: Sequence[int]) -> None:
        self.mixture, self.patterns, self.counts = mixture, patterns, np.array(counts, float)
        self.weights = np.sqrt(self.counts)
        """In choosing, as in the means, n uses of one pattern weigh sqrt(n)."""
        self._plain_terms = patterns.terms * (patterns.is_plain > 0)

    def find(self, max_size: int, min_share: float) -> Ids:
        total = self.weights.sum()
        least = max(MIN_USES, min(SAFE_USES, SAFE_SHARE * total), min_share * total)
        best = np.zeros(len(self.counts), np.intp)
        score = self._held_out(best)
        # The score is a sum over case frames, so the gains of splitting one hold for as long as it keeps its members.
        gains: dict[bytes, list[tuple[float, np.ndarray]]] = {}
        while (size := best.max() + 1) < max_size:
            splits = []
            for members in best == np.arange(size)[:, None]:
                if (key := members.tobytes()) not in gains:
                    parts = self._splits(members, least)
                    gains[key] = [(self._held_out(np.where(part, size, best)) - score, part) for part in parts]
                splits += gains[key]
            splits.sort(key=lambda split: split[0])
            tried = [self.refine(np.where(part, size, best), ROUNDS) for _, part in splits[-TRIED_SPLITS:]]
            tried = [each for each in tried if each.max() == size and np.bincount(each, self.weights).min() >= least]
            scores = list(map(self._held_out, tried))
            if not tried or max(scores) - score < SPLIT_COST:
                break
            best, score = tried[int(np.argmax(scores))], max(scores)
        return best

    def settle(self, assignment: Ids, rows: Ids, founders: Floats) -> Ids:
        """Assign all patterns, starting from the case frames of these. `founders` counts each pattern's.

        A case frame that the other uses take over is given up.
        """
        while True:
            assignment = self.refine(self._likeliest(self.estimate(assignment, rows)))
            shares = np.bincount(assignment, founders) / np.bincount(assignment, self.counts)
            if shares.min() >= FOUNDED or not assignment.any():
                return assignment
            rows = np.flatnonzero(assignment != shares.argmin())
            assignment = np.unique(assignment[rows], return_inverse=True)[1]

    def refine(self, assignment: Ids, rounds: int = LAST_ROUNDS) -> Ids:
        """Move each pattern to its likeliest case frame, and estimate again (hard EM)."""
        for _ in range(rounds if assignment.any() else 0):
            likeliest = self._likeliest(self.estimate(assignment))
            if (likeliest == assignment).all():
                break
            assignment = likeliest
        return assignment

    def estimate(self, assignment: Ids, rows: Ids | slice = ALL) -> Estimates:
        """From these patterns, which the assignment is of."""
        size, counts = int(assignment.max()) + 1, self.counts[rows]
        members = (assignment == np.arange(size)[:, None]) * counts
        words = [
            np.bincount(assignment * len(known) + terms, counts, size * len(known)).reshape(size, -1).astype(float)
            for terms, known in zip(self.patterns.terms[:, rows], self.mixture.words, strict=True)
        ]
        return self.mixture.estimate(members.sum(axis=1), members @ self.patterns.filled[rows], words)

    def _likeliest(self, estimates: Estimates) -> Ids:
        """Each pattern's case frame. Those that get none lose their number."""
        mixture, patterns = self.mixture, self.patterns
        empty, added = mixture.position_scores(estimates)
        scores = empty + patterns.filled @ added
        is_whole = ((1 - patterns.filled) @ estimates.usual.T == 0).any(axis=1)
        if not is_whole.all():
            empty, added = mixture.incomplete_scores(estimates)
            scores[~is_whole] = empty + patterns.filled[~is_whole] @ added
        for at, means in enumerate(estimates.means):
            # The first word is none, and scores nothing.
            terms = self._plain_terms[at] * is_whole if mixture.worded[at] == SUBJECT else self._plain_terms[at]
            scores += mixture.word_scores(at, means, mixture.vectors[at], mixture.telling[at])[terms]
        best = scores.argmax(axis=1)
        return (np.cumsum(np.bincount(best) > 0) - 1)[best]

    def _held_out(self, assignment: Ids) -> float:
        """The log likelihood of each use under its case frame, estimated without that use (leave-one-out)."""
        mixture, estimates = self.mixture, self.estimate(assignment)
        members = (assignment == np.arange(len(estimates.sizes))[:, None]) * self.weights
        sizes, having = members.sum(axis=1), members @ self.patterns.filled
        mass = estimates.sizes[:, None] + POSITION_PRIOR
        present, absent = (((estimates.filled * mass - own) / (mass - 1)).clip(1e-4, 1 - 1e-4) for own in (1, 0))
        positions = having * np.log(present) + (sizes[:, None] - having) * np.log1p(-absent)
        score = SIZE_WEIGHT * sizes @ np.log(estimates.sizes - 0.9) + (positions @ mixture.position_weights).sum()
        for at, (means, masses) in enumerate(zip(estimates.means, estimates.masses, strict=True)):
            rows, terms, weights, damping = self._worded[at]
            its = assignment[rows]
            mass = masses[its]
            distances = (1 + (means**2).sum(axis=1) - 2 * (mixture.vectors[at] @ means.T))[terms, its]
            # Without a point of weight w, a mean of mass M is M / (M - w) times as far from it.
            score -= mixture.word_weight * weights @ (distances * (mass / (mass - damping)) ** 2) / 2
        return float(score)

    @cached_property
    def _worded(self) -> list[tuple[Ids, Ids, Floats, Floats]]:
        """For each position whose words count: the patterns with a word there, the words, weights and damping."""
        mixture, found = self.mixture, []
        for at, terms in enumerate(self._plain_terms):
            rows = np.flatnonzero(terms)
            weights = self.weights[rows] * mixture.shares[at] * mixture.telling[at][terms[rows]]
            found.append((rows, terms[rows], weights, mixture.damping[at][terms[rows]]))
        return found

    def _splits(self, members: np.ndarray, least: float) -> Iterator[np.ndarray]:
        """Parts of one case frame: those with a position, and those on one side of a position's main axis."""
        mixture, weights = self.mixture, self.weights * members
        for at, count in enumerate((weights @ self.patterns.filled).tolist()):
            if least <= count <= weights.sum() - least:
                yield members & (self.patterns.filled[:, at] > 0)
        for at, terms in enumerate(self.patterns.terms[:SPLIT_POSITIONS]):
            masses = np.bincount(terms, weights * self.patterns.is_plain, len(mixture.words[at])) * mixture.telling[at]
            if masses.sum() < least:
                continue
            words = np.flatnonzero(masses)
            side = np.zeros(len(masses), bool)
            side[words] = _smaller_side(mixture.vectors[at][words], masses[words])
            if 0 < (part := members & side[terms]).sum() < members.sum():
                yield part


def _smaller_side(vectors: Floats, masses: Floats) -> np.ndarray:
    """Of the first principal axis, found by power iteration."""
    centred = vectors - masses @ vectors / masses.sum()
    axis = centred[(masses * (centred**2).sum(axis=1)).argmax()]
    for _ in range(5):
        axis = (masses * (centred @ axis)) @ centred
        axis /= np.linalg.norm(axis) or 1
    side = centred @ axis > 0
    return side if masses @ side < masses.sum() / 2 else ~side
