"""How strongly each verb, noun and adjective selects each slot."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import log
from typing import TYPE_CHECKING, Any, Self

from ..errors import SubcatError

if TYPE_CHECKING:
    from ..lexicon import Lexicon

PHRASES_TABLE = "phrases"
# A word's rate of a slot starts from that of its kind, as if from this many occurrences.
PRIOR_OCCURRENCES = 10
# A slot is selected if it is this many times commoner with the word than with its kind, and not by chance.
SELECTED_LIFT = 2.0
SELECTED_LIKELIHOOD = 10.83  # chi-squared at p = 0.001
SELECTED_COUNT = 3

Counts = Mapping[str, int]
NO_WORD: tuple[int, Counts] = (0, {})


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


class Selection:
    """A lexicon's table of phrases. A kind is `verb`, `noun` or `adjective`."""

    def __init__(self, table: Mapping[str, Any]) -> None:
        self.words: Mapping[str, Mapping[str, tuple[int, Counts]]] = table["words"]
        """For each kind and word, its occurrences and its phrases in each slot."""
        self.kinds: Mapping[str, tuple[int, Counts]] = table["kinds"]
        """The same for all words of a kind."""
        self.fillers: Mapping[str, Mapping[str, Mapping[str, Counts]]] = table["fillers"]
        """By kind, word and slot."""
        self.phrases: Mapping[str, Mapping[str, Counts]] = table["phrases"]
        """By kind and slot, the fillers of all its words."""
        self.relations: Mapping[str, Mapping[str, Counts]] = table["relations"]
        """By verb and slot, the labels that the corpus gave its phrases."""
        self.has_postpositions: bool = table["has_postpositions"]

    @classmethod
    def of(cls, lexicon: "Lexicon") -> Self:
        if (table := lexicon.table(PHRASES_TABLE)) is None:
            raise SubcatError("this lexicon has no phrases of nouns: build it from sentences, not from .obs files")
        return cls(table)

    def counts(self, kind: str, word: str) -> tuple[int, Counts]:
        return self.words[kind].get(word, NO_WORD)

    def usual_rate(self, kind: str, slot: str) -> float:
        occurrences, slots = self.kinds[kind]
        return (slots.get(slot, 0) + 0.5) / (occurrences + 1)

    def rate(self, kind: str, word: str, slot: str, without: tuple[int, int] = (0, 0)) -> float:
        """Smoothed phrases for each occurrence. `without` is occurrences and phrases to leave out."""
        occurrences, slots = self.counts(kind, word)
        phrases = max(slots.get(slot, 0) - without[1], 0) + PRIOR_OCCURRENCES * self.usual_rate(kind, slot)
        return phrases / (max(occurrences - without[0], 0) + PRIOR_OCCURRENCES)

    def strength(self, kind: str, word: str, slot: str) -> float:
        """The logarithm of how much likelier the slot is with the word than with its kind."""
        return log(self.rate(kind, word, slot) / self.usual_rate(kind, slot))

    def seen(self, kind: str, word: str, slot: str) -> Counts:
        return self.fillers[kind].get(word, {}).get(slot, {})

    def entries(self, kind: str) -> "PhraseEntries":
        return PhraseEntries(self, kind)

    def entry(self, kind: str, word: str) -> PhraseEntry:
        occurrences, slots = self.words[kind][word]
        found = []
        for slot, count in Counter(slots).most_common():
            expected = occurrences * self.usual_rate(kind, slot)
            likelihood = 2 * (count * log(count / expected) - count + expected)
            lift = count / expected
            selected = count >= SELECTED_COUNT and lift >= SELECTED_LIFT and likelihood >= SELECTED_LIKELIHOOD
            fillers = dict(Counter(self.seen(kind, word, slot)).most_common())
            found.append(PhraseSlot(slot, count, round(count / occurrences, 6), round(lift, 2), selected, fillers))
        return PhraseEntry(word, kind, occurrences, found)


class PhraseEntries(Mapping[str, PhraseEntry]):
    """The nouns or the adjectives of a lexicon by their lemmas in lower case, the commonest first."""

    def __init__(self, selection: Selection, kind: str) -> None:
        self._selection, self._kind = selection, kind

    def __getitem__(self, word: str) -> PhraseEntry:
        return self._selection.entry(self._kind, unicodedata.normalize("NFC", str(word)))

    def __iter__(self) -> Iterator[str]:
        return iter(self._selection.words[self._kind])

    def __len__(self) -> int:
        return len(self._selection.words[self._kind])
