"""Stored observations in corpus order, each with the dependents that a lexicon takes for its arguments."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache, reduce
from itertools import repeat
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from .acquire.arguments.model import ArgumentModel
from .acquire.choice import Chooser
from .decisions.merges import lemmas_of
from .entry import Entry
from .examples import Use
from .frames import join_slots
from .languages import get_language
from .lexicon import Lexicon
from .observation import Dependent, Observation
from .repeats import find_repeats
from .store.reading import Store
from .store.shards import observations_in

REMEMBERED_VERBS = 5000


class Occurrence(NamedTuple):
    observation: Observation
    """As the lexicon revised it."""
    observed: str
    """Its frame before that."""
    arguments: list[Dependent]
    """With the subject."""
    entry: Entry
    weight: int = 1
    """How many occurrences it stands for, where repeats are left out."""

    @property
    def frame(self) -> str:
        return join_slots([argument.slot for argument in self.arguments])

    @property
    def use(self) -> Use:
        return self.observation, self.arguments


def read_occurrences(lexicon: Lexicon, store: Store, verbs: Collection[str] | None = None) -> Iterator[Occurrence]:
    """The occurrences of these verbs, or of all. `store` is the lexicon's own, or a part of that."""
    wanted = {verb for verb in (lexicon if verbs is None else verbs) if verb in lexicon}
    stored = store if verbs is None else _of_lemmas(store, _stored_lemmas(lexicon, wanted))
    return _occurrences(lexicon, zip(stored, repeat(1)), wanted)


def read_distinct(lexicon: Lexicon, store: Store) -> Iterator[Occurrence]:
    """The occurrences of all verbs, without those that repeat another of this store."""
    weighted = zip(store, find_repeats(store), strict=True)
    return _occurrences(lexicon, (each for each in weighted if each[1]), set(lexicon))


def _occurrences(lexicon: Lexicon, stored: Iterable[tuple[Observation, int]], wanted: set[str]) -> Iterator[Occurrence]:
    language, revisions = get_language(lexicon.lang), lexicon.revisions
    model = ArgumentModel.from_json(lexicon.table("arguments"))

    @lru_cache(maxsize=REMEMBERED_VERBS)
    def chooser(verb: str) -> Chooser:
        return Chooser(lexicon[verb], model)

    for observation, weight in stored:
        if revisions.lemmas.get(observation.lemma, {}).get(observation.word.lower(), "") is None:
            continue  # no verb's lemma, so the build left it out
        observed = observation.frame
        revisions.apply(language, observation)
        if observation.verb in wanted:
            choose = chooser(observation.verb)
            yield Occurrence(observation, observed, choose.arguments(observation), choose.entry, weight)


def _stored_lemmas(lexicon: Lexicon, verbs: Iterable[str]) -> set[str]:
    """The lemmas that may become these verbs, by a repair or a merge."""
    repairs = lexicon.revisions.lemmas
    lemmas = {lemma for verb in verbs for lemma in lemmas_of(verb)}
    merges = lexicon.revisions.merges
    lemmas |= {lemma for pair in merges.items() for verb in pair for lemma in lemmas_of(verb)}
    return lemmas | {lemma for lemma, words in repairs.items() if not lemmas.isdisjoint(words.values())}


def _of_lemmas(store: Store, lemmas: set[str]) -> Iterator[Observation]:
    wanted = pa.array(sorted(lemmas), pa.string())
    for shard in store.shards:
        for batch in pq.ParquetFile(shard).iter_batches():
            # A key need not begin with its lemma: `mówić się` may end as its alternative, `mówić`.
            is_wanted = reduce(pc.or_, [pc.is_in(batch[name], wanted) for name in ("lemma", "verb", "alternative")])
            if len(rows := batch.filter(is_wanted)):
                yield from observations_in(rows)
