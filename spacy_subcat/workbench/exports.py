"""The formats of `spacy-subcat export`, each with the function that writes a lexicon in it."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import TextIO

from ..core.case_frame import CaseFrame
from ..core.entry import Frame
from ..lexicon.lexicon import ENTRY, HEADER, Lexicon
from ..system.paths import FileNames, without_folders
from ..tables.table import write_table
from .lexicon_tables import lexicon_table
from .obs_export import write_observations
from .parser_tables import write_features, write_preferences

Export = Callable[[Lexicon, TextIO, bool], None]
"""The last argument says whether to guard the corpus's words in a table."""


def _tabular(name: str, width: int | None = None) -> Export:
    """Writes one of the lexicon's tables, or its first columns."""

    def write(lexicon: Lexicon, file: TextIO, guard: bool) -> None:
        table = lexicon_table(lexicon, name)
        write_table(file, list(table.columns)[:width], (row[:width] for row in table.rows()), guard=guard)

    return write


def write_json(lexicon: Lexicon, file: TextIO) -> None:
    """One object: how the lexicon was made, and under `verbs` each verb's entry. Paths lose their folders."""
    about = {"format_version", "version", "lang", "settings", "similarity", "corpus"}
    names = FileNames(lexicon.header.corpus)
    header = replace(
        lexicon.header, settings=without_folders(lexicon.settings), corpus=names.within(lexicon.header.corpus)
    )
    file.write(HEADER.dump_json(header, include=about).decode()[:-1] + ',"verbs":{')
    for number, (verb, entry) in enumerate(lexicon.items()):
        parts: list[Frame | CaseFrame] = [*entry.frames, *entry.dependents, *entry.case_frames]
        for example in (example for part in parts for example in part.examples):
            example.file = names(example.file)
            example.sent_id, example.meta = without_folders(example.sent_id), without_folders(example.meta)
        key = json.dumps(verb, ensure_ascii=False)
        file.write(f"{',' if number else ''}\n{key}:{ENTRY.dump_json(entry).decode()}")
    file.write("\n}}\n")


def write_set_aside(lexicon: Lexicon, file: TextIO, guard: bool) -> None:
    """With an empty column `decision`, so that the table can be marked up and given back."""
    rows = ((verb, aside.count, aside.reason, "") for verb, aside in lexicon.set_aside.items())
    write_table(file, ["verb", "count", "reason", "decision"], rows, guard=guard)


EXPORTS: dict[str, Export] = {
    "frames": _tabular("frames", width=9),  # without the free text of notes and examples
    "dependents": _tabular("dependents"),
    "case-frames": _tabular("case-frames"),
    "preferences": write_preferences,
    "features": write_features,
    "set-aside": write_set_aside,
    "observations": lambda lexicon, file, guard: write_observations(lexicon, file),
    "json": lambda lexicon, file, guard: write_json(lexicon, file),
}
