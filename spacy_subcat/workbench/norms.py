"""Subcategorization norms: each verb's shares of objects, clauses, infinitives and the rest."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, partial

from ..caseframes.constructions import COMPLEMENTS
from ..core.frames import split_frame
from ..core.shares import interval
from ..core.slots import QUOTATION, is_particle
from ..languages import Language, get_language
from ..tables.table import Table
from .frame_counts import count_frames
from .selection import Group, Selection
from .selection.occurrences import ACTIVE, PASSIVE

COLUMNS = {
    **dict.fromkeys(("verb", "voice", "category"), str),
    **dict.fromkeys(("count", "total"), int),
    **dict.fromkeys(("share", "low", "high"), float),
}
CATEGORIES = (
    "object",
    "two objects",
    "object and clause",
    "object and infinitive",
    "clause",
    "infinitive",
    "quotation",
    "oblique",
    "particle",
    "other",
    "none",
)
PREDICATES = ("pred", "adjp", "ing")
VOICES = {"all": (False, True, None), ACTIVE: (False,), PASSIVE: (True,)}


def category_of(language: Language, frame: str) -> str:
    """Each frame is in one. A phrase with an adposition or a case decides only where there is nothing else."""
    slots = split_frame(frame)
    kinds = [slot.partition(":")[0] for slot in slots]
    complements = {COMPLEMENTS.get(kind) for kind in kinds if kind != QUOTATION}
    objects = [slot for slot in slots if slot in (language.object_slot, *language.indirect_object_slots)]
    has_object = language.object_slot in slots
    if any(map(is_particle, slots)):
        return "particle"
    for complement, name in ("infinitive", "infinitive"), ("finite", "clause"):
        if complement in complements:
            return f"object and {name}" if objects else name
    if QUOTATION in kinds:
        return "quotation"
    if any(kind in PREDICATES for kind in kinds):
        return "other"
    if has_object:
        return "two objects" if len(objects) > 1 else "object"
    return "oblique" if slots else "none"


def norms(selection: Selection, min_count: int = 1) -> Table:
    """A row for each verb, voice and category, also with a count of 0. A voice that the verb never has gets none."""
    groups = count_frames(selection, with_voice=True)
    category = cache(partial(category_of, get_language(selection.lexicon.lang)))

    def rows() -> Iterator[tuple[Group, tuple[object, ...]]]:
        for group, verbs in groups.items():
            for verb in sorted(verbs, key=lambda verb: (-verbs[verb].total(), verb)):
                if verbs[verb].total() < min_count:
                    break
                knows_voice = all(is_passive is not None for _, is_passive in verbs[verb])
                for voice, wanted in VOICES.items():
                    counts: Counter[str] = Counter()
                    for (frame, is_passive), count in verbs[verb].items():
                        counts[category(frame)] += count * (is_passive in wanted)
                    if (total := counts.total()) and (knows_voice or None in wanted):
                        yield from ((group, (verb, voice, name, *_share(counts[name], total))) for name in CATEGORIES)

    return selection.table(COLUMNS, rows)


@cache
def _share(count: int, total: int) -> tuple[int, int, float, float, float]:
    return count, total, count / total, *interval(count / total, total)
