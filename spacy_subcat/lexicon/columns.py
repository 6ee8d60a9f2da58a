"""Stores many JSON values of like shape in little room, and reads any of them back without the others.

Values in the same place, such as the counts of all frames of all verbs, are one column, which is compressed alone.
The columns follow from the values, so a new field needs no change here. Nothing is lost.
"""

import base64
import lzma
import re
from array import array
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import chain, pairwise, repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic_core import from_json, to_json

Column = list[Any]
"""Its kind, and then its streams' numbers and inner columns. Plain JSON."""
Reader = Callable[[int, int], list[Any]]
"""Gives a column's values from one row up to another."""

MAX_FIELDS = 64
"""An object with more keys is a table of words, not a record."""
MAX_DECIMALS = 6
BASE64 = re.compile(r"[A-Za-z0-9+/]{1024,}={0,2}")
FILTER = {"id": lzma.FILTER_LZMA2, "dict_size": 1 << 22}


def _compressed(data: bytes) -> bytes:
    # How much of the byte before is worth knowing differs: all for text, none for vectors.
    trials = ({"lc": bits, "pb": 0, "nice_len": 32} for bits in (0, 4))
    return min((lzma.compress(data, lzma.FORMAT_RAW, filters=[FILTER | each]) for each in trials), key=len)


def _varints(numbers: Sequence[int]) -> bytes:
    """Numbers from 0 up, seven bits to a byte, the lowest first. The eighth bit says that more follow."""
    values = np.array(numbers, np.uint64)
    shifts = np.arange(0, max(int(values.max(initial=0)).bit_length(), 1), 7, dtype=np.uint64)
    rests = values[:, None] >> shifts
    return (rests & 127 | (rests > 127).astype(np.uint64) << 7).astype(np.uint8)[(rests > 0) | (shifts == 0)].tobytes()


def _numbers(data: bytes) -> NDArray[np.int64]:
    parts = np.frombuffer(data, np.uint8)
    ends = np.flatnonzero(parts < 128)
    values = parts[ends].astype(np.int64)
    longer = np.flatnonzero(np.diff(ends, prepend=-1) > 1)
    while longer.size:
        ends[longer] -= 1
        values[longer] = values[longer] << 7 | parts[ends[longer]] & 127
        longer = longer[parts[ends[longer] - 1] > 127]  # before the first byte is the last, which ends a number
    return values


class ColumnWriter:
    """Collects the streams of some columns, which share one list of the strings that they have more than once."""

    def __init__(self) -> None:
        self._streams: list[bytes] = [b"", b""]
        self._texts: dict[int, Sequence[str]] = {}

    def add(self, values: Sequence[Any]) -> Column:
        kinds = list(dict.fromkeys(map(type, values)))
        if len(kinds) > 1:
            parts = [self.add([value for value in values if type(value) is kind]) for kind in kinds]
            return ["mixed", self._stream(_varints([kinds.index(type(value)) for value in values])), parts]
        if kinds == [dict]:
            return self._objects(values)
        if kinds == [list]:
            return ["lists", self._lengths(values), self.add(list(chain.from_iterable(values)))]
        if kinds == [str] and len(values) == 1 and (raw := _as_bytes(values[0])):
            return ["base64", self._stream(raw)]
        if len(set(values)) < 2:
            return ["same", values[0] if values else None]
        if kinds == [str]:
            self._texts[len(self._streams)] = values
            return ["strings", self._stream(b""), self._stream(b"")]
        if kinds in ([int], [float]) and (decimals := _decimals(values)) is not None:
            whole = np.round(np.array(values) * 10**decimals).astype(np.int64)
            least = int(whole.min())
            return ["numbers", self._stream(_varints((whole - least).tolist())), least, decimals]
        return ["json", self._stream(to_json(values))]

    def streams(self) -> list[bytes]:
        """The first two have the shared strings in alphabetical order, and the rank of each by its count."""
        counts = Counter(chain.from_iterable(self._texts.values()))
        shared = sorted(text for text, count in counts.items() if count > 1)
        # Strings of about the same count are numbered alphabetically, so the ranks take a few bits each.
        ranks = {text: (counts[text] ** 2).bit_length() for text in shared}
        numbers = {text: at for at, text in enumerate(sorted(shared, key=lambda text: -ranks[text]), 1)}
        self._streams[:2] = _joined(shared), _varints(list(ranks.values()))
        for at, texts in self._texts.items():
            self._streams[at] = _varints([numbers.get(text, 0) for text in texts])
            self._streams[at + 1] = _joined([text for text in texts if text not in numbers])
        return list(map(_compressed, self._streams))

    def _objects(self, values: Sequence[dict[str, Any]]) -> Column:
        keys = list(values[0])
        if 0 < len(keys) <= MAX_FIELDS and all(list(value) == keys for value in values):
            return ["records", {key: self.add([value[key] for value in values]) for key in keys}]
        items = [each for value in values for each in value.values()]
        return ["objects", self._lengths(values), self.add(list(chain.from_iterable(values))), self.add(items)]

    def _lengths(self, values: Sequence[Any]) -> int:
        return self._stream(_varints(list(map(len, values))))

    def _stream(self, data: bytes) -> int:
        self._streams.append(data)
        return len(self._streams) - 1


def _joined(texts: list[str]) -> bytes:
    """A JSON array, with one byte in place of what stands between two strings. JSON itself has no such byte."""
    return b"\n".join([to_json(text)[1:-1] for text in texts])


def _split(data: bytes) -> list[str]:
    return from_json(b'["' + data.replace(b"\n", b'","') + b'"]')


def _as_bytes(text: str) -> bytes:
    """What a long string says in Base64, if that gives it back. Vectors are kept so."""
    raw = base64.b64decode(text) if len(text) % 4 == 0 and BASE64.fullmatch(text) else b""
    return raw if base64.b64encode(raw).decode() == text else b""


def _decimals(values: Sequence[float]) -> int | None:
    """How many decimal places the numbers need: none if they are integers, else at least one. None if too many."""
    if not all(abs(value) < 1e9 for value in values):
        return None
    if type(values[0]) is int:
        return 0
    exact = np.array(values)
    return next((n for n in range(1, MAX_DECIMALS + 1) if (np.round(exact * 10**n) / 10**n == exact).all()), None)


class ColumnReader:
    """Reads the columns of one `ColumnWriter`."""

    def __init__(self, streams: Sequence[bytes | memoryview]) -> None:
        self._streams = streams

    def open(self, column: Column) -> Reader:
        """Decompresses its streams, and makes no value yet."""
        match column:
            case ["same", value]:
                return lambda start, end: [value] * (end - start)
            case ["base64", at]:
                return _slices([base64.b64encode(self._bytes(at)).decode()])
            case ["json", at]:
                return _slices(from_json(self._bytes(at)))
            case ["numbers", at, least, decimals]:
                whole = _numbers(self._bytes(at)) + least
                numbers = whole / 10**decimals if decimals else whole.astype(np.min_scalar_type(-1 - abs(whole).max()))
                return lambda start, end: numbers[start:end].tolist()
            case ["strings", at, others]:
                places = _numbers(self._bytes(at))
                texts = self._shared[places]
                texts[places == 0] = _split(self._bytes(others))
                return _slices(texts.tolist())
            case ["records", fields]:
                names, readers = list(fields), list(map(self.open, fields.values()))
                return lambda start, end: _records(names, [read(start, end) for read in readers])
            case ["lists", at, inner]:
                return self._groups(at, self.open(inner))
            case ["objects", at, keys, values]:
                read_keys, read_values = self.open(keys), self.open(values)
                pairs = self._groups(at, lambda *rows: list(zip(read_keys(*rows), read_values(*rows), strict=True)))
                return lambda start, end: list(map(dict, pairs(start, end)))
            case ["mixed", at, parts]:
                return _mixed(_numbers(self._bytes(at)), list(map(self.open, parts)))
        raise ValueError(f"unknown column {column[0]!r}")

    @cached_property
    def _shared(self) -> NDArray[np.object_]:
        ranks = _numbers(self._bytes(1))
        texts = np.array(_split(self._bytes(0)), object)[np.argsort(-ranks, kind="stable")]
        return np.concatenate([np.array([""], object), texts])

    def _groups(self, lengths: int, read: Reader) -> Reader:
        ends = array("i", _ends(_numbers(self._bytes(lengths))).tobytes())

        def groups(start: int, end: int) -> list[Any]:
            first, last = ends[start], ends[end]
            items = read(first, last) if last > first else []
            return [items[left - first : right - first] for left, right in pairwise(ends[start : end + 1])]

        return groups

    def _bytes(self, at: int) -> bytes:
        return lzma.decompress(self._streams[at], lzma.FORMAT_RAW, filters=[FILTER])


def _slices(values: list[Any]) -> Reader:
    return lambda start, end: values[start:end]


def _ends(lengths: NDArray[Any]) -> NDArray[np.intc]:
    return np.concatenate([[0], np.cumsum(lengths)]).astype(np.intc)


def _records(names: list[str], columns: list[list[Any]]) -> list[dict[str, Any]]:
    return list(map(dict, map(zip, repeat(names), zip(*columns, strict=True))))


def _mixed(kinds: NDArray[np.int64], readers: list[Reader]) -> Reader:
    before = [_ends(kinds == kind) for kind in range(len(readers))]

    def mixed(start: int, end: int) -> list[Any]:
        parts: list[Iterator[Any]] = [
            iter(read(rows.item(start), rows.item(end))) for read, rows in zip(readers, before, strict=True)
        ]
        return [next(parts[kind]) for kind in kinds[start:end].tolist()]

    return mixed
