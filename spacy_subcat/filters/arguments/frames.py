"""The features that show a verb to take a frame: its slots, how often they meet, and how they stand in sentences."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import combinations
from math import prod

import numpy as np
from scipy import sparse, special

from ...core.frames import SUBJECT, count_slots, join_slots, split_frame
from ...core.observation import Dependent, Observation
from ...core.slots import is_particle
from ...languages import Language
from .noise import evidence
from .obliques import Floats
from .weights import log_odds

ASSOCIATED_SLOTS = 100
"""Only the commonest slots are seen together often enough."""
NEAR_LOSSES = 1.5
"""A count up to this many times the expected losses is about what they give."""


def associations(frames: Mapping[str, Counter[str]]) -> dict[tuple[str, str], float]:
    """For two slots, log(seen together / expected), where a verb is expected to combine its slots freely.

    An object and a clause exclude each other with most verbs, so where they meet, one is likely a parser's error.
    """
    by_verb = [count_slots(its.items()) for its in frames.values()]
    totals: Counter[str] = Counter()
    whole: Counter[str] = Counter()
    for slots, its in zip(by_verb, frames.values(), strict=True):
        totals.update(slots)
        whole.update(its)
    names = sorted(sorted(totals, key=lambda slot: (-totals[slot], slot))[:ASSOCIATED_SLOTS])
    numbers = {slot: number for number, slot in enumerate(names)}

    def products(rows: list[dict[str, int]], weights: list[float]) -> Floats:
        cells = [(at, numbers[slot], n) for at, row in enumerate(rows) for slot, n in row.items() if slot in numbers]
        at, slot, count = np.array(cells, dtype=np.int64).reshape(-1, 3).T
        matrix = sparse.csr_matrix((count.astype(float), (at, slot)), (len(rows), len(names)))
        return (matrix.T @ sparse.diags(weights) @ matrix).toarray()

    seen = products([dict.fromkeys(split_frame(frame), 1) for frame in whole], list(map(float, whole.values())))
    ratios = np.log((seen + 5) / (products(by_verb, [1 / its.total() for its in frames.values()]) + 5)).round(3)
    return {(first, second): float(ratios[numbers[first], numbers[second]]) for first, second in combinations(names, 2)}


def has_subject(observation: Observation) -> bool:
    """One of its own, as a word or in the verb's person."""
    for dependent in observation.dependents:
        if dependent.slot == SUBJECT and not dependent.link:
            return True
    return observation.person in ("pri", "sec")


def is_attribute(observation: Observation) -> bool:
    """*Our departed leader* doesn't show that one can depart a leader."""
    return observation.relation == "amod"


@dataclass(slots=True)
class Sightings:
    """Sums over the occurrences that have one frame."""

    count: int = 0
    is_shown: bool = False
    """Whether one that is no attribute has a word in every slot, and no other core argument."""
    understood: int = 0
    """Those with an argument that belongs to another clause."""
    without_subject: int = 0
    pronouns: int = 0
    subjects: list[str] = field(default_factory=list)
    objects: list[str] = field(default_factory=list)

    def add(self, observation: Observation, arguments: list[Dependent], has_stray: bool, object_slot: str) -> None:
        """`arguments` has the subject too."""
        is_shown, is_understood, has_pronoun = not has_stray and not is_attribute(observation), False, False
        for each in arguments:
            if each.slot == SUBJECT:
                if not each.link:
                    self.subjects.append(each.lemma.lower())
                continue
            if each.link:
                is_understood, is_shown = True, is_shown and each.length > 0
            if each.pos == "PRON":
                has_pronoun = True
            elif each.slot == object_slot:
                self.objects.append(each.filler)
        self.count += 1
        self.is_shown = self.is_shown or is_shown
        self.understood += is_understood
        self.without_subject += not has_subject(observation)
        self.pronouns += has_pronoun


class FrameCounts:
    """The frames that the occurrences of one verb have, once adjuncts and stray slots are taken out.

    docs/arguments.md says what each feature means.
    """

    def __init__(self, seen: Mapping[str, Sightings], slot_odds: Mapping[str, float], language: Language) -> None:
        self.seen, self.slot_odds, self.language = seen, slot_odds, language
        self.frames = {frame: its.count for frame, its in seen.items()}
        self.slots = [split_frame(frame) for frame in seen]
        self.counts = np.array(list(self.frames.values()), dtype=float)
        self.total = float(self.counts.sum())
        self._has_object = np.array([language.object_slot in slots for slots in self.slots], dtype=float)
        self._object_share = float(self.counts @ self._has_object) / (self.total + 1)
        self._by_slot = count_slots(self.frames.items())
        self._size = np.array(list(map(len, self.slots)), dtype=float)
        self._share = np.log(self.counts / (self.total + 1))

    def features(self, associated: Mapping[tuple[str, str], float]) -> dict[str, Floats]:
        """Those that show the verb to allow the slots together."""
        by_slot = self._by_slot
        odds = [[self.slot_odds[slot] for slot in slots] or [0.0] for slots in self.slots]
        free = np.array([self.total * prod(by_slot[slot] / self.total for slot in slots) for slots in self.slots])
        pairs = [[associated.get((a, b), 0.0) for a, b in combinations(slots, 2)] or [0.0] for slots in self.slots]
        sums = [(its.understood, its.without_subject, its.pronouns) for its in self.seen.values()]
        understood, without_subject, pronouns = np.array(sums, dtype=float).reshape(-1, 3).T / self.counts
        return {
            "bias": np.ones(len(self.counts)),
            "weakest_slot": np.array(list(map(min, odds))),
            "surest_slot": np.array(list(map(max, odds))),
            "doubtful_slots": np.array([sum(min(each, 0.0) for each in its) for its in odds]),
            "size": np.maximum(self._size - 1, 0),
            "count": np.log(self.counts),
            "share": self._share,
            "together": np.log((self.counts + 1) / (free + 1)) * (self._size > 1),
            "association": np.array(list(map(min, pairs))),
            "object_for_subject": self._has_object * without_subject * (1 - self._object_share),
            "understood": understood,
            "pronouns": pronouns,
        }

    def whole_features(self, losses: Floats) -> dict[str, Floats]:
        """Those that show a frame to be whole, and not what losses leave of larger ones."""
        usual = sorted(((n, slot) for slot, n in self._by_slot.items() if not is_particle(slot)), reverse=True)
        lacking = [next((n for n, slot in usual if slot not in slots), 0) for slots in self.slots]
        return {
            "bias": np.ones(len(self.counts)),
            "above_losses": np.arcsinh(evidence(self.counts, losses + 1e-3, losses + self.counts)),
            "lacks_object": (1 - self._has_object) * self._object_share,
            "lacks_slot": np.array(lacking) / (self.total + 1),
            "object_as_subject": self._objects_as_subjects() / (self.counts + 2) * np.log(self.counts),
        }

    def chances_of_being_whole(self, losses: Floats, weights: Mapping[str, float]) -> Floats:
        """No weight can save a frame whose count is about what losses give."""
        features = self.whole_features(losses)
        odds, by_losses = log_odds(features, weights), features["above_losses"]
        is_left_over = (by_losses < 0) & (self.counts <= NEAR_LOSSES * losses)
        return special.expit(np.where(is_left_over, np.minimum(odds, by_losses), odds))

    def _objects_as_subjects(self) -> Floats:
        """For a frame without an object, how many of its subjects are otherwise objects: *the door opens*."""
        if not self.language.has_fixed_order:  # there it is how a parser loses an object
            return np.zeros(len(self.counts))
        leaning: Counter[str] = Counter()
        for its, has_object in zip(self.seen.values(), self._has_object, strict=True):
            if has_object:
                leaning.update(its.objects)
                leaning.subtract(its.subjects)
        found = [sum(leaning[word] > 0 for word in its.subjects) for its in self.seen.values()]
        return np.array(found) * (1 - self._has_object)

    def losses(self, lost: Mapping[str, float]) -> tuple[Floats, list[str]]:
        """How often each frame would be a larger one that lost a dependent, and the likeliest such frame."""
        expected: dict[str, list[tuple[float, str]]] = {frame: [(0.0, "")] for frame in self.frames}
        for (frame, count), slots in zip(self.frames.items(), self.slots, strict=True):
            for at, slot in enumerate(slots):
                if (smaller := join_slots(slots[:at] + slots[at + 1 :])) in expected:
                    expected[smaller].append((count * lost[slot] / (1 - lost[slot]), frame))
        totals = np.array([sum(count for count, _ in each) for each in expected.values()])
        return totals, [max(each)[1] for each in expected.values()]
