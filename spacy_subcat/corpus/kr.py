"""Reads Hungarian text with KR morphological codes: a word on each line, a blank line after each sentence.

The columns are the word, its code (`NOUN<PLUR><CAS<ACC>>`) and its analysis, which has the lemma
(`be/PREV+jelent/VERB<PAST>`). Further columns are ignored.
"""

from collections.abc import Callable, Iterator
from itertools import accumulate

from ..core.tree import MAX_SENTENCE_WORDS, Sentence, Tree
from ..errors import SubcatError, input_error
from ..languages.hungarian.kr import CODE, analyse
from .pieces import Piece, blocks_of


def read_kr(piece: Piece, on_error: Callable[[SubcatError], None]) -> Iterator[Sentence]:
    file = piece.file.label
    for number, line, _, start, end in blocks_of(piece):
        block = piece.data[start:end].decode()
        rows = [[cell.strip() for cell in row.split("\t")] for row in block.split("\n")]
        wrong = next((at for at, row in enumerate(rows) if not _is_word(row)), None)
        if wrong is not None:
            cause = "expected a word, a KR code and an analysis, with tabs between: házat NOUN<CAS<ACC>> ház/NOUN"
            on_error(input_error(file, line + wrong, cause))
        elif len(rows) > MAX_SENTENCE_WORDS:
            on_error(input_error(file, line, f"a sentence of more than {MAX_SENTENCE_WORDS:,} words, the limit"))
        else:
            forms = [row[0] for row in rows]
            lemmas, tags, feats = zip(*[analyse(*row[:3]) for row in rows], strict=True)
            starts = [0, 0, *accumulate(len(form) + 1 for form in forms[:-1])]
            codes = ["", *[row[1] for row in rows]]
            tree = Tree(["", *forms], ["", *lemmas], ["", *tags], codes, [{}, *feats], starts)
            yield Sentence(tree, " ".join(forms), f"{piece.file.stem}-{number}", file, line)


def _is_word(row: list[str]) -> bool:
    return len(row) >= 3 and bool(row[0]) and bool(CODE.fullmatch(row[1]))
