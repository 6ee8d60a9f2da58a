"""The first half of a build: from files, Docs and earlier builds to the shards of one corpus, each sentence once."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...core.tree import Sentence
from ...languages import get_language
from ...parallel.runners import Runner
from ...settings import Settings
from ...store.folder import SHARD_FOLDER
from ...store.manifest import StoredFile
from .copies import Held, find_copies
from .merging import adopt
from .sharding import FileToRead, store_files, store_sentences


@dataclass
class Inputs:
    readings: list[FileToRead]
    sentences: Iterable[Sentence] | None
    """Those of Docs."""
    adopted: list[Held]
    """The files of earlier builds."""
    builds: Sequence[Path]


def ingest(
    inputs: Inputs, folder: Path, scratch: Path, settings: Settings, runner: Runner, advance: Callable[[int], None]
) -> tuple[list[StoredFile], list[str]]:
    """The corpus's files, in the order that one build of them all has; and a line for each copy that is left out."""
    builds = [folder, *(build.absolute() for build in inputs.builds)]
    read = store_files(inputs.readings, builds, scratch, get_language(settings.corpus.lang), runner, advance)
    if inputs.sentences is not None:
        read.append(store_sentences(inputs.sentences, folder, settings, advance))
    # Of two equal files the first stays: one that was just read, and `a.conllu` before `backup/a.conllu`.
    read.sort(key=lambda file: (len(Path(file.label).parts), len(file.label)))
    files, shards = [], set[str]()
    for held in [Held(file, folder / SHARD_FOLDER) for file in read] + inputs.adopted:
        if held.file.shards and not shards.issuperset(held.file.shards):
            files.append(held)
            shards.update(held.file.shards)
    copies = find_copies(files)
    kept = [held for at, held in enumerate(files) if at not in copies]
    for held in kept:
        adopt(held, folder)
    notes = [_note(files[copy], files[original]) for copy, original in copies.items()]
    # If another text has taken a file's place, its observations are all that is left of it.
    taken = {held.file.place for held in kept if held.build is None}
    stored = [replace(h.file, place="", path="") if h.build and h.file.place in taken else h.file for h in kept]
    return sorted(stored, key=lambda file: Path(file.label)), notes


def _note(copy: Held, original: Held) -> str:
    where = f"as {copy.build} has it, it" if copy.build else "it"
    return f"{copy.file.name}: {where} gives way to {original.name}, whose text and annotation are used"
