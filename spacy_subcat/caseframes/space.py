"""A short vector for each word that fills a slot, such that similar words have similar vectors.

A lexicon keeps these, and so can compare words where WordNet and the corpus are not at hand.
"""

import base64
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .filler_table import Fillers, FillerTable

if TYPE_CHECKING:
    from .similarity import Similarity

WORDS_TABLE = "words"

Vectors: TypeAlias = NDArray[np.float32]

MAX_WORDS = 30_000
LANDMARKS = 1200
SCATTER_WORDS = 5000
DIMENSIONS = 96
# Vectors are small whole numbers. Their dot products are then exact, and the same on every machine.
UNIT = 127
# Two words' closeness is exp(SHARPNESS * cosine), so only near words speak for each other.
SHARPNESS = 6.0
# The least value of `WordSpace.chance`. In a tiny corpus most words share nothing, so its own is too low.
MIN_CHANCE = 0.25


class WordSpace:
    """The fillers of a corpus, the commonest first. Row 0 of each array stands for any other word."""

    def __init__(
        self, words: Sequence[str], counts: Sequence[int], total: int, vectors: NDArray[np.int8], crowding: Vectors
    ) -> None:
        self.words = list(words)
        self.rows = {word: row for row, word in enumerate(words, 1)}
        self.counts = np.array([1, *counts], float)
        self.total = total
        self.vectors = vectors
        self.crowding = crowding
        """A word's mean closeness to the fillers of the corpus."""
        self.usual_crowding = float(self.counts @ crowding / self.counts.sum())
        self.lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors, dtype=float))

    @classmethod
    def learn(cls, fillers: Fillers, similarity: "Similarity") -> Self:
        table = FillerTable.of(fillers)
        (names, ids), seen = table.columns.words, table.columns.counts
        totals = dict(zip(names, np.bincount(ids, seen).astype(int).tolist(), strict=True))
        slots = dict(zip(names, np.bincount(ids).tolist(), strict=True))
        words = table.commonest_words(seen)[:MAX_WORDS]
        landmarks = sorted(words, key=lambda word: -slots[word])[:LANDMARKS]
        vectors = np.round(UNIT * _embed(words, landmarks, similarity)).astype(np.int8)
        vectors = np.vstack([np.zeros((1, vectors.shape[1]), np.int8), vectors])
        counts, total = [totals[word] for word in words], max(1, int(seen.sum()))
        crowding = cls(words, counts, total, vectors, np.ones(len(vectors), np.float32))._measure_crowding()
        return cls(words, counts, total, vectors, crowding)

    def _measure_crowding(self) -> Vectors:
        """Against a sample of the corpus's fillers, drawn at even steps through their counts."""
        if not self.words:
            return self.crowding
        ends = np.cumsum(self.counts[1:])
        sample = 1 + np.searchsorted(ends, (np.arange(LANDMARKS) + 0.5) * ends[-1] / LANDMARKS)
        blocks = np.array_split(np.arange(len(self.counts)), 1 + len(self.counts) // 2000)
        return np.concatenate([self.closeness(rows, sample).mean(axis=1) for rows in blocks]).astype(np.float32)

    def count(self, word: str) -> int:
        """How often a word fills any slot of any verb; 1 if it is too rare to be kept."""
        return int(self.counts.item(self.rows.get(word, 0)))

    def find(self, words: Sequence[str]) -> NDArray[np.intp]:
        return np.array([self.rows.get(word, 0) for word in words], np.intp)

    def cosines(self, rows: NDArray[np.intp], columns: NDArray[np.intp]) -> NDArray[np.float64]:
        products = self.vectors[rows].astype(np.float32) @ self.vectors[columns].astype(np.float32).T
        return products / np.maximum(self.lengths[rows, None] * self.lengths[columns], 1)

    @cached_property
    def chance(self) -> float:
        """The cosine that one pair of common words in eight reaches. Each similarity has its own."""
        rows = np.arange(1, min(LANDMARKS, len(self.counts)))
        cosines = self.cosines(rows, rows)[np.triu_indices(len(rows), 1)]
        return float(np.quantile(cosines, 0.875).clip(MIN_CHANCE)) if cosines.size else MIN_CHANCE

    @cached_property
    def usual_length(self) -> float:
        """Of the vectors of common words."""
        return float(self.lengths[:LANDMARKS].mean())

    @cached_property
    def scatter(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """The mean of the fillers' vectors, and the inverse of their covariance, with its mean variance added."""
        vectors, weights = self.vectors[1:SCATTER_WORDS].astype(float), self.counts[1:SCATTER_WORDS] ** 0.75
        weights /= weights.sum() or 1
        vectors -= (centre := weights @ vectors)
        covariance, size = (vectors.T * weights) @ vectors, len(centre)
        return centre, np.linalg.inv(covariance + np.eye(size) * (1 + covariance.trace() / max(size, 1)))

    def level(self, level: float) -> float:
        """The cosine on a scale where 0 is `chance` and 1 is the same word."""
        return self.chance + level * (1 - self.chance)

    def mean(self, counts: Mapping[str, float]) -> NDArray[np.float64]:
        """The direction of a set of words."""
        words = sorted(counts)
        total = np.array([counts[word] for word in words], float) @ self.vectors[self.find(words)]
        return np.asarray(total / (np.linalg.norm(total) or 1))

    def closeness(self, rows: NDArray[np.intp], columns: NDArray[np.intp]) -> NDArray[np.float64]:
        return np.exp(SHARPNESS * self.cosines(rows, columns))

    def to_json(self) -> dict[str, Any]:
        return {
            "words": self.words,
            "counts": self.counts[1:].astype(int).tolist(),
            "total": self.total,
            "vectors": pack(self.vectors),
            "crowding": [round(value, 2) for value in self.crowding.tolist()],
        }

    @classmethod
    def from_json(cls, table: Mapping[str, Any]) -> Self:
        vectors = unpack(table["vectors"], len(table["words"]) + 1)
        return cls(table["words"], table["counts"], table["total"], vectors, np.array(table["crowding"], np.float32))


def pack(vectors: NDArray[np.int8]) -> str:
    return base64.b64encode(vectors.tobytes()).decode()


def unpack(text: str, rows: int) -> NDArray[np.int8]:
    values = np.frombuffer(base64.b64decode(text), np.int8)
    return values.reshape(rows, len(values) // max(rows, 1))


def _embed(words: Sequence[str], landmarks: Sequence[str], similarity: "Similarity") -> NDArray[np.float64]:
    """Vectors whose dot products come close to the similarities, from those to a few landmarks (Nyström's method)."""
    if not words:
        return np.zeros((0, 0))
    places = {word: at for at, word in enumerate(landmarks)}

    def shared(some: Sequence[str]) -> NDArray[np.float64]:
        # What a word has in common with itself alone can't be condensed, so it gets its nearest neighbour's score.
        scores = similarity.matrix(some, landmarks).astype(float)
        rows = [row for row, word in enumerate(some) if word in places]
        itself = rows, [places[some[row]] for row in rows]
        scores[itself] = 0
        scores[itself] = scores[rows].max(axis=1)
        return scores

    values, directions = np.linalg.eigh(shared(landmarks))
    kept = np.flatnonzero(values > 0.05)[::-1][:DIMENSIONS]
    projection = directions[:, kept] / np.sqrt(values[kept])
    vectors = np.vstack([shared(words[at : at + 2000]) @ projection for at in range(0, len(words), 2000)])
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1))
