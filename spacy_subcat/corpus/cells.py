"""Cuts many lines of tab-separated cells into columns at once, so that each distinct cell is read only once."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pyarrow as pa

TAB, NEWLINE = b"\t\n"


class Cells:
    """A text's rows: the lines that start with a digit, and have `width` cells, none of them empty."""

    def __init__(self, data: bytes, width: int) -> None:
        text = np.frombuffer(data if data.endswith(b"\n") else data + b"\n", np.uint8)
        ends = np.flatnonzero((text == TAB) | (text == NEWLINE))
        starts = np.append(0, ends + 1).astype(np.int32)
        # Each cell keeps the tab or line break after it, so that the text needn't be copied.
        self._cells = pa.Array.from_buffers(pa.string(), len(ends), [None, *map(pa.py_buffer, (starts, text))])
        firsts = np.append(0, np.flatnonzero(text[ends] == NEWLINE) + 1)
        opening = text[starts[firsts[:-1]]]
        self._is_row = (np.diff(firsts) == width) & (opening >= ord("0")) & (opening <= ord("9"))
        self._is_row[np.searchsorted(firsts, np.flatnonzero(starts[:-1] == ends), "right") - 1] = False
        self._firsts = firsts[:-1][self._is_row]

    def column(self, at: int, read: Callable[[str], Any], other: Any) -> list[Any]:
        """By line, from 1: what `read` makes of a row's cell. Any other line has `other`, and so has line 0."""
        cells = self._cells.take(self._firsts + at).dictionary_encode()
        distinct = [read(cell[:-1]) for cell in cells.dictionary.to_numpy(zero_copy_only=False)]
        numbers = np.full(len(self._is_row) + 1, -1)
        numbers[1:][self._is_row] = cells.indices.to_numpy()
        return np.fromiter([*distinct, other], object)[numbers].tolist()
