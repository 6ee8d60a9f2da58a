"""A lexicon's packed file: the same lines as its JSON Lines file, compressed column by column. Nothing is lost.

A line of JSON says what the file is. Then come a directory of the columns, and their streams.
"""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Any

from pydantic_core import from_json, to_json

if TYPE_CHECKING:  # all that needs NumPy is imported on use, so that a lexicon that isn't packed loads without it
    from .columns import Reader

PACKED_VERSION = 3
Record = dict[str, Any]


def pack(header: Record, entries: list[Record], tables: Record) -> bytes:
    """From a lexicon's lines as plain JSON values. The entries are changed."""
    from ..caseframes.space import WORDS_TABLE
    from .columns import ColumnWriter

    words = _word_counts(tables.get(WORDS_TABLE))
    for entry in entries:
        for part, name, value in _derived(entry, words):
            if part.get(name) == value:
                part[name] = None
    writer = ColumnWriter()
    directory = {"header": header | {"verbs": {}}, "count": len(entries), "entries": writer.add(entries)}
    directory["tables"] = [writer.add([table]) for table in tables.values()]
    streams = writer.streams()
    listing = zlib.compress(to_json(directory | {"sizes": list(map(len, streams))}), 9)
    body = b"".join([listing, *streams])
    first = {"format": header["format"], "format_version": PACKED_VERSION, "directory": len(listing)}
    return to_json(first | {"crc32": zlib.crc32(body)}) + b"\n" + body


class PackedLines(Sequence[bytes]):
    """The lines of a packed file, each made when it is asked for. A damaged file raises a ValueError at once."""

    def __init__(self, data: bytes) -> None:
        from .columns import ColumnReader

        self.data = data
        first, body = from_json(data[: data.index(b"\n")]), memoryview(data)[data.index(b"\n") + 1 :]
        if zlib.crc32(body) != first["crc32"]:
            raise ValueError("wrong checksum")
        self._directory = directory = from_json(zlib.decompress(body[: first["directory"]]))
        ends = accumulate(directory["sizes"], initial=first["directory"])
        self._reader = ColumnReader([body[start:end] for start, end in pairwise(ends)])
        self._count: int = directory["count"]

    def header(self) -> Record:
        """Its list of verbs is read from the entries."""
        verbs = self._fields(self._directory["entries"], "verb", "count")(0, self._count)
        return self._directory["header"] | {"verbs": {each["verb"]: each["count"] for each in verbs}}

    def __len__(self) -> int:
        return self._count + len(self._directory["tables"])

    def __getitem__(self, at: Any) -> Any:
        return to_json(self.value(at))

    def value(self, at: int, log_dice: bool = True) -> Any:
        """A line as plain JSON values. Without `log_dice`, that of most fillers is None."""
        at = range(len(self))[at]
        if at >= self._count:
            return self._reader.open(self._directory["tables"][at - self._count])(0, 1)[0]
        (entry,) = self._entries(at, at + 1)
        for part, name, value in _derived(entry, self._words if log_dice else None):
            if part.get(name, value) is None:
                part[name] = value
        return entry

    def __reduce__(self) -> tuple[type, tuple[bytes]]:
        return PackedLines, (self.data,)

    @cached_property
    def _entries(self) -> "Reader":
        return self._reader.open(self._directory["entries"])

    @cached_property
    def _words(self) -> Mapping[str, int]:
        from ..caseframes.space import WORDS_TABLE

        column = dict(zip(self._directory["header"]["tables"], self._directory["tables"], strict=True)).get(WORDS_TABLE)
        return _word_counts(column and self._fields(column, "words", "counts")(0, 1)[0])

    def _fields(self, column: list[Any], *names: str) -> "Reader":
        """Reads records, without decompressing their other fields where each has a column."""
        return self._reader.open(["records", {n: column[1][n] for n in names}] if column[0] == "records" else column)


def _word_counts(table: Record | None) -> dict[str, int]:
    return dict(zip(table["words"], table["counts"], strict=True)) if table else {}


def _derived(entry: Record, words: Mapping[str, int] | None) -> Iterator[tuple[Record, str, Any]]:
    """The fields that as a rule follow from others, each with that value. Only the exceptions are stored."""
    for frame in (*entry["frames"], *entry["dependents"]):
        yield frame, "probability", frame["count"] / (entry["count"] or 1)
    for number, case_frame in enumerate(entry["case_frames"], 1):
        yield case_frame, "name", f"{entry['verb']}:{number}"
        if words is None:
            continue
        for slot in case_frame["slots"]:
            repeats = slot.get("repeats", {})
            size = max(slot["count"] - sum(repeats.values()), 0)
            for filler in slot["fillers"]:
                word = filler["word"]
                if (count := filler["count"] - repeats.get(word, 0)) > 0:
                    yield filler, "log_dice", _log_dice(count, size + max(count, words.get(word, 1)))


@lru_cache(20_000)
def _log_dice(together: int, both: int) -> float:
    from ..caseframes.preference import log_dice

    return round(log_dice(together, both, 0), 2)
