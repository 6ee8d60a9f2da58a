"""Learns what holds for all verbs together, from the counts of the whole corpus."""

from typing import Any

from ...caseframes.filler_table import FillerTable
from ...caseframes.induction import CaseFrameInducer
from ...caseframes.similarity.base import KnowsVerbs
from ...caseframes.space import WORDS_TABLE, WordSpace
from ...caseframes.substitutes import Substitutes
from ...caseframes.verbs import VERBS_TABLE, VerbSpace, verbs_table
from ...filters import Counts, WeighingFilter
from ...lexicon.lexicon import Header
from .entries import EntryWriter
from .leaning import Prior
from .method import Method
from .survey import Survey
from .work import Work


def fit(
    work: Work,
    survey: Survey,
    header: Header,
    tables: dict[str, Any],
    prior: Prior | None = None,
    *,
    again: bool = False,
) -> EntryWriter:
    """What new text will need of it goes into the tables. With `again`, those of words and verbs are there already."""
    method, counts = work.method, survey.counts
    settings, language = method.settings.lexicon, counts.language
    filter, dependents, inducer = method.filter(counts), method.dependents(counts), None
    filter = prior.with_odds(filter, counts) if prior else filter
    model = tables["arguments"] = filter.argument_model() if isinstance(filter, WeighingFilter) else None
    if prior:
        filter, dependents = prior.with_frames(filter, "frames"), prior.with_frames(dependents, "dependents")
    if settings.case_frames:
        inducer = fit_case_frames(method, counts, tables, again=again)
        header.similarity = inducer.similarity.name
    return EntryWriter(
        language, filter, model, dependents, inducer, settings.examples, counts.norms, method.decisions, survey.common
    )


def fit_case_frames(method: Method, counts: Counts, tables: dict[str, Any], *, again: bool = False) -> CaseFrameInducer:
    counts.fillers = FillerTable.of(counts.fillers)
    similarity = method.similarity(counts.language.code, counts.fillers)
    if again:
        space = WordSpace.from_json(tables[WORDS_TABLE])
    else:
        space = WordSpace.learn(counts.fillers, similarity)
        tables |= {WORDS_TABLE: space.to_json(), VERBS_TABLE: verbs_table(counts.fillers)}
    clustering = method.clustering(counts, similarity, space)
    senses = similarity.verb_senses() if isinstance(similarity, KnowsVerbs) else None
    substitutes = Substitutes(counts.fillers, counts.frames, VerbSpace(tables[VERBS_TABLE]), senses)
    return CaseFrameInducer(counts.language, clustering, similarity, space, substitutes=substitutes)
