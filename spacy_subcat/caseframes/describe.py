"""From groups of uses to case frames: fillers with their counts and logDice, class labels, examples."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ..examples import Use
from ..frames import SUBJECT
from ..quoting import choose_examples
from .alternations import find_alternations
from .idioms import Idiom
from .model import Alternation, CaseFrame, CaseSlot, Filler
from .preference import log_dice
from .similarity import Similarity
from .space import WORDS_TABLE, WordSpace
from .structure import is_particle, vague_kind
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
        words: dict[str, Counter[str]] = defaultdict(Counter)
        nouns: dict[str, Counter[str]] = defaultdict(Counter)
        others: dict[str, Counter[str]] = defaultdict(Counter)
        found = Counter([(d.slot, d.filler, vague_kind(d)) for _, arguments in uses for d in arguments])
        for (slot, word, kind), count in found.items():
            words[slot][word] += count
            if word:
                (others[slot] if kind else nouns[slot])[kind or word] += count
        slots = [self._slot(slot, counts, nouns[slot], others[slot]) for slot, counts in words.items()]
        slots.sort(key=lambda slot: (slot.slot != SUBJECT, -slot.count, slot.slot))
        frame = CaseFrame(f"{verb}:{number}", len(uses), slots, [], cluster.construction, cluster.dominant)
        if cluster.idiom:
            frame.idiom, frame.fixed = idiom_name(verb, cluster), cluster.idiom.word
        frame.examples = choose_examples(_typical_uses(uses, frame, examples), examples)
        return frame

    def _slot(self, slot: str, counts: Counter[str], nouns: Counter[str], others: Counter[str]) -> CaseSlot:
        size = counts.total()
        fillers = [
            Filler(word, count, round(log_dice(count, size, max(count, self.space.count(word))), 2))
            for word, count in _by_count(counts)
            if word
        ]
        return CaseSlot(slot, size, fillers, self._label(nouns, others))

    def _label(self, nouns: Counter[str], others: Counter[str]) -> str:
        """The class of the nouns; or, if they are too few to speak for the slot, what the other fillers are."""
        if nouns.total() < LABEL_SHARE * (nouns.total() + others.total()):
            return _by_count(others)[0][0]
        commonest = dict(_by_count(nouns)[:LABEL_FILLERS])
        return self.similarity.label(commonest) if len(commonest) > 1 else "".join(commonest)


def _by_count(counts: Counter[str]) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))


def _typical_uses(uses: Sequence[Use], frame: CaseFrame, wanted: int) -> Sequence[Use]:
    """Those with a typical word in the dominant slot: "raise prices" shows the sense, "raise it" doesn't."""
    slot = frame.slot(frame.dominant)
    words = {filler.word for filler in slot.typical[:LABEL_FILLERS]} if slot else set()
    typical = [use for use in uses if any(d.slot == frame.dominant and d.filler in words for d in use[1])]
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
    phrase = _by_count(forms)[0][0]
    parts = [phrase, verb, particle] if before >= BEFORE_SHARE * forms.total() else [verb, particle, phrase]
    return " ".join(filter(None, parts))
