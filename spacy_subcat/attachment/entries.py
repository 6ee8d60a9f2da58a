"""The entries of nouns and adjectives."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import log

from .selection import Selection

# A slot is selected if it is this many times commoner with the word than with its kind, and not by chance.
SELECTED_LIFT = 2.0
SELECTED_LIKELIHOOD = 10.83  # chi-squared at p = 0.001
SELECTED_COUNT = 3


@dataclass
class PhraseSlot:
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
class PhraseEntry:
    word: str
    kind: str
    count: int
    slots: list[PhraseSlot]
    """The commonest first."""


class PhraseEntries(Mapping[str, PhraseEntry]):
    """The nouns or the adjectives of a lexicon by their lemmas in lower case, the commonest first."""

    def __init__(self, selection: Selection, kind: str) -> None:
        self._selection, self._kind = selection, kind

    def __getitem__(self, word: str) -> PhraseEntry:
        selection, kind, word = self._selection, self._kind, unicodedata.normalize("NFC", str(word))
        occurrences, slots = selection.words[kind][word]
        found = []
        for slot, count in Counter(slots).most_common():
            expected = occurrences * selection.usual_rate(kind, slot)
            likelihood = 2 * (count * log(count / expected) - count + expected)
            lift = count / expected
            selected = count >= SELECTED_COUNT and lift >= SELECTED_LIFT and likelihood >= SELECTED_LIKELIHOOD
            fillers = dict(Counter(selection.seen(kind, word, slot)).most_common())
            found.append(PhraseSlot(slot, count, round(count / occurrences, 6), round(lift, 2), selected, fillers))
        return PhraseEntry(word, kind, occurrences, found)

    def __iter__(self) -> Iterator[str]:
        return iter(self._selection.words[self._kind])

    def __len__(self) -> int:
        return len(self._selection.words[self._kind])
