"""From groups of uses to case frames: fillers with their counts and logDice, class labels, examples."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..core.case_frame import Alternation, CaseFrame, CaseSlot
from ..core.frames import SUBJECT
from ..core.use import Use
from ..examples import choose_examples
from .alternations import find_alternations
from .fillers import SlotCounts, by_count, count_fillers, ranked_fillers, uses_with
from .idioms import Idiom
from .similarity import Similarity
from .space import WORDS_TABLE, WordSpace
from .structure import is_particle
from .verbs import VERBS_TABLE

# A slot is labelled by this many of its commonest nouns.
LABEL_FILLERS = 12
LABEL_SHARE = 0.4
# A fixed filler that stands before its verb this often is named first: *részt vesz*, though also *vett részt*.
BEFORE_SHARE = 0.3


@dataclass
class Cluster:
    """The uses that make one case frame."""

    uses: Sequence[Use]
    construction: str = ""
    dominant: str = ""
    idiom: Idiom | None = None


@dataclass
class ClusteredFrame(CaseFrame):
    """A case frame while its entry is written. The lexicon doesn't keep its uses."""

    uses: Sequence[Use] = field(default=(), compare=False, repr=False)


@dataclass
class Describer:
    """All that a clustering does besides grouping the uses."""

    space: WordSpace
    similarity: Similarity
    verbs: dict[str, Any]

    def tables(self) -> dict[str, Any]:
        return {WORDS_TABLE: self.space.to_json(), VERBS_TABLE: self.verbs}

    def alternations(self, uses: Sequence[Use], case_frames: Sequence[CaseFrame]) -> list[Alternation]:
        return find_alternations(self.space, uses, case_frames)

    def describe(self, verb: str, clusters: Iterable[Cluster], examples: int) -> list[CaseFrame]:
        """Numbered from the commonest; clusters of one size keep their order."""
        ranked = sorted(clusters, key=lambda cluster: -len(cluster.uses))
        return [self._case_frame(verb, number, cluster, examples) for number, cluster in enumerate(ranked, 1)]

    def _case_frame(self, verb: str, number: int, cluster: Cluster, examples: int) -> CaseFrame:
        uses = cluster.uses
        slots = [self._slot(slot, counts) for slot, counts in count_fillers(uses).items()]
        slots.sort(key=lambda slot: (slot.slot != SUBJECT, -slot.count, slot.slot))
        frame = ClusteredFrame(
            f"{verb}:{number}", len(uses), slots, [], cluster.construction, cluster.dominant, uses=uses
        )
        if cluster.idiom:
            frame.idiom, frame.fixed = idiom_name(verb, cluster), cluster.idiom.word
        frame.examples = choose_examples(_typical_uses(uses, frame, examples), examples)
        return frame

    def _slot(self, slot: str, counts: SlotCounts) -> CaseSlot:
        size = sum(counts.words.values())
        return CaseSlot(slot, size, ranked_fillers(counts.words, self.space), self._label(counts.nouns, counts.others))

    def _label(self, nouns: dict[str, int], others: dict[str, int]) -> str:
        """The class of the nouns; or, if they are too few to speak for the slot, what the other fillers are."""
        if sum(nouns.values()) < LABEL_SHARE * (sum(nouns.values()) + sum(others.values())):
            return by_count(others)[0][0]
        commonest = dict(by_count(nouns)[:LABEL_FILLERS])
        return self.similarity.label(commonest) if len(commonest) > 1 else "".join(commonest)


def _typical_uses(uses: Sequence[Use], frame: CaseFrame, wanted: int) -> Sequence[Use]:
    """Those with a typical word in the dominant slot: "raise prices" shows the sense, "raise it" doesn't."""
    slot = frame.slot(frame.dominant)
    typical = uses_with(
        uses, frame.dominant, {filler.word for filler in slot.typical[:LABEL_FILLERS]} if slot else set()
    )
    return typical if len(typical) >= wanted else uses


def idiom_name(verb: str, cluster: Cluster) -> str:
    """The verb, its particle, and the fixed filler with its adposition, in the form that it most often has."""
    forms: Counter[str] = Counter()
    before = 0
    for observation, arguments in cluster.uses:
        for d in arguments:
            if (d.slot, d.filler) == cluster.idiom:
                before += d.offset < 0
                start = observation.start + d.offset
                word = observation.source.text[start : start + d.length].lower() if observation.source else ""
                marker = d.marker.replace("_", " ") if d.type.startswith("prep") else ""
                forms[f"{marker} {word or d.filler}".strip()] += 1
    particle = cluster.construction.removeprefix("prt:") if is_particle(cluster.construction) else ""
    phrase = by_count(forms)[0][0]
    parts = [phrase, verb, particle] if before >= BEFORE_SHARE * forms.total() else [verb, particle, phrase]
    return " ".join(filter(None, parts))
