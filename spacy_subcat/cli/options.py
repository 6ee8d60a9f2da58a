"""Arguments and options that several commands take."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from ..errors import SubcatError

LEXICON_HELP = "A folder that `build` wrote, a file that `compact` wrote, or builtin:en, builtin:hu or builtin:pl."

Inputs = Annotated[
    list[Path],
    Argument(
        metavar="INPUT...",
        help="Files or folders: .conllu .conllup .conll .cupt .vert .vrt .spacy .txt .jsonl .kr.tsv .tsv .obs",
    ),
]
LexiconFolder = Annotated[Path, Argument(metavar="DIR", help=LEXICON_HELP)]
Lang = Annotated[str | None, Option("--lang", "-l", help="The corpus's language: en, hu, pl or any ISO 639 code.")]
Model = Annotated[
    str | None,
    Option(
        help="The parser for raw text, and for vertical files without trees: a spaCy pipeline's name or path, "
        "or stanza (default for raw hu and pl)."
    ),
]
ConfigFile = Annotated[Path | None, Option("--config", help="A .cfg file of settings.")]
Overrides = Annotated[list[str] | None, Option("--set", metavar="SECTION.KEY=VALUE", help="Change one setting.")]
InputFormat = Annotated[
    str | None, Option(help="Read every file as conllu, vertical, spacy, text, jsonl, kr, emtsv or obs.")
]
Encoding = Annotated[str | None, Option(help="The files' encoding, if it is not UTF-8.")]
TextField = Annotated[str | None, Option(help="The field of JSON Lines that has the text, if not `text`.")]
Columns = Annotated[str | None, Option(metavar="NAMES", help="A vertical file's columns, such as form,upos,lemma.")]
IgnoreTrees = Annotated[bool, Option("--ignore-trees", help="Read parsed sentences by cues, from their tags alone.")]
SkipBad = Annotated[bool, Option("--skip-bad", help="Go on after a malformed sentence, and list it.")]
Gpu = Annotated[bool, Option("--gpu", help="Parse on the GPU.")]
Jobs = Annotated[int, Option("--jobs", "-j", help="The number of processes.")]


def overrides_from(assignments: Iterable[str] | None, options: Mapping[str, Any]) -> dict[str, Any]:
    """The settings of `--set`, and of those options that were given."""
    overrides = {key: value for key, value in options.items() if value is not None and value is not False}
    for assignment in assignments or ():
        key, has_value, value = assignment.partition("=")
        if not has_value or "." not in key:
            raise SubcatError(f"--set {assignment}: expected SECTION.KEY=VALUE, as in filter.threshold=0.1")
        try:
            overrides[key.strip()] = json.loads(value)
        except ValueError:
            overrides[key.strip()] = value.strip()
    return overrides


def reading_options(
    input_format: str | None,
    encoding: str | None,
    text_field: str | None,
    columns: str | None,
    ignore_trees: bool,
    skip_bad: bool,
    gpu: bool,
) -> dict[str, Any]:
    return {
        "corpus.input_format": input_format,
        "corpus.encoding": encoding,
        "corpus.text_field": text_field,
        "corpus.columns": columns,
        "corpus.ignore_trees": ignore_trees,
        "corpus.skip_bad": skip_bad,
        "corpus.gpu": gpu,
    }
