"""After a changed decision, writes anew only the entries that it touches, and gives what a whole build would.

An entry follows from its verb's decisions, and from the basis: the observations, the settings, the code and the merges.
A lexicon's header has a hash of each. Its build also keeps the survey, so nothing is counted again.
"""

import hashlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json

from ...caseframes.space import WORDS_TABLE
from ...caseframes.verbs import VERBS_TABLE
from ...errors import SubcatError
from ...filters.counts import Counts
from ...lexicon.decisions.table import Decisions
from ...lexicon.lexicon import DROPPED, SET_ASIDE_TABLE, Header, Lexicon
from ...store.learnt import (
    ANALYSES,
    REPEATS,
    read_lemmas,
    read_repeats,
    read_values,
    replace_analyses,
    table_of_lemmas,
    write_values,
)
from ...system.sources import PACKAGE, package_digest
from .entries import EntryWriter
from .finishing import FRAMES_TABLE, digests_of, note_decisions, set_aside_table, usual_frames
from .fitting import fit
from .survey import Survey
from .tasks import Written, frame_weights, write_entries
from .work import Work

SURVEY, WEIGHTS = "survey", "weights"
FILE_SETTINGS = "dictionary", "tab_file", "model"
OF_ONE_BUILD = "decisions", "unread", "copies", "removed"
"""What a header says of the corpus that the next build says anew."""


def basis_of(work: Work) -> str:
    """Empty if nothing is saved, or if entries depend on what can change unseen: a plug-in, a prior or another file."""
    method = work.method
    functions = method.filter, method.dependents, method.similarity, method.clustering
    modules = [type(work.language).__module__, *(each.func.__module__ for each in functions)]
    has_file = method.prior is not None or any(each.keywords.get(key) for each in functions for key in FILE_SETTINGS)
    if has_file or not work.folder or not all(module.startswith(f"{PACKAGE.name}.") for module in modules):
        return ""
    shards = [shard.name for shard in work.store.shards]
    return hashlib.sha256(to_json([shards, method.record, package_digest(), method.decisions.merges])).hexdigest()


def keep_survey(work: Work, basis: str, survey: Survey, writer: EntryWriter, header: Header) -> None:
    """As far as the lexicon doesn't have it."""
    assert work.folder
    rest = {
        "lemmas": sorted(survey.lemmas),
        "doubted": sorted(survey.doubted),
        "spared": _spared(work.method.decisions, survey.doubted),
        "common": dict(sorted(survey.common.items())),
        "crowding": writer.inducer.space.crowding.tolist() if writer.inducer else None,  # the lexicon's is rounded
    }
    header.learnt[SURVEY] = [write_values(work.folder, chain(survey.counts.to_parts(), [(SURVEY, to_json(rest))]))]
    header.corpus["basis"] = basis


def keep_weights(work: Work, weights: Counter[str], header: Header) -> None:
    """Those of all frames. The lexicon has only the shares of the commonest."""
    assert work.folder
    header.learnt[WEIGHTS] = [write_values(work.folder, [(WEIGHTS, to_json(dict(sorted((+weights).items()))))])]


def _spared(decisions: Decisions, doubted: set[str]) -> list[list[str]]:
    return [sorted(decisions.named & doubted), sorted(decisions.kept & doubted)]


def relearn(work: Work) -> Lexicon | None:
    """None where all must be learnt. So it is if no decision has changed: the same command once more redoes all."""
    with suppress(SubcatError):  # the folder has no lexicon yet, or one of its files is damaged
        if work.folder and (basis := basis_of(work)):
            earlier = Lexicon.from_disk(work.folder)
            is_same = earlier.header.learnt and earlier.header.corpus.get("basis") == basis
            if is_same and (touched := _touched(earlier, work.method.decisions)):
                return _redo(work, work.folder, earlier, touched)
    return None


def _touched(earlier: Lexicon, decisions: Decisions) -> set[str]:
    """The verbs whose entries change; none if that can't be told."""
    dropped = {verb for verb, its in earlier.set_aside.items() if its.reason == DROPPED}
    if dropped - decisions.dropped:  # no entry says where such a verb would have been a substitute
        return set()
    digests = earlier.header.corpus.get("decisions", {}).get("digests", {})
    touched = {verb for verb, _ in digests.items() ^ digests_of(decisions).items()}
    new = decisions.dropped & touched
    for record in earlier.records_with(*new) if new else ():
        if any(not new.isdisjoint(each["substitutes"]) for each in record["case_frames"]):
            touched.add(record["verb"])
    return touched


def _redo(work: Work, folder: Path, earlier: Lexicon, touched: set[str]) -> Lexicon | None:
    decisions, files = work.method.decisions, earlier.header.learnt
    values = read_values(folder, files[SURVEY][0])
    rest = from_json(values[SURVEY])
    if _spared(decisions, set(rest["doubted"])) != rest["spared"] or not read_repeats(folder, files[REPEATS]):
        return None
    survey = Survey(Counts.from_parts(work.language, values), earlier.revisions, common=rest["common"])
    corpus = {key: value for key, value in earlier.header.corpus.items() if key not in OF_ONE_BUILD}
    header, known = replace(earlier.header, corpus=corpus, similarity=None, learnt=dict(files)), {}
    if earlier.header.similarity:
        known = {name: earlier.table(name) for name in (WORDS_TABLE, VERBS_TABLE)}
        known[WORDS_TABLE]["crowding"] = rest["crowding"]
    writer = fit(work, survey, header, known, again=True)
    if header.similarity != earlier.header.similarity:  # a wordnet has come or gone
        return None

    written, lemmas = Written([], Counter(), {}), read_lemmas(folder, files[ANALYSES], touched, work.store)
    analyses = table_of_lemmas(lemmas, write_entries(lemmas, survey.revisions, writer, written))
    header.learnt[ANALYSES] = list(replace_analyses(folder, files[ANALYSES], analyses))
    replaced = {verb for verb, _, _ in written.lines} | written.dropped.keys()
    weights = Counter[str](from_json(read_values(folder, files[WEIGHTS][0])[WEIGHTS]))
    weights.update(written.frames)
    for verb in replaced.intersection(earlier):
        weights.subtract(frame_weights(earlier[verb]))
    keep_weights(work, weights, header)

    def lines() -> Iterator[tuple[str, int, bytes]]:
        yield from written.lines
        for at, (verb, count) in enumerate(earlier.header.verbs.items()):
            if verb not in replaced:
                yield verb, count, earlier.lines[at]

    tables: dict[str, Any] = {name: earlier.lines[at] for at, name in enumerate(header.tables, len(earlier))}
    tables[SET_ASIDE_TABLE] = set_aside_table(earlier.table(SET_ASIDE_TABLE), written.dropped)
    tables[FRAMES_TABLE] = usual_frames(weights)
    lexicon = Lexicon.from_lines(header, lines(), tables)
    note_decisions(lexicon, decisions, set(rest["lemmas"]), survey.counts.evidence.slots)
    work.advance(2 * len(work.store))
    return lexicon
