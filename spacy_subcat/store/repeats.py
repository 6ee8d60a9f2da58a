"""Which stored observations are repeats: boilerplate, quoted posts, reprinted news.

Observations are one piece of evidence if they are of the same sentence, whatever its case, spacing and numbers, and
agree in all that was observed there. So an analysis of one holds for the others, while a sentence that was parsed in
two ways counts twice. One of them is distinct, and the others are its repeats. An observation's weight is the number
of occurrences that it stands for: 0 for a repeat, else itself and its repeats.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ..core.plain import OBSERVATION
from .database import open_database
from .rows import Place

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

# The wording that stands for the others is chosen by its text, so that the order of the files makes no difference.
# An observation without a text, as from a `.obs` file, is never a repeat. Comparing all fields takes time, so that is
# done only for the verbs of a sentence that recurs. `plain` drops the places in characters along with other numbers,
# and the words at those places are compared instead; chr(39) is the quote that DuckDB puts around `1,200`.
# The cast gives null for a field that an older shard lacks.
QUERIES = r"""
CREATE MACRO plain(text) AS regexp_replace(replace(lower(text), ' ', ''), '[\s\pZ]|\d([\d.,]*\d)?', '', 'g');

CREATE TABLE recurring AS
SELECT _file, _row, hash(plain(text), token_id, lemma, verb{part}) AS _verb FROM {source} WHERE text <> ''
QUALIFY count(*) OVER (PARTITION BY _verb) > 1;

CREATE TABLE repeated AS
SELECT _file, _row, IF(row_number() OVER (same ORDER BY wording, _file, _row) = 1, count(*) OVER same, 0) AS _count
FROM (
    SELECT _file, _row, _verb,
        (strlen(text), text = upper(text), hash(text)) AS wording,
        hash(lower(word), {fields}, plain(replace(dependents::TEXT, chr(39), '')), [
            (d.filler, d.distance, sign(d.offset), plain(substr(text, start + d.offset + 1, d.length)),
                plain(substr(text, start + d.phrase_offset + 1, d.phrase_length)))
            FOR d IN dependents::STRUCT(
                filler TEXT, distance INT, "offset" INT, length INT, phrase_offset INT, phrase_length INT
            )[]
        ]) AS reading
    FROM stored JOIN recurring USING (_file, _row)
)
WINDOW same AS (PARTITION BY _verb, reading)
QUALIFY _count <> 1;

DROP TABLE recurring;

CREATE VIEW weighted AS
SELECT stored.*, coalesce(_count, 1) AS _weight FROM stored LEFT JOIN repeated USING (_file, _row);
"""
SPELLING = "word", "start", "parts"
"""The fields that change with a sentence's case and spacing."""


@contextmanager
def open_weighted(shards: Sequence[Path], spill: Path | None) -> Iterator["DuckDBPyConnection"]:
    """A database whose view `weighted` has the shards' rows, each with its `_weight`."""
    with open_database(spill, stored=shards) as database:
        _weigh(database, "stored", "")
        yield database


def read_weights(shards: Sequence[Path], parts: Mapping[Place, int] | None = None) -> NDArray[np.int64]:
    """Each observation's, in corpus order. With `parts`, it is a repeat only of one in the same part of the corpus."""
    with open_database(None, stored=shards) as database:
        if parts:
            columns = [*zip(*parts, strict=True), list(parts.values())]
            database.register("parts", pa.table(columns, ["file", "meta", "_part"]))
        source, part = ("stored JOIN parts USING (file, meta)", ", _part") if parts else ("stored", "")
        _weigh(database, source, part)
        return np.asarray(database.execute("SELECT _weight FROM weighted ORDER BY _file, _row").fetchnumpy()["_weight"])


def _weigh(database: "DuckDBPyConnection", source: str, part: str) -> None:
    stored = database.table("stored").columns
    fields = [f'"{name}"' for name in OBSERVATION.names if name in stored and name not in SPELLING]
    database.execute(QUERIES.format(source=source, part=part, fields=", ".join(fields)))
