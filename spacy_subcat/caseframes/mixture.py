"""A model of a verb's uses as a mixture of case frames. It both finds the case frames and assigns new text to them.

A case frame has each position with some probability, and the words in a position scatter around a point of the word
space. So the log likelihood of a use under a case frame is

    SIZE_WEIGHT * log P(case frame) + sum over positions of weight * log P(filled or not)
                                    + sum over fillers of weight * (x . m - m . m / 2)

where x is the filler's vector and m the mean of the case frame's. All of it follows from counts that a lexicon keeps.

A use is *incomplete* if it lacks a usual position of every case frame. That one was lost or left unspoken, so it only
counts how many the use lacks. Its subject is no evidence, since that may be the lost object.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.frames import SUBJECT
from .patterns import CLAUSES, Pattern
from .space import UNIT, WordSpace

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Ids = NDArray[np.intp]
Terms = Mapping[tuple[str, str], int]
"""How often each position has each word. The empty word is a filler that was only understood, or a clause."""

# Evidence isn't independent, and a small sense must stand a chance against a large one, so each kind has a weight.
SIZE_WEIGHT, OBJECT_WEIGHT, CLAUSE_WEIGHT, WORD_WEIGHT = 0.45, 1.8, 4.5, 13.5
OPTIONAL_WEIGHT = 0.45
"""Of having a phrase, with a verb that always has an object: *raise prices* means the same with *to* as without."""
# Senses often share their subjects: whoever raises prices can raise questions.
SUBJECT_SHARE, OBLIQUE_SHARE = 0.8, 0.6
# A word that is a share p of all fillers weighs VAGUE / (VAGUE + p), since pronouns fill the slots of every sense.
VAGUE = 0.04
# A case frame's estimates are drawn towards the verb's, as if by so many uses.
POSITION_PRIOR, WORD_PRIOR = 0.5, 3.0
LOST_COST = 2.0
"""Of each usual position that an incomplete use lacks: *he called* is more *call her* than *call her a fool*."""
FULL = 0.7
"""A word whose vector is shorter than this is little known, and tells that much less."""
WORD_POSITIONS, MIN_FILLERS = 6, 5
"""The words of so many positions count, if they have so many."""


@dataclass
class Estimates:
    """For each case frame."""

    sizes: Floats
    filled: Floats
    """The probability of each position."""
    means: list[Floats]
    """For each position whose words count."""
    masses: list[Floats]
    """The weight of the words behind each mean."""

    @property
    def usual(self) -> Flags:
        """Whether most of its uses have each position."""
        return self.filled > 0.5


@dataclass
class Encoded:
    """Patterns as arrays."""

    filled: Floats
    terms: Ids
    """For each position whose words count, each pattern's word there; 0 for none."""
    is_plain: Floats
    """1 if it has no clause, so that its words count."""


class Mixture:
    """What the case frames of one verb, or of the verb with one particle, have in common."""

    def __init__(self, space: WordSpace, terms: Terms, size: int, object_slot: str) -> None:
        self.space, self.word_weight, self.object_slot = space, WORD_WEIGHT, object_slot
        totals: Counter[str] = Counter()
        for (position, _), count in terms.items():
            totals[position] += count
        self.positions = {name: at for at, name in enumerate(sorted(totals.keys() - {SUBJECT}))}
        self.usual = np.array([(min(totals[name], size) + 0.1) / (size + 0.2) for name in self.positions])
        oblique = 1 - (1 - OPTIONAL_WEIGHT) * min(totals[object_slot] / size, 1)
        weights = {object_slot: OBJECT_WEIGHT, **dict.fromkeys(CLAUSES, CLAUSE_WEIGHT)}
        self.position_weights = np.array([weights.get(name, oblique) for name in self.positions])
        ranked = sorted(totals.keys() - CLAUSES, key=lambda name: (-totals[name], name))[:WORD_POSITIONS]
        self.worded = [name for name in ranked if totals[name] >= MIN_FILLERS and space.vectors.size]
        self.shares = [{SUBJECT: SUBJECT_SHARE, object_slot: 1.0}.get(name, OBLIQUE_SHARE) for name in self.worded]
        self.words: list[dict[str, int]] = []
        self.vectors: list[Floats] = []
        self.telling: list[Floats] = []
        self.damping: list[Floats] = []
        self.centres: list[Floats] = []
        for name in self.worded:
            counts = {word: n for (position, word), n in terms.items() if position == name and word in space.rows}
            words = ["", *sorted(counts)]
            seen = np.array([counts.get(word, 1) for word in words], float)
            vectors, telling = self.vectors_of(words)
            # n uses of one word weigh sqrt(n), or a stock phrase would be a sense.
            damping = telling / np.sqrt(seen)
            self.words.append({word: at for at, word in enumerate(words)})
            self.vectors.append(vectors)
            self.telling.append(telling)
            self.damping.append(damping)
            self.centres.append((seen * damping) @ vectors / max(float(seen @ damping), 1e-9))

    def vectors_of(self, words: Sequence[str]) -> tuple[Floats, Floats]:
        """Their unit vectors, and how much each tells: the less is known of a word, the shorter is its vector."""
        space, rows = self.space, self.space.find(words)
        lengths, shares = space.lengths[rows], space.counts[rows] / max(space.total, 1 / VAGUE**2)
        telling = np.minimum(lengths / (FULL * UNIT), 1) * VAGUE / (VAGUE + shares)
        return space.vectors[rows] / np.maximum(lengths, 1)[:, None], telling

    def encode(self, patterns: Sequence[Pattern]) -> Encoded:
        filled = np.zeros((len(patterns), len(self.positions)))
        terms = np.zeros((len(self.worded), len(patterns)), np.intp)
        numbers = {name: at for at, name in enumerate(self.worded)}
        for row, pattern in enumerate(patterns):
            for position, word in pattern:
                if position in self.positions:
                    filled[row, self.positions[position]] = 1
                if (at := numbers.get(position)) is not None:
                    terms[at, row] = self.words[at].get(word, 0)
        return Encoded(filled, terms, 1.0 * (filled @ [name in CLAUSES for name in self.positions] == 0))

    def estimate(self, sizes: Floats, filled: Floats, words: Sequence[Floats]) -> Estimates:
        """From each case frame's number of uses, of uses with each position, and of each word in each position."""
        shares = (np.minimum(filled, sizes[:, None]) + POSITION_PRIOR * self.usual) / (sizes[:, None] + POSITION_PRIOR)
        found = Estimates(sizes, shares, [], [])
        for counts, damping, vectors, centre in zip(words, self.damping, self.vectors, self.centres, strict=True):
            found.masses.append(counts @ damping + WORD_PRIOR)
            found.means.append(((counts * damping) @ vectors + WORD_PRIOR * centre) / found.masses[-1][:, None])
        return found

    def position_scores(self, estimates: Estimates) -> tuple[Floats, Floats]:
        """Each case frame's score for a use without any position, and what each position adds."""
        absent = np.log1p(-estimates.filled) * self.position_weights
        empty = SIZE_WEIGHT * np.log(estimates.sizes / estimates.sizes.sum()) + absent.sum(axis=1)
        return empty, (np.log(estimates.filled) * self.position_weights - absent).T

    def incomplete_scores(self, estimates: Estimates) -> tuple[Floats, Floats]:
        """The same for an incomplete use."""
        lost = LOST_COST * estimates.usual
        empty = SIZE_WEIGHT * np.log(estimates.sizes) - lost.sum(axis=1)
        return empty, (np.log(estimates.filled) * self.position_weights + lost).T

    def word_scores(self, at: int, means: Floats, vectors: Floats, telling: Floats) -> Any:
        """What each of these words adds to each case frame's score, in one of the positions whose words count."""
        return self.word_weight * self.shares[at] * telling[:, None] * (vectors @ means.T - (means**2).sum(axis=1) / 2)
