"""Keeps `doc.spans["subcat"]` on its words when a Doc's tokens are merged or split.

spaCy's span groups keep their token numbers through that. They then show other words, and once a number is past
the last token the Doc can't be saved. Merging tokens must not harm a program that never asked for our spans.
"""

import struct
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import srsly
from spacy.tokens import Span, SpanGroup
from spacy.tokens._dict_proxies import SpanGroups

from ..corpus.doc_labels import SPANS_KEY

STORED_SPAN = struct.Struct(">QQQllll")
"""As every DocBin has it: id, kb_id, label, the two token numbers, the two characters."""
_set_group = SpanGroups.__setitem__


class SpansByCharacter(SpanGroup):
    """A span whose ends are inside merged tokens grows to have them whole."""

    def __getitem__(self, at: int) -> Span:
        with suppress(IndexError):
            span = super().__getitem__(at)
            if (span[0].idx, span[-1].idx + len(span[-1])) == (span.start_char, span.end_char):
                return span
        self._renumber()
        return super().__getitem__(at)

    def to_bytes(self) -> bytes:
        return self.copy().to_bytes()

    def _renumber(self) -> None:
        """Only the group's bytes can still be read."""
        stored = map(STORED_SPAN.unpack, srsly.msgpack_loads(super().to_bytes())["spans"])
        spans: list[Any] = [
            self.doc.char_span(start, end, label, kb_id, None, "expand", id)
            for id, kb_id, label, *_, start, end in stored
        ]
        self.from_bytes(SpanGroup(self.doc, name=self.name, attrs=self.attrs, spans=spans).to_bytes())


def follow_retokenization() -> None:
    """spaCy makes a plain group whenever it loads, copies or joins Docs, and has no hook but to wrap the assignment."""
    SpanGroups.__setitem__ = _set_ours  # type: ignore[method-assign]


def _set_ours(self: SpanGroups, key: str, value: SpanGroup | Iterable[Span]) -> None:
    if key == SPANS_KEY:
        if isinstance(value, SpanGroup):
            value = SpansByCharacter(value.doc).from_bytes(value.to_bytes())
        else:
            value = SpansByCharacter(self._ensure_doc(), name=key, spans=list(value))
    _set_group(self, key, value)
