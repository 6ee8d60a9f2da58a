"""The functions that a build's settings name."""

from typing import Any

from .. import acquire, registry  # noqa: F401  (importing registers our own functions)
from ..caseframes import builder  # noqa: F401
from ..decisions.table import Decisions
from ..settings import Settings, resolve


class Method:
    """Making one checks every setting, before any of the corpus is read."""

    def __init__(self, settings: Settings, decisions: Decisions | None = None) -> None:
        self.settings = settings
        self.decisions = decisions or Decisions()
        self.record: dict[str, Any] = settings.model_dump()
        """The settings with all defaults filled in, for the lexicon to keep."""
        self.filter, self.record["filter"] = resolve(registry.filters, "filter", settings.filter)
        self.dependents, self.record["dependents"] = resolve(registry.filters, "dependents", settings.dependents)
        self.similarity, self.record["similarity"] = resolve(registry.similarities, "similarity", settings.similarity)
        self.clustering, self.record["clustering"] = resolve(registry.clusterings, "clustering", settings.clustering)
