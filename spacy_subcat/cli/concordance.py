"""`spacy-subcat concordance`: the occurrences of a verb or a frame, in their sentences."""

import sys
from typing import Annotated

from typer import Argument, Option

from . import options, results

SLOT_HELP = "Only with this argument: obj, obj=price,rate, obj=@person, or !obj for none. Repeat for more."


def concordance(
    folder: options.LexiconFolder,
    verb: Annotated[list[str] | None, Argument(metavar="[VERB]", help="Such as give or give up; all if none.")] = None,
    frame: Annotated[str | None, Option(help="Only with these arguments: 'obj + pp:from'. '+ *' allows more.")] = None,
    observed: Annotated[str | None, Option(help="Only with these dependents, adjuncts included.")] = None,
    slot: Annotated[list[str] | None, Option(metavar="SLOT[=WORD]", help=SLOT_HELP)] = None,
    filler: Annotated[str | None, Option(help="Only with this lemma or @class as an argument.")] = None,
    case_frame: Annotated[str | None, Option(help="Only of this case frame, such as burn:2.")] = None,
    voice: results.Voice = None,
    where: results.Where = None,
    group_by: results.GroupBy = None,
    distinct: results.Distinct = False,
    verbs: Annotated[bool, Option("--verbs", help="List the verbs, with their counts, in place of lines.")] = False,
    sample: Annotated[int | None, Option(metavar="N", help="Draw this many lines at random.")] = None,
    seed: Annotated[int, Option(help="Another number draws another sample.")] = 0,
    sort: Annotated[str, Option(help="corpus, quality (as an example), left, right, verb or frame.")] = "corpus",
    limit: Annotated[int | None, Option(metavar="N", help="Only the first lines or verbs.")] = None,
    phrases: Annotated[bool, Option("--phrases", help="Give each argument's whole phrase, not its head.")] = False,
    aligned: results.Aligned = None,
    output: results.File = None,
    overwrite: results.Overwrite = False,
    raw: results.Raw = False,
) -> None:
    """Print the occurrences of a verb, a frame or some arguments, with their context and source."""
    from ..api import Lexicon
    from ..workbench.aligned import aligned_lines, aligned_table
    from ..workbench.concordance import Lines
    from ..workbench.output import Output
    from ..workbench.selection import Selection

    target, lexicon = Output(output, overwrite, raw), Lexicon.from_disk(folder)
    lexicon.require_observations()
    selection = Selection.of(
        lexicon,
        " ".join(verb) if verb else None,
        where=where,
        group_by=group_by,
        distinct=distinct,
        frame=frame,
        observed=observed,
        slot=slot,
        filler=filler,
        case_frame=case_frame,
        voice=voice,
    )
    lines = Lines(selection, sample=sample, seed=seed, sort=sort, limit=limit)
    if not results.is_aligned(aligned, output):
        target.write_table("concordance", lines.verbs() if verbs else lines.table(phrases=phrases), lexicon)
    elif verbs:
        print(*aligned_table(lines.verbs()), sep="\n")
    else:
        console = results.console()
        for line in aligned_lines(lines, console.width, phrases=phrases):
            console.print(line, soft_wrap=True)
    if lines.found is not None:
        notes = results.counted(lines.found, "occurrence"), "" if lines.found else lines.hint()
        print("; ".join(filter(None, notes)), file=sys.stderr)
