"""Sorts a corpus's stored observations by lemma, on disk, into partitions: shares of a size that one worker can take.

DuckDB works out where each row goes, and workers copy the rows there with Arrow, some shards at a time.
Which lemma an observation belongs under is for the caller to say, once it has seen the counts of all lemmas and words.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import pyarrow as pa

from ..parallel.runners import Runner
from .partitions import Partition, distribute
from .sentence_sample import sample_sentences
from .shards import read_info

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
TASKS, TASK_ROWS = 32, (110_000, 500_000)
"""The same for the shards that one task distributes. Each task writes a file in each partition."""

COUNT = """
SELECT lemma, word, verb, alternative, count(*), count(*) FILTER (_weight = 0), bool_or(form <> 'part')
FROM weighted GROUP BY ALL ORDER BY ALL
"""
MOST_NOUN_FORMS = 500_000
# A dependent stands where another word does if it is a relative pronoun or a stranded adposition.
NOUN_FORMS = """
SELECT d.filler, lower(substr(text, start + d."offset" + 1, d.length)) AS form, d.number, d."case", count(*) AS n
FROM (SELECT text, start, unnest(dependents) AS d FROM weighted WHERE {with_repeats} OR _weight > 0)
WHERE d.pos = 'NOUN' AND d.link = '' AND lower(d.lemma) = d.filler AND form <> '' AND form[1] = d.filler[1]
GROUP BY ALL ORDER BY n DESC, 1, 2, 3, 4 LIMIT {limit}
"""
# Of a lemma with more than `limit` occurrences, each is kept with the probability limit / occurrences. The draw is a
# hash of its sentence and place there, so the sample doesn't depend on the files, nor on which copy is first.
PLAN = """
CREATE TABLE plan AS
SELECT _file::BIGINT AS _file, _row, _partition, _rank, IF({with_repeats}, 1, _weight)::INTEGER AS _weight
FROM weighted JOIN ranks USING (lemma, word)
WHERE ({with_repeats} OR _weight > 0) AND CASE WHEN _distinct > {limit}
    THEN md5_number_lower(concat(IF(text = '', sent_id, text), ' ', token_id)) % _distinct < {limit} ELSE true END
ORDER BY _file
"""
TASK_PLAN = "FROM plan WHERE _file BETWEEN {} AND {} ORDER BY _rank, _file, _row"
RANK = pa.struct(
    {"lemma": pa.string(), "word": pa.string(), "_partition": pa.int32(), "_rank": pa.int32(), "_distinct": pa.uint64()}
)
Key = TypeVar("Key")


class Sorter:
    def __init__(
        self, database: "DuckDBPyConnection", shards: Sequence[Path], folder: Path, with_repeats: bool
    ) -> None:
        self._database, self._shards, self._folder, self._with_repeats = database, shards, folder, with_repeats
        self._spellings: set[tuple[str, str]] = set()
        self._left_out: Counter[tuple[str, str]] = Counter()
        self.words: Words = {}
        """Of the observations that will be sorted."""
        self.finite: set[tuple[str, str]] = set()
        """Those of `words` that are ever in another form than a participle."""
        self.renamed: set[tuple[str, str]] = set()
        """Each lemma with those of its verbs' keys that begin otherwise: `colour` with `color`."""
        self.repeats = 0
        """How many the corpus has, whether they are sorted or not."""
        for lemma, word, *keys, count, repeats, is_finite in database.execute(COUNT).fetchall():
            pair, left_out = (lemma, word.lower()), 0 if with_repeats else repeats
            self.words[pair] = self.words.get(pair, 0) + count - left_out
            self._left_out[pair] += left_out
            self._spellings.add((lemma, word))
            self.renamed |= {(lemma, key) for key in keys if _is_renamed(lemma, key)}
            self.repeats += repeats
            if is_finite:
                self.finite.add(pair)

    def occurrences(self, pair: tuple[str, str]) -> int:
        """Of a lemma and a word in lower case, repeats included."""
        return self.words[pair] + self._left_out[pair]

    def sentences(self) -> list[str]:
        """A sample."""
        return sample_sentences(self._database)

    def noun_forms(self) -> list[tuple[str, str, str, str, int]]:
        """Of the nouns that depend on verbs: lemma, word, number, case and count, the commonest first."""
        query = NOUN_FORMS.format(with_repeats=self._with_repeats, limit=MOST_NOUN_FORMS)
        return self._database.execute(query).fetchall()

    def sort(self, filing: Filing, runner: Runner, limit: int | None = None) -> list[Partition]:
        """A lemma with more than `limit` occurrences gets a random sample of about that many, the same every time."""
        repairs = filing(self.words, self.renamed)
        filed = {pair: lemma for pair in self.words if (lemma := repairs.get(pair, pair[0])) is not None}
        distinct, repeats = Counter[str](), Counter[str]()
        for pair, lemma in filed.items():
            distinct[lemma] += self.words[pair]
            repeats[lemma] += self._left_out[pair]
        ranks = {lemma: rank for rank, lemma in enumerate(sorted(distinct))}
        sizes = {lemma: min(distinct[lemma], limit or distinct[lemma]) for lemma in ranks}
        partitions, places = [], dict[str, tuple[int, int, int]]()
        for number, group in enumerate(_divided(sizes, PARTITIONS, PARTITION_ROWS)):
            (folder := self._folder / str(number)).mkdir()
            partitions.append(Partition(folder, {ranks[each]: (distinct[each], repeats[each]) for each in group}))
            places |= {each: (number, ranks[each], distinct[each]) for each in group}
        rows = [
            (lemma, word, *places[under])
            for lemma, word in self._spellings
            if (under := filed.get((lemma, word.lower()))) is not None
        ]
        self._database.register("ranks", pa.Table.from_struct_array(pa.array(rows, RANK)))
        self._database.execute(PLAN.format(with_repeats=self._with_repeats, limit=limit or "NULL"))
        list(runner.starmap(distribute, self._tasks()))
        pa.default_memory_pool().release_unused()
        return partitions

    def _tasks(self) -> Iterator[tuple[Sequence[Path], int, int, pa.Table, Path]]:
        sizes = {number: read_info(shard).observations for number, shard in enumerate(self._shards)}
        before = [0, *accumulate(sizes.values())]
        for group in _divided(sizes, TASKS, TASK_ROWS):
            plan = self._database.sql(TASK_PLAN.format(group[0], group[-1])).to_arrow_table()
            yield [self._shards[number] for number in group], group[0], before[group[0]], plan, self._folder


def _is_renamed(lemma: str, key: str | None) -> bool:
    return bool(lemma) and key is not None and not f"{key} ".startswith(f"{lemma} ")


def _divided(sizes: Mapping[Key, int], shares: int, bounds: tuple[int, int]) -> list[list[Key]]:
    """The keys in order, in groups of up to 1 / `shares` of their total size, within the bounds."""
    most = min(max(sum(sizes.values()) // shares, bounds[0]), bounds[1])
    groups: list[list[Key]] = []
    rows = 0
    for key, size in sizes.items():
        if not groups or rows + size > most:
            groups.append([])
            rows = 0
        groups[-1].append(key)
        rows += size
    return groups
