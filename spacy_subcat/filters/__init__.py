"""Filters decide which of the frames that a verb was observed with it really takes.

Here is all that a filter of your own needs: see docs/extending.md. Importing this package registers ours.
"""

from ..core.entry import Frame, Rejected
from ..core.frames import join_slots, split_frame
from ..core.observation import Dependent, Observation
from . import factories
from .arguments.model import ArgumentModel, SlotNorm
from .counts import Counts
from .protocols import Filter, Judgement, WeighingFilter

__all__ = [
    "ArgumentModel",
    "Counts",
    "Dependent",
    "Filter",
    "Frame",
    "Judgement",
    "Observation",
    "Rejected",
    "SlotNorm",
    "WeighingFilter",
    "factories",
    "join_slots",
    "split_frame",
]
