"""What a build asks of a clustering: to group the uses of one verb. Each group becomes a case frame."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from ..core.use import Use


@dataclass
class Cluster:
    """The uses that make one case frame."""

    uses: Sequence[Use]
    construction: str = ""
    """The particle or complement that they share, if any. New text is matched by a particle first."""
    dominant: str = ""
    """The slot that says most about their meaning."""
    fixed: str = ""
    """For an idiom, its filler of the dominant slot."""
    forms: Sequence[str] = ()
    """For an idiom, the forms that its phrase may have. Without any, every argument with that filler is the idiom."""
    founders: Sequence[Use] = ()
    """Those of the uses that show it best, if not all do. They give the heading, labels and examples."""
    wording: str = ""
    """For an idiom, its name, if that is not to be taken from its uses."""

    @property
    def shown(self) -> Sequence[Use]:
        return self.founders or self.uses


class Clustering(Protocol):
    """A registered clustering is a function from `Counts`, a `Similarity`, a `WordSpace` and settings to this."""

    def cluster(self, verb: str, uses: Sequence[Use]) -> Iterable[Cluster]:
        """Called once for each verb, in any process. A use may be left out, but is in one cluster at most."""


@runtime_checkable
class FrameClustering(Protocol):
    """A clustering that wants to know which frames the filter accepted. A build then calls this, not `cluster`."""

    def cluster_with(self, verb: str, uses: Sequence[Use], accepted: Collection[str]) -> Iterable[Cluster]: ...
