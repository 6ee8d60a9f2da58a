"""What our spaCy components store on a Doc, and the getters that read it.

It is plain values on tokens, with offsets that count from the token. That survives serialization,
merging Docs and merging tokens, as objects and token indices don't.
"""

from bisect import bisect_right
from hashlib import blake2b
from typing import Any, NamedTuple

from spacy.tokens import Doc, Span, Token

from ..core.observation import Dependent, Observation, token_at
from ..core.plain import observation_from, observation_values, valence_from, valence_values
from ..core.tree import CueConfig
from ..core.valence import Phrase, Valence
from ..errors import SubcatError
from ..languages.ud import VERBS
from ..system.version import __version__
from .docs import COLUMNS

FORMAT_VERSION = 2
RECORDS = ("subcat", "subcat_valence", "subcat_stretch", "subcat_digest", "subcat_move")
"""The names that tuples are stored under. Each starts with its format's version."""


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
        tokens.doc.user_data[key_of("subcat_stretch", start)] = stored


def stretches_of(doc: Doc) -> list[Stretch]:
    """In the order of their starts."""
    stretches = []
    for start in sorted(key[2] for key in keys_of(doc, "subcat_stretch")):
        length, cues = _stored(doc, "subcat_stretch", start)
        settings = cues and CueConfig(cues[0], tuple(map(tuple, cues[1])), cues[2])
        stretches.append(Stretch(start, start + length, settings))
    return stretches


def stretch_at(stretches: list[Stretch], character: int) -> Stretch | None:
    at = bisect_right(stretches, character, key=lambda stretch: stretch.start)
    return stretches[at - 1] if at and character < stretches[at - 1].end else None


def set_observations(doc: Doc, matches: list[tuple[int, Observation]]) -> None:
    """`matches` has each verb's index in the Doc, with its observation, whose `start` becomes that in the Doc."""
    clear(doc, "subcat", "subcat_digest")
    for index, observation in matches:
        observation.start = doc[index].idx
        doc.user_data[key_of("subcat", observation.start)] = (FORMAT_VERSION, *observation_values(observation))


def attach_digest(doc: Doc, lang: str) -> None:
    """Notes that the stored observations are those of the Doc as it is now."""
    doc.user_data[key_of("subcat_digest", 0)] = (FORMAT_VERSION, _digest(doc, lang))


def is_unchanged(doc: Doc, lang: str) -> bool:
    """Whether observing the Doc again would give what is stored."""
    stored = _stored(doc, "subcat_digest", 0)
    return bool(stored) and stored[0] == _digest(doc, lang)


def _digest(doc: Doc, lang: str) -> str:
    """Of all that observations depend on: the rules, and the annotation that they read."""
    return blake2b(f"{__version__} {lang}".encode() + doc.to_array(COLUMNS).tobytes(), digest_size=12).hexdigest()


def attach_valence(doc: Doc, start: int, valence: Valence) -> None:
    doc.user_data[key_of("subcat_valence", start)] = (FORMAT_VERSION, *valence_values(valence))


def attach_move(token: Token, probability: float) -> None:
    """Before the token is moved."""
    stored = (FORMAT_VERSION, token.head.idx - token.idx, token.dep_, probability)
    token.doc.user_data[key_of("subcat_move", token.idx)] = stored


def moves_of(tokens: Doc | Span) -> list[Moved]:
    found = [(token, _stored(token.doc, "subcat_move", token.idx)) for token in tokens]
    return [Moved(token, token_at(token.doc, token.idx + old[0]), *old[1:]) for token, old in found if old]


def clear(doc: Doc, *names: str) -> None:
    for key in keys_of(doc, *names):
        del doc.user_data[key]


def observed_starts(doc: Doc) -> list[int]:
    """Where each stored observation's verb started, in order. A token may no longer start there."""
    return sorted(key[2] for key in keys_of(doc, "subcat") if isinstance(doc.user_data[key], tuple | list))


def stored_observations(doc: Doc) -> list[Observation]:
    """Also those whose verb has since been merged into another word."""
    return [seen for start in observed_starts(doc) if (seen := _observation_at(doc, start))]


def verb_start(token: Token) -> int:
    """The character that a token's verb is stored at; -1 if it can't be a verb.

    A merged token has its head's part of speech. So "has painted" is the verb inside it, and "stolen cars" is none.
    """
    if " " not in token.text:
        return token.idx
    inside = range(token.idx, token.idx + len(token)) if token.pos_ in VERBS else ()
    return next(
        (start for start in inside if key_of("subcat", start) in token.doc.user_data), token.idx if inside else -1
    )


def observation_of(token: Token) -> Observation | None:
    return _observation_at(token.doc, verb_start(token))


def observations_of(tokens: Doc | Span) -> list[Observation]:
    doc = tokens.doc
    found = (token_at(doc, start) for start in observed_starts(doc))
    verbs = dict.fromkeys(token for token in found if token is not None) if tokens is doc else tokens
    return [seen for token in verbs if (seen := observation_of(token))]


def _observation_at(doc: Doc, start: int) -> Observation | None:
    if not (stored := _stored(doc, "subcat", start)):
        return None
    observation = observation_from(stored)
    observation.start = start
    return observation


def has_valences(doc: Doc) -> bool:
    return bool(keys_of(doc, "subcat_valence"))


def valence_of(token: Token) -> Valence | None:
    """Where its phrases stand is stored once, in the observation."""
    doc, start = token.doc, verb_start(token)
    if not (stored := _stored(doc, "subcat_valence", start)):
        return None
    valence, observation = valence_from(stored), _observation_at(doc, start)
    dependents = {each.offset: each for each in observation.dependents if each.length} if observation else {}
    for phrase in filter(None, (valence.subject, *valence.arguments, *valence.adjuncts, *valence.errors)):
        if phrase.length:
            _place(phrase, dependents.get(phrase.offset) or Dependent("", offset=phrase.offset, length=1), doc, start)
    return valence


def _place(phrase: Phrase, dependent: Dependent, doc: Doc, start: int) -> None:
    further = [int(conjunct.partition(":")[0]) for conjunct in dependent.conjuncts.split()]
    heads = [token_at(doc, start + offset) for offset in (dependent.offset, *further)]
    phrase.token, phrase.span = heads[0], span_of(doc, start, dependent)
    phrase.conjuncts = tuple(dict.fromkeys(head for head in heads if head is not None))  # a merge may join two
    phrase.antecedent = token_at(doc, start + dependent.antecedent) if dependent.antecedent else None


def span_of(doc: Doc, start: int, dependent: Dependent, label: str = "", kb_id: str = "") -> Span | None:
    """The whole phrase of a dependent of the verb at `start`, or its head word where no more is known."""
    if dependent.phrase_length:
        start, length = start + dependent.phrase_offset, dependent.phrase_length
    else:
        start, length = start + dependent.offset, dependent.length
    span = doc.char_span(start, start + length, label, kb_id, None, "expand") if length and start >= 0 else None
    if span is None or len(span) == 1:
        return span
    first, end = _without_loose_ends(doc, span.start, span.end)
    return span if end - first == len(span) else Span(doc, first, end, label, kb_id=kb_id)


def _without_loose_ends(doc: Doc, first: int, end: int) -> tuple[int, int]:
    """A parser may hang a conjunction from a phrase without the next conjunct, or one quotation mark of two."""
    last = doc[end - 1]
    if last.is_alpha and last.pos_ != "CCONJ" and not doc[first].is_quote:  # nearly all phrases
        return first, end
    if (doc[first].is_quote or last.is_quote) and sum(token.is_quote for token in doc[first:end]) == 1:
        if doc[first].is_quote:
            first += 1
        elif last.pos_ == "PUNCT":  # not the apostrophe of "the neighbours'"
            end -= 1
    while end - first > 1 and (doc[end - 1].pos_ == "CCONJ" or doc[end - 1].text == ","):
        end -= 1
    return first, end


def _stored(doc: Doc, name: str, start: int) -> Any:
    stored = doc.user_data.get(key_of(name, start))
    if not isinstance(stored, tuple | list):  # another package's `token._.subcat` has the same key
        return None
    if stored and stored[0] > FORMAT_VERSION:
        raise SubcatError("this Doc was annotated by a newer spacy-subcat: upgrade to read it")
    return stored[1:]


def key_of(name: str, start: int) -> Any:
    """Where spaCy keeps a token's extension. Going through `token._` is ten times slower."""
    return "._.", name, start, None


def keys_of(doc: Doc, *names: str) -> list[Any]:
    keys: Any = doc.user_data
    return [key for key in keys if type(key) is tuple and len(key) == 4 and key[1] in names]
