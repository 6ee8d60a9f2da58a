"""A partition: all the observations of some lemmas, sorted, in a temporary Arrow file that one worker reads."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from ..core.observation import Observation
from .columns import observations_in, values_of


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
        for rank, rows in groupby(self._rows(sources), itemgetter(0)):
            observations, weights = [], []
            for _, observation, weight in rows:
                observations.append(observation)
                weights.append(weight)
            yield LemmaObservations(observations, weights, *self.counts[rank])

    def _rows(self, sources: bool) -> Iterator[tuple[int, Observation, int]]:
        with self.path.open("rb") as file:
            for batch in pa.ipc.open_stream(file):
                observations = observations_in(batch, sources=sources)
                yield from zip(values_of(batch["_rank"]), observations, values_of(batch["_weight"]), strict=True)


def write_partitions(partitions: Sequence[Partition], rows: pa.RecordBatchReader) -> None:
    """`rows` are observations with the columns `_rank` and `_weight`, sorted by rank."""
    batch = next(rows, None)
    for partition in partitions:
        last = max(partition.counts)
        with partition.path.open("wb") as file, pa.ipc.new_stream(file, rows.schema) as writer:
            while batch is not None:
                size = int(batch["_rank"].to_numpy().searchsorted(last, "right"))
                writer.write_batch(batch[:size])
                if size < len(batch):
                    batch = batch[size:]
                    break
                batch = next(rows, None)
