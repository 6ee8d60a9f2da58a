"""A store: all the observations of a corpus, which lie in many Parquet files (shards), read as one."""

import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate, chain, repeat
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..core.observation import Observation
from ..parallel.runners import Runner
from .columns import observations_in
from .database import open_database
from .parquet import verify
from .repeats import open_weighted, read_weights
from .rows import Place, Rows, places_in
from .sentence_sample import sample_sentences
from .shards import read_batches, read_info, read_shard
from .sorting import Filing, open_sorter

SLOT_COLUMNS = ".slot", ".alternative"
FILLERS_OF_FORM = """
SELECT d.filler FROM (SELECT text, start, unnest(dependents) AS d FROM stored WHERE contains(lower(text), $form))
WHERE lower(substr(text, start + d.offset + 1, d.length)) = $form AND d.filler <> ''
GROUP BY ALL ORDER BY count(*) DESC, d.filler
"""


class Store:
    """Iterating gives the observations in corpus order, as they were made."""

    def __init__(self, shards: Sequence[Path]) -> None:
        self.shards = list(shards)
        for shard in shards:
            verify(shard)
        self.infos = [read_info(shard) for shard in shards]

    def __len__(self) -> int:
        return sum(info.observations for info in self.infos)

    def __iter__(self) -> Iterator[Observation]:
        return chain.from_iterable(map(read_shard, self.shards))

    def read(self, rows: Rows, *, weighted: bool = False, texts: bool = True) -> Iterator[tuple[int, Observation, int]]:
        """In corpus order, each with its number in the store and the number of occurrences that it stands for.

        If `weighted`, repeats are left out and count for the one that they repeat. Without `texts`, which take time
        to read, a source has only its file and metadata.
        """
        weights = read_weights(self.shards, rows.parts) if weighted else np.ones(len(self), np.int64)
        unread = () if texts else ("text", "sent_id")
        starts = accumulate((info.observations for info in self.infos), initial=0)
        for at, (shard, first) in enumerate(zip(self.shards, starts, strict=False)):
            if rows.parts is not None and rows.parts.keys().isdisjoint(self._places[at]):
                continue
            if rows.numbers is not None and not rows.numbers_within(first, self.infos[at].observations).size:
                continue
            for batch in read_batches(shard, lambda column: column not in unread):
                mask = rows.mask(batch, first) & (weights[first : first + len(batch)] > 0)
                if (numbers := first + np.flatnonzero(mask)).size:
                    observations = observations_in(batch if mask.all() else batch.filter(mask))
                    yield from zip(numbers.tolist(), observations, weights[numbers].tolist(), strict=True)
                first += len(batch)

    @cached_property
    def places(self) -> Counter[Place]:
        """How many observations each has."""
        places: Counter[Place] = Counter()
        for of_shard in self._places:
            places.update(of_shard)
        return places

    def parts_of(self, parts: Mapping[Place, int]) -> NDArray[np.int32]:
        """For each observation, the number that its place has, or -1."""
        places = (place for shard in self.shards for place in _places_in(shard))
        return np.fromiter(map(parts.get, places, repeat(-1)), np.int32, len(self))

    @cached_property
    def _places(self) -> list[Counter[Place]]:
        return [Counter(_places_in(shard)) for shard in self.shards]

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
        with open_weighted(self.shards, None) as database:
            return sample_sentences(database)

    def by_lemma(self, filing: Filing, *, with_repeats: bool, sources: bool = True) -> Iterator[list[Observation]]:
        """The observations that are filed under each lemma in turn, in corpus order."""
        with tempfile.TemporaryDirectory() as folder:
            with open_sorter(self.shards, Path(folder), with_repeats=with_repeats) as sorter:
                partitions = sorter.sort(filing, Runner())
            for partition in partitions:
                for lemma in partition.lemmas(sources=sources):
                    yield lemma.observations


def _places_in(shard: Path) -> Iterator[Place]:
    return chain.from_iterable(map(places_in, read_batches(shard, ("file", "meta").__contains__)))
