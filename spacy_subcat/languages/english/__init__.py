"""English."""

from .rules import English

__all__ = ["English"]
