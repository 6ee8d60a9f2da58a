"""One side of a comparison: the tallies of each verb's frames and fillers in a corpus, or in a part of one."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice

from ..core.observation import NUMBER
from ..lexicon.analyzer import Analysis
from .entry_tallies import FRAMES, Tallies
from .selection import Group, Selection

STRETCH = 100
"""Verb occurrences in a row that are taken to be of one text: about two pages."""
CANDIDATES = 20
"""An example is chosen among this many uses."""
Feature = tuple[str, str, str]
"""A verb, an aspect of it, and a frame or a filler."""


@dataclass
class Side:
    tallies: Tallies
    """Of distinct occurrences."""
    counts: Counter[str]
    """Each verb's, with its repeats."""
    selection: Selection | None = None
    numbers: list[dict[Feature, list[int]]] = field(default_factory=list)
    """For each of its groups, the numbers of the first occurrences with each feature."""

    def candidates(self, feature: Feature) -> list[int]:
        return list(islice(chain.from_iterable(each.get(feature, ()) for each in self.numbers), CANDIDATES))


def read_sides(
    selection: Selection, advance: Callable[[int], None], nouns: set[str] | None = None
) -> dict[Group, Side]:
    """A side for each group. With `nouns`, only those words count as fillers."""
    sides = {group: Side(defaultdict(Counter), Counter(), selection, [defaultdict(list)]) for group in selection.groups}
    # No two groups have a stretch of the same number, so that they can be taken together.
    seen, stretches, done = Counter[Group](), {group: at for at, group in enumerate(sides)}, 0
    for found, group, weight, number in selection.read(texts=False):
        side, verb, stretch = sides[group], found.verb, stretches[group]
        side.counts[verb] += weight
        for aspect, category in _features(found, nouns):
            side.tallies[verb, aspect][category, stretch] += 1
            if len(numbers := side.numbers[0][verb, aspect, category]) < CANDIDATES:
                numbers.append(number)
        seen[group] += 1
        done += weight
        if seen[group] % STRETCH == 0:
            stretches[group] += len(sides)
            advance(done)
            done = 0
    return sides


def together(sides: Sequence[Side], other: Side) -> Side:
    """Groups of one selection as one side, as far as it can be compared with the other."""
    joint = Side(defaultdict(Counter), Counter(), other.selection)
    for side in sides:
        joint.counts.update(side.counts)
        joint.numbers += side.numbers
        for key in side.tallies.keys() & other.tallies.keys():
            joint.tallies[key].update(side.tallies[key])
    return joint


def _features(found: Analysis, nouns: set[str] | None) -> Iterator[tuple[str, str]]:
    yield FRAMES, found.frame
    # Pronouns, names and numbers tell the genre and its topics, with any verb.
    for argument in found.arguments:
        is_noun = argument.pos == "NOUN" if nouns is None else argument.filler in nouns
        if is_noun and argument.filler not in ("", NUMBER):
            yield argument.slot, argument.filler
