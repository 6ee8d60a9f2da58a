"""`spacy-subcat curve`: a filter's scores against a dictionary, for growing samples of the corpus."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from ..errors import input_error
from . import options
from .evaluate import Dependents, Gold, OnlyFrames, Top, chosen_frames

COLUMNS = ("filter", "tokens", "observations", "precision", "recall", "f", "right", "found", "wanted")


def curve(
    folder: options.LexiconFolder,
    gold: Gold,
    filters: Annotated[
        list[str] | None, Option("--filter", help="A filter in place of the lexicon's own. Repeat it to compare.")
    ] = None,
    settings: options.Overrides = None,
    top: Top = None,
    frames: OnlyFrames = None,
    dependents: Dependents = False,
    steps: Annotated[int, Option(min=2, max=100, help="The number of corpus sizes.")] = 10,
    seed: Annotated[int, Option(help="Chooses the random samples.")] = 0,
    plot: Annotated[Path | None, Option("--plot", help="Also draw the curves: a .png, .svg or .pdf file.")] = None,
) -> None:
    """Print precision, recall and F against corpus size, from the stored observations."""
    from .. import registry
    from ..api import Lexicon
    from ..settings import load_settings, resolve
    from ..tables.reading import read_dictionary
    from ..tables.table import write_table
    from ..workbench.curve import check_plot, learning_curve, plot_curve
    from ..workbench.scores import commonest

    if plot:
        check_plot(plot)
    lexicon, dictionary = Lexicon.from_disk(folder), read_dictionary(gold)
    verbs = commonest(dictionary, lexicon.header.verbs, top)
    if not any(verb in lexicon for verb in verbs):
        raise input_error(gold, None, f"none of its verbs is in the {lexicon.lang} lexicon: is it the right table?")
    section = "dependents" if dependents else "filter"
    chosen = {}
    for name in filters or [lexicon.settings[section]["@filters"]]:
        overrides = options.overrides_from(settings, {f"{section}.@filters": name})
        block = getattr(load_settings(lexicon.settings, overrides), section)
        chosen[block["@filters"]], _ = resolve(registry.filters, section, block)
    points = learning_curve(lexicon, dictionary, verbs, chosen, steps=steps, only=chosen_frames(frames), seed=seed)
    rows = [
        (
            point.filter,
            point.tokens,
            point.observations,
            *(f"{100 * share:.1f}" for share in (point.score.precision, point.score.recall, point.score.f)),
            point.score.right,
            point.score.found,
            point.score.wanted,
        )
        for point in points
    ]
    write_table(sys.stdout, COLUMNS, rows)
    if plot:
        plot_curve(points, plot)
