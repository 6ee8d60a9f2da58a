"""Which modules are compiled at installation, and the guard that keeps their sources in charge.

They are plain Python, and run the same without a compiler, only more slowly.
"""

import hashlib
import os
import sys
from functools import cache
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parent
SOURCES = """
    analysis.py frames.py observation.py plain.py quoting.py
    acquire/choice.py acquire/dependent_sets.py acquire/describe.py acquire/evidence.py acquire/evidence_table.py
    acquire/revisions.py acquire/arguments/frames.py acquire/arguments/judging.py acquire/arguments/model.py
    acquire/arguments/noise.py
    attachment/selection.py attachment/tables.py
    caseframes/classifier.py caseframes/matcher.py caseframes/objectless.py caseframes/preference.py
    caseframes/alternations.py caseframes/dominance.py caseframes/fillers.py caseframes/idioms.py
    caseframes/senses.py caseframes/structure.py
    corpus/conllu.py corpus/docs.py corpus/tree.py
    decisions/merges.py
    languages/base.py languages/english/repairs.py languages/english/rules.py languages/english/spacy_labels.py
    languages/english/structure.py languages/hungarian/rules.py languages/polish/rules.py
    observe/by_tree.py observe/copula.py observe/governors.py observe/labels.py observe/phrases.py
    observe/sentences.py observe/sharing.py
    store/packing.py
""".split()
C_SOURCES = ["corpus/_shortcuts.c", "store/_coding.c"]
"""Plumbing that also exists in Python. The tests hold each to its twin."""


def library_name() -> str:
    """The compiled code's library is named after the sources that it is made from."""
    digest = hashlib.sha256(b"".join((PACKAGE / path).read_bytes() for path in SOURCES + C_SOURCES))
    return f"_{digest.hexdigest()[:16]}"


@cache
def is_compiled() -> bool:
    """Not if the installation had no compiler, a source was edited since, or SPACY_SUBCAT_COMPILED is 0."""
    library = PACKAGE / f"{library_name()}__mypyc{EXTENSION_SUFFIXES[0]}"
    return library.exists() and os.environ.get("SPACY_SUBCAT_COMPILED") != "0"


def c_module(path: str) -> Any:
    """One of `C_SOURCES`, or None."""
    return import_module(module_name(path)) if is_compiled() else None


def module_name(path: str) -> str:
    return ".".join([PACKAGE.name, *Path(path).with_suffix("").parts])


def guard_sources() -> None:
    """Python prefers a compiled module to the source beside it, and so would ignore an edited rule."""
    if not is_compiled():
        for folder in {str((PACKAGE / path).parent) for path in SOURCES}:
            sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))
