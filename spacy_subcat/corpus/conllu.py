"""CoNLL-U and CoNLL-U Plus."""

import re
from collections.abc import Callable, Iterator
from sys import intern
from typing import Any, Final

from ..errors import SubcatError, input_error
from .cells import Converter, split_cells
from .pieces import NEW_DOCUMENT, Piece, blocks_of
from .tree import MAX_SENTENCE_WORDS, Features, Sentence, Tree, parse_features

COLUMNS: Final = "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC".split()
NUMBERS: Final = {str(number): number for number in range(MAX_SENTENCE_WORDS + 1)}
RANGE: Final = re.compile(r"(\d{1,9})-(\d{1,9})")
EMPTY_NODE: Final = re.compile(r"\d+\.\d+")
NO_SPACE: Final = "SpaceAfter=No"


def _word(cell: str) -> str:
    return cell.strip() or "_"


def _lemma(cell: str) -> str:
    return "" if (lemma := cell.strip()) == "_" else lemma


def _tag(cell: str) -> str:
    return intern(_word(cell))


def _features(cell: str) -> Features:
    return parse_features(cell.strip())


def _number(cell: str) -> int | str:
    return NUMBERS.get(word := _word(cell), word)


def _has_space(cell: str) -> bool:
    return NO_SPACE not in cell


CONVERTERS: Final[tuple[Converter, ...]] = (
    _number,
    _word,
    _lemma,
    _tag,
    _tag,
    _features,
    _number,
    _tag,
    len,
    _has_space,
)


class _Fault(Exception):
    """What is wrong, and on which of a sentence's lines after its comments, from 0."""

    def __init__(self, row: int, cause: str) -> None:
        self.row, self.cause = row, cause


def read_conllu(piece: Piece, on_error: Callable[[SubcatError], None]) -> Iterator[Sentence]:
    reader = _Reader(piece)
    for number, line, block in blocks_of(piece):
        comments, start = reader.take_comments(block)
        if start >= len(block):
            continue
        line += block.count("\n", 0, start)
        try:
            tree, text = reader.sentence(block[start:], comments.pop("text", ""))
        except _Fault as fault:
            on_error(input_error(reader.file, line + fault.row, fault.cause))
            continue
        sent_id = comments.pop("sent_id", "") or f"{reader.stem}-{number}"
        if reader.document:
            comments["document"] = reader.document
        yield Sentence(tree, text, sent_id, reader.file, line, comments)


class _Reader:
    def __init__(self, piece: Piece) -> None:
        self.file, self.stem = str(piece.file.path), piece.file.stem
        self.names = COLUMNS
        self.document = ""
        self.take_comments(piece.preamble)

    def take_comments(self, block: str) -> tuple[dict[str, str], int]:
        """The comments that a block begins with, and where the line after them starts."""
        comments: dict[str, str] = {}
        start = 0
        while start < len(block) and block[start] == "#":
            end = block.find("\n", start)
            line = block[start:] if end < 0 else block[start:end]
            # Without an ID column, a line can start with the word "#".
            if self.names[0] != "ID" and line.count("\t") == len(self.names) - 1:
                break
            start += len(line) + 1
            key, has_value, value = line[1:].partition("=")
            key, value = key.strip(), value.strip()
            if key == "global.columns":
                self.names = value.upper().split() or COLUMNS
            elif key.startswith("newdoc") and (document := NEW_DOCUMENT.match(line)):
                self.document = (document[1] or "").strip()
            elif has_value:
                comments[key] = value
        return comments, start

    def sentence(self, table: str, text: str) -> tuple[Tree, str]:
        if len(table) > MAX_SENTENCE_WORDS and table.count("\n") >= MAX_SENTENCE_WORDS:
            raise _Fault(0, f"a sentence of more than {MAX_SENTENCE_WORDS:,} words, which is the limit")
        rows: list[int] | None = None
        columns = split_cells(table, CONVERTERS) if self.names == COLUMNS else None
        if not columns or not _counts_up(columns[0]):
            table, rows = self._plain_table(table.split("\n"))
            columns = split_cells(table, CONVERTERS)
            assert columns
        _, form, lemma, upos, xpos, feats, heads, labels, _, spaces = columns
        form[0] = lemma[0] = upos[0] = xpos[0] = ""
        feats[0], heads[0], labels[0], spaces[0] = {}, 0, "root", False
        text, starts = _locate(form, spaces, text)
        tree = Tree(form, lemma, upos, xpos, feats, starts)
        if any(heads[word] != "_" for word in range(1, len(heads))):
            try:
                _add_parse(tree, heads, labels)
            except _Fault as fault:
                raise _Fault(rows[fault.row] if rows else fault.row, fault.cause) from None
        return tree, text

    def _plain_table(self, lines: list[str]) -> tuple[str, list[int]]:
        """Words 1 to n in the ten usual columns, as most sentences are written; and the row that each was in."""
        width = len(self.names)
        usual = [self.names.index(name) if name in self.names else width for name in COLUMNS]
        table: list[str] = []
        rows: list[int] = []
        joined: set[int] = set()  # the words of a range that no space follows
        for row, line in enumerate(lines):
            if line.startswith("#") and self.names[0] == "ID":
                continue
            cells = line.rstrip().split("\t")
            if len(cells) != width and line.count("\t") != width - 1:
                raise _Fault(row, f"expected {width} tab-separated columns, found {len(cells)}")
            cells += ["_"] * (width + 1 - len(cells))
            word = len(table) + 1
            word_id = _word(cells[usual[0]]) if usual[0] < width else str(word)
            if word_id == str(word):
                misc = NO_SPACE if word in joined else cells[usual[-1]]
                table.append("\t".join([word_id] + [cells[at] for at in usual[1:-1]] + [misc]))
                rows.append(row)
            elif span := RANGE.fullmatch(word_id):
                joined.update(range(int(span[1]), min(int(span[2]), len(lines)) + (NO_SPACE in cells[usual[-1]])))
            elif not EMPTY_NODE.fullmatch(word_id):
                hint = ": is a blank line missing before it?" if word_id == "1" else ""
                raise _Fault(row, f"expected word ID {word}, found {word_id[:20]!r}{hint}")
        if not rows or "FORM" not in self.names:
            raise _Fault(0, "a sentence without words")
        return "\n".join(table), rows


def _counts_up(ids: list[object]) -> bool:
    return all(isinstance(number := ids[word], int) and number == word for word in range(1, len(ids)))


def _add_parse(tree: Tree, heads: list[Any], labels: list[str]) -> None:
    size = len(heads) - 1
    for word, head in enumerate(heads):
        if not isinstance(head, int) or head > size:
            raise _Fault(word - 1, f"HEAD {str(head)[:20]!r} is out of range: expected a number from 0 to {size}")
        if labels[word] == "_":
            raise _Fault(word - 1, "a word with a HEAD but no DEPREL")
    tree.set_parse(heads, labels)
    reached = tree.subtree(0)
    if len(reached) <= size:
        word = min(set(range(size + 1)).difference(reached))
        for _ in range(size):  # from a word below the cycle into it
            word = heads[word]
        raise _Fault(word - 1, "the heads form a cycle: this word is its own ancestor")
    if excess := tree.excess():
        raise _Fault(0, excess)


def _locate(forms: list[str], spaces: list[bool], text: str) -> tuple[str, list[int]]:
    """The sentence's text and where each word starts in it."""
    parts: list[str] = []
    starts, at = [0] * len(forms), 0
    for word, form in enumerate(forms):
        starts[word] = at
        parts.append(form)
        at += len(form)
        if spaces[word]:
            parts.append(" ")
            at += 1
    rebuilt = "".join(parts).rstrip()
    if text and text != rebuilt:
        given, at = [], 0
        for form in forms:
            # A word of a range may not be in the text, as "de" is not in "du": it stays where it is.
            found = text.find(form, at, at + len(form) + 4)
            given.append(at if found < 0 else found)
            at = at if found < 0 else found + len(form)
        if at >= len(text) - 4:
            return text, given
    return rebuilt, starts
