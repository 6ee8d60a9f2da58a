"""The corpus's counts of (verb, slot, filler) as arrays, from which all that compares words or verbs is worked out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Fillers = Mapping[tuple[str, str, str], float]
"""How often the whole corpus has each (verb, slot, filler)."""
Ids = NDArray[np.intp]
Floats = NDArray[np.float64]

SLOT_POWER = 0.25
"""A slot with n different fillers says n ** -SLOT_POWER as much of each: nearly anything can be *had* or *made*."""


class Column(NamedTuple):
    names: list[str]
    """In alphabetical order."""
    ids: Ids


class Columns(NamedTuple):
    """A row for each count above zero, in the order of verb, slot and word, since sums of floats depend on it."""

    verbs: Column
    slots: Column
    words: Column
    counts: Floats


class FillerTable(Counter[tuple[str, str, str]]):
    """Not to be changed, since its columns are made only once."""

    @classmethod
    def of(cls, fillers: Fillers) -> Self:
        return fillers if isinstance(fillers, cls) else cls(fillers)

    @cached_property
    def columns(self) -> Columns:
        keys = [key for key, count in self.items() if count > 0]
        counts = np.array([count for count in self.values() if count > 0], float)
        found = [_column([key[at] for key in keys]) for at in range(3)]
        order = np.lexsort([column.ids for column in reversed(found)])
        verbs, slots, words = (Column(names, ids[order]) for names, ids in found)
        return Columns(verbs, slots, words, counts[order])

    @cached_property
    def verb_slots(self) -> Ids:
        """For each row, the number of its verb's slot."""
        return pair_ids(self.columns.verbs, self.columns.slots)

    @cached_property
    def slot_words(self) -> Ids:
        """For each row, the number of its word in its slot, whatever the verb."""
        return pair_ids(self.columns.slots, self.columns.words)

    @cached_property
    def word_associations(self) -> Floats:
        """For each row, how much its verb's slot says of its word."""
        scores = associations(self.columns.words.ids, self.verb_slots, self.columns.counts)
        return np.asarray(scores / np.bincount(self.verb_slots)[self.verb_slots] ** SLOT_POWER)

    def commonest_words(self, weights: Floats | None = None) -> list[str]:
        """By the sum of their rows' weights; without any, by their number of slots. Ties are in alphabetical order."""
        names, ids = self.columns.words
        return [names[at] for at in np.argsort(-np.bincount(ids, weights), kind="stable").tolist()]


def pair_ids(first: Column, second: Column) -> Ids:
    return renumbered(first.ids * len(second.names) + second.ids)


def renumbered(ids: Ids) -> Ids:
    """In the same order, without gaps."""
    return np.unique(ids, return_inverse=True)[1]


def associations(rows: Ids, columns: Ids, counts: Floats) -> Floats:
    """The pointwise mutual information of each count's row with its column, less of it for a small count."""
    # Smoothed as by Levy, Goldberg and Dagan, or rare columns would have the highest scores.
    sizes = np.bincount(columns, counts) ** 0.75
    expected = np.bincount(rows, counts)[rows] * sizes[columns] / (sizes.sum() or 1)
    # log(1 + x) for log(x): in a small corpus, a word's few slots are often no likelier than chance.
    return np.asarray(np.log1p(counts / expected) * counts / (counts + 1))


def sparse(values: Floats, rows: Ids, columns: Ids, height: int = 0) -> Any:
    from scipy.sparse import csr_array

    shape = max(height, rows.max(initial=-1) + 1), columns.max(initial=-1) + 1
    return csr_array((values, (rows, columns)), shape=shape)


def _column(values: Sequence[str]) -> Column:
    names = sorted(set(values))
    numbers = {name: at for at, name in enumerate(names)}
    return Column(names, np.fromiter(map(numbers.__getitem__, values), np.intp, len(values)))
