"""Beside each shard, a small table of what its nouns and adjectives were seen with; and all of them added up."""

import glob
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

from ..errors import input_error
from ..observe.governors import PhraseCounts
from .folder import phrases_of, replacing
from .reading import Repairs, Store

FORMAT_VERSION = 1
TEXT_COLUMNS = ("kind", "head", "slot", "filler", "position", "verb", "lemma", "word")
SCHEMA = pa.schema([*[(name, pa.string()) for name in TEXT_COLUMNS], ("count", pa.int32())])

REPAIRED = """(SELECT coalesce(repaired || substr(verb, length(lemma) + 1), verb) AS key, * FROM {}
    LEFT JOIN repairs ON lemma = given AND lower(word) = lowered WHERE given IS NULL OR repaired IS NOT NULL)"""
# A verb's occurrence is counted as one more dependent, without a slot, so that the shards are read only once.
QUERIES = f"""
CREATE TABLE of_verbs AS SELECT key AS head, d.slot, d.filler, d.relation, count(*) AS count
    FROM (SELECT key, unnest(list_append(dependents, NULL)) AS d
    FROM {REPAIRED.format("stored")}) GROUP BY ALL;
CREATE VIEW verb_phrases AS FROM of_verbs WHERE slot <> '';
CREATE VIEW words AS SELECT kind, head, count FROM counted WHERE slot IS NULL
    UNION ALL SELECT 'verb', head, count FROM of_verbs WHERE slot IS NULL;
CREATE VIEW phrases AS SELECT kind, head, slot, filler, count FROM counted WHERE slot IS NOT NULL AND position IS NULL
    UNION ALL SELECT 'verb', head, slot, filler, count FROM verb_phrases;
CREATE VIEW contests AS SELECT kind, key, head, slot, filler, position, count
    FROM {REPAIRED.format("counted")} WHERE position IS NOT NULL;
"""


def write_phrases(shard: Path, counts: PhraseCounts) -> None:
    """A row is a word, a word with a phrase, or a contest; the columns that it has no use for are null."""
    batches = []
    counters: list[Any] = [counts.words, counts.phrases, counts.contests]
    for counter in filter(None, counters):
        columns = [pa.array(column, pa.string()) for column in zip(*counter, strict=True)]
        columns += [pa.nulls(len(counter), pa.string())] * (len(TEXT_COLUMNS) - len(columns))
        batches.append(pa.record_batch([*columns, pa.array(counter.values(), pa.int32())], schema=SCHEMA))
    about = json.dumps({"format_version": FORMAT_VERSION, "postpositions": counts.postpositions})
    table = pa.Table.from_batches(batches, SCHEMA).replace_schema_metadata({"spacy_subcat": about})
    phrases_of(shard).parent.mkdir(exist_ok=True)
    with replacing(phrases_of(shard)) as file:
        pq.write_table(table, file, compression="zstd")


def _postpositions(path: Path) -> int:
    try:
        about = json.loads(pq.read_schema(path).metadata[b"spacy_subcat"])
        if about["format_version"] <= FORMAT_VERSION:
            return int(about["postpositions"])
    except (OSError, ValueError, KeyError, TypeError):
        raise input_error(path, None, "stored phrases are damaged: delete this file and build again") from None
    raise input_error(path, None, "written by a newer spacy-subcat: upgrade to read it")


class Totals:
    """Sums over the views `words`, `phrases`, `verb_phrases` and `contests`, in a fixed order."""

    def __init__(self, database: duckdb.DuckDBPyConnection) -> None:
        self.database = database

    def commonest(self, columns: str, view: str, limit: int) -> list[tuple[Any, ...]]:
        """At most `limit` rows, each with its count last. Rows of one count are kept or dropped together."""
        self.database.execute(
            f"CREATE OR REPLACE TABLE sums AS SELECT {columns}, sum(count)::BIGINT AS n FROM {view} GROUP BY ALL"
        )
        sizes = "SELECT n, sum(count(*)) OVER (ORDER BY n DESC) AS size FROM sums GROUP BY n"
        least = f"SELECT min(n) FROM ({sizes}) WHERE size <= {limit}"
        return self.database.execute(f"FROM sums WHERE n >= ({least}) ORDER BY ALL").fetchall()

    def sample(self, columns: str, view: str, limit: int) -> list[tuple[Any, ...]]:
        """At most `limit` distinct rows, drawn by a lot that doesn't depend on the corpus's order."""
        sums = f"SELECT {columns}, sum(count)::BIGINT FROM {view} GROUP BY ALL"
        drawn = f"FROM ({sums}) ORDER BY hash({columns}), {columns} LIMIT {limit}"
        return self.database.execute(f"FROM ({drawn}) ORDER BY ALL").fetchall()


class PhraseStore(Store):
    """The shards with their tables of phrases. Observations read from `.obs` files have none."""

    def __init__(self, shards: Sequence[Path]) -> None:
        super().__init__(shards)
        self.tables = [path for path in map(phrases_of, shards) if path.exists()]
        self.has_postpositions = sum(map(_postpositions, self.tables)) > 0

    @contextmanager
    def totals(self, repairs: Repairs, spill: Path | None) -> Iterator[Totals]:
        with self._database(spill, threads=1) as database:
            columns = {
                "given": [lemma for lemma, _ in repairs],
                "lowered": [word for _, word in repairs],
                "repaired": list(repairs.values()),
            }
            database.register("repairs", pa.table({k: pa.array(v, pa.string()) for k, v in columns.items()}))
            database.execute("SET VARIABLE counted = ?", [[glob.escape(str(path)) for path in self.tables]])
            database.execute(
                "CREATE VIEW counted AS FROM read_parquet(getvariable('counted'), hive_partitioning = false)"
            )
            database.execute(QUERIES)
            yield Totals(database)
