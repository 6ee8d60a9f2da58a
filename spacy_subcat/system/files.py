"""Writes and copies files so that they appear whole or not at all, even if the process is killed."""

import filecmp
import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

SCRATCH_FOLDER = ".spacy-subcat.scratch"
DESKTOP_FILES = {".DS_Store", "Thumbs.db", "desktop.ini", ".gitkeep"}


@contextmanager
def replacing(path: Path, *, durable: bool = True) -> Iterator[IO[bytes]]:
    """A file that takes the place of `path` once it is whole (and if `durable`, on disk), or not at all."""
    part = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with part.open("wb") as file:
            yield file
            if durable:
                file.flush()
                os.fsync(file.fileno())
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


def copy_once(path: Path, target: Path) -> None:
    """Unless the target is the same already."""
    if path.exists() and not (target.exists() and (path.samefile(target) or filecmp.cmp(path, target, shallow=False))):
        target.parent.mkdir(exist_ok=True)
        with path.open("rb") as source, replacing(target) as copy:
            shutil.copyfileobj(source, copy)
