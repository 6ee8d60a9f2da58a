"""`token._.frame` and `doc._.frames`.

What is stored is `token._.subcat`: plain values, with offsets that count from the token. That
survives serialization, merging Docs and merging tokens, as objects and token indices don't.
"""

from dataclasses import fields
from operator import attrgetter
from typing import Any

from spacy.tokens import Doc, Span, Token

from ..errors import SubcatError
from ..observation import Dependent, Observation

FORMAT_VERSION = 1
OWN_FIELDS = [field.name for field in fields(Observation) if field.name not in ("dependents", "source")]
_own_values = attrgetter(*OWN_FIELDS)
_dependent_values = attrgetter(*[field.name for field in fields(Dependent)])


def attach(token: Token, observation: Observation) -> None:
    dependents = tuple(map(_dependent_values, observation.dependents))
    token.doc.user_data[_key("subcat", token)] = (FORMAT_VERSION, _own_values(observation), dependents)


def clear(doc: Doc, name: str) -> None:
    for key in [key for key in doc.user_data if isinstance(key, tuple) and key[:2] == ("._.", name)]:
        del doc.user_data[key]


def observation_of(token: Token) -> Observation | None:
    stored = token.doc.user_data.get(_key("subcat", token))
    if not stored:
        return None
    version, values, dependents = stored
    if version > FORMAT_VERSION:
        raise SubcatError("this Doc was observed by a newer spacy-subcat: upgrade to read it")
    observation = Observation(*values, dependents=[Dependent(*values) for values in dependents])  # type: ignore[misc]
    observation.start = token.idx
    return observation


def observations_of(tokens: Doc | Span) -> list[Observation]:
    return [observation for token in tokens if (observation := observation_of(token))]


def _key(name: str, token: Token) -> Any:
    """Where spaCy keeps a token's extension. Going through `token._` is ten times slower."""
    return "._.", name, token.idx, None


def register(*, force: bool = True) -> None:
    """Without `force`, a name that another package has taken is left to it."""
    for owner, name, definition in EXTENSIONS:
        if force or not owner.has_extension(name):
            owner.set_extension(name, force=True, **definition)


EXTENSIONS: list[tuple[Any, str, dict[str, Any]]] = [
    (Token, "subcat", {"default": None}),
    (Token, "frame", {"getter": observation_of}),
    (Span, "frames", {"getter": observations_of}),
    (Doc, "frames", {"getter": observations_of}),
]
