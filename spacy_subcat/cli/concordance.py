"""`spacy-subcat concordance`: the occurrences of a verb or a frame, in their sentences."""

import sys
from collections.abc import Iterator, Sequence
from typing import Annotated

from typer import Argument, Option

from . import options, results


def concordance(
    folder: options.LexiconFolder,
    verb: Annotated[list[str] | None, Argument(metavar="[VERB]", help="Its lemma; all verbs if none.")] = None,
    frame: Annotated[str | None, Option(help="Only with these arguments, such as 'obj + pp:from'.")] = None,
    observed: Annotated[str | None, Option(help="Only with these dependents, adjuncts included.")] = None,
    slot: Annotated[str | None, Option(help="Only with an argument in this slot, such as obj or sbj.")] = None,
    filler: Annotated[str | None, Option(help="Only with this lemma as an argument.")] = None,
    case_frame: Annotated[str | None, Option(help="Only of this case frame, such as burn:2.")] = None,
    output: results.Workbook = None,
    raw: results.Raw = False,
) -> None:
    """Print every occurrence of a verb or a frame, with its context and source."""
    from ..api import Lexicon
    from ..tables.table import Table

    results.check_workbook(output)
    lexicon = Lexicon.from_disk(folder)
    table = lexicon.concordance(
        " ".join(verb) if verb else None,
        frame=frame,
        observed=observed,
        slot=slot,
        filler=filler,
        case_frame=case_frame,
    )

    def rows() -> Iterator[Sequence[object]]:
        count = 0
        for row in table.rows():
            count += 1
            yield row
        hint = "; for a frame that the lexicon doesn't accept, try --observed" if frame and not count else ""
        print(f"{count:,} occurrences{hint}", file=sys.stderr)

    results.write_result("concordance", Table(table.columns, rows), lexicon, output, raw)
