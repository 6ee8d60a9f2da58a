"""The default clustering of a verb's uses: idioms apart, and a mixture for the verb alone and with each particle."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..core.frames import SUBJECT, join_slots
from ..core.use import Use
from ..languages import Language
from .clustering import Cluster
from .constructions import construction_of, particle_of
from .doubts import founders
from .idioms import find_idioms
from .mixture import Ids, Mixture
from .neighbours import Neighbours, Profiles
from .patterns import CLAUSES, Pattern, pattern_of, position_of
from .senses import Senses
from .space import WordSpace
from .splitting import Splitter

MIN_SPLIT = 20
"""Fewer uses stay whole."""
COMMON = 80
"""With a particle, so many uses may be two senses, however small a share of the verb's they are: *make up*."""
# A particle makes a verb of its own if it is an argument in this many uses or this share.
# Any other's uses get no case frame.
PARTICLE_USES, PARTICLE_SHARE = 4, 0.05
REJECTED = 0.5
"""What a use of a rejected frame counts there."""
SAMPLE_PATTERNS = 1000
"""The splits are chosen on a sample of so many distinct patterns."""
SHARED = 0.75
"""What so many of a case frame's uses have is its construction."""


@dataclass
class SenseClustering:
    space: WordSpace
    neighbours: Neighbours
    verbs: Collection[str]
    language: Language
    word_weight: float
    """How much words count beside slots in choosing the splits, where 1 is as in assigning."""
    min_share: float
    max_size: int

    def cluster(self, verb: str, uses: Sequence[Use]) -> list[Cluster]:
        return self.cluster_with(verb, uses, ())

    def cluster_with(self, verb: str, uses: Sequence[Use], accepted: Collection[str]) -> list[Cluster]:
        idioms = find_idioms(self.space, self.language, uses, self.verbs)
        fixed = {id(use[0]) for idiom in idioms for use in idiom.uses}
        by_particle: dict[str, list[Use]] = defaultdict(list)
        for use in uses:
            if id(use[0]) not in fixed:
                by_particle[particle_of(use[0])].append(use)
        clusters = []
        for particle, its in sorted(by_particle.items()):
            if not particle or _is_phrasal(particle, its, accepted, len(uses)):
                size = self._max_size(len(its), len(uses) - len(fixed))
                sure = founders(self.space, self.language, its, accepted) if accepted else its
                clusters += [self._described(*sense, particle) for sense in self._senses(verb, its, sure, size)]
        return clusters + idioms

    def _max_size(self, count: int, total: int) -> int:
        """For the verb alone, or with a particle: its share of `max_size`."""
        least = min(2, self.max_size) if count >= COMMON else 1
        return max(round(self.max_size * count / total), least) if count >= MIN_SPLIT else 1

    def _senses(
        self, verb: str, uses: list[Use], sure: list[Use], max_size: int
    ) -> Iterator[tuple[list[Use], list[Use]]]:
        """The uses of each, and its founders."""
        if max_size == 1:
            yield uses, sure
            return
        ids = {id(use) for use in sure}
        by_pattern: dict[Pattern, list[Use]] = defaultdict(list)
        for use in uses:
            by_pattern[pattern_of(use)].append(use)
        patterns = sorted(by_pattern)
        groups = [by_pattern[pattern] for pattern in patterns]
        founding = groups if len(sure) == len(uses) else [[use for use in its if id(use) in ids] for its in groups]
        assignment = self._assign(verb, patterns, list(map(len, groups)), list(map(len, founding)), max_size)
        for number in range(assignment.max() + 1):
            rows = np.flatnonzero(assignment == number).tolist()
            yield [use for at in rows for use in groups[at]], [use for at in rows for use in founding[at]]

    def _assign(self, verb: str, patterns: list[Pattern], counts: list[int], founding: list[int], max_size: int) -> Ids:
        rows = np.flatnonzero(founding)
        if len(rows) > SAMPLE_PATTERNS:
            order = np.argsort([zlib.crc32(repr(patterns[at]).encode()) for at in rows], kind="stable")
            rows = rows[order[:SAMPLE_PATTERNS]]
        sample = self._model([patterns[at] for at in rows], [founding[at] for at in rows])
        mixture = sample.mixture

        def profiles(at: int) -> Profiles:
            return self.neighbours.profiles(verb, mixture.worded[at], list(mixture.words[at]), mixture.telling[at])

        usual = mixture.word_weight
        mixture.word_weight *= self.word_weight
        found = Splitter(sample, profiles, self.min_share).find(max_size)
        mixture.word_weight = usual
        if not found.any():
            return np.zeros(len(patterns), np.intp)
        senses = sample if founding == counts and len(rows) == len(counts) else self._model(patterns, counts)
        return senses.settle(found, rows, np.array(founding, float))

    def _model(self, patterns: list[Pattern], counts: list[int]) -> Senses:
        terms: Counter[tuple[str, str]] = Counter()
        for pattern, count in zip(patterns, counts, strict=True):
            for term in pattern:
                terms[term] += count
        mixture = Mixture(self.space, terms, sum(counts), self.language.object_slot)
        return Senses(mixture, mixture.encode(patterns), counts)

    def _described(self, members: list[Use], uses: list[Use], particle: str) -> Cluster:
        """By the founders, `uses`. A dominant slot is a clause, the object, one that most have, or the subject."""
        slots = Counter([d.slot for _, arguments in uses for d in arguments if position_of(d.slot)])
        positions = Counter([position_of(slot) for slot in slots.elements()])
        usual = [slot for slot in sorted(slots) if slot != SUBJECT and 2 * positions[position_of(slot)] > len(uses)]
        object_slot = self.language.object_slot
        dominant = max(usual, key=lambda s: (position_of(s) in CLAUSES, s == object_slot, slots[s]), default=SUBJECT)
        construction, count = Counter(sorted([construction_of(use[0]) for use in uses])).most_common(1)[0]
        if particle or count < SHARED * len(uses):
            construction = particle
        if not construction and object_slot not in usual and slots[dominant] >= SHARED * len(uses) and ":" in dominant:
            construction = dominant
        return Cluster(members, construction, dominant if slots[dominant] else "", founders=uses)


def _is_phrasal(particle: str, uses: Sequence[Use], accepted: Collection[str], total: int) -> bool:
    frames = [[d.slot for d in arguments] for _, arguments in uses]
    sure = sum(REJECTED if accepted and join_slots(its) not in accepted else 1 for its in frames if particle in its)
    return sure >= min(PARTICLE_USES, PARTICLE_SHARE * total)
