"""Reads sentences that have a word on each line: CoNLL-U, CoNLL-U Plus, CoNLL-X, and e-magyar's TSV."""

import re
from collections.abc import Callable, Iterator, Sequence
from sys import intern
from typing import Any, Final

from ..core.tree import MAX_SENTENCE_WORDS, Sentence, Tree, parse_features
from ..errors import SubcatError, input_error
from .cells import Cells
from .headers import NEW_DOCUMENT, document_metadata, emtsv_columns
from .multiword import word_starts
from .pieces import Piece, blocks_of

COLUMNS: Final = "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC".split()
IDS: Final = [intern(str(number)) for number in range(MAX_SENTENCE_WORDS + 1)]
HEADS: Final = {text: number for number, text in enumerate(IDS)}
RANGE: Final = re.compile(r"(\d{1,9})-(\d{1,9})")
EMPTY_NODE: Final = re.compile(r"\d+\.\d+")

READINGS: Final[dict[str, tuple[Callable[[str], Any], Any]]] = {
    "ID": (intern, "0"),
    "FORM": (str, ""),
    "LEMMA": (lambda cell: "" if cell == "_" else cell, ""),
    "UPOS": (intern, ""),
    "XPOS": (intern, ""),
    "FEATS": (parse_features, {}),
    "HEAD": (intern, "0"),
    "DEPREL": (intern, "root"),
    "MISC": (lambda cell: "" if "SpaceAfter=No" in cell else " ", ""),
    "WSAFTER": (lambda cell: "" if cell in ('""', "_") else " ", ""),
}
"""By column: what a cell is read as, and the root's value. The last two give the space after a word."""

Columns = dict[str, list[Any]]
"""By name, as `READINGS` makes them: the root's value, and then each word's."""
Ranges = dict[int, tuple[int, str, bool]]
"""By each multiword token's first word: the word after its last, its text, and whether a space follows."""


class Fault(Exception):
    """What is wrong, and on which of a sentence's lines after its comments, from 0."""

    def __init__(self, row: int, cause: str) -> None:
        self.row, self.cause = row, cause


def read_conllu(piece: Piece, on_error: Callable[[SubcatError], None], with_trees: bool = True) -> Iterator[Sentence]:
    file, stem, state = piece.file.label, piece.file.stem, _Comments(piece)
    names, whole = list[str](), Columns()
    for number, line, size, start, end in blocks_of(piece):
        comments: dict[str, str] = {}
        start, lines = state.take(piece.data, start, end, line, comments)
        line, size = line + lines, size - lines
        if start >= end:
            continue
        if not names:
            names, whole = state.names, _whole_columns(piece.data, state.names)
        root, text = line - piece.line, comments.pop("text", "")
        is_cut = bool(whole) and state.names == names and size < len(IDS)  # joined files may have other columns
        try:
            # Most sentences are a full table of words 1 to n. The line before them has the root's values.
            if is_cut and whole["ID"][root : root + size + 1] == IDS[: size + 1]:
                columns = {name: column[root : root + size + 1] for name, column in whole.items()}
                sentence = _sentence(columns, range(size), {}, text, with_trees)
            else:
                sentence = read_table(piece.data[start:end].decode().split("\n"), state.names, text, with_trees)
        except Fault as fault:
            on_error(input_error(file, line + fault.row, fault.cause))
            continue
        sentence.id, sentence.file, sentence.line = comments.pop("sent_id", "") or f"{stem}-{number}", file, line
        sentence.meta = {**state.document, **comments} if state.document else comments
        yield sentence


class _Comments:
    """Reads the lines before each sentence's words, and keeps what holds for later sentences too."""

    def __init__(self, piece: Piece) -> None:
        self.file, self.has_header = piece.file.label, piece.file.format == "emtsv"
        self.header = ""
        self.names = COLUMNS
        self.document: dict[str, str] = {}
        preamble = piece.preamble.encode()
        self.take(preamble, 0, len(preamble), 1, {})

    def take(self, data: bytes, start: int, end: int, number: int, comments: dict[str, str]) -> tuple[int, int]:
        """Returns where the line after the comments starts, and their number."""
        lines, opened = 0, -1
        pairs: list[tuple[str, str]] = []
        while start < end and (data[start] == ord("#") or self.has_header):
            stop = data.find(b"\n", start, end)
            stop = end if stop < 0 else stop
            line = data[start:stop].decode()
            if not line.startswith("#"):
                if not self.header:
                    self.header, self.names = line.strip(), emtsv_columns(line, self.file, number + lines)
                elif line.strip() != self.header:  # which files that were joined have again
                    break
            elif self.names[0] != "ID" and line.count("\t") == len(self.names) - 1:  # the word "#"
                break
            elif "newdoc" in line and (document := NEW_DOCUMENT.fullmatch(line)):
                name = (document[1] or "").strip()
                self.document, opened = {"document": name} if name else {}, len(pairs)
            elif (equals := line.find("=")) >= 0:
                key, value = line[1:equals].strip(), line[equals + 1 :].strip()
                if key == "global.columns":
                    self.names = value.upper().split() or COLUMNS
                else:
                    pairs.append((key, value))
                    comments[key.removeprefix("meta::")] = value
            start, lines = stop + 1, lines + 1
        if opened >= 0:
            self.document.update(document_metadata(pairs[opened:]))
        return start, lines


def read_table(lines: list[str], names: list[str], text: str, with_trees: bool) -> Sentence:
    """A sentence without its place, from its words' lines. `text` is what a comment gives, if any. Raises `Fault`."""
    if len(lines) > MAX_SENTENCE_WORDS:
        raise Fault(0, f"a sentence of more than {MAX_SENTENCE_WORDS:,} words, which is the limit")
    columns, rows, ranges = _columns(lines, names)
    return _sentence(columns, rows, ranges, text, with_trees)


def _whole_columns(data: bytes, names: list[str]) -> Columns:
    """With a value for each line of a piece, from 1. There are none unless the first column numbers the words."""
    if names[0] != "ID":
        return {}
    cells = Cells(data, len(names))
    return {name: cells.column(at, *READINGS[name]) for at, name in enumerate(names) if name in READINGS}


def _columns(lines: list[str], names: list[str]) -> tuple[Columns, list[int], Ranges]:
    """The words' columns, the row of each, and the multiword tokens."""
    width = len(names)
    table: list[list[str]] = []
    rows: list[int] = []
    ranges: Ranges = {}
    for row, line in enumerate(lines):
        cells = [cell.strip() or "_" for cell in line.rstrip().split("\t")]
        if line.startswith("#") and names[0] == "ID":
            continue
        if len(cells) != width and line.count("\t") != width - 1:
            raise Fault(row, f"expected {width} tab-separated columns, found {len(cells)}")
        cells += ["_"] * (width - len(cells))
        word_id = cells[names.index("ID")] if "ID" in names else IDS[len(table) + 1]
        if word_id == IDS[len(table) + 1]:
            table.append(cells)
            rows.append(row)
        elif span := RANGE.fullmatch(word_id):
            token = dict(zip(names, cells, strict=True))
            if 0 < int(span[1]) < int(span[2]):
                has_space = "SpaceAfter=No" not in token.get("MISC", "")
                ranges[int(span[1])] = int(span[2]) + 1, token.get("FORM", "_"), has_space
        elif not EMPTY_NODE.fullmatch(word_id):
            hint = ": is a blank line missing before it?" if word_id == "1" else ""
            raise Fault(row, f"expected word ID {len(table) + 1}, found {word_id[:20]!r}{hint}")
    written = zip(names, zip(*table, strict=True), strict=False)
    return {name: _column(name, column) for name, column in written if name in READINGS}, rows, ranges


def _column(name: str, cells: Sequence[str]) -> list[Any]:
    read, root = READINGS[name]
    return [root, *map(read, cells)]


def _sentence(columns: Columns, rows: Sequence[int], ranges: Ranges, text: str, with_trees: bool) -> Sentence:
    if "FORM" not in columns:
        raise Fault(0, "a sentence without words")
    for name in "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "MISC":
        if name not in columns:
            columns[name] = _column(name, ["_"] * len(rows))
    forms, spaces = columns["FORM"], columns.get("WSAFTER") or columns["MISC"]
    starts, placed, is_spelt = (
        _place_words(forms, spaces, ranges, text) if ranges else _place_tokens(forms, spaces, text)
    )
    tree = Tree(forms, columns["LEMMA"], columns["UPOS"], columns["XPOS"], columns["FEATS"], starts)
    heads = columns["HEAD"]
    if with_trees and (heads[1] != "_" or heads.count("_") < len(rows)):
        _add_parse(tree, heads, columns["DEPREL"], rows)
    sentence = Sentence(tree, placed)
    sentence.is_spelt_out = is_spelt
    return sentence


def _place_tokens(tokens: list[str], spaces: list[str], text: str) -> tuple[list[int], str, bool]:
    """Where each token starts; in which text; and whether that is just the tokens and their spaces.

    It is the given text, unless that is of other words.
    """
    parts = tokens + spaces
    parts[::2], parts[1::2] = tokens, spaces
    spelt = "".join(parts).rstrip()
    if text and text != spelt and (starts := _locate(tokens, text)):
        return starts, text, False
    starts, at = [], 0
    for number, token in enumerate(tokens):
        starts.append(at)
        at += len(token) + len(spaces[number])
    return starts, spelt, not tokens[-1][-1:].isspace()


def _place_words(forms: list[str], spaces: list[str], ranges: Ranges, text: str) -> tuple[list[int], str, bool]:
    """The same, where the text has *del* for the words *di* and *il*."""
    tokens: list[str] = []
    gaps: list[str] = []
    offsets: list[list[int]] = []
    word = 0
    while word < len(forms):
        after, token, has_space = ranges.get(word, (word + 1, forms[word], True))
        words = tuple(forms[word:after])
        word += len(words)
        tokens.append("".join(words) if token == "_" else token)
        gaps.append(spaces[word - 1] if has_space else "")
        offsets.append(word_starts(tokens[-1], words) if len(words) > 1 else [0])
    starts, text, _ = _place_tokens(tokens, gaps, text)
    return [start + offset for start, within in zip(starts, offsets, strict=True) for offset in within], text, False


def _add_parse(tree: Tree, heads: list[str], labels: list[str], rows: Sequence[int]) -> None:
    size = len(rows)
    try:
        numbers = [HEADS[head] for head in heads]
        tree.set_parse(numbers, labels)
    except (KeyError, IndexError):
        wrong = next(at for at, head in enumerate(heads) if HEADS.get(head, size + 1) > size)
        cause = f"HEAD {heads[wrong][:20]!r} is out of range: expected a number from 0 to {size}"
        raise Fault(rows[wrong - 1], cause) from None
    if "_" in labels:
        raise Fault(rows[labels.index("_") - 1], "a word with a HEAD but no DEPREL")
    reached = tree.subtree(0)
    if len(reached) <= size:
        word = min(set(range(size + 1)).difference(reached))
        for _ in range(size):  # from a word below the cycle into it
            word = numbers[word]
        raise Fault(rows[word - 1], "the heads form a cycle: this word is its own ancestor")
    if excess := tree.excess():
        raise Fault(0, excess)


def _locate(tokens: list[str], text: str) -> list[int]:
    """Where each token starts in the text; nothing if it is the text of other words."""
    starts, at = [], 0
    for token in tokens:
        while text[at : at + 1].isspace():
            at += 1
        # A token that was respelt, as `` for a quotation mark, stays where it is.
        found = text.find(token, at, at + len(token) + 4)
        starts.append(at if found < 0 else found)
        at = at if found < 0 else found + len(token)
    return starts if at >= len(text) - 4 else []
