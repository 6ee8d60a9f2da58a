"""One shard: the observations of one piece of a corpus, a row each, in a Parquet file."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, fields
from itertools import accumulate, chain, islice, pairwise
from operator import attrgetter
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import TypeAdapter

from ..errors import input_error
from ..observation import Dependent, Observation, Source
from .folder import replacing

FORMAT_VERSION = 1
GROUP_ROWS = 50_000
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
    format_version: int = FORMAT_VERSION


INFO = TypeAdapter(ShardInfo)


def write_shard(path: Path, observations: Iterable[Observation], info: ShardInfo) -> None:
    schema = SCHEMA.with_metadata({"spacy_subcat": INFO.dump_json(info)})
    observations = iter(observations)
    with replacing(path) as file, pq.ParquetWriter(file, schema, compression="zstd") as writer:
        while group := list(islice(observations, GROUP_ROWS)):
            writer.write_table(_table(group))


def _table(observations: Sequence[Observation]) -> pa.Table:
    dependents = [dependent for observation in observations for dependent in observation.dependents]
    offsets = pa.array([0, *accumulate(len(o.dependents) for o in observations)], pa.int32())
    nested = pa.StructArray.from_arrays(_columns(dependents, DEPENDENT), fields=DEPENDENT)
    columns = [
        *_columns(observations, OWN),
        pa.ListArray.from_arrays(offsets, nested),
        *_columns([observation.source or Source() for observation in observations], SOURCE),
    ]
    return pa.table(columns, schema=SCHEMA)


def _columns(records: Sequence[object], columns: list[pa.Field]) -> list[pa.Array]:
    cells = list(chain.from_iterable(map(attrgetter(*[column.name for column in columns]), records)))
    return [pa.array(cells[at :: len(columns)], column.type) for at, column in enumerate(columns)]


def read_info(path: Path) -> ShardInfo:
    try:
        info = INFO.validate_json(pq.read_schema(path).metadata[b"spacy_subcat"])
    except (OSError, ValueError, KeyError, TypeError):
        raise input_error(path, None, "stored observations are missing or damaged: build again") from None
    if info.format_version > FORMAT_VERSION:
        raise input_error(path, None, "written by a newer spacy-subcat: upgrade to read it")
    return info


def read_shard(path: Path) -> Iterator[Observation]:
    for batch in pq.ParquetFile(path).iter_batches():
        yield from observations_in(batch)


def observations_in(batch: pa.RecordBatch) -> list[Observation]:
    """A batch's rows as observations. They have no `source` if it lacks those columns."""
    lists = batch.column("dependents")
    nested = lists.flatten()
    dependents = list(map(Dependent, *[_values(nested.field(column.name)) for column in DEPENDENT]))
    offsets = lists.offsets.to_numpy()
    columns = [_values(batch.column(column.name)) for column in OWN]
    columns.append([dependents[start:end] for start, end in pairwise((offsets - offsets[0]).tolist())])
    if "text" in batch.schema.names:
        columns.append(list(map(Source, *[_values(batch.column(column.name)) for column in SOURCE])))
    return list(map(Observation, *columns))


def _values(array: pa.Array) -> list[Any]:
    """As `to_pylist`, but with one Python string for each distinct value: several times faster."""
    if not pa.types.is_string(array.type):
        return array.to_numpy(zero_copy_only=False).tolist()
    encoded = array.dictionary_encode(null_encoding="encode")
    distinct: np.ndarray = encoded.dictionary.to_numpy(zero_copy_only=False)
    return distinct[encoded.indices.to_numpy()].tolist()
