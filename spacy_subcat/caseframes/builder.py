"""What the rest of the package sees of case frames."""

from collections.abc import Sequence
from typing import Annotated, Any, Protocol

from pydantic import Field, PositiveInt

from .. import registry
from ..core.case_frame import Alternation, CaseFrame
from ..core.use import Use
from ..filters.counts import Counts
from .clustering import SenseClustering
from .objectless import Shapes, find_persons
from .paper import PaperClustering
from .similarity import Similarity
from .space import WordSpace
from .verbs import verbs_table

Share = Annotated[float, Field(ge=0, le=1)]


class Clustering(Protocol):
    """A registered clustering is a function from `Counts`, a `Similarity` and its settings to one of these."""

    def case_frames(self, verb: str, uses: Sequence[Use], examples: int) -> list[CaseFrame]: ...

    def alternations(self, uses: Sequence[Use], case_frames: Sequence[CaseFrame]) -> list[Alternation]: ...

    def tables(self) -> dict[str, Any]:
        """What the lexicon must keep, besides the entries, to apply them to new text."""


@registry.clusterings.register("senses")
def senses(counts: Counts, similarity: Similarity, *, threshold: Share = 0.35, min_share: Share = 0.08) -> Clustering:
    """By construction, then by the dominant slot's words. A higher `threshold` gives finer senses."""
    space = WordSpace.learn(counts.fillers, similarity)
    space.persons = find_persons(space, counts.language)
    shapes = Shapes(counts.language, space)
    return SenseClustering(space, similarity, verbs_table(counts.fillers), shapes, threshold, min_share)


@registry.clusterings.register("paper")
def paper(counts: Counts, similarity: Similarity, *, threshold: Share = 0.4, max_words: PositiveInt = 20) -> Clustering:
    """Kawahara and Uchimoto's method: sentences of at most `max_words` words, with one verb, in the active voice."""
    space = WordSpace.learn(counts.fillers, similarity)
    return PaperClustering(space, similarity, verbs_table(counts.fillers), threshold, max_words)
