"""Tables: ours, tab-separated and without quoting, and users'."""

import os
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import TYPE_CHECKING, TextIO

from ..errors import SubcatError, input_error
from ..frames import join_slots, split_frame
from .columns import FRAME, column_names, is_slot, named_rows
from .guard import guarded
from .sheets import Row, Sheet, read_sheets

if TYPE_CHECKING:
    import pandas

CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
SLOT = re.compile(r"[^\s,;#][^\s,;]*")  # `#NAME?` is what a spreadsheet makes of `+ obj`
SEPARATOR = re.compile(r"\s*(?:[,;|]|/(?!or$))\s*")
CONTINUED = re.compile(r" \d+$")
"""Ends the name of a sheet that another goes on in: `frames 2`."""


@dataclass(frozen=True)
class Table:
    """A result with typed columns. Its rows are made as they are read, so it may be larger than memory."""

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
    file.write("\t".join(header) + "\n")
    for row in rows:
        cells = zip_longest(row, header)
        file.write("\t".join([_cell(value, name, guard and name not in verbatim) for value, name in cells]) + "\n")


def _cell(value: object, column: str, guard: bool) -> str:
    if not isinstance(value, str):
        return f"{value:.6g}" if isinstance(value, float) else str(value)
    text = CONTROL.sub(" ", value)
    # A case frame's name is our notation, even if `march:1` looks like a date. But `=cmd|x:1` would run.
    if not guard or (column == "case_frame" and text[:1].isalpha()):
        return text
    return guarded(text, starts_row=column == "verb")


def read_table(path: str | os.PathLike[str], columns: Sequence[str], optional: Sequence[str] = ()) -> Iterator[Row]:
    """Each row's place and its cells in these columns: those that a header names, or else the first.

    A row with several frames comes once for each. Of a workbook, every sheet with such a header is read.
    """
    for sheet in _sheets_with(path, columns):
        yield from named_rows(sheet, [*columns, *optional])


def _sheets_with(path: str | os.PathLike[str], columns: Sequence[str]) -> list[Sheet]:
    sheets = read_sheets(path, lambda names: set(columns) <= set(column_names(names)))
    if headed := [sheet for sheet in sheets if sheet.header]:
        return headed
    expected = " and ".join(columns)
    if len(sheets) > 1:
        raise input_error(path, None, f"none of its sheets has a header with the columns {expected}: add one")
    for sheet in sheets:
        rows = list(sheet.rows)
        if rows and columns[0] in (names := column_names(rows[0].names)) and len(names) > 1:
            missing = next(column for column in columns if column not in names)
            raise rows[0].error(f"no column is named {missing}: the header needs {expected}")
        return [sheet._replace(rows=rows)]
    return []


def read_dictionary(path: str | os.PathLike[str]) -> dict[str, set[str]]:
    """A `verb<TAB>frame` table: the frames of each verb, with their slots in our order."""
    columns = "verb", FRAME
    dictionary: dict[str, set[str]] = {}
    for sheet in _dictionary_sheets(path, _sheets_with(path, columns)):
        for row in named_rows(sheet, columns):
            verb, frame = row.cells
            try:
                dictionary.setdefault(parse_verb(verb), set()).add(parse_frame(frame))
            except ValueError as error:
                raise row.error(str(error)) from None
    if not dictionary:
        raise input_error(path, None, "the table is empty: expected rows of verb<TAB>frame")
    return dictionary


def _dictionary_sheets(path: str | os.PathLike[str], sheets: list[Sheet]) -> list[Sheet]:
    """Not every list of frames is the dictionary: our own workbook has the rejected ones too."""
    tables = [CONTINUED.sub("", sheet.name.lower()) for sheet in sheets]
    if "frames" in tables:
        return [sheet for sheet, table in zip(sheets, tables, strict=True) if table == "frames"]
    if len(sheets) > 1:
        cause = f"the sheets {sheets[0].name!r} and {sheets[1].name!r} both list frames"
        raise input_error(path, None, f"{cause}: name those to be read 'frames', 'frames 2' and so on")
    return sheets


def parse_verb(written: str) -> str:
    """A verb as someone typed it, as a key of the lexicon."""
    if not written.strip():
        raise ValueError("no verb: repeat it on every row")
    return " ".join(unicodedata.normalize("NFC", written).lower().split())


def parse_frame(written: str) -> str:
    """A frame as someone typed it, in our notation. Spreadsheets turn `-` into `'-` or a dash."""
    if not written.strip():
        raise ValueError("no frame: write - for a frame without slots")
    slots = split_frame(unicodedata.normalize("NFC", written).lower().lstrip("'").strip("–—"))
    # `obj, cp` may be two frames or two slots. In `pp:and/or`, the slash is the preposition's.
    if any(is_slot(part) for slot in slots for part in SEPARATOR.split(slot)[1:]):
        fix = "give each frame a row or a cell of its own, and join the slots of one by +"
        raise ValueError(f"{written[:60]!r} may be several frames or one: {fix}")
    if not all(SLOT.fullmatch(slot) and not slot.replace(".", "").isdigit() for slot in slots):
        raise ValueError(f"{written[:60]!r} is not a frame: expected slots joined by +, as in obj + pp:from")
    return join_slots(slots)
