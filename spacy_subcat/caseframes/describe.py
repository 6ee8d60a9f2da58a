"""From groups of uses to case frames: fillers with their counts and logDice, class labels, examples."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import log2

from ..examples import Use, choose_examples
from ..frames import SUBJECT
from .model import CaseFrame, CaseSlot, Filler
from .similarity import Fillers, Similarity

# A slot is labelled by this many of its commonest fillers.
LABEL_FILLERS = 15


class Describer:
    def __init__(self, fillers: Fillers, similarity: Similarity) -> None:
        self.similarity = similarity
        self.totals: dict[str, float] = defaultdict(float)
        for (_, _, word), count in fillers.items():
            self.totals[word] += count

    def case_frames(self, verb: str, groups: Iterable[Sequence[Use]], examples: int) -> list[CaseFrame]:
        """Numbered from the commonest; groups of one size keep their order."""
        return [
            CaseFrame(f"{verb}:{number}", len(uses), self._slots(uses), choose_examples(uses, examples))
            for number, uses in enumerate(sorted(groups, key=len, reverse=True), 1)
        ]

    def _slots(self, uses: Sequence[Use]) -> list[CaseSlot]:
        words: dict[str, Counter[str]] = defaultdict(Counter)
        for (slot, word), count in Counter([(d.slot, d.filler) for _, found in uses for d in found]).items():
            words[slot][word] = count
        slots = [self._slot(slot, counts) for slot, counts in words.items()]
        return sorted(slots, key=lambda slot: (slot.slot != SUBJECT, -slot.count, slot.slot))

    def _slot(self, slot: str, counts: Counter[str]) -> CaseSlot:
        size = counts.total()
        fillers = [
            Filler(word, count, round(14 + log2(2 * count / (size + max(count, self.totals.get(word, 0)))), 2))
            for word, count in sorted(counts.items(), key=lambda item: (-item[1], item[0]))
            if word
        ]
        commonest = {filler.word: filler.count for filler in fillers[:LABEL_FILLERS]}
        label = self.similarity.label(commonest) if len(commonest) > 1 else "".join(commonest)
        return CaseSlot(slot, size, fillers, label)
