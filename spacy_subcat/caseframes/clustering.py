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
from .structure import Arguments, Structure, is_particle, structure_of, trust

# A complement that is rarer than this among a verb's uses is most likely the parser's error.
MIN_COMPLEMENT_SHARE = 0.02
MIN_CONSTRUCTION_USES = 2


@dataclass
class SenseClustering(Describer):
    threshold: float
    min_share: float

    def case_frames(self, verb: str, uses: Sequence[Use], examples: int) -> list[CaseFrame]:
        structures = [structure_of(use) for use in uses]
        kept = _constructions(structures)
        by_construction: dict[str, list[tuple[Use, Arguments]]] = defaultdict(list)
        for use, (construction, arguments) in zip(uses, structures, strict=True):
            by_construction[construction if construction in kept else ""].append((use, arguments))
        clusters = [cluster for key in sorted(by_construction) for cluster in self._split(key, by_construction[key])]
        return self.describe(verb, clusters, examples)

    def _split(self, construction: str, uses: Sequence[tuple[Use, Arguments]]) -> Iterator[Cluster]:
        space = self.space
        idioms = find_idioms(space, [use for use, _ in uses])
        fixed: dict[Idiom, list[Use]] = defaultdict(list)
        free: dict[Arguments, list[Use]] = defaultdict(list)
        for use, arguments in uses:
            idiom = next((Idiom(*a[:2]) for a in arguments if a[:2] in idioms), None) if idioms else None
            (fixed[idiom] if idiom else free[arguments]).append(use)
        trusted = {arguments: sum(map(trust, its)) for arguments, its in free.items()}
        # The complement is the dominant argument where there is one, and its verb is no guide to the sense.
        by_words = not construction or is_particle(construction)
        senses = split_senses(space, trusted, self.threshold, self.min_share) if by_words else [list(free)]
        for sense in filter(None, senses):
            its_uses = [use for arguments in sense for use in free[arguments]]
            dominant = (
                construction if is_particle(construction) else Dominance(space, {a: trusted[a] for a in sense}).slot
            )
            yield Cluster(its_uses, construction, dominant)
        for idiom in sorted(fixed):
            yield Cluster(fixed[idiom], construction, idiom.slot, idiom)


def _constructions(structures: Sequence[Structure]) -> set[str]:
    counts = Counter([structure.construction for structure in structures])
    return {
        construction
        for construction, count in counts.items()
        if count >= min(MIN_CONSTRUCTION_USES, len(structures) / 2)
        and (is_particle(construction) or count >= MIN_COMPLEMENT_SHARE * len(structures))
    }
