"""Results for reading in a terminal: concordance lines with their verbs one under another, and tables in columns."""

from collections.abc import Container, Iterator

from rich.cells import cell_len
from rich.text import Text

from ..core.observation import Source
from ..lexicon.analyzer import Analysis
from ..tables.table import CONTROL, Table
from .concordance import Lines, phrase_span
from .selection import Group

LABEL_SHARE, MOST_LABEL = 0.2, 26
"""Of a line's width, for its frame."""
CUT = "…"


def aligned_lines(lines: Lines, width: int, *, phrases: bool) -> Iterator[Text]:
    """The verb is bold, and its arguments are underlined: their heads, or their whole phrases."""
    label = min(int(width * LABEL_SHARE), MOST_LABEL)
    last: Group = ()
    before = (width - label - 2) * 2 // 5  # most of what matters follows the verb
    for found, group, _, _ in lines:
        if group != last:
            name = ", ".join(f"{key}={value}" for key, value in zip(lines.selection.keys, group, strict=True))
            yield Text(CONTROL.sub(" ", name), "bold")
            last = group
        text, start = _marked(found, phrases)
        right, frame = text[start:], Text(CONTROL.sub(" ", found.frame), "cyan")
        right.truncate(width - label - 2 - before, overflow="ellipsis", pad=True)
        frame.truncate(label, overflow="ellipsis")
        yield Text.assemble(_end_of(text[:start], before), right, "  ", frame)


def _marked(found: Analysis, phrases: bool) -> tuple[Text, int]:
    observation = found.observation
    sentence = (observation.source or Source()).text
    if not sentence:
        return Text(CONTROL.sub(" ", observation.word or found.verb), "bold"), 0
    text = Text(CONTROL.sub(" ", sentence))
    for argument in found.all_arguments:
        text.stylize("underline", *phrase_span(observation, argument, is_whole=phrases))
    text.stylize("bold", observation.start, observation.start + len(observation.word))
    return text, observation.start


def _end_of(text: Text, width: int) -> Text:
    """As wide as that, in a terminal's cells: a Japanese character takes two."""
    if cell_len(text.plain) > width:
        at = max(len(text) - width, 0)
        while cell_len(text.plain[at:]) > max(width - len(CUT), 0):
            at += 1
        text = Text.assemble(CUT, text[at:])
    text.pad_left(width - cell_len(text.plain))
    return text


def aligned_table(table: Table, unshown: Container[str] = ()) -> Iterator[str]:
    """Numbers are set to the right, with as many digits as a reader needs."""
    columns = {name: kind for name, kind in table.columns.items() if name not in unshown}
    rows = [list(columns), *([_cell(row[name], name) for name in columns] for row in table)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, widths, columns.values(), strict=True)
        padded = ((cell, " " * (width - cell_len(cell)))[:: 1 if kind is str else -1] for cell, width, kind in cells)
        yield "  ".join(map("".join, padded)).rstrip()


def _cell(value: object, column: str) -> str:
    if isinstance(value, float):
        return f"{value:.2g}" if column.partition("_")[0] == "p" else f"{value:,.2f}"
    return f"{value:,}" if isinstance(value, int) else CONTROL.sub(" ", str(value or ""))
