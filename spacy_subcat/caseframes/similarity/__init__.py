"""Measures of how alike two words are, by which case frames group and label their fillers.

Here is all that a similarity of your own needs: see docs/extending.md. Importing this package registers ours.
"""

import warnings
from typing import Literal

from pydantic import PositiveInt

from ... import registry
from ...errors import SubcatError
from .base import Fillers, Identity, Matrix, Similarity, central_filler
from .combined import CombinedSimilarity
from .corpus import CorpusSimilarity
from .data import fetch_wordnets, has_wordnet
from .vectors import VectorSimilarity
from .wordnet import Measure, WordNetSimilarity, load_wordnet

__all__ = ["Fillers", "Matrix", "Similarity", "central_filler", "fetch_wordnets", "has_wordnet"]


def optional_wordnet(lang: str, measure: Measure, tab_file: str | None) -> WordNetSimilarity | None:
    """The wordnet if there is one. A tab file that the user named is never passed over."""
    if tab_file is not None:
        return load_wordnet(lang, measure, tab_file)
    try:
        return load_wordnet(lang, measure) if has_wordnet(lang) else None
    except SubcatError as error:
        warnings.warn(f"using corpus similarity, because {error}", stacklevel=2)
        return None


def _check_wordnet(lang: str, *, tab_file: str | None, if_missing: str = "corpus", **others: object) -> None:
    if tab_file is not None or if_missing == "error":
        load_wordnet(lang, tab_file=tab_file)


@registry.similarities.register("auto")
@registry.checked_by(_check_wordnet)
def make_auto(
    lang: str,
    fillers: Fillers,
    *,
    measure: Measure = "weighted",
    tab_file: str | None = None,
    dimensions: PositiveInt = 150,
) -> Similarity:
    """WordNet with the corpus where the language has a wordnet installed, else the corpus alone."""
    wordnet = optional_wordnet(lang, measure, tab_file)
    corpus = CorpusSimilarity(fillers, dimensions)
    return CombinedSimilarity(wordnet, corpus, fillers) if wordnet else corpus


@registry.similarities.register("wordnet")
@registry.checked_by(_check_wordnet)
def make_wordnet(
    lang: str,
    fillers: Fillers,
    *,
    measure: Measure = "wup",
    tab_file: str | None = None,
    if_missing: Literal["error", "corpus"] = "error",
) -> Similarity:
    """WordNet alone."""
    if if_missing == "error":
        return load_wordnet(lang, measure, tab_file)
    return optional_wordnet(lang, measure, tab_file) or CorpusSimilarity(fillers)


@registry.similarities.register("corpus")
def make_corpus(lang: str, fillers: Fillers, *, dimensions: PositiveInt = 150) -> Similarity:
    """From the slots that words share."""
    return CorpusSimilarity(fillers, dimensions)


@registry.similarities.register("vectors")
@registry.checked_by(VectorSimilarity)
def make_vectors(lang: str, fillers: Fillers, *, model: str | None = None) -> Similarity:
    """From a spaCy pipeline's word vectors; by default, those of the language's medium pipeline."""
    return VectorSimilarity(lang, model)


@registry.similarities.register("none")
def make_none(lang: str, fillers: Fillers) -> Similarity:
    """A word is like itself and nothing else."""
    return Identity()
