"""Replaces the dictionary site in a folder. A file is ours if it says so, and no other is ever removed."""

import shutil
from collections.abc import Container, Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import input_error
from ..store.folder import is_build
from ..system.files import DESKTOP_FILES, SCRATCH_FOLDER
from ..system.lock import LEASE_FILE, LOCK_FILE, locked
from .page_names import PAGE

INDEX = "index.html"
VERB_FOLDER = "verbs"
PAGE_START = b"<!doctype html>\n<!-- spacy-subcat dictionary -->"


@contextmanager
def replacing_report(folder: Path, pages: Container[str]) -> Iterator[Path]:
    """Gives a place to write in. Its files take the place of the earlier report's once all are there.

    `pages` names those of all verbs of the new site, be they written again or not.
    """
    _claim(folder)
    with locked(folder, "report"):
        draft = folder / SCRATCH_FOLDER
        shutil.rmtree(draft, ignore_errors=True)  # a killed run's
        (draft / VERB_FOLDER).mkdir(parents=True)
        try:
            yield draft
            _publish(draft, folder, pages)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def write_text(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", newline="\n")


def has_stamp(page: Path, stamp: str) -> bool:
    return _starts_with(page, PAGE_START + f"<!-- {stamp} -->".encode())


def _claim(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise input_error(folder, None, "this is a file, and the output must be a folder")
    if is_build(folder):
        raise input_error(folder, None, f"this is a lexicon's folder: choose another, such as {folder / 'report'}")
    folder.mkdir(parents=True, exist_ok=True)
    names = {path.name for path in folder.iterdir()} - DESKTOP_FILES - {LOCK_FILE, LEASE_FILE, SCRATCH_FOLDER}
    if names and not _is_our_page(folder / INDEX):
        raise input_error(folder, None, "this folder has other files and no report: choose a new or empty one")


def _publish(draft: Path, folder: Path, pages: Container[str]) -> None:
    # The index goes first: it is what makes the folder ours, should the rest be interrupted.
    (draft / INDEX).replace(folder / INDEX)
    (folder / VERB_FOLDER).mkdir(exist_ok=True)
    for path in [path for path in draft.rglob("*") if path.is_file()]:
        path.replace(folder / path.relative_to(draft))
    for path in list((folder / VERB_FOLDER).iterdir()):
        if path.name not in pages and PAGE.fullmatch(path.name) and _is_our_page(path):
            path.unlink()


def _is_our_page(path: Path) -> bool:
    return _starts_with(path, PAGE_START)


def _starts_with(path: Path, start: bytes) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        # Git may have changed the line endings of a published site.
        return file.read(2 * len(start)).replace(b"\r", b"").startswith(start)
