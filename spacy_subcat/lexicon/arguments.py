"""Decides which dependents of one occurrence of a verb are its arguments, according to the verb's entry."""

from collections.abc import Sequence
from typing import Final

from ..core.entry import Entry
from ..core.frames import SUBJECT, is_part_of, join_slots, split_frame
from ..core.observation import Dependent, Observation
from ..filters.arguments.model import ArgumentModel, Scales, VerbOdds
from ..languages import Language
from ..languages.roles import ROLES

ACCEPTED_ODDS: Final = 4.0
"""Of a core argument in a slot of an accepted frame, where the filter gave none."""


class ArgumentRule:
    """With a weighing filter's model, weighs each dependent. Without, takes the largest accepted frame."""

    def __init__(self, entry: Entry, language: Language, model: ArgumentModel | None) -> None:
        # Other filters have nothing to say of a verb without frames, so there the parser's labels decide.
        model = model or (None if entry.frames else ArgumentModel())
        self.scales = Scales(model, language) if model else None
        ranked = sorted(entry.frames, key=lambda frame: (-len(frame.slots), -frame.confidence, frame.frame))
        slots = {slot for frame in entry.frames for slot in frame.slots}
        core_odds = dict.fromkeys(slots, ACCEPTED_ODDS) | entry.core_odds
        self.verb = VerbOdds(entry.evidence, entry.odds, core_odds, entry.needs, entry.collocations)
        self.frames = [frame.slots for frame in ranked]
        self.chosen: dict[str, Sequence[str]] = {}
        self.imposed = [frame.slots for frame in ranked if frame.overrules]
        self.refused = {each.frame for each in entry.rejected if each.decision}
        self.refused_slots = {slot for frame in self.refused for slot in split_frame(frame)} - slots

    def weigh(self, observation: Observation, known: list[float] | None = None) -> tuple[list[Dependent], list[float]]:
        """The subject and the arguments, and each dependent's probability of being one of them.

        A build has `known` the model's probabilities since it judged the verb's frames.
        """
        dependents = observation.dependents
        if self.scales is None:
            chosen = self._of_largest_frame(observation)
            return chosen, [float(_is_among(dependent, chosen)) for dependent in dependents]
        probabilities = self.scales.probabilities(self.verb, observation) if known is None else known
        chosen = [dependents[at] for at, probability in enumerate(probabilities) if probability > 0.5]
        if self.imposed or self.refused:
            chosen = self._as_decided(observation, chosen)
            for at, dependent in enumerate(dependents):
                if (is_chosen := _is_among(dependent, chosen)) != (probabilities[at] > 0.5):
                    probabilities[at] = float(is_chosen)
        return chosen, probabilities

    def _as_decided(self, observation: Observation, chosen: list[Dependent]) -> list[Dependent]:
        """The model's choice, grown to a frame that the user accepted, or changed from one that they rejected."""
        chosen = [d for d in chosen if d.slot not in self.refused_slots or d.relation not in ROLES]
        frame = join_slots([dependent.slot for dependent in chosen])
        slots, observed = split_frame(frame), split_frame(observation.frame)
        options = [f for f in self.imposed if is_part_of(slots, f) and is_part_of(f, observed)]
        if not options and frame in self.refused:
            options = [f for whole in (slots, observed) for f in self.frames if is_part_of(f, whole)] or [[]]
        if not options:
            return chosen
        subjects = [dependent for dependent in chosen if dependent.slot == SUBJECT]
        taken = {id(d) for d in subjects + _filling(options[0], [*chosen, *observation.dependents])}
        return [dependent for dependent in observation.dependents if id(dependent) in taken]

    def _of_largest_frame(self, observation: Observation) -> list[Dependent]:
        if observation.frame not in self.chosen:
            observed = split_frame(observation.frame)
            self.chosen[observation.frame] = next((f for f in self.frames if is_part_of(f, observed)), [])
        return _filling([SUBJECT, *self.chosen[observation.frame]], observation.dependents)


def _filling(slots: Sequence[str], dependents: Sequence[Dependent]) -> list[Dependent]:
    """The first dependent for each slot."""
    wanted = list(slots)
    arguments: list[Dependent] = []
    for dependent in dependents:
        if dependent.slot in wanted and not _is_among(dependent, arguments):
            wanted.remove(dependent.slot)
            arguments.append(dependent)
    return arguments


def _is_among(dependent: Dependent, others: list[Dependent]) -> bool:
    return any(dependent is each for each in others)
