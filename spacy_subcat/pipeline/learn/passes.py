"""From stored observations to a lexicon: sort them by verb, count, learn about all verbs, write each entry."""

import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from ...attachment.tables import phrase_tables
from ...lexicon.lexicon import ENTRY, SET_ASIDE_TABLE, Header, Lexicon
from ...parallel.runners import Runner
from ...store.learnt import ANALYSES, REPEATS, write_repeats
from ...store.store import Store
from .finishing import FRAMES_TABLE, note_decisions, set_aside_table, usual_frames
from .fitting import fit
from .leaning import Prior
from .method import Method
from .reuse import basis_of, keep_survey, keep_weights, relearn
from .survey import take_survey
from .tasks import write_partition
from .work import Work


def learn(
    store: Store,
    method: Method,
    advance: Callable[[int], None] = lambda count: None,
    runner: Runner | None = None,
    scratch: Path | None = None,
    *,
    with_phrases: bool = True,
    folder: Path | None = None,
) -> Lexicon:
    """See `Work`. If `folder` has a lexicon of the same observations with other decisions, only those are redone."""
    with ExitStack() as stack:
        scratch = scratch or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        work = Work(store, method, runner or Runner(), advance, scratch, folder)
        lexicon = relearn(work)
        return _learn_all(work, with_phrases) if lexicon is None else lexicon


def _learn_all(work: Work, with_phrases: bool) -> Lexicon:
    method, runner, decisions = work.method, work.runner, work.method.decisions
    prior = None if method.prior is None else Prior(method.prior, decisions)
    survey, partitions = take_survey(work, prior)
    phrases: Callable[[], dict[str, bytes]] = dict
    if with_phrases:  # it gives a worker something to do while this process fits
        repairs, limit = survey.revisions.repairs(), method.settings.lexicon.max_fillers
        phrases = runner.start(phrase_tables, work.store.shards, repairs, limit, work.scratch)

    header = Header(lang=work.language.code, settings=method.record, corpus=survey.corpus)
    tables: dict[str, Any] = {"revisions": survey.revisions.to_json(), SET_ASIDE_TABLE: None}
    writer = fit(work, survey, header, tables, prior)
    if work.folder:
        header.learnt[REPEATS] = [write_repeats(work.folder, work.store.repeats())]
    if basis := basis_of(work):
        keep_survey(work, basis, survey, writer, header)
    learnt, slots = runner.share((survey.revisions, writer), work.scratch), set(survey.counts.evidence.slots)
    del survey.counts, writer

    def lines() -> Iterator[tuple[str, int, bytes]]:
        weights, done, dropped = Counter[str](), set[str](), dict[str, int]()
        results = runner.starmap(write_partition, [(partition, learnt, work.folder) for partition in partitions])
        for partition, (written, analyses) in zip(partitions, results, strict=True):
            yield from written.lines
            done.update(verb for verb, _, _ in written.lines)
            weights.update(written.frames)
            dropped |= written.dropped
            if analyses:
                header.learnt.setdefault(ANALYSES, []).append(analyses)
            work.advance(partition.total)
        if basis:
            keep_weights(work, weights, header)
        tables.update({SET_ASIDE_TABLE: set_aside_table(survey.aside, dropped), **phrases()})
        tables[FRAMES_TABLE] = usual_frames(weights)
        if prior:
            tables[FRAMES_TABLE] = prior.usual_frames(tables[FRAMES_TABLE], len(work.store) - header.corpus["repeats"])
            yield from ((each.verb, 0, ENTRY.dump_json(each)) for each in prior.other_entries(done | decisions.dropped))

    lexicon = Lexicon.from_lines(header, lines(), tables)
    note_decisions(lexicon, decisions, survey.lemmas, slots)
    return lexicon
