"""A store: all the observations of a corpus, which lie in many Parquet files (shards), read as one."""

import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import chain, repeat
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..core.observation import Observation
from ..parallel.runners import Runner
from .columns import dictionary_encoded, observations_in
from .database import open_database
from .parquet import verify
from .repeats import Repeats, find_repeats, open_weighted
from .rows import Place, Rows, places_in
from .sentence_sample import sample_sentences
from .shards import read_batches, read_info, read_shard
from .sorting import Filing, Sorter

SLOT_COLUMNS = ".slot", ".alternative"
FILLERS_OF_FORM = """
SELECT d.filler FROM (SELECT text, start, unnest(dependents) AS d FROM stored WHERE contains(lower(text), $form))
WHERE lower(substr(text, start + d.offset + 1, d.length)) = $form AND d.filler <> ''
GROUP BY ALL ORDER BY count(*) DESC, d.filler
"""


class Store:
    """Iterating gives the observations in corpus order, as they were made."""

    def __init__(self, shards: Sequence[Path], kept_repeats: Callable[[], Repeats | None] | None = None) -> None:
        """`kept_repeats` gives those that a build found in the same shards, unless they are lost."""
        self.shards, self._kept_repeats = list(shards), kept_repeats
        self._repeats: Repeats | None = None
        for shard in shards:
            verify(shard)
        self.infos = [read_info(shard) for shard in shards]
        self._starts = np.cumsum([0, *(info.observations for info in self.infos)], dtype=np.int64)

    def __len__(self) -> int:
        return int(self._starts[-1])

    def __iter__(self) -> Iterator[Observation]:
        return chain.from_iterable(map(read_shard, self.shards))

    def read(self, rows: Rows, *, weighted: bool = False, texts: bool = True) -> Iterator[tuple[int, Observation, int]]:
        """In corpus order, each with its number in the store and the number of occurrences that it stands for.

        If `weighted`, repeats are left out and count for the one that they repeat. Without `texts`, which take time
        to read, a source has only its file and metadata.
        """
        weights = self.weights(rows.parts) if weighted else np.ones(len(self), np.int64)
        unread = () if texts else ("text", "sent_id")
        for at, (shard, first) in enumerate(zip(self.shards, self._starts.tolist(), strict=False)):
            if rows.parts is not None and rows.parts.keys().isdisjoint(
                chain.from_iterable(p for p, _ in self._places[at])
            ):
                continue
            if rows.numbers is not None and not rows.numbers_within(first, self.infos[at].observations).size:
                continue
            for batch in read_batches(shard, lambda column: column not in unread):
                mask = rows.mask(batch, first) & (weights[first : first + len(batch)] > 0)
                if (numbers := first + np.flatnonzero(mask)).size:
                    observations = observations_in(batch if mask.all() else dictionary_encoded(batch.filter(mask)))
                    yield from zip(numbers.tolist(), observations, weights[numbers].tolist(), strict=True)
                first += len(batch)

    def repeats(self, spill: Path | None = None, threads: int = 1) -> Repeats:
        """Finding them takes a pass over all rows, which uses `spill` for what doesn't fit in memory."""
        if self._repeats is None:
            kept = self._kept_repeats() if self._kept_repeats else None
            self._repeats = kept or find_repeats(self.shards, self._starts, spill, threads)
        return self._repeats

    def weights(self, parts: Mapping[Place, int] | None = None) -> NDArray[np.int64]:
        """Each observation's. With `parts`, it is a repeat only of one in the same part of the corpus."""
        weights, repeats = np.ones(len(self), np.int64), self.repeats()
        weights[repeats.numbers] = repeats.weights(self.parts_of(parts) if parts else None)
        return weights

    @cached_property
    def places(self) -> Counter[Place]:
        """How many observations each has."""
        counts: Counter[Place] = Counter()
        for places, numbers in chain.from_iterable(self._places):
            counts.update(dict(zip(places, np.bincount(numbers).tolist(), strict=True)))
        return counts

    def parts_of(self, parts: Mapping[Place, int]) -> NDArray[np.int32]:
        """For each observation, the number that its place has, or -1."""
        batches = chain.from_iterable(self._places)
        found = [np.fromiter(map(parts.get, places, repeat(-1)), np.int32)[numbers] for places, numbers in batches]
        return np.concatenate([np.zeros(0, np.int32), *found])

    @cached_property
    def _places(self) -> list[list[tuple[list[Place], NDArray[np.int32]]]]:
        """Of each batch of each shard."""
        return [list(map(places_in, read_batches(shard, ("file", "meta").__contains__))) for shard in self.shards]

    def slots(self) -> set[str]:
        """Those of all dependents, with their alternatives."""
        batches = (batch for shard in self.shards for batch in read_batches(shard, lambda c: c.endswith(SLOT_COLUMNS)))
        columns = (column for batch in batches for column in batch["dependents"].flatten().flatten())
        return {slot for column in columns for slot in column.unique().to_pylist() if slot}

    def fillers_of(self, form: str) -> list[str]:
        """Those of the dependents whose head is written so, in lower case. The commonest comes first."""
        with open_database(None, stored=self.shards) as database:
            return [filler for (filler,) in database.execute(FILLERS_OF_FORM, {"form": form}).fetchall()]

    def sentences(self) -> list[str]:
        """A sample."""
        with open_weighted(self.shards, self._starts, self.repeats(), None) as database:
            return sample_sentences(database)

    @contextmanager
    def open_sorter(self, folder: Path, *, with_repeats: bool, threads: int = 1) -> Iterator[Sorter]:
        """The partitions go into `folder`, and stay there. `with_repeats` takes every observation for distinct."""
        with open_weighted(self.shards, self._starts, self.repeats(folder, threads), folder, threads) as database:
            yield Sorter(database, self.shards, folder, with_repeats)

    def by_lemma(self, filing: Filing, *, with_repeats: bool, sources: bool = True) -> Iterator[list[Observation]]:
        """The observations that are filed under each lemma in turn, in corpus order."""
        with tempfile.TemporaryDirectory() as folder:
            with self.open_sorter(Path(folder), with_repeats=with_repeats) as sorter:
                partitions = sorter.sort(filing, Runner())
            for partition in partitions:
                for lemma in partition.lemmas(sources=sources):
                    yield lemma.observations
