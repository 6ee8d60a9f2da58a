"""Beside each shard, a small table of what its nouns and adjectives were seen with; and all of them added up."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from ..observe.governors import CONTESTS, PHRASES, WORDS
from ..system.files import replacing
from .coding import PlainCoder, cells_of, column_of, strings_of
from .database import open_database
from .folder import phrases_of
from .packed import Packed
from .packing import dependent_of_kind
from .parquet import read_description, write_parquet
from .shards import values_of

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

Repairs = Mapping[tuple[str, str], str | None]
"""For a lemma and a word in lower case, the lemma to file it under; None to leave it out."""

TEXT_COLUMNS = ("kind", "head", "slot", "filler", "position", "verb", "lemma", "word")
VERB_TABLE = ".verbs.parquet"

QUERIES = """
CREATE VIEW verb_phrases AS FROM of_verbs WHERE slot IS NOT NULL;
CREATE VIEW words AS SELECT kind, head, count FROM counted WHERE slot IS NULL
    UNION ALL SELECT 'verb', head, count FROM of_verbs WHERE slot IS NULL;
CREATE VIEW phrases AS SELECT kind, head, slot, filler, count FROM counted WHERE slot IS NOT NULL AND position IS NULL
    UNION ALL SELECT 'verb', head, slot, filler, count FROM verb_phrases;
CREATE VIEW contests AS SELECT kind, key, head, slot, filler, position, count
    FROM counted JOIN keys USING (verb, lemma, word) WHERE key IS NOT NULL;
"""


def write_phrases(shard: Path, coder: PlainCoder, postpositions: int) -> None:
    """A row is a word, a word with a phrase, or a contest; the columns that it has no use for are null."""
    strings, words = strings_of(coder), cells_of(coder, WORDS)
    words, counts = np.unique(words.view(np.int64), return_counts=True)
    tables = [words.view(np.int32).reshape(-1, 2), cells_of(coder, PHRASES).reshape(-1, 4)]
    tables.append(cells_of(coder, CONTESTS).reshape(-1, 8))
    size, columns = sum(map(len, tables)), {}
    for at, name in enumerate(TEXT_COLUMNS):
        column = column_of(strings, np.concatenate([table[:, at] for table in tables if at < table.shape[1]]))
        codes = pa.concat_arrays([pa.nulls(size - len(column), pa.int32()), column.indices])
        columns[name] = pa.DictionaryArray.from_arrays(codes, column.dictionary, safe=False)
    columns["count"] = np.r_[counts, np.ones(size - len(counts))].astype(np.int32)
    phrases_of(shard).parent.mkdir(exist_ok=True)
    write_parquet(phrases_of(shard), pa.table(columns), {"postpositions": postpositions})


def write_verb_phrases(packed: Packed, repairs: Repairs, run: Path) -> None:
    """Beside a run, how often each verb has each slot, filler and relation; and without a slot, how often it occurs."""
    verbs, verb_of = packed.distinct("verb", "lemma", "word")
    keys = pa.array([_repaired(repairs, *verb) for verb in verbs], pa.string()).dictionary_encode(
        null_encoding="encode"
    )
    key_of = keys.indices.to_numpy().astype(np.int64)[verb_of]
    kinds = pa.array(packed.dependents["kind"]).dictionary_encode()
    numbers = {("", ""): 0}
    of_kinds = map(dependent_of_kind, packed.strings.take(kinds.dictionary).to_pylist())
    roles = [numbers.setdefault((d.slot, d.relation), len(numbers)) if d.slot else 0 for d in of_kinds]
    role_of = np.array(roles, np.int64)[kinds.indices.to_numpy()]
    shape = len(keys.dictionary), len(numbers), len(packed.strings)
    cells = key_of.repeat(packed.verbs["dependents"]), role_of, packed.dependents["filler"]
    rows = np.r_[np.ravel_multi_index(cells, shape)[role_of > 0], key_of * shape[1] * shape[2]]
    rows, counts = np.unique(rows, return_counts=True)
    key, role, filler = np.unravel_index(rows, shape)
    table = {
        "head": keys.dictionary.take(key),
        "slot": pa.array([slot or None for slot, _ in numbers], pa.string()).take(role),
        "filler": packed.strings.take(filler),
        "relation": pa.array([relation for _, relation in numbers]).take(role),
        "count": counts,
    }
    with replacing(run.with_suffix(VERB_TABLE), durable=False) as file:
        pq.write_table(
            pa.table(table).filter(table["head"].is_valid()), file, compression="none", write_statistics=False
        )


def _repaired(repairs: Repairs, verb: str, lemma: str, word: str) -> str | None:
    """The verb's key with its lemma repaired; None if it is no verb."""
    if (lemma, word.lower()) not in repairs:
        return verb
    repaired = repairs[lemma, word.lower()]
    return repaired and repaired + verb[len(lemma) :]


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
        """At most `limit` distinct rows, drawn by a lot that doesn't depend on the corpus's order."""
        last = f"SELECT max(lot) FROM (SELECT DISTINCT hash({columns}) AS lot FROM {view} ORDER BY lot LIMIT {limit})"
        sums = f"SELECT {columns}, sum(count)::BIGINT FROM {view} WHERE hash({columns}) <= ({last}) GROUP BY ALL"
        return self._rows(f"FROM ({sums}) ORDER BY hash({columns})")

    def _rows(self, query: str) -> list[tuple[Any, ...]]:
        table = self.database.sql(query).to_arrow_table()
        return list(zip(*[values_of(column.combine_chunks()) for column in table.columns], strict=True))


def phrase_files(shards: Sequence[Path]) -> list[Path]:
    """Observations read from `.obs` files have none."""
    return [path for path in map(phrases_of, shards) if path.exists()]


@contextmanager
def sum_phrases(files: Sequence[Path], repairs: Repairs, scratch: Path) -> Iterator[Totals]:
    """`scratch` is where the runs are."""
    has_postpositions = sum(read_description(path)["postpositions"] for path in files) > 0
    with open_database(scratch, counted=files, of_verbs=sorted(scratch.glob(f"*{VERB_TABLE}"))) as database:
        verbs = database.sql("SELECT DISTINCT verb, lemma, word FROM counted WHERE verb IS NOT NULL").to_arrow_table()
        keys = [_repaired(repairs, *verb) for verb in zip(*verbs.to_pydict().values(), strict=True)]
        database.register("keys", verbs.append_column("key", pa.array(keys, pa.string())))
        database.execute(QUERIES)
        yield Totals(database, has_postpositions)
