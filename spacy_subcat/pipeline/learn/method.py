"""Looks up the filters, similarity and clustering that a build's settings name, and checks their settings."""

from functools import partial
from typing import Any

from ... import registry
from ...caseframes import Clustering, Similarity
from ...errors import SubcatError
from ...filters import Filter
from ...languages import get_language
from ...lexicon.decisions.table import Decisions
from ...lexicon.lexicon import Lexicon
from ...observe.by_cues import Cues
from ...settings import Settings, resolve


class Method:
    """Making one checks every setting, before any of the corpus is read."""

    filter: partial[Filter]
    dependents: partial[Filter]
    similarity: partial[Similarity]
    clustering: partial[Clustering]

    def __init__(self, settings: Settings, decisions: Decisions | None = None, prior: Lexicon | None = None) -> None:
        """`prior` stands in for the lexicon that the settings name."""
        self.settings = settings
        self.decisions = decisions or Decisions()
        self.prior = _prior(settings, prior)
        self.record: dict[str, Any] = settings.model_dump()
        """The settings with all defaults filled in, for the lexicon to keep."""
        self.filter, self.record["filter"] = resolve(registry.filters, "filter", settings.filter)
        self.dependents, self.record["dependents"] = resolve(registry.filters, "dependents", settings.dependents)
        self.similarity, self.record["similarity"] = resolve(registry.similarities, "similarity", settings.similarity)
        self.clustering, self.record["clustering"] = resolve(registry.clusterings, "clustering", settings.clustering)

        Cues(get_language(settings.corpus.lang), settings.cues.patterns, settings.cues.builtin)
        used: dict[str, partial[Any]] = {"filter": self.filter, "dependents": self.dependents}
        if settings.lexicon.case_frames:
            used |= {"similarity": self.similarity, "clustering": self.clustering}
        for section, function in used.items():
            _check(section, function, settings.corpus.lang)


def _prior(settings: Settings, prior: Lexicon | None) -> Lexicon | None:
    if prior is None and settings.lexicon.prior:
        try:
            prior = Lexicon.from_disk(settings.lexicon.prior)
        except SubcatError as error:
            raise SubcatError(f"{error} (for the prior: name another with --prior, or give --no-prior)") from None
    if prior is not None and prior.lang != settings.corpus.lang:
        raise SubcatError(f"the prior is a lexicon of {prior.lang!r}, but the corpus is of {settings.corpus.lang!r}")
    return prior


def _check(section: str, function: partial[Any], lang: str) -> None:
    """Run the check that `registry.checked_by` gave the function."""
    if check := getattr(function.func, "check_settings", None):
        try:
            check(lang, **function.keywords)
        except SubcatError as error:
            raise SubcatError(f"{error} (for [{section}])") from None
