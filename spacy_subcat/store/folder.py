"""The output folder. Nothing in it is changed in place, and nothing that isn't ours is removed."""

import gzip
import re
import shutil
import zlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from ..errors import input_error
from ..system.files import DESKTOP_FILES, SCRATCH_FOLDER

LEXICON_FILE = "lexicon.jsonl"
GZIPPED_FILE = f"{LEXICON_FILE}.gz"
FULL_FILES = GZIPPED_FILE, LEXICON_FILE
"""The names of a full lexicon in a folder. The first that is there counts."""
GZIP_START = b"\x1f\x8b"
PACKED_SUFFIX = ".subcat"
PACKED_FILE = f"lexicon{PACKED_SUFFIX}"
SHARD_FOLDER = "observations"
PHRASE_FOLDER = "phrases"
PARSE_FOLDER = "parses"
LEARNT_FOLDER = "learnt"
MANIFEST_FILE = "spacy-subcat.json"
MARKER_FILE = ".spacy-subcat"
OUR_FILE = re.compile(r"[0-9a-f]{32}\.(parquet|spacy)|\.[0-9a-f]{32}\.part")
CONTENT_DIGITS = 22
LEXICON_START = b'{"format":"spacy-subcat-lexicon"'


def content_of(shard: Path) -> str:
    """The part of a shard's name that is the same wherever its file was, and however the path was typed."""
    return shard.name[:CONTENT_DIGITS]


def phrases_of(shard: Path) -> Path:
    """Where a shard's table of nouns' and adjectives' phrases is."""
    return shard.parent.with_name(PHRASE_FOLDER) / shard.name


def is_build(path: Path) -> bool:
    """Whether a folder is the output of a build."""
    has_lexicon = any(starts_as_lexicon(path / name) for name in FULL_FILES)
    return (path / MARKER_FILE).is_file() or (path / MANIFEST_FILE).is_file() or has_lexicon


def starts_as_lexicon(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return first_line(file, len(LEXICON_START)) == LEXICON_START


def first_line(file: IO[bytes], most: int = -1) -> bytes:
    """Of a file that may be gzipped; empty if that is damaged."""
    is_gzipped = file.read(len(GZIP_START)) == GZIP_START
    file.seek(0)
    try:
        return (gzip.open(file) if is_gzipped else file).readline(most)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return b""


def claim(folder: Path) -> None:
    """Make a folder ours, if it is new or empty. Refuse one that holds other people's files."""
    if folder.exists() and not folder.is_dir():
        raise input_error(folder, None, "this is a file, and the output must be a folder")
    folder.mkdir(parents=True, exist_ok=True)
    if not is_build(folder) and {path.name for path in folder.iterdir()} - DESKTOP_FILES:
        raise input_error(folder, None, "this folder has other files and no lexicon: choose a new or empty one")
    (folder / MARKER_FILE).touch()


@contextmanager
def building_in(folder: Path) -> Iterator[Path]:
    """Hold a folder for one build, and give the place for its temporary files."""
    from ..system.lock import locked

    claim(folder)
    with locked(folder, "build"):
        (folder / SHARD_FOLDER).mkdir(exist_ok=True)
        scratch = folder.absolute() / SCRATCH_FOLDER
        shutil.rmtree(scratch, ignore_errors=True)  # a killed build's
        scratch.mkdir(exist_ok=True)
        try:
            yield scratch
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def shards_in(folder: Path) -> list[str]:
    return sorted(path.name for path in folder.glob(f"{SHARD_FOLDER}/*.parquet") if OUR_FILE.fullmatch(path.name))


def remove_unused(folder: Path, used: Collection[str]) -> None:
    """Remove the files of earlier builds, and what an interrupted one left half written."""
    for pattern in f"{SHARD_FOLDER}/*", f"{PHRASE_FOLDER}/*", f"{PARSE_FOLDER}/*", f"{LEARNT_FOLDER}/*", ".*.part":
        for path in list(folder.glob(pattern)):
            if OUR_FILE.fullmatch(path.name) and path.name not in used:
                path.unlink()
