"""The default filter's last step: which combinations of a verb's accepted slots are frames, and which are noise."""

from collections import Counter
from collections.abc import Mapping
from typing import Final

from ...core.entry import Frame, Rejected
from ...core.frames import count_slots, is_part_of, join_slots, split_frame
from ..protocols import Judgement
from .noise import confidence

# How often an argument is missing from the parse or left to the context, though the frame has it.
DROP_RATE: Final = 0.04
# How often one of the verb's own slots is added to a frame that doesn't have it, as a share of its rate.
MIX_SHARE: Final = 0.01
# How often one argument is seen as two: an apposition, a list, a quotation on both sides of its verb.
REPEAT_RATE: Final = 0.1
# The share of a verb that a true frame typically has, and the least that noise gives a false one.
FRAME_SIGNAL: Final = 0.03
NOISE_FLOOR: Final = 0.0001
FRAME_PRIOR: Final = 0.4


def choose_frames(
    seen: Counter[str], slots: Mapping[str, float], noise: Mapping[str, float]
) -> tuple[Judgement, dict[str, str]]:
    """`seen` counts the sets of accepted slots that occurrences have; `slots` has their confidence.

    The largest sets are judged first. One that is a smaller set plus noise hands its count down to
    it; one that is a larger frame minus a dropped argument hands it to none. Returns the
    judgement, and the frame that each rejected one handed its count to.
    """
    total = seen.total()
    rates, counts, judgement = count_slots(seen.items()), dict(seen), Judgement([])
    heirs: dict[str, str] = {}
    for size in range(max(len(split_frame(frame)) for frame in counts), -1, -1):
        one_larger = [each for each in judgement.accepted if len(split_frame(each.frame)) == size + 1]
        for frame in sorted(frame for frame in counts if len(split_frame(frame)) == size):
            own, count = split_frame(frame), counts[frame]
            smaller = {slot: join_slots(own[:at] + own[at + 1 :]) for at, slot in enumerate(own)}
            added = {
                slot: counts.get(rest, 0)
                * (REPEAT_RATE if own.count(slot) > 1 else noise[slot] + MIX_SHARE * rates[slot] / total)
                for slot, rest in smaller.items()
            }
            larger = [each for each in one_larger if is_part_of(own, split_frame(each.frame))]
            dropped = DROP_RATE * sum(f.count for f in larger)
            stray = sum(added.values()) + dropped
            sure = confidence(count, total, stray / total + NOISE_FLOOR, FRAME_SIGNAL, FRAME_PRIOR)
            if sure > 0.5:
                judgement.accepted.append(Frame(frame, count, count / total, min([sure, *map(slots.__getitem__, own)])))
                continue
            if dropped > sum(added.values()):
                reason = f"{max(larger, key=lambda f: f.count).frame} with an argument dropped"
            elif own:
                extra = max(added, key=lambda slot: (added[slot], -rates[slot]))
                counts[smaller[extra]] = counts.get(smaller[extra], 0) + count
                heirs[frame] = smaller[extra]
                reason = f"no more than {smaller[extra]} with a stray {extra}"
            else:
                reason = "too rare"
            judgement.rejected.append(Rejected(frame, count, reason))
    return judgement, heirs
