"""The stored observations of a lexicon's own corpus, read back: analyzed in corpus order, or grouped by verb."""

import tempfile
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import reduce
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from ..core.observation import Observation
from ..languages import get_language
from ..parallel.runners import Runner
from ..resolve.merges import lemmas_of
from ..store.keys import renamed_lemmas
from ..store.partitions import write_parts
from ..store.repeats import Repeats, find_repeats, no_repeats
from ..store.shards import observations_in
from ..store.store import Store
from .analyzer import Analysis, Analyzer
from .lexicon import Lexicon


def read_occurrences(lexicon: Lexicon, store: Store, verbs: Collection[str] | None = None) -> Iterator[Analysis]:
    """The occurrences of these verbs, or of all. `store` is the lexicon's own, or a part of that."""
    wanted = {verb for verb in (lexicon if verbs is None else verbs) if verb in lexicon}
    stored = store if verbs is None else _of_lemmas(store, _stored_lemmas(lexicon, wanted))
    return (found for found in map(Analyzer(lexicon), filter(_is_counted(lexicon), stored)) if found.verb in wanted)


def read_distinct(lexicon: Lexicon, store: Store) -> Iterator[tuple[Analysis, int]]:
    """The occurrences of all verbs that repeat no other of this store, each with the number that it stands for."""
    analyze, is_counted = Analyzer(lexicon), _is_counted(lexicon)
    for observation, weight in zip(store, find_repeats(store), strict=True):
        if weight and is_counted(observation) and (found := analyze(observation)).verb in lexicon:
            yield found, weight


def _is_counted(lexicon: Lexicon) -> Callable[[Observation], bool]:
    """A build leaves out the observations whose lemma is no verb's."""
    lemmas = lexicon.revisions.lemmas
    return lambda observation: lemmas.get(observation.lemma, {}).get(observation.word.lower(), "") is not None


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
