"""A use: the observation of one occurrence of a verb, with its arguments. Examples and case frames are made of uses."""

from .observation import Dependent, Observation

Use = tuple[Observation, list[Dependent]]
"""An observation, with its subject and those dependents that are taken for arguments."""
