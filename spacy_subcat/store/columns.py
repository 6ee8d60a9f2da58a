"""Observations as an Arrow table, and back: a row for each, and a column for each field of it and of its source.

The column `dependents` has a list of structs. A field whose column is missing or null, as in a table that is older
than the field, gets its default.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import MISSING, Field, fields
from itertools import chain, islice, pairwise, repeat
from typing import Any

import numpy as np
import pyarrow as pa

from ..core.observation import Dependent, Observation, Source
from ..core.plain import DEPENDENT, OBSERVATION, PlainFields

SOURCE = PlainFields(Source)
ARROW_TYPES: dict[object, pa.DataType] = {int: pa.int32(), float: pa.float64(), bool: pa.bool_()}
"""Any other field is a string."""
ROWS_AT_ONCE = 500
"""New observations are converted so few at a time that they are still in the processor's cache."""


def table_of(observations: Iterable[Observation]) -> pa.Table:
    stream, chunks = iter(observations), [_rows([])]
    while some := list(islice(stream, ROWS_AT_ONCE)):
        chunks.append(_rows(some))
    return pa.table(dictionary_encoded(pa.RecordBatch.from_struct_array(pa.concat_arrays(chunks))))


def _rows(observations: Sequence[Observation]) -> pa.StructArray:
    lists = [each.dependents for each in observations]
    own = _structs(OBSERVATION, observations)
    dependents = _structs(DEPENDENT, chain.from_iterable(lists))
    sources = _structs(SOURCE, [each.source or Source() for each in observations])
    nested = pa.ListArray.from_arrays(np.cumsum([0, *map(len, lists)], dtype=np.int32), dependents)
    names = [*OBSERVATION.names, "dependents", *SOURCE.names]
    return pa.StructArray.from_arrays([*own.flatten(), nested, *sources.flatten()], names)


def _structs(plain: PlainFields, records: Iterable[object]) -> pa.StructArray:
    struct = pa.struct([(each.name, ARROW_TYPES.get(each.type, pa.string())) for each in plain.fields])
    return pa.array(list(map(plain.values, records)), struct)


def observations_in(batch: pa.RecordBatch, *, sources: bool = True) -> list[Observation]:
    """Without `sources`, which take time to make, each `source` is None."""
    lists = batch["dependents"]
    dependents = _records(Dependent, pa.RecordBatch.from_struct_array(lists.flatten()))
    grouped = [dependents[start:end] for start, end in pairwise(_offsets(lists).tolist())]
    return _records(Observation, batch, dependents=grouped, source=_records(Source, batch) if sources else repeat(None))


def _records(record: Any, batch: pa.RecordBatch, **made: Iterable[Any]) -> list[Any]:
    """`made` has the values of the fields that are no plain columns."""
    return list(map(record, *[made[f.name] if f.name in made else _column(batch, f) for f in fields(record)]))


def _column(batch: pa.RecordBatch, field: Field[Any]) -> list[Any]:
    if field.name not in batch.schema.names:
        return [field.default] * len(batch)
    column = batch[field.name]
    if column.null_count and field.default not in (None, MISSING):
        return [field.default if value is None else value for value in column.to_pylist()]
    return values_of(column)


def values_of(array: pa.Array) -> list[Any]:
    """As `to_pylist`, but with one Python string for each distinct value: several times faster."""
    array = array.dictionary_encode() if pa.types.is_string(array.type) else array
    if not pa.types.is_dictionary(array.type):
        return array.to_numpy(zero_copy_only=False).tolist()
    distinct = np.append(array.dictionary.to_numpy(zero_copy_only=False), np.array([None]))
    places = array.indices.fill_null(-1) if array.null_count else array.indices
    return distinct.take(places.to_numpy()).tolist()


def rows_of(table: pa.Table) -> Iterator[tuple[Any, ...]]:
    """Of a table whose columns are plain values."""
    for batch in table.to_batches(100_000):
        yield from zip(*map(values_of, batch.columns), strict=True)


def dictionary_encoded(batch: pa.RecordBatch) -> pa.RecordBatch:
    """With each column's distinct strings once, and numbers in their place: half the size, and faster to work on."""
    return pa.record_batch(list(map(_encoded, batch.columns)), batch.schema.names)


def _encoded(array: pa.Array) -> pa.Array:
    if pa.types.is_list(array.type):
        structs = dictionary_encoded(pa.RecordBatch.from_struct_array(array.flatten())).to_struct_array()
        return pa.ListArray.from_arrays(_offsets(array), structs)
    if pa.types.is_dictionary(array.type):  # of a larger table, with strings that these rows don't use
        used = array.indices.dictionary_encode()
        return pa.DictionaryArray.from_arrays(used.indices, array.dictionary.take(used.dictionary), safe=False)
    return array.dictionary_encode() if pa.types.is_string(array.type) else array


def _offsets(lists: pa.ListArray) -> np.ndarray:
    """Where each list starts in `lists.flatten()`, and where the last one ends."""
    offsets = lists.offsets.to_numpy()
    return offsets - offsets[0]
