"""`spacy-subcat export`: a lexicon as a table, as JSON or as a spreadsheet."""

from pathlib import Path
from typing import Annotated

from typer import Option

from . import options, results

FORMATS = "frames, norms, dependents, case-frames, preferences, features, set-aside, observations, json or xlsx."


def export(
    folder: options.LexiconFolder,
    format: Annotated[str | None, Option("--format", "-f", help=FORMATS)] = None,
    where: results.Where = None,
    group_by: results.GroupBy = None,
    distinct: results.Distinct = False,
    min_count: Annotated[int, Option(min=0, help="Leave out what was seen less often.")] = 0,
    min_confidence: Annotated[float, Option(help="Leave out frames with less confidence, from 0 to 1.")] = 0,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="Write to a .tsv, .csv, .xlsx, .json or .obs file.")
    ] = None,
    overwrite: results.Overwrite = False,
    raw: results.Raw = False,
) -> None:
    """Write a lexicon as a table (frames by default), as JSON or as a spreadsheet."""
    from ..api import Lexicon
    from ..workbench import exports
    from ..workbench.output import Output
    from ..workbench.views import View

    format, target = exports.format_of(format, output), Output(output, overwrite, raw)
    view = View(
        Lexicon.from_disk(folder),
        where=where,
        group_by=group_by,
        distinct=distinct,
        min_count=min_count,
        min_confidence=min_confidence,
    )
    exports.export(view, format, target)
