"""What our components leave on a Doc for spaCy's own tools: strings on tokens to match, and a group of spans to draw.

They repeat part of the records in `doc_data`, in the only forms that those tools read.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from spacy.tokens import Doc, Token

from ..core.observation import Dependent
from ..errors import SubcatError
from . import doc_data
from .doc_data import key_of

SPANS_KEY = "subcat"
STRINGS = ("subcat_verb", "subcat_frame", "subcat_case_frame", "subcat_slot")


class Labels(NamedTuple):
    """Of one occurrence of a verb."""

    start: int
    verb: str
    frame: str
    case_frame: str
    arguments: Sequence[Dependent]
    """With the subject. Without a lexicon, all dependents that have a slot."""


def set_labels(doc: Doc, occurrences: Iterable[Labels]) -> None:
    doc_data.clear(doc, *STRINGS)
    stored, spans = doc.user_data, []
    for start, verb, frame, case_frame, arguments in occurrences:
        stored[key_of("subcat_verb", start)] = verb
        stored[key_of("subcat_frame", start)] = frame
        stored[key_of("subcat_case_frame", start)] = case_frame
        for argument in arguments:
            if span := doc_data.span_of(doc, start, argument, _harmless(argument.slot), _harmless(verb)):
                spans.append(span)
                # A word that several verbs share has its slot with the one that it depends on.
                key = key_of("subcat_slot", start + argument.offset)
                if not argument.link or key not in stored:
                    stored[key] = argument.slot
    doc.spans[SPANS_KEY] = spans


def _harmless(label: str) -> str:
    """displaCy doesn't escape labels, and ours have words of the text in them."""
    return label.replace("<", "‹")


def verb_of(token: Token) -> str:
    return _of_verb(token, "verb")


def frame_of(token: Token) -> str:
    return _of_verb(token, "frame")


def case_frame_of(token: Token) -> str:
    return _of_verb(token, "case_frame")


def _of_verb(token: Token, field: str) -> str:
    found = token.doc.user_data.get(key_of(f"subcat_{field}", doc_data.verb_start(token)))
    if found is None:  # no verb, or a Doc of format 1, which has only the records
        return getattr(doc_data.valence_of(token) or doc_data.observation_of(token), field, "")
    return found


def slot_of(token: Token) -> str:
    """A merged token has that of the last head word inside it: in "a man-eating shark", the shark's."""
    stored, start = token.doc.user_data, token.idx
    for character in reversed(range(start, start + len(token))):
        if slot := stored.get(key_of("subcat_slot", character)):
            return slot
    return ""


def data_of(doc: Doc) -> dict[str, list[list[Any]]]:
    """All our records and strings as JSON values: for each name, pairs of a character and what is stored at it."""
    data: dict[str, list[list[Any]]] = {}
    for key in doc_data.keys_of(doc, *doc_data.RECORDS, *STRINGS):
        data.setdefault(key[1], []).append([key[2], doc.user_data[key]])
    return data


def set_data(doc: Doc, data: dict[str, list[list[Any]]]) -> None:
    """`Doc.from_json` calls it."""
    if not isinstance(data, dict):
        raise SubcatError("doc._.subcat_data takes only what it gave for a Doc of the same text")
    doc_data.clear(doc, *doc_data.RECORDS, *STRINGS)
    doc.user_data.update({key_of(name, start): value for name, pairs in data.items() for start, value in pairs})
