"""From stored observations to a lexicon: sort them by verb, count, learn about all verbs, write each entry."""

import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from ...attachment.tables import phrase_tables
from ...caseframes.fillers import by_count
from ...errors import SubcatError
from ...examples import count_words
from ...filters.counts import Counts
from ...languages import Language, get_language
from ...lexicon.decisions.table import Decisions
from ...lexicon.decisions.unused import unused_decisions
from ...lexicon.lexicon import DROPPED, ENTRY, SET_ASIDE_TABLE, Header, Lexicon
from ...parallel.runners import Runner
from ...parallel.shared import share
from ...resolve.lemmas import choose_lemmas
from ...resolve.merges import MergedRevisions
from ...resolve.nouns import repair_nouns
from ...resolve.revisions import Revisions
from ...store.other_words import count_other_words
from ...store.partitions import Partition
from ...store.sorting import Sorter, open_sorter
from ...store.store import Store
from .fitting import fit
from .leaning import Prior
from .method import Method
from .reuse import basis_of, digests_of, find_reusable
from .tasks import count_partition, write_partition

USUAL_FRAMES = 1000


def learn(
    store: Store,
    method: Method,
    advance: Callable[[int], None] = lambda count: None,
    runner: Runner | None = None,
    scratch: Path | None = None,
    *,
    with_phrases: bool = True,
    earlier: Path | None = None,
) -> Lexicon:
    """`advance` hears of each observation twice. `scratch` is a folder that all of the runner's workers see.

    `earlier` is a folder that may have a lexicon of the same observations, with other decisions.
    """
    settings, decisions, runner = method.settings, method.decisions, runner or Runner()
    language = get_language(settings.corpus.lang)
    prior = None if method.prior is None else Prior(method.prior, decisions)
    with ExitStack() as stack:
        scratch = scratch or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        with open_sorter(store.shards, scratch, with_repeats=settings.lexicon.learn_from_repeats) as sorter:
            revisions, lemmas, aside = _revise_lemmas(
                sorter, count_other_words(store.shards, scratch), language, decisions, prior
            )
            common = count_words(sorter.sentences() if settings.lexicon.examples else [])
            partitions = sorter.sort(revisions.filing, runner, settings.lexicon.max_occurrences)
        repairs = revisions.repairs() if with_phrases else None
        if not partitions:
            raise SubcatError("no verb of the corpus has a usable lemma: check its lemmas, and --lang")

        counts = Counts(language, with_fillers=settings.lexicon.case_frames, limit=settings.lexicon.max_fillers)
        rules = share((language, revisions, prior.choices if prior else None), scratch)
        tasks = [(partition, rules, counts.with_fillers) for partition in partitions]
        verbs_in: list[set[str]] = []
        for partition, (decided, counted) in zip(partitions, runner.starmap(count_partition, tasks), strict=True):
            Revisions.merge(revisions, decided)
            counts.merge(counted)
            verbs_in.append(set(counted.frames))
            advance(partition.total)
        if prior:
            Revisions.merge(revisions, prior.choices.of_others(counts.frames))

        header = Header(
            lang=language.code, settings=method.record, corpus=_describe_corpus(store, partitions, sorter.repeats)
        )
        tables: dict[str, Any] = {"revisions": revisions.to_json(), SET_ASIDE_TABLE: aside}
        learnt = share((revisions, fit(method, counts, header, tables, common, prior)), scratch)
        slots = set(counts.evidence.slots)
        del counts
        kept = None
        if earlier:
            header.corpus["basis"] = basis = basis_of(store, method, language, header, tables)
            kept = find_reusable(earlier, basis, decisions)
        phrases: Callable[[], dict[str, bytes]] = dict
        if kept:
            phrases = kept.phrase_tables
        elif repairs is not None:
            phrases = runner.start(phrase_tables, store.shards, repairs, settings.lexicon.max_fillers, scratch)

        def lines() -> Iterator[tuple[str, int, bytes]]:
            usual, done, only = Counter[str](), set[str](), kept.touched if kept else None
            wanted = [each for each, its in zip(partitions, verbs_in, strict=True) if only is None or its & only]
            advance(sum(each.total for each in partitions) - sum(each.total for each in wanted))
            results = runner.starmap(write_partition, [(partition, learnt, only) for partition in wanted])
            for partition, written in zip(wanted, results, strict=True):
                yield from written.lines
                done.update(verb for verb, _, _ in written.lines)
                usual.update(written.frames)
                aside.update({verb: (count, DROPPED) for verb, count in written.dropped.items()})
                advance(partition.total)
            if kept:
                yield from kept.lines(done | decisions.dropped, usual)
            tables[SET_ASIDE_TABLE] = dict(sorted(aside.items(), key=lambda item: (-item[1][0], item[0])))
            tables.update(phrases())
            total, commonest = usual.total(), by_count(+usual)[:USUAL_FRAMES]
            tables["frames"] = {frame: round(n / total, 6) for frame, n in commonest}
            if prior:
                tables["frames"] = prior.usual_frames(tables["frames"], len(store) - sorter.repeats)
                others = prior.other_entries(done | decisions.dropped)
                yield from ((each.verb, 0, ENTRY.dump_json(each)) for each in others)

        lexicon = Lexicon.from_lines(header, lines(), tables)
        rows, edits = decisions.to_json(), sum(map(len, decisions.edits.values()))
        if rows or edits:
            unused = list(unused_decisions(decisions, lexicon, lemmas, slots))
            about = {"rows": rows, "edits": edits, "listed": decisions.listed(), "unused": unused}
            lexicon.header.corpus["decisions"] = about | {"digests": digests_of(decisions)}
        return lexicon


def _revise_lemmas(
    sorter: Sorter, others: dict[str, int], language: Language, decisions: Decisions, prior: Prior | None
) -> tuple[MergedRevisions, set[str | None], dict[str, tuple[int, str]]]:
    """The repairs with the user's merges on top, the lemmas that there are before those, and the table `set_aside`."""
    counts, revisions = sorter.words, MergedRevisions(nouns=repair_nouns(sorter.noun_forms(), language))
    revisions.named = frozenset(decisions.named)
    named = decisions.named | prior.lemmas if prior else decisions.named
    repairs, aside = choose_lemmas(counts, sorter.finite, others, language, named, decisions.kept)
    if prior:
        prior.repair(counts, repairs, aside)
        revisions.nouns |= prior.revisions.nouns
    for (lemma, word), repaired in sorted(repairs.items()):
        revisions.lemmas.setdefault(lemma, {})[word] = repaired
    revisions.add_merges(prior.merges | decisions.merges if prior else decisions.merges, counts)
    totals, reasons = Counter[str](), dict(sorted(aside.values()))
    for pair, (headword, _) in aside.items():
        totals[headword] += sorter.occurrences(pair)
    table = {word: (total, reasons[word]) for word, total in totals.items()}
    return revisions, {repairs.get((lemma, word), lemma) for lemma, word in counts}, table


def _describe_corpus(store: Store, partitions: list[Partition], repeats: int) -> dict[str, Any]:
    infos = store.infos
    return {
        "files": list(dict.fromkeys(info.file for info in infos if info.file)),
        "parsers": sorted({info.parser for info in infos if info.parser}),
        "sentences": sum(info.sentences for info in infos),
        "tokens": sum(info.tokens for info in infos),
        "observations": len(store),
        "repeats": repeats,
        "without_lemma": len(store) - sum(partition.total for partition in partitions),
        "skipped": [fault for info in infos for fault in info.skipped],
    }
