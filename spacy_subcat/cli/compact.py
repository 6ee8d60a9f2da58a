"""`spacy-subcat compact`: a lexicon as one small file, without its corpus's sentences."""

from pathlib import Path
from typing import Annotated

from typer import Option

from ..errors import input_error
from . import options


def compact(
    folder: options.LexiconFolder,
    output: Annotated[Path, Option("--output", "-o", metavar="FILE.subcat", help="The file to write.")],
) -> None:
    """Write a lexicon as one small file, to pass on. It has no sentences, and works where the folder does."""
    from ..api import Lexicon
    from ..store.folder import PACKED_SUFFIX

    if output.suffix.lower() != PACKED_SUFFIX:
        raise input_error(output, None, f"the name of a compact lexicon ends in {PACKED_SUFFIX}")
    lexicon = Lexicon.from_disk(folder).compact()
    lexicon.to_disk(output)
    print(f"Wrote {output}: {len(lexicon):,} verbs in {output.stat().st_size / 1e6:.2f} MB")
