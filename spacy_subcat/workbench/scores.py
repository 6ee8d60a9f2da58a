"""Precision, recall and F of accepted frames against a dictionary."""

from collections.abc import Collection, Iterable, Mapping, Set
from dataclasses import dataclass

from ..core.frames import split_frame

Frames = Mapping[str, Set[str]]


@dataclass(frozen=True)
class Score:
    right: int
    found: int
    wanted: int

    @property
    def precision(self) -> float:
        return self.right / self.found if self.found else 0.0

    @property
    def recall(self) -> float:
        return self.right / self.wanted if self.wanted else 0.0

    @property
    def f(self) -> float:
        return 2 * self.right / (self.found + self.wanted) if self.right else 0.0


def commonest(verbs: Iterable[str], counts: Mapping[str, int], top: int | None) -> list[str]:
    """The `top` verbs that are most frequent in the corpus; all of them without `top`."""
    return sorted(verbs, key=lambda verb: (-counts.get(verb, 0), verb))[:top]


def score(found: Frames, gold: Frames, verbs: Iterable[str], only: Collection[str] = ()) -> dict[str, Score]:
    """Scores for (verb, frame) and for (verb, slot) pairs of these verbs; with `only`, for just those frames."""
    verbs = list(verbs)
    ours, theirs = (
        {(verb, frame) for verb in verbs for frame in frames.get(verb, ()) if not only or frame in only}
        for frames in (found, gold)
    )
    our_slots, their_slots = (
        {(v, slot) for v, frame in pairs for slot in split_frame(frame)} for pairs in (ours, theirs)
    )
    return {
        "frames": Score(len(ours & theirs), len(ours), len(theirs)),
        "slots": Score(len(our_slots & their_slots), len(our_slots), len(their_slots)),
    }
