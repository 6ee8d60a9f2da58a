"""Kawahara and Uchimoto's clustering of a verb's uses: group by the dominant argument, then merge similar groups."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.frames import SUBJECT
from ..core.observation import Dependent, Observation
from ..core.use import Use
from .clustering import Cluster
from .similarity import Similarity

Slots = dict[str, Counter[str]]
"""A case frame as the formula sees it: how often each word fills each slot."""

# Initial case frames are compared this many at a time, and slots by this many fillers, to bound memory.
BLOCK = 200
SLOT_FILLERS = 50


def dominant_argument(dependents: Iterable[Dependent], object_slot: str) -> Dependent | None:
    """The object, else the subject, else the first adpositional phrase."""
    ranked = [
        (0 if d.slot == object_slot else 1 if d.slot == SUBJECT else 2, place, d)
        for place, d in enumerate(dependents)
        if d.filler and d.slot and (d.slot in (object_slot, SUBJECT) or d.type.startswith("prep"))
    ]
    return min(ranked)[2] if ranked else None


class SlotTable:
    """One slot of several case frames."""

    def __init__(self, fillers: Sequence[Counter[str]], similarity: Similarity) -> None:
        kept = [sorted(counts, key=lambda word: (-counts[word], word))[:SLOT_FILLERS] for counts in fillers]
        words = sorted({word for some in kept for word in some})
        column = {word: at for at, word in enumerate(words)}
        scores = similarity.matrix(words, words)
        self.counts = np.zeros((len(fillers), len(words)))
        self.nearest = np.zeros_like(self.counts)  # each word against the frame's most similar filler
        for frame, (counts, some) in enumerate(zip(fillers, kept, strict=True)):
            if some:
                columns = [column[word] for word in some]
                self.counts[frame, columns] = [counts[word] for word in some]
                self.counts[frame] *= counts.total() / self.counts[frame].sum()
                self.nearest[frame] = scores[columns].max(axis=0)
        self.sizes = self.counts.sum(axis=1)


class Comparison:
    """The similarity of Kawahara and Kurohashi, among case frames that may be merged."""

    def __init__(self, frames: Sequence[Slots], similarity: Similarity) -> None:
        having = Counter(slot for frame in frames for slot in frame)
        self.sizes = np.array([sum(counts.total() for counts in frame.values()) for frame in frames], float)
        self.tables = [
            SlotTable([frame.get(slot, Counter()) for frame in frames], similarity)
            for slot in sorted(having)
            if having[slot] > 1
        ]

    def scores(self, rows: slice) -> NDArray[np.float64]:
        """Some of the frames against all."""
        words, weights, ours, theirs = np.zeros((4, len(self.sizes[rows]), len(self.sizes)))
        for table in self.tables:
            a, b = table.sizes[rows, None], table.sizes
            if not a.any():
                continue
            matched = table.counts[rows] @ table.nearest.T + table.nearest[rows] @ table.counts.T
            weight = np.sqrt(a * b)
            words += weight * matched / np.maximum(a + b, 1)
            weights += weight
            ours += a * (b > 0)
            theirs += b * (a > 0)
        pattern = np.sqrt(ours / self.sizes[rows, None] * theirs / self.sizes)
        return np.round(words / np.maximum(weights, 1) * pattern, 9)

    def merge(self, into: int, other: int) -> None:
        self.sizes[into] += self.sizes[other]
        for table in self.tables:
            table.counts[into] += table.counts[other]
            table.sizes[into] += table.sizes[other]
            np.maximum(table.nearest[into], table.nearest[other], out=table.nearest[into])


def merge_similar(frames: Sequence[Slots], similarity: Similarity, threshold: float) -> list[list[int]]:
    """Merge the most similar pair for as long as it reaches the threshold."""
    clusters = {frame: [frame] for frame in range(len(frames))}
    comparison = Comparison(frames, similarity)
    scores = comparison.scores(slice(None))
    np.fill_diagonal(scores, -1)
    while len(clusters) > 1:
        first, second = sorted(divmod(int(scores.argmax()), len(frames)))
        if scores[first, second] < threshold:
            break
        clusters[first] += clusters.pop(second)
        comparison.merge(first, second)
        scores[second] = scores[:, second] = -1
        row = np.where(scores[first] < 0, -1, comparison.scores(slice(first, first + 1))[0])
        scores[first] = scores[:, first] = row
    return list(clusters.values())


def slots_of(uses: Iterable[Use]) -> Slots:
    slots: Slots = defaultdict(Counter)
    for _, dependents in uses:
        for dependent in dependents:
            if dependent.filler:
                slots[dependent.slot][dependent.filler] += 1
    return slots


def _commonest_dominant(uses: Iterable[Use], object_slot: str) -> str:
    slots = Counter(
        [dominant.slot for _, dependents in uses if (dominant := dominant_argument(dependents, object_slot))]
    )
    return max(sorted(slots), key=slots.__getitem__)


@dataclass
class PaperClustering:
    similarity: Similarity
    object_slot: str
    threshold: float
    max_words: int

    def _is_reliable(self, observation: Observation) -> bool:
        source = observation.source
        return bool(source and source.words <= self.max_words and source.verbs == 1 and observation.voice == "act")

    def cluster(self, verb: str, uses: Sequence[Use]) -> list[Cluster]:
        initial: dict[tuple[str, str], list[Use]] = defaultdict(list)
        for observation, _ in uses:
            if self._is_reliable(observation) and (
                dominant := dominant_argument(observation.dependents, self.object_slot)
            ):
                slots = [dependent for dependent in observation.dependents if dependent.slot]
                initial[dominant.slot, dominant.filler].append((observation, slots))
        waiting = [initial[key] for key in sorted(initial, key=lambda key: (-len(initial[key]), key))]
        groups: list[list[Use]] = []
        for start in range(0, len(waiting), BLOCK):
            groups.sort(key=len, reverse=True)
            compared = groups[:BLOCK] + waiting[start : start + BLOCK]
            clusters = merge_similar([slots_of(group) for group in compared], self.similarity, self.threshold)
            groups[:BLOCK] = [[use for member in cluster for use in compared[member]] for cluster in clusters]
        return [Cluster(group, dominant=_commonest_dominant(group, self.object_slot)) for group in groups]
