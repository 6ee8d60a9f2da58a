"""Reads vertical files, as CWB and Sketch Engine have: a word on each line, and XML tags on lines of their own."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ..core.tree import Sentence
from ..errors import SubcatError, input_error
from .conllu import Fault, read_table
from .pieces import Piece
from .structures import GLUE, SENTENCES, TAG, Structures, unescape

NO_VALUE = ("__UNDEF__", "<unknown>")
"""What CWB and TreeTagger write for `_`."""


@dataclass
class _Words:
    """A sentence's lines as they stand."""

    meta: dict[str, str]
    lines: list[str] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    glued: set[int] = field(default_factory=set)
    """Those that no space follows, from 0."""


def read_vertical(
    piece: Piece, columns: str | None, on_error: Callable[[SubcatError], None], with_trees: bool = True
) -> Iterator[Sentence]:
    file, stem = piece.file.label, piece.file.stem
    for words in _sentences(piece):
        line = words.numbers[0]
        if not columns:
            cells = " | ".join(words.lines[0].split("\t"))[:100]
            raise input_error(file, line, f"name this file's columns ({cells}), as in --columns form,upos,lemma")
        names = columns.upper().split(",")
        try:
            rows = [_row(words, at, len(names)) for at in range(len(words.lines))]
            sentence = read_table(rows, [*names, "MISC"], "", with_trees)
        except Fault as fault:
            on_error(input_error(file, words.numbers[fault.row], fault.cause))
            continue
        ids = [words.meta.pop(f"{name}.id", "") for name in SENTENCES]
        sentence.id, sentence.file, sentence.line, sentence.meta = max(ids) or f"{stem}-{line}", file, line, words.meta
        yield sentence


def _sentences(piece: Piece) -> Iterator[_Words]:
    """A blank line ends a sentence, as `<s>` and `</s>` do. Outside those, so does any structure's start or end."""
    structures, words = Structures(piece.preamble), _Words({})
    # Taken at `<s>`, so that a `<name>` around the first word is not the sentence's.
    at_start = structures.metadata() if structures.is_in_sentence() else None
    for number, line in enumerate([*piece.text.split("\n"), ""], piece.line):
        tag = TAG.match(line)
        if not tag and line.strip():
            if not words.lines:
                words.meta = structures.metadata() if at_start is None else dict(at_start)
            words.lines.append(line)
            words.numbers.append(number)
            continue
        name = tag[2] if tag and not tag[3] else None
        if tag and tag[2] == GLUE:
            words.glued.add(len(words.lines) - 1)
        elif words.lines and (not tag or name in SENTENCES or (name and at_start is None)):
            yield words
            words = _Words({})
        if tag:
            structures.take(tag)
            if name in SENTENCES:
                at_start = None if tag[1] else structures.metadata()


def _row(words: _Words, at: int, width: int) -> str:
    """The named columns, and CoNLL-U's MISC."""
    cells = words.lines[at].split("\t")[:width]
    if len(cells) < width:
        raise Fault(at, f"--columns names {width} tab-separated columns, but this line has {len(cells)}")
    cells = ["_" if cell in NO_VALUE else unescape(cell) for cell in cells]
    return "\t".join([*cells, "SpaceAfter=No" if at in words.glued else "_"])
