"""The lexicon as plain tables for other parsers."""

from collections import Counter
from collections.abc import Iterator
from math import exp, tanh

from ..attachment.entries import NominalEntries
from ..caseframes.preference import log_dice
from ..lexicon.lexicon import Lexicon
from ..observe.governors import VERB
from ..tables.table import Table

PREFERENCE_COLUMNS = ("word", "kind", "slot", "filler", "count", "probability", "log_dice")
FEATURE_COLUMNS = ("word", "kind", "feature", "count", "probability", "lift", "argument")
NUMBERS = ("probability", "log_dice", "lift", "argument")
"""These are text, since some cells have `-`, but get no apostrophe."""


def preferences(lexicon: Lexicon) -> Table:
    governor_counts = lexicon.governor_counts

    def rows() -> Iterator[tuple[object, ...]]:
        for kind, words in governor_counts.words.items():
            in_any_slot: Counter[str] = Counter()
            for slots in governor_counts.fillers[kind].values():
                for fillers in slots.values():
                    in_any_slot.update(fillers)
            for word in words:
                for slot in NominalEntries(governor_counts, kind)[word].slots:
                    for filler, count in slot.fillers.items():
                        score = log_dice(count, slot.count, in_any_slot[filler])
                        yield word, kind, slot.slot, filler, count, f"{count / slot.count:.6g}", f"{score:.2f}"

    return Table({column: int if column == "count" else str for column in PREFERENCE_COLUMNS}, rows)


def features(lexicon: Lexicon) -> Table:
    governor_counts = lexicon.governor_counts

    def rows() -> Iterator[tuple[object, ...]]:
        for kind, words in governor_counts.words.items():
            for word in words:
                entry = lexicon.get(word) if kind == VERB else None
                for slot in NominalEntries(governor_counts, kind)[word].slots:
                    rate = governor_counts.rate(kind, word, slot.slot)
                    lift = exp(governor_counts.strength(kind, word, slot.slot))
                    odds = entry.odds.get(slot.slot) if entry else None
                    argument = "-" if odds is None else f"{0.5 + 0.5 * tanh(odds / 2):.4f}"
                    yield word, kind, f"slot={slot.slot}", slot.count, f"{min(rate, 1):.6g}", f"{lift:.4g}", argument
                for frame in entry.frames if entry else ():
                    yield word, kind, f"frame={frame.frame}", frame.count, f"{frame.probability:.6g}", "-", "-"

    return Table({column: int if column == "count" else str for column in FEATURE_COLUMNS}, rows)
