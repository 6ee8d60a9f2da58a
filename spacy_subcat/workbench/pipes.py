"""Copies a pipe to a temporary file, since `annotate` reads CoNLL-U twice: for its trees, and to write it out."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from ..corpus.files import InputFile


@contextmanager
def rereadable(file: InputFile) -> Iterator[InputFile]:
    """The file, or for a pipe a temporary copy that has the pipe's name in ids and messages."""
    # On macOS, all who open /dev/stdin share one position, even if it stands for a file.
    if file.format != "conllu" or (file.path.is_file() and file.path.resolve().parent != Path("/dev/fd")):
        yield file
        return
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "pipe")
        with file.path.open("rb") as source, copy.open("wb") as target:
            shutil.copyfileobj(source, target)
        yield replace(file, copy=copy)
