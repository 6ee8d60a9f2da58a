"""What an output folder holds: which files of the corpus, how each was read, and its shards in order.

The manifest is written as soon as the corpus is read, so the observations don't depend on the lexicon. If it is lost
too, it is made again from what the shards say of themselves.
"""

import hashlib
import json
import os
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from ..corpus.files import InputFile
from ..errors import input_error
from ..system.files import replacing
from .checksums import BLANK, is_intact, sealed
from .folder import GZIPPED_FILE, LEXICON_FILE, MANIFEST_FILE, SHARD_FOLDER, first_line, shards_in
from .parquet import Damaged
from .shards import ShardInfo, read_info

FORMAT_VERSION = 1


@dataclass
class StoredFile:
    """A file of the corpus, or a stream of Docs."""

    label: str = ""
    """Its path as it was typed; empty for Docs."""
    place: str = ""
    """See `place_of`. Docs and pipes, which can't be read again, have a random one."""
    path: str = ""
    """Its full path, where that is known."""
    size: int = 0
    digest: str = ""
    """Of its bytes, where they are known."""
    reading: dict[str, Any] = field(default_factory=dict)
    """The sections `corpus` and `cues` of the settings that it was read with."""
    is_named: bool = False
    """Whether it was an input itself, and not found in a folder."""
    shards: list[str] = field(default_factory=list)
    parses: list[str] = field(default_factory=list)
    observations: int = 0

    @property
    def name(self) -> str:
        return self.label or "Docs"

    @property
    def stem(self) -> str:
        return InputFile(Path(self.label), "").stem

    def add(self, shard: str, info: ShardInfo) -> None:
        self.shards.append(shard)
        self.parses += [info.parse] if info.parse else []
        self.observations += info.observations


@dataclass
class Manifest:
    lang: str = ""
    home: str = ""
    """Where the folder was when this was written."""
    files: list[StoredFile] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    """Shards that are no longer part of the corpus. They stay until there is a new lexicon."""
    settings: dict[str, Any] = field(default_factory=dict)
    """Those of the last lexicon."""
    decisions: list[str] = field(default_factory=list)
    """The tables that it applied, besides the folder's own."""


@dataclass
class Build:
    """An output folder, as it is found."""

    folder: Path
    manifest: Manifest
    unfinished: list[StoredFile]
    """What an interrupted build had read, of files that the manifest doesn't have."""

    @property
    def files(self) -> list[StoredFile]:
        """Its corpus. What can't be read again counts even if it is unfinished."""
        return self.manifest.files + [file for file in self.unfinished if not os.path.isfile(file.path)]  # noqa: PTH113

    def paths_of(self, file: StoredFile) -> list[Path]:
        """Where a file was, and where it is if it moved along with this folder."""
        if not file.path:
            return []
        home, here = Path(self.manifest.home or self.folder.resolve()), self.folder.resolve()
        if home.anchor != Path(file.path).anchor:
            return [Path(file.path)]
        return [Path(file.path), (here / os.path.relpath(file.path, home)).resolve()]


def place_of(path: Path) -> str:
    """A hash of a file's full path, which is the same however that is typed."""
    return hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:16]


def digest_of(path: Path, size: int) -> str:
    """Of a file's first `size` bytes."""
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while size and (data := file.read(min(size, 1 << 20))):
            digest.update(data)
            size -= len(data)
    return digest.hexdigest()


def write_manifest(folder: Path, manifest: Manifest) -> None:
    text = json.dumps({"format_version": FORMAT_VERSION, **asdict(manifest), "checksum": BLANK}, indent=1)
    with replacing(folder / MANIFEST_FILE) as file:
        file.write(sealed(text.encode(), MANIFEST_FILE))


def open_build(folder: Path) -> Build:
    header, shards = _lexicon_header(folder), shards_in(folder)
    manifest = _read_manifest(folder) or _recover_manifest(folder, header, shards)
    if header and header["lang"] == (manifest.lang or header["lang"]):
        manifest.settings, manifest.decisions = header["settings"], header["decisions"]
    known = {*manifest.replaced, *(name for file in manifest.files for name in file.shards)}
    infos = _in_order(folder, [name for name in shards if name not in known])
    manifest.lang = manifest.lang or next((info.lang for info in infos.values()), "")
    places = {file.place for file in manifest.files}
    return Build(folder, manifest, [file for file in _files_of(infos, {}) if file.place not in places])


def _read_manifest(folder: Path) -> Manifest | None:
    path = folder / MANIFEST_FILE
    if not path.is_file() or not is_intact(data := path.read_bytes(), MANIFEST_FILE):
        return None
    fields = json.loads(data)
    if fields.pop("format_version") > FORMAT_VERSION:
        raise input_error(path, None, "written by a newer spacy-subcat: upgrade to read it")
    del fields["checksum"]
    return Manifest(**fields | {"files": [StoredFile(**file) for file in fields["files"]]})


def _lexicon_header(folder: Path) -> dict[str, Any]:
    """What the lexicon says of its build; nothing if that is lost."""
    try:
        with (folder / (GZIPPED_FILE if (folder / GZIPPED_FILE).exists() else LEXICON_FILE)).open("rb") as file:
            header = json.loads(first_line(file))
        corpus = header["corpus"]
        wanted = {key: header[key] for key in ("lang", "settings", "shards")}
        return wanted | {"files": corpus.get("files"), "decisions": corpus.get("decisions", {}).get("files", [])}
    except (OSError, ValueError, KeyError, TypeError):
        return {}


def _recover_manifest(folder: Path, header: dict[str, Any], shards: list[str]) -> Manifest:
    listed = [Path(name).name for name in header.get("shards", ())]
    if header and not shards:  # a lexicon that was saved alone
        return Manifest(header["lang"], files=[StoredFile(label, observations=1) for label in header["files"] or [""]])
    infos = _infos(folder, listed) if listed else _in_order(folder, shards)
    reading = {name: header["settings"][name] for name in ("corpus", "cues")} if header else {}
    lost = [StoredFile(shards=[name], observations=1) for name in listed or shards if name not in infos]
    lang = next((info.lang for info in infos.values()), header.get("lang", ""))
    files = _files_of(infos, reading) + [file for file in lost if listed or not _infos(folder, file.shards)]
    return Manifest(lang, files=files)


def _infos(folder: Path, shards: Iterable[str]) -> dict[str, ShardInfo]:
    """Of those that can be read."""
    infos = {}
    for name in shards:
        try:
            infos[name] = read_info(folder / SHARD_FOLDER / name)
        except Damaged:
            continue
    return infos


def _in_order(folder: Path, shards: Iterable[str]) -> dict[str, ShardInfo]:
    """In corpus order. Of two shards for one line of a file, the newer. Format 1 has no lines, so age orders those."""
    infos = _infos(folder, sorted(shards, key=lambda name: (folder / SHARD_FOLDER / name).stat().st_mtime_ns))
    newest = {(info.place, info.line or name): name for name, info in infos.items()}
    return {name: infos[name] for name in sorted(newest.values(), key=lambda name: infos[name].line)}


def _files_of(infos: dict[str, ShardInfo], reading: dict[str, Any]) -> list[StoredFile]:
    files: dict[str, StoredFile] = {}
    for name, info in infos.items():
        if info.place not in files:
            path = Path(info.file)
            full_path = str(path.resolve()) if place_of(path) == info.place else ""
            files[info.place] = StoredFile(info.file, info.place, full_path, reading=reading)
        files[info.place].add(name, info)
    return list(files.values())
