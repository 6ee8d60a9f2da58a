"""Observations sorted by lemma and cut into parts, so that each task has all that it needs in one file."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path

import pyarrow as pa

from ..observation import Observation
from .reading import Repairs, Store
from .shards import SOURCE, observations_in

PART_ROWS = 25_000
ROWS_AT_ONCE = 5000


@dataclass
class Part:
    path: Path
    sizes: list[tuple[int, int]] = field(default_factory=list)
    """For each lemma, its rows here and its occurrences in the corpus: more, if the rows are a sample."""

    @property
    def total(self) -> int:
        return sum(total for _, total in self.sizes)

    def lemmas(self, *, sources: bool = True) -> Iterator[tuple[list[Observation], int]]:
        """Each lemma's observations, and its occurrences in the corpus."""
        with pa.OSFile(str(self.path)) as file, pa.ipc.open_stream(file) as batches:
            left_out = [] if sources else [column.name for column in SOURCE]
            rows = chain.from_iterable(observations_in(batch.drop_columns(left_out)) for batch in batches)
            for size, total in self.sizes:
                yield list(islice(rows, size)), total


def write_parts(store: Store, repairs: Repairs, limit: int, folder: Path, threads: int) -> list[Part]:
    """A lemma with more than `limit` occurrences gets a random sample of about that many, the same every time."""
    parts: list[Part] = []
    with store.sorted(repairs, limit=limit, spill=folder, threads=threads) as (sizes, reader):
        rows = PART_ROWS
        for size, total in sizes:
            if rows + size > PART_ROWS:
                parts.append(Part(folder / f"part-{len(parts)}.arrow"))
                rows = 0
            parts[-1].sizes.append((size, total))
            rows += size
        batch = pa.RecordBatch.from_pylist([], reader.schema)
        options = pa.ipc.IpcWriteOptions(compression="lz4", use_threads=False)
        for part in parts:
            wanted = sum(size for size, _ in part.sizes)
            with part.path.open("wb") as file, pa.ipc.new_stream(file, reader.schema, options=options) as writer:
                while wanted:
                    batch = batch if len(batch) else reader.read_next_batch()
                    taken = min(wanted, len(batch), ROWS_AT_ONCE)
                    writer.write_batch(batch.slice(0, taken))
                    batch, wanted = batch.slice(taken), wanted - taken
    return parts
