"""Lines in a gzip file, of which any can be read without the others.

The file is a series of gzip members, so every tool unpacks it as one. Each member has whole lines, and its extra
field says how many, and how long it is.
"""

import gzip
import struct
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ..errors import SubcatError

BLOCK_BYTES = 1 << 18
LEVEL = 4
"""Higher levels take twice the time to save a twentieth."""
START = b"\x1f\x8b\x08\x04\0\0\0\0\0\xff\x0c\0SC\x08\0"
"""Deflated, with no date, and with an extra field `SC` that has the `SIZES`."""
SIZES = struct.Struct("<II")
"""The member's bytes after these, and its lines."""


def gzip_members(lines: Iterable[bytes]) -> Iterator[bytes]:
    block, size = [], 0
    for line in lines:
        block.append(line)
        if (size := size + len(line)) >= BLOCK_BYTES:
            yield _member(block)
            block, size = [], 0
    if block:
        yield _member(block)


def _member(lines: list[bytes]) -> bytes:
    text = b"\n".join([*lines, b""])
    body = zlib.compress(text, LEVEL, -zlib.MAX_WBITS) + struct.pack("<II", zlib.crc32(text), len(text) % 2**32)
    return START + SIZES.pack(len(body), len(lines)) + body


def first_member(data: bytes) -> bytes:
    """Unpacked to its end, where its checksum is. Raises an EOFError or a `zlib.error`."""
    unpacking = zlib.decompressobj(16 + zlib.MAX_WBITS)
    text = unpacking.decompress(data)
    if not unpacking.eof:
        raise EOFError
    return text


class GzippedLines(Sequence[bytes]):
    """Those of a file from `gzip_members`, without the first `skip`. One that is cut short raises a ValueError."""

    def __init__(self, data: bytes, skip: int = 0) -> None:
        self.data, self.skip = data, skip
        self._places: list[tuple[int, int, int]] = []
        """For each line, where its member starts and ends, and its number there."""
        self._unpacked: dict[int, list[bytes]] = {}
        start = 0
        while start < len(data):
            body = start + len(START) + SIZES.size
            if not data.startswith(START, start) or body > len(data):
                raise ValueError("no member starts here")
            size, count = SIZES.unpack_from(data, start + len(START))
            if body + size > len(data) or count > BLOCK_BYTES:
                raise ValueError("a member is cut short")
            self._places += [(start, body + size, number) for number in range(count)]
            start = body + size
        del self._places[:skip]

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, at: Any) -> Any:
        start, end, number = self._places[at]
        try:
            if start not in self._unpacked:
                self._unpacked[start] = gzip.decompress(self.data[start:end]).split(b"\n")
            return self._unpacked[start][number]
        except (OSError, EOFError, IndexError, zlib.error):
            raise SubcatError("the lexicon is damaged: build or copy it again") from None

    def __reduce__(self) -> tuple[type, tuple[bytes, int]]:
        return GzippedLines, (self.data, self.skip)
