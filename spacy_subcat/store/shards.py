"""One shard: the observations of one piece of a corpus, a row each, in a Parquet file."""

from collections.abc import Collection, Iterator
from dataclasses import asdict, dataclass, field
from functools import reduce
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from pydantic import TypeAdapter, ValidationError

from ..core.observation import Observation
from .columns import observations_in
from .folder import phrases_of
from .parquet import Damaged, read_description, verify, write_parquet


@dataclass
class ShardInfo:
    """What went into a shard. Kept in its metadata, under `spacy_subcat`."""

    lang: str
    file: str = ""
    parser: str = ""
    sentences: int = 0
    tokens: int = 0
    observations: int = 0
    skipped: list[str] = field(default_factory=list)
    """The fault of each malformed sentence that was passed over."""
    place: str = ""
    """A hash of the file's full path, which is the same however that was typed."""
    line: int = 0
    """Where its piece starts in the file."""
    parse: str = ""
    """For raw text, the file in which the parse is kept."""


INFO = TypeAdapter(ShardInfo)


def write_shard(path: Path, table: pa.Table, info: ShardInfo) -> None:
    """`table` is from `columns.table_of`."""
    write_parquet(path, table, asdict(info))


def read_info(path: Path) -> ShardInfo:
    try:
        return INFO.validate_python(read_description(path))
    except ValidationError:
        raise Damaged(path) from None


def checked_info(path: Path) -> ShardInfo:
    """Raises `Damaged` unless the shard and its phrases are as they were written. A `.obs` file has no phrases."""
    verify(path)
    info = read_info(path)
    if info.sentences:
        verify(phrases_of(path))
    return info


def read_shard(path: Path, *, lemmas: Collection[str] | None = None, file: str | None = None) -> Iterator[Observation]:
    """With `lemmas`, only those that have one of them as lemma or key. With `file`, they name that as their source."""
    for batch in _batches(path):
        if lemmas is not None:
            # A key need not begin with its lemma: `mówić się` may end as its alternative, `mówić`.
            wanted = pa.array(lemmas, pa.string())
            batch = batch.filter(reduce(pc.or_, [pc.is_in(batch[n], wanted) for n in ("lemma", "verb", "alternative")]))
        if file is not None:
            batch = batch.set_column(batch.schema.get_field_index("file"), "file", pa.repeat(file, len(batch)))
        yield from observations_in(batch)


def read_table(path: Path) -> pa.Table:
    """With the strings as dictionaries, as the file has them."""
    try:
        columns = [column.path for column in pq.ParquetFile(path).schema]
        return pq.ParquetFile(path, read_dictionary=columns).read(use_threads=False)
    except (OSError, pa.ArrowException):
        raise Damaged(path) from None


def _batches(path: Path) -> Iterator[pa.RecordBatch]:
    try:
        yield from pq.ParquetFile(path).iter_batches(use_threads=False)
    except (OSError, pa.ArrowException):
        raise Damaged(path) from None
