"""The entries of nouns and adjectives: the phrases that each takes, as *access* takes *to*."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import log

from .governor_counts import GovernorCounts

# A slot is selected if it is this many times commoner with the word than with its kind, and not by chance.
SELECTED_LIFT = 2.0
SELECTED_LIKELIHOOD = 10.83  # chi-squared at p = 0.001
SELECTED_COUNT = 3


@dataclass
class NominalSlot:
    slot: str
    count: int
    rate: float
    """Phrases in it for each occurrence of the word."""
    lift: float
    """How many times the rate of all words of its kind that is."""
    selected: bool
    """Whether the word selects it, as *access* does *to*."""
    fillers: dict[str, int] = field(default_factory=dict)
    """The commonest first. In a large corpus the rarest are left out."""


@dataclass
class NominalEntry:
    word: str
    kind: str
    count: int
    slots: list[NominalSlot]
    """The commonest first."""


class NominalEntries(Mapping[str, NominalEntry]):
    """The nouns or the adjectives of a lexicon by their lemmas in lower case, the commonest first."""

    def __init__(self, governor_counts: GovernorCounts, kind: str) -> None:
        self._governor_counts, self._kind = governor_counts, kind

    def __getitem__(self, word: str) -> NominalEntry:
        governor_counts, kind, word = self._governor_counts, self._kind, unicodedata.normalize("NFC", str(word))
        occurrences, slots = governor_counts.words[kind][word]
        found = []
        for slot, count in Counter(slots).most_common():
            expected = occurrences * governor_counts.usual_rate(kind, slot)
            likelihood = 2 * (count * log(count / expected) - count + expected)
            lift = count / expected
            selected = count >= SELECTED_COUNT and lift >= SELECTED_LIFT and likelihood >= SELECTED_LIKELIHOOD
            fillers = dict(Counter(governor_counts.seen(kind, word, slot)).most_common())
            found.append(NominalSlot(slot, count, round(count / occurrences, 6), round(lift, 2), selected, fillers))
        return NominalEntry(word, kind, occurrences, found)

    def __iter__(self) -> Iterator[str]:
        return iter(self._governor_counts.words[self._kind])

    def __len__(self) -> int:
        return len(self._governor_counts.words[self._kind])
