"""One side of a comparison: the tallies of each verb's frames and fillers in a corpus, or in a part of one."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..core.observation import NUMBER
from ..store.columns import lists_of, rows_of
from .entry_tallies import FRAMES, Tallies
from .selection import Group, Selection

STRETCH = 100
"""Verb occurrences in a row that are taken to be of one text: about two pages."""
CANDIDATES = 20
"""An example is chosen among this many uses."""
Feature = tuple[str, str, str]
"""A verb, an aspect of it, and a frame or a filler."""
FEATURE = "verb", "aspect", "name"


@dataclass
class Side:
    tallies: Tallies
    """Of distinct occurrences."""
    counts: Counter[str]
    """Each verb's, with its repeats."""
    selection: Selection | None = None
    numbers: list[dict[Feature, list[int]]] = field(default_factory=list)
    """For each of its groups, the numbers of the occurrences with each feature."""

    def candidates(self, feature: Feature) -> list[int]:
        return list(islice(chain.from_iterable(each.get(feature, ()) for each in self.numbers), CANDIDATES))


def read_sides(
    selection: Selection, advance: Callable[[int], None], nouns: set[str] | None = None
) -> dict[Group, Side]:
    """A side for each group. With `nouns`, only those words count as fillers."""
    sides = {group: Side({}, Counter(), selection, [{}]) for group in selection.groups}
    table = selection.table_of_analyses("frame", "arguments")
    for at, side in enumerate(sides.values()):
        own = table.filter(pc.equal(table["group"], at))
        weights = own.group_by("verb", use_threads=False).aggregate([("weight", "sum")])
        side.counts.update(dict(rows_of(weights.select(["verb", "weight_sum"]))))
        # No two groups have a stretch of the same number, so that they can be taken together.
        own = own.append_column("stretch", [at + np.arange(len(own)) // STRETCH * len(sides)])
        grouped = _features(own, nouns).group_by(list(FEATURE), use_threads=False)
        found = grouped.aggregate([("stretch", "list"), ("number", "list")])
        stretches, numbers = (lists_of(found[f"{name}_list"].combine_chunks()) for name in ("stretch", "number"))
        features = list(rows_of(found.select(FEATURE)))
        side.numbers[0].update(zip(features, numbers, strict=True))
        for (verb, aspect, category), its in zip(features, stretches, strict=True):
            side.tallies.setdefault((verb, aspect), {})[category] = its
        advance(side.counts.total())
    return sides


def together(sides: Sequence[Side], other: Side) -> Side:
    """Groups of one selection as one side, as far as it can be compared with the other."""
    joint = Side({}, Counter(), other.selection)
    for side in sides:
        joint.counts.update(side.counts)
        joint.numbers += side.numbers
        for key in side.tallies.keys() & other.tallies.keys():
            tally, own = joint.tallies.setdefault(key, {}), side.tallies[key]
            tally |= own | {name: tally[name] + own[name] for name in tally.keys() & own.keys()}
    return joint


def _features(analyses: pa.Table, nouns: set[str] | None) -> pa.Table:
    """A row for each frame and for each argument that counts, with its stretch and its occurrence's number."""
    lists = analyses["arguments"].combine_chunks()
    slots, fillers, classes = lists.flatten().flatten()
    # Pronouns, names and numbers tell the genre and its topics, with any verb.
    is_noun = pc.equal(classes, "NOUN") if nouns is None else pc.is_in(fillers, pa.array(nouns, pa.string()))
    counts = pc.and_not(is_noun, pc.is_in(fillers, pa.array(["", NUMBER])))
    frames = analyses.select(["verb", "stretch", "number"])
    arguments = frames.take(pc.list_parent_indices(lists)).add_column(1, "aspect", slots).add_column(2, "name", fillers)
    frames = frames.add_column(1, "aspect", pa.repeat(FRAMES, len(frames))).add_column(2, "name", analyses["frame"])
    return pa.concat_tables([frames, arguments.filter(counts)])
