"""One shard: the observations of one piece of a corpus, a row each, in a Parquet file."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, fields
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import TypeAdapter, ValidationError

from ..core.observation import Dependent, Observation, Source
from .folder import phrases_of
from .packed import Packed, load, save
from .packing import Packer
from .parquet import Damaged, read_description, verify, write_parquet

ARROW_TYPES: dict[object, pa.DataType] = {int: pa.int32(), bool: pa.bool_()}


def _arrow_fields(record: type) -> list[pa.Field]:
    return [
        pa.field(column.name, ARROW_TYPES.get(column.type, pa.string()))
        for column in fields(record)
        if column.name not in ("dependents", "source")
    ]


OWN, DEPENDENT, SOURCE = map(_arrow_fields, (Observation, Dependent, Source))
SCHEMA = pa.schema([*OWN, pa.field("dependents", pa.list_(pa.struct(DEPENDENT))), *SOURCE])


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


def write_shard(path: Path, packed: Packed, info: ShardInfo, scratch: Path) -> None:
    """`scratch` gets a copy that this build can sort at once."""
    save(packed_path(path, scratch), [packed])
    verbs, dependents = packed.columns(packed.verbs), packed.columns(packed.dependents)
    nested = pa.StructArray.from_arrays([dependents[c.name] for c in DEPENDENT], [c.name for c in DEPENDENT])
    verbs["dependents"] = pa.ListArray.from_arrays(packed.offsets.astype(np.int32), nested)
    write_parquet(path, pa.table({name: verbs[name] for name in SCHEMA.names}), asdict(info))


def packed_path(shard: Path, scratch: Path) -> Path:
    return scratch / f"{shard.stem}.arrow"


def pack_shard(path: Path, scratch: Path, file: str | None = None) -> Packed:
    """With `file`, the observations name that as their source."""
    if file is None and packed_path(path, scratch).exists():
        return load(packed_path(path, scratch))
    packer = Packer()
    for batch in _batches(path):
        if file is not None:
            batch = batch.set_column(batch.schema.get_field_index("file"), "file", pa.repeat(file, len(batch)))
        packer.add(observations_in(batch))
    return Packed.of(packer)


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


def read_shard(path: Path) -> Iterator[Observation]:
    return chain.from_iterable(map(observations_in, _batches(path)))


def _batches(path: Path) -> Iterator[pa.RecordBatch]:
    try:
        yield from pq.ParquetFile(path).iter_batches(use_threads=False)
    except (OSError, pa.ArrowException):
        raise Damaged(path) from None


def observations_in(batch: pa.RecordBatch) -> list[Observation]:
    """A batch's rows as observations. They have no `source` if it lacks those columns."""
    lists = batch.column("dependents")
    nested = lists.flatten()
    dependents = list(map(Dependent, *[values_of(nested.field(column.name)) for column in DEPENDENT]))
    offsets = lists.offsets.to_numpy()
    columns = [values_of(batch.column(column.name)) for column in OWN]
    columns.append([dependents[start:end] for start, end in pairwise((offsets - offsets[0]).tolist())])
    if "text" in batch.schema.names:
        columns.append(list(map(Source, *[values_of(batch.column(column.name)) for column in SOURCE])))
    return list(map(Observation, *columns))


def values_of(array: pa.Array) -> list[Any]:
    """As `to_pylist`, but with one Python string for each distinct value: several times faster."""
    if not pa.types.is_string(array.type):
        return array.to_numpy(zero_copy_only=False).tolist()
    encoded = array.dictionary_encode(null_encoding="encode")
    distinct: np.ndarray = encoded.dictionary.to_numpy(zero_copy_only=False)
    return distinct[encoded.indices.to_numpy()].tolist()
