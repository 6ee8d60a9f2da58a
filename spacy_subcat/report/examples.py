"""An example sentence for a page: cut into its plain and its marked words, with a line that says where it is from."""

import re
from dataclasses import replace
from functools import lru_cache
from html import escape

from markupsafe import Markup

from ..core.example import Example, Mark
from ..languages.glosses import slot_kind
from ..system.paths import file_name, without_folders

VERB = "verb"
SOURCE_SEPARATOR = " · "
METADATA_FIELDS = 5
METADATA_CHARACTERS = 80
EXCERPT_CHARACTERS = 100
"""Of a very long sentence, about this much is kept before its first marked word and after its last."""
WORD_END = re.compile(r"\S{0,40}")
"""A longer run is an address, or is in a script without spaces."""

Pieces = tuple[str, ...]
"""Plain text, a marked word and its slots, and so on, up to the plain text at the end."""


def pieces_of(example: Example) -> Pieces:
    """`("The ", "bank", "sbj", " ", "lent", "verb", " it.")`. A word in two slots has both: `obj, sbj`."""
    slots: dict[tuple[int, int], list[str]] = {}
    for mark in example.marks:
        slots.setdefault((mark.start, mark.end), []).append(mark.slot)
    text, pieces, done = example.text, list[str](), 0
    for (start, end), names in sorted(slots.items()):
        if done <= start < end <= len(text):  # the words of *znalazł-em* share one place in the text
            pieces += text[done:start], text[start:end], VERB if VERB in names else ", ".join(dict.fromkeys(names))
            done = end
    return (*pieces, text[done:])


def label_kind(label: str) -> str:
    return slot_kind(label.partition(", ")[0])


def marked_text(pieces: Pieces) -> Markup:
    """The sentence, with the verb in bold and each argument's head labelled with its slot."""
    parts = [escape(pieces[0], quote=False)]
    for at in range(1, len(pieces), 3):
        word, label, after = escape(pieces[at], quote=False), pieces[at + 1], escape(pieces[at + 2], quote=False)
        if label == VERB:
            parts.append(f"<b>{word}</b>{after}")
        else:
            parts.append(f'<mark class={label_kind(label)} data-slot="{escape(label)}">{word}</mark>{after}')
    return Markup("".join(parts))


def excerpt(example: Example) -> Example:
    """The stretch of its sentence that has the marked words."""
    text, marks = example.text, example.marks
    first, last = min(mark.start for mark in marks), max(mark.end for mark in marks)
    before = _shortened(text[:first][::-1], EXCERPT_CHARACTERS)[::-1]
    shift = len(before) - first
    marks = [Mark(mark.slot, mark.start + shift, mark.end + shift) for mark in marks]
    return replace(example, text=before + text[first:last] + _shortened(text[last:], EXCERPT_CHARACTERS), marks=marks)


def source_of(example: Example) -> str:
    """Where the sentence is from, with nothing of the folders that the corpus was kept in."""
    parts = [_file_name(example.file), without_folders(example.sent_id)]
    fields = [(key, value) for key, value in example.meta.items() if isinstance(value, str | int | float)]
    for key, value in fields[:METADATA_FIELDS]:
        parts.append(_shortened(f"{key}: {without_folders(str(value))}", METADATA_CHARACTERS))
    return SOURCE_SEPARATOR.join(filter(None, [*parts, "doubtful parse" * example.doubtful]))


_file_name = lru_cache(maxsize=4096)(file_name)


def _shortened(text: str, characters: int) -> str:
    """To the end of a word, with a sign that it goes on."""
    word = WORD_END.match(text, characters)
    kept = text[: word.end()] if word else text
    return text if kept == text else f"{kept.rstrip()} …"
