"""Which tables a build applies. None is forgotten by leaving an option out."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from ...errors import input_error
from ...store.folder import MARKER_FILE
from ...system.files import DESKTOP_FILES

OWN_NAME = re.compile(r"decisions(\.(tsv|csv|txt|xlsx|tsv\.txt|tsv\.xlsx|ods|xls))", re.IGNORECASE)
"""A folder's own table, under any name that a spreadsheet or Notepad gives it."""


def find_tables(
    named: str | os.PathLike[str] | None, output: Path | None, builds: Mapping[Path, Sequence[str]]
) -> list[Path]:
    """The output folder's own table, and the named one or else those of the builds being continued.

    `builds` has the folders of those, each with the tables that it remembers.
    """
    tables = _own(output) if output else []
    if named is not None:
        tables.append(Path(named))
    else:
        for folder, remembered in builds.items():
            tables += _own(folder) + [_still_there(Path(table), folder) for table in remembered]
    return list({table.resolve(): table for table in tables}.values())


def to_remember(tables: Iterable[Path], output: Path | None) -> list[str]:
    """A folder's own table moves with it, and deleting that ends its decisions."""
    own = [table.resolve() for table in _own(output)] if output else []
    return [os.path.abspath(table) for table in tables if table.resolve() not in own]  # noqa: PTH100  (keeps links)


def _own(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if OWN_NAME.fullmatch(path.name)) if folder.is_dir() else []


def _still_there(table: Path, folder: Path) -> Path:
    if not table.is_file():
        fix = "name its new place with --decisions, or build without it with --no-decisions"
        raise input_error(table, None, f"{folder} was built with these decisions, and they are gone: {fix}")
    return table


def admit_table(folder: Path) -> None:
    """Let a first build use a folder that holds only the table, and what an editor keeps beside it."""
    if _own(folder) and {path.name for path in folder.iterdir() if not OWN_NAME.search(path.name)} <= DESKTOP_FILES:
        (folder / MARKER_FILE).touch()
