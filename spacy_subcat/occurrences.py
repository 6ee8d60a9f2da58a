"""A built lexicon's stored observations, read back as it counted them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from .languages import get_language
from .lexicon import Lexicon
from .observation import Observation


def observations_by_verb(lexicon: Lexicon, *, sources: bool = True) -> Iterator[tuple[str, list[Observation]]]:
    """Each verb with its observations in corpus order, revised by what the corpus decided."""
    language, revisions = get_language(lexicon.lang), lexicon.revisions
    store = lexicon.observations()
    for observations in store.by_lemma(revisions.filing(store.lemma_counts()), sources=sources):
        for observation in observations:
            revisions.apply(language, observation)
        yield from group_by_verb(observations)


def group_by_verb(observations: Iterable[Observation]) -> list[tuple[str, list[Observation]]]:
    verbs = defaultdict(list)
    for observation in observations:
        verbs[observation.verb].append(observation)
    return sorted(verbs.items())
