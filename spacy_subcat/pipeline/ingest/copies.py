"""Finds the files of a corpus that are copies of others: compressed, backed up, split off, or since edited.

Files are compared by the sentences in their shards, so formats and encodings make no difference, and a file that is
gone can be compared too. Two files are compared whole only if one has any of three probe sentences of the other.
"""

import re
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pyarrow.parquet as pq

from ...errors import SubcatError
from ...store.columns import values_of
from ...store.manifest import StoredFile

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
    build: Path | None = None
    """The earlier build that it comes from, unless it was just read."""

    @property
    def name(self) -> str:
        return f"{self.file.name} in {self.build}" if self.build else self.file.name


class Line(NamedTuple):
    key: int
    """A hash of its text, without the spaces."""
    id: str
    """The corpus's own id for the sentence, if it has one. Other ids make other sentences."""


def find_copies(files: Sequence[Held]) -> dict[int, int]:
    """For each file that is all in another, or is an earlier version of one just read, that other's number.

    Of two equal files, the first stays.
    """
    if len(files) < 2:
        return {}
    probes, copies, versions = _probes(files), dict[int, int](), []
    keys = {key for key, _ in probes}

    @lru_cache(maxsize=2)
    def sentences(at: int) -> Counter[int]:
        return Counter(line.key for line in _lines(files[at], files[at].file.shards))

    for at, held in enumerate(files):
        hits = set(_lines(held, held.file.shards, keys)) if at not in copies else ()
        found = [(line, probes.get((line.key, stem), ())) for line in hits for stem in {"", held.file.stem}]
        others = {other for line, its in found for other, id in its if id == line.id or not id or not line.id}
        for other in sorted(others - {at} - copies.keys()):
            whole, part, its = sentences(at), sentences(other), files[other]
            least = SAME_PLACE_SHARE if held.file.place == its.file.place else VERSION_SHARE
            is_version = bool(held.file.stem) and held.file.stem == its.file.stem
            is_version &= (part & whole).total() >= least * part.total()
            if part <= whole or (is_version and _succeeds(held, its)):
                copies[other] = at
            elif is_version:
                versions.append((other, at))
    for pair in versions:
        if copies.keys().isdisjoint(pair):
            first, second = (files[at].name for at in sorted(pair))
            fix = "leave one of them out, and add --overwrite"
            raise SubcatError(f"{first} and {second} are two versions of one file, and would count twice: {fix}")
    return {copy: _original(copies, copy) for copy in sorted(copies)}


def _probes(files: Sequence[Held]) -> dict[tuple[int, str], list[tuple[int, str]]]:
    """By a probe sentence and the stem that a file with it must have, if any: its files, each with its id there."""
    probes: dict[tuple[int, str], list[tuple[int, str]]] = {}
    for at, held in enumerate(files):
        stem, shards = held.file.stem, held.file.shards
        lines = list(_lines(held, [shards[len(shards) // 2]]))
        is_short = len(lines) < MIN_SENTENCES and len(shards) == 1
        for line in {lines[len(lines) * quarter // 4] for quarter in (1, 2, 3) if lines and (stem or not is_short)}:
            probes.setdefault((line.key, stem if is_short else ""), []).append((at, line.id))
    return probes


def _succeeds(new: Held, old: Held) -> bool:
    """Whether one was just read, and the other is what an earlier build has of it, there or before it moved."""
    is_same_file = new.file.place == old.file.place or not Path(old.file.path).is_file()
    return new.build is None and old.build is not None and is_same_file


def _original(copies: dict[int, int], at: int) -> int:
    while at in copies:
        at = copies[at]
    return at


def _lines(held: Held, shards: Sequence[str], keys: Container[int] | None = None) -> Iterator[Line]:
    """The sentences that have a verb, and one of the `keys` if any are given.

    An observation of a `.obs` file stands for its sentence.
    """
    stem = held.file.stem
    for name in shards:
        file = pq.ParquetFile(held.shards / name, read_dictionary=["text", "sent_id"])
        texts, ids = (values_of(each.combine_chunks()) for each in file.read(["text", "sent_id"], False).columns)
        if not any(texts):
            texts = list(map("{}:{}".format, *file.read(["verb", "frame"], False).to_pydict().values()))
        for (text, id), _ in groupby(zip(texts, ids, strict=True)):
            key = hash(text.replace(" ", ""))
            if keys is None or key in keys:
                is_given = not stem or (id.startswith(stem) and GIVEN_ID.fullmatch(id, len(stem)))
                yield Line(key, "" if is_given else id)
