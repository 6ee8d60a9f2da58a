"""All the shards of a build, read as one."""

import tempfile
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from ..core.observation import Observation
from ..parallel.runners import Runner
from .database import open_database
from .parquet import verify
from .partitions import write_parts
from .phrases import Repairs
from .shards import read_info, read_shard


class Store:
    """Iterating gives the observations in corpus order, as they were made."""

    def __init__(self, shards: Sequence[Path]) -> None:
        self.shards = list(shards)
        for shard in shards:
            verify(shard)
        self.infos = [read_info(shard) for shard in shards]

    def __len__(self) -> int:
        return sum(info.observations for info in self.infos)

    def __iter__(self) -> Iterator[Observation]:
        return chain.from_iterable(map(read_shard, self.shards))

    def lemma_counts(self, spill: Path | None = None) -> dict[tuple[str, str], int]:
        """How often each lemma was given to each word, in lower case."""
        with open_database(spill, stored=self.shards) as database:
            rows = database.execute("SELECT lemma, word, count(*) FROM stored GROUP BY ALL ORDER BY ALL").fetchall()
        counts: dict[tuple[str, str], int] = {}
        for lemma, word, count in rows:
            counts[lemma, word.lower()] = counts.get((lemma, word.lower()), 0) + count
        return counts

    def by_lemma(self, repairs: Repairs, *, sources: bool = True) -> Iterator[list[Observation]]:
        """The observations of each repaired lemma in turn, in corpus order."""
        with tempfile.TemporaryDirectory() as folder:
            for part in write_parts(self.shards, self.lemma_counts(), repairs, Path(folder), Runner()):
                for observations, _ in part.lemmas(sources=sources):
                    yield observations
