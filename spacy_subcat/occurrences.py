"""A built lexicon's stored observations, read back as it learnt from them."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from .languages import get_language
from .lexicon import Lexicon
from .observation import Observation
from .repeats import Repeats, find_repeats, no_repeats
from .store.keys import renamed_lemmas
from .store.parts import write_parts
from .store.reading import Store
from .store.runners import Runner


def observations_by_verb(lexicon: Lexicon, *, sources: bool = True) -> Iterator[tuple[str, list[Observation]]]:
    """Each verb with the observations that were its evidence, in corpus order, revised by what the corpus decided."""
    language, revisions = get_language(lexicon.lang), lexicon.revisions
    store = lexicon.observations()
    with tempfile.TemporaryDirectory() as folder:
        repeats = repeats_in(lexicon, store, Path(folder))
        words = repeats.distinct(store.lemma_counts())
        filing = revisions.filing(words, renamed_lemmas(store))
        for part in write_parts(store.shards, words, filing, Path(folder), Runner(), repeats=repeats):
            for observations, _ in part.lemmas(sources=sources):
                yield from revisions.revised(language, observations)


def repeats_in(lexicon: Lexicon, store: Store, spill: Path | None = None) -> Repeats:
    """Those that the lexicon's settings leave out of the evidence."""
    is_learnt_from = lexicon.settings.get("lexicon", {}).get("learn_from_repeats")
    return no_repeats(store) if is_learnt_from else find_repeats(store, spill)
