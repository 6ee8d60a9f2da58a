"""A Doc's frames as displaCy arcs: from each verb to the head of each of its dependents."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from html import escape
from typing import Any

from spacy import displacy
from spacy.tokens import Doc, Span, Token

from .corpus import doc_data
from .errors import SubcatError

OPTIONS = {"distance": 120, "word_spacing": 30}


def render_frames(
    doc: Doc | Span | Iterable[Doc | Span], *, options: dict[str, Any] | None = None, **settings: Any
) -> str:
    """Draw the frames. The keywords and the result are those of `displacy.render`: a notebook shows it at once."""
    parsed = [each for part in ([doc] if isinstance(doc, Doc | Span) else doc) for each in parse_frames(part)]
    return displacy.render(parsed, style="dep", manual=True, options=OPTIONS | (options or {}), **settings)


def parse_frames(doc: Doc | Span) -> list[dict[str, Any]]:
    """Each sentence in the form that `displacy.render(..., manual=True)` takes."""
    whole = doc.doc
    is_observed = doc_data.stretches_of(whole) or doc_data.observed_starts(whole)
    if not is_observed and any(token.pos_ in ("VERB", "") for token in whole):
        raise SubcatError("this Doc has no frames: add subcat or subcat_cues to the pipeline")
    sentences = doc.sents if doc is whole and whole.has_annotation("SENT_START") else [doc[:]]
    settings = {"lang": whole.lang_, "direction": whole.vocab.writing_system.get("direction", "ltr")}
    return [{**_diagram(sentence), "settings": settings} for sentence in sentences]


def _diagram(sentence: Span) -> dict[str, Any]:
    tokens = [token for token in sentence if not token.is_space]
    places = {token.i: at for at, token in enumerate(tokens)}
    words = [{"text": token.text, "tag": ""} for token in tokens]
    labels: dict[tuple[int, int], list[str]] = defaultdict(list)
    for at, token in enumerate(tokens):
        if observation := doc_data.observation_of(token):
            valence = doc_data.valence_of(token)
            # displaCy escapes words, but not tags or labels, and a slot like `pp:from` has a word of the text in it.
            words[at]["tag"] = escape((valence.case_frame or valence.verb) if valence else observation.verb)
            for label, head in _dependents(token):
                if head is not None and places.get(head.i, at) != at:
                    labels[at, places[head.i]].append(label)
    arcs = [
        {"start": min(ends), "end": max(ends), "label": escape(", ".join(names)), "dir": _direction(*ends)}
        for ends, names in labels.items()
    ]
    return {"words": words, "arcs": arcs}


def _dependents(verb: Token) -> Iterator[tuple[str, Token | None]]:
    """With a lexicon, adjuncts are in brackets, and suspected errors have a question mark."""
    if valence := doc_data.valence_of(verb):
        yield from ((phrase.slot, phrase.token) for phrase in filter(None, [valence.subject, *valence.arguments]))
        yield from ((f"({phrase.slot})", phrase.token) for phrase in valence.adjuncts)
        yield from ((f"{phrase.slot}?", phrase.token) for phrase in valence.errors)
    elif observation := doc_data.observation_of(verb):
        yield from ((d.slot, observation.token(verb.doc, d)) for d in observation.dependents if d.slot)


def _direction(verb: int, head: int) -> str:
    return "right" if verb < head else "left"
