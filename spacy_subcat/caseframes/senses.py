"""Case frames that follow senses: first by construction, then by the words in the dominant slot."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

import numpy as np

from ..frames import SUBJECT
from .classifier import Classifier, SlotCounts
from .merging import Group, merge_groups
from .space import WordSpace
from .structure import FULL_TRUST, Argument

Arguments = tuple[Argument, ...]
Trusted = Mapping[Arguments, int]
"""The uses of one construction: the summed trust in each set of arguments."""

# Only this many of the strongest initial case frames are compared pair by pair. The rest join the result.
MAX_GROUPS = 120
SUBJECT_DISCOUNT = 0.5
VAGUE = 0.0
POWER = 0.5
MIN_USES = 4
MIN_WORDS = 1
CIRC = 0.8


class Dominance:
    """How much each slot's fillers say about a verb's meaning, from how far they differ from words at large."""

    def __init__(self, space: WordSpace, uses: Trusted) -> None:
        counts: Counter[Argument] = Counter()
        sizes: Counter[str] = Counter()
        for arguments, trust in uses.items():
            for argument in arguments:
                counts[argument] += trust
                sizes[argument.slot] += trust
        self.ratios = {
            argument: count / sizes[argument.slot] * space.total / space.count(argument.word)
            for argument, count in sorted(counts.items())
        }
        self.strengths: dict[str, float] = defaultdict(float)
        for argument, ratio in self.ratios.items():
            if argument.telling:
                self.strengths[argument.slot] += counts[argument] * ratio / (1 + ratio)
        for slot, size in sizes.items():
            # Between the slot's total and its mean: a rare slot is no guide, however telling its few words.
            self.strengths[slot] *= (SUBJECT_DISCOUNT if slot == SUBJECT else 1) / size**0.8

    @property
    def slot(self) -> str:
        return max(sorted(self.strengths), key=self.strengths.__getitem__, default="")

    def ranked(self, arguments: Iterable[Argument]) -> list[Argument]:
        named = [argument for argument in arguments if argument.word and self.strengths[argument.slot]]
        return sorted(named, key=lambda argument: -self.strengths[argument.slot])


def slot_counts(uses: Iterable[tuple[Arguments, int]]) -> SlotCounts:
    slots: dict[str, Counter[str]] = defaultdict(Counter)
    for arguments, count in uses:
        for slot, word, _ in arguments:
            slots[slot][word] += count
    return {slot: {word: count / FULL_TRUST for word, count in words.items()} for slot, words in slots.items()}


def split_senses(space: WordSpace, uses: Trusted, threshold: float, min_share: float) -> list[list[Arguments]]:
    dominance = Dominance(space, uses)
    groups: dict[Argument, Group] = defaultdict(Group)
    members: dict[Argument, list[Arguments]] = defaultdict(list)
    for arguments, trust in uses.items():
        ranked = dominance.ranked(arguments)
        if not ranked or not (ranked[0].telling or VAGUE):
            continue
        members[ranked[0]].append(arguments)
        group = groups[ranked[0]]
        group.size += trust
        for argument in ranked:
            if argument.slot != SUBJECT:
                group.complements[argument.word] += trust
                break
        for slot, word, _ in arguments:
            if slot != SUBJECT:
                group.slots[slot] += trust
            elif word:
                group.subjects[word] += trust
    for key, group in groups.items():
        ratio = dominance.ratios[key]
        group.weight = group.size**POWER * ratio / (1 + ratio) * (1 if key.telling else VAGUE)
    keys = sorted(groups, key=lambda key: (-groups[key].weight, key))[:MAX_GROUPS]
    if len(keys) < 2:
        return [list(uses)]
    # Words that the corpus knows mostly from this very slot are alike for that reason alone.
    circular = float(np.median([min(1, groups[key].size / FULL_TRUST / space.count(key.word)) for key in keys]))
    clusters = merge_groups(space, [groups[key] for key in keys], threshold + (1 - threshold) * circular * CIRC)
    least = max(MIN_USES * FULL_TRUST, min_share * sum(groups[key].size for key in keys))
    senses = [
        [arguments for member in cluster for arguments in members[keys[member]]]
        for cluster in clusters
        if sum(groups[keys[member]].size for member in cluster) >= least and len(cluster) >= MIN_WORDS
    ]
    if len(senses) < 2:
        return [list(uses)]
    placed = {arguments for sense in senses for arguments in sense}
    rest = [arguments for arguments in uses if arguments not in placed]
    sizes = [sum(uses[arguments] for arguments in sense) / FULL_TRUST for sense in senses]
    classifier = Classifier(space, sizes, [slot_counts((a, uses[a]) for a in sense) for sense in senses])
    for arguments, number in zip(rest, classifier.choose_all(rest), strict=True):
        senses[number].append(arguments)
    return senses
