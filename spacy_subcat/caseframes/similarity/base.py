"""What a build asks of a word similarity, and the functions that our similarities share."""

from collections.abc import Mapping, Sequence
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from ..filler_table import Fillers as Fillers
from .verb_senses import VerbSenses

Matrix = NDArray[np.float32]

# A set of fillers is labelled by its most frequent members.
LABEL_SAMPLE = 100


class Similarity(Protocol):
    """A registered similarity is a function from a language code, `Fillers` and its settings to one of these."""

    name: str
    """For the lexicon's header, what is really in use: `wordnet+corpus`, say. Never empty."""

    def matrix(self, rows: Sequence[str], columns: Sequence[str]) -> Matrix:
        """Each row word against each column word: in [0, 1], symmetric, 1 for a word with itself."""

    def knows(self, word: str) -> bool:
        """Whether the word can be similar to anything but itself."""

    def label(self, fillers: Mapping[str, float]) -> str:
        """A class label for a weighted set of words; empty if no class is true of it."""


@runtime_checkable
class KnowsClasses(Protocol):
    """A similarity that can class single words, and so tell people from things."""

    def classes(self, word: str) -> Mapping[str, float]:
        """How likely a word is to be in each class of `inventory`. Empty for an unknown word."""


@runtime_checkable
class KnowsVerbs(Protocol):
    """A similarity whose wordnet can tell a verb's synonyms from its opposites."""

    def verb_senses(self) -> VerbSenses:
        """Read anew at each call."""


def with_identity(scores: Matrix, rows: Sequence[str], columns: Sequence[str]) -> Matrix:
    """Set 1 wherever a word meets itself, in place."""
    places: dict[str, list[int]] = {}
    for j, word in enumerate(columns):
        places.setdefault(word, []).append(j)
    pairs = [(i, j) for i, word in enumerate(rows) for j in places.get(word, ())]
    if pairs:
        scores[tuple(zip(*pairs, strict=True))] = 1
    return scores


def most_frequent(fillers: Mapping[str, float]) -> list[str]:
    """The words that decide a label, most frequent first."""
    return sorted((w for w in fillers if fillers[w] > 0), key=lambda w: (-fillers[w], w))[:LABEL_SAMPLE]


def central_filler(similarity: Similarity, fillers: Mapping[str, float]) -> str:
    """The filler that is most like the set as a whole: a label for a plug-in that has no classes."""
    words = most_frequent(fillers)
    if not words:
        return ""
    weights = np.array([fillers[word] for word in words], dtype=float)
    return words[int(np.argmax(similarity.matrix(words, words) @ weights))]


class Identity:
    """A word is like itself and nothing else."""

    name = "none"

    def matrix(self, rows: Sequence[str], columns: Sequence[str]) -> Matrix:
        return with_identity(np.zeros((len(rows), len(columns)), np.float32), rows, columns)

    def knows(self, word: str) -> bool:
        return False

    def label(self, fillers: Mapping[str, float]) -> str:
        return ""


def on_grid(values: NDArray[np.floating]) -> Matrix:
    """Round the parts of unit vectors so that float32 holds their dot products exactly.

    A score is then the same whichever way round, and in whichever list, a pair is asked for.
    """
    return (np.round(values * 2048) / 2048).astype(np.float32)
