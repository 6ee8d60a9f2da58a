"""Where a result with corpus text goes: to standard output, safe for a spreadsheet, or into a workbook."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated

from typer import Option

from ..errors import input_error

if TYPE_CHECKING:
    from ..api import Lexicon
    from ..tables.table import Table

Workbook = Annotated[Path | None, Option("--output", "-o", metavar="FILE.xlsx", help="Write a spreadsheet.")]
Raw = Annotated[bool, Option("--raw", help="Put no apostrophe before text that a spreadsheet would run or convert.")]


def check_workbook(path: Path | None) -> None:
    if path is None:
        return
    if path.suffix.lower() != ".xlsx":
        raise input_error(path, None, "--output writes a spreadsheet: name it .xlsx, or use > FILE for a table")
    if path.exists():  # people write their decisions and remarks into it
        raise input_error(path, None, "this file exists: remove it, or choose another name")
    if not path.parent.is_dir():
        raise input_error(path.parent, None, "no such folder")


@contextmanager
def workbook_file(path: Path | None) -> Iterator[IO[bytes]]:
    from ..system.files import replacing

    if path is None:
        yield sys.stdout.buffer
    else:
        with replacing(path) as file:
            yield file


def write_result(name: str, table: "Table", lexicon: "Lexicon", workbook: Path | None, raw: bool) -> None:
    from ..system.paths import FileNames
    from ..tables.table import write_table
    from ..tables.workbook import write_workbook
    from ..workbench.spreadsheet import with_file_names

    if workbook is None:
        write_table(sys.stdout, list(table.columns), table.rows(), guard=not raw)
    else:
        with workbook_file(workbook) as file:
            write_workbook(file, {name: with_file_names(table, FileNames(lexicon.header.corpus))})
