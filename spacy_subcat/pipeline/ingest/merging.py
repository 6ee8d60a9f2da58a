"""Earlier builds as input. Their shards join the new build as they are, and a damaged one is made again."""

from collections.abc import Sequence
from pathlib import Path

from ...corpus.files import InputFile, format_of, named_format
from ...errors import input_error
from ...settings import Settings
from ...store.folder import PARSE_FOLDER, SHARD_FOLDER, phrases_of
from ...store.manifest import Build, StoredFile, digest_of
from ...store.parquet import Damaged
from ...store.shards import checked_info
from ...system.files import copy_once
from .copies import Held
from .sharding import FileToRead


def plan_reading(
    files: Sequence[InputFile], earlier: Sequence[Build], settings: Settings, *, is_told_how: bool
) -> tuple[list[FileToRead], list[Held]]:
    """What to read, and what to take from the earlier builds.

    Reading settings belong to the files that they were given for: a file that an earlier build has, unchanged,
    keeps its own, unless this build `is_told_how` to read.
    """
    readings = {file.path.resolve(): (file, settings) for file in files}
    named, adopted = set(readings), []
    by_size: dict[int, list[Path]] = {}
    for each in filter(Path.is_file, sorted(named) if earlier else ()):
        by_size.setdefault(each.stat().st_size, []).append(each)
    for build in earlier:
        _check(build, settings.corpus.lang)
        for stored in build.files:
            paths = build.paths_of(stored)
            if stored.digest and not any(map(Path.exists, paths)):  # it may have moved
                paths = by_size.get(stored.size, [])
            if path := next((path for path in paths if path in named and _is_unchanged(stored, path)), None):
                if not is_told_how:
                    readings[path] = readings[path][0], _settings_of(stored, settings, "corpus")
                if stored.digest:
                    continue
            if not (damage := _damage(build, stored)):
                adopted.append(Held(stored, build.folder / SHARD_FOLDER, build.folder))
            elif stored.reading and (path := next((path for path in paths if _is_unchanged(stored, path)), None)):
                readings.setdefault(path, _reading_again(stored, path, settings))
            else:
                why = f"{stored.label} is gone or changed" if stored.path else "its corpus is not at hand"
                fix = "restore one of them, or build from the corpus with --overwrite"
                raise input_error(damage.path, None, f"{damage.state}, and {why}: {fix}")
    return sorted(readings.values(), key=lambda reading: reading[0].path), adopted


def adopt(held: Held, build: Path) -> None:
    """Copy a file's shards, with their phrases and parses."""
    for name in held.file.shards:
        copy_once(phrases_of(held.shards / name), phrases_of(build / SHARD_FOLDER / name))
        copy_once(held.shards / name, build / SHARD_FOLDER / name)
    for name in held.file.parses:
        copy_once(held.shards.with_name(PARSE_FOLDER) / name, build / PARSE_FOLDER / name)


def _check(build: Build, lang: str) -> None:
    if not any(file.shards for file in build.files):
        if build.unfinished:
            raise input_error(build.folder, None, "this build is unfinished: run its command again first")
        raise input_error(build.folder, None, "no stored observations here: name the corpus, or its build's folder")
    if build.manifest.lang != lang:
        raise input_error(build.folder, None, f"its observations are of {build.manifest.lang!r}, not {lang!r}")


def _damage(build: Build, stored: StoredFile) -> Damaged | None:
    try:
        for name in stored.shards:
            checked_info(build.folder / SHARD_FOLDER / name)
    except Damaged as error:
        return error
    return None


def _is_unchanged(stored: StoredFile, path: Path) -> bool:
    """Without a digest, a file at the same place is taken to be."""
    if not path.is_file() or not stored.digest:
        return path.is_file()
    return path.stat().st_size == stored.size and digest_of(path, stored.size) == stored.digest


def _settings_of(stored: StoredFile, settings: Settings, *sections: str) -> Settings:
    its_own = {name: section for name, section in stored.reading.items() if name in sections}
    return Settings.model_validate(settings.model_dump() | its_own)


def _reading_again(stored: StoredFile, path: Path, settings: Settings) -> FileToRead:
    settings = _settings_of(stored, settings, "corpus", "cues")
    path = Path(stored.label) if Path(stored.label).resolve() == path else path
    format = named_format(settings.corpus) or format_of(Path(stored.label)) or ""
    return InputFile(path, format, stored.is_named), settings
