"""Observations as arrays of numbers: the form in which a build writes, sorts and hands them on."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

import numpy as np
import pyarrow as pa

from ..core.observation import Observation
from ..system.files import replacing
from .coding import Numbers, cells_of, column_of, decode, strings_of, used_codes
from .packing import (
    DEPENDENT_KIND,
    DEPENDENT_NUMBERS,
    DEPENDENT_STRINGS,
    DEPENDENT_WIDTH,
    DEPENDENTS,
    VERB_KIND,
    VERB_NUMBERS,
    VERB_STRINGS,
    VERB_WIDTH,
    VERBS,
    Packer,
    kind_values,
    unpack_dependents,
    unpack_verbs,
)

ROWS_AT_ONCE = 1000
FLAGS = {field.name for field in fields(Observation) if field.type is bool}


@dataclass(frozen=True)
class Rows:
    """Of verbs or of dependents. The first columns are places in a table of strings."""

    cells: Numbers
    kind: Sequence[str]
    strings: Sequence[str]
    numbers: Sequence[str]

    def __getitem__(self, name: str) -> Numbers:
        return self.cells[:, [*self.strings, *self.numbers].index(name)]

    @property
    def codes(self) -> Numbers:
        return self.cells[:, : len(self.strings)]


class Packed:
    def __init__(self, strings: pa.Array, verbs: Numbers, dependents: Numbers) -> None:
        self.strings = strings
        self.verbs = _rows(verbs, VERB_KIND, VERB_STRINGS, VERB_NUMBERS)
        self.dependents = _rows(dependents, DEPENDENT_KIND, DEPENDENT_STRINGS, DEPENDENT_NUMBERS)
        self.offsets = np.r_[0, self.verbs["dependents"].cumsum()]
        """Where each verb's dependents start, and where the last one's end."""

    def __len__(self) -> int:
        return len(self.verbs.cells)

    @classmethod
    def of(cls, packer: Packer) -> Self:
        return cls(strings_of(packer.coder), cells_of(packer.coder, VERBS), cells_of(packer.coder, DEPENDENTS))

    @classmethod
    def joined(cls, many: Sequence["Packed"], *, distinct: bool) -> Self:
        """With `distinct`, a string that several have gets one number."""
        strings = pa.concat_arrays([each.strings for each in many])
        codes = np.arange(len(strings), dtype=np.int32)
        if distinct:
            encoded = strings.dictionary_encode()
            strings, codes = encoded.dictionary, encoded.indices.to_numpy()
        verbs = np.concatenate([each.verbs.cells for each in many])
        whole, first = cls(strings, verbs, np.concatenate([each.dependents.cells for each in many])), 0
        for each in many:
            end = first + len(each)
            whole.verbs.codes[first:end] = codes.take(each.verbs.codes)
            whole.dependents.codes[whole.offsets[first] : whole.offsets[end]] = codes.take(each.dependents.codes)
            first, codes = end, codes[len(each.strings) :]
        return whole

    def take(self, rows: Numbers) -> Self:
        return type(self)(self.strings, *self._cells(rows))

    def _cells(self, rows: Numbers) -> tuple[Numbers, Numbers]:
        counts = self.offsets[rows + 1] - self.offsets[rows]
        theirs = np.repeat(self.offsets[rows] - (counts.cumsum() - counts), counts) + np.arange(counts.sum())
        return self.verbs.cells.take(rows, 0), self.dependents.cells.take(theirs, 0)

    def without_unused_strings(self) -> Self:
        used, new = used_codes(len(self.strings), self.verbs.codes, self.dependents.codes)
        copy = type(self)(self.strings.take(used), self.verbs.cells.copy(), self.dependents.cells.copy())
        for codes in copy.verbs.codes, copy.dependents.codes:
            codes[:] = new.take(codes)
        return copy

    def distinct(self, *names: str) -> tuple[list[tuple[str, ...]], Numbers]:
        """The combinations that the verbs have in these columns of strings, and each verb's number among them."""
        numbers = np.zeros(len(self), np.int64)
        for name in names:
            combined = pa.array(numbers * len(self.strings) + self.verbs[name]).dictionary_encode()
            numbers = combined.indices.to_numpy().astype(np.int64)
        rows = np.empty(len(combined.dictionary), np.intp)
        rows[numbers] = np.arange(len(self))
        columns = [self.strings.take(self.verbs[name][rows]).to_pylist() for name in names]
        return list(zip(*columns, strict=True)), numbers

    def columns(self, rows: Rows) -> dict[str, pa.Array]:
        """Each field of the verbs or of the dependents."""
        columns = {name: pa.array(rows[name]) for name in rows.numbers}
        columns |= {name: column_of(self.strings, rows[name]) for name in rows.strings}
        kinds = columns.pop("kind")
        values = list(map(kind_values, kinds.dictionary.to_pylist()))
        for name, column in zip(rows.kind, zip(*values, strict=True) if values else [()] * len(rows.kind), strict=True):
            field = pa.array(column, pa.bool_()) if name in FLAGS else pa.array(column, pa.string()).dictionary_encode()
            columns[name] = field.take(kinds.indices)
        return columns

    def observations(self, order: Numbers, *, sources: bool = True) -> Iterator[list[Observation]]:
        """Those of these rows, so few at a time that they are used while the processor still has them at hand."""
        _, offsets, text = self.strings.buffers()
        strings = memoryview(text), np.frombuffer(offsets, np.int64)[self.strings.offset :], [None] * len(self.strings)
        of_verbs = ("s" * (len(VERB_STRINGS) if sources else VERB_STRINGS.index("file"))).ljust(VERB_WIDTH)
        of_dependents = ("s" * len(DEPENDENT_STRINGS)).ljust(DEPENDENT_WIDTH)
        for first in range(0, len(order), ROWS_AT_ONCE):
            verbs, dependents = self._cells(order[first : first + ROWS_AT_ONCE])
            found = unpack_dependents(decode(dependents, of_dependents, *strings))
            yield unpack_verbs(decode(verbs, of_verbs, *strings), found, sources)


def _rows(cells: Numbers, kind: Sequence[str], strings: Sequence[str], numbers: Sequence[str]) -> Rows:
    return Rows(cells.reshape(-1, len(strings) + len(numbers)), kind, strings, numbers)


FILE_SCHEMA = pa.schema(
    [("strings", pa.list_(pa.large_string())), ("verbs", pa.list_(pa.int32())), ("dependents", pa.list_(pa.int32()))]
)


def save(path: Path, many: Iterable[Packed]) -> None:
    """To a build's temporary file."""
    with replacing(path, durable=False) as file, pa.ipc.new_file(file, FILE_SCHEMA) as writer:
        for each in many:
            arrays = each.strings, pa.array(each.verbs.cells.ravel()), pa.array(each.dependents.cells.ravel())
            writer.write_batch(pa.record_batch([pa.ListArray.from_arrays([0, len(a)], a) for a in arrays], FILE_SCHEMA))


def load(path: Path, number: int = 0) -> Packed:
    with pa.memory_map(str(path)) as file:
        strings, verbs, dependents = (column.values for column in pa.ipc.open_file(file).get_batch(number).columns)
    return Packed(strings, verbs.to_numpy(), dependents.to_numpy())
