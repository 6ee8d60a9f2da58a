"""`spacy-subcat compare`: the differences between two corpora, or between a corpus and a dictionary."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ..errors import SubcatError
from . import options, results

if TYPE_CHECKING:
    from ..api import Lexicon


def compare(
    folder: options.LexiconFolder,
    other: Annotated[Path, Argument(metavar="DIR|DICTIONARY.tsv", help="Another lexicon, or a verb<TAB>frame table.")],
    by: Annotated[str | None, Option(help="Two corpora: rank by frames (default) or by fillers.")] = None,
    significance: Annotated[float | None, Option(help="Two corpora: the false discovery rate, if not 0.05.")] = None,
    output: results.Workbook = None,
    raw: results.Raw = False,
    jobs: options.Jobs = 1,
) -> None:
    """Print the verbs that two corpora use differently, or where a corpus and a dictionary differ."""
    from collections import Counter

    from ..api import Lexicon
    from ..lexicon.lexicon import names_lexicon

    results.check_workbook(output)
    lexicon = Lexicon.from_disk(folder)
    given = {name: value for name, value in (("by", by), ("significance", significance)) if value is not None}
    if names_lexicon(other):
        second = Lexicon.from_disk(other)
        table = lexicon.compare(second, **given, jobs=jobs, progress=True)
        kinds = Counter("frames" if row["differs"] == "frames" else "fillers" for row in table)
        notes = [f"a is {folder}, b is {other}", *_cautions(lexicon, second)]
        notes.append(f"{kinds.total():,} verbs differ: {kinds['frames']:,} by frames, {kinds['fillers']:,} by fillers")
    elif given:
        raise SubcatError(f"--{next(iter(given))} is for two corpora, and {other} is not a build's folder")
    else:
        table = lexicon.compare_dictionary(other)
        kinds = Counter(f"only in the {row['only_in']}, {row['kind']}" for row in table)
        notes = [f"{count:>7,} {kind}" for kind, count in kinds.items()] or ["They have the same frames"]
    results.write_result("comparison", table, lexicon, output, raw)
    print("\n".join(notes), file=sys.stderr)


def _cautions(a: "Lexicon", b: "Lexicon") -> list[str]:
    if not (a.has_observations and b.has_observations):
        return ["A lexicon without stored observations is taken as one text, and gives no examples"]
    cautions = []
    if a.header.corpus["parsers"] != b.header.corpus["parsers"]:
        cautions.append("The corpora have different parsers, so some differences may be the parsers'")
    if set(a.header.corpus["files"]) & set(b.header.corpus["files"]):
        cautions.append("The corpora share files, which makes them look more alike than their other texts are")
    return cautions
