"""The lexicon and its file: a header, a line of JSON for each verb's entry, and one for each table about all verbs.

A folder has it gzipped. The same lines can be packed into a still smaller file, which `packed.py` writes and reads.
"""

import gzip
import json
import os
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Self

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from ..core.entry import Entry
from ..errors import SubcatError, input_error
from ..store.folder import (
    FULL_FILES,
    GZIP_START,
    GZIPPED_FILE,
    LEXICON_FILE,
    LEXICON_START,
    PACKED_FILE,
    PACKED_SUFFIX,
    SHARD_FOLDER,
    claim,
    first_line,
    starts_as_lexicon,
)
from ..system.files import replacing
from ..system.paths import without_folders
from ..system.version import __version__
from .builtin import builtin_file, builtin_names, is_builtin
from .gzipped import START, GzippedLines, first_member, gzip_members
from .packed import PACKED_VERSION, PackedLines, pack
from .spool import Spool

if TYPE_CHECKING:
    from ..attachment.governor_counts import GovernorCounts
    from ..attachment.model import AttachmentModel
    from ..caseframes.verbs import VerbSpace
    from ..resolve.merges import MergedRevisions
    from ..store.store import Store

FORMAT_VERSION = 2
SET_ASIDE_TABLE = "set_aside"
DROPPED = "you dropped it"


@dataclass(frozen=True)
class SetAside:
    """A headword that the build took for no verb."""

    count: int
    """Its occurrences."""
    reason: str


@dataclass
class Header:
    """The first line of a lexicon file. Then comes a line for each entry, and one for each table."""

    format: str = "spacy-subcat-lexicon"
    format_version: int = FORMAT_VERSION
    version: str = __version__
    """Of the spacy-subcat that built it."""
    lang: str = ""
    settings: dict[str, Any] = field(default_factory=dict)
    similarity: str | None = None
    """The word similarity that the case frames were really made with."""
    corpus: dict[str, Any] = field(default_factory=dict)
    """Its files, parser and size."""
    shards: list[str] = field(default_factory=list)
    verbs: dict[str, int] = field(default_factory=dict)
    """Each entry's verb and count, in the order of the lines."""
    tables: list[str] = field(default_factory=list)
    """The names of the lines after the entries: what was learnt about all verbs together."""
    compact: bool = False
    """Whether `Lexicon.compact` made it."""
    learnt: dict[str, list[str]] = field(default_factory=dict)
    """By kind, the files beside it that save queries and rebuilds time."""

    def kept(self, kind: str) -> list[str]:
        """Those files of one kind. Another release may analyze differently, so it works all out again."""
        return self.learnt.get(kind, []) if self.version == __version__ else []


HEADER, ENTRY = TypeAdapter(Header), TypeAdapter(Entry)


class Lexicon(Mapping[str, Entry]):
    """Verbs and their entries, the commonest verb first. An entry is decoded when it is asked for."""

    entry_type: ClassVar[TypeAdapter[Any]] = ENTRY

    def __init__(self, header: Header, lines: Sequence[bytes], folder: Path | None = None) -> None:
        self.header = header
        self.folder = folder
        self.lines = lines
        self._verbs = {verb: at for at, verb in enumerate(header.verbs)}
        self._tables = dict(zip(header.tables, range(len(header.verbs), len(lines)), strict=True))

    @classmethod
    def from_entries(cls, header: Header, entries: Iterable[Entry], tables: Mapping[str, Any]) -> Self:
        header = replace(header, learnt={})  # those files are of other entries
        return cls.from_lines(header, [(e.verb, e.count, ENTRY.dump_json(e)) for e in entries], tables)

    @classmethod
    def from_lines(cls, header: Header, entries: Iterable[tuple[str, int, bytes]], tables: Mapping[str, Any]) -> Self:
        """From each verb, its count and its encoded entry. The tables, encoded or not, are read after those."""
        lines, rows = Spool(), []
        for verb, count, line in entries:
            rows.append((-count, verb, len(lines)))
            lines.append(line)
        rows.sort()
        lines.reorder([at for _, _, at in rows])
        verbs = {verb: -count for count, verb, _ in rows}
        for table in tables.values():
            lines.append(table if isinstance(table, bytes) else to_json(table))
        return cls(replace(header, verbs=verbs, tables=list(tables)), lines)

    @property
    def lang(self) -> str:
        return self.header.lang

    @property
    def settings(self) -> dict[str, Any]:
        return self.header.settings

    def __getitem__(self, verb: str) -> Entry:
        return self._decoded(verb, self.entry_type.validate_json)

    def record(self, verb: str, log_dice: bool = True) -> dict[str, Any]:
        """An entry as plain JSON values. Without `log_dice`, a packed lexicon doesn't work out that of the fillers."""
        if isinstance(self.lines, PackedLines):
            return self.lines.value(self._verbs[as_key(verb)], log_dice)
        return self._decoded(verb, from_json)

    def _decoded(self, verb: str, decode: Callable[[bytes], Any]) -> Any:
        line = self.lines[self._verbs[as_key(verb)]]
        try:
            return decode(line)
        except ValueError:
            raise SubcatError(f"the lexicon's entry for {verb!r} is damaged: build it again") from None

    def __contains__(self, verb: object) -> bool:
        return isinstance(verb, str) and as_key(verb) in self._verbs

    def __iter__(self) -> Iterator[str]:
        return iter(self._verbs)

    def __len__(self) -> int:
        return len(self._verbs)

    def __repr__(self) -> str:
        return f"<Lexicon of {len(self):,} {self.lang} verbs>"

    def find(self, written: str) -> str:
        """The key of a verb as someone typed it: *gave*, *to give*, *give up*. The error suggests others."""
        from .lookup import look_up

        return look_up(self, written).verb

    def records_with(self, *words: str) -> Iterator[dict[str, Any]]:
        """Entries as plain JSON values: all that have one of these words anywhere, and maybe others."""
        sought = [to_json(word)[1:-1] for word in words]
        for verb, at in self._verbs.items():
            if isinstance(self.lines, PackedLines) or any(map(self.lines[at].__contains__, sought)):
                yield self.record(verb)

    @cached_property
    def set_aside(self) -> dict[str, SetAside]:
        """The doubtful headwords, which have no entries, the commonest first. The decision `keep` restores one."""
        return {headword: SetAside(*row) for headword, row in (self.table(SET_ASIDE_TABLE) or {}).items()}

    def table(self, name: str) -> Any:
        """A table as plain JSON values, or None if this lexicon has none of that name."""
        if name not in self._tables:
            return None
        try:
            at = self._tables[name]
            return self.lines.value(at) if isinstance(self.lines, PackedLines) else from_json(self.lines[at])
        except ValueError:
            raise SubcatError(f"the lexicon's table {name!r} is damaged: build it again") from None

    @cached_property
    def revisions(self) -> "MergedRevisions":
        from ..resolve.merges import MergedRevisions

        return MergedRevisions.from_json(self.table("revisions"))

    def similar_verbs(self, verb: str, count: int = 10) -> list[tuple[str, float]]:
        """The verbs with the most similar slots and fillers, each with a score up to 1, the nearest first."""
        if verb not in self:
            raise KeyError(verb)
        return self._verb_space.nearest(as_key(verb), count)

    @cached_property
    def governor_counts(self) -> "GovernorCounts":
        from ..attachment.governor_counts import PHRASES_TABLE, GovernorCounts

        if (table := self.table(PHRASES_TABLE)) is None:
            raise SubcatError("this lexicon has no phrases of nouns: build it from sentences, not from .obs files")
        return GovernorCounts(table)

    @cached_property
    def attachment_model(self) -> "AttachmentModel":
        from ..attachment.model import ATTACHMENT_TABLE, AttachmentModel

        return AttachmentModel(self.governor_counts, self.table(ATTACHMENT_TABLE))

    @cached_property
    def _verb_space(self) -> "VerbSpace":
        from ..caseframes.verbs import VERBS_TABLE, VerbSpace

        self.require_case_frames()
        return VerbSpace(self.table(VERBS_TABLE))

    def require_case_frames(self) -> None:
        if not self.header.similarity:
            raise SubcatError("this lexicon has no case frames: build it without --no-case-frames")

    @property
    def has_observations(self) -> bool:
        return bool(self.folder and self.header.shards and (self.folder / SHARD_FOLDER).is_dir())

    def require_observations(self) -> None:
        if self.header.compact:
            raise SubcatError(
                "this needs stored observations, and a built-in or compact lexicon has none: "
                "use a folder that `spacy-subcat build` wrote"
            )
        if not self.has_observations:
            raise SubcatError("this lexicon has no stored observations: use the folder that it was built in")

    def observations(self) -> "Store":
        """The stored observations that the lexicon was built from."""
        from ..store.learnt import REPEATS, read_repeats
        from ..store.store import Store

        self.require_observations()
        assert self.folder
        shards = [self.folder / SHARD_FOLDER / Path(name).name for name in self.header.shards]
        return Store(shards, partial(read_repeats, self.folder, self.header.kept(REPEATS)))

    def without_corpus(self) -> Self:
        """A copy that can be passed on: it has no example sentences or notes, and names no corpus file or folder."""
        if self.header.compact:
            return self
        sizes = {key: value for key, value in self.header.corpus.items() if isinstance(value, int)}
        lines = [to_json(_without_text(from_json(self.lines[at]))) for at in self._verbs.values()]
        lines += [self.lines[at] for at in self._tables.values()]
        header = replace(self.header, settings=without_folders(self.settings), corpus=sizes, shards=[], learnt={})
        return type(self)(header, lines)

    def compact(self) -> Self:
        """As `without_corpus`, and also without rare words' details. It is saved packed, in a few megabytes."""
        from .compact import trim

        if self.header.compact:
            return self
        bare = self.without_corpus()
        entries, tables = trim(map(bare.record, bare), {n: bare.table(n) for n in bare._tables}, self.header.verbs)
        header = replace(bare.header, compact=True)
        return self.from_bytes(pack(HEADER.dump_python(header), entries, tables))

    @property
    def file_name(self) -> str:
        """That of a file with what `to_bytes` gives."""
        return PACKED_FILE if isinstance(self.lines, PackedLines) else LEXICON_FILE

    def to_bytes(self) -> bytes:
        """The content of its file, not gzipped."""
        if isinstance(self.lines, PackedLines):
            return self.lines.data
        return b"\n".join([HEADER.dump_json(self.header), *self.lines, b""])

    @classmethod
    def from_bytes(cls, data: bytes, folder: Path | None = None) -> Self:
        """From what `to_bytes` gave, or that gzipped. `folder` is the build that has its observations."""
        is_gzipped = data.startswith(START)
        if not (is_gzipped or first_line(BytesIO(data), len(LEXICON_START)) == LEXICON_START):
            raise SubcatError("not a spacy-subcat lexicon")
        try:
            if data.startswith(GZIP_START) and not is_gzipped:  # by another program
                data = gzip.decompress(data)
            fields = json.loads(first_line(BytesIO(first_member(data) if is_gzipped else data)).partition(b"\r")[0])
            if fields["format_version"] <= FORMAT_VERSION:
                lines = GzippedLines(data, 1) if is_gzipped else [line for line in data.splitlines()[1:] if line]
                return cls(HEADER.validate_python(fields), lines, folder)
            if fields["format_version"] == PACKED_VERSION:
                packed = PackedLines(data)
                return cls(HEADER.validate_python(packed.header()), packed, folder)
        except (ValueError, KeyError, TypeError, OSError, EOFError, zlib.error):
            raise SubcatError("the lexicon is damaged or cut short: build or copy it again") from None
        raise SubcatError(f"the lexicon has format {fields['format_version']}, from a newer spacy-subcat: upgrade")

    def to_disk(self, path: str | os.PathLike[str]) -> None:
        """Save to a folder that is new, empty or holds a lexicon, or packed to a file whose name ends in `.subcat`.

        Observations are not copied.
        """
        if is_builtin(path):
            raise input_error(path, None, "this names a built-in lexicon, which can't be written: choose another name")
        if Path(path).suffix.lower() == PACKED_SUFFIX and not Path(path).is_dir():
            self._pack_into(Path(path))
        elif self.file_name == PACKED_FILE:
            if any(Path(path, name).exists() for name in FULL_FILES):
                raise input_error(path, None, f"it has a full lexicon: choose a new folder, or NAME{PACKED_SUFFIX}")
            claim(Path(path))
            self._pack_into(Path(path, PACKED_FILE))
        else:
            claim(Path(path))
            with replacing(Path(path, GZIPPED_FILE)) as file:
                file.writelines(chain(gzip_members([HEADER.dump_json(self.header)]), gzip_members(self.lines)))
            Path(path, LEXICON_FILE).unlink(missing_ok=True)

    def _pack_into(self, path: Path) -> None:
        if path.is_file() and path.stat().st_size and not starts_as_lexicon(path):
            raise input_error(path, None, "this file is no lexicon, so it is not replaced: choose another name")
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as file:
            if self.file_name == PACKED_FILE:
                file.write(self.to_bytes())
            else:
                tables = {name: self.table(name) for name in self._tables}
                file.write(pack(HEADER.dump_python(self.header), list(map(self.record, self)), tables))

    @classmethod
    def from_disk(cls, path: str | os.PathLike[str]) -> Self:
        """From a build's folder, its `lexicon.jsonl.gz`, a `.subcat` file, or a name like `builtin:en`."""
        place = builtin_file(path) if is_builtin(path) else Path(path)
        file = next(filter(Path.is_file, [place, *(place / name for name in (*FULL_FILES, PACKED_FILE))]), None)
        if file is None:
            meant = [name for name in builtin_names() if os.fspath(path).lower() in name.split(":")]
            fix = f"for a built-in one, write {' or '.join(meant)}" if meant else "make one with `spacy-subcat build`"
            raise input_error(path, None, f"no lexicon here: {fix}")
        try:
            return cls.from_bytes(file.read_bytes(), file.parent.absolute())
        except SubcatError as error:
            raise input_error(file, None, str(error)) from None


def names_lexicon(path: str | os.PathLike[str]) -> bool:
    """Whether `Lexicon.from_disk` is the one to read it, and not a reader of tables or corpora."""
    place = Path(path)
    return is_builtin(path) or place.is_dir() or place.name in FULL_FILES or starts_as_lexicon(place)


def _without_text(entry: dict[str, Any]) -> dict[str, Any]:
    for part in (*entry["frames"], *entry["dependents"], *entry["case_frames"]):
        part.pop("examples", None)
        part.pop("note", None)
    entry.pop("unapplied", None)
    for rejected in entry["rejected"]:
        if rejected.get("decision"):  # its reason is "rejected by you: NOTE"
            rejected["reason"] = rejected["reason"].partition(":")[0]
    return entry


def as_key(verb: str) -> str:
    return unicodedata.normalize("NFC", verb)
