"""Which rows of a store a query reads. They are picked by whole columns, so only those become observations."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from .columns import values_of

Place = tuple[str, str]
"""A sentence's file, and its metadata as JSON."""
Test = Callable[[str], bool]
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Rows:
    """Conditions on observations as they were made. A row must meet all that are given."""

    lemmas: Collection[str] | None = None
    """One of these is its lemma or a key. A key need not begin with the lemma: `mówić się` may end as `mówić`."""
    parts: Mapping[Place, int] | None = None
    """Its sentence is of one of these places. Each has the number of its part, within which repeats are looked for."""
    slots: Sequence[Test] = ()
    """Each holds for some dependent's slot or alternative."""
    fillers: Sequence[Test] = ()
    """Each holds for some dependent's filler."""
    numbers: NDArray[np.int64] | None = None
    """Its number in the store, from 0, is one of these, which are sorted."""

    def numbers_within(self, first: int, count: int) -> NDArray[np.int64]:
        assert self.numbers is not None
        return self.numbers[slice(*self.numbers.searchsorted([first, first + count]))]

    def mask(self, batch: pa.RecordBatch, first: int) -> Mask:
        """`first` is the number of the batch's first row."""
        mask = np.full(len(batch), self.numbers is None)
        if self.numbers is not None:
            mask[self.numbers_within(first, len(batch)) - first] = True
        if self.lemmas is not None:
            mask &= _passing(self.lemmas.__contains__, batch["lemma"], batch["verb"], batch["alternative"])
        if self.parts is not None:
            places, numbers = places_in(batch)
            mask &= np.fromiter(map(self.parts.__contains__, places), bool)[numbers]
        if (self.slots or self.fillers) and mask.any():
            dependents, owners = batch["dependents"].flatten(), pc.list_parent_indices(batch["dependents"]).to_numpy()
            for tests, names in (self.slots, ("slot", "alternative")), (self.fillers, ("filler",)):
                for test in tests:
                    mask &= np.bincount(owners[_passing(test, *map(dependents.field, names))], minlength=len(batch)) > 0
        return mask


def places_in(batch: pa.RecordBatch) -> tuple[list[Place], NDArray[np.int32]]:
    """The distinct ones as they come, and for each row its number among those."""
    files, metas = batch["file"].dictionary_encode(), batch["meta"].dictionary_encode()
    pairs = pa.array(files.indices.to_numpy().astype(np.int64) << 32 | metas.indices.to_numpy()).dictionary_encode()
    file, meta = np.divmod(pairs.dictionary.to_numpy(), 1 << 32)
    places = zip(values_of(files.dictionary.take(file)), values_of(metas.dictionary.take(meta)), strict=True)
    return list(places), pairs.indices.to_numpy()


def _passing(test: Test, *columns: pa.Array) -> Mask:
    """The rows in which any of the columns passes. Each distinct value is tested once, and null never passes."""
    masks = []
    for column in columns:
        encoded = column.dictionary_encode()
        passes = np.array([*map(test, values_of(encoded.dictionary)), False], bool)
        masks.append(passes[encoded.indices.fill_null(-1).to_numpy()])
    return np.logical_or.reduce(masks)
