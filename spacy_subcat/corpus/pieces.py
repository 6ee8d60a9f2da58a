"""Cuts a file into pieces that can be read on their own, in any process."""

import codecs
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray

from ..errors import SubcatError, input_error
from .files import RAW_FORMATS, InputFile, open_bytes

# In characters. A piece is the work of one task, and the most that an interruption loses.
ANNOTATED_PIECE = 4_000_000
RAW_PIECE = 200_000
MAX_LINE = 64_000_000
MAX_SENTENCE = 8_000_000
"""Characters of an annotated file without a blank line."""

UNDECODED = re.compile("[\udc80-\udcff\0]")
SENTENCE_END = re.compile(r"""[.!?…]["'”’»)\]]*\s*$""")
NEW_DOCUMENT = re.compile(r"# *newdoc(?: id *= *(.*))?")


@dataclass(frozen=True)
class Piece:
    file: InputFile
    data: str | bytes
    line: int = 1
    """The line of the file that it starts on."""
    blocks: int = 0
    """How many runs of lines between blank lines the file has before it."""
    preamble: str = ""
    """Earlier lines that still hold: `# global.columns` and the last `# newdoc`."""
    size: int = 0
    """How many of the file's bytes it stands for."""


def read_pieces(file: InputFile, encoding: str = "utf-8") -> Iterator[Piece]:
    if file.format == "spacy":
        with open_bytes(file.path) as (stream, _):
            data = stream.read()
        yield Piece(file, data, size=file.path.stat().st_size)
        return
    try:
        codecs.lookup(encoding)
    except LookupError:
        raise SubcatError(f"unknown encoding {encoding!r}") from None
    line, blocks, preamble, position = 1, 0, "", 0
    with open_bytes(file.path) as (stream, raw):
        reader = io.TextIOWrapper(stream, encoding, errors="surrogateescape")
        try:
            while text := _next_text(reader, file, line):
                if (not text.isascii() or "\0" in text) and (wrong := UNDECODED.search(text)):
                    raise _encoding_error(file, line + text.count("\n", 0, wrong.start()), encoding)
                text = unicodedata.normalize("NFC", text.replace("\ufeff", ""))
                reached = raw.tell() if raw.seekable() else 0
                yield Piece(file, text, line, blocks, preamble, reached - position)
                firsts, _, _, breaks = _layout(text.encode())
                line, position = line + breaks, reached
                if file.format not in RAW_FORMATS:
                    blocks, preamble = blocks + len(firsts), _preamble(preamble + text)
        except UnicodeError:
            raise _encoding_error(file, line, encoding) from None


def _encoding_error(file: InputFile, line: int, encoding: str) -> SubcatError:
    return input_error(file.path, line, f"not {encoding} text: name the file's encoding with --encoding")


def _next_text(reader: io.TextIOWrapper, file: InputFile, line: int) -> str:
    """About a piece's worth of text, read on to where no sentence is cut."""
    if file.format == "obs":  # white space means nothing in it, so it has no safe place to cut
        return reader.read()
    is_raw = file.format in RAW_FORMATS
    limit = MAX_LINE if is_raw else MAX_SENTENCE
    text = reader.read(RAW_PIECE if is_raw else ANNOTATED_PIECE)
    rest: list[str] = []
    length = 0
    while more := reader.readline(limit - length + 1):
        rest.append(more)
        length += len(more)
        if length > limit:
            start = text.rfind("\n") if is_raw else text.rfind("\n\n")
            what = "a line" if is_raw else "a sentence (no blank line)"
            cause = f"{what} of more than {limit:,} characters, which is the limit"
            raise input_error(file.path, line + text.count("\n", 0, start + 2 - is_raw), cause)
        is_blank = len(rest) > 1 and more.isspace()
        if is_blank or (is_raw and (file.format == "jsonl" or length > RAW_PIECE or SENTENCE_END.search(more[-40:]))):
            break
    return text + "".join(rest)


def _preamble(text: str) -> str:
    lines = []
    for comment in ("# global.columns", "# newdoc"):
        if (start := text.rfind(comment)) >= 0:
            lines.append(text[start : text.find("\n", start) + 1])
    return "".join(lines)


def _layout(data: bytes) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.intp], int]:
    """For each run of lines that aren't blank: its first line from 0, its start and its end. Then the line breaks."""
    codes = np.frombuffer(data, np.uint8)
    breaks = np.flatnonzero(codes == ord("\n"))
    starts, ends = np.r_[0, breaks + 1], np.r_[breaks, len(data)]
    is_filled = ends > starts
    for line in np.flatnonzero(is_filled)[codes[starts[is_filled]] <= ord(" ")]:
        is_filled[line] = bool(data[starts[line] : ends[line]].strip(b" \t"))
    edges = np.flatnonzero(np.diff(is_filled, prepend=False, append=False))
    return edges[::2], starts[edges[::2]], ends[edges[1::2] - 1], len(breaks)


def blocks_of(piece: Piece) -> list[tuple[int, int, str]]:
    """The runs of lines between blank lines: each one's number in the file, first line and text."""
    assert isinstance(piece.data, str)
    data = piece.data.encode()
    lines, starts, ends, _ = _layout(data)
    texts = [data[start:end].decode() for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]
    return list(zip(count(piece.blocks + 1), (piece.line + lines).tolist(), texts))
