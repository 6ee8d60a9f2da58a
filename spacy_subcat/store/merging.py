"""Earlier builds as input: their shards join the new store, and nothing is parsed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..errors import input_error
from .folder import content_of, copy_once, phrases_of
from .reading import Store


@dataclass
class _File:
    path: str
    """As it was typed."""
    shards: list[Path] = field(default_factory=list)

    @property
    def content(self) -> tuple[str, ...]:
        return tuple(map(content_of, self.shards))


def adopt_shards(stores: Iterable[tuple[Path, Store]], own: Sequence[Path], folder: Path, lang: str) -> list[Path]:
    """The shards of these builds and our own, each once, in the order that one build of all their files has."""
    files = _files_of(Store(own), folder.parent, lang)
    named = {file.path: file for file in files.values()}
    for build, store in stores:
        its_files = _files_of(store, build, lang)
        # A file that was moved or copied between two builds is still one file.
        unmatched = Counter(file.content for place, file in files.items() if place not in its_files)
        for place, file in its_files.items():
            if (known := files.get(place) or named.get(file.path)) and known.content != file.content:
                cause = f"it has another version of {file.path}, with other content, parser or settings"
                raise input_error(build, None, f"{cause}: leave one out, or name the corpus files and not this build")
            if place not in files:
                unmatched[file.content] -= 1
                if unmatched[file.content] < 0:
                    files[place] = file
    adopted = []
    for file in sorted(files.values(), key=lambda file: (Path(file.path), file.content)):
        for shard in file.shards:
            adopted.append(folder / shard.name)
            copy_once(phrases_of(shard), phrases_of(adopted[-1]))
            copy_once(shard, adopted[-1])
    return adopted


def _files_of(store: Store, build: Path, lang: str) -> dict[str, _File]:
    """By their places. Sentences that came from memory are a file for each shard."""
    files: dict[str, _File] = {}
    for shard, info in zip(store.shards, store.infos, strict=True):
        if info.lang != lang:
            raise input_error(build, None, f"its observations are of {info.lang!r}, not {lang!r}")
        if info.sentences and not phrases_of(shard).exists():
            raise input_error(phrases_of(shard), None, "missing: copy the whole build, or build again from the corpus")
        path = info.file or shard.name
        files.setdefault(info.place or path, _File(path)).shards.append(shard)
    return files
