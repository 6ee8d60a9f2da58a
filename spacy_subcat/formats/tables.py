"""Tab-separated tables: ours, without quoting, and users', as a spreadsheet may have saved them."""

import csv
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TextIO

from ..errors import input_error
from ..frames import join_slots, split_frame

CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
SLOT = re.compile(r"[^\s,;]+")


def write_table(file: TextIO, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    file.write("\t".join(header) + "\n")
    for row in rows:
        file.write("\t".join([CONTROL.sub(" ", str(cell)) for cell in row]) + "\n")


def read_table(path: str | os.PathLike[str], columns: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
    """Each row's line and its cells in these columns: those that a header names, or else the first."""
    rows = _rows(path)
    places: Sequence[int] = range(len(columns))
    for at, (_, cells) in enumerate(rows):
        names = [cell.lower() for cell in cells]
        if set(columns) <= set(names):  # what stands above the header is a title
            rows = [row for row in rows[at + 1 :] if row[1] != cells]
            places = [names.index(column) for column in columns]
            break
    for line, cells in rows:
        if len(cells) <= max(places):
            hint = "; save it with tabs between the columns" if len(cells) == 1 else ""
            raise input_error(path, line, f"expected the columns {'<TAB>'.join(columns)}{hint}")
        yield line, [cells[place] for place in places]


def _rows(path: str | os.PathLike[str]) -> list[tuple[int, list[str]]]:
    try:
        data = Path(path).read_bytes()
        text = unicodedata.normalize("NFC", data.decode("utf-8-sig"))
    except OSError as error:
        raise input_error(path, None, error.strerror or "can't be read") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise input_error(path, line, "not UTF-8 text: save the table as UTF-8") from None
    rows = []
    for number, row in enumerate(text.splitlines(), 1):
        try:  # a line at a time, so that a stray quotation mark can't swallow the rest
            cells = [" ".join(cell.split()) for cell in next(csv.reader([row], delimiter="\t"), [])]
        except csv.Error as error:
            raise input_error(path, number, str(error)) from None
        if any(cells) and not cells[0].startswith("#"):
            rows.append((number, cells))
    return rows


def read_dictionary(path: str | os.PathLike[str]) -> dict[str, set[str]]:
    """A `verb<TAB>frame` table: the frames of each verb, with their slots in our order."""
    dictionary: dict[str, set[str]] = {}
    for line, (verb, frame) in read_table(path, ("verb", "frame")):
        if not verb or not frame:
            cause = "no frame: write - for a frame without slots" if verb else "no verb: repeat it on every row"
            raise input_error(path, line, cause)
        try:
            dictionary.setdefault(verb.lower(), set()).add(parse_frame(frame))
        except ValueError as error:
            raise input_error(path, line, str(error)) from None
    if not dictionary:
        raise input_error(path, None, "the table is empty: expected rows of verb<TAB>frame")
    return dictionary


def parse_frame(written: str) -> str:
    """A frame as someone typed it, in our notation. Spreadsheets turn `-` into `'-` or a dash."""
    slots = split_frame(unicodedata.normalize("NFC", written).lower().lstrip("'").strip("–—"))
    if not all(SLOT.fullmatch(slot) and not slot.replace(".", "").isdigit() for slot in slots):
        raise ValueError(f"{written[:60]!r} is not a frame: expected slots joined by +, as in obj + pp:from")
    return join_slots(slots)
