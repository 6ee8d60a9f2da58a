"""Shares a verb's uses out among a given number of case frames, by the mixture that each assignment gives."""

from collections.abc import Sequence

import numpy as np

from ..core.frames import SUBJECT
from .mixture import Encoded, Estimates, Flags, Floats, Ids, Mixture

MAX_ROUNDS = 500
"""Only a settled assignment is the one that new text gets. Most take under 15 rounds, and *have* takes over 100."""
FOUNDED = 0.5
"""At least this share of a case frame's uses are founders."""
ALL = slice(None)


class Senses:
    """Distinct patterns with their counts. An assignment gives each the number of its case frame."""

    def __init__(self, mixture: Mixture, patterns: Encoded, counts: Sequence[int]) -> None:
        self.mixture, self.patterns, self.counts = mixture, patterns, np.array(counts, float)
        self.plain_terms = patterns.terms * (patterns.is_plain > 0)

    def settle(self, assignment: Ids, rows: Ids, founders: Floats) -> Ids:
        """Assign all patterns, starting from the case frames of these. `founders` counts each pattern's.

        A case frame that the other uses take over is given up.
        """
        while True:
            assignment = self.refine(self._likeliest(self.estimate(groups_of(assignment), rows)))
            shares = np.bincount(assignment, founders) / np.bincount(assignment, self.counts)
            if shares.min() >= FOUNDED or not assignment.any():
                return assignment
            rows = np.flatnonzero(assignment != shares.argmin())
            assignment = np.unique(assignment[rows], return_inverse=True)[1]

    def refine(self, assignment: Ids, rounds: int = MAX_ROUNDS) -> Ids:
        """Move each pattern to its likeliest case frame, and estimate again (hard EM)."""
        for _ in range(rounds if assignment.any() else 0):
            likeliest = self._likeliest(self.estimate(groups_of(assignment)))
            if (likeliest == assignment).all():
                break
            assignment = likeliest
        return assignment

    def estimate(self, groups: Flags, rows: Ids | slice = ALL) -> Estimates:
        """A case frame from each group of these patterns."""
        group, row = np.nonzero(groups)
        row = np.arange(len(self.counts))[rows][row]
        words = [self.word_sums(at, len(groups), group, row, self.counts) for at in range(len(self.mixture.worded))]
        members = groups * self.counts[rows]
        return self.mixture.estimate(members.sum(axis=1), members @ self.patterns.filled[rows], words)

    def word_sums(self, at: int, size: int, group: Ids, row: Ids, values: Floats) -> Floats:
        """For each of `size` groups and each word of a position, the sum of its patterns' values."""
        width = len(self.mixture.words[at])
        sums = np.bincount(group * width + self.patterns.terms[at][row], values[row], size * width)
        return np.asarray(sums, float).reshape(size, width)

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
            terms = self.plain_terms[at] * is_whole if mixture.worded[at] == SUBJECT else self.plain_terms[at]
            scores += mixture.word_scores(at, means, mixture.vectors[at], mixture.telling[at])[terms]
        best = scores.argmax(axis=1)
        return (np.cumsum(np.bincount(best) > 0) - 1)[best]


def groups_of(assignment: Ids) -> Flags:
    """A row for each case frame, that says which patterns it has."""
    return assignment == np.arange(assignment.max() + 1)[:, None]
