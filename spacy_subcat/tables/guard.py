"""The apostrophe that keeps a cell of a tab-separated table text, in a spreadsheet and when we read it again."""

import re

MONTH = (
    r"jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?"
)
# What a spreadsheet doesn't leave as it is: a formula, a quoted cell, a truth value, a number, a date or a time.
NOT_TEXT = re.compile(
    rf"""\s*(?:[=+\-@＝＋－＠]\s*\S | ["'] | (?:true|false)\s*$ | (?=.*\d)(?:[\W\d]|{MONTH}|[ap]m|(?<=\d)[et])*+$)""",
    re.IGNORECASE | re.VERBOSE,
)
COMMENT = "#"


def guarded(text: str, *, starts_row: bool = False) -> str:
    """At the start of a row, `#` is guarded too, or the verb *#metoo* would make a comment of it."""
    return f"'{text}" if NOT_TEXT.match(text) or (starts_row and text.startswith(COMMENT)) else text


def unguarded(cell: str) -> str:
    """Only an apostrophe that `guarded` would have put there goes: *'tis* keeps its own."""
    return cell[1:] if cell.startswith("'") and guarded(cell[1:], starts_row=True) == cell else cell
