"""Decides which dependents of one occurrence of a verb are its arguments, according to the verb's entry."""

from collections.abc import Sequence

from ..core.entry import Entry
from ..core.frames import SUBJECT, is_part_of, join_slots, split_frame
from ..core.observation import Dependent, Observation
from ..filters.arguments.model import ArgumentModel
from ..filters.evidence import evidence_of
from ..languages import Language
from ..languages.roles import ROLES


class ArgumentRule:
    """With the `arguments` filter's model, weighs each dependent. Without, takes the largest accepted frame."""

    def __init__(self, entry: Entry, language: Language, model: ArgumentModel | None) -> None:
        # Other filters have nothing to say of a verb without frames, so there the parser's labels decide.
        self.language, self.model = language, model or (None if entry.frames else ArgumentModel())
        self.odds, self.count = entry.odds, entry.count - entry.repeats
        ranked = sorted(entry.frames, key=lambda frame: (-len(frame.slots), frame.repeats - frame.count, frame.frame))
        self.slots = {slot for frame in entry.frames for slot in frame.slots} | {SUBJECT}
        self.frames = [frame.slots for frame in ranked]
        self.chosen: dict[str, Sequence[str]] = {}
        self.imposed = [frame.slots for frame in ranked if frame.overrules]
        self.refused = {each.frame for each in entry.rejected if each.decision}
        self.refused_slots = {slot for frame in self.refused for slot in split_frame(frame)} - self.slots

    def arguments(self, observation: Observation) -> list[Dependent]:
        """The subject and the arguments."""
        if (model := self.model) is None:
            return self._of_largest_frame(observation)
        chosen = []
        for dependent in observation.dependents:
            evidence = evidence_of(observation, dependent, self.language)
            if evidence[0] and model.is_argument(self.odds, self.slots, self.count, evidence):
                chosen.append(dependent)
        return self._as_decided(observation, chosen) if self.imposed or self.refused else chosen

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
        if dependent.slot in wanted and all(dependent is not each for each in arguments):
            wanted.remove(dependent.slot)
            arguments.append(dependent)
    return arguments
