"""Rows of values as rows of numbers, with a number for each distinct string."""

from array import array
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from itertools import accumulate
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

Numbers = NDArray[np.integer[Any]]


class PlainCoder:
    """Three tables that share their strings. A tuple counts as the string that `name_of` makes of it."""

    def __init__(self, name_of: Callable[[tuple[Any, ...]], str]) -> None:
        self._tables: list[list[Any]] = [[], [], []]
        self._codes = _Codes(name_of)

    def add(self, table: int, *values: object) -> None:
        self._tables[table] += map(self._codes.__getitem__, values)

    def cells(self, table: int) -> bytes:
        """32-bit numbers, row after row."""
        return array("i", self._tables[table]).tobytes()

    def strings(self) -> tuple[bytes, bytes]:
        """All of them in UTF-8, and as 64-bit numbers where each one ends."""
        encoded = list(map(str.encode, self._codes.strings))
        return b"".join(encoded), array("q", accumulate(map(len, encoded))).tobytes()


class _Codes(dict[object, int]):
    def __init__(self, name_of: Callable[[tuple[Any, ...]], str]) -> None:
        self.name_of = name_of
        self.strings: list[str] = []

    def __missing__(self, value: str | int | tuple[Any, ...]) -> int:
        if isinstance(value, str):
            self[value] = len(self.strings)
            self.strings.append(value)
        else:
            self[value] = self[self.name_of(value)] if isinstance(value, tuple) else value
        return self[value]


def plain_decode(cells: Numbers, columns: str, text: memoryview, offsets: Numbers, known: list[Any]) -> list[Any]:
    """Rows end to end, with strings for the numbers in each column that has an `s`. `known` keeps the strings."""
    values: list[Any] = cells.ravel().tolist()
    for column in [at for at, letter in enumerate(columns) if letter == "s"]:
        codes = values[column :: len(columns)]
        for code in set(codes):
            if known[code] is None:
                known[code] = str(text[offsets.item(code) : offsets.item(code + 1)], "utf-8")
        values[column :: len(columns)] = map(known.__getitem__, codes)
    return values


_IN_C = import_module("._coding", __package__) if find_spec("._coding", __package__) else None
Coder: type[PlainCoder] = _IN_C.Coder if _IN_C else PlainCoder
decode = _IN_C.decode if _IN_C else plain_decode


def strings_of(coder: PlainCoder) -> pa.Array:
    text, ends = coder.strings()
    return pa.LargeStringArray.from_buffers(len(ends) // 8, pa.py_buffer(bytes(8) + ends), pa.py_buffer(text))


def cells_of(coder: PlainCoder, table: int) -> Numbers:
    return np.frombuffer(coder.cells(table), np.int32)


def used_codes(size: int, *arrays: Numbers) -> tuple[Numbers, Numbers]:
    """Which of the numbers below `size` are in the arrays, and for each number its place among those."""
    is_used = np.zeros(size, bool)
    for codes in arrays:
        is_used[codes.astype(np.intp).ravel()] = True
    used, new = np.flatnonzero(is_used), np.empty(size, np.int32)
    new[used] = np.arange(len(used))
    return used, new


def column_of(strings: pa.Array, codes: Numbers) -> pa.DictionaryArray:
    used, new = used_codes(len(strings), codes)
    return pa.DictionaryArray.from_arrays(new.take(codes), strings.take(used), safe=False)
