"""The verbs that a frame attracts and repels, or that prefer one of two frames.

These are Stefanowitsch and Gries's collexeme analysis and distinctive collexeme analysis.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from ..core.frames import join_slots
from ..errors import SubcatError
from ..tables.table import Table
from .association import Association, association
from .frame_counts import VerbCounts, count_frames
from .selection import Group, Selection
from .selection.conditions import ConditionReader, FramePattern

MEASURES = dict.fromkeys(Association._fields[1:], float)
ONE_FRAME = {"verb": str, "relation": str, "observed": int, "expected": float, "verb_count": int, **MEASURES}
TWO_FRAMES = {
    **{"verb": str, "prefers": str, "observed_a": int, "observed_b": int, "expected_a": float, "expected_b": float},
    **MEASURES,
}
Pairs = dict[str, tuple[int, int]]
"""Each verb's occurrences with the frame, and those with any other or with the second."""


def collexemes(
    selection: Selection,
    frame: str,
    other: str | None = None,
    *,
    alternating: bool = False,
    min_count: int = 1,
    limit: int | None = None,
) -> Table:
    """From the most attracted verb to the most repelled, in each group. `min_count` and `limit` only leave out rows."""
    if limit is not None and limit < 1:
        raise SubcatError(f"the limit must be 1 or more, not {limit}")
    if alternating and other is None:
        raise SubcatError("--alternating is for two frames: name the second")
    reader = ConditionReader(selection.lexicon)
    first, second = reader.frame(frame), None if other is None else reader.frame(other)
    if first == second:
        raise SubcatError(f"both frames are {first}: name two different ones")
    for wide, narrow in ((first, second), (second, first)) if second else ():
        if wide.is_open and wide.matches(join_slots(narrow.slots)):
            raise SubcatError(
                f"the frames overlap: every occurrence of {narrow} is also one of {wide}, so name two that differ"
            )
    groups = {group: _pairs(counts, first, second) for group, counts in count_frames(selection).items()}
    totals = [_total(groups, side) for side in (0, 1)]
    for pattern, total in zip((first, second), totals, strict=True):
        if pattern and not total:
            hint = "" if pattern.is_open else f"; '{replace(pattern, is_open=True)}' allows further slots"
            if second and first.is_open and second.is_open:
                hint = f" without also having {second if pattern is first else first}"
            raise SubcatError(f"no occurrence has the frame {pattern}{hint}")
    if alternating:
        if not (both := totals[0].keys() & totals[1].keys()):
            raise SubcatError(f"no verb has both {first} and {second}")
        groups = {group: {v: pair for v, pair in pairs.items() if v in both} for group, pairs in groups.items()}
    relations = {0: "", 1: str(first) if second else "attracted", -1: str(second) if second else "repelled"}

    def rows() -> Iterator[tuple[Group, tuple[object, ...]]]:
        for group, pairs in groups.items():
            for verb, (a, b), found in _ranked(pairs, min_count, limit):
                side = (a > found.expected) - (a < found.expected)
                counts = (a, b, found.expected, a + b - found.expected) if second else (a, found.expected, a + b)
                yield group, (verb, relations[side], *counts, *found[1:])

    return selection.table(TWO_FRAMES if second else ONE_FRAME, rows)


def _count(counts: VerbCounts, pattern: FramePattern, unless: FramePattern | None = None) -> Counter[str]:
    is_wanted = cache(lambda frame: pattern.matches(frame) and not (unless and unless.matches(frame)))
    return +Counter({verb: sum(n for (f, _), n in its.items() if is_wanted(f)) for verb, its in counts.items()})


def _pairs(counts: VerbCounts, first: FramePattern, second: FramePattern | None) -> Pairs:
    """An occurrence that has both, as two open frames allow, counts for neither."""
    a = _count(counts, first, second)
    if second is None:
        return {verb: (a[verb], its.total() - a[verb]) for verb, its in counts.items()}
    b = _count(counts, second, first)
    return {verb: (a[verb], b[verb]) for verb in a | b}


def _total(groups: dict[Group, Pairs], side: int) -> Counter[str]:
    total: Counter[str] = Counter()
    for pairs in groups.values():
        total.update({verb: pair[side] for verb, pair in pairs.items() if pair[side]})
    return total


def _ranked(pairs: Pairs, min_count: int, limit: int | None) -> list[tuple[str, tuple[int, int], Association]]:
    """`limit` holds for each end of the list."""
    first, second = (sum(pair[side] for pair in pairs.values()) for side in (0, 1))
    test = cache(lambda a, b: association(a, b, first - a, second - b))
    rows = [(verb, pair, test(*pair)) for verb, pair in pairs.items() if sum(pair) >= min_count]
    rows.sort(key=lambda row: (-row[2].strength, row[2].expected - row[1][0], row[0]))
    if limit is None:
        return rows
    attracted = sum(pair[0] >= found.expected for _, pair, found in rows)
    return rows[:attracted][:limit] + rows[attracted:][-limit:]
