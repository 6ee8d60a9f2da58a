"""Which dependents of one occurrence are arguments, according to the verb's entry."""

from collections.abc import Sequence

from ..entry import Entry
from ..frames import SUBJECT, is_part_of, split_frame
from ..observation import Dependent, Observation


class Chooser:
    """Takes the largest accepted frame that the occurrence has, and of those the commonest."""

    def __init__(self, entry: Entry) -> None:
        self.frames = sorted((frame.slots for frame in entry.frames), key=len, reverse=True)
        self.chosen: dict[str, Sequence[str]] = {}

    def arguments(self, observation: Observation) -> list[Dependent]:
        """The subject and the arguments."""
        if observation.frame not in self.chosen:
            observed = split_frame(observation.frame)
            self.chosen[observation.frame] = next((f for f in self.frames if is_part_of(f, observed)), [])
        wanted = list(self.chosen[observation.frame])
        arguments = []
        for dependent in observation.dependents:
            if dependent.slot in wanted:
                wanted.remove(dependent.slot)
            elif dependent.slot != SUBJECT:
                continue
            arguments.append(dependent)
        return arguments
