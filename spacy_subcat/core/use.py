"""A use: the observation of one occurrence of a verb, with its arguments. Examples and case frames are made of uses."""

from .frames import SUBJECT, join_slots
from .observation import Dependent, Observation

Use = tuple[Observation, list[Dependent]]
"""An observation, with its subject and those dependents that are taken for arguments."""


def frame_of(use: Use) -> str:
    return join_slots([argument.slot for argument in use[1]])


def is_passive(observation: Observation) -> bool:
    """Of a revised observation. Where the form may be either, it is a passive if its subject is read as an object."""
    if observation.voice != "either":
        return observation.voice == "pass"
    return any(d.relation.startswith("nsubj") and d.slot not in ("", SUBJECT) for d in observation.dependents)
