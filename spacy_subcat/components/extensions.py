"""Our spaCy extensions, such as `doc._.frames`. All packages in a process share their names, so we take few.

A long name starts with `subcat_` and is always there. A short one is claimed by the component that sets it.
"""

import warnings
from collections.abc import Callable, Container
from typing import Any, NamedTuple, Self

from spacy.tokens import Doc, Span, Token

from ..corpus import doc_labels
from ..corpus.doc_data import moves_of, observation_of, observations_of, valence_of
from .span_group import follow_retokenization


class Extension(NamedTuple):
    owner: Any
    short: str
    long: str
    getter: Callable[[Any], Any]


EXTENSIONS = [
    Extension(Token, "frame", "subcat_observation", observation_of),
    Extension(Span, "frames", "subcat_observations", observations_of),
    Extension(Doc, "frames", "subcat_observations", observations_of),
    Extension(Token, "valence", "subcat_valence", valence_of),
    Extension(Doc, "moves", "subcat_moves", moves_of),
]
STRINGS = {
    "subcat_verb": doc_labels.verb_of,
    "subcat_frame": doc_labels.frame_of,
    "subcat_case_frame": doc_labels.case_frame_of,
    "subcat_slot": doc_labels.slot_of,
}
"""Of tokens. They are never None, which spaCy's matchers can't take."""


class Annotator:
    """A component that claims short names when it is made, as it also is by unpickling."""

    short_names: tuple[str, ...] = ()

    def __new__(cls, *arguments: Any, **keywords: Any) -> Self:
        _claim(cls.short_names)
        return super().__new__(cls)


def register_extensions() -> None:
    """Makes `doc._.frames` and the other extensions readable on stored Docs, without making a component."""
    _claim({extension.short for extension in EXTENSIONS})


def register_long_names() -> None:
    Token.set_extension("subcat_features", default=None, force=True)
    Doc.set_extension("subcat_data", getter=doc_labels.data_of, setter=doc_labels.set_data, force=True)
    for name, string_of in STRINGS.items():
        Token.set_extension(name, getter=string_of, force=True)
    for owner, _, long, getter in EXTENSIONS:
        owner.set_extension(long, getter=getter, force=True)


def _claim(names: Container[str]) -> None:
    register_long_names()
    follow_retokenization()
    for owner, short, long, getter in EXTENSIONS:
        if short not in names:
            continue
        if not owner.has_extension(short):
            owner.set_extension(short, getter=getter)
        elif getter not in owner.get_extension(short):
            on = f"{owner.__name__.lower()}._"
            warnings.warn(f"{on}.{short} is another package's: read spacy-subcat's as {on}.{long}", stacklevel=1)
