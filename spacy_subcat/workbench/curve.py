"""Learning curves: what filters accept from growing samples of a lexicon's stored observations."""

import random
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ..core.observation import Observation
from ..errors import SubcatError
from ..filters import Counts, Filter
from ..languages import get_language
from ..lexicon.lexicon import Lexicon
from ..lexicon.occurrences import observations_by_verb
from .scores import Frames, Score, score

Filters = Mapping[str, Callable[[Counts], Filter]]
SMALLEST_SAMPLE = 200
"""The number of observations that a curve starts at."""
PLOT_FORMATS = (".png", ".svg", ".pdf")


@dataclass(frozen=True)
class Point:
    filter: str
    tokens: int
    """The size of a corpus that has as many observations."""
    observations: int
    score: Score


def sample_shares(observations: int, steps: int) -> list[float]:
    """Evenly spaced on a log scale, from about 200 observations, or a twentieth of a small corpus, to all."""
    smallest = min(SMALLEST_SAMPLE / observations, 0.05)
    return [smallest ** (step / max(steps - 1, 1)) for step in reversed(range(steps))]


def learning_curve(
    lexicon: Lexicon,
    gold: Frames,
    verbs: Collection[str],
    filters: Filters,
    *,
    steps: int = 10,
    only: Collection[str] = (),
    seed: int = 0,
) -> list[Point]:
    """Each filter's score for the frames of these verbs, at each size."""
    total, tokens = len(lexicon.observations()), lexicon.header.corpus["tokens"]
    distinct = total - lexicon.header.corpus.get("repeats", 0)
    found = accepted_frames(lexicon, verbs, filters, sample_shares(distinct, steps), seed)
    return [
        Point(name, round(share * tokens), round(share * total), score(frames, gold, verbs, only)["frames"])
        for (name, share), frames in found.items()
    ]


def accepted_frames(
    lexicon: Lexicon, verbs: Collection[str], filters: Filters, shares: Sequence[float] = (1.0,), seed: int = 0
) -> dict[tuple[str, float], dict[str, set[str]]]:
    """For each filter and share of the observations, the frames that it accepts for these verbs."""
    language = get_language(lexicon.lang)
    counts = {share: Counts(language) for share in shares}
    for verb, share, observations in _samples(lexicon, shares, seed):
        counts[share].add(verb, observations)
    judges: dict[tuple[str, float], Filter] = {}
    for name, make in filters.items():
        for share in shares:
            # A sample may be too small for a filter's estimates. The whole corpus must do.
            with suppress(*([SubcatError] if share < 1 else [])):
                if counts[share].frames:
                    judges[name, share] = make(counts[share])
    found: dict[tuple[str, float], dict[str, set[str]]] = {key: {} for key in judges}
    for verb, share, observations in _samples(lexicon, shares, seed, set(verbs)):
        for name in filters:
            if judge := judges.get((name, share)):
                found[name, share][verb] = {frame.frame for frame in judge.judge(verb, observations).accepted}
    return found


def _samples(
    lexicon: Lexicon, shares: Sequence[float], seed: int, verbs: Collection[str] | None = None
) -> Iterator[tuple[str, float, list[Observation]]]:
    """Each sample is random, so that size is not confused with genre, and holds the smaller ones."""
    for verb, observations in observations_by_verb(lexicon, sources=False):
        if verbs is None or verb in verbs:
            draw = random.Random(f"{seed} {verb}").random
            ranks = [draw() for _ in observations]
            for share in shares:
                if sample := [each for each, rank in zip(observations, ranks, strict=True) if rank < share]:
                    yield verb, share, sample


def check_plot(path: Path) -> None:
    """Fail before the work is done, not after."""
    if path.suffix.lower() not in PLOT_FORMATS:
        raise SubcatError(f"{path}: a plot's name ends in {', '.join(PLOT_FORMATS)}")
    if not path.absolute().parent.is_dir():
        raise SubcatError(f"{path.parent}: no such folder")
    try:
        import matplotlib  # noqa: F401
    except ImportError:
        raise SubcatError('a plot needs matplotlib: pip install ".[plot]" in the checkout') from None


def plot_curve(points: Sequence[Point], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(11, 3.6), layout="constrained")
    panels = figure.subplots(1, 3, sharey=True)
    for panel, measure in zip(panels, ("precision", "recall", "f"), strict=True):
        for name in dict.fromkeys(point.filter for point in points):
            # Where nothing is accepted, precision is not 0 but undefined.
            own = [p for p in points if p.filter == name and (p.score.found or measure != "precision")]
            panel.plot([p.tokens for p in own], [100 * getattr(p.score, measure) for p in own], "o-", label=name)
        panel.set(title=measure.capitalize(), xlabel="Corpus size (tokens)", xscale="log", ylim=(0, 102))
        panel.grid(alpha=0.3)
    panels[0].set_ylabel("Per cent")
    panels[-1].legend()
    figure.savefig(path, dpi=150)
