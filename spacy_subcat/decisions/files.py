"""Which tables a build applies. None is forgotten by leaving an option out."""

import json
import os
from collections.abc import Iterable
from pathlib import Path

from ..errors import input_error
from ..store.folder import DESKTOP_FILES, LEXICON_FILE, MARKER_FILE

DECISIONS_FILE = "decisions.tsv"
OWN_NAMES = (DECISIONS_FILE, "decisions.csv", "decisions.txt", "decisions.tsv.txt")


def find_tables(named: str | os.PathLike[str] | None, output: Path | None, earlier: Iterable[Path]) -> list[Path]:
    """The output folder's own table, and the named one or else those that the builds being continued had."""
    tables = _own(output) if output else []
    if named is not None:
        tables.append(Path(named))
    else:
        for folder in [*([output] if output else []), *earlier]:
            tables += _own(folder) + _remembered(folder)
    return list({table.resolve(): table for table in tables}.values())


def to_remember(tables: Iterable[Path], output: Path | None) -> list[str]:
    """A folder's own table moves with it, and deleting that ends its decisions."""
    own = [table.resolve() for table in _own(output)] if output else []
    return [os.path.abspath(table) for table in tables if table.resolve() not in own]  # noqa: PTH100  (keeps links)


def _own(folder: Path) -> list[Path]:
    """Under the name that a spreadsheet or Notepad gives it, too."""
    return [folder / name for name in OWN_NAMES if os.path.lexists(folder / name)]


def _remembered(folder: Path) -> list[Path]:
    try:
        with (folder / LEXICON_FILE).open("rb") as file:
            tables = list(map(Path, json.loads(file.readline())["corpus"]["decisions"]["files"]))
    except (OSError, ValueError, KeyError, TypeError):  # no build yet, or one without decisions
        return []
    for table in tables:
        if not table.is_file():
            fix = "name its new place with --decisions, or build without it with --no-decisions"
            raise input_error(table, None, f"{folder} was built with these decisions, and they are gone: {fix}")
    return tables


def admit_table(folder: Path) -> None:
    """Let a first build use a folder that holds only the table, and what an editor keeps beside it."""
    if _own(folder):
        others = {path.name for path in folder.iterdir() if not any(name in path.name for name in OWN_NAMES)}
        if others <= DESKTOP_FILES:
            (folder / MARKER_FILE).touch()
