"""A built lexicon's stored observations, read back as it counted them."""

from collections.abc import Iterator

from .languages import get_language
from .lexicon import Lexicon
from .observation import Observation


def observations_by_verb(lexicon: Lexicon, *, sources: bool = True) -> Iterator[tuple[str, list[Observation]]]:
    """Each verb with its observations in corpus order, revised by what the corpus decided."""
    language, revisions = get_language(lexicon.lang), lexicon.revisions
    store = lexicon.observations()
    for observations in store.by_lemma(revisions.filing(store.lemma_counts()), sources=sources):
        yield from revisions.revised(language, observations)
