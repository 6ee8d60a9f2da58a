"""A lexicon as flat tables, the same for `export`, the spreadsheet and data frames."""

from collections.abc import Callable, Iterator

from ..core.entry import Entry
from ..core.example import Example
from ..errors import SubcatError
from ..lexicon.lexicon import Lexicon
from ..tables.table import Table

Rows = Iterator[tuple[object, ...]]
LISTED_FRAMES = 5
"""Of a case frame, since each of its rows repeats them."""
TYPES = {
    **dict.fromkeys(("count", "total", "token_id", "frames", "case_frames"), int),
    **dict.fromkeys(("probability", "confidence", "log_dice", "strength"), float),
}


def _first(examples: list[Example]) -> str:
    return examples[0].text if examples else ""


def _verbs(entry: Entry) -> Rows:
    yield entry.count, len(entry.frames), len(entry.case_frames), ", ".join(entry.merged)


def _frames(entry: Entry) -> Rows:
    for frame in entry.frames:
        measures = frame.count, frame.probability, frame.confidence
        slots = frame.subject, " ".join(frame.optional) or "-"
        yield frame.frame, *measures, *slots, frame.decision, frame.support, frame.note, _first(frame.examples)


def _rejected(entry: Entry) -> Rows:
    return ((each.frame, each.count, each.reason, each.decision) for each in entry.rejected)


def _dependents(entry: Entry) -> Rows:
    return (
        (frame.frame, frame.count, frame.probability, frame.confidence, frame.support) for frame in entry.dependents
    )


def _case_frames(entry: Entry) -> Rows:
    for case_frame in entry.case_frames:
        frames = ", ".join(f"{each.frame} ({each.count})" for each in case_frame.frames[:LISTED_FRAMES])
        about = case_frame.heading, frames, ", ".join(case_frame.substitutes)
        for slot in case_frame.slots:
            for filler in slot.fillers:
                yield case_frame.name, slot.slot, filler.word, filler.count, filler.log_dice, slot.label, *about


def _examples(entry: Entry) -> Rows:
    owners = [(frame.frame, "", frame.examples) for frame in entry.frames]
    owners += [("", case_frame.name, case_frame.examples) for case_frame in entry.case_frames]
    for frame, case_frame, examples in owners:
        yield from ((frame, case_frame, each.text, each.file, each.sent_id, each.token_id) for each in examples)


def _alternations(entry: Entry) -> Rows:
    return ((a.slot, a.other_slot, a.strength, ", ".join(a.fillers), a.kind, a.other_verb) for a in entry.alternations)


def _constraints(entry: Entry) -> Rows:
    return ((c.kind, c.slot, c.value, c.count, c.total, c.description) for c in entry.constraints)


# Each table's columns after `verb`, and an entry's rows.
TABLES: dict[str, tuple[str, Callable[[Entry], Rows]]] = {
    "frames": ("frame count probability confidence subject optional decision support note example", _frames),
    "rejected": ("frame count reason decision", _rejected),
    "dependents": ("frame count probability confidence support", _dependents),
    "case-frames": ("case_frame slot filler count log_dice class heading own_frames substitutes", _case_frames),
    "examples": ("frame case_frame text file sent_id token_id", _examples),
    "alternations": ("slot other_slot strength fillers kind other_verb", _alternations),
    "constraints": ("kind slot value count total description", _constraints),
    "verbs": ("count frames case_frames merged", _verbs),
}


def lexicon_table(lexicon: Lexicon, name: str, advance: Callable[[int], None] = lambda count: None) -> Table:
    if name not in TABLES:
        raise SubcatError(f"unknown table {name!r}: choose from {', '.join(TABLES)}")
    columns, rows_of = TABLES[name]

    def rows() -> Rows:
        for verb, entry in lexicon.items():
            yield from ((verb, *row) for row in rows_of(entry))
            advance(1)

    return Table({column: TYPES.get(column, str) for column in ["verb", *columns.split()]}, rows)
