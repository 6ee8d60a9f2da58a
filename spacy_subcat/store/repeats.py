"""Which stored observations are repeats: boilerplate, quoted posts, reprinted news.

Observations are one piece of evidence if they have the same verb and frame at the same place in the same sentence,
whatever its case, spacing and numbers. One of them is distinct, and the others are its repeats. All that is learnt
sees only distinct observations; `learning/recount.py` then adds the repeats to the counts.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

import numpy as np

from .coding import Numbers
from .database import open_database
from .store import Store

# The wording that stands for the others is chosen by its text, so that the order of the files makes no difference.
# The files are read directly because a view of them has no row numbers.
QUERY = r"""
CREATE TABLE repeated AS
SELECT shard, row, lemma, word, IF(row_number() OVER (same ORDER BY wording, shard, row) = 1, count(*) OVER same, 0)
    AS weight
FROM (
    SELECT file_index AS shard, file_row_number AS row, lemma, word,
        (strlen(text), text = upper(text), hash(text)) AS wording,
        hash(regexp_replace(replace(lower(text), ' ', ''), '[\s\pZ]|\d([\d.,]*\d)?', '', 'g')) AS sentence,
        hash(token_id, lemma, lower(word), verb, frame) AS reading
    FROM read_parquet(getvariable('stored'), hive_partitioning = false) WHERE text <> ''
)
WINDOW same AS (PARTITION BY sentence, reading)
QUALIFY weight <> 1
"""


@dataclass
class Weights:
    """How many occurrences each row of a shard stands for: none if it is a repeat, else itself and its repeats."""

    size: int
    rows: Numbers
    """Those that don't stand for just one."""
    values: Numbers

    def dense(self) -> Numbers:
        weights = np.ones(self.size, np.int32)
        weights[self.rows] = self.values
        return weights


@dataclass
class Repeats:
    weights: list[Weights] = field(default_factory=list)
    """For each shard of the store."""
    words: Counter[tuple[str, str]] = field(default_factory=Counter)
    """The repeats of each lemma and word in lower case."""

    def distinct(self, words: Mapping[tuple[str, str], int]) -> dict[tuple[str, str], int]:
        """A store's `lemma_counts`, less the repeats."""
        return {key: count - self.words[key] for key, count in words.items()}

    def __iter__(self) -> Iterator[int]:
        """Each observation's weight, in corpus order."""
        for weights in self.weights:
            yield from weights.dense().tolist()


def find_repeats(store: Store, spill: Path | None = None) -> Repeats:
    """An observation without a text, as from a `.obs` file, is never a repeat."""
    repeats = Repeats()
    with open_database(spill, stored=store.shards) as database:
        database.execute(QUERY)
        found = database.sql(
            "SELECT shard::INT AS shard, row::INT AS row, weight::INT AS weight FROM repeated ORDER BY ALL"
        )
        shards, rows, weights = map(np.asarray, found.fetchnumpy().values())
        words = database.sql("SELECT lemma, word, count(*) FROM repeated WHERE weight = 0 GROUP BY ALL").fetchall()
    for lemma, word, count in words:
        repeats.words[lemma, word.lower()] += count
    cuts = pairwise(shards.searchsorted(range(len(store.shards) + 1)))
    for info, (first, end) in zip(store.infos, cuts, strict=True):
        repeats.weights.append(Weights(info.observations, rows[first:end], weights[first:end]))
    return repeats


def no_repeats(store: Store) -> Repeats:
    """For a build that takes every occurrence for evidence."""
    none = np.empty(0, np.int32)
    return Repeats([Weights(info.observations, none, none) for info in store.infos])
