"""From observations to accepted frames."""

from . import paper_filters, subsets  # noqa: F401  (the filters register themselves)
from .arguments import filter  # noqa: F401
