"""One shard: the observations of one piece of a corpus, a row each, in a Parquet file."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path

import pyarrow as pa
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


def read_shard(path: Path, *, file: str | None = None) -> Iterator[Observation]:
    """With `file`, they name that as their source."""
    for batch in read_batches(path):
        if file is not None:
            batch = batch.set_column(batch.schema.get_field_index("file"), "file", pa.repeat(file, len(batch)))
        yield from observations_in(batch)


def read_table(path: Path) -> pa.Table:
    try:
        return _open(path).read(use_threads=False)
    except (OSError, pa.ArrowException):
        raise Damaged(path) from None


def read_batches(path: Path, wanted: Callable[[str], bool] = bool) -> Iterator[pa.RecordBatch]:
    """With the columns whose paths, like `dependents.list.element.slot`, are wanted."""
    try:
        file = _open(path)
        columns = [each.path for each in file.schema if wanted(each.path)]
        for group in range(file.num_row_groups):
            yield from file.read_row_group(group, columns, use_threads=False).to_batches()
    except (OSError, pa.ArrowException):
        raise Damaged(path) from None


def _open(path: Path) -> pq.ParquetFile:
    """It gives the strings as dictionaries, as the file has them."""
    file = pq.ParquetFile(path)
    return pq.ParquetFile(path, metadata=file.metadata, read_dictionary=[column.path for column in file.schema])
