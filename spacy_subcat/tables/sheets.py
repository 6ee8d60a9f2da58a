"""A user's table as rows of text, from a text file or the sheets of a workbook, as a spreadsheet may have saved it."""

import csv
import io
import os
import unicodedata
import warnings
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import SubcatError, input_error
from .guard import COMMENT, guarded, unguarded

WORKBOOKS = (".xlsx", ".xlsm")
TITLE_ROWS = 100
"""How far down a sheet its header is looked for. A sheet without one may have a million rows."""


class Row(NamedTuple):
    place: str
    """The file and line, or the file, sheet and row."""
    cells: list[str]

    @property
    def names(self) -> list[str]:
        return [cell.lower() for cell in self.cells]

    def error(self, cause: str) -> SubcatError:
        return input_error(self.place, None, cause)


class Sheet(NamedTuple):
    name: str
    """Empty for a text file."""
    header: Row | None
    rows: Iterable[Row]
    """Those below the header, without comments and empty ones. What stands above a header is a title."""


IsHeader = Callable[[list[str]], bool]


def read_sheets(path: str | os.PathLike[str], is_header: IsHeader) -> list[Sheet]:
    """A text file is one sheet. Empty sheets of a workbook are left out."""
    try:
        data = Path(path).read_bytes()
    except OSError as error:
        raise input_error(path, None, error.strerror or "can't be read") from None
    if Path(path).suffix.lower() in WORKBOOKS:
        return list(_workbook_sheets(path, data, is_header))
    return [_text_sheet(path, data, is_header)]


def _rows(written: Iterable[tuple[str, list[str]]]) -> Iterator[Row]:
    for place, its_cells in written:
        cells = [" ".join(unicodedata.normalize("NFC", cell).split()) for cell in its_cells]
        if any(cells) and not cells[0].startswith(COMMENT):
            yield Row(place, list(map(unguarded, cells)))


def _header_at(rows: list[Row], is_header: IsHeader) -> int | None:
    return next((at for at, row in enumerate(rows) if is_header(row.names)), None)


def _text_sheet(path: str | os.PathLike[str], data: bytes, is_header: IsHeader) -> Sheet:
    try:
        lines = io.StringIO(data.decode("utf-8").replace("\ufeff", ""), newline=None).readlines()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise input_error(path, line, "not UTF-8 text: save the table as .xlsx, or as CSV UTF-8") from None
    with_tabs = list(_rows(_text_cells(path, lines, "\t")))
    for separator in "\t,;":  # Excel saves UTF-8 only as CSV; the header above a row shows its separator
        rows = with_tabs if separator == "\t" else list(_rows(_text_cells(path, lines, separator)))
        if (at := _header_at(rows if separator == "\t" else rows[:-1], is_header)) is not None:
            return Sheet("", rows[at], rows[at + 1 :])
    return Sheet("", None, with_tabs)


def _text_cells(path: str | os.PathLike[str], lines: list[str], separator: str) -> Iterator[tuple[str, list[str]]]:
    at = 0
    while at < len(lines):
        try:
            cells, length = _next_row(lines, at, separator)
        except csv.Error as error:
            raise input_error(path, at + 1, str(error)) from None
        yield f"{path}:{at + 1}", cells
        at += length


def _next_row(lines: list[str], at: int, separator: str) -> tuple[list[str], int]:
    """A row's cells and its number of lines. A quoted cell may have several, but a stray quote swallows no row."""
    reader = csv.reader(map(lines.__getitem__, range(at, len(lines))), delimiter=separator, strict=True)
    try:
        cells = next(reader)
        if not any("\n" in cell and "\t" in cell for cell in cells):
            return cells, reader.line_num
    except csv.Error:
        pass
    return next(csv.reader([lines[at].rstrip("\n")], delimiter=separator), []), 1


def _workbook_sheets(path: str | os.PathLike[str], data: bytes, is_header: IsHeader) -> Iterator[Sheet]:
    from openpyxl import load_workbook

    book = _from_workbook(path, lambda: load_workbook(io.BytesIO(data), read_only=True, data_only=True))
    for sheet in book.worksheets:
        rows = _rows(_workbook_cells(path, sheet))
        first = list(islice(rows, TITLE_ROWS))
        if (at := _header_at(first, is_header)) is not None:
            yield Sheet(sheet.title, first[at], chain(first[at + 1 :], rows))
        elif first:
            yield Sheet(sheet.title, None, chain(first, rows))


def _workbook_cells(path: str | os.PathLike[str], sheet: Any) -> Iterator[tuple[str, list[str]]]:
    from openpyxl.utils.escape import unescape

    def text_of(cell: Any) -> str:
        text = "" if cell.value is None else unescape(str(cell.value))
        # A cell with the text format, as ours have, is meant letter for letter: it is no comment and has no guard.
        return guarded(text, starts_row=True) if text and cell.number_format == "@" else text

    sheet.reset_dimensions()  # some programs record too few rows, and the rest would not be read
    rows = (
        (f"{path}: sheet {sheet.title!r}, row {number}", list(map(text_of, cells)))
        for number, cells in enumerate(sheet.iter_rows(), 1)
    )
    while some := _from_workbook(path, lambda: list(islice(rows, TITLE_ROWS))):
        yield from some


def _from_workbook(path: str | os.PathLike[str], read: Callable[[], Any]) -> Any:
    """openpyxl has no error of its own for a damaged file, and warns of styles and the like that it leaves out."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return read()
    except Exception:
        raise input_error(path, None, "not an .xlsx workbook, or a damaged or encrypted one: save it again") from None
