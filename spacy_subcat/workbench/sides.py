"""The sides of a comparison: the uses of each verb's frames and fillers in a corpus, or in a part of one."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..core.observation import NUMBER
from ..store.columns import rows_of, values_of
from .contrast import Ids, Tally
from .selection import Group, Selection

FRAMES = "frames"
STRETCH = 100
"""Verb occurrences in a row that are taken to be of one text: about two pages."""
CANDIDATES = 20
"""An example is chosen among this many uses."""
FEATURE = "verb", "aspect", "name"
"""A verb, an aspect of it (`frames`, or a slot), and a frame or a filler."""


class Reading(NamedTuple):
    """What one corpus, or one selection of it, has to compare."""

    uses: pa.Table
    """A row for each use of a `FEATURE` in a distinct occurrence, with that one's `group`, `stretch` and `number`."""
    counts: Mapping[Group, Counter[str]]
    """For each group in order, each verb's count with its repeats."""
    selection: Selection | None


class Features:
    """Numbers all that some readings have, in alphabetical order. A verb with an aspect is one test."""

    def __init__(self, readings: Sequence[Reading]) -> None:
        table = pa.concat_tables(reading.uses.select(FEATURE) for reading in readings)
        (self._verbs, verbs), (self._aspects, aspects), (self._names, names) = map(_numbered, table.columns)
        tests, of_uses = np.unique(verbs << 32 | aspects, return_inverse=True)
        features, numbers = np.unique(of_uses << 32 | names, return_inverse=True)
        self._verb_of, self._aspect_of = np.divmod(tests, 1 << 32)
        self.owners, self._name_of = np.divmod(features, 1 << 32)
        self.is_of_frames = np.array([aspect == FRAMES for aspect in self._aspects], bool)[self._aspect_of]
        ends = np.cumsum([len(reading.uses) for reading in readings])
        self.sides = list(map(_sides, readings, np.split(numbers, ends[:-1])))
        """For each reading, one for each of its groups."""

    def verb(self, test: int) -> str:
        return self._verbs[self._verb_of[test]]

    def aspect(self, test: int) -> str:
        return self._aspects[self._aspect_of[test]]

    def name(self, feature: int) -> str:
        return self._names[self._name_of[feature]]


@dataclass
class Side:
    tally: Tally
    """Its categories are the numbers of `Features`."""
    numbers: Ids
    """For each use in the tally, that of its occurrence in the store."""
    counts: Counter[str]
    """Each verb's, with its repeats."""
    selection: Selection | None

    def candidates(self, features: Iterable[int]) -> dict[int, list[int]]:
        """For each, the numbers of the first occurrences that have it."""
        wanted = np.fromiter(features, np.int64)
        rows = np.flatnonzero(np.isin(self.tally.categories, wanted))
        rows = rows[np.argsort(self.tally.categories[rows], kind="stable")]
        starts, ends = (self.tally.categories[rows].searchsorted(wanted, side) for side in ("left", "right"))
        return {
            feature: self.numbers[rows[start : min(end, start + CANDIDATES)]].tolist()
            for feature, start, end in zip(wanted.tolist(), starts, ends, strict=True)
        }


def together(sides: Sequence[Side]) -> Side:
    """Groups of one selection as one side."""
    counts: Counter[str] = Counter()
    for side in sides:
        counts.update(side.counts)
    tally = Tally(*(np.concatenate(each) for each in zip(*(side.tally for side in sides), strict=True)))
    return Side(tally, np.concatenate([side.numbers for side in sides]), counts, sides[0].selection)


def read_selection(selection: Selection, nouns: set[str] | None = None) -> Reading:
    """With `nouns`, only those words count as fillers."""
    table, groups = selection.table_of_analyses("frame", "arguments"), selection.groups
    counts = {group: Counter[str]() for group in groups}
    weights = table.group_by(["group", "verb"], use_threads=False).aggregate([("weight", "sum")])
    for at, verb, count in rows_of(weights.select(["group", "verb", "weight_sum"])):
        counts[groups[at]][verb] = count
    # A stretch is of one group, so that groups can be taken together.
    order = np.argsort(of_rows := table["group"].to_numpy(), kind="stable")
    places, stretches = np.arange(len(order)) - of_rows[order].searchsorted(of_rows[order]), np.empty_like(order)
    stretches[order] = np.cumsum(places % STRETCH == 0)
    return Reading(_uses(table.append_column("stretch", [stretches]), nouns), counts, selection)


def _uses(analyses: pa.Table, nouns: set[str] | None) -> pa.Table:
    """A row for each frame and for each argument that counts."""
    lists = analyses["arguments"].combine_chunks()
    slots, fillers, classes = lists.flatten().flatten()
    # Pronouns, names and numbers tell the genre and its topics, with any verb.
    is_noun = pc.equal(classes, "NOUN") if nouns is None else pc.is_in(fillers, pa.array(nouns, pa.string()))
    counts = pc.and_not(is_noun, pc.is_in(fillers, pa.array(["", NUMBER])))
    frames = analyses.select(["verb", "group", "stretch", "number"])
    arguments = frames.take(pc.list_parent_indices(lists)).add_column(1, "aspect", slots).add_column(2, "name", fillers)
    frames = frames.add_column(1, "aspect", pa.repeat(FRAMES, len(frames))).add_column(2, "name", analyses["frame"])
    return pa.concat_tables([frames, arguments.filter(counts)])


def _numbered(column: pa.ChunkedArray) -> tuple[list[str], Ids]:
    """The distinct strings in order, and each row's place among them."""
    encoded = column.combine_chunks().dictionary_encode()
    order = pc.sort_indices(encoded.dictionary).to_numpy()
    return values_of(encoded.dictionary.take(order)), np.argsort(order)[encoded.indices.to_numpy()]


def _sides(reading: Reading, features: Ids) -> dict[Group, Side]:
    groups, stretches, numbers = (reading.uses[name].to_numpy() for name in ("group", "stretch", "number"))
    ends = np.bincount(groups, minlength=len(reading.counts)).cumsum()
    return {
        group: Side(Tally(features[rows], stretches[rows]), numbers[rows], counts, reading.selection)
        for (group, counts), rows in zip(
            reading.counts.items(), np.split(np.argsort(groups, kind="stable"), ends[:-1]), strict=True
        )
    }
