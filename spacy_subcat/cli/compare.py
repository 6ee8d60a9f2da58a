"""`spacy-subcat compare`: the differences between two corpora, parts of one, or a corpus and a dictionary."""

import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ..errors import SubcatError
from . import options, results

if TYPE_CHECKING:
    from ..api import Lexicon

NAMED_VERBS = 5


def compare(
    folder: options.LexiconFolder,
    other: Annotated[
        Path | None,
        Argument(
            metavar="[DIR|DICTIONARY.tsv]", help="Another lexicon, or a verb<TAB>frame table; none for parts of DIR."
        ),
    ] = None,
    where: results.Where = None,
    against: Annotated[
        list[str] | None, Option(metavar="KEY=VALUE", help="The part to compare with that of --where.")
    ] = None,
    group_by: results.GroupBy = None,
    by: Annotated[str | None, Option(help="Corpora: rank by frames (default) or by fillers.")] = None,
    significance: Annotated[float | None, Option(help="Corpora: the false discovery rate, if not 0.05.")] = None,
    new_verbs: Annotated[bool, Option("--new-verbs", help="A dictionary: also list the verbs that it lacks.")] = False,
    output: results.File = None,
    overwrite: results.Overwrite = False,
    raw: results.Raw = False,
    jobs: options.Jobs = 1,
) -> None:
    """Print the verbs that two corpora or subcorpora use differently, or where a corpus and a dictionary differ."""
    from ..api import Lexicon
    from ..lexicon.lexicon import names_lexicon
    from ..workbench.output import Output

    target, lexicon = Output(output, overwrite, raw), Lexicon.from_disk(folder)
    named = {"by": by, "significance": significance, "against": against}
    given = {name: value for name, value in named.items() if value not in (None, [])}
    if other is None or names_lexicon(other):
        if new_verbs:
            raise SubcatError("--new-verbs is for a dictionary")
        second = None if other is None else Lexicon.from_disk(other)
        table = lexicon.compare(second, where=where, group_by=group_by, **given, jobs=jobs, progress=True)
        kinds = Counter("frames" if row["differs"] == "frames" else "fillers" for row in table)
        notes = [
            _sides(folder, other, where, against, group_by),
            *(() if second is None else _cautions(lexicon, second)),
        ]
        differing = f"{results.counted(kinds.total(), 'verb')} differ{'s' * (kinds.total() == 1)}"
        notes.append(f"{differing}: {kinds['frames']:,} by frames, {kinds['fillers']:,} by fillers")
    elif given:
        raise SubcatError(f"--{next(iter(given))} is for two corpora, and {other} is not a build's folder")
    else:
        table = lexicon.compare_dictionary(other, where=where, group_by=group_by, new_verbs=new_verbs)
        kinds = Counter(f"only in the {row['only_in']}, {row['kind']}" for row in table)
        notes = [f"{count:>7,} {kind}" for kind, count in kinds.items()] or ["The verbs of both have the same frames"]
        notes += [] if new_verbs else _unlisted(lexicon, other)
    target.write_table("comparison", table, lexicon)
    print("\n".join(notes), file=sys.stderr)


def _sides(
    folder: Path, other: Path | None, where: list[str] | None, against: list[str] | None, keys: list[str] | None
) -> str:
    first, second = (" and ".join(conditions or ()) for conditions in (where, against))
    if other is not None:
        return f"a is {folder} {first}".strip() + f", b is {other} {second}".rstrip()
    if keys and not against:
        return f"a is the row's {', '.join(keys)}, b is what its column `against` names"
    return f"a is {first or 'all'}, b is {second or 'the rest'}"


def _unlisted(lexicon: "Lexicon", dictionary: Path) -> list[str]:
    from ..workbench.gaps import read_merged

    listed = read_merged(lexicon, dictionary)
    if not (verbs := [verb for verb in lexicon if verb not in listed]):
        return []
    named = ", ".join(verbs[:NAMED_VERBS]) + (", …" if verbs[NAMED_VERBS:] else "")
    return [
        f"The dictionary lacks {results.counted(len(verbs), 'verb')} of the lexicon ({named}): --new-verbs lists them"
    ]


def _cautions(a: "Lexicon", b: "Lexicon") -> list[str]:
    if not (a.has_observations and b.has_observations):
        return ["A lexicon without stored observations is taken as one text, and gives no examples"]
    cautions = []
    if a.header.corpus["parsers"] != b.header.corpus["parsers"]:
        cautions.append("The corpora have different parsers, so some differences may be the parsers'")
    if set(a.header.corpus["files"]) & set(b.header.corpus["files"]):
        cautions.append("The corpora share files, which makes them look more alike than their other texts are")
    return cautions
