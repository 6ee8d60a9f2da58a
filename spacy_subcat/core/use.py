"""An occurrence of a verb with its arguments: what examples and case frames are made from."""

from .observation import Dependent, Observation

Use = tuple[Observation, list[Dependent]]
"""An occurrence of a verb, with its subject and those dependents that are taken for arguments."""
