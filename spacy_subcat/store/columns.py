"""Observations as an Arrow table, and back: a row for each, and a column for each field of it and of its source.

The column `dependents` has a list of structs. A field whose column is missing or null, as in a table that is older
than the field, gets its default.
"""

from collections.abc import Iterable, Sequence
from dataclasses import MISSING, Field, fields
from itertools import chain, pairwise, repeat
from typing import Any

import numpy as np
import pyarrow as pa

from ..core.observation import Dependent, Observation, Source
from ..core.plain import DEPENDENT, OBSERVATION, PlainFields

SOURCE = PlainFields(Source)
ARROW_TYPES: dict[object, pa.DataType] = {int: pa.int32(), float: pa.float64(), bool: pa.bool_()}
"""Any other field is a string."""


def table_of(observations: Sequence[Observation]) -> pa.Table:
    lists = [each.dependents for each in observations]
    own = _structs(OBSERVATION, observations)
    dependents = _structs(DEPENDENT, chain.from_iterable(lists))
    sources = _structs(SOURCE, [each.source or Source() for each in observations])
    nested = pa.ListArray.from_arrays(np.cumsum([0, *map(len, lists)], dtype=np.int32), dependents)
    return pa.table([*own.flatten(), nested, *sources.flatten()], [*OBSERVATION.names, "dependents", *SOURCE.names])


def _structs(plain: PlainFields, records: Iterable[object]) -> pa.StructArray:
    struct = pa.struct([(each.name, ARROW_TYPES.get(each.type, pa.string())) for each in plain.fields])
    return pa.array(list(map(plain.values, records)), struct)


def observations_in(batch: pa.RecordBatch, *, sources: bool = True) -> list[Observation]:
    """Without `sources`, which take time to make, each `source` is None."""
    lists = batch["dependents"]
    dependents = _records(Dependent, pa.RecordBatch.from_struct_array(lists.flatten()))
    offsets = lists.offsets.to_numpy()
    grouped = [dependents[start:end] for start, end in pairwise((offsets - offsets[0]).tolist())]
    return _records(Observation, batch, dependents=grouped, source=_records(Source, batch) if sources else repeat(None))


def _records(record: Any, batch: pa.RecordBatch, **made: Iterable[Any]) -> list[Any]:
    """`made` has the values of the fields that are no plain columns."""
    return list(map(record, *[made[f.name] if f.name in made else _column(batch, f) for f in fields(record)]))


def _column(batch: pa.RecordBatch, field: Field[Any]) -> list[Any]:
    if field.name not in batch.schema.names:
        return [field.default] * len(batch)
    column = batch[field.name]
    if column.null_count and field.default not in (None, MISSING):
        column = column.fill_null(field.default)
    return values_of(column)


def values_of(array: pa.Array) -> list[Any]:
    """As `to_pylist`, but with one Python string for each distinct value: several times faster."""
    if not pa.types.is_string(array.type):
        return array.to_numpy(zero_copy_only=False).tolist()
    encoded = array.dictionary_encode(null_encoding="encode")
    distinct: np.ndarray = encoded.dictionary.to_numpy(zero_copy_only=False)
    return distinct.take(encoded.indices.to_numpy()).tolist()
