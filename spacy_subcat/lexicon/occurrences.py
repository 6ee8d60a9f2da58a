"""The stored observations of a lexicon's own corpus, read back: analyzed in corpus order, or grouped by verb."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace

from ..core.observation import Observation
from ..languages import get_language
from ..resolve.merges import lemmas_of
from ..store.rows import Rows
from ..store.store import Store
from .analyzer import Analysis, Analyzer
from .lexicon import Lexicon


def read_occurrences(lexicon: Lexicon, store: Store, verbs: Collection[str] | None = None) -> Iterator[Analysis]:
    """The occurrences of these verbs, or of all. `store` is the lexicon's own, or a part of that."""
    return (analysis for _, analysis, _ in analyze_rows(Analyzer(lexicon), store, verbs, Rows()))


def analyze_rows(
    analyze: Analyzer, store: Store, verbs: Collection[str] | None, rows: Rows, **options: bool
) -> Iterator[tuple[int, Analysis, int]]:
    """The same among some rows, with their numbers and weights. The options are those of `Store.read`."""
    lexicon, is_counted = analyze.lexicon, counts_for(analyze.lexicon)
    wanted = {verb for verb in (lexicon if verbs is None else verbs) if verb in lexicon}
    rows = rows if verbs is None else replace(rows, lemmas=_stored_lemmas(lexicon, wanted))
    for number, observation, weight in store.read(rows, **options):
        if is_counted(observation):
            observed = observation.frame
            analyze.revisions.apply(analyze.language, observation)
            if observation.verb in wanted:
                yield number, analyze.of_verb(observation.verb)(observation, observed), weight


def counts_for(lexicon: Lexicon) -> Callable[[Observation], bool]:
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


def observations_by_verb(lexicon: Lexicon, *, sources: bool = True) -> Iterator[tuple[str, list[Observation]]]:
    """Each verb with the observations that were its evidence, in corpus order, revised by what the corpus decided."""
    language, revisions = get_language(lexicon.lang), lexicon.revisions
    with_repeats = bool(lexicon.settings.get("lexicon", {}).get("learn_from_repeats"))
    for observations in lexicon.observations().by_lemma(revisions.filing, with_repeats=with_repeats, sources=sources):
        yield from revisions.revised(language, observations)
