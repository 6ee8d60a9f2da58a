"""Learn how each verb is used: subcategorization frames and case frames from a corpus."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .errors import SubcatError
from .system.version import __version__

if TYPE_CHECKING:
    from .api import Entry, Lexicon, build
    from .components.extensions import register_extensions
    from .core.observation import Dependent, Observation
    from .core.valence import Phrase, Valence
    from .report.site import write_report
    from .visualization import render_frames

__all__ = [
    "Dependent",
    "Entry",
    "Lexicon",
    "Observation",
    "Phrase",
    "SubcatError",
    "Valence",
    "__version__",
    "build",
    "register_extensions",
    "render_frames",
    "write_report",
]


# spaCy imports this package whenever a pipeline is made, so the public names load on first use.
_MODULES = {
    "build": "api",
    "Dependent": "core.observation",
    "Entry": "api",
    "Lexicon": "api",
    "Observation": "core.observation",
    "Phrase": "core.valence",
    "register_extensions": "components.extensions",
    "render_frames": "visualization",
    "Valence": "core.valence",
    "write_report": "report.site",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)
