"""Which combinations of its slots are a verb's frames."""

from collections import Counter
from collections.abc import Mapping

from ...entry import Frame, Rejected
from ...frames import is_part_of, join_slots, split_frame
from ..counts import Judgement
from .noise import confidence

# How often an argument is missing from the parse or left to the context, though the frame has it.
DROP_RATE = 0.04
# How often one of the verb's own slots is added to a frame that doesn't have it, as a share of its rate.
MIX_SHARE = 0.01
# How often one argument is seen as two: an apposition, a list, a quotation on both sides of its verb.
REPEAT_RATE = 0.1
# The share of a verb that a true frame typically has, and the least that noise gives a false one.
FRAME_SIGNAL = 0.03
NOISE_FLOOR = 0.0001
FRAME_PRIOR = 0.4


def choose_frames(seen: Counter[str], slots: Mapping[str, float], noise: Mapping[str, float]) -> Judgement:
    """`seen` counts the sets of accepted slots that occurrences have; `slots` has their confidence.

    The largest sets are judged first. One that is a smaller set plus noise hands its count down to
    it; one that is a larger frame minus a dropped argument hands it to none.
    """
    total = seen.total()
    rates: Counter[str] = Counter()
    for frame, count in seen.items():
        rates.update(dict.fromkeys(split_frame(frame), count))
    counts, judgement = seen.copy(), Judgement([], [])
    for size in range(max(map(len, map(split_frame, seen))), -1, -1):
        for frame in sorted(frame for frame in counts if len(split_frame(frame)) == size):
            own, count = split_frame(frame), counts[frame]
            smaller = {slot: join_slots(own[:at] + own[at + 1 :]) for at, slot in enumerate(own)}
            added = {
                slot: counts[rest]
                * (REPEAT_RATE if own.count(slot) > 1 else noise[slot] + MIX_SHARE * rates[slot] / total)
                for slot, rest in smaller.items()
            }
            larger = [f for f in judgement.accepted if len(f.slots) == size + 1 and is_part_of(own, f.slots)]
            dropped = DROP_RATE * sum(f.count for f in larger)
            stray = sum(added.values()) + dropped
            sure = float(confidence(count, total, stray / total + NOISE_FLOOR, FRAME_SIGNAL, FRAME_PRIOR))
            if sure > 0.5:
                judgement.accepted.append(Frame(frame, count, count / total, min([sure, *map(slots.__getitem__, own)])))
                continue
            if dropped > sum(added.values()):
                reason = f"{max(larger, key=lambda f: f.count).frame} with an argument dropped"
            elif own:
                extra = max(added, key=lambda slot: (added[slot], -rates[slot]))
                counts[smaller[extra]] += count
                reason = f"no more than {smaller[extra]} with a stray {extra}"
            else:
                reason = "too rare"
            judgement.rejected.append(Rejected(frame, count, reason))
    return judgement
