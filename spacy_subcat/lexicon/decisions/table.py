"""Reads the user's table of decisions about verbs and frames, and checks that they don't contradict each other."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ...errors import SubcatError, input_error
from ...resolve.merges import lemmas_of, merged_verb
from ...tables.reading import parse_frame, parse_verb, read_table
from .edits import DROP, NEEDED, Edit

ACCEPT, REJECT, ADD, MERGE, KEEP = "accept", "reject", "add", "merge", "keep"
KINDS = (ACCEPT, REJECT, ADD, MERGE, KEEP, *NEEDED)
OTHER_COLUMNS = ("frame", "into", "note", "anchor", "slot", "value", "case_frame")


@dataclass(frozen=True)
class Decision:
    verb: str
    kind: str
    value: str
    """The frame, or the verb to merge into; empty for `keep` and `drop`."""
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
        verbs = [row.verb for row in self.rows if row.kind != DROP] + [edit.verb for edit in edits]
        verbs += [row.value for row in self.rows if row.kind == MERGE]
        self.named = {lemma for verb in verbs for lemma in lemmas_of(verb)}
        """The lemmas that any decision but `drop` is about. None of them is set aside."""
        self._add_merges([row for row in self.rows if row.kind == MERGE])
        self.dropped = {row.verb for row in self.rows if row.kind == DROP}
        """The headwords that get no entry."""
        self.edits: dict[str, list[Edit]] = {}
        """For each verb."""
        self._add_edits(edits)
        for row in self.rows:
            if row.kind in (MERGE, KEEP) and row.verb in self.dropped:
                raise row.error(f"another row drops {row.verb!r}: remove one of them")
            if row.kind not in (MERGE, KEEP, DROP):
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

    def to_json(self) -> list[list[str]]:
        return [[row.verb, row.kind, row.value] for row in self.rows]


def read_decisions(paths: Iterable[str | os.PathLike[str]]) -> Decisions:
    rows = [row for path in paths for row in _rows(path)]
    return Decisions([row for row in rows if isinstance(row, Decision)], [row for row in rows if isinstance(row, Edit)])


def _rows(path: str | os.PathLike[str]) -> Iterator[Decision | Edit]:
    for place, (verb, kind, *others) in read_table(path, ("verb", "decision"), OTHER_COLUMNS):
        if not kind:  # so that an exported table can be marked up in a few of its rows
            continue
        cells, kind = dict(zip(OTHER_COLUMNS, others, strict=True)), " ".join(kind.lower().replace("_", " ").split())
        is_about_case_frame = any(cells[name] for name in ("anchor", "case_frame", "slot", "value"))
        try:
            if kind in NEEDED and (kind != DROP or is_about_case_frame):
                yield Edit.parse(parse_verb(verb), kind, cells, place)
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
        if kind == KEEP and frame:
            raise ValueError("keep is for a verb that was set aside: leave `frame` empty, or use accept for a frame")
        if kind == DROP and frame:
            raise ValueError(
                "drop is for a verb or a case frame: use reject for a frame, and `anchor` for a case frame"
            )
        return verb, kind, "" if kind in (KEEP, DROP) else parse_frame(frame)
    if not into:
        raise ValueError(f"merge {verb!r} into which verb? Name it in the column `into`, after `frame`")
    if parse_verb(into) == verb:
        raise ValueError(f"{verb!r} is merged into itself: name the other verb under `into`")
    return verb, kind, parse_verb(into)
