"""Learns what holds for all verbs together, from the counts of the whole corpus."""

from typing import Any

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


def fit(
    method: Method,
    counts: Counts,
    header: Header,
    tables: dict[str, Any],
    common: dict[str, int],
    prior: Prior | None = None,
) -> EntryWriter:
    """What new text will need of it goes into the tables."""
    settings, language = method.settings.lexicon, counts.language
    filter, dependents, inducer = method.filter(counts), method.dependents(counts), None
    filter = prior.with_odds(filter, counts) if prior else filter
    model = tables["arguments"] = filter.argument_model() if isinstance(filter, WeighingFilter) else None
    if prior:
        filter, dependents = prior.with_frames(filter, "frames"), prior.with_frames(dependents, "dependents")
    if settings.case_frames:
        inducer = fit_case_frames(method, counts, tables)
        header.similarity = inducer.similarity.name
    return EntryWriter(
        language, filter, model, dependents, inducer, settings.examples, counts.norms, method.decisions, common
    )


def fit_case_frames(method: Method, counts: Counts, tables: dict[str, Any]) -> CaseFrameInducer:
    similarity = method.similarity(counts.language.code, counts.fillers)
    space = WordSpace.learn(counts.fillers, similarity)
    clustering = method.clustering(counts, similarity, space)
    tables |= {WORDS_TABLE: space.to_json(), VERBS_TABLE: verbs_table(counts.fillers)}
    senses = similarity.verb_senses() if isinstance(similarity, KnowsVerbs) else None
    substitutes = Substitutes(counts.fillers, counts.frames, VerbSpace(tables[VERBS_TABLE]), senses)
    return CaseFrameInducer(counts.language, clustering, similarity, space, substitutes=substitutes)
