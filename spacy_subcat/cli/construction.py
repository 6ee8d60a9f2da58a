"""`spacy-subcat construction`: the verbs that a frame attracts and repels, or that prefer one of two frames."""

import sys
from typing import Annotated

from typer import Argument, Option

from . import options, results

SHOWN = 15
"""In a terminal, of each end of the list."""
UNSHOWN = "p_two_sided", "low", "high", "delta_p", "expected_b"
"""So that a row fits a terminal's line."""


def construction(
    folder: options.LexiconFolder,
    frame: Annotated[str, Argument(metavar="FRAME", help="Such as 'obj + obj2'. '+ *' allows further slots.")],
    other: Annotated[str | None, Argument(metavar="[OTHER]", help="A frame to contrast it with.")] = None,
    where: results.Where = None,
    group_by: results.GroupBy = None,
    distinct: results.Distinct = False,
    voice: results.Voice = None,
    alternating: Annotated[bool, Option("--alternating", help="Count only the verbs that have both frames.")] = False,
    min_count: Annotated[int, Option(min=1, help="List only verbs with this many occurrences.")] = 1,
    limit: Annotated[int | None, Option(metavar="N", help="List only so many verbs of each end.")] = None,
    aligned: results.Aligned = None,
    output: results.File = None,
    overwrite: results.Overwrite = False,
    raw: results.Raw = False,
) -> None:
    """Rank verbs by how strongly a frame attracts them, or by which of two frames they prefer (collexeme analysis)."""
    from ..api import Lexicon
    from ..workbench.aligned import aligned_table
    from ..workbench.output import Output

    target, lexicon = Output(output, overwrite, raw), Lexicon.from_disk(folder)
    is_aligned = results.is_aligned(aligned, output)
    table = lexicon.construction(
        frame,
        other,
        where=where,
        group_by=group_by,
        distinct=distinct,
        voice=voice,
        alternating=alternating,
        min_count=min_count,
        limit=SHOWN if is_aligned and limit is None else limit,
    )
    if is_aligned:
        print(*aligned_table(table, UNSHOWN), sep="\n")
        print("--table gives all columns" + (" and all verbs" if limit is None else ""), file=sys.stderr)
    else:
        target.write_table("construction", table, lexicon)
