"""Sorts a corpus's stored observations by lemma, on disk, into partitions: files of a size that one worker can take.

Which lemma an observation belongs under is for the caller to say, once it has seen the counts of all lemmas and words.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import pyarrow as pa

from .partitions import Partition, write_partitions
from .repeats import open_weighted

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

Words = dict[tuple[str, str], int]
"""How often each lemma was given to each word, in lower case."""
Repairs = Mapping[tuple[str, str], str | None]
"""For a lemma and a word in lower case, the lemma to file it under; None to leave it out."""
Filing = Callable[[Words, set[tuple[str, str]]], Repairs]
"""Gets a sorter's `words` and `renamed`."""

PARTITIONS, PARTITION_ROWS = 100, (25_000, 200_000)
"""A partition has up to 1 / PARTITIONS of the rows, so that many workers share them, but within these bounds: a task
has a fixed cost, and its counts must fit in memory. 5 million rows make partitions of 50,000. No lemma is divided."""
BATCH_ROWS = 4096
"""Rows become objects so few at a time that they are used while still in the processor's cache."""

COUNT = """
SELECT lemma, word, verb, alternative, count(*), count(*) FILTER (_weight = 0) FROM weighted GROUP BY ALL ORDER BY ALL
"""
# Of a lemma with more than `limit` occurrences, each is kept with the probability limit / occurrences. The draw is a
# hash of its sentence and place there, so the sample doesn't depend on the files, nor on which copy is first.
SORT = """
SELECT * EXCLUDE (_file, _row, _distinct) REPLACE (IF({with_repeats}, 1, _weight)::INTEGER AS _weight)
FROM weighted JOIN ranks USING (lemma, word)
WHERE ({with_repeats} OR _weight > 0) AND CASE WHEN _distinct > {limit}
    THEN md5_number_lower(concat(IF(text = '', sent_id, text), ' ', token_id)) % _distinct < {limit} ELSE true END
ORDER BY _rank, _file, _row
"""
RANK = pa.struct([("lemma", pa.string()), ("word", pa.string()), ("_rank", pa.int32()), ("_distinct", pa.uint64())])


class Sorter:
    def __init__(self, database: "DuckDBPyConnection", folder: Path, with_repeats: bool) -> None:
        self._database, self._folder, self._with_repeats = database, folder, with_repeats
        self._spellings: set[tuple[str, str]] = set()
        self._left_out: Counter[tuple[str, str]] = Counter()
        self.words: Words = {}
        """Of the observations that will be sorted."""
        self.renamed: set[tuple[str, str]] = set()
        """Each lemma with those of its verbs' keys that begin otherwise: `colour` with `color`."""
        self.repeats = 0
        """How many the corpus has, whether they are sorted or not."""
        for lemma, word, *keys, count, repeats in database.execute(COUNT).fetchall():
            pair, left_out = (lemma, word.lower()), 0 if with_repeats else repeats
            self.words[pair] = self.words.get(pair, 0) + count - left_out
            self._left_out[pair] += left_out
            self._spellings.add((lemma, word))
            self.renamed |= {(lemma, key) for key in keys if _is_renamed(lemma, key)}
            self.repeats += repeats

    def sort(self, filing: Filing, limit: int | None = None) -> list[Partition]:
        """A lemma with more than `limit` occurrences gets a random sample of about that many, the same every time."""
        repairs = filing(self.words, self.renamed)
        filed = {pair: lemma for pair in self.words if (lemma := repairs.get(pair, pair[0])) is not None}
        distinct, repeats = Counter[str](), Counter[str]()
        for pair, lemma in filed.items():
            distinct[lemma] += self.words[pair]
            repeats[lemma] += self._left_out[pair]
        ranks = {lemma: rank for rank, lemma in enumerate(sorted(distinct))}
        groups = _divided({lemma: min(distinct[lemma], limit or distinct[lemma]) for lemma in ranks})
        partitions = [
            Partition(
                self._folder / f"{number}.arrow", {ranks[each]: (distinct[each], repeats[each]) for each in group}
            )
            for number, group in enumerate(groups)
        ]
        rows = [
            (lemma, word, ranks[under], distinct[under])
            for lemma, word in self._spellings
            if (under := filed.get((lemma, word.lower()))) is not None
        ]
        self._database.register("ranks", pa.Table.from_struct_array(pa.array(rows, RANK)))
        query = SORT.format(with_repeats=self._with_repeats, limit=limit or "NULL")
        write_partitions(partitions, self._database.sql(query).to_arrow_reader(BATCH_ROWS))
        return partitions


@contextmanager
def open_sorter(shards: Sequence[Path], folder: Path, *, with_repeats: bool) -> Iterator[Sorter]:
    """The partitions go into `folder`, and stay there. `with_repeats` takes every observation for a distinct one."""
    with open_weighted(shards, folder) as database:
        yield Sorter(database, folder, with_repeats)


def _is_renamed(lemma: str, key: str | None) -> bool:
    return bool(lemma) and key is not None and not f"{key} ".startswith(f"{lemma} ")


def _divided(sizes: Mapping[str, int]) -> list[list[str]]:
    """The lemmas of each partition, from each lemma's rows."""
    most = min(max(sum(sizes.values()) // PARTITIONS, PARTITION_ROWS[0]), PARTITION_ROWS[1])
    groups: list[list[str]] = []
    rows = 0
    for lemma, size in sizes.items():
        if not groups or rows + size > most:
            groups.append([])
            rows = 0
        groups[-1].append(lemma)
        rows += size
    return groups
