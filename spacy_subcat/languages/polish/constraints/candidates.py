"""What a rule for Polish constraints gets, one verb's observations, and what it gives: candidates to test."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ....core.entry import Constraint
from ....core.observation import Dependent, Observation

MIN_COUNT = 3
"""The fewest occurrences that can show a constraint."""
TYPICAL_SHARE = 0.1
"""A slot is typical of a verb if count ≥ this × the verb's occurrences."""
MODAL_SHARE = 0.5
"""A verb is a modal if this share of its occurrences has an infinitive."""
OBJECTS = ("obj", "iobj")

Filling = list[tuple[Observation, Dependent]]


class Verb:
    """One verb's observations, filed by slot. `norms` has the tallies of all verbs."""

    def __init__(self, observations: Sequence[Observation], norms: Mapping[str, float]) -> None:
        self.key = observations[0].verb
        self.observations = observations
        self.norms = norms
        self.slots: dict[str, Filling] = defaultdict(list)
        """Its own dependents. One that is understood from another clause has that clause's case."""
        for observation in observations:
            for dependent in observation.dependents:
                if dependent.slot and not dependent.link:
                    self.slots[dependent.slot].append((observation, dependent))

    def filling(self, *slots: str) -> Filling:
        return [pair for slot in slots for pair in self.slots.get(slot, ())]

    @property
    def is_modal(self) -> bool:
        """Parsers hang the adjective of "może być dobry" from *może*, so such a verb's predicates tell nothing."""
        return self.is_typical(len(self.filling("infp")), MODAL_SHARE)

    def is_typical(self, count: int, share: float = TYPICAL_SHARE) -> bool:
        """A parser gives every frequent verb a few dependents of any kind."""
        return count >= share * len(self.observations)


@dataclass
class Candidate:
    """A constraint that a rule has counted, and that is reported if it passes the tests."""

    constraint: Constraint
    share: float
    """The least share that makes it a property of the verb."""
    chance: float
    """The share that a verb without the property would have."""
    is_noise: bool = False
    """Whether `chance` is only a first guess, and the other verbs of the corpus tell better."""
    is_typical: bool = True
    """False where the verb hardly has the slot at all."""

    @property
    def key(self) -> str:
        return f"{self.constraint.kind} {self.constraint.slot}"
