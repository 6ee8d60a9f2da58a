"""A word similarity from WordNet and the corpus together: each makes up for the other's gaps."""

from collections.abc import Mapping, Sequence
from itertools import islice

import numpy as np

from ..filler_table import FillerTable
from .base import Fillers, Matrix, with_identity
from .corpus import CorpusSimilarity
from .wordnet import WordNetSimilarity

# The two scales are compared on the pairs of this many words, if there are at least the minimum.
SAMPLE, MIN_SAMPLE = 1000, 30

# For well-attested words the corpus outweighs the wordnet, as it predicts unseen fillers better.
CORPUS_WEIGHT = 2


class CombinedSimilarity:
    """A mean of both scores, weighted by trust; the corpus's alone for a word not in the wordnet."""

    name = "wordnet+corpus"

    def __init__(self, wordnet: WordNetSimilarity, corpus: CorpusSimilarity, fillers: Fillers) -> None:
        self.wordnet = wordnet
        self.corpus = corpus
        self.verb_senses = wordnet.verb_senses
        self.exponent = self._calibrate(fillers)

    def _calibrate(self, fillers: Fillers) -> float:
        """The power of the corpus's cosines at which its closest 5% of pairs begin where WordNet's do."""
        words = list(islice(filter(self.wordnet.knows, FillerTable.of(fillers).commonest_words()), SAMPLE))
        if len(words) < MIN_SAMPLE:
            return 1.0
        pairs = np.triu_indices(len(words), 1)
        scores = self.wordnet.matrix(words, words), self.corpus.cosines_and_trust(words, words)[0]
        target, actual = (np.quantile(s[pairs], 0.95).clip(0.01, 0.99) for s in scores)
        return float(np.clip(np.log(target) / np.log(actual), 0.5, 3))

    def matrix(self, rows: Sequence[str], columns: Sequence[str]) -> Matrix:
        scores, trust = self.corpus.cosines_and_trust(rows, columns)
        scores **= self.exponent
        scores *= trust * CORPUS_WEIGHT
        scores += self.wordnet.matrix(rows, columns)
        left, right = (np.array([self.wordnet.knows(w) for w in words], bool) for words in (rows, columns))
        scores /= np.where(left[:, None] & right, 1 + trust * CORPUS_WEIGHT, CORPUS_WEIGHT)
        return with_identity(np.minimum(scores, 1, out=scores), rows, columns)

    def knows(self, word: str) -> bool:
        return self.corpus.knows(word) or self.wordnet.knows(word)

    def label(self, fillers: Mapping[str, float]) -> str:
        return self.wordnet.label(fillers)

    def classes(self, word: str) -> Mapping[str, float]:
        return self.wordnet.classes(word)
