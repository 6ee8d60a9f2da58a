"""A lexicon as a workbook, with a sheet for each of its tables."""

import json
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import IO, Any

from ..lexicon.decisions.table import LISTED_COLUMNS
from ..lexicon.lexicon import Lexicon
from ..system.paths import FileNames, without_folders
from ..tables.table import Table
from ..tables.workbook import write_workbook
from .lexicon_tables import TABLES, TESTED, lexicon_table
from .views import View


def write_lexicon(view: View, file: IO[bytes], advance: Callable[[int], None] = lambda count: None) -> None:
    """`advance` hears of each entry once for each of the tables."""
    lexicon = view.selection.lexicon
    names, tables = FileNames(lexicon.header.corpus), [t for t in TABLES if view.selection.is_whole or t not in TESTED]
    sheets = {name: with_file_names(lexicon_table(view, name, advance), names) for name in tables}
    # With these, the workbook can take the place of the table of decisions.
    listed = lexicon.header.corpus.get("decisions", {}).get("listed", [])
    sheets["decisions"] = Table(dict.fromkeys(LISTED_COLUMNS, str), lambda: iter(listed))
    about = Table({"about": str, "value": str}, lambda: chain(_about(lexicon, names), view.description.items()))
    write_workbook(file, sheets | {"about": about}, keep_empty=False)


def _about(lexicon: Lexicon, names: FileNames) -> Iterator[tuple[str, str]]:
    header = lexicon.header
    yield from (("spacy-subcat", header.version), ("language", header.lang))
    yield from ((unit, f"{size:,}") for unit, size in header.corpus.items() if isinstance(size, int))
    yield from (("file", names(file)) for file in header.corpus.get("files", ()))
    for section, settings in without_folders(header.settings).items():
        yield from ((f"{section}.{key}", str(value)) for key, value in settings.items())


def with_file_names(table: Table, names: FileNames) -> Table:
    """A workbook is passed on, so it says which file a sentence is from, and not where that is."""
    changes: dict[str, Callable[[Any], object]] = {
        "file": names,
        "sent_id": without_folders,
        "meta": lambda meta: meta and json.dumps(without_folders(json.loads(meta)), ensure_ascii=False),
    }

    def changed(row: Sequence[object]) -> list[object]:
        return [changes[name](cell) if name in changes else cell for name, cell in zip(table.columns, row, strict=True)]

    return Table(table.columns, lambda: map(changed, table.rows()))
