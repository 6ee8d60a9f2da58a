"""The verbs that two corpora, or two parts of one, use differently.

Each lexicon has decided for itself which lemmas to repair and what is an argument, so their entries
can differ where the sentences don't. One lexicon is therefore learnt from both corpora, and reads both.
A lexicon without observations, such as a built-in one, has only its entries to give, so it reads the other corpus.
The parts of one corpus are read by its own lexicon.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from ..core.frames import NO_SLOTS
from ..errors import SubcatError
from ..examples import ExampleChooser
from ..languages import get_language
from ..lexicon.decisions.table import Decision, Decisions
from ..lexicon.lexicon import Lexicon
from ..parallel.runners import collecting_seldom, open_runner
from ..pipeline.learn.method import Method
from ..pipeline.learn.passes import learn
from ..settings import load_settings
from ..store.store import Store
from ..system.progress import progress_bar
from ..tables.table import Table
from .contrast import Shift, contrasts, false_discovery_rates
from .entry_tallies import known_nouns, read_entries
from .selection import Group, Keys, Selection, Where
from .sides import FRAMES, Features, Reading, Side, read_selection, together

COLUMNS = {
    "verb": str,
    "count_a": int,
    "count_b": int,
    "differs": str,
    **dict.fromkeys(("effect", "at_least", "q"), float),
    **dict.fromkeys("frames_a frames_b fillers_a fillers_b example_a example_b".split(), str),
}
LISTED_FRAMES, LISTED_FILLERS = 3, 5
REST = "the rest"

Pair = tuple[Side, Side]
Findings = dict[str, list["Difference"]]
"""Each verb's, in the order of the rows."""
Candidates = tuple[Selection | None, list[int]]
"""The numbers of some of its occurrences, of which one is to be an example."""


@dataclass
class Difference:
    verb: str
    aspect: str
    effect: float
    at_least: float
    q: float
    all_shifts: list[Shift]

    @property
    def rank(self) -> tuple[float, float, str, str]:
        return -round(self.at_least, 9), float(f"{self.q:.9g}"), self.verb, self.aspect

    def shifts(self, side: int) -> list[Shift]:
        return [shift for shift in self.all_shifts if (shift.share_b > shift.share_a) == side]


def compare_corpora(
    a: Lexicon,
    b: Lexicon | None = None,
    *,
    where: Where = None,
    against: Where = None,
    group_by: Keys = None,
    by: str = FRAMES,
    significance: float = 0.05,
    jobs: int = 1,
    progress: bool = False,
) -> Table:
    """A row for each verb that differs at this false discovery rate: first those that differ in `by`.

    `where` picks a's part and `against` b's, which by default is the same part of another corpus, or the rest of a's.
    Each group is compared with its like, or if only groups are given, with the other groups.
    """
    if by not in (FRAMES, "fillers"):
        raise SubcatError(f"can't rank by {by!r}: choose frames or fillers")
    if not 0 < significance <= 1:
        raise SubcatError(f"the significance must be above 0 and at most 1, not {significance}")
    if b is not None and a.lang != b.lang:
        raise SubcatError(f"the lexicons are of {a.lang!r} and {b.lang!r}: compare two corpora of one language")
    selections = _parts(a, where, against, group_by) if b is None else _corpora(a, b, where, against, group_by)
    stored = [each for each in selections if each]
    size = sum(each.size for each in stored)
    size += 2 * sum(len(each.observations) for each in stored) if b is not None and all(selections) else 0
    columns = COLUMNS if len(selections) == 2 else {"against": str, **COLUMNS}
    with collecting_seldom(), progress_bar("Comparing", size or None, progress) as advance:
        readings = []
        for reading in map(read_selection, stored) if b is None else _read_corpora(a, b, selections, jobs, advance):
            readings.append(reading)
            advance(reading.selection.size if reading.selection else 0)
        features, rows, wanted = Features(readings), [], list[tuple[Candidates, ...]]()
        for group, label, pair in _pairs(features.sides, stored):
            findings = _findings(_differences(pair, features, significance), by)
            rows += [(group, (*label, *_row(its, pair, features))) for its in findings.values()]
            wanted += zip(*(_candidates(findings, side, number) for number, side in enumerate(pair)), strict=True)
        examples = _examples([each for pair in wanted for each in pair], a.lang)
        rows = [(group, (*row, *examples[2 * at : 2 * at + 2])) for at, (group, row) in enumerate(rows)]
    return (stored[0] if stored else Selection(a)).table(columns, lambda: rows)


def _parts(lexicon: Lexicon, where: Where, against: Where, keys: Keys) -> list[Selection | None]:
    """Two, or one whose groups are compared with each other."""
    first = Selection.of(lexicon, where=where, group_by=keys, distinct=True)
    if first.places is None:
        raise SubcatError("name another lexicon or a dictionary, or a part of this corpus by --where or --group-by")
    if against:
        second = Selection.of(lexicon, where=against, group_by=keys, distinct=True)
        if not first.places.keys().isdisjoint(second.places or ()):
            raise SubcatError("some sentences meet both --where and --against: compare parts that don't overlap")
        return [first, second]
    if first.keys:
        if len(first.groups) < 2:
            raise SubcatError(f"all sentences have the same {', '.join(first.keys)}, so there is nothing to compare")
        return [first]
    if not (rest := {place: () for place in first.observations.places if place not in first.places}):
        raise SubcatError("all sentences meet --where, so there is no rest to compare them with")
    return [first, replace(first, places=rest)]


def _corpora(a: Lexicon, b: Lexicon, where: Where, against: Where, keys: Keys) -> list[Selection | None]:
    """None for a lexicon that has only its entries. A condition that can't apply to either is an error."""
    needs_a = a.has_observations or (bool(where or keys) and (bool(against) or not b.has_observations))
    return [
        Selection.of(each, where=its, group_by=keys, distinct=True) if is_read else None
        for each, its, is_read in ((a, where, needs_a), (b, against or where, b.has_observations or against))
    ]


def _read_corpora(
    a: Lexicon, b: Lexicon, selections: list[Selection | None], jobs: int, advance: Callable[[int], None]
) -> Iterator[Reading]:
    bare = [lexicon for lexicon, selection in zip((a, b), selections, strict=True) if not selection]
    pooled, nouns = (bare[0], known_nouns(*bare)) if bare else (_learn_from_both(a, b, jobs, advance), None)
    for lexicon, selection in zip((a, b), selections, strict=True):
        if selection:
            yield read_selection(replace(selection, lexicon=pooled, store=selection.observations), nouns)
        else:
            yield read_entries(lexicon, nouns or ())


def _pairs(sides: list[dict[Group, Side]], stored: list[Selection]) -> Iterator[tuple[Group, tuple[str, ...], Pair]]:
    """Each with its group, and among groups of one corpus, with what that is compared against."""
    if len(sides) == 1:
        groups = sides[0]
        for group in list(groups)[: 1 if len(groups) == 2 else None]:
            others = [other for other in groups if other != group]
            label = ", ".join(others[0]) if len(others) == 1 else REST
            yield group, (label,), (groups[group], together([groups[other] for other in others]))
        return
    shared = [group for group in (stored[0].groups if stored else [()]) if all(group in s or () in s for s in sides)]
    if not shared:
        raise SubcatError(f"the two sides have no {', '.join(stored[0].keys)} in common")
    for group in shared:
        a, b = (side.get(group) or side[()] for side in sides)
        yield group, (), (a, b)


def _findings(differences: Iterable[Difference], by: str) -> Findings:
    found: Findings = defaultdict(list)
    for each in sorted(differences, key=lambda each: ((each.aspect == FRAMES) != (by == FRAMES), each.rank)):
        found[each.verb].append(each)
    return found


def _row(differences: list[Difference], pair: Pair, features: Features) -> tuple[object, ...]:
    first = differences[0]
    return (
        first.verb,
        *(side.counts[first.verb] for side in pair),
        first.aspect,
        round(first.effect, 3),
        round(first.at_least, 3),
        float(f"{first.q:.2g}"),
        *(_frames(differences, side, features) for side in (0, 1)),
        *(_fillers(differences, side, features) for side in (0, 1)),
    )


def _learn_from_both(a: Lexicon, b: Lexicon, jobs: int, advance: Callable[[int], None]) -> Lexicon:
    shards = {shard.name: shard for lexicon in (a, b) for shard in lexicon.observations().shards}
    settings = load_settings(None, {"corpus.lang": a.lang, "lexicon.case_frames": False, "lexicon.examples": 0})
    method = Method(settings, _joint_decisions(a, b))
    with open_runner(jobs, None) as runner:
        return learn(Store([shards[name] for name in sorted(shards)]), method, advance, runner, with_phrases=False)


def _joint_decisions(a: Lexicon, b: Lexicon) -> Decisions:
    """The decisions of both. Where they contradict each other, the first lexicon's hold."""
    first, second = (
        [Decision(*row) for row in lexicon.header.corpus.get("decisions", {}).get("rows", ())] for lexicon in (a, b)
    )
    with suppress(SubcatError):
        return Decisions(first + second)
    joint = Decisions(first)
    for row in sorted(set(second) - set(first), key=second.index):
        with suppress(SubcatError):
            joint = Decisions([*joint.rows, row])
    return joint


def _differences(pair: Pair, features: Features, significance: float) -> Iterator[Difference]:
    """The tests of frames are corrected together, and so are those of fillers."""
    found = contrasts(pair[0].tally, pair[1].tally, features.owners)
    q, is_of_frames = np.empty(len(found.p)), features.is_of_frames[found.tests]
    for family in is_of_frames, ~is_of_frames:
        q[family] = false_discovery_rates(found.p[family])
    columns = (each[q <= significance].tolist() for each in (found.tests, found.effect, found.at_least, q))
    for test, effect, at_least, rate in zip(*columns, strict=True):
        yield Difference(features.verb(test), features.aspect(test), effect, at_least, rate, found.shifts.get(test, []))


def _describe(name: str, shift: Shift, side: int) -> str:
    own, other = (shift.share_a, shift.share_b)[:: -1 if side else 1]
    return f"{name} ({own:.0%} vs {other:.0%})"


def _frames(differences: list[Difference], side: int, features: Features) -> str:
    shifts = [shift for each in differences if each.aspect == FRAMES for shift in each.shifts(side)]
    named = [(features.name(shift.category), shift) for shift in shifts[:LISTED_FRAMES]]
    return ", ".join(_describe("no arguments" if name == NO_SLOTS else name, shift, side) for name, shift in named)


def _fillers(differences: list[Difference], side: int, features: Features) -> str:
    slots = [(each.aspect, each.shifts(side)[:LISTED_FILLERS]) for each in differences if each.aspect != FRAMES]
    lists = (
        f"{slot}: " + ", ".join(_describe(features.name(shift.category), shift, side) for shift in shifts)
        for slot, shifts in slots
        if shifts
    )
    return "; ".join(islice(lists, 2))


def _candidates(findings: Findings, side: Side, number: int) -> list[Candidates]:
    """For each verb, occurrences with the frame or filler that this side has most in excess."""
    excess = [first.shifts(number)[:1] for first, *_ in findings.values()]
    found = side.candidates(shift.category for shifts in excess for shift in shifts)
    return [(side.selection, found[shifts[0].category] if shifts else []) for shifts in excess]


def _examples(wanted: list[Candidates], lang: str) -> list[str]:
    """The best sentence of each, or an empty string."""
    examples, language = [""] * len(wanted), get_language(lang)
    for selection in {id(selection): selection for selection, _ in wanted if selection}.values():
        own = {at: numbers for at, (its, numbers) in enumerate(wanted) if its is selection}
        found = selection.read(numbers={number for numbers in own.values() for number in numbers})
        uses = {each.number: each.analysis.use for each in found}
        for at, numbers in own.items():
            its_uses = [uses[number] for number in numbers]
            for example in ExampleChooser(language, 1, its_uses).evidence(its_uses):
                examples[at] = example.text
    return examples
