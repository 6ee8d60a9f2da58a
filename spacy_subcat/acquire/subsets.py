"""The significant sets of dependents. As in Sarkar and Zeman, a rejected set hands its count to a subset."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from .. import registry
from ..entry import Frame, Rejected
from ..frames import join_slots, split_frame
from ..observation import Observation
from .counts import Counts, Judgement, Share
from .statistics import binomial_tail

Slots = tuple[str, ...]

ADVERB = "advp"
REFERENCE_FREQUENCY = 0.001
"""`share` is that of a verb with this part of all verb occurrences."""
DECAY = 2 / 3
"""A verb that is eight times as common needs a quarter of the share."""
MAX_SHARE = 0.15
BARE_FACTOR = 2
"""A verb looks bare whenever a dependent is dropped or missed, so that needs more evidence."""


@dataclass
class Subsets:
    occurrences: int
    share: float
    error_rate: float
    significance: float

    def judge(self, verb: str, observations: Sequence[Observation]) -> Judgement:
        total = len(observations)
        by_size: dict[int, Counter[Slots]] = defaultdict(Counter)
        slot_counts: Counter[str] = Counter()
        for frame, count in Counter([observation.frame for observation in observations]).items():
            slots = _slots(frame)
            by_size[len(slots)][slots] += count
            slot_counts.update(dict.fromkeys(slots, count))
        share = min(MAX_SHARE, self.share * (total / self.occurrences / REFERENCE_FREQUENCY) ** -DECAY)
        judgement = Judgement([], [])
        for size in range(max(by_size), -1, -1):
            for slots, count in sorted(by_size[size].items()):
                factor = BARE_FACTOR if _is_bare(slots) else 1
                p = _tail(count, total, self.error_rate)
                if count >= factor * share * total and p < self.significance:
                    judgement.accepted.append(Frame(join_slots(slots), count, count / total, 1 - p))
                    continue
                reason = "too small a share of the verb's uses" if p < self.significance else "too rare to be sure of"
                judgement.rejected.append(Rejected(join_slots(slots), count, reason))
                if not _is_bare(subset := _without_rarest(slots, slot_counts)):
                    by_size[size - 1][subset] += count
        return judgement


@registry.filters.register("subsets")
def subsets(counts: Counts, *, share: Share = 0.035, error_rate: Share = 0.005, significance: Share = 0.05) -> Subsets:
    """Accept a set that is no error, and has a fair share of the verb's uses: a smaller one for a commoner verb.

    The share goes by the verb's relative frequency, so more text makes the answer surer, not longer.
    """
    return Subsets(sum(frames.total() for frames in counts.frames.values()), share, error_rate, significance)


@lru_cache(maxsize=1 << 16)
def _slots(frame: str) -> Slots:
    """Any number of adverbs is one slot."""
    slots = split_frame(frame)
    return tuple(slot for at, slot in enumerate(slots) if slot != ADVERB or slot not in slots[:at])


@lru_cache(maxsize=1 << 16)
def _tail(count: int, total: int, rate: float) -> float:
    # Once is chance, however rare the verb.
    return float(binomial_tail(count, total, rate)) if count > 1 else 1.0


def _is_bare(slots: Slots) -> bool:
    return slots in ((), (ADVERB,))


def _without_rarest(slots: Slots, slot_counts: Counter[str]) -> Slots:
    """A repeated slot goes first, then the one that the verb has least often."""
    if not slots:
        return slots
    at = min(range(len(slots)), key=lambda at: (slots.count(slots[at]) == 1, slot_counts[slots[at]]))
    return slots[:at] + slots[at + 1 :]
