"""A lexicon as flat tables, the same for `export`, the spreadsheet and data frames."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from ..core.entry import Entry
from ..core.example import Example
from ..errors import SubcatError
from ..lexicon.decisions.anchors import anchors_of
from ..tables.table import Table
from .selection import Group
from .views import View

Rows = Iterator[tuple[object, ...]]
LISTED_FRAMES = 5
"""Of a case frame, since each of its rows repeats them."""
SHARES = "low", "high", "passive_share", "passive_low", "passive_high"
TYPES = {
    **dict.fromkeys(("count", "total", "token_id", "frames", "case_frames"), int),
    **dict.fromkeys(("probability", "confidence", "log_dice", "strength", *SHARES), float),
}


def _first(examples: list[Example]) -> str:
    return examples[0].text if examples else ""


def _verbs(entry: Entry) -> Rows:
    yield entry.count, len(entry.frames), len(entry.case_frames), ", ".join(entry.merged)


def _frames(entry: Entry) -> Rows:
    for frame in entry.frames:
        measures = frame.count, frame.probability, frame.confidence
        slots = frame.subject, " ".join(frame.optional) or "-"
        shares = *entry.interval(frame), frame.passive_share, *(entry.passive_interval(frame) or (None, None))
        texts = frame.note, _first(frame.examples)
        yield frame.frame, *measures, *slots, frame.decision, *texts, frame.support, *shares


def _rejected(entry: Entry) -> Rows:
    return ((each.frame, each.count, each.reason, each.decision) for each in entry.rejected)


def _dependents(entry: Entry) -> Rows:
    return (
        (frame.frame, frame.count, frame.probability, frame.confidence, frame.support) for frame in entry.dependents
    )


def _case_frames(entry: Entry, lexicon: Mapping[str, Entry] | None = None) -> Rows:
    """With `lexicon`, the entry may be a part of that one's, and its anchors must name case frames of the whole."""
    anchors = anchors_of(lexicon[entry.verb] if lexicon else entry)
    for case_frame in entry.case_frames:
        frames = ", ".join(f"{each.frame} ({each.count})" for each in case_frame.frames[:LISTED_FRAMES])
        about = (
            case_frame.heading,
            frames,
            ", ".join(case_frame.substitutes),
            case_frame.gloss,
            anchors[case_frame.name],
        )
        if not any(slot.fillers for slot in case_frame.slots):
            yield case_frame.name, "", "", 0, 0.0, "", *about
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
    "frames": (
        f"frame count probability confidence subject optional decision note example support {' '.join(SHARES)}",
        _frames,
    ),
    "rejected": ("frame count reason decision", _rejected),
    "dependents": ("frame count probability confidence support", _dependents),
    "case-frames": (
        "case_frame slot filler count log_dice class heading own_frames substitutes gloss anchor",
        _case_frames,
    ),
    "examples": ("frame case_frame text file sent_id token_id", _examples),
    "alternations": ("slot other_slot strength fillers kind other_verb", _alternations),
    "constraints": ("kind slot value count total description", _constraints),
    "verbs": ("count frames case_frames merged", _verbs),
}
TESTED = "dependents", "alternations", "constraints"
"""A subcorpus has none of these."""


def lexicon_table(view: View, name: str, advance: Callable[[int], None] = lambda count: None) -> Table:
    if name not in TABLES:
        raise SubcatError(f"unknown table {name!r}: choose from {', '.join(TABLES)}")
    if name in TESTED and not view.selection.is_whole:
        raise SubcatError(f"the table {name} comes from tests on the whole corpus: for a part of it, build that part")
    columns, rows_of = TABLES[name]
    if rows_of is _case_frames and (view.min_count or not view.selection.is_whole):
        rows_of = partial(_case_frames, lexicon=view.selection.lexicon)

    def rows() -> Iterator[tuple[Group, tuple[object, ...]]]:
        for group in view.selection.groups:
            for entry in view.entries(group):
                yield from ((group, (entry.verb, *row)) for row in rows_of(entry))
                advance(1)

    return view.selection.table({column: TYPES.get(column, str) for column in ["verb", *columns.split()]}, rows)
