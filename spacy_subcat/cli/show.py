"""`spacy-subcat show`: one word's entry, in the terminal."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ..errors import SubcatError
from . import options, results

if TYPE_CHECKING:
    from rich.console import RenderableType

    from ..api import Lexicon


def show(
    folder: options.LexiconFolder,
    verb: Annotated[list[str], Argument(metavar="VERB", help="Such as borrow, gave, give up or bać się.")],
    everything: Annotated[
        bool, Option("--all", help="Show every frame and case frame, and the rejected frames with their reasons.")
    ] = False,
    top: Annotated[int, Option(min=1, help="How many groups of frames and case frames to show.")] = 12,
    examples: Annotated[int, Option(min=0, help="How many examples to show for each.")] = 1,
    kind: Annotated[str, Option(help="verb; or noun or adjective, to see its phrases.")] = "verb",
    where: results.Where = None,
    group_by: results.GroupBy = None,
    distinct: results.Distinct = False,
) -> None:
    """Print a verb's entry."""
    from ..api import Lexicon
    from ..workbench.terminal import render_phrases

    if kind not in ("verb", "noun", "adjective"):
        raise SubcatError(f"unknown kind {kind!r}: choose from verb, noun, adjective")
    lexicon = Lexicon.from_disk(folder)
    written, limit = " ".join(" ".join(verb).lower().split()), None if everything else top
    if kind == "verb":
        parts = _verb(lexicon, written, limit, examples, where or [], group_by or [], distinct)
    elif where or group_by or distinct:
        raise SubcatError(f"{kind}s are counted for the whole corpus: --where, --group-by and --distinct are for verbs")
    elif written in (entries := lexicon.phrase_entries(kind)):
        parts = render_phrases(entries[written], limit)
    else:
        raise SubcatError(f"{written!r} is not among the lexicon's {kind}s")
    console = results.console()
    for part in parts:
        console.print(part)


def _verb(
    lexicon: "Lexicon",
    written: str,
    limit: int | None,
    examples: int,
    where: list[str],
    keys: list[str],
    distinct: bool,
) -> Iterator["RenderableType"]:
    from ..languages import get_language
    from ..workbench.entries import find_entries
    from ..workbench.terminal import render_entry, render_groups, render_title

    entries = find_entries(lexicon, written, where=where, group_by=keys, distinct=distinct)
    about = f" where {' and '.join(where)}" if where else ""
    about += ", repeats aside" if distinct else ""
    first = next(iter(entries.values()))
    if () in entries:
        yield from render_entry(first, limit, examples, get_language(lexicon.lang), about)
    else:
        yield render_title(first.verb, sum(entry.count for entry in entries.values()), about)
        yield from render_groups(entries, ", ".join(keys), limit)
