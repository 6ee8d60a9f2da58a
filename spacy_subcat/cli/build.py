"""`spacy-subcat build`: learns a lexicon from a corpus, and prints a summary."""

import shlex
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from ..errors import SubcatError
from . import options

if TYPE_CHECKING:
    from ..api import Lexicon

LISTED = 10


def build(
    inputs: options.Inputs,
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="A new folder, or an earlier build's.")],
    lang: options.Lang = None,
    overwrite: Annotated[bool, Option(help="Replace another corpus in DIR, with all its observations.")] = False,
    model: options.Model = None,
    config: options.ConfigFile = None,
    filter: Annotated[str | None, Option(help="arguments (default), binomial, llr or frequency.")] = None,
    error_rate: Annotated[str | None, Option(help="For binomial: a number, brent or korhonen.")] = None,
    dictionary: Annotated[str | None, Option(help="For korhonen: a verb<TAB>frame table.")] = None,
    threshold: Annotated[float | None, Option(help="For frequency: the share that a frame must exceed.")] = None,
    similarity: Annotated[str | None, Option(help="auto (default), wordnet, corpus, vectors or none.")] = None,
    no_case_frames: Annotated[bool, Option("--no-case-frames", help="Learn subcategorization frames only.")] = False,
    decisions: Annotated[
        Path | None, Option(metavar="FILE", help="A table of your decisions, besides DIR/decisions.tsv. Remembered.")
    ] = None,
    no_decisions: Annotated[bool, Option("--no-decisions", help="Apply no table, and forget --decisions.")] = False,
    prior: Annotated[
        str | None,
        Option(metavar="LEXICON", help="Lean on it where the corpus shows too little: builtin:en, or a path."),
    ] = None,
    no_prior: Annotated[bool, Option("--no-prior", help="Forget an earlier build's --prior.")] = False,
    assignments: options.Overrides = None,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    text_field: options.TextField = None,
    columns: options.Columns = None,
    ignore_trees: options.IgnoreTrees = False,
    skip_bad: options.SkipBad = False,
    gpu: options.Gpu = False,
    jobs: options.Jobs = 1,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
) -> None:
    """Learn a lexicon from a corpus."""
    from ..api import build

    if decisions and no_decisions:
        raise SubcatError("give either --decisions or --no-decisions")
    if prior and no_prior:
        raise SubcatError("give either --prior or --no-prior")
    given = options.reading_options(input_format, encoding, text_field, columns, ignore_trees, skip_bad, gpu)
    given |= {"filter.error_rate": error_rate, "filter.dictionary": dictionary, "filter.threshold": threshold}
    lexicon = build(
        inputs,
        lang=lang,
        output=output,
        overwrite=overwrite,
        model=model,
        config=config,
        filter=filter,
        similarity=similarity,
        case_frames=False if no_case_frames else None,
        overrides=options.overrides_from(assignments, given),
        decisions=False if no_decisions else decisions,
        prior=False if no_prior else prior,
        jobs=jobs,
        scheduler=scheduler,
    )
    for note in _notes(lexicon):
        print(note, file=sys.stderr)
    print("\n".join(_summary(lexicon, output)))


def _notes(lexicon: "Lexicon") -> Iterator[str]:
    corpus = lexicon.header.corpus
    unused = corpus.get("decisions", {}).get("unused", [])
    titles = {
        "unread": "Not read",
        "copies": "Counted once",
        "removed": "Removed",
        "skipped": "Skipped",
    }
    for title, items in ((title, corpus.get(key, [])) for key, title in titles.items()):
        yield from (f"{title}: {item}" for item in items[:LISTED])
        if len(items) > LISTED:
            yield f"{title}: {len(items) - LISTED:,} more, listed under `corpus` in `export --format json`"
    yield from (f"Check: {item}" for item in unused)


def _summary(lexicon: "Lexicon", output: Path) -> Iterator[str]:
    from ..caseframes.similarity import has_wordnet

    header, corpus = lexicon.header, lexicon.header.corpus
    yield "Corpus:      " + ", ".join(f"{corpus[unit]:,} {unit}" for unit in ("sentences", "tokens", "observations"))
    if repeats := corpus.get("repeats"):
        yield f"Repeats:     {repeats / corpus['observations']:.1%} of the observations are in repeated sentences"
    if corpus["skipped"]:
        yield f"Skipped:     {len(corpus['skipped']):,} malformed sentence{'s' * (len(corpus['skipped']) > 1)}"
    if corpus["without_lemma"]:
        yield f"Left out:    {corpus['without_lemma']:,} observations whose lemma is no verb's"
    yield f"Lexicon:     {len(lexicon):,} verbs, by the {header.settings['filter']['@filters']} filter"
    if prior := header.settings["lexicon"]["prior"]:
        yield f"Prior:       {prior}, from which alone come {sum(not n for n in header.verbs.values()):,} of the verbs"
    if aside := len(lexicon.set_aside):
        listing = shlex.join(["spacy-subcat", "export", str(output), "--format", "set-aside"])
        yield f"Set aside:   {aside:,} headword{'s' * (aside > 1)}. To see why: {listing}"
    if decided := corpus.get("decisions"):
        tables = "".join(f"; uses {file}" for file in decided.get("files", ()))
        read = len(decided["rows"]) + decided.get("edits", 0)
        yield f"Decisions:   {read:,} read, {len(decided['unused']):,} to check{tables}"
    if header.similarity:
        yield f"Similarity:  {header.similarity}"
        if header.similarity == "corpus" and not has_wordnet(header.lang):
            yield f"             No WordNet is installed. To get it: spacy-subcat fetch-wordnet {header.lang}"
    yield f"Next:        spacy-subcat show {shlex.join([str(output), next(iter(lexicon))])}"
