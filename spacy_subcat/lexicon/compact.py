"""What a compact lexicon leaves out: rare words, and digits that hardly ever change an answer.

Every verb keeps its frames, case frames, counts and odds. A field or a table that is not named here stays as it is.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

import numpy as np

from ..attachment.governor_counts import PHRASES_TABLE
from ..attachment.model import ATTACHMENT_TABLE
from ..caseframes.space import UNIT, WORDS_TABLE, pack, unpack
from ..caseframes.verbs import VERBS_TABLE

Record = dict[str, Any]

# How many of the commonest are kept. A lexicon that has fewer loses none.
WORD_VECTORS, VERB_VECTORS = 15_000, 4_000
GOVERNORS, SLOTS, FILLERS, PHRASES, RELATIONS, CONTEST_KEYS = 40_000, 200_000, 60_000, 100_000, 100_000, 30_000
# The parts of vectors, which go up to 127, are rounded to multiples of these.
WORD_STEP, VERB_STEP = 6, 8


def trim(entries: Iterable[Record], tables: Record, counts: Mapping[str, int]) -> tuple[list[Record], Record]:
    """From plain JSON values, which are changed. `counts` has each verb's occurrences."""
    trimmers: dict[str, Callable[[Record], Record]] = {
        WORDS_TABLE: _words,
        VERBS_TABLE: lambda table: _verbs(table, counts),
        PHRASES_TABLE: _phrases,
        ATTACHMENT_TABLE: _contests,
    }
    tables = {name: trimmers[name](table) if name in trimmers else table for name, table in tables.items()}
    return list(map(_entry, entries)), tables


def _entry(entry: Record) -> Record:
    for part in (*entry["frames"], *entry["slots"], *entry["dependents"]):
        part["confidence"] = round(part["confidence"], 2)
    return entry


def _words(table: Record) -> Record:
    """The rarer words keep their counts. Without a vector, a word is like no other."""
    vectors = _coarse(unpack(table["vectors"], len(table["words"]) + 1), WORD_STEP)
    vectors[WORD_VECTORS + 1 :] = 0
    crowding = [float(f"{value:.2g}") if row <= WORD_VECTORS else 1.0 for row, value in enumerate(table["crowding"])]
    return table | {"vectors": pack(vectors), "crowding": crowding}


def _verbs(table: Record, counts: Mapping[str, int]) -> Record:
    verbs = table["verbs"]
    rows = sorted(sorted(range(len(verbs)), key=lambda row: -counts.get(verbs[row], 0))[:VERB_VECTORS])
    vectors = _coarse(unpack(table["vectors"], len(verbs))[rows], VERB_STEP)
    return table | {"verbs": [verbs[row] for row in rows], "vectors": pack(vectors)}


def _coarse(vectors: np.ndarray, step: int) -> np.ndarray:
    return (step * np.round(vectors / step).clip(-(UNIT // step), UNIT // step)).astype(np.int8)


def _phrases(table: Record) -> Record:
    """The totals in `kinds` stay, so what is left of a word has the same rates."""
    occurrences = {kind: {word: row[0] for word, row in words.items()} for kind, words in table["words"].items()}
    kept = _commonest(occurrences, GOVERNORS)
    slots = _commonest({kind: {word: table["words"][kind][word][1] for word in kept[kind]} for kind in kept}, SLOTS)
    return table | {
        "words": {kind: {word: [n, slots[kind].get(word, {})] for word, n in kept[kind].items()} for kind in kept},
        "fillers": _commonest(table["fillers"], FILLERS),
        "phrases": _commonest(table["phrases"], PHRASES),
        "relations": {verb: its for verb, its in _commonest(table["relations"], RELATIONS).items() if its},
    }


def _contests(table: Record) -> Record:
    if not table["contests"]:
        return table
    return table | {"by_words": _commonest(table["by_words"], CONTEST_KEYS)}


def _commonest(table: Record, limit: int) -> Record:
    """Nested tables of numbers with at most so many, the largest. Equal ones go or stay together."""
    least, total = 0.0, 0
    for size, count in sorted(Counter(map(abs, _numbers(table))).items(), reverse=True):
        if (total := total + count) > limit:
            least = size
            break
    return {key: _above(inner, least) for key, inner in table.items()} if least else table


def _numbers(table: Record) -> Iterator[float]:
    for value in table.values():
        if isinstance(value, dict):
            yield from _numbers(value)
        else:
            yield value


def _above(table: Record, least: float) -> Record:
    kept = {k: _above(v, least) if isinstance(v, dict) else v if abs(v) > least else None for k, v in table.items()}
    return {key: value for key, value in kept.items() if value}
