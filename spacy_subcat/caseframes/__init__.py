"""Case frames: the uses of a verb, grouped by the words that fill its slots.

Here is all that a clustering of your own needs: see docs/extending.md. Importing this package registers ours.
"""

from ..core.use import Use
from ..filters import Counts
from . import factories
from .clustering import Cluster, Clustering
from .constructions import construction_of
from .similarity import Similarity
from .space import WordSpace

__all__ = ["Cluster", "Clustering", "Counts", "Similarity", "Use", "WordSpace", "construction_of", "factories"]
