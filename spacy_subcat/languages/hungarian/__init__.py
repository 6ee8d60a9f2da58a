"""The rules for Hungarian, for parsed sentences and for those with only tags."""

from .rules import Hungarian

__all__ = ["Hungarian"]
