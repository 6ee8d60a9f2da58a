"""A partition: all the observations of some lemmas, which one worker reads in sorted order.

It is a temporary folder. Each task that has observations for it puts them there, sorted, in an Arrow file of its own.
"""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise, starmap
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from ..core.observation import Observation
from ..system.files import replacing
from .columns import dictionary_encoded, observations_in, values_of
from .shards import read_table


class LemmaObservations(NamedTuple):
    observations: list[Observation]
    """In corpus order."""
    weights: list[int]
    """How many occurrences each stands for: itself and its repeats."""
    numbers: list[int]
    """The place of each in the store."""
    distinct: int
    """The lemma's distinct occurrences in the corpus: more than the observations, if those are a sample."""
    repeats: int
    """Its other occurrences."""
    rank: int
    """Its place in the alphabet."""


@dataclass
class Partition:
    folder: Path
    counts: dict[int, tuple[int, int]]
    """By each lemma's rank in the alphabet, its distinct occurrences and its repeats."""

    @property
    def total(self) -> int:
        return sum(map(sum, self.counts.values()))

    def lemmas(self, *, sources: bool = True) -> Iterator[LemmaObservations]:
        files = [_slices(path, sources) for path in sorted(self.folder.glob("*.arrow"))]
        for rank, slices in groupby(heapq.merge(*files, key=itemgetter(0)), itemgetter(0)):
            lemma = LemmaObservations([], [], [], *self.counts[rank], rank)
            for _, observations, weights, numbers in slices:
                lemma.numbers.extend(numbers)
                lemma.observations.extend(observations)
                lemma.weights.extend(weights)
            yield lemma


def _slices(path: Path, sources: bool) -> list[tuple[int, list[Observation], list[int], list[int]]]:
    """Each lemma's rank, with its observations in this file, their weights and their numbers."""
    batch = pa.ipc.open_stream(path.read_bytes()).read_next_batch()
    observations = observations_in(batch, sources=sources)
    weights, numbers = values_of(batch["_weight"]), values_of(batch["_number"])
    return [(rank, observations[at], weights[at], numbers[at]) for rank, at in _stretches(batch["_rank"].to_numpy())]


def distribute(shards: Sequence[Path], first: int, before: int, plan: pa.Table, folder: Path) -> None:
    """Copy rows of these shards to their partitions. `first` shards with `before` rows come before them.

    `plan` has the `_file` and `_row` of each, with its `_partition`, `_rank` and `_weight`, in the order wanted.
    """
    tables = list(map(read_table, shards))
    starts = np.cumsum([0, *map(len, tables)])
    places = starts[plan["_file"].to_numpy() - first] + plan["_row"].to_numpy()
    table = pa.concat_tables(tables, promote_options="permissive").combine_chunks()
    del tables
    for number, rows in _stretches(plan["_partition"].to_numpy()):
        some = table.take(places[rows]).append_column("_number", pa.array(before + places[rows]))
        for name in "_rank", "_weight":
            some = some.append_column(name, plan[name][rows])
        batch = dictionary_encoded(some.combine_chunks().to_batches()[0])
        path = folder / str(number) / f"{first:09}.arrow"  # so that the names are in corpus order
        with replacing(path, durable=False) as file, pa.ipc.new_stream(file, batch.schema) as writer:
            writer.write_batch(batch)


def _stretches(numbers: np.ndarray) -> Iterator[tuple[int, slice]]:
    """Each of the sorted numbers, and where it stands."""
    distinct, starts = np.unique(numbers, return_index=True)
    return zip(distinct.tolist(), starmap(slice, pairwise([*starts.tolist(), len(numbers)])), strict=True)
