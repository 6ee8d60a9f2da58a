"""The senses of one construction: classes of fillers that stand apart from the verb's other uses.

Only nouns found a class. Pronouns, names and numbers, which fill the slots of every sense alike,
stay with the general sense, so they glue nothing together.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import combinations
from math import sqrt
from typing import Final

import numpy as np

from ..core.frames import SUBJECT
from .argument_structure import FULL_TRUST, Arguments
from .dominance import Dominance
from .space import WordSpace

# Only this many of a slot's commonest words are compared pair by pair. The others may join their classes.
MAX_WORDS: Final = 300
MIN_WORDS: Final = 2
# A sense needs this many times the square root of the construction's uses: 7 of 30, or 40 of 1,000.
MIN_USES: Final = 1.25
# Levels on the scale of `Scale`: for the words of one class, and for a word that joins a class.
TIGHT: Final = 0.25
NEAR: Final = 0.35
# Two classes merge more readily than a class and the general sense, whose mean is near to everything.
SIBLING_BONUS: Final = 0.1
# A level l becomes l + (1 - l) * CIRCULARITY * s, where s is the share of the fillers' counts that this verb gives.
CIRCULARITY: Final = 0.3


@dataclass
class Sense:
    by_subject: bool = False
    """Whether its class is one of subjects: *a candle burns*."""
    uses: list[Arguments] = field(default_factory=list)
    size: int = 0
    complements: Counter[str] = field(default_factory=Counter)
    subjects: Counter[str] = field(default_factory=Counter)

    def absorb(self, other: "Sense") -> None:
        self.by_subject &= other.by_subject
        self.uses += other.uses
        self.size += other.size
        self.complements.update(other.complements)
        self.subjects.update(other.subjects)


class Scale:
    """The cosine that each of `WordSpace`'s levels takes among the fillers of one verb."""

    def __init__(self, space: WordSpace, slots: Mapping[str, Counter[str]]) -> None:
        # Words that the corpus knows mostly from this very verb are alike for that reason alone.
        counts = sorted(item for words in slots.values() for item in words.items())
        own = [min(1, count / FULL_TRUST / space.count(word)) for word, count in counts]
        self.circular = CIRCULARITY * float(np.average(own, weights=[count for _, count in counts]))
        self.space = space

    def __call__(self, level: float) -> float:
        return self.space.level(level + (1 - level) * self.circular)


def split_senses(
    space: WordSpace, uses: dict[Arguments, int], object_slot: str, threshold: float, min_share: float
) -> list[list[Arguments]]:
    """`uses` has the summed trust in each set of arguments. The general sense comes first."""
    dominance = Dominance(space, uses, object_slot)
    dominant = {arguments: dominance.argument(arguments) for arguments in uses}
    slots: dict[str, Counter[str]] = defaultdict(Counter)
    for arguments, argument in dominant.items():
        if argument in dominance.attracted:
            slots[argument.slot][argument.word] += uses[arguments]
    total = sum(uses.values())
    least = max(min_share * total, MIN_USES * sqrt(total * FULL_TRUST), 3 * FULL_TRUST)
    slots = {slot: words for slot, words in sorted(slots.items()) if words.total() >= least}
    if not slots or total <= least:
        return [list(uses)]

    scale, senses = Scale(space, slots), [Sense()]
    homes: dict[tuple[str, str], Sense] = {}
    for slot, words in slots.items():
        for members in filler_classes(space, words, scale, least / 3):
            senses.append(Sense(by_subject=slot == SUBJECT))
            homes.update({(slot, word): senses[-1] for word in members})
    if not homes:
        return [list(uses)]
    for arguments, trust in uses.items():
        argument = dominant[arguments]
        sense = homes.get((argument.slot, argument.word), senses[0]) if argument else senses[0]
        sense.uses.append(arguments)
        sense.size += trust
        if complement := dominance.complement(arguments):
            sense.complements[complement.word] += trust
        for slot, word, _ in arguments:
            if slot == SUBJECT and word:
                sense.subjects[word] += trust
    _merge_similar(space, senses, scale(threshold))
    return [sense.uses for sense in _without_small(senses, least)]


def filler_classes(space: WordSpace, counts: Mapping[str, int], scale: Scale, least: float) -> list[list[str]]:
    """Groups of words that are all much alike (average linkage), each with the stray words that are near it."""
    from scipy.cluster.hierarchy import fcluster, linkage

    ranked = sorted(counts, key=lambda word: (-counts[word], word))
    if len(ranked) < MIN_WORDS:
        return []
    rows = space.find(ranked[:MAX_WORDS])
    distances = (1 - space.cosines(rows, rows)[np.triu_indices(len(rows), 1)]).clip(0)
    groups = defaultdict(list)
    for word, label in zip(ranked, fcluster(linkage(distances, "average"), 1 - scale(TIGHT), "distance"), strict=False):
        groups[label].append(word)
    classes = [its for its in groups.values() if len(its) >= MIN_WORDS and sum(map(counts.__getitem__, its)) >= least]
    if classes:
        placed = {word for its in classes for word in its}
        strays = [word for word in ranked if word not in placed]
        means = np.array([space.mean({word: counts[word] for word in its}) for its in classes])
        rows = space.find(strays)
        cosines = space.vectors[rows] @ means.T / np.maximum(space.lengths[rows, None], 1)
        for stray in np.flatnonzero(cosines.max(axis=1) >= scale(NEAR)):
            classes[cosines[stray].argmax()].append(strays[stray])
    return classes


def _merge_similar(space: WordSpace, senses: list[Sense], threshold: float) -> None:
    means = [(space.mean(sense.complements), space.mean(sense.subjects)) for sense in senses]

    def similarity(pair: tuple[int, int]) -> float:
        a, b = senses[pair[0]], senses[pair[1]]
        if a.complements and b.complements and not (a.by_subject or b.by_subject):
            role = 0
        elif a.subjects and b.subjects:  # "he eats" can be compared with "he eats fish" only by its subject
            role = 1
        else:
            return 1.0
        return float(means[pair[0]][role] @ means[pair[1]][role]) + SIBLING_BONUS * (pair[0] > 0)

    while len(senses) > 1:
        first, second = max(combinations(range(len(senses)), 2), key=similarity)
        if similarity((first, second)) < threshold:
            break
        senses[first].absorb(senses.pop(second))
        del means[second]
        means[first] = space.mean(senses[first].complements), space.mean(senses[first].subjects)


def _without_small(senses: list[Sense], least: float) -> list[Sense]:
    general, *others = senses
    kept = [sense for sense in others if sense.size >= least]
    for sense in others:
        if sense.size < least:
            general.absorb(sense)
    # A few leftovers are no sense of their own.
    if kept and general.size < least:
        max(kept, key=lambda sense: sense.size).absorb(general)
        return kept
    return [general, *kept]
