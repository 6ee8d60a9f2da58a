"""The formats of `export`."""

import json
from collections.abc import Callable
from typing import TextIO

from ..lexicon import ENTRY, HEADER, Lexicon
from .obs.writing import write_observations
from .parser_tables import write_features, write_preferences
from .records import lexicon_table
from .tables import write_table


def _tabular(name: str, width: int | None = None) -> Callable[[Lexicon, TextIO], None]:
    """Writes one of the lexicon's tables, or its first columns."""

    def write(lexicon: Lexicon, file: TextIO) -> None:
        table = lexicon_table(lexicon, name)
        write_table(file, list(table.columns)[:width], (row[:width] for row in table.rows()))

    return write


def write_json(lexicon: Lexicon, file: TextIO) -> None:
    """One object: how the lexicon was made, and under `verbs` each verb's entry."""
    about = {"format_version", "version", "lang", "settings", "similarity", "corpus"}
    file.write(HEADER.dump_json(lexicon.header, include=about).decode()[:-1] + ',"verbs":{')
    for number, (verb, entry) in enumerate(lexicon.items()):
        key = json.dumps(verb, ensure_ascii=False)
        file.write(f"{',' if number else ''}\n{key}:{ENTRY.dump_json(entry).decode()}")
    file.write("\n}}\n")


EXPORTS: dict[str, Callable[[Lexicon, TextIO], None]] = {
    "frames": _tabular("frames", width=8),  # without the free text of notes and examples
    "dependents": _tabular("dependents"),
    "case-frames": _tabular("case-frames"),
    "preferences": write_preferences,
    "features": write_features,
    "observations": write_observations,
    "json": write_json,
}
