"""Which cells of a user's table belong to which column. A row may have several frames."""

import re
from collections.abc import Iterator, Sequence

from ..core.frames import NO_SLOTS
from ..languages.glosses import TYPES, WHOLE_SLOTS
from .sheets import Row, Sheet

FRAME = "frame"
FRAME_COLUMN = re.compile(r"((other|alt|alternative|second|third|\d+\w\w)[\W_]*)?frame\(?s?[\W_]*\d*\W*")
OTHER_NAMES = {"decisions": "decision", "case frame": "case_frame"}
NUMBER = re.compile(r"[-+]?[\d\s.,]*\d(e[-+]?\d+)?\s*%?", re.IGNORECASE)
SLOT_TYPES = {slot.partition(":")[0] for slot in (*WHOLE_SLOTS, *TYPES)}


def column_names(names: Sequence[str]) -> list[str]:
    """`frames`, `frame 2` and `other frame` are all `frame`."""
    return [FRAME if FRAME_COLUMN.fullmatch(name) else OTHER_NAMES.get(name, name) for name in names]


def named_rows(sheet: Sheet, wanted: Sequence[str]) -> Iterator[Row]:
    """The wanted cells of each row, once for each of its frames. Without a header they are the first cells."""
    header = sheet.header
    names = column_names(header.names) if header else list(wanted)
    if header and (twice := [name for name in wanted if name != FRAME and names.count(name) > 1]):
        raise header.error(f"two columns are named {twice[0]}: rename one")
    for row in sheet.rows:
        if header and row.names == header.names:
            continue
        if len(row.cells) == 1 and not sheet.name:
            raise row.error(f"expected the columns {'<TAB>'.join(wanted)}; save it with tabs between the columns")
        named = dict(zip(names, row.cells, strict=False))
        frames = _frames(row, names) if FRAME in wanted else {}
        # A spreadsheet shows each cell under its column. In a text file, a separator too many shifts the rest.
        is_strict = not sheet.name and (header or names[-1] != FRAME)
        if is_strict and any(row.cells[at] and at not in frames for at in range(len(names), len(row.cells))):
            raise row.error("more cells than the header has columns: remove a separator, or name them")
        for frame in dict.fromkeys(frames.values()) or [""]:
            yield Row(row.place, [frame if name == FRAME else named.get(name, "") for name in wanted])


def _frames(row: Row, names: Sequence[str]) -> dict[int, str]:
    """By position: the cells of the frame columns, and the frames in unnamed columns that follow one of those."""
    frames, last = {}, ""
    for at, cell in enumerate(row.cells):
        name = names[at] if at < len(names) else ""
        last = name or last
        if cell and last == FRAME and (name or _is_frame(row, at)):
            frames[at] = cell
    return frames


def _is_frame(row: Row, at: int) -> bool:
    """A frame has only slots of our notation, and a count or a remark has none. One other word might be either."""
    cell = row.cells[at]
    if NUMBER.fullmatch(cell):
        return False
    if cell.strip("'–—") in ("", NO_SLOTS) or all(map(is_slot, re.split(r"\s*[+,;]\s*", cell))):
        return True
    if " " in cell and "+" not in cell and not is_slot(cell.split()[0]):
        return False
    cause = f"{cell[:60]!r} in column {at + 1} may be a frame or a remark"
    raise row.error(f"{cause}: name that column in a header, as frame or as note")


def is_slot(text: str) -> bool:
    return " " not in text and text.lower().partition(":")[0] in SLOT_TYPES
