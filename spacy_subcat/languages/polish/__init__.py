"""The rules for Polish, for parsed sentences and for those with only tags."""

from .rules import Polish

__all__ = ["Polish"]
