"""Finds the files of a corpus that are copies of others: compressed, backed up, joined, or since appended to.

Files are compared by the sentences in their shards, so formats and encodings make no difference, and a file that is
gone can be compared too. Only a file that has one of three probe sentences of another is read whole.
"""

import re
from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pyarrow.parquet as pq

from ..errors import SubcatError
from .manifest import StoredFile

MIN_SENTENCES = 10
"""Fewer may be the same by chance, so they make a copy only in a file of the same name."""
VERSION_SHARE, SAME_PLACE_SHARE = 0.9, 0.5
"""Files of one name that share so many of their sentences, without one being in the other, are versions of one file."""
GIVEN_ID = re.compile(r"-\d+(\.\d+)?(-\d+)?")
"""What follows the file's stem in the id that a sentence gets if it has none."""


class Held(NamedTuple):
    """A file, and the folder that has its shards."""

    file: StoredFile
    shards: Path


class Line(NamedTuple):
    text: str
    id: str
    """The corpus's own id for the sentence, if it has one. Other ids make other sentences."""


def find_copies(files: Sequence[Held]) -> dict[int, int]:
    """For each file that is all inside another, that other's number. Of two equal ones, the first stays."""
    if len(files) < 2:
        return {}
    probes: dict[tuple[str, str], list[tuple[int, str]]] = {}
    for at, held in enumerate(files):
        lines = list(_lines(held, held.file.shards[len(held.file.shards) // 2 :][:1]))
        is_short = len(lines) < MIN_SENTENCES and len(held.file.shards) == 1
        for line in {lines[len(lines) * quarter // 4] for quarter in (1, 2, 3) if lines}:
            if held.file.stem or not is_short:
                probes.setdefault((line.text, held.file.stem * is_short), []).append((at, line.id))

    @lru_cache(maxsize=2)
    def sentences(at: int) -> "array[int]":
        return array("q", [hash(line.text) for line in _lines(files[at], files[at].file.shards)])

    copies: dict[int, int] = {}
    versions = []
    texts = {text for text, _ in probes}
    for at, held in enumerate(files):
        if at in copies:
            continue
        hits = set(_lines(held, held.file.shards, texts))
        found = [(line, probes.get((line.text, stem), ())) for line in hits for stem in {"", held.file.stem}]
        others = {other for line, its in found for other, id in its if id == line.id or not id or not line.id}
        for other in sorted(others - {at} - copies.keys()):
            whole, part = sentences(at), sentences(other)
            if part.tobytes() in whole.tobytes():
                copies[other] = at
            elif held.file.stem and held.file.stem == files[other].file.stem:
                share = SAME_PLACE_SHARE if held.file.place == files[other].file.place else VERSION_SHARE
                if len(set(part) & set(whole)) >= share * len(set(part)):
                    versions.append((other, at))
    for pair in versions:
        if copies.keys().isdisjoint(pair):
            raise _two_versions(*(files[at] for at in sorted(pair)))
    return {copy: _original(copies, copy) for copy in sorted(copies)}


def _original(copies: dict[int, int], at: int) -> int:
    while at in copies:
        at = copies[at]
    return at


def _lines(held: Held, shards: Sequence[str], only: set[str] | None = None) -> Iterator[Line]:
    """The sentences that have a verb. An observation of a `.obs` file stands for its sentence."""
    stem = held.file.stem
    for name in shards:
        table = pq.ParquetFile(held.shards / name).read(["text", "sent_id", "verb", "frame"], use_threads=False)
        texts = table["text"].to_pylist()
        if not any(texts):
            texts = list(map("{} {}".format, table["verb"].to_pylist(), table["frame"].to_pylist()))
        if only is not None and only.isdisjoint(texts):
            continue
        for (text, id), _ in groupby(zip(texts, table["sent_id"].to_pylist(), strict=True)):
            if only is None or text in only:
                is_given = not stem or (id.startswith(stem) and GIVEN_ID.fullmatch(id, len(stem)))
                yield Line(text, "" if is_given else id)


def _two_versions(first: Held, second: Held) -> SubcatError:
    one, other = (f"{held.file.label} in {held.shards.parent}" for held in (first, second))
    if first.shards == second.shards and first.file.label != second.file.label:
        one, other = first.file.label, second.file.label
    return SubcatError(
        f"{one} and {other} are two versions of one file, and would count twice: "
        "leave out one of them, or the build that has it, and add --overwrite"
    )
