"""Tables as an .xlsx workbook. Text is written as text, so no word becomes a formula, a number or a date."""

import shutil
import tempfile
from collections.abc import Mapping, Sequence
from itertools import chain, count, islice
from pathlib import Path
from typing import IO, Any

from .table import Table

# Excel's limits. A cell's is in UTF-16 units.
MAX_ROWS = 1_048_576
MAX_CELL = 32_767
SAMPLE_ROWS = 200
MAX_WIDTH = 70


def write_workbook(file: IO[bytes], tables: Mapping[str, Table], *, keep_empty: bool = True) -> None:
    """A sheet for each table. Rows that a sheet can't hold go on in `name 2`, `name 3` and so on."""
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    with tempfile.TemporaryDirectory() as scratch:
        # A zip file that fails halfway complains again when it is collected, so a pipe gets only the finished one.
        finished = Path(scratch, "book.xlsx")
        book = Workbook(finished, {"constant_memory": True, "tmpdir": scratch, "use_zip64": True})
        for name, table in tables.items():
            rows = iter(table.rows())
            for number in count(1):
                sample = list(islice(rows, min(SAMPLE_ROWS, MAX_ROWS - 1)))
                if not sample and (number > 1 or not keep_empty):
                    break
                sheet = _Sheet(book, name if number == 1 else f"{name} {number}", table.columns, sample)
                for row in chain(sample, islice(rows, MAX_ROWS - 1 - len(sample))):
                    sheet.add(row)
                sheet.finish()
        try:
            book.close()
        except FileCreateError as error:  # it wraps the OSError of a full disk
            raise error.args[0] from None
        with finished.open("rb") as source:
            shutil.copyfileobj(source, file)


class _Sheet:
    def __init__(self, book: Any, name: str, columns: Mapping[str, type], sample: list[Sequence[object]]) -> None:
        self.sheet, self.names, self.row = book.add_worksheet(name), list(columns), 0
        # With the format "@", a cell stays text when someone edits it, and so does what they type beside it.
        text, left = book.add_format({"num_format": "@"}), book.add_format({"num_format": "@", "align": "right"})
        self.text = text
        self.formats = [left if name == "left" else text if kind is str else None for name, kind in columns.items()]
        bold = book.add_format({"bold": True, "bottom": 1, "num_format": "@"})
        for at, (column, kind) in enumerate(columns.items()):
            longest = max((len(str(row[at])) for row in sample), default=0) if kind is str else 8
            self.sheet.set_column(at, at, min(max(longest, len(column) + 2) + 2, MAX_WIDTH), self.formats[at])
            self.sheet.write_string(0, at, column, bold)
        self.sheet.freeze_panes(1, 0)

    def add(self, row: Sequence[object]) -> None:
        """Text that a cell can't hold goes on after the last column, under its column's name."""
        self.row += 1
        spare = len(row)
        for at, value in enumerate(row):
            if value is None:
                continue
            if not isinstance(value, str):
                self.sheet.write_number(self.row, at, value)
            elif value:
                first, *rest = _parts(value)
                self._write(at, first, self.formats[at])
                for part in rest:
                    self._write(spare, f"{self.names[at]}, continued:", self.text)
                    self._write(spare + 1, part, self.text)
                    spare += 2

    def _write(self, column: int, text: str, format: Any) -> None:
        if text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter takes such a string for its own markup, and would copy it into the file unescaped.
            self.sheet.write_rich_string(self.row, column, text[0], text[1], text[2:], format)
        else:
            self.sheet.write_string(self.row, column, text, format)

    def finish(self) -> None:
        self.sheet.autofilter(0, 0, self.row, len(self.names) - 1)


def _parts(text: str) -> list[str]:
    """An emoji takes two of a cell's units."""
    if len(text) <= MAX_CELL // 2 or len(text.encode("utf-16-le", "surrogatepass")) <= 2 * MAX_CELL:
        return [text]
    size = MAX_CELL if max(text) <= "\uffff" else MAX_CELL // 2
    return [text[start : start + size] for start in range(0, len(text), size)]
