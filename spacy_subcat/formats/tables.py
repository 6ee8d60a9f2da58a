"""Tab-separated tables: ours, without quoting, and users', as a spreadsheet may have saved them."""

import csv
import io
import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from ..errors import SubcatError, input_error
from ..frames import join_slots, split_frame

if TYPE_CHECKING:
    import pandas

CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
SLOT = re.compile(r"[^\s,;]+")
MONTH = (
    r"jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?"
)
# What a spreadsheet doesn't leave as it is: a formula, a quoted cell, a truth value, a number, a date or a time.
NOT_TEXT = re.compile(
    rf"""\s*(?:[=+\-@＝＋－＠]\s*\S | ["'] | (?:true|false)\s*$ | (?=.*\d)(?:[\W\d]|{MONTH}|[ap]m|(?<=\d)[et])*+$)""",
    re.IGNORECASE | re.VERBOSE,
)
Row = tuple[int, list[str]]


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


def write_table(file: TextIO, header: Sequence[str], rows: Iterable[Sequence[object]], *, guard: bool = False) -> None:
    """With `guard`, text that a spreadsheet would run or convert gets an apostrophe before it."""
    file.write("\t".join(header) + "\n")
    for row in rows:
        file.write("\t".join([_cell(value, guard) for value in row]) + "\n")


def _cell(value: object, guard: bool) -> str:
    if not isinstance(value, str):
        return f"{value:.6g}" if isinstance(value, float) else str(value)
    text = CONTROL.sub(" ", value)
    return f"'{text}" if guard and NOT_TEXT.match(text) else text


def read_table(path: str | os.PathLike[str], columns: Sequence[str], optional: Sequence[str] = ()) -> Iterator[Row]:
    """Each row's line and its cells in these columns: those that a header names, or else the first."""
    text, wanted = _read_text(path), [*columns, *optional]
    rows, header = _rows(path, text, "\t"), None
    for separator in "\t,;":  # Excel saves UTF-8 only as CSV; the header above a row shows its separator
        its_rows = rows if separator == "\t" else _rows(path, text, separator)
        candidates = enumerate(its_rows if separator == "\t" else its_rows[:-1])
        if (at := next((at for at, (_, cells) in candidates if set(columns) <= set(_names(cells))), None)) is not None:
            header = _names(its_rows[at][1])  # what stands above the header is a title
            if twice := [name for name in wanted if header.count(name) > 1]:
                raise input_error(path, its_rows[at][0], f"two columns are named {twice[0]}: rename one")
            rows = [row for row in its_rows[at + 1 :] if _names(row[1]) != header]
            break
    for line, cells in rows:
        if len(cells) == 1:
            expected = "<TAB>".join(wanted)
            raise input_error(path, line, f"expected the columns {expected}; save it with tabs between the columns")
        if header and any(cells[len(header) :]):
            raise input_error(path, line, "more cells than the header has columns: remove a separator, or name them")
        named = dict(zip(header or wanted, cells, strict=False))
        yield line, [named.get(column, "") for column in wanted]


def _names(cells: list[str]) -> list[str]:
    return [cell.lower() for cell in cells]


def _read_text(path: str | os.PathLike[str]) -> str:
    try:
        data = Path(path).read_bytes()
        return unicodedata.normalize("NFC", data.decode("utf-8").replace("\ufeff", ""))
    except OSError as error:
        raise input_error(path, None, error.strerror or "can't be read") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise input_error(path, line, "not UTF-8 text: save the table as UTF-8 (in Excel, as CSV UTF-8)") from None


def _rows(path: str | os.PathLike[str], text: str, separator: str) -> list[Row]:
    lines = io.StringIO(text, newline=None).readlines()
    rows, at = [], 0
    while at < len(lines):
        try:
            written, length = _next_row(lines, at, separator)
        except csv.Error as error:
            raise input_error(path, at + 1, str(error)) from None
        cells = [" ".join(cell.split()) for cell in written]
        if any(cells) and not cells[0].startswith("#"):
            rows.append((at + 1, cells))
        at += length
    return rows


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


def read_dictionary(path: str | os.PathLike[str]) -> dict[str, set[str]]:
    """A `verb<TAB>frame` table: the frames of each verb, with their slots in our order."""
    dictionary: dict[str, set[str]] = {}
    for line, (verb, frame) in read_table(path, ("verb", "frame")):
        try:
            dictionary.setdefault(parse_verb(verb), set()).add(parse_frame(frame))
        except ValueError as error:
            raise input_error(path, line, str(error)) from None
    if not dictionary:
        raise input_error(path, None, "the table is empty: expected rows of verb<TAB>frame")
    return dictionary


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
    if not all(SLOT.fullmatch(slot) and not slot.replace(".", "").isdigit() for slot in slots):
        raise ValueError(f"{written[:60]!r} is not a frame: expected slots joined by +, as in obj + pp:from")
    return join_slots(slots)
