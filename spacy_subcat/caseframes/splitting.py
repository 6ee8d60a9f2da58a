"""Chooses a verb's case frames by splitting one at a time, while that predicts held-out uses better."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from .lexical_sets import Nouns, lexical_sets
from .mixture import POSITION_PRIOR, SIZE_WEIGHT, Flags, Floats, Ids
from .neighbours import SAME_SENSE, Profiles
from .senses import Senses, groups_of

SPLIT_COST = 14.0
"""A split must add this to the held-out log likelihood, since it was chosen as the best of many."""
MIN_USES, SAFE_USES, SAFE_SHARE = 4, 8, 0.1
"""A case frame has four uses, and eight unless it is a tenth of all: a few stray phrases are alike by chance."""
SLOT_SHARE = 0.015
"""A slot makes a case frame only with this share of the uses. A rarer one shows among the frames anyway."""
MAX_FAILURES = 4
"""The search ends when so many splits in a row have failed."""
SAME_SPLIT = 0.7
"""A split isn't tried if it shares this much with one that failed."""
SAME_OBJECTS = 0.9
"""Case frames with different slots are one sense if their objects are this much alike: *buy it (from her)*."""
MIN_WORDED = 0.2
"""Words tell case frames apart only in a slot that this share of their uses have."""
# Splits are tried in the order of their gain, times SLOT_PROMISE for a slot, which the frames show anyway, and times
# (1 - likeness) ** UNLIKE_POWER for a lexical set.
SLOT_PROMISE, UNLIKE_POWER = 0.5, 0.8


class Split(NamedTuple):
    promise: float
    part: Flags


class Splitter:
    """`profiles` gives those of the words in each of the mixture's worded positions: see `neighbours.py`."""

    def __init__(self, senses: Senses, profiles: Callable[[int], Profiles], min_share: float) -> None:
        self.senses, self.mixture, self.patterns = senses, senses.mixture, senses.patterns
        self.profiles = cache(profiles)
        self.weights = np.sqrt(senses.counts)
        """In choosing, as in the means, n uses of one pattern weigh sqrt(n)."""
        self.word_weights = self.weights * (senses.plain_terms > 0) * np.array(self.mixture.shares)[:, None]
        total = self.weights.sum()
        self.least = max(MIN_USES, min(SAFE_USES, SAFE_SHARE * total), min_share * total)
        self.least_with_slot = max(self.least, SLOT_SHARE * total)

    def find(self, max_size: int) -> Ids:
        best = np.zeros(len(self.weights), np.intp)
        score, failures = self._held_out(groups_of(best)).sum(), 0
        # The score is a sum over case frames, so the splits of one hold for as long as it keeps its members.
        splits: dict[bytes, list[Split]] = {}
        failed: list[Flags] = []
        while (size := best.max() + 1) < max_size and failures < MAX_FAILURES:
            untried = []
            for members in groups_of(best):
                if (key := members.tobytes()) not in splits:
                    splits[key] = self._splits(members)
                untried += [splits[key]] if splits[key] else []
            if not untried:
                break
            part = max(untried, key=lambda its: its[-1].promise).pop().part
            if any(self.weights @ (part & other) > SAME_SPLIT * (self.weights @ (part | other)) for other in failed):
                continue
            tried = self.senses.refine(np.where(part, size, best), rounds=1)
            groups = groups_of(tried)
            is_fit = len(groups) > size and (groups @ self.weights).min() >= self.least and not self._has_twin(groups)
            if is_fit and (better := self._held_out(groups).sum()) - score >= SPLIT_COST:
                best, score, failures = tried, better, 0
            else:
                failed.append(part)
                failures += 1
        return best

    def _held_out(self, groups: Flags) -> Floats:
        """The log likelihood of each group's uses as one case frame, estimated without the use (leave-one-out)."""
        mixture, estimates, members = self.mixture, self.senses.estimate(groups), groups * self.weights
        sizes, having = members.sum(axis=1), members @ self.patterns.filled
        mass = estimates.sizes[:, None] + POSITION_PRIOR
        present, absent = (((estimates.filled * mass - own) / (mass - 1)).clip(1e-4, 1 - 1e-4) for own in (1, 0))
        positions = having * np.log(present) + (sizes[:, None] - having) * np.log1p(-absent)
        scores = SIZE_WEIGHT * sizes * np.log(estimates.sizes - 0.9) + positions @ mixture.position_weights
        group, row = np.nonzero(groups)
        for at, (means, masses) in enumerate(zip(estimates.means, estimates.masses, strict=True)):
            weights = self.senses.word_sums(at, len(groups), group, row, self.word_weights[at])
            distances = 1 + (means**2).sum(axis=1)[:, None] - 2 * (means @ mixture.vectors[at].T)
            # Without a point of weight w, a mean of mass M is M / (M - w) times as far from it.
            distances *= (masses[:, None] / (masses[:, None] - mixture.damping[at])) ** 2
            scores += mixture.word_weight * (weights * (1 - distances) / 2) @ mixture.telling[at]
        return np.asarray(scores)

    def _splits(self, members: Flags) -> list[Split]:
        """Those that predict better as they are, the most promising last."""
        size = self.weights @ members
        if size < 2 * self.least:
            return []
        found = [*self._by_slots(members, size), *self._by_words(members)]
        found = [each for each in found if 0 < each.part.sum() < members.sum()]
        if not found:
            return []
        parts = np.array([each.part for each in found])
        scores = self._held_out(np.vstack([parts, members & ~parts, members]))
        gains = scores[:-1].reshape(2, -1).sum(axis=0) - scores[-1]
        found = [Split(each.promise * gain, each.part) for each, gain in zip(found, gains, strict=True) if gain > 0]
        return sorted(found, key=lambda split: split.promise)

    def _by_slots(self, members: Flags, size: float) -> Iterator[Split]:
        for at, count in enumerate(((self.weights * members) @ self.patterns.filled).tolist()):
            if self.least_with_slot <= count <= size - self.least:
                yield Split(SLOT_PROMISE, members & (self.patterns.filled[:, at] > 0))

    def _by_words(self, members: Flags) -> Iterator[Split]:
        at = int(self._dominant(members[None])[0])
        if at < 0:
            return
        mixture, terms = self.mixture, self.patterns.terms[at]
        masses = np.asarray(np.bincount(terms, self.word_weights[at] * members, len(mixture.words[at])), float)
        words = np.flatnonzero(masses * mixture.telling[at])
        if masses[words].sum() < self.least:
            return
        nouns = Nouns(
            mixture.vectors[at][words], masses[words], mixture.telling[at][words], self.profiles(at).of(words)
        )
        for alike, near in lexical_sets(nouns):
            has_word = np.zeros(len(masses), bool)
            has_word[words] = near
            yield Split((1 - alike) ** UNLIKE_POWER, members & has_word[terms])

    def _dominant(self, groups: Flags) -> Ids:
        """For each, the position whose words count most; -1 if they count little, as beside a clause."""
        shares = groups @ self.word_weights.T / (groups @ self.weights)[:, None]
        return np.c_[np.full(len(groups), MIN_WORDED), shares].argmax(axis=1) - 1

    def _has_twin(self, groups: Flags) -> bool:
        """Whether the last is the same sense as another."""
        dominant = self._dominant(groups)
        if (at := int(dominant[-1])) < 0:
            return False
        usual = 2 * (groups * self.weights) @ self.patterns.filled > (groups @ self.weights)[:, None]
        same = (usual == usual[-1]).all(axis=1)
        rivals = (dominant == at) & (same | (self.mixture.worded[at] == self.mixture.object_slot))
        if rivals.sum() < 2:
            return False
        group, row = np.nonzero(groups[rivals])
        masses = self.senses.word_sums(at, rivals.sum(), group, row, self.word_weights[at])
        weights = np.sqrt(masses) * self.mixture.telling[at]
        limits = np.where(same[rivals][:-1], SAME_SENSE, SAME_OBJECTS)
        return bool((self.profiles(at).likeness(weights[:-1], weights[-1:]) > limits).any())
