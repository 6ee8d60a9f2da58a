"""Earlier builds as input: their shards join the new store, and nothing is parsed."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from ..errors import input_error
from .folder import content_of, copy_once, phrases_of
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
        contents = {tuple(map(content_of, shards)) for shards in by_file.values()}
        for file, shards in its_files.items():
            if file not in by_file and tuple(map(content_of, shards)) in contents:
                continue  # one file by two paths
            known = by_file.setdefault(file, shards)
            if [shard.name for shard in known] != [shard.name for shard in shards]:
                cause = f"another input has {file} too, with other content, parser or settings: leave one out"
                raise input_error(place, None, cause)
    adopted = []
    for file in sorted(by_file, key=Path):
        for shard in by_file[file]:
            adopted.append(folder / shard.name)
            copy_once(phrases_of(shard), phrases_of(adopted[-1]))
            copy_once(shard, adopted[-1])
    return adopted
