"""The `subsets` filter and its settings."""

from .. import registry
from .counts import Counts, Share
from .dependent_sets import Subsets


@registry.filters.register("subsets")
def subsets(counts: Counts, *, share: Share = 0.035, error_rate: Share = 0.005, significance: Share = 0.05) -> Subsets:
    """Accept a set that is no error, and has a fair share of the verb's uses: a smaller one for a commoner verb.

    The share goes by the verb's relative frequency, so more text makes the answer surer, not longer.
    """
    return Subsets(sum(frames.total() for frames in counts.frames.values()), share, error_rate, significance)
