import sys
from typing import Annotated

from typer import Option

from ..errors import SubcatError
from . import options


def export(
    folder: options.LexiconFolder,
    format: Annotated[
        str, Option("--format", "-f", help="frames, dependents, case-frames, observations or json.")
    ] = "frames",
) -> None:
    """Write a lexicon to standard output, as a table or as JSON."""
    from ..formats.exports import EXPORTS
    from ..lexicon import Lexicon

    if format not in EXPORTS:
        raise SubcatError(f"unknown format {format!r}: choose from {', '.join(EXPORTS)}")
    lexicon = Lexicon.from_disk(folder)
    if format == "case-frames" and not lexicon.settings["lexicon"]["case_frames"]:
        raise SubcatError(f"{folder} has no case frames: build it again without --no-case-frames")
    EXPORTS[format](lexicon, sys.stdout)
