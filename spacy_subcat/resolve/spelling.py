"""Compares a word's spelling with a set of words: how likely its letters are, and which of the words it nearly is."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from math import log

ORDER = 4
"""A letter is predicted by the `ORDER - 1` before it."""
SMOOTHING = 6
"""In letters: how far the counts after a context lean on those after the context that is a letter shorter."""
EDGE = "\n"


class Letters:
    """A character n-gram model of a set of words."""

    def __init__(self, words: Collection[str]) -> None:
        self._words = words
        text = "".join(map(_padded, words))
        self._grams: Counter[str] = Counter()
        self._contexts: Counter[str] = Counter()
        for gram, count in Counter(_grams(text)).items():
            if not gram.endswith(EDGE * 2):
                for start in range(ORDER):
                    self._grams[gram[start:]] += count
                    self._contexts[gram[start:-1]] += count
        self._known: dict[tuple[str, bool], float] = {}

    def surprises(self, word: str) -> list[float]:
        """-log P of each letter, and of the word's end. A word of the model is no evidence for itself."""
        is_own = word in self._words
        return [self._surprise(gram, is_own) for gram in _grams(_padded(word))]

    def _surprise(self, gram: str, is_own: bool) -> float:
        if (gram, is_own) not in self._known:
            chance = 0.01
            for start in reversed(range(ORDER)):
                seen = self._grams.get(gram[start:], 0) - is_own
                total = self._contexts.get(gram[start:-1], 0) - is_own
                chance = (seen + SMOOTHING * chance) / (total + SMOOTHING)
            self._known[gram, is_own] = -log(chance)
        return self._known[gram, is_own]


class Neighbours:
    """Finds the words of a set that are one slip of the pen from a given one."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_rest: dict[str, list[str]] = defaultdict(list)
        for word in words:
            for rest in _rests(word):
                self._by_rest[rest].append(word)

    def of(self, word: str) -> dict[str, tuple[str, str]]:
        """Each with the slip: the letters that it has, and those that `word` has in their place."""
        near = {other for rest in _rests(word) for other in self._by_rest.get(rest, ())} - {word}
        slips = {other: _difference(other, word) for other in near}
        return {other: (old, new) for other, (old, new) in slips.items() if len(old + new) < 3 or old == new[::-1]}


class Starts:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = ["", *sorted(words), chr(0x10FFFF)]

    def shared(self, word: str) -> int:
        """The most letters that it starts with in common with another word."""
        beside = self._words[bisect_left(self._words, word) - 1], self._words[bisect_right(self._words, word)]
        return max(shared_letters(word, other) for other in beside)


def shared_letters(first: str, second: str) -> int:
    """How many they start with in common."""
    shared = min(len(first), len(second))
    while not second.startswith(first[:shared]):
        shared -= 1
    return shared


def _padded(word: str) -> str:
    return EDGE * (ORDER - 1) + word + EDGE


def _grams(text: str) -> list[str]:
    return [text[at : at + ORDER] for at in range(len(text) - ORDER + 1)]


def _rests(word: str) -> set[str]:
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}


def _difference(first: str, second: str) -> tuple[str, str]:
    while first and first[0] == second[:1]:
        first, second = first[1:], second[1:]
    while first and first[-1] == second[-1:]:
        first, second = first[:-1], second[:-1]
    return first, second
