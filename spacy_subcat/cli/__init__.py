"""The `spacy-subcat` command. Each subcommand imports what it needs when it runs, so `--help` is quick."""

import atexit
import gc
import os
import sys
from io import TextIOWrapper
from typing import Annotated

import typer

from ..errors import SubcatError
from ..system.compiled import is_compiled
from ..system.version import __version__
from .annotate import annotate
from .build import build
from .compact import compact
from .compare import compare
from .concordance import concordance
from .construction import construction
from .curve import curve
from .evaluate import evaluate
from .export import export
from .report import report
from .show import show
from .wordnet import fetch_wordnet

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
QUERIES = show, report, concordance, construction, export
for command in (build, *QUERIES, compact, annotate, compare, evaluate, curve, fetch_wordnet):
    app.command()(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"spacy-subcat {__version__}" + ("" if is_compiled() else " (not compiled, so builds are slower)"))
        raise typer.Exit


@app.callback()
def about(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Learn from a corpus how each verb is used: its subcategorization frames and case frames."""


def main() -> None:
    atexit.register(gc.freeze)  # or Python searches all that is left for garbage before it ends
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    try:
        _run()
    except BrokenPipeError:  # the reader has had enough, as `head` does
        sys.exit(1)
    except SubcatError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error))


def _run() -> None:
    """Output is flushed here, since at exit Python would report a closed pipe or a full disk as a crash."""
    try:
        app(prog_name="spacy-subcat")
    finally:
        try:
            sys.stdout.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise


def _fail(message: str) -> None:
    sys.exit("Error: " + "".join(character if character.isprintable() else " " for character in message))
