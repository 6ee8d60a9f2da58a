"""Reads the user's table of decisions about verbs and frames, and checks that they don't contradict each other."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ...errors import SubcatError, input_error
from ...resolve.merges import lemmas_of, merged_verb
from ...tables.columns import NUMBER
from ...tables.reading import parse_frame, parse_verb, read_table
from .edits import EXPORTED, NEEDED, Edit

ACCEPT, REJECT, ADD, MERGE, KEEP, DROP_VERB = "accept", "reject", "add", "merge", "keep", "drop verb"
KINDS = (ACCEPT, REJECT, ADD, MERGE, KEEP, DROP_VERB, *NEEDED)
OPTIONAL_COLUMNS = ("frame", "into", "note")
EDIT_COLUMNS = ("anchor", "slot", "value", "case_frame", "sent_id", *EXPORTED.values())
LISTED_COLUMNS = ("verb", "decision", "anchor", "into", "slot", "value", "note")


@dataclass(frozen=True)
class Decision:
    verb: str
    kind: str
    value: str
    """The frame, or the verb to merge into; empty for `keep` and `drop verb`."""
    note: str = ""
    place: str = field(default="", compare=False)
    """The file and line, or the file, sheet and row."""

    def error(self, cause: str) -> SubcatError:
        return input_error(self.place, None, cause)


class Decisions:
    """Decisions that don't contradict each other. Those about a merged verb hold for the verb that it joins."""

    def __init__(self, rows: Iterable[Decision] = (), edits: Iterable[Edit] = ()) -> None:
        self.rows, edits = list(rows), list(edits)
        self.merges: dict[str, str] = {}
        self.frames: dict[str, dict[str, Decision]] = defaultdict(dict)
        """For each verb, the decision about each frame."""
        self.kept = {lemma for row in self.rows if row.kind == KEEP for lemma in lemmas_of(row.verb)}
        """The lemmas that are verbs as they stand."""
        verbs = [row.verb for row in self.rows if row.kind != DROP_VERB] + [edit.verb for edit in edits]
        verbs += [row.value for row in self.rows if row.kind == MERGE]
        self.named = {lemma for verb in verbs for lemma in lemmas_of(verb)}
        """The lemmas that any decision but `drop verb` is about. None of them is set aside."""
        self._add_merges([row for row in self.rows if row.kind == MERGE])
        self.dropped = {row.verb for row in self.rows if row.kind == DROP_VERB}
        """The headwords that get no entry."""
        self.edits: dict[str, list[Edit]] = {}
        """For each verb."""
        self._add_edits(edits)
        for row in self.rows:
            if row.kind in (MERGE, KEEP) and row.verb in self.dropped:
                raise row.error(f"another row drops {row.verb!r}: remove one of them")
            if row.kind not in (MERGE, KEEP, DROP_VERB):
                verb = merged_verb(self.merges, row.verb)
                other = self.frames[verb].setdefault(row.value, row)
                if (other.kind == REJECT) != (row.kind == REJECT):
                    raise row.error(f"{other.place} says to {other.kind} {row.value} for {verb!r}: remove one of them")

    @property
    def verbs(self) -> set[str]:
        """Those whose entries are changed after they are learnt."""
        return {*self.frames, *self.edits, *self.dropped}

    def _add_edits(self, edits: list[Edit]) -> None:
        """Marked on a table with a row for each filler, the same edit may come many times."""
        first: dict[tuple[str, ...], Edit] = {}
        for edit in edits:
            verb = merged_verb(self.merges, edit.verb)
            other = first.setdefault((verb, *edit.subject), edit)
            if other is edit:
                self.edits.setdefault(verb, []).append(edit)
            elif other.value != edit.value:
                raise input_error(edit.place, None, f"{other.place} gives another {edit.kind}: remove one of them")

    def _add_merges(self, rows: list[Decision]) -> None:
        first: dict[str, Decision] = {}
        for row in rows:
            other = first.setdefault(row.verb, row)
            if other.value != row.value:
                raise row.error(f"{other.place} merges {row.verb!r} into {other.value!r}: remove one of them")
            self.merges[row.verb] = row.value
        for row in reversed(rows):
            try:
                merged_verb(self.merges, row.verb)
            except ValueError:
                raise row.error(f"merging {row.verb!r} into {row.value!r} leads in a circle: remove a merge") from None

    def listed(self) -> list[list[str]]:
        """In LISTED_COLUMNS, those that no frame of an entry shows."""
        rows = [[r.verb, r.kind, "", r.value, "", "", r.note] for r in self.rows if r.kind in (MERGE, KEEP, DROP_VERB)]
        edits = [edit for its in self.edits.values() for edit in its]
        return rows + [[e.verb, e.kind, e.anchor, e.into, e.slot, e.value, e.note] for e in edits]

    def to_json(self) -> list[list[str]]:
        return [[row.verb, row.kind, row.value] for row in self.rows]


def read_decisions(paths: Iterable[str | os.PathLike[str]]) -> Decisions:
    rows = [row for path in paths for row in _rows(path)]
    return Decisions([row for row in rows if isinstance(row, Decision)], [row for row in rows if isinstance(row, Edit)])


def _rows(path: str | os.PathLike[str]) -> Iterator[Decision | Edit]:
    for place, (verb, kind, *others) in read_table(path, ("verb", "decision"), OPTIONAL_COLUMNS, EDIT_COLUMNS):
        if not kind:  # so that an exported table can be marked up in a few of its rows
            continue
        cells, kind = (
            dict(zip(OPTIONAL_COLUMNS + EDIT_COLUMNS, others, strict=True)),
            " ".join(kind.lower().replace("_", " ").split()),
        )
        try:
            if kind in NEEDED:
                yield Edit.parse(parse_verb(verb), kind, cells, place)
            elif kind == REJECT and cells["text"] and cells["sent_id"]:
                raise ValueError("this row is one sentence, and reject is for a whole frame: choose another `example`")
            else:
                yield Decision(*_parse(parse_verb(verb), kind, cells["frame"], cells["into"]), cells["note"], place)
        except ValueError as error:
            raise input_error(place, None, str(error)) from None


def _parse(verb: str, kind: str, frame: str, into: str) -> tuple[str, str, str]:
    if kind not in KINDS:
        raise ValueError(f"unknown decision {kind[:40]!r}: the decision column takes {', '.join(KINDS)}")
    if kind != MERGE:
        if into:
            raise ValueError(f"`into` is for merge, not {kind}: leave it empty, and put a remark under `note`")
        if kind == KEEP and frame and not NUMBER.fullmatch(frame):  # a table of verbs counts their frames
            raise ValueError("keep is for a verb that was set aside: leave `frame` empty, or use accept for a frame")
        return verb, kind, "" if kind in (KEEP, DROP_VERB) else parse_frame(frame)
    if not into:
        raise ValueError(f"merge {verb!r} into which verb? Name it in the column `into`, after `frame`")
    if parse_verb(into) == verb:
        raise ValueError(f"{verb!r} is merged into itself: name the other verb under `into`")
    return verb, kind, parse_verb(into)
