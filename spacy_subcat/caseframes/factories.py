"""The clusterings that come with the package, under their registered names and with their settings."""

from typing import Annotated

from pydantic import Field, PositiveInt

from .. import registry
from ..filters import Counts
from .clustering import Clustering
from .idioms.finding import MIN_VERB_USES
from .neighbours import Neighbours
from .paper_clustering import PaperClustering
from .sense_clustering import SenseClustering
from .similarity import Similarity
from .space import WordSpace

Share = Annotated[float, Field(ge=0, le=1)]
THRESHOLD = 0.35


@registry.clusterings.register("senses")
def senses(
    counts: Counts,
    similarity: Similarity,
    space: WordSpace,
    *,
    threshold: Share = THRESHOLD,
    min_share: Share = 0.01,
    max_size: PositiveInt = 8,
) -> Clustering:
    """A mixture over the slots and their words. A higher `threshold` gives finer senses."""
    neighbours = Neighbours(counts.fillers, space)
    verbs = {verb for verb, frames in counts.frames.items() if frames.total() >= MIN_VERB_USES}
    return SenseClustering(space, neighbours, verbs, counts.language, threshold / THRESHOLD, min_share, max_size)


@registry.clusterings.register("paper")
def paper(
    counts: Counts, similarity: Similarity, space: WordSpace, *, threshold: Share = 0.4, max_words: PositiveInt = 20
) -> Clustering:
    """Kawahara and Uchimoto's method: sentences of at most `max_words` words, with one verb, in the active voice."""
    return PaperClustering(similarity, counts.language.object_slot, threshold, max_words)
