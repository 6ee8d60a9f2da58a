"""The weights that decide whether one dependent of a verb is an argument. A lexicon keeps them for new text."""

import math
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from typing import Any, Final

from ...languages.roles import CORE, MARKED
from ..evidence import ANYWHERE, BEFORE, FAR, LATER, NEXT, Evidence

# Log odds. Arguments stay next to their verb: "put the book on the shelf on Monday".
PLACE_ODDS: Final = {ANYWHERE: 0.0, BEFORE: -1.8, NEXT: 1.0, FAR: 0.2, LATER: -1.0}
# For an oblique that the parser labels as an argument (`obl:arg`).
MARKED_ODDS: Final = 1.5
# The weight of log((seen + 1) / (expected + 1)), where a verb is expected to have a slot at the rate of all verbs.
LIFT_WEIGHT: Final = 0.5
# For a slot that the corpus doesn't have.
UNSEEN_SLOT_ODDS: Final = -3.0


@dataclass
class SlotNorm:
    """What verbs in general do with a slot."""

    odds: float
    """The log odds that an oblique in it is an argument, for a verb that nothing is known of."""
    rate: float
    """How many obliques in it there are for each verb occurrence."""
    novelty: int
    """A verb seen more often than this, and never with the slot, has it by a parser's error."""


@dataclass
class ArgumentModel:
    """An oblique is an argument if the log odds of its slot with the verb, its filler and its place add up above 0."""

    slots: dict[str, SlotNorm] = field(default_factory=dict)
    fillers: dict[str, float] = field(default_factory=dict)
    """What a filler adds to the log odds in any slot: far below zero for *morning*."""
    phrases: dict[str, dict[str, float]] = field(default_factory=dict)
    """What it adds besides in one slot."""

    @staticmethod
    def from_json(table: Mapping[str, Any] | None) -> "ArgumentModel | None":
        """None for a lexicon that another filter made."""
        if table is None:
            return None
        slots = {slot: SlotNorm(**norm) for slot, norm in table["slots"].items()}
        return ArgumentModel(slots, table["fillers"], table["phrases"])

    def oblique_odds(self, verb_odds: dict[str, float], verb_count: int, evidence: Evidence) -> float:
        """The log odds that a dependent which the parser doesn't call a core argument is an argument."""
        slot, filler, role, place = evidence
        odds = verb_odds.get(slot)
        if odds is None:
            norm = self.slots.get(slot)
            odds = norm.odds - LIFT_WEIGHT * math.log1p(verb_count * norm.rate) if norm else UNSEEN_SLOT_ODDS
        if phrases := self.phrases.get(slot):
            odds += phrases.get(filler, 0.0)
        return odds + self.fillers.get(filler, 0.0) + PLACE_ODDS[place] + (MARKED_ODDS if role == MARKED else 0.0)

    def is_argument(
        self, verb_odds: dict[str, float], verb_slots: Container[str], verb_count: int, evidence: Evidence
    ) -> bool:
        slot, _, role, _ = evidence
        if role != CORE:
            return self.oblique_odds(verb_odds, verb_count, evidence) > 0
        return slot in verb_slots or slot not in self.slots or verb_count <= self.slots[slot].novelty
