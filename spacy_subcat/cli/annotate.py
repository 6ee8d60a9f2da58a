import sys
from itertools import chain, islice
from pathlib import Path
from typing import Annotated

from typer import Option

from ..errors import SubcatError, input_error
from . import options


def annotate(
    inputs: options.Inputs,
    lang: options.Lang = None,
    model: options.Model = None,
    lexicon: Annotated[Path | None, Option(metavar="DIR", help="Tell arguments from adjuncts with it.")] = None,
    config: options.ConfigFile = None,
    assignments: options.Overrides = None,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    text_field: options.TextField = None,
    skip_bad: options.SkipBad = False,
    gpu: options.Gpu = False,
) -> None:
    """Print a row for each verb occurrence: its dependents, its frame and its case frame."""
    from ..annotation import COLUMNS, annotation_rows, observed_sentences
    from ..corpus.files import find_files
    from ..formats.tables import write_table
    from ..lexicon import Lexicon
    from ..progress import progress_bar
    from ..settings import load_settings

    loaded = Lexicon.from_disk(lexicon) if lexicon else None
    given = options.reading_options(input_format, encoding, text_field, skip_bad, gpu)
    given |= {"corpus.lang": lang or (loaded.lang if loaded else None), "corpus.model": model}
    settings = load_settings(config, options.overrides_from(assignments, given))
    if loaded and loaded.lang != settings.corpus.lang:
        raise SubcatError(f"{lexicon} is a lexicon of {loaded.lang!r}, but --lang is {settings.corpus.lang!r}")
    files, _ = find_files(inputs, settings.corpus)

    def on_error(error: SubcatError) -> None:
        if not settings.corpus.skip_bad:
            raise error
        print(f"Skipped: {error}", file=sys.stderr)

    size = sum(file.path.stat().st_size for file in files)
    with progress_bar("Reading", size or None, show=sys.stderr.isatty() and not sys.stdout.isatty()) as advance:
        observed = observed_sentences(files, settings, on_error, advance)
        first = list(islice(observed, 1))
        if not first:
            raise input_error(files[0].path, None, "the corpus is empty")
        write_table(sys.stdout, COLUMNS, annotation_rows(chain(first, observed), loaded))
