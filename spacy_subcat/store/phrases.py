"""Beside each shard of observations, a small Parquet file of the phrases that its nouns and adjectives took."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import pyarrow as pa

from .folder import phrases_of
from .parquet import write_parquet

TEXT_COLUMNS = ("kind", "head", "slot", "filler", "position", "verb", "lemma", "word")
ROW = pa.struct([*((name, pa.string()) for name in TEXT_COLUMNS), ("count", pa.int32())])


def write_phrases(shard: Path, rows: Iterable[tuple[str, ...]], postpositions: int) -> None:
    """A row has the first 2 columns for a word, 4 for a word with a phrase, and all for a contest. The rest is null."""
    nulls = (None,) * len(TEXT_COLUMNS)
    counted = pa.array([row + nulls[len(row) :] + (count,) for row, count in Counter(rows).items()], ROW)
    phrases_of(shard).parent.mkdir(exist_ok=True)
    write_parquet(phrases_of(shard), pa.Table.from_struct_array(counted), {"postpositions": postpositions})


def phrase_files(shards: Sequence[Path]) -> list[Path]:
    """Observations read from `.obs` files have none."""
    return [path for path in map(phrases_of, shards) if path.exists()]
