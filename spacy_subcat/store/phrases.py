"""Beside each shard of observations, a small Parquet file of the phrases that its nouns and adjectives took."""

from collections.abc import Mapping, Sequence
from itertools import compress
from pathlib import Path

import numpy as np
import pyarrow as pa

from .folder import phrases_of
from .parquet import write_parquet

TEXT_COLUMNS = ("kind", "head", "slot", "filler", "position", "verb", "lemma", "word")
ROW_LENGTHS = (2, 4, 8)
"""Of a word, a word with a phrase, and a contest for a phrase. A row's other columns are null."""


def write_phrases(shard: Path, counts: Mapping[tuple[str, ...], int], postpositions: int) -> None:
    tables, lengths = [], np.fromiter(map(len, counts), int)
    all_numbers = np.fromiter(counts.values(), np.int32)
    for length in ROW_LENGTHS:
        rows = list(compress(counts, (lengths == length).tolist()))
        structs = pa.array(rows, pa.struct([(name, pa.string()) for name in TEXT_COLUMNS[:length]]))
        numbers = pa.array(all_numbers[lengths == length])
        tables.append(pa.table([*structs.flatten(), numbers], [*TEXT_COLUMNS[:length], "count"]))
    table = pa.concat_tables(tables, promote_options="default").select([*TEXT_COLUMNS, "count"])
    phrases_of(shard).parent.mkdir(exist_ok=True)
    write_parquet(phrases_of(shard), table, {"postpositions": postpositions})


def phrase_files(shards: Sequence[Path]) -> list[Path]:
    """Observations read from `.obs` files have none."""
    return [path for path in map(phrases_of, shards) if path.exists()]
