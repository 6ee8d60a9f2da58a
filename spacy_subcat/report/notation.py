"""The frame notation in words, for a reader who hasn't seen the manual."""

from collections import Counter
from collections.abc import Iterable

from ..core.frames import NO_SLOTS
from ..core.slots import is_particle
from ..languages.glosses import WITHOUT_MARKER, slot_gloss

CONSTRUCTIONS = {"finite": "clause", "ing": "-ing clause", "pred": "predicate", "inanimate": "a thing as subject"}
EXPLAINED_OF_A_TYPE = 2


def construction_gloss(construction: str, verb: str) -> str:
    """Like `burn down`, or `seem + infinitive`."""
    if is_particle(construction):
        return f"{verb} {construction.removeprefix('prt:')}"
    return f"{verb} + {CONSTRUCTIONS.get(construction, construction)}"


def reason_gloss(reason: str) -> str:
    """In "counted as -", the empty frame looks like a dash."""
    return " ".join("“no complement”" if word == NO_SLOTS else word for word in reason.split(" "))


def slots_to_explain(slots: Iterable[str]) -> list[str]:
    """Each case, but only the first few of `pp:to`, `pp:from`, `pp:with` ..."""
    seen: Counter[str] = Counter()
    explained = []
    for slot in filter(slot_gloss, dict.fromkeys(slots)):
        kind = slot.partition(":")[0]
        seen[kind] += 1
        if kind in WITHOUT_MARKER or seen[kind] <= EXPLAINED_OF_A_TYPE:
            explained.append(slot)
    return explained
