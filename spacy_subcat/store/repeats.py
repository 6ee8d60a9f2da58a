"""Which stored observations are repeats: boilerplate, quoted posts, reprinted news.

Observations are one piece of evidence if they have the same verb and frame at the same place in the same sentence,
whatever its case, spacing and numbers. One of them is distinct, and the others are its repeats. An observation's
weight is the number of occurrences that it stands for: 0 for a repeat, else itself and its repeats.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from .database import open_database
from .rows import Place

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

# The wording that stands for the others is chosen by its text, so that the order of the files makes no difference.
# An observation without a text, as from a `.obs` file, is never a repeat.
QUERIES = r"""
CREATE TABLE repeated AS
SELECT _file, _row, IF(row_number() OVER (same ORDER BY wording, _file, _row) = 1, count(*) OVER same, 0) AS _count
FROM (
    SELECT _file, _row,
        (strlen(text), text = upper(text), hash(text)) AS wording,
        hash(regexp_replace(replace(lower(text), ' ', ''), '[\s\pZ]|\d([\d.,]*\d)?', '', 'g')) AS sentence,
        hash(token_id, lemma, lower(word), verb, frame{part}) AS reading
    FROM {source} WHERE text <> ''
)
WINDOW same AS (PARTITION BY sentence, reading)
QUALIFY _count <> 1;

CREATE VIEW weighted AS
SELECT stored.*, coalesce(_count, 1) AS _weight FROM stored LEFT JOIN repeated USING (_file, _row);
"""


@contextmanager
def open_weighted(shards: Sequence[Path], spill: Path | None) -> Iterator["DuckDBPyConnection"]:
    """A database whose view `weighted` has the shards' rows, each with its `_weight`."""
    with open_database(spill, stored=shards) as database:
        database.execute(QUERIES.format(source="stored", part=""))
        yield database


def read_weights(shards: Sequence[Path], parts: Mapping[Place, int] | None = None) -> NDArray[np.int64]:
    """Each observation's, in corpus order. With `parts`, it is a repeat only of one in the same part of the corpus."""
    with open_database(None, stored=shards) as database:
        if parts:
            columns = [*zip(*parts, strict=True), list(parts.values())]
            database.register("parts", pa.table(columns, ["file", "meta", "_part"]))
        source, part = ("stored JOIN parts USING (file, meta)", ", _part") if parts else ("stored", "")
        database.execute(QUERIES.format(source=source, part=part))
        return np.asarray(database.execute("SELECT _weight FROM weighted ORDER BY _file, _row").fetchnumpy()["_weight"])
