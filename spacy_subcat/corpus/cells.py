"""Cuts lines of tab-separated cells into columns of values. `_cells.c` does the same, faster."""

from collections.abc import Callable
from functools import cache, lru_cache
from importlib import import_module
from itertools import repeat
from typing import Any

from ..compiled import is_compiled

Converter = Callable[[str], Any]
"""From a cell as written to its value. Values are remembered and shared."""


def split_in_python(table: str, converters: tuple[Converter, ...]) -> tuple[list[Any], ...] | None:
    """A column for each converter, with None before its values. None if a line has more or fewer cells."""
    width, lines = len(converters), table.split("\n")
    if set(map(str.count, lines, repeat("\t"))) != {width - 1}:
        return None
    cells = "\t".join(lines).split("\t")
    return tuple([None, *map(_remembering(convert), cells[at::width])] for at, convert in enumerate(converters))


@cache
def _remembering(convert: Converter) -> Converter:
    return lru_cache(maxsize=1 << 14)(convert)


split_cells = split_in_python
if is_compiled():
    split_cells = import_module("._cells", __package__).split_cells
