"""`token._.frame`, `doc._.frames` and `token._.valence`.

What is stored, in `token._.subcat` and `token._.subcat_valence`, is plain values with offsets that
count from the token. That survives serialization, merging Docs and merging tokens, as objects and
token indices don't.
"""

from typing import Any, NamedTuple

from spacy.tokens import Doc, Span, Token

from ..errors import SubcatError
from ..observation import Observation, token_at
from ..plain import observation_from, observation_values, valence_from, valence_values
from ..valence import Valence

FORMAT_VERSION = 1


class Moved(NamedTuple):
    """What `subcat_reattach` changed."""

    token: Token
    old_head: Token | None
    old_label: str
    probability: float
    """Of the new head."""


def attach(doc: Doc, start: int, observation: Observation) -> None:
    doc.user_data[_key("subcat", start)] = (FORMAT_VERSION, *observation_values(observation))


def attach_valence(doc: Doc, start: int, valence: Valence) -> None:
    doc.user_data[_key("subcat_valence", start)] = (FORMAT_VERSION, *valence_values(valence))


def attach_move(token: Token, probability: float) -> None:
    """Before the token is moved."""
    stored = (FORMAT_VERSION, token.head.idx - token.idx, token.dep_, probability)
    token.doc.user_data[_key("subcat_move", token.idx)] = stored


def moves_of(tokens: Doc | Span) -> list[Moved]:
    found = [(token, _stored(token.doc, "subcat_move", token.idx)) for token in tokens]
    return [Moved(token, token_at(token.doc, token.idx + old[0]), *old[1:]) for token, old in found if old]


def clear(doc: Doc, name: str) -> None:
    for key in _keys(doc, name):
        del doc.user_data[key]


def is_observed(doc: Doc) -> bool:
    return any(doc.user_data[key] for key in _keys(doc, "subcat"))


def observation_of(token: Token) -> Observation | None:
    return _observation_at(token.doc, token.idx)


def observations_of(tokens: Doc | Span) -> list[Observation]:
    doc = tokens.doc
    if tokens is doc:
        starts = sorted({key[2] for key in _keys(doc, "subcat")}.intersection(doc.to_array("IDX").tolist()))
    else:
        starts = [token.idx for token in tokens]
    return [seen for start in starts if (seen := _observation_at(doc, start))]


def _observation_at(doc: Doc, start: int) -> Observation | None:
    if not (stored := _stored(doc, "subcat", start)):
        return None
    observation = observation_from(stored)
    observation.start = start
    return observation


def valence_of(token: Token) -> Valence | None:
    if not (stored := _stored(token.doc, "subcat_valence", token.idx)):
        return None
    valence = valence_from(stored)
    for phrase in filter(None, (valence.subject, *valence.arguments, *valence.adjuncts)):
        phrase.token = token_at(token.doc, token.idx + phrase.offset) if phrase.length else None
    return valence


def _stored(doc: Doc, name: str, start: int) -> Any:
    stored = doc.user_data.get(_key(name, start))
    if stored and stored[0] > FORMAT_VERSION:
        raise SubcatError("this Doc was annotated by a newer spacy-subcat: upgrade to read it")
    return stored and stored[1:]


def _key(name: str, start: int) -> Any:
    """Where spaCy keeps a token's extension. Going through `token._` is ten times slower."""
    return "._.", name, start, None


def _keys(doc: Doc, name: str) -> list[Any]:
    keys: list[Any] = list(doc.user_data)
    return [key for key in keys if isinstance(key, tuple) and key[:2] == ("._.", name)]


def register(*, force: bool = True) -> None:
    """Without `force`, a name that another package has taken is left to it."""
    for owner, name, definition in EXTENSIONS:
        if force or not owner.has_extension(name):
            owner.set_extension(name, force=True, **definition)


EXTENSIONS: list[tuple[Any, str, dict[str, Any]]] = [
    (Token, "subcat", {"default": None}),
    (Token, "subcat_valence", {"default": None}),
    (Token, "subcat_features", {"default": None}),
    (Token, "subcat_move", {"default": None}),
    (Doc, "moves", {"getter": moves_of}),
    (Token, "frame", {"getter": observation_of}),
    (Token, "valence", {"getter": valence_of}),
    (Span, "frames", {"getter": observations_of}),
    (Doc, "frames", {"getter": observations_of}),
]
