"""The formats of `spacy-subcat export`: what each is made from, which options apply to it, and how it is written."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TextIO

from ..core.case_frame import CaseFrame
from ..core.entry import Entry, Frame
from ..errors import SubcatError
from ..lexicon.lexicon import ENTRY, HEADER
from ..system.paths import FileNames, without_folders
from ..system.progress import progress_bar
from ..tables.table import Table
from .lexicon_tables import TABLES, lexicon_table
from .norms import norms
from .obs_export import write_observations
from .output import WORKBOOK, Output
from .parser_tables import NUMBERS, features, preferences
from .spreadsheet import write_lexicon
from .views import View

BY_ENDING = {WORKBOOK: "xlsx", ".json": "json", ".obs": "observations"}
FREE_TEXT = "note", "example"
"""Columns that only the spreadsheet and data frames have."""
COUNTED = "--where", "--group-by", "--distinct", "--min-count"
OPTIONS = *COUNTED, "--min-confidence"


@dataclass(frozen=True)
class Format:
    options: Iterable[str]
    """Those of `OPTIONS` that apply."""
    table: Callable[[View], Table] | None = None
    write: Callable[[View, TextIO], None] | None = None


def format_of(name: str | None, path: Path | None) -> str:
    """The one that is named, or that the file's ending names, or else `frames`."""
    by_ending = BY_ENDING.get(path.suffix.lower()) if path else None
    name = name or by_ending or "frames"
    if name not in FORMATS:
        raise SubcatError(f"unknown format {name!r}: choose from {', '.join(FORMATS)}")
    is_sheet = by_ending == "xlsx" and FORMATS[name].table
    if path and (by_ending or name == "xlsx") and name != by_ending and not is_sheet:
        ending = next((ending for ending, its in BY_ENDING.items() if its == name), ".tsv")
        raise SubcatError(f"{path}: the format {name} needs another name, such as {path.with_suffix(ending).name}")
    return name


def export_table(view: View, name: str) -> Table:
    """Of a format, or of one of the spreadsheet's sheets."""
    if name in TABLES:
        _check(view, name)
        return lexicon_table(view, name)
    if name not in FORMATS or not (table := FORMATS[name].table):
        names = dict.fromkeys([*TABLES, *(name for name, format in FORMATS.items() if format.table)])
        raise SubcatError(f"unknown table {name!r}: choose from {', '.join(names)}")
    _check(view, name)
    return table(view)


def export(view: View, name: str, output: Output) -> None:
    format, lexicon = FORMATS[name], view.selection.lexicon
    _check(view, name)
    if name == "case-frames":
        lexicon.require_case_frames()
    if format.table:
        output.write_table(name, format.table(view), lexicon, verbatim=NUMBERS)
    elif format.write:
        with output.text() as file:
            format.write(view, file)
    else:
        with output.binary() as book, progress_bar("Writing", len(TABLES) * len(lexicon), True) as advance:
            write_lexicon(view, book, advance)


def _check(view: View, name: str) -> None:
    """Also tells the view what needn't be counted."""
    for option in view.description:
        if name in FORMATS and option not in FORMATS[name].options:
            others = ", ".join(other for other, format in FORMATS.items() if option in format.options)
            raise SubcatError(f"{option} doesn't apply to {name}, but to {others}")
    view.with_case_frames = name not in ("frames", "rejected")


def _without_text(view: View) -> Table:
    view.with_examples = False
    table = lexicon_table(view, "frames")
    width = len(table.columns) - len(FREE_TEXT)
    return Table(dict(list(table.columns.items())[:width]), lambda: (row[:width] for row in table.rows()))


def _case_frames(view: View) -> Table:
    view.with_examples = False
    return lexicon_table(view, "case-frames")


def _common(table: Table, view: View) -> Table:
    at = list(table.columns).index("count")
    return Table(table.columns, lambda: (row for row in table.rows() if int(str(row[at])) >= view.min_count))


def write_json(view: View, file: TextIO) -> None:
    """One object: how the lexicon was made, and under `verbs` each verb's entry. Paths lose their folders.

    With groups it has `groups` instead: a list of objects, each with its `group` and its `verbs`.
    """
    selection, header = view.selection, view.selection.lexicon.header
    about = {"format_version", "version", "lang", "settings", "similarity", "corpus"}
    names = FileNames(header.corpus)
    header = replace(header, settings=without_folders(header.settings), corpus=names.within(header.corpus))
    file.write(HEADER.dump_json(header, include=about).decode()[:-1] + ",")
    if view.description:
        file.write(f'"selection":{json.dumps(view.description, ensure_ascii=False)},')
    if selection.keys:
        for number, group in enumerate(selection.groups):
            values = json.dumps(dict(zip(selection.keys, group, strict=True)), ensure_ascii=False)
            file.write(("," if number else '"groups":[') + f'\n{{"group":{values},')
            _write_verbs(view.entries(group), names, file)
        file.write("]}\n")
    else:
        _write_verbs(view.entries(()), names, file)
        file.write("\n")


def _write_verbs(entries: Iterable[Entry], names: FileNames, file: TextIO) -> None:
    """The last member of an object, and that one's end."""
    file.write('"verbs":{')
    for number, entry in enumerate(entries):
        parts: list[Frame | CaseFrame] = [*entry.frames, *entry.dependents, *entry.case_frames]
        for example in (example for part in parts for example in part.examples):
            example.file = names(example.file)
            example.sent_id, example.meta = without_folders(example.sent_id), without_folders(example.meta)
        key = json.dumps(entry.verb, ensure_ascii=False)
        file.write(f"{',' if number else ''}\n{key}:{ENTRY.dump_json(entry).decode()}")
    file.write("\n}}")


def _set_aside(view: View) -> Table:
    """With an empty column `decision`, so that the table can be marked up and given back."""
    rows = [(verb, aside.count, aside.reason, "") for verb, aside in view.selection.lexicon.set_aside.items()]
    return _common(Table({"verb": str, "count": int, "reason": str, "decision": str}, lambda: rows), view)


FORMATS = {
    "frames": Format(OPTIONS, _without_text),
    "norms": Format(COUNTED, lambda view: norms(view.selection, view.min_count)),
    "dependents": Format(["--min-count", "--min-confidence"], lambda view: lexicon_table(view, "dependents")),
    "case-frames": Format(COUNTED, _case_frames),
    "preferences": Format(["--min-count"], lambda view: _common(preferences(view.selection.lexicon), view)),
    "features": Format(["--min-count"], lambda view: _common(features(view.selection.lexicon), view)),
    "set-aside": Format(["--min-count"], _set_aside),
    "observations": Format(["--where"], write=lambda view, file: write_observations(view.selection, file)),
    "json": Format(OPTIONS, write=write_json),
    "xlsx": Format(OPTIONS),
}
