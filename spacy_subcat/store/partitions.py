"""A partition: all the observations of some lemmas, sorted, in a temporary Arrow file that one worker reads."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from ..core.observation import Observation
from .columns import dictionary_encoded, observations_in, values_of


class LemmaObservations(NamedTuple):
    observations: list[Observation]
    """In corpus order."""
    weights: list[int]
    """How many occurrences each stands for: itself and its repeats."""
    distinct: int
    """The lemma's distinct occurrences in the corpus: more than the observations, if those are a sample."""
    repeats: int
    """Its other occurrences."""


@dataclass
class Partition:
    path: Path
    counts: dict[int, tuple[int, int]]
    """By each lemma's rank in the alphabet, its distinct occurrences and its repeats."""

    @property
    def total(self) -> int:
        return sum(map(sum, self.counts.values()))

    def lemmas(self, *, sources: bool = True) -> Iterator[LemmaObservations]:
        for rank, slices in groupby(self._slices(sources), itemgetter(0)):
            lemma = LemmaObservations([], [], *self.counts[rank])
            for _, observations, weights in slices:
                lemma.observations.extend(observations)
                lemma.weights.extend(weights)
            yield lemma

    def _slices(self, sources: bool) -> Iterator[tuple[int, list[Observation], list[int]]]:
        """Each lemma's rows in each batch of the file."""
        with self.path.open("rb") as file:
            for batch in pa.ipc.open_stream(file):
                observations, weights = observations_in(batch, sources=sources), values_of(batch["_weight"])
                ranks, starts = np.unique(batch["_rank"].to_numpy(), return_index=True)
                for rank, (start, end) in zip(ranks.tolist(), pairwise([*starts, len(batch)]), strict=True):
                    yield rank, observations[start:end], weights[start:end]


def write_partitions(partitions: Sequence[Partition], rows: pa.RecordBatchReader) -> None:
    """`rows` are observations with the columns `_rank` and `_weight`, sorted by rank."""
    schema = dictionary_encoded(pa.RecordBatch.from_pylist([], rows.schema)).schema
    batch = next(rows, None)
    for partition in partitions:
        last = max(partition.counts)
        with partition.path.open("wb") as file, pa.ipc.new_stream(file, schema) as writer:
            while batch is not None:
                size = int(batch["_rank"].to_numpy().searchsorted(last, "right"))
                writer.write_batch(dictionary_encoded(batch[:size]))
                if size < len(batch):
                    batch = batch[size:]
                    break
                batch = next(rows, None)
