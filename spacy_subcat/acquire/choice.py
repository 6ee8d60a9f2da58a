"""Which dependents of one occurrence are arguments, according to the verb's entry."""

from collections.abc import Sequence

from ..entry import Entry
from ..frames import SUBJECT, is_part_of, split_frame
from ..observation import Dependent, Observation
from .arguments.model import ArgumentModel
from .evidence import evidence_of


class Chooser:
    """With the `arguments` filter's model, weighs each dependent. Without, takes the largest accepted frame."""

    def __init__(self, entry: Entry, model: ArgumentModel | None) -> None:
        self.entry, self.model = entry, model
        self.slots = {slot for frame in entry.frames for slot in frame.slots} | {SUBJECT}
        self.frames = sorted((frame.slots for frame in entry.frames), key=len, reverse=True)
        self.chosen: dict[str, Sequence[str]] = {}

    def arguments(self, observation: Observation) -> list[Dependent]:
        """The subject and the arguments."""
        if self.model is None:
            return self._of_largest_frame(observation)
        return [
            dependent
            for dependent, evidence in evidence_of(observation, self.model.fixed_order)
            if self.model.is_argument(self.entry.odds, self.slots, self.entry.count, evidence)
        ]

    def _of_largest_frame(self, observation: Observation) -> list[Dependent]:
        if observation.frame not in self.chosen:
            observed = split_frame(observation.frame)
            self.chosen[observation.frame] = next((f for f in self.frames if is_part_of(f, observed)), [])
        wanted = [SUBJECT, *self.chosen[observation.frame]]
        arguments = []
        for dependent in observation.dependents:
            if dependent.slot in wanted:
                wanted.remove(dependent.slot)
                arguments.append(dependent)
        return arguments
