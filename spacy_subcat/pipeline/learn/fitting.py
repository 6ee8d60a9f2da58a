"""Learns what holds for all verbs together, from the counts of the whole corpus."""

from typing import Any

from ...filters.counts import Counts
from ...lexicon.lexicon import Header
from .entries import EntryWriter
from .method import Method


def fit(method: Method, counts: Counts, header: Header, tables: dict[str, Any]) -> EntryWriter:
    """Learn what holds for all verbs. What new text will need of it goes into the tables."""
    settings = method.settings.lexicon
    filter = method.filter(counts)
    tables["arguments"] = getattr(filter, "model", None)
    writer = EntryWriter(counts.language, filter, method.dependents(counts), None, settings.examples, counts.norms)
    writer.decisions = method.decisions
    if settings.case_frames:
        similarity = method.similarity(counts.language.code, counts.fillers)
        writer.clustering, header.similarity = method.clustering(counts, similarity), similarity.name
        tables |= writer.clustering.tables()
    return writer
