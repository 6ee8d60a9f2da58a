"""`spacy-subcat report`: a lexicon as a dictionary for a browser."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from . import options


def report(
    folder: options.LexiconFolder,
    output: Annotated[Path, Option("--output", "-o", help="A new or empty folder, or an earlier report's.")],
    title: Annotated[str | None, Option(help="The dictionary's name, on every page.")] = None,
    examples: Annotated[int, Option(min=0, help="The most sentences for a frame or filler; 0 quotes none.")] = 3,
    jobs: options.Jobs = 1,
) -> None:
    """Write a lexicon as a dictionary that opens in a browser."""
    from ..api import Lexicon
    from ..report.site import write_report

    lexicon = Lexicon.from_disk(folder)
    index = write_report(lexicon, output, title=title, examples=examples, jobs=jobs)
    if examples and not lexicon.has_observations:
        print(f"{folder} has no stored observations, so fillers and rejected frames have no examples", file=sys.stderr)
    print(f"Open {index} in a browser: it has {len(lexicon):,} verbs.")
