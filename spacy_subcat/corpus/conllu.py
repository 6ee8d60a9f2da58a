"""Reads sentences from CoNLL-U, the format of Universal Dependencies, and from CoNLL-U Plus."""

import re
from collections.abc import Callable, Iterator
from itertools import accumulate
from operator import add
from typing import Final

from ..core.tree import MAX_SENTENCE_WORDS, Sentence, Tree, parse_features
from ..errors import SubcatError, input_error
from .pieces import NEW_DOCUMENT, Piece, blocks_of

COLUMNS: Final = "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC".split()
IDS: Final = [str(number) for number in range(MAX_SENTENCE_WORDS + 1)]
HEADS: Final = {text: number for number, text in enumerate(IDS)}
RANGE: Final = re.compile(r"(\d{1,9})-(\d{1,9})")
EMPTY_NODE: Final = re.compile(r"\d+\.\d+")

Columns = dict[str, list[str]]


class _Fault(Exception):
    """What is wrong, and on which of a sentence's lines after its comments, from 0."""

    def __init__(self, row: int, cause: str) -> None:
        self.row, self.cause = row, cause


def read_conllu(piece: Piece, on_error: Callable[[SubcatError], None]) -> Iterator[Sentence]:
    reader = _Reader(piece)
    for number, line, start, end in blocks_of(piece):
        comments: dict[str, str] = {}
        start, lines = reader.take_comments(piece.data, start, end, comments)
        line += lines
        if start >= end:
            continue
        try:
            tree, text = reader.sentence(piece.data, start, end, comments.pop("text", ""))
        except _Fault as fault:
            on_error(input_error(reader.file, line + fault.row, fault.cause))
            continue
        sent_id = comments.pop("sent_id", "") or f"{reader.stem}-{number}"
        if reader.document:
            comments["document"] = reader.document
        yield Sentence(tree, text, sent_id, reader.file, line, comments)


class _Reader:
    def __init__(self, piece: Piece) -> None:
        self.file, self.stem = piece.file.label, piece.file.stem
        self.names = COLUMNS
        self.document = ""
        preamble = piece.preamble.encode()
        self.take_comments(preamble, 0, len(preamble), {})

    def take_comments(self, data: bytes, start: int, end: int, comments: dict[str, str]) -> tuple[int, int]:
        """Returns where the line after the comments starts, and their number."""
        lines = 0
        while start < end and data[start] == ord("#"):
            stop = data.find(b"\n", start, end)
            stop = end if stop < 0 else stop
            line = data[start:stop].decode()
            # Without an ID column, a line can start with the word "#".
            if self.names[0] != "ID" and line.count("\t") == len(self.names) - 1:
                break
            start, lines = stop + 1, lines + 1
            equals = line.find("=")
            key, value = line[1 : equals if equals >= 0 else len(line)].strip(), line[equals + 1 :].strip()
            if key == "global.columns" and equals >= 0:
                self.names = value.upper().split() or COLUMNS
            elif key.startswith("newdoc") and (document := NEW_DOCUMENT.match(line)):
                self.document = (document[1] or "").strip()
            elif equals >= 0:
                comments[key] = value
        return start, lines

    def sentence(self, data: bytes, start: int, end: int, text: str) -> tuple[Tree, str]:
        """`text` is what a comment gives for the sentence's text."""
        tree, words = self._tree(data[start:end].decode().split("\n"))
        words = words.rstrip()
        if text and text != words and (starts := _locate(tree.form, text)):
            tree.start = starts
            return tree, text
        return tree, words

    def _tree(self, lines: list[str]) -> tuple[Tree, str]:
        """The tree, and its words with the spaces after them."""
        if len(lines) > MAX_SENTENCE_WORDS:
            raise _Fault(0, f"a sentence of more than {MAX_SENTENCE_WORDS:,} words, which is the limit")
        columns, rows, joined = self._plain_columns(lines) or self._any_columns(lines)
        if not rows or "FORM" not in columns:
            raise _Fault(0, "a sentence without words")
        blank = ["_"] * len(rows)
        forms, lemmas = columns["FORM"], columns.get("LEMMA", blank)
        if "_" in lemmas:
            lemmas = ["" if lemma == "_" else lemma for lemma in lemmas]
        spaces = ["" if "SpaceAfter=No" in cell else " " for cell in columns.get("MISC", blank)]
        for word in joined:
            spaces[word % len(spaces)] = ""
        parts = list(map(add, forms, spaces))
        tree = Tree(
            form=["", *forms],
            lemma=["", *lemmas],
            upos=["", *columns.get("UPOS", blank)],
            xpos=["", *columns.get("XPOS", blank)],
            feats=[{}, *map(parse_features, columns.get("FEATS", blank))],
            start=[0, 0, *accumulate(map(len, parts[:-1]))],
        )
        heads = columns.get("HEAD", blank)
        if heads != blank:
            _add_parse(tree, heads, columns.get("DEPREL", blank), rows)
        return tree, "".join(parts)

    def _plain_columns(self, lines: list[str]) -> tuple[Columns, list[int], set[int]] | None:
        """Most sentences are a full table of words 1 to n, and can be cut all at once."""
        width, table = len(self.names), "\t".join(lines)
        cells = table.split("\t")
        if len(cells) != width * len(lines) or cells[::width] != IDS[1 : len(lines) + 1] or "\t\t" in table:
            return None
        return {name: cells[at::width] for at, name in enumerate(self.names)}, list(range(len(lines))), set()

    def _any_columns(self, lines: list[str]) -> tuple[Columns, list[int], set[int]]:
        """The words' columns, the row of each, and the words of a range that no space follows."""
        width = len(self.names)
        table: list[list[str]] = []
        rows: list[int] = []
        joined: set[int] = set()
        for row, line in enumerate(lines):
            cells = [cell.strip() or "_" for cell in line.rstrip().split("\t")]
            if line.startswith("#") and self.names[0] == "ID":
                continue
            if len(cells) != width and line.count("\t") != width - 1:
                raise _Fault(row, f"expected {width} tab-separated columns, found {len(cells)}")
            cells += ["_"] * (width - len(cells))
            word_id = cells[self.names.index("ID")] if "ID" in self.names else IDS[len(table) + 1]
            if span := RANGE.fullmatch(word_id):
                last = min(int(span[2]), len(lines)) + ("SpaceAfter=No" in cells[-1])
                joined.update(range(int(span[1]) - 1, last - 1))
            elif word_id == IDS[len(table) + 1]:
                table.append(cells)
                rows.append(row)
            elif not EMPTY_NODE.fullmatch(word_id):
                hint = ": is a blank line missing before it?" if word_id == "1" else ""
                raise _Fault(row, f"expected word ID {len(table) + 1}, found {word_id[:20]!r}{hint}")
        return dict(zip(self.names, map(list, zip(*table, strict=True)), strict=False)), rows, joined


def _add_parse(tree: Tree, heads: list[str], labels: list[str], rows: list[int]) -> None:
    size = len(heads)
    try:
        numbers = [0, *map(HEADS.__getitem__, heads)]
        tree.set_parse(numbers, ["root", *labels])
    except (KeyError, IndexError):
        wrong = next(at for at, head in enumerate(heads) if HEADS.get(head, size + 1) > size)
        cause = f"HEAD {heads[wrong][:20]!r} is out of range: expected a number from 0 to {size}"
        raise _Fault(rows[wrong], cause) from None
    if "_" in labels:
        raise _Fault(rows[labels.index("_")], "a word with a HEAD but no DEPREL")
    reached = tree.subtree(0)
    if len(reached) <= size:
        word = min(set(range(size + 1)).difference(reached))
        for _ in range(size):  # from a word below the cycle into it
            word = numbers[word]
        raise _Fault(rows[word - 1], "the heads form a cycle: this word is its own ancestor")
    if excess := tree.excess():
        raise _Fault(0, excess)


def _locate(forms: list[str], text: str) -> list[int]:
    """Where each word starts in the text; nothing if it is the text of other words."""
    starts, at = [], 0
    for form in forms:
        # A word of a range may not be in the text, as "de" is not in "du": it stays where it is.
        found = text.find(form, at, at + len(form) + 4)
        starts.append(at if found < 0 else found)
        at = at if found < 0 else found + len(form)
    return starts if at >= len(text) - 4 else []
