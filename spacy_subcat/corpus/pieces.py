"""Cuts a file into pieces that can be read on their own, in any process."""

import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

import numpy as np

from ..errors import SubcatError, input_error
from .files import RAW_FORMATS, InputFile, open_bytes
from .headers import standing_lines
from .structures import Structures, is_sentence_end

# In characters. A piece is the work of one task, and the most that an interruption loses.
ANNOTATED_PIECE = 4_000_000
RAW_PIECE = 200_000
MAX_LINE = 64_000_000
MAX_SENTENCE = 8_000_000
"""Characters of an annotated file without a blank line."""

SENTENCE_END = re.compile(r"""[.!?…。！？]["'”’»)\]」』）]*\s*$""")


@dataclass(frozen=True)
class Piece:
    """Consecutive lines of an input file that hold whole sentences. A DocBin or a `.obs` file is one piece."""

    file: InputFile
    data: bytes
    """Text is in UTF-8, with composed accents and plain line breaks."""
    line: int = 1
    """The line of the file that it starts on."""
    blocks: int = 0
    """How many blocks (lines between blank lines, mostly a sentence) the file has before it."""
    preamble: str = ""
    """Earlier lines that still hold: the names of the columns, and what is said of the current document."""
    size: int = 0
    """How many of the file's bytes it stands for."""

    @property
    def text(self) -> str:
        return self.data.decode()


def read_pieces(file: InputFile, encoding: str = "utf-8", *, for_parser: bool = False) -> Iterator[Piece]:
    """Pieces `for_parser` are as small as those of raw text."""
    if file.format == "spacy":
        with open_bytes(file) as (stream, _):
            data = stream.read()
        yield Piece(file, data, size=file.path.stat().st_size)
        return
    line, blocks, preamble, position = 1, 0, "", 0
    with open_bytes(file) as (stream, raw):
        reader = io.TextIOWrapper(stream, encoding, errors="surrogateescape")
        try:
            while text := _next_text(reader, file, line, for_parser):
                data = _clean(text, file, line, encoding)
                reached = raw.tell() if raw.seekable() else 0
                yield Piece(file, data, line, blocks, preamble, reached - position)
                starts, edges = _layout(data)
                line, position = line + len(starts) - 2, reached
                if file.format not in RAW_FORMATS:
                    blocks, preamble = blocks + len(edges) // 2, _preamble(file, preamble, data)
        except UnicodeError:
            raise _encoding_error(file, line, encoding) from None


def _clean(text: str, file: InputFile, line: int, encoding: str) -> bytes:
    text = unicodedata.normalize("NFC", text.replace("\ufeff", ""))
    try:
        data = text.encode()
    except UnicodeEncodeError as error:  # at what stands for a byte that couldn't be decoded
        raise _encoding_error(file, line + text.count("\n", 0, error.start), encoding) from None
    if (null := data.find(0)) >= 0:
        cause = f"a NUL byte, which no {encoding} text has: the file is damaged, or needs --encoding utf-16"
        raise input_error(file.path, line + data.count(b"\n", 0, null), cause)
    return data


def _encoding_error(file: InputFile, line: int, encoding: str) -> SubcatError:
    return input_error(file.path, line, f"not {encoding} text: name the file's encoding with --encoding")


def _next_text(reader: io.TextIOWrapper, file: InputFile, line: int, for_parser: bool) -> str:
    """About a piece's worth of text, read on to where no sentence is cut."""
    if file.format == "obs":  # white space means nothing in it, so it has no safe place to cut
        return reader.read()
    is_raw = file.format in RAW_FORMATS
    limit = MAX_LINE if is_raw else MAX_SENTENCE
    text = reader.read(RAW_PIECE if is_raw or for_parser else ANNOTATED_PIECE)
    rest: list[str] = []
    length = 0
    while more := reader.readline(limit - length + 1):
        rest.append(more)
        length += len(more)
        if length > limit:
            start = text.rfind("\n") if is_raw else text.rfind("\n\n")
            what = "a line" if is_raw else f"a sentence (no {'</s>' if file.format == 'vertical' else 'blank line'})"
            cause = f"{what} of more than {limit:,} characters, which is the limit"
            raise input_error(file.path, line + text.count("\n", 0, start + 2 - is_raw), cause)
        is_end = len(rest) > 1 and (more.isspace() or (file.format == "vertical" and is_sentence_end(more)))
        if is_end or (is_raw and (file.format == "jsonl" or length > RAW_PIECE or SENTENCE_END.search(more[-40:]))):
            break
    return text + "".join(rest)


def _preamble(file: InputFile, earlier: str, data: bytes) -> str:
    if file.format == "vertical":
        return Structures(earlier + data.decode()).lines()
    return standing_lines(earlier.encode() + b"\n" + data, has_header=file.format == "emtsv")


def blocks_of(piece: Piece) -> Iterator[tuple[int, int, int, int, int]]:
    """The blocks, which blank lines part: each one's number in the file, first line, number of lines, start and end."""
    starts, edges = _layout(piece.data)
    firsts, afters = edges[::2], edges[1::2]
    columns = firsts + piece.line, afters - firsts, starts[firsts], starts[afters] - 1
    return zip(count(piece.blocks + 1), *[column.tolist() for column in columns])


def _layout(data: bytes) -> tuple[np.ndarray, np.ndarray]:
    """Where each line starts, and one more would; and from 0, the first line of each block and the line after it."""
    text = np.frombuffer(data, np.uint8)
    starts = np.concatenate([[0], np.flatnonzero(text == ord("\n")) + 1, [len(data) + 1]])
    is_filled = np.diff(starts) > 1
    filled = np.flatnonzero(is_filled)
    for line in filled[text[starts[filled]] <= ord(" ")].tolist():
        is_filled[line] = bool(data[starts[line] : starts[line + 1]].strip(b" \t\n"))
    return starts, np.flatnonzero(np.diff(is_filled, prepend=False, append=False))
