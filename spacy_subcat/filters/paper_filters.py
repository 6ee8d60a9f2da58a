"""The binomial, likelihood ratio and frequency filters of Serény, Simon and Babarczy's paper on Hungarian.

Each tests a verb's observed frames one by one. A cue, in the paper's words, is an observation that counts for a frame.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations

import numpy as np
from scipy import special

from ..core.entry import Frame, Rejected
from ..core.frames import NO_SLOTS, join_slots, split_frame
from ..core.observation import Observation
from ..errors import SubcatError
from ..tables.reading import read_dictionary
from .counts import Counts
from .factories import Match
from .protocols import Judgement
from .statistics import Floats, binomial_tail, brent_error_rate, korhonen_error_rate, log_likelihood_ratio

MAX_PART_SLOTS = 3

Test = Callable[[list[str], np.ndarray, int], tuple[np.ndarray, Floats]]
"""From frames, their counts and the verb's count: which are accepted, and with what confidence."""


@dataclass
class FrameByFrame:
    test: Test
    match: Match
    reason: str

    def judge(self, verb: str, observations: Sequence[Observation]) -> Judgement:
        cues = count_cues(Counter(observation.frame for observation in observations).items(), self.match)
        frames, total = list(cues), len(observations)
        passed, confidence = self.test(frames, np.array(list(cues.values())), total)
        judgement = Judgement([], counted_for=lambda observation: count_cues([(observation.frame, 1)], self.match))
        for frame, is_accepted, sure in zip(frames, passed, confidence.tolist(), strict=True):
            if is_accepted:
                judgement.accepted.append(Frame(frame, cues[frame], cues[frame] / total, sure))
            else:
                judgement.rejected.append(Rejected(frame, cues[frame], self.reason))
        return judgement


def binomial(
    counts: Counts,
    error_rate: float | str,
    significance: float,
    dictionary: str | None,
    brent_occurrences: int,
    match: Match,
) -> FrameByFrame:
    if error_rate == "brent":
        rate_of = _brent_rates(counts, brent_occurrences, match)
    elif error_rate == "korhonen":
        rate_of = _korhonen_rates(counts, dictionary, match)
    else:
        rate_of = lambda frame: float(error_rate)  # noqa: E731

    def test(frames: list[str], seen: np.ndarray, total: int) -> tuple[np.ndarray, Floats]:
        p = binomial_tail(seen, total, list(map(rate_of, frames)))
        return p < significance, 1 - p

    return FrameByFrame(test, match, "no more frequent than errors would make it")


def llr(counts: Counts, significance: float, match: Match) -> FrameByFrame:
    cues, occurrences = _corpus_cues(counts, match), sum(frames.total() for frames in counts.frames.values())
    critical = special.chdtri(1, significance)

    def test(frames: list[str], seen: np.ndarray, total: int) -> tuple[np.ndarray, Floats]:
        elsewhere = np.array([cues[frame] for frame in frames]) - seen
        statistic = log_likelihood_ratio(seen, total, elsewhere, occurrences - total)
        return statistic > critical, special.chdtr(1, np.maximum(statistic, 0))

    return FrameByFrame(test, match, "no more frequent than with other verbs")


def frequency(threshold: float, match: Match) -> FrameByFrame:
    def test(frames: list[str], seen: np.ndarray, total: int) -> tuple[np.ndarray, Floats]:
        # The confidence is the probability that the true share does, under a uniform prior.
        return seen / total > threshold, special.betaincc(seen + 1, total - seen + 1, threshold)

    return FrameByFrame(test, match, f"in no more than {threshold:.1%} of occurrences")


def count_cues(observed: Iterable[tuple[str, int]], match: Match) -> Counter[str]:
    cues: Counter[str] = Counter()
    for frame, count in observed:
        for cue in _parts(frame) if match == "part" else (frame,):
            cues[cue] += count
    return cues


@lru_cache(maxsize=1 << 16)
def _parts(frame: str) -> list[str]:
    slots = split_frame(frame)[:12]
    parts = {join_slots(part) for size in range(MAX_PART_SLOTS) for part in combinations(slots, size + 1)}
    return sorted(parts) or [NO_SLOTS]


def _corpus_cues(counts: Counts, match: Match) -> Counter[str]:
    return count_cues((pair for frames in counts.frames.values() for pair in frames.items()), match)


def _brent_rates(counts: Counts, occurrences: int, match: Match) -> Callable[[str], float]:
    samples = [frames[:occurrences] for frames in counts.first_frames.values() if len(frames) >= occurrences]
    if len(samples) < 2:
        raise SubcatError(
            f"Brent's estimate needs verbs with {occurrences} occurrences, and the corpus has {len(samples)}: "
            "lower filter.brent_occurrences, or give a fixed --error-rate"
        )
    hits: dict[str, list[int]] = {}
    for sample in samples:
        for frame, count in count_cues(Counter(sample).items(), match).items():
            hits.setdefault(frame, []).append(count)

    @cache
    def rate(counts_by_verb: tuple[int, ...]) -> float:
        histogram = np.bincount(np.array(counts_by_verb, dtype=int), minlength=occurrences + 1)
        histogram[0] = len(samples) - len(counts_by_verb)
        return brent_error_rate(histogram)

    return cache(lambda frame: rate(tuple(sorted(hits.get(frame, [])))))


def korhonen_dictionary(path: str | None) -> dict[str, set[str]]:
    if path is None:
        raise SubcatError(
            "Korhonen's estimate needs a verb<TAB>frame table: name one with --dictionary, or in `dictionary`"
        )
    return read_dictionary(path)


def _korhonen_rates(counts: Counts, path: str | None, match: Match) -> Callable[[str], float]:
    dictionary = korhonen_dictionary(path)
    takers = Counter(frame for frames in dictionary.values() for frame in frames)
    cues = _corpus_cues(counts, match)
    total = cues.total()
    return lambda frame: korhonen_error_rate(takers[frame], len(dictionary), cues[frame], total)
