"""The options that say which occurrences a command is about, and where its result goes."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from ..errors import SubcatError

if TYPE_CHECKING:
    from rich.console import Console

Where = Annotated[
    list[str] | None,
    Option(
        metavar="KEY=VALUE",
        help="Only sentences with this metadata or file: genre=news,fiction  year=1990..1999  file='a*'.",
    ),
]
GroupBy = Annotated[
    list[str] | None, Option(metavar="KEY", help="Apart for each value of this metadata, or each file.")
]
Distinct = Annotated[bool, Option("--distinct", help="Leave out the repeats of a sentence.")]
Voice = Annotated[str | None, Option(help="Only active or only passive occurrences.")]
File = Annotated[Path | None, Option("--output", "-o", metavar="FILE", help="Write to a .tsv, .csv or .xlsx file.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace that file if it exists.")]
Raw = Annotated[bool, Option("--raw", help="Put no apostrophe before text that a spreadsheet would run or convert.")]
Aligned = Annotated[
    bool | None, Option("--aligned/--table", help="For reading, or tab-separated. A terminal gets the first.")
]
PIPE_WIDTH = 160


def is_aligned(aligned: bool | None, output: Path | None) -> bool:
    if aligned and output:
        raise SubcatError("--aligned is for the screen: leave out --output, or use > FILE")
    return not output and sys.stdout.isatty() if aligned is None else aligned


def console() -> "Console":
    from rich.console import Console

    return Console(highlight=False, width=None if sys.stdout.isatty() else PIPE_WIDTH)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
