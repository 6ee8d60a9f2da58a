"""The formats of `export`."""

import json
from collections.abc import Callable, Iterator
from typing import TextIO

from ..entry import Frame
from ..lexicon import ENTRY, HEADER, Lexicon
from .obs.writing import write_observations
from .tables import write_table

FRAME_COLUMNS = ("verb", "frame", "count", "probability")


def _frame_row(verb: str, frame: Frame) -> tuple[object, ...]:
    return verb, frame.frame, frame.count, f"{frame.probability:.6g}", frame.confidence


def write_frames(lexicon: Lexicon, file: TextIO) -> None:
    rows = (
        (*_frame_row(verb, frame), frame.subject, " ".join(frame.optional) or "-")
        for verb, entry in lexicon.items()
        for frame in entry.frames
    )
    write_table(file, (*FRAME_COLUMNS, "confidence", "subject", "optional"), rows)


def write_dependents(lexicon: Lexicon, file: TextIO) -> None:
    rows = (_frame_row(verb, frame) for verb, entry in lexicon.items() for frame in entry.dependents)
    write_table(file, (*FRAME_COLUMNS, "confidence"), rows)


def write_case_frames(lexicon: Lexicon, file: TextIO) -> None:
    def rows() -> Iterator[tuple[object, ...]]:
        for verb, entry in lexicon.items():
            for case_frame in entry.case_frames:
                for slot in case_frame.slots:
                    for filler in slot.fillers:
                        yield verb, case_frame.name, slot.slot, filler.word, filler.count, filler.log_dice, slot.label

    write_table(file, ("verb", "case_frame", "slot", "filler", "count", "log_dice", "class"), rows())


def write_json(lexicon: Lexicon, file: TextIO) -> None:
    """One object: how the lexicon was made, and under `verbs` each verb's entry."""
    about = {"format_version", "version", "lang", "settings", "similarity", "corpus"}
    file.write(HEADER.dump_json(lexicon.header, include=about).decode()[:-1] + ',"verbs":{')
    for number, (verb, entry) in enumerate(lexicon.items()):
        key = json.dumps(verb, ensure_ascii=False)
        file.write(f"{',' if number else ''}\n{key}:{ENTRY.dump_json(entry).decode()}")
    file.write("\n}}\n")


EXPORTS: dict[str, Callable[[Lexicon, TextIO], None]] = {
    "frames": write_frames,
    "dependents": write_dependents,
    "case-frames": write_case_frames,
    "observations": write_observations,
    "json": write_json,
}
