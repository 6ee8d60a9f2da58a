"""`Table`, a command's result as typed rows, and how one is written as tab-separated text without quoting."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import starmap, zip_longest
from typing import TYPE_CHECKING, TextIO

from ..errors import SubcatError
from .guard import guarded

if TYPE_CHECKING:
    import pandas

CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
RECENT_CELLS = 1 << 16
"""A long table has the same verbs, frames and shares again and again."""


@dataclass(frozen=True)
class Table:
    """A result with typed columns. Its rows are made as they are read, so it may be larger than memory.

    A `float` that is not known is None.
    """

    columns: Mapping[str, type]
    rows: Callable[[], Iterable[Sequence[object]]]

    def __iter__(self) -> Iterator[dict[str, object]]:
        return (dict(zip(self.columns, row, strict=True)) for row in self.rows())

    def to_pandas(self) -> "pandas.DataFrame":
        try:
            import pandas
        except ImportError:
            raise SubcatError("data frames need pandas: pip install pandas") from None
        return pandas.DataFrame(list(self.rows()), columns=list(self.columns)).astype(dict(self.columns))


def write_table(
    file: TextIO,
    header: Sequence[str],
    rows: Iterable[Sequence[object]],
    *,
    guard: bool = False,
    verbatim: Collection[str] = (),
) -> None:
    """With `guard`, text that a spreadsheet would run or convert gets an apostrophe, except in `verbatim` columns."""
    file.writelines("\t".join(cells) + "\n" for cells in text_rows(header, rows, guard, verbatim))


def text_rows(
    header: Sequence[str], rows: Iterable[Sequence[object]], guard: bool, verbatim: Collection[str] = ()
) -> Iterator[Sequence[str]]:
    """The header, and then each row's cells as text."""

    @lru_cache(RECENT_CELLS, typed=True)
    def cell(value: object, column: str) -> str:
        return _cell(value, column, guard and column not in verbatim)

    yield header
    for row in rows:
        yield list(starmap(cell, zip_longest(row, header)))


def _cell(value: object, column: str, guard: bool) -> str:
    if value is None:
        return ""
    if not isinstance(value, str):
        return f"{value + 0.0:.6g}" if isinstance(value, float) else str(value)  # never -0
    text = CONTROL.sub(" ", value)
    # A case frame's name is our notation, even if `march:1` looks like a date. But `=cmd|x:1` would run.
    if not guard or (column == "case_frame" and text[:1].isalpha()):
        return text
    return guarded(text, starts_row=column == "verb")
