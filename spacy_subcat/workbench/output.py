"""Where a result goes: to standard output, or into a file whose ending says how. Corpus text stays text in either."""

import csv
import io
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, TextIO

from ..errors import SubcatError, input_error
from ..lexicon.lexicon import Lexicon
from ..system.files import replacing
from ..system.paths import FileNames
from ..tables.table import Table, text_rows, write_table
from ..tables.workbook import write_workbook
from .spreadsheet import with_file_names

WORKBOOK, COMMAS = ".xlsx", ".csv"
OTHER_FORMATS = ".xls", ".xlsm", ".ods", ".parquet", ".gz", ".xz", ".bz2", ".zip", ".html", ".pdf", ".subcat"
"""A file of plain text under such a name wouldn't open."""


@dataclass(frozen=True)
class Output:
    path: Path | None = None
    overwrite: bool = False
    raw: bool = False
    """Whether to leave out the apostrophes before text that a spreadsheet would run or convert."""

    def __post_init__(self) -> None:
        """Checked before the work is done."""
        if (path := self.path) is None:
            return
        if path.is_dir():
            raise input_error(path, None, "this is a folder: name a file")
        if path.exists() and not path.is_file():
            raise input_error(path, None, "this is no ordinary file: leave out --output, and redirect the output")
        if path.exists() and not self.overwrite:  # people write their decisions and remarks into it
            raise input_error(path, None, "this file exists: choose another name, or give --overwrite")
        if not path.parent.is_dir():
            raise input_error(path.parent, None, "no such folder")
        if self.ending in OTHER_FORMATS:
            raise input_error(path, None, f"{self.ending} files aren't written: name it .tsv, .csv or .xlsx")

    @property
    def ending(self) -> str:
        return self.path.suffix.lower() if self.path else ""

    @contextmanager
    def binary(self) -> Iterator[IO[bytes]]:
        if self.path:
            with replacing(self.path) as file:
                yield file
        elif sys.stdout.isatty():
            raise SubcatError("a spreadsheet needs a file: add --output FILE.xlsx")
        else:
            yield sys.stdout.buffer

    @contextmanager
    def text(self, encoding: str = "utf-8") -> Iterator[TextIO]:
        if self.path is None:
            yield sys.stdout
            return
        with replacing(self.path) as file:
            text = io.TextIOWrapper(file, encoding, newline="")
            try:
                yield text
            finally:
                text.detach()

    def write_table(self, name: str, table: Table, lexicon: Lexicon, verbatim: Collection[str] = ()) -> None:
        """`name` is the sheet's in a workbook. The `verbatim` columns get no apostrophes."""
        header = list(table.columns)
        if self.ending == WORKBOOK:
            with self.binary() as book:
                write_workbook(book, {name: with_file_names(table, FileNames(lexicon.header.corpus))})
        elif self.ending == COMMAS:
            with self.text("utf-8-sig") as file:  # Excel reads UTF-8 only with a byte order mark
                csv.writer(file).writerows(text_rows(header, table.rows(), not self.raw, verbatim))
        elif self.ending in (".json", ".obs"):
            raise input_error(self.path or "", None, "this result is a table: name it .tsv, .csv or .xlsx")
        else:
            with self.text() as file:
                write_table(file, header, table.rows(), guard=not self.raw, verbatim=verbatim)
