"""How far a share that was counted in a corpus can be trusted: Wilson's 95% interval."""

from typing import Final

Z: Final = 1.959963984540054
"""95% of a normal distribution lies within this many standard deviations."""

Interval = tuple[float, float]


def interval(share: float, total: float) -> Interval:
    """(p + z²/2n ± z √(p(1 - p)/n + z²/4n²)) / (1 + z²/n). Unlike p ± z √(p(1 - p)/n), it holds near 0 and 1."""
    if total <= 0:
        return 0.0, 1.0
    share, weight = min(share, 1.0), Z * Z / total
    centre, spread = share + weight / 2, (weight * share * (1 - share) + weight * weight / 4) ** 0.5
    return (centre - spread) / (1 + weight) if share else 0.0, (centre + spread) / (1 + weight) if share < 1 else 1.0
