"""The default clustering: by construction, then fixed fillers apart, then by the senses that the words show."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..examples import Use
from .describe import Cluster, Describer
from .dominance import Dominance
from .idioms import Idiom, find_idioms
from .model import CaseFrame
from .senses import split_senses
from .structure import Arguments, Structure, complement_kind, is_particle, structure_of, trust

# A construction must have this share of a verb's uses. Rarer ones are mostly the parser's errors.
MIN_SHARE = 0.02
# Parsers seldom invent a particle, so this many uses are enough, however common the verb.
PARTICLE_USES = 4
# Of a complement's uses, the filter must have accepted this share: "he crossed the road, it was late" has no clause.
MIN_ACCEPTED = 0.5


@dataclass
class SenseClustering(Describer):
    threshold: float
    min_share: float

    def case_frames(self, verb: str, uses: Sequence[Use], examples: int) -> list[CaseFrame]:
        structures = [structure_of(use) for use in uses]
        kept = _constructions(uses, structures)
        by_construction: dict[str, list[tuple[Use, Arguments]]] = defaultdict(list)
        for use, (construction, arguments) in zip(uses, structures, strict=True):
            by_construction[construction if construction in kept else ""].append((use, arguments))
        clusters: list[Cluster] = []
        for construction, its in sorted(by_construction.items()):
            if construction and not is_particle(construction):
                # What a clause or a predicate says is no guide to the sense of the verb that takes it.
                clusters.append(Cluster([use for use, _ in its], construction, kept[construction]))
            else:
                clusters += self._split(construction, its)
        return self.describe(verb, clusters, examples)

    def _split(self, particle: str, uses: Sequence[tuple[Use, Arguments]]) -> Iterator[Cluster]:
        idioms = find_idioms(self.space, [use for use, _ in uses])
        fixed: dict[Idiom, list[Use]] = defaultdict(list)
        free: dict[Arguments, list[Use]] = defaultdict(list)
        for use, arguments in uses:
            idiom = next((Idiom(*a[:2]) for a in arguments if a[:2] in idioms), None) if idioms else None
            (fixed[idiom] if idiom else free[arguments]).append(use)
        trusted = {arguments: sum(map(trust, its)) for arguments, its in free.items()}
        for sense in filter(None, split_senses(self.space, trusted, self.threshold, self.min_share)):
            dominant = particle or Dominance(self.space, {arguments: trusted[arguments] for arguments in sense}).slot
            yield Cluster([use for arguments in sense for use in free[arguments]], particle, dominant)
        for idiom in sorted(fixed):
            yield Cluster(fixed[idiom], particle, idiom.slot, idiom)


def _constructions(uses: Sequence[Use], structures: Sequence[Structure]) -> dict[str, str]:
    """Those that get case frames of their own, each with the slot that it most often has."""
    counts = Counter([structure.construction for structure in structures])
    accepted: dict[str, Counter[str]] = defaultdict(Counter)
    for (_, arguments), (construction, _) in zip(uses, structures, strict=True):
        if construction:
            accepted[construction].update([d.slot for d in arguments if complement_kind(d) == construction][:1])
    kept = {}
    for construction, slots in accepted.items():
        count = counts[construction]
        is_common = count >= max(min(2, len(uses) / 2), MIN_SHARE * len(uses))
        if is_particle(construction):
            if is_common or count >= PARTICLE_USES:
                kept[construction] = construction
        elif is_common and slots.total() >= MIN_ACCEPTED * count:
            kept[construction] = max(sorted(slots), key=slots.__getitem__)
    return kept
