"""Registered functions, by which another package adds a language, a filter, a clustering or a similarity.

Register with a decorator, or with an entry point in the group `spacy_subcat_<registry>`.
A function's keyword-only parameters are its settings: they are read from its block in the
config, and checked against their type annotations. `checked_by` checks what a type can't say.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import catalogue

languages = catalogue.create("spacy_subcat", "languages", entry_points=True)
filters = catalogue.create("spacy_subcat", "filters", entry_points=True)
similarities = catalogue.create("spacy_subcat", "similarities", entry_points=True)
clusterings = catalogue.create("spacy_subcat", "clusterings", entry_points=True)

Function = TypeVar("Function", bound=Callable[..., Any])


def checked_by(check: Callable[..., object]) -> Callable[[Function], Function]:
    """Have a build call `check(lang, **settings)` before it reads the corpus, if it will use the function.

    A filter, similarity or clustering runs only after all parsing. Its check raises `SubcatError` for
    whatever would stop it then: a missing file, say, or two settings that don't go together.
    """

    def attach(function: Function) -> Function:
        function.check_settings = check  # type: ignore[attr-defined]
        return function

    return attach
