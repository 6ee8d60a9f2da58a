"""Reads users' tables of verbs and frames, and brings verbs and frames as people type them to our notation."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence

from ..core.frames import join_slots, split_frame
from ..errors import input_error
from .columns import FRAME, column_names, is_slot, named_rows
from .sheets import Row, Sheet, read_sheets

SLOT = re.compile(r"[^\s,;#][^\s,;]*")  # `#NAME?` is what a spreadsheet makes of `+ obj`
SEPARATOR = re.compile(r"\s*(?:[,;|]|/(?!or$))\s*")
CONTINUED = re.compile(r" \d+$")
"""Ends the name of a sheet that another goes on in: `frames 2`."""


def read_table(
    path: str | os.PathLike[str], columns: Sequence[str], optional: Sequence[str] = (), headed: Sequence[str] = ()
) -> Iterator[Row]:
    """Each row's place and its cells in these columns: those that a header names, or else the first, but for `headed`.

    A row with several frames comes once for each. Of a workbook, every sheet with such a header is read.
    """
    for sheet in _sheets_with(path, columns):
        read, empty = (headed, []) if sheet.header else ((), [""] * len(headed))
        yield from (Row(place, cells + empty) for place, cells in named_rows(sheet, [*columns, *optional, *read]))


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
