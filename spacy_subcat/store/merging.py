"""Earlier builds as input: their shards join the new store, and nothing is parsed."""

import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..errors import input_error
from .folder import phrases_of, replacing
from .reading import Store


def adopt_shards(stores: Iterable[tuple[Path, Store]], own: Sequence[Path], folder: Path, lang: str) -> list[Path]:
    """The shards of these builds and our own, each once, in the order that one build of all their files has."""
    fresh = Store(own)
    by_file: dict[str, list[Path]] = {}
    for place, store in [(folder.parent, fresh), *stores]:
        its_files: dict[str, list[Path]] = {}
        for shard, info in zip(store.shards, store.infos, strict=True):
            if info.lang != lang:
                raise input_error(place, None, f"its observations are of {info.lang!r}, not {lang!r}")
            its_files.setdefault(info.file or shard.name, []).append(shard)
        for file, shards in its_files.items():
            known = by_file.setdefault(file, shards)
            if [shard.name for shard in known] != [shard.name for shard in shards]:
                cause = f"another input has {file} too, with other content, parser or settings: leave one out"
                raise input_error(place, None, cause)
    adopted = []
    for file in sorted(by_file, key=Path):
        for shard in by_file[file]:
            adopted.append(folder / shard.name)
            if phrases_of(shard).exists():
                _copy(phrases_of(shard), phrases_of(adopted[-1]))
            _copy(shard, adopted[-1])
    return adopted


def _copy(path: Path, target: Path) -> None:
    if not target.exists():
        target.parent.mkdir(exist_ok=True)
        with path.open("rb") as source, replacing(target) as copy:
            shutil.copyfileobj(source, copy)
