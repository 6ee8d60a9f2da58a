"""Which stored observations are repeats: boilerplate, quoted posts, reprinted news.

Observations are one piece of evidence if they are of the same sentence, whatever its case, spacing and numbers, and
agree in all that was observed there. So an analysis of one holds for the others, while a sentence that was parsed in
two ways counts twice. One of them is distinct, and the others are its repeats. An observation's weight is the number
of occurrences that it stands for: 0 for a repeat, else itself and its repeats.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ..core.plain import OBSERVATION
from .database import open_database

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
SELECT _file, _row, hash(plain(text), token_id, lemma, verb) AS _verb FROM stored WHERE text <> ''
QUALIFY count(*) OVER (PARTITION BY _verb) > 1;

SELECT _file, _row, row_number() OVER (same ORDER BY wording, _file, _row) = 1 AS _opens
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
QUALIFY count(*) OVER same > 1
ORDER BY _verb, reading, wording, _file, _row
"""
WEIGHTED = """
CREATE VIEW weighted AS
SELECT stored.*, coalesce(_count, 1) AS _weight FROM stored LEFT JOIN repeated USING (_file, _row)
"""
SPELLING = "word", "start", "parts"
"""The fields that change with a sentence's case and spacing."""


Numbers = NDArray[np.int64]


class Repeats(NamedTuple):
    """The sets of observations that are one piece of evidence, one set after another."""

    numbers: Numbers
    """Their places in the store. In a set, each would rather stand for the others than the next."""
    opens: NDArray[np.bool_]
    """Whether it is the first of its set."""

    def originals(self) -> Numbers:
        """For each of `numbers`, the first of its set."""
        return self.numbers[self.opens][self.opens.cumsum() - 1]

    def weights(self, parts: NDArray[np.int32] | None = None) -> Numbers:
        """For each of `numbers`. If the store's observations are in `parts`, a repeat is only of one in its part."""
        sets = self.opens.cumsum()
        if parts is not None:
            sets = sets << 32 | parts[self.numbers].astype(np.uint32)
        _, firsts, counts = np.unique(sets, return_index=True, return_counts=True)
        weights = np.zeros(len(sets), np.int64)
        weights[firsts] = counts
        return weights


def find_repeats(shards: Sequence[Path], starts: Numbers, spill: Path | None, threads: int) -> Repeats:
    """`starts` has the number of each shard's first observation."""
    with open_database(spill, threads, stored=shards) as database:
        stored = database.table("stored").columns
        fields = [f'"{name}"' for name in OBSERVATION.names if name in stored and name not in SPELLING]
        files, rows, opens = database.execute(QUERIES.format(fields=", ".join(fields))).fetchnumpy().values()
    return Repeats(starts[np.asarray(files, np.int64)] + np.asarray(rows, np.int64), np.asarray(opens, np.bool_))


@contextmanager
def open_weighted(
    shards: Sequence[Path], starts: Numbers, repeats: Repeats, spill: Path | None, threads: int = 1
) -> Iterator["DuckDBPyConnection"]:
    """A database whose view `weighted` has the shards' rows, each with its `_weight`."""
    files = starts.searchsorted(repeats.numbers, "right") - 1
    columns = {"_file": files.astype(np.uint64), "_row": repeats.numbers - starts[files], "_count": repeats.weights()}
    with open_database(spill, threads, stored=shards) as database:
        database.from_arrow(pa.table(columns)).create("repeated")
        database.execute(WEIGHTED)
        yield database
