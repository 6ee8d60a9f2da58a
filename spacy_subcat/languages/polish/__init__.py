"""Polish."""

from .rules import Polish

__all__ = ["Polish"]
