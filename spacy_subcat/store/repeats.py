"""Which stored observations are repeats: boilerplate, quoted posts, reprinted news.

Observations are one piece of evidence if they have the same verb and frame at the same place in the same sentence,
whatever its case, spacing and numbers. One of them is distinct, and the others are its repeats. An observation's
weight is the number of occurrences that it stands for: 0 for a repeat, else itself and its repeats.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from .database import open_database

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
        hash(token_id, lemma, lower(word), verb, frame) AS reading
    FROM stored WHERE text <> ''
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
        database.execute(QUERIES)
        yield database


def read_weights(shards: Sequence[Path]) -> Iterator[int]:
    """Each observation's, in corpus order."""
    with open_weighted(shards, None) as database:
        rows = database.execute("SELECT _weight FROM weighted ORDER BY _file, _row")
        for (weight,) in iter(rows.fetchone, None):
            yield weight
