"""All the shards of a build, read as one. DuckDB sorts them, on disk if they don't fit in memory."""

import glob
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path

import duckdb
import pyarrow as pa

from ..errors import SubcatError
from ..observation import Observation
from .shards import SCHEMA, SOURCE, observations_in, read_info, read_shard

Repairs = Mapping[tuple[str, str], str | None]
"""For a lemma and a word in lower case, the lemma to file it under; None to leave it out."""

BATCH_ROWS = 20_000
MEMORY_MB_PER_THREAD = 500


class Store:
    """Iterating gives the observations in corpus order, as they were made."""

    def __init__(self, shards: Sequence[Path]) -> None:
        self.shards = list(shards)
        self.infos = [read_info(shard) for shard in shards]

    def __len__(self) -> int:
        return sum(info.observations for info in self.infos)

    def __iter__(self) -> Iterator[Observation]:
        return chain.from_iterable(map(read_shard, self.shards))

    def lemma_counts(self, spill: Path | None = None) -> dict[tuple[str, str], int]:
        """How often each lemma was given to each word, in lower case."""
        with self._database(spill, threads=1) as database:
            rows = database.execute("SELECT lemma, word, count(*) FROM stored GROUP BY ALL ORDER BY ALL").fetchall()
        counts: dict[tuple[str, str], int] = {}
        for lemma, word, count in rows:
            counts[lemma, word.lower()] = counts.get((lemma, word.lower()), 0) + count
        return counts

    def by_lemma(self, repairs: Repairs, *, sources: bool = True) -> Iterator[list[Observation]]:
        """The observations of each repaired lemma in turn, in corpus order."""
        with self.sorted(repairs, sources=sources) as (sizes, reader):
            rows = chain.from_iterable(map(observations_in, reader))
            for size, _ in sizes:
                yield list(islice(rows, size))

    @contextmanager
    def sorted(
        self,
        repairs: Repairs,
        *,
        sources: bool = True,
        limit: int | None = None,
        spill: Path | None = None,
        threads: int = 1,
    ) -> Iterator[tuple[list[tuple[int, int]], pa.RecordBatchReader]]:
        """For each repaired lemma its number of rows and of occurrences, and then the rows, in that order."""
        left_out = set() if sources else {column.name for column in SOURCE}
        columns = ", ".join(f'"{name}"' for name in SCHEMA.names if name not in left_out)
        with self._database(spill, threads) as database:
            words = database.execute("SELECT lemma, word, count(*) FROM stored GROUP BY ALL").fetchall()
            keys = [repairs.get((lemma, word.lower()), lemma) for lemma, word, _ in words]
            lemmas, forms, counts = zip(*words, strict=True)
            table = {"lemma": lemmas, "word": forms, "n": counts, "key": pa.array(keys, pa.string())}
            database.register("words", pa.table(table))
            database.execute(
                "CREATE TABLE keys AS SELECT lemma, word, dense_rank() OVER (ORDER BY key) AS rank, "
                "(sum(n) OVER (PARTITION BY key))::UBIGINT AS total FROM words WHERE key IS NOT NULL"
            )
            # The lot falls by the sentence, so the sample doesn't depend on how the corpus is divided into files.
            sample = f"WHERE total <= {limit} OR hash(sent_id, text, token_id) % total < {limit}" if limit else ""
            rows = f"FROM stored JOIN keys USING (lemma, word) {sample}"
            sizes = database.execute(f"SELECT count(*), max(total) {rows} GROUP BY rank ORDER BY rank").fetchall()
            result = database.sql(f"SELECT {columns} {rows} ORDER BY rank, file_index, file_row_number")
            yield sizes, result.to_arrow_reader(BATCH_ROWS)

    @contextmanager
    def _database(self, spill: Path | None, threads: int) -> Iterator[duckdb.DuckDBPyConnection]:
        with tempfile.TemporaryDirectory(dir=spill) as folder:
            memory = f"{MEMORY_MB_PER_THREAD * threads}MB"
            with duckdb.connect(config={"memory_limit": memory, "temp_directory": folder, "threads": threads}) as db:
                db.execute("SET enable_progress_bar = false")
                # DuckDB takes a path for a pattern, so a folder named "run[1]" needs escaping.
                db.execute("SET VARIABLE shards = ?", [[glob.escape(str(shard)) for shard in self.shards]])
                try:
                    db.execute(
                        "CREATE VIEW stored AS SELECT *, file_index, file_row_number "
                        "FROM read_parquet(getvariable('shards'), hive_partitioning = false)"
                    )
                    yield db
                except (duckdb.IOException, duckdb.OutOfMemoryException, duckdb.InvalidInputException) as error:
                    raise SubcatError(f"the observations can't be sorted: {str(error).splitlines()[0]}") from None
