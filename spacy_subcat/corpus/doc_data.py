"""What our spaCy components store on a Doc, and the getters that read it.

It is plain values on tokens, with offsets that count from the token. That survives serialization,
merging Docs and merging tokens, as objects and token indices don't.
"""

from bisect import bisect_right
from typing import Any, NamedTuple

from spacy.tokens import Doc, Span, Token

from ..core.observation import Observation, token_at
from ..core.plain import observation_from, observation_values, valence_from, valence_values
from ..core.tree import CueConfig
from ..core.valence import Valence
from ..errors import SubcatError

FORMAT_VERSION = 1


class Moved(NamedTuple):
    """What `subcat_reattach` changed."""

    token: Token
    old_head: Token | None
    old_label: str
    probability: float
    """Of the new head."""


class Stretch(NamedTuple):
    """Characters of a Doc that were observed: by cues, or from the parse if `cues` is None."""

    start: int
    end: int
    cues: CueConfig | None


def attach_stretch(tokens: Doc | Span, cues: CueConfig | None) -> None:
    if len(tokens):
        start, last = tokens[0].idx, tokens[-1]
        stored = (FORMAT_VERSION, last.idx + len(last) - start, cues and tuple(cues))
        tokens.doc.user_data[_key("subcat_stretch", start)] = stored


def stretches_of(doc: Doc) -> list[Stretch]:
    """In the order of their starts."""
    stretches = []
    for start in sorted(key[2] for key in _keys(doc, "subcat_stretch")):
        length, cues = _stored(doc, "subcat_stretch", start)
        settings = cues and CueConfig(cues[0], tuple(map(tuple, cues[1])), cues[2])
        stretches.append(Stretch(start, start + length, settings))
    return stretches


def stretch_at(stretches: list[Stretch], character: int) -> Stretch | None:
    at = bisect_right(stretches, character, key=lambda stretch: stretch.start)
    return stretches[at - 1] if at and character < stretches[at - 1].end else None


def set_observations(doc: Doc, matches: list[tuple[int, Observation]]) -> None:
    """`matches` has each verb's index in the Doc, with its observation."""
    clear(doc, "subcat")
    for index, observation in matches:
        doc.user_data[_key("subcat", doc[index].idx)] = (FORMAT_VERSION, *observation_values(observation))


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


def observed_starts(doc: Doc) -> list[int]:
    """Where each stored observation's verb started, in order. A token may no longer start there."""
    return sorted(key[2] for key in _keys(doc, "subcat") if isinstance(doc.user_data[key], tuple | list))


def observation_of(token: Token) -> Observation | None:
    return _observation_at(token.doc, token.idx)


def observations_of(tokens: Doc | Span) -> list[Observation]:
    doc = tokens.doc
    if tokens is doc:
        starts = sorted(set(observed_starts(doc)).intersection(doc.to_array("IDX").tolist()))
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
    if not isinstance(stored, tuple | list):  # another package's `token._.subcat` has the same key
        return None
    if stored and stored[0] > FORMAT_VERSION:
        raise SubcatError("this Doc was annotated by a newer spacy-subcat: upgrade to read it")
    return stored[1:]


def _key(name: str, start: int) -> Any:
    """Where spaCy keeps a token's extension. Going through `token._` is ten times slower."""
    return "._.", name, start, None


def _keys(doc: Doc, name: str) -> list[Any]:
    keys: list[Any] = list(doc.user_data)
    return [key for key in keys if isinstance(key, tuple) and key[:2] == ("._.", name)]
