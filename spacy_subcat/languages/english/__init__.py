"""The rules for English, for trees with spaCy's labels or with those of Universal Dependencies."""

from .rules import English

__all__ = ["English"]
