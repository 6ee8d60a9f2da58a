"""All the shards of a build, read as one."""

import glob
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain, groupby
from operator import itemgetter
from pathlib import Path

import duckdb
import pyarrow as pa

from ..observation import Observation
from .shards import SCHEMA, SOURCE, observations_in, read_info, read_shard

BATCH_ROWS = 20_000


class Store:
    """Iterating gives the observations in corpus order, as they were made."""

    def __init__(self, shards: Sequence[Path]) -> None:
        self.shards = list(shards)
        self.infos = [read_info(shard) for shard in shards]

    def __len__(self) -> int:
        return sum(info.observations for info in self.infos)

    def __iter__(self) -> Iterator[Observation]:
        return chain.from_iterable(map(read_shard, self.shards))

    def lemma_counts(self) -> dict[tuple[str, str], int]:
        """How often each lemma was given to each word, in lower case."""
        with self._database() as database:
            rows = database.execute("SELECT lemma, word, count(*) FROM stored GROUP BY ALL").fetchall()
        counts: dict[tuple[str, str], int] = {}
        for lemma, word, count in rows:
            counts[lemma, word.lower()] = counts.get((lemma, word.lower()), 0) + count
        return counts

    def by_lemma(
        self, repairs: Mapping[tuple[str, str], str | None], *, sources: bool = True
    ) -> Iterator[list[Observation]]:
        """The observations of each repaired lemma in turn, in corpus order. Those repaired to None are left out."""
        left_out = set() if sources else {column.name for column in SOURCE}
        columns = ", ".join(f'stored."{name}"' for name in SCHEMA.names if name not in left_out)
        with self._database() as database:
            words = database.execute("SELECT DISTINCT lemma, word FROM stored").fetchall()
            keys = {
                "lemma": [lemma for lemma, _ in words],
                "word": [word for _, word in words],
                "key": [repairs.get((lemma, word.lower()), lemma) for lemma, word in words],
            }
            database.register("keys", pa.table(keys, pa.schema(dict.fromkeys(keys, pa.string()))))
            result = database.sql(
                f"SELECT key, {columns} FROM stored JOIN keys USING (lemma, word) WHERE key IS NOT NULL "
                "ORDER BY key, file_index, file_row_number"
            )
            rows = chain.from_iterable(
                zip(batch.column("key").to_pylist(), observations_in(batch), strict=True)
                for batch in result.to_arrow_reader(BATCH_ROWS)
            )
            for _, group in groupby(rows, itemgetter(0)):
                yield [observation for _, observation in group]

    @contextmanager
    def _database(self) -> Iterator[duckdb.DuckDBPyConnection]:
        with tempfile.TemporaryDirectory() as spill:
            config = {"memory_limit": "600MB", "temp_directory": spill, "threads": "1"}
            with duckdb.connect(config=config) as database:  # type: ignore[arg-type]
                database.execute("SET enable_progress_bar = false")
                # DuckDB takes a path for a pattern, so a folder named "run[1]" needs escaping.
                paths = [glob.escape(str(shard)) for shard in self.shards]
                database.execute("SET VARIABLE shards = ?", [paths])
                database.execute(
                    "CREATE VIEW stored AS SELECT *, file_index, file_row_number "
                    "FROM read_parquet(getvariable('shards'), hive_partitioning = false)"
                )
                yield database
