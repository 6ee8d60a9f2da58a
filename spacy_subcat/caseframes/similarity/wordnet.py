"""Similarity by the classes that two words share in WordNet.

A word is reduced once to its profile: every class above any of its senses, with one number each.
Two lists of words are then joined on their classes, so no pair of senses is ever visited.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ...errors import SubcatError
from . import data, omw
from .base import Matrix, on_grid, with_identity
from .classes import WordClasses, class_shares, class_weight
from .taxonomy import Taxonomy
from .verb_senses import VerbSenses

Measure = Literal["wup", "path", "weighted"]

# Row words are joined in blocks of this many word pairs, which bounds the memory of the join.
BLOCK = 30_000


class WordNetSimilarity:
    """`wup` and `path` score the best pair of senses; `weighted` counts each sense as far as it is likely."""

    name = "wordnet"

    def __init__(
        self,
        taxonomy: Taxonomy,
        senses: Callable[[str], dict[int, float]],
        measure: Measure,
        verbs: Callable[[], VerbSenses],
    ) -> None:
        self.verb_senses = verbs
        self.taxonomy = taxonomy
        self.senses = senses
        self.measure = measure
        self._classes = WordClasses(taxonomy, senses)
        self._profiles: dict[str, Matrix] = {}

    def _profile(self, word: str) -> Matrix:
        """Rows of class, value and class depth. Offsets are below 2**24, so float32 holds them."""
        if (profile := self._profiles.get(word)) is None:
            senses = self.senses(word)
            values = self._unit_vector(senses) if self.measure == "weighted" else self._steps(senses)
            rows = [(offset, value, self.taxonomy[offset].depth) for offset, value in values.items()]
            profile = self._profiles[word] = np.array(rows, np.float32).reshape(-1, 3)
        return profile

    def _steps(self, senses: Mapping[int, float]) -> dict[int, float]:
        """The way up to each class from the word's nearest sense."""
        nearest: dict[int, float] = {}
        for sense in senses:
            above = self.taxonomy.distances(sense) if self.measure == "wup" else self.taxonomy[sense].ancestors
            for ancestor, steps in above.items():
                nearest[ancestor] = min(steps, nearest.get(ancestor, steps))
        return nearest

    def _unit_vector(self, senses: Mapping[int, float]) -> dict[int, float]:
        """How likely the word is to be in each class, less so for classes that say little."""
        shares = class_shares(self.taxonomy, senses)
        vector = np.array([share * class_weight(self.taxonomy[c]) for c, share in shares.items()])
        vector = on_grid(vector / (np.linalg.norm(vector) or 1))
        return {c: value for c, value in zip(shares, vector.tolist(), strict=True) if value}

    def _stack(self, words: Sequence[str]) -> tuple[NDArray[np.intp], Matrix]:
        profiles = [self._profile(word) for word in words]
        return np.repeat(np.arange(len(words)), [len(p) for p in profiles]), np.concatenate(profiles)

    def matrix(self, rows: Sequence[str], columns: Sequence[str]) -> Matrix:
        scores = np.zeros((len(rows), len(columns)), np.float32)
        if not scores.size:
            return scores
        column_of, right = self._stack(columns)
        order = np.argsort(right[:, 0])
        column_of, classes, values = column_of[order], right[order, 0], right[order, 1]
        step = max(1, BLOCK // len(columns))
        for first in range(0, len(rows), step):
            row_of, left = self._stack(rows[first : first + step])
            starts = np.searchsorted(classes, left[:, 0])
            sizes = np.searchsorted(classes, left[:, 0], side="right") - starts
            # One item for each class that a row word shares with a column word.
            match = np.arange(sizes.sum()) + np.repeat(starts - np.cumsum(sizes) + sizes, sizes)
            cells = np.repeat(row_of * len(columns), sizes) + column_of[match]
            block = scores[first : first + step].reshape(-1)
            a, b = np.repeat(left[:, 1], sizes), values[match]
            if self.measure == "weighted":
                np.add.at(block, cells, a * b)
            else:
                # Wu-Palmer is 2 depth / (2 depth + steps); path similarity is 1 / (1 + steps).
                scale = np.repeat(2 * left[:, 2], sizes) if self.measure == "wup" else np.float32(1)
                np.maximum.at(block, cells, scale / (scale + a + b))
        return with_identity(np.minimum(scores, 1, out=scores), rows, columns)

    def knows(self, word: str) -> bool:
        return len(self._profile(word)) > 0

    def label(self, fillers: Mapping[str, float]) -> str:
        return self._classes.label(fillers)

    def classes(self, word: str) -> Mapping[str, float]:
        return self._classes.of(word)


def load_wordnet(lang: str, measure: Measure = "wup", tab_file: str | None = None) -> WordNetSimilarity:
    fetch = f"run `spacy-subcat fetch-wordnet {lang}`"
    package = data.find_package("wordnet")
    if package is None:
        raise SubcatError(f"WordNet is not installed: {fetch}, or use --similarity corpus")
    taxonomy, verbs = Taxonomy(package), partial(VerbSenses, lang, tab_file)
    if tab_file is None and data.is_english(lang):
        return WordNetSimilarity(taxonomy, taxonomy.senses, measure, verbs)
    sources = omw.read_installed(lang, taxonomy) if tab_file is None else [omw.read_tab_file(tab_file, taxonomy)]
    if not sources:
        raise SubcatError(
            f"no wordnet for '{lang}' is installed: {fetch}, set the similarity's tab_file "
            "to an OMW tab file, or use --similarity corpus"
        )
    return WordNetSimilarity(taxonomy, omw.LinkedWords(sources, taxonomy).senses, measure, verbs)
