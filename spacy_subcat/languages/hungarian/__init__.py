"""Hungarian."""

from .rules import Hungarian

__all__ = ["Hungarian"]
