"""Which files an input names, their formats, and their bytes."""

import bz2
import gzip
import lzma
import os
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from ..errors import SubcatError, input_error
from ..settings import CorpusSettings

FORMATS = {
    ".conllu": "conllu",
    ".conllup": "conllu",
    ".spacy": "spacy",
    ".txt": "text",
    ".jsonl": "jsonl",
    ".kr.tsv": "kr",
    ".obs": "obs",
}
RAW_FORMATS = ("text", "jsonl")
COMPRESSIONS: dict[str, Callable[[IO[bytes]], Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
NOT_CORPUS = re.compile(r"(readme|licen[cs]e|copying|changelog|contributing)\b", re.IGNORECASE)


@dataclass(frozen=True)
class InputFile:
    path: Path
    format: str

    @property
    def label(self) -> str:
        return printable(self.path)

    @property
    def stem(self) -> str:
        """The name without its endings, for the ids of sentences that have none."""
        name = printable(self.path.stem if self.path.suffix.lower() in COMPRESSIONS else self.path.name)
        ending = next((ending for ending in FORMATS if name.lower().endswith(ending)), "")
        return name[: len(name) - len(ending)]


def printable(path: str | Path) -> str:
    """A path as text that can be stored, even if it has bytes of an old encoding."""
    return os.fsencode(path).decode(errors="backslashreplace")


def format_of(path: Path) -> str | None:
    name = (path.stem if path.suffix.lower() in COMPRESSIONS else path.name).lower()
    return next((format for ending, format in FORMATS.items() if name.endswith(ending)), None)


def find_files(
    inputs: Iterable[str | os.PathLike[str]], settings: CorpusSettings
) -> tuple[list[InputFile], list[Path]]:
    """The files to read, each once and in a fixed order, and those in folders that were passed over.

    Treebanks ship their sentences as raw text too, so raw text in a folder of annotated files is
    read only if a model is named.
    """
    format, parse_text = settings.input_format, bool(settings.model)
    if format is not None:
        format = FORMATS.get(f".{format.lower()}", format.lower())
        if format not in FORMATS.values():
            choices = ", ".join(dict.fromkeys(FORMATS.values()))
            raise SubcatError(f"unknown input format {format!r}: choose from {choices}")
    found: dict[Path, InputFile] = {}
    passed_over: list[Path] = []
    for path in sorted(map(Path, inputs)):
        if path.is_dir():
            files = _files_in(path, format, parse_text, passed_over)
        elif not path.exists():
            raise input_error(path, None, "no such file or folder")
        elif its_format := format or format_of(path):
            files = [InputFile(path, its_format)]
        else:
            raise input_error(path, None, f"unknown format: name it with --input-format, or use {_endings()}")
        for file in files:
            found.setdefault(file.path.resolve(), file)
    unread = [path for path in dict.fromkeys(passed_over) if path.resolve() not in found]
    return sorted(found.values(), key=lambda file: file.path), unread


def _files_in(folder: Path, format: str | None, parse_text: bool, passed_over: list[Path]) -> list[InputFile]:
    paths = [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file()
        and not _is_our_output(path)
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    ]
    files = [
        InputFile(path, its_format)
        for path in paths
        if (its_format := format or format_of(path)) and not NOT_CORPUS.match(path.name)
    ]
    annotated = [file for file in files if file.format not in RAW_FORMATS]
    if annotated and not parse_text:
        files = annotated
    if not files:
        raise input_error(folder, None, f"no corpus files in this folder: looked for {_endings()}")
    passed_over += sorted(set(paths) - {file.path for file in files})
    return files


def _is_our_output(path: Path) -> bool:
    return path.name == "lexicon.jsonl" or path.suffix == ".parquet"


def _endings() -> str:
    return f"{' '.join(FORMATS)}, plain or with {' '.join(COMPRESSIONS)}"


@contextmanager
def open_bytes(path: Path) -> Iterator[tuple[IO[bytes], IO[bytes]]]:
    """The file's content, decompressed, and the file itself, whose position shows the progress."""
    try:
        with path.open("rb") as raw:
            decompress = COMPRESSIONS.get(path.suffix.lower())
            yield (decompress(raw) if decompress else raw), raw
    except EOFError:
        raise input_error(path, None, "the archive is truncated: copy or download it again") from None
    except (OSError, lzma.LZMAError, zlib.error) as error:
        raise input_error(path, None, f"can't be read: {getattr(error, 'strerror', None) or error}") from None
