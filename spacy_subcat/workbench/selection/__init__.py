"""A selection: the occurrences that a question is about, by their verb, their arguments and their part of the corpus.

`show`, `concordance`, `construction`, `export` and `compare` all read the corpus through one.
"""

from .occurrences import Occurrence, Selection
from .subcorpus import Group, Keys, Where

__all__ = ["Group", "Keys", "Occurrence", "Selection", "Where"]
