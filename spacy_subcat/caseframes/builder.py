"""What the rest of the package sees of case frames."""

from collections.abc import Sequence
from typing import Annotated, Any, Protocol

from pydantic import Field, PositiveInt

from .. import registry
from ..acquire.counts import Counts
from ..examples import Use
from .describe import Describer
from .model import CaseFrame
from .paper import PaperClustering
from .similarity import Similarity

Share = Annotated[float, Field(ge=0, le=1)]


class Clustering(Protocol):
    """A registered clustering is a function from `Counts`, a `Similarity` and its settings to one of these."""

    def case_frames(self, verb: str, uses: Sequence[Use], examples: int) -> list[CaseFrame]: ...

    def tables(self) -> dict[str, Any]:
        """What the lexicon must keep, besides the entries, to apply them to new text."""


@registry.clusterings.register("paper")
def paper(counts: Counts, similarity: Similarity, *, threshold: Share = 0.6, max_words: PositiveInt = 20) -> Clustering:
    """Kawahara and Uchimoto's method: sentences of at most `max_words` words, with one verb, in the active voice."""
    return PaperClustering(Describer(counts.fillers, similarity), similarity, threshold, max_words)


@registry.clusterings.register("senses")
def senses(counts: Counts, similarity: Similarity) -> Clustering:
    return paper(counts, similarity, threshold=0.3)
