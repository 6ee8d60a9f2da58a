"""The `subsets` filter: the sets of dependents, arguments or not, that a verb significantly occurs with.

As in Sarkar and Zeman, a rejected set hands its count to a subset.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from ..core.entry import Frame, Rejected
from ..core.frames import count_slots, join_slots, split_frame
from ..core.observation import Observation
from ..core.slots import ADVERB
from .protocols import Judgement, with_heirs
from .statistics import binomial_tail

Slots = tuple[str, ...]

# A set needs this share of its verb: min(MAX_SHARE, share * (f / REFERENCE_FREQUENCY) ** -DECAY), where f is the
# verb's share of all verb occurrences. So a verb that is eight times as common needs a quarter of the share.
REFERENCE_FREQUENCY: Final = 0.001
DECAY: Final = 2 / 3
MAX_SHARE: Final = 0.15
BARE_FACTOR: Final = 2
"""A verb looks bare whenever a dependent is dropped or missed, so that needs more evidence."""


@dataclass
class Subsets:
    occurrences: int
    share: float
    error_rate: float
    significance: float

    def judge(self, verb: str, observations: Sequence[Observation]) -> Judgement:
        total = len(observations)
        frames = Counter([observation.frame for observation in observations])
        slot_counts = count_slots(frames.items())
        by_size: dict[int, dict[Slots, int]] = {}
        for frame, count in frames.items():
            _add(by_size, _slots(frame), count)
        share = min(MAX_SHARE, self.share * (total / self.occurrences / REFERENCE_FREQUENCY) ** -DECAY)
        heirs: dict[str, str] = {}
        judgement = Judgement([], counted_for=lambda each: with_heirs([join_slots(_slots(each.frame))], heirs))
        for size in range(max(by_size), -1, -1):
            for slots, count in sorted(by_size.get(size, {}).items()):
                factor = BARE_FACTOR if _is_bare(slots) else 1
                p = _tail(count, total, self.error_rate) if count > 1 else 1.0  # once is chance, however rare the verb
                if count >= factor * share * total and p < self.significance:
                    judgement.accepted.append(Frame(join_slots(slots), count, count / total, 1 - p))
                    continue
                reason = "too small a share of the verb's uses" if p < self.significance else "too rare to be sure of"
                judgement.rejected.append(Rejected(join_slots(slots), count, reason))
                if not _is_bare(subset := _without_rarest(slots, slot_counts)):
                    _add(by_size, subset, count)
                    heirs[join_slots(slots)] = join_slots(subset)
        return judgement


def _add(by_size: dict[int, dict[Slots, int]], slots: Slots, count: int) -> None:
    counts = by_size.setdefault(len(slots), {})
    counts[slots] = counts.get(slots, 0) + count


@lru_cache(maxsize=1 << 16)
def _slots(frame: str) -> Slots:
    """Any number of adverbs is one slot."""
    slots = split_frame(frame)
    return tuple(slot for at, slot in enumerate(slots) if slot != ADVERB or slot not in slots[:at])


@lru_cache(maxsize=1 << 16)
def _tail(count: int, total: int, rate: float) -> float:
    return float(binomial_tail(count, total, rate))


def _is_bare(slots: Slots) -> bool:
    return slots in ((), (ADVERB,))


def _without_rarest(slots: Slots, slot_counts: dict[str, int]) -> Slots:
    """A repeated slot goes first, then the one that the verb has least often."""
    if not slots:
        return slots
    at = min([(slots.count(slot) == 1, slot_counts[slot], at) for at, slot in enumerate(slots)])[2]
    return slots[:at] + slots[at + 1 :]
