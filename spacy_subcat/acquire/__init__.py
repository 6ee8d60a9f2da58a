"""From observations to accepted frames."""

from . import paper_filters  # noqa: F401  (the filters register themselves)
