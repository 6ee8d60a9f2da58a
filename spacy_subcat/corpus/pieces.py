"""Cuts a file into pieces that can be read on their own, in any process."""

import codecs
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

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
BLANK_LINES = re.compile("\n\n+")
SPACES_ONLY = re.compile(r"\n[ \t]+(?=\n|\Z)")
NEW_DOCUMENT = re.compile(r"# *newdoc(?: id *= *(.*))?")


@dataclass(frozen=True)
class Piece:
    file: InputFile
    data: str | bytes
    line: int = 1
    """The line of the file that it starts on."""
    blocks: int = 0
    """How many blank-line separators the file has before it."""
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
    piece = Piece(file, "")
    for text, size in _read_text(file, encoding):
        yield replace(piece, data=text, size=size)
        piece = replace(piece, line=piece.line + text.count("\n"))
        if file.format not in RAW_FORMATS:
            blocks = piece.blocks + len(BLANK_LINES.findall(_without_spaces_only(text)))
            piece = replace(piece, blocks=blocks, preamble=_preamble(piece.preamble + text))


def _read_text(file: InputFile, encoding: str) -> Iterator[tuple[str, int]]:
    try:
        codecs.lookup(encoding)
    except LookupError:
        raise SubcatError(f"unknown encoding {encoding!r}") from None
    line, position = 1, 0
    with open_bytes(file.path) as (stream, raw):
        reader = io.TextIOWrapper(stream, encoding, errors="surrogateescape")
        try:
            while text := _next_text(reader, file, line):
                if (not text.isascii() or "\0" in text) and (wrong := UNDECODED.search(text)):
                    raise _encoding_error(file, line + text.count("\n", 0, wrong.start()), encoding)
                reached = raw.tell() if raw.seekable() else 0
                yield unicodedata.normalize("NFC", text.replace("\ufeff", "")), reached - position
                line, position = line + text.count("\n"), reached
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


def _without_spaces_only(text: str) -> str:
    """Lines of only spaces and tabs become blank."""
    return SPACES_ONLY.sub("\n", text) if "\n " in text or "\n\t" in text else text


def blocks_of(piece: Piece) -> Iterator[tuple[int, int, str]]:
    """The runs of lines between blank lines: each one's number in the file, first line and text."""
    assert isinstance(piece.data, str)
    text = piece.data.lstrip(" \t\n")
    line = piece.line + piece.data.count("\n", 0, len(piece.data) - len(text))
    text = _without_spaces_only(text)
    number, start = piece.blocks, 0
    text += "\n\n"
    for separator in BLANK_LINES.finditer(text):
        number += 1
        if separator.start() > start:
            yield number, line, text[start : separator.start()]
        line += text.count("\n", start, separator.end())
        start = separator.end()
