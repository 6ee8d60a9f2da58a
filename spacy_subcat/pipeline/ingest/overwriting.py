"""Keeps a build from removing observations that it wasn't asked to replace."""

import os
import shlex
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

from ...corpus.files import InputFile, uncompressed
from ...errors import input_error
from ...store.manifest import Build, StoredFile, digest_of, place_of

LISTED = 3


def check_losses(
    output: Build, inputs: Sequence[Path], files: Sequence[InputFile], unread: Collection[Path], earlier: list[Build]
) -> list[str]:
    """Refuse to build another corpus into `output`. Returns the files that the user has taken out of this one.

    `files` and `unread` are what was found in `inputs`, and `earlier` has the builds among those.
    """
    stored = [file for file in output.manifest.files + output.unfinished if file.observations]
    lost = _not_continued(output, stored, files, earlier)
    removed = []
    for folder in [path.resolve() for path in inputs if path.is_dir()]:
        # A folder is the same corpus as long as some of its files are: not if it was emptied and filled again.
        inside = {
            id(file): path for file in stored for path in output.paths_of(file) if path.is_relative_to(folder)
        }  # fmt: skip
        if inside.keys() - set(map(id, lost)):
            removed += [
                file
                for file in lost
                if id(file) in inside and not file.is_named and _is_deleted(inside[id(file)], unread)
            ]
    if lost := [file for file in lost if file not in removed]:
        raise input_error(output.folder, None, _refusal(output, lost))
    return list(dict.fromkeys(file.label for file in removed))


def _not_continued(
    output: Build, stored: list[StoredFile], files: Sequence[InputFile], earlier: list[Build]
) -> list[StoredFile]:
    """Those that the new build has in no version: neither at their place, nor moved."""
    files = [file for file in files if file.path.is_file()]
    adopted = [file for build in earlier for file in build.files]
    shards = {name for file in adopted for name in file.shards}
    places = {file.place for file in adopted if file.place} | {place_of(file.path) for file in files}
    paths, labels = {uncompressed(file.path.resolve()) for file in files}, {file.label for file in files}
    lost = [
        file
        for file in stored
        if not (file.shards and shards.issuperset(file.shards))
        and file.place not in places
        and paths.isdisjoint(map(uncompressed, output.paths_of(file)))
        and (file.shards or file.label not in labels)  # a lexicon that was saved alone knows no more than that
    ]
    by_size: dict[int, list[Path]] = {}
    by_stem: dict[str, list[Path]] = {}
    for each in files if lost else ():
        by_size.setdefault(each.path.stat().st_size, []).append(each.path)
        by_stem.setdefault(each.stem, []).append(each.path)
    digest, digests = cache(digest_of), {file.digest for file in adopted}

    def has_moved(file: StoredFile) -> bool:
        """Under any name; or under its own, with more text at the end."""
        candidates = by_size.get(file.size, []) + by_stem.get(file.stem, [])
        return file.digest in digests or any(digest(path, file.size) == file.digest for path in candidates)

    return [file for file in lost if not (file.digest and has_moved(file))]


def _is_deleted(path: Path, unread: Collection[Path]) -> bool:
    """And not merely behind a broken link, in a folder that can't be read, or under an ending like `.zip` or `.bak`."""
    stem = path.with_name(InputFile(path, "").stem + ".")
    places = [Path(os.path.realpath(each)) for each in unread]
    return not os.path.lexists(path) and not any(
        path.is_relative_to(each) or str(each).startswith(str(stem)) for each in places
    )


def _refusal(output: Build, lost: list[StoredFile]) -> str:
    replace = "to replace it, add --overwrite (overwrite=True)"
    if not any(file.shards for file in lost):
        return f"this build would remove the lexicon of another corpus: choose another folder; {replace}"
    all_names = list(dict.fromkeys(file.name for file in lost))
    names = ", ".join(all_names[:LISTED]) + (f" and {len(all_names) - LISTED:,} more" * (len(all_names) > LISTED))
    folder = shlex.quote(str(output.folder))
    if any(file in output.files for file in lost):
        add = f"to add to the build, name it as an input too (`spacy-subcat build {folder} NEW --output {folder}`)"
    else:
        add = "to go on with that unfinished build, name its files too"
        replace = replace.replace("replace it", "give it up")
    return f"this build would remove {sum(f.observations for f in lost):,} observations of {names}: {add}; {replace}"
