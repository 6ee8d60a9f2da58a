"""How often each verb, noun and adjective of a corpus was seen with each phrase, added up over all its shards."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pyarrow as pa

from .columns import rows_of
from .database import open_database
from .parquet import read_description
from .phrases import phrase_files
from .sorting import Repairs

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

# Verbs' phrases are the dependents in the shards (`stored`); those of other words are in the files beside (`counted`).
QUERIES = """
CREATE TABLE verb_phrases AS SELECT head, d.slot, d.filler, d.relation, count(*) AS count
    FROM (SELECT _key AS head, unnest(dependents) AS d FROM stored JOIN keys USING (verb, lemma, word))
    WHERE d.slot <> '' GROUP BY ALL;
CREATE VIEW words AS SELECT kind, head, count FROM counted WHERE slot IS NULL
    UNION ALL SELECT 'verb', _key, _count FROM keys;
CREATE VIEW phrases AS SELECT kind, head, slot, filler, count FROM counted WHERE slot IS NOT NULL AND position IS NULL
    UNION ALL SELECT 'verb', head, slot, filler, count FROM verb_phrases;
CREATE VIEW contests AS SELECT kind, _key AS key, head, slot, filler, position, count
    FROM counted JOIN keys USING (verb, lemma, word);
"""


class Totals:
    """Sums over the views `words`, `phrases`, `verb_phrases` and `contests`, in a fixed order."""

    def __init__(self, database: "DuckDBPyConnection", has_postpositions: bool) -> None:
        self.database, self.has_postpositions = database, has_postpositions

    def commonest(self, columns: str, view: str, limit: int) -> list[tuple[Any, ...]]:
        """At most `limit` rows, each with its count last. Rows of one count are kept or dropped together."""
        self.database.execute(
            f"CREATE OR REPLACE TABLE sums AS SELECT {columns}, sum(count)::BIGINT AS n FROM {view} GROUP BY ALL"
        )
        sizes = "SELECT n, sum(count(*)) OVER (ORDER BY n DESC) AS size FROM sums GROUP BY n"
        least = f"SELECT min(n) FROM ({sizes}) WHERE size <= {limit}"
        return self._rows(f"FROM sums WHERE n >= ({least}) ORDER BY ALL")

    def sample(self, columns: str, view: str, limit: int) -> list[tuple[Any, ...]]:
        """At most `limit` distinct rows, a sample that doesn't depend on the corpus's order."""
        last = f"SELECT max(draw) FROM (SELECT DISTINCT hash({columns}) AS draw FROM {view} ORDER BY 1 LIMIT {limit})"
        sums = f"SELECT {columns}, sum(count)::BIGINT FROM {view} WHERE hash({columns}) <= ({last}) GROUP BY ALL"
        return self._rows(f"FROM ({sums}) ORDER BY hash({columns})")

    def _rows(self, query: str) -> list[tuple[Any, ...]]:
        return list(rows_of(self.database.sql(query).to_arrow_table()))


@contextmanager
def sum_phrases(shards: Sequence[Path], repairs: Repairs, scratch: Path) -> Iterator[Totals]:
    """At least one of the shards must have `phrase_files`."""
    files = phrase_files(shards)
    has_postpositions = sum(read_description(path)["postpositions"] for path in files) > 0
    with open_database(scratch, stored=shards, counted=files) as database:
        verbs = database.sql("SELECT verb, lemma, word, count(*) AS _count FROM stored GROUP BY ALL").to_arrow_table()
        keys = [
            _repaired(repairs, *verb) for verb in zip(*verbs.drop_columns("_count").to_pydict().values(), strict=True)
        ]
        database.register("keys", verbs.append_column("_key", pa.array(keys, pa.string())).drop_null())
        database.execute(QUERIES)
        yield Totals(database, has_postpositions)


def _repaired(repairs: Repairs, verb: str, lemma: str, word: str) -> str | None:
    """The verb's key with its lemma repaired; None if it is no verb."""
    if (lemma, word.lower()) not in repairs:
        return verb
    repaired = repairs[lemma, word.lower()]
    return repaired and repaired + verb[len(lemma) :]
