from difflib import get_close_matches
from typing import Annotated

from typer import Argument, Option

from ..errors import SubcatError
from . import options


def show(
    folder: options.LexiconFolder,
    verb: Annotated[list[str], Argument(metavar="VERB", help="Its lemma, such as borrow or bać się.")],
    everything: Annotated[bool, Option("--all", help="Show every frame and case frame.")] = False,
    top: Annotated[int, Option(min=1, help="How many frames and case frames to show.")] = 12,
    examples: Annotated[int, Option(min=0, help="How many examples to show for each.")] = 1,
) -> None:
    """Print a verb's entry."""
    from rich.console import Console

    from ..formats.terminal import render_entry
    from ..lexicon import Lexicon

    lexicon = Lexicon.from_disk(folder)
    key = " ".join(" ".join(verb).lower().split())
    if key not in lexicon:
        similar = get_close_matches(key, lexicon, 5)
        raise SubcatError(f"{key!r} is not in the lexicon" + (f"; it has {', '.join(similar)}" if similar else ""))
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = 160
    for part in render_entry(lexicon[key], None if everything else top, examples):
        console.print(part)
