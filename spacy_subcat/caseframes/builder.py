"""What the rest of the package sees of case frames."""

from collections.abc import Sequence
from typing import Any, Protocol

from .. import registry
from ..acquire.counts import Counts
from ..examples import Use
from .model import CaseFrame
from .similarity import Similarity


class Clustering(Protocol):
    """A registered clustering is a function from `Counts`, a `Similarity` and its settings to one of these."""

    def case_frames(self, verb: str, uses: Sequence[Use], examples: int) -> list[CaseFrame]: ...

    def tables(self) -> dict[str, Any]:
        """What the lexicon must keep, besides the entries, to apply them to new text."""


@registry.clusterings.register("senses")
def senses(counts: Counts, similarity: Similarity) -> Clustering:
    raise NotImplementedError
