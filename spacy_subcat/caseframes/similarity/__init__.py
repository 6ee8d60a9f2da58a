"""Word similarities for case frames. Importing this package registers them."""

from spacy_subcat import registry
from spacy_subcat.caseframes.similarity.base import Fillers, Identity, Similarity

__all__ = ["Fillers", "Similarity"]


@registry.similarities.register("none")
def make_none(lang: str, fillers: Fillers) -> Similarity:
    return Identity()
