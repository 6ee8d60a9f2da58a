"""`spacy-subcat evaluate`: a lexicon's precision and recall against a dictionary."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..errors import SubcatError, input_error
from . import options

Gold = Annotated[Path, Argument(metavar="GOLD.tsv", help="A verb<TAB>frame table, as text or .xlsx.")]
Top = Annotated[int | None, Option(min=1, help="Score only the table's N verbs that are commonest in the corpus.")]
OnlyFrames = Annotated[
    list[str] | None,
    Option("--frame", "--frames", help="Score only these frames: repeat it, or put commas between."),
]
Dependents = Annotated[bool, Option("--dependents", help="Score the sets of dependents, not the argument frames.")]


def evaluate(
    folder: options.LexiconFolder,
    gold: Gold,
    top: Top = None,
    frames: OnlyFrames = None,
    dependents: Dependents = False,
) -> None:
    """Print precision, recall and F against a dictionary, in per cent, over the dictionary's verbs."""
    from ..api import Lexicon
    from ..core.frames import split_frame
    from ..tables.reading import read_dictionary
    from ..tables.table import write_table
    from ..workbench.scores import commonest, score

    lexicon, dictionary = Lexicon.from_disk(folder), read_dictionary(gold)
    verbs = commonest(dictionary, lexicon.header.verbs, top)
    entries = [lexicon[verb] for verb in verbs if verb in lexicon]
    if not entries:
        raise input_error(gold, None, f"none of its verbs is in the {lexicon.lang} lexicon: is it the right table?")
    found = {e.verb: {frame.frame for frame in (e.dependents if dependents else e.frames)} for e in entries}
    only = chosen_frames(frames)
    if unknown := only.difference(*dictionary.values(), *found.values()):
        raise SubcatError(f"neither the table nor the lexicon has the frame {min(unknown)!r}")
    seen = {slot for e in entries for each in (e.frames, e.rejected) for f in each for slot in split_frame(f.frame)}
    kinds = {slot.split(":")[0] for slot in seen}
    written = {slot for verb in verbs for frame in dictionary[verb] for slot in split_frame(frame)}
    if strange := sorted(slot for slot in written if slot.split(":")[0] not in kinds):
        print(f"Note: {gold} has slots that the lexicon never uses: {', '.join(strange[:10])}", file=sys.stderr)
    rows = [
        (
            name,
            *(f"{100 * share:.1f}" for share in (s.precision, s.recall, s.f)),
            s.right,
            s.found,
            s.wanted,
            len(verbs),
        )
        for name, s in score(found, dictionary, verbs, only).items()
    ]
    write_table(sys.stdout, ("measure", "precision", "recall", "f", "right", "found", "wanted", "verbs"), rows)


def chosen_frames(written: list[str] | None) -> set[str]:
    from ..tables.reading import parse_frame

    try:
        return {parse_frame(frame) for frames in written or () for frame in frames.split(",")}
    except ValueError as error:
        raise SubcatError(f"--frame: {error}") from None
