"""The verbs that two corpora use differently.

Each lexicon has decided for itself which lemmas to repair and what is an argument, so their entries
can differ where the sentences don't. One lexicon is therefore learnt from both corpora, and reads both.
A lexicon without observations, such as a built-in one, has only its entries to give, so it reads the other corpus.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from scipy.stats import false_discovery_control

from ..core.observation import NUMBER
from ..core.use import Use
from ..errors import SubcatError
from ..examples import ExampleChooser
from ..languages import get_language
from ..lexicon.analyzer import Analysis
from ..lexicon.decisions.table import Decision, Decisions
from ..lexicon.lexicon import Lexicon
from ..lexicon.occurrences import read_distinct, read_occurrences
from ..parallel.runners import collecting_seldom, open_runner
from ..pipeline.learn.method import Method
from ..pipeline.learn.passes import learn
from ..settings import load_settings
from ..store.store import Store
from ..system.progress import progress_bar
from ..tables.table import Table
from .contrast import Contrast, Shift, contrast
from .entry_tallies import FRAMES, Tallies, entry_tallies, known_nouns

COLUMNS = {
    "verb": str,
    "count_a": int,
    "count_b": int,
    "differs": str,
    **dict.fromkeys(("effect", "at_least", "q"), float),
    **dict.fromkeys("frames_a frames_b fillers_a fillers_b example_a example_b".split(), str),
}
# Verb occurrences in a row that are taken to be of one text: about two pages.
STRETCH = 100
LISTED_FRAMES, LISTED_FILLERS = 3, 5
CANDIDATES = 50
"""An example is chosen among this many uses."""


@dataclass
class Difference:
    verb: str
    aspect: str
    contrast: Contrast
    q: float

    @property
    def rank(self) -> tuple[float, float, str, str]:
        return -round(self.contrast.at_least, 9), float(f"{self.q:.9g}"), self.verb, self.aspect

    def shifts(self, side: int) -> list[Shift]:
        return [shift for shift in self.contrast.shifts if (shift.share_b > shift.share_a) == side]


def compare_corpora(
    a: Lexicon, b: Lexicon, *, by: str = FRAMES, significance: float = 0.05, jobs: int = 1, progress: bool = False
) -> Table:
    """A row for each verb that differs at this false discovery rate: first those that differ in `by`."""
    if by not in (FRAMES, "fillers"):
        raise SubcatError(f"can't rank by {by!r}: choose frames or fillers")
    if not 0 < significance <= 1:
        raise SubcatError(f"the significance must be above 0 and at most 1, not {significance}")
    if a.lang != b.lang:
        raise SubcatError(f"the lexicons are of {a.lang!r} and {b.lang!r}: compare two corpora of one language")
    stores = [each.observations() if each.has_observations else None for each in (a, b)]
    bare = [each for each in (a, b) if not each.has_observations]
    size = sum(len(store or ()) for store in stores)
    with collecting_seldom(), progress_bar("Comparing", (1 if bare else 3) * size or None, progress) as advance:
        pooled = bare[0] if bare else _learn_from_both(a, b, jobs, advance)
        nouns = known_nouns(*bare) if bare else None
        sides = [
            _tally(read_distinct(pooled, store), advance, nouns) if store else entry_tallies(each, nouns or ())
            for each, store in zip((a, b), stores, strict=True)
        ]
        tallies, counts = zip(*sides, strict=True)
        found: dict[str, list[Difference]] = defaultdict(list)
        differences = _differences(tallies[0], tallies[1], significance)
        for each in sorted(differences, key=lambda each: ((each.aspect == FRAMES) != (by == FRAMES), each.rank)):
            found[each.verb].append(each)
        examples = [
            _examples(read_occurrences(pooled, store, found), found, side, a.lang) if store else {}
            for side, store in enumerate(stores)
        ]
    rows = [
        (
            verb,
            *(of_side[verb] for of_side in counts),
            its[0].aspect,
            round(its[0].contrast.effect, 3),
            round(its[0].contrast.at_least, 3),
            float(f"{its[0].q:.2g}"),
            *(_frames(its, side) for side in (0, 1)),
            *(_fillers(its, side) for side in (0, 1)),
            *(of_side.get(verb, "") for of_side in examples),
        )
        for verb, its in found.items()
    ]
    return Table(COLUMNS, lambda: rows)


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


def _features(found: Analysis, nouns: set[str] | None = None) -> Iterator[tuple[str, str]]:
    yield FRAMES, found.frame
    # Pronouns, names and numbers tell the genre and its topics, with any verb.
    for argument in found.arguments:
        is_noun = argument.pos == "NOUN" if nouns is None else argument.filler in nouns
        if is_noun and argument.filler not in ("", NUMBER):
            yield argument.slot, argument.filler


def _tally(
    occurrences: Iterable[tuple[Analysis, int]], advance: Callable[[int], None], nouns: set[str] | None
) -> tuple[Tallies, Counter[str]]:
    """The tallies of distinct occurrences, and each verb's count with its repeats."""
    tallies: Tallies = defaultdict(Counter)
    counts: Counter[str] = Counter()
    for number, (found, weight) in enumerate(occurrences, 1):
        counts[found.observation.verb] += weight
        for aspect, category in _features(found, nouns):
            tallies[found.observation.verb, aspect][category, (number - 1) // STRETCH] += 1
        if number % STRETCH == 0:
            advance(STRETCH)
    return tallies, counts


def _differences(a: Tallies, b: Tallies, significance: float) -> Iterator[Difference]:
    """Benjamini and Hochberg's correction, for the tests of frames and for those of fillers."""
    tests = {key: result for key in sorted(a.keys() & b.keys()) if (result := contrast(a[key], b[key]))}
    for of_frames in (True, False):
        keys = [key for key in tests if (key[1] == FRAMES) == of_frames]
        for key, q in zip(keys, false_discovery_control([tests[key].p for key in keys]) if keys else (), strict=True):
            if q <= significance:
                yield Difference(*key, tests[key], float(q))


def _describe(name: str, shift: Shift, side: int) -> str:
    own, other = (shift.share_a, shift.share_b)[:: -1 if side else 1]
    return f"{name} ({own:.0%} vs {other:.0%})"


def _frames(differences: list[Difference], side: int) -> str:
    shifts = [shift for each in differences if each.aspect == FRAMES for shift in each.shifts(side)]
    names = {"-": "no arguments"}
    return ", ".join(_describe(names.get(s.category, s.category), s, side) for s in shifts[:LISTED_FRAMES])


def _fillers(differences: list[Difference], side: int) -> str:
    slots = [(each.aspect, each.shifts(side)[:LISTED_FILLERS]) for each in differences if each.aspect != FRAMES]
    lists = (
        f"{slot}: " + ", ".join(_describe(s.category, s, side) for s in shifts) for slot, shifts in slots if shifts
    )
    return "; ".join(islice(lists, 2))


def _examples(
    occurrences: Iterable[Analysis], found: Mapping[str, list[Difference]], side: int, lang: str
) -> dict[str, str]:
    """For each verb, a sentence with the frame or filler that this corpus has most in excess."""
    wanted = {
        verb: (its[0].aspect, shifts[0].category) for verb, its in found.items() if (shifts := its[0].shifts(side))
    }
    uses: dict[str, list[Use]] = defaultdict(list)
    for each in occurrences:
        verb = each.observation.verb
        if verb in wanted and len(uses[verb]) < CANDIDATES and wanted[verb] in _features(each):
            uses[verb].append(each.use)
    chosen = {verb: ExampleChooser(get_language(lang), 1, its).evidence(its) for verb, its in uses.items()}
    return {verb: example.text for verb, its in chosen.items() for example in its}
