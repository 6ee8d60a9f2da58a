"""Runs a build: ingests the corpus into the output folder, learns a lexicon from it, and saves that."""

import os
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack, nullcontext
from dataclasses import replace
from pathlib import Path

from ..corpus.files import InputFile, printable
from ..errors import SubcatError
from ..lexicon.decisions.files import admit_table, to_remember
from ..lexicon.lexicon import Lexicon
from ..parallel.runners import collecting_seldom, open_runner
from ..settings import CorpusSettings, Settings
from ..store.folder import SHARD_FOLDER, building_in, remove_unused, shards_in
from ..store.manifest import Build, open_build, write_manifest
from ..store.store import Store
from ..system.progress import progress_bar
from .ingest.corpus import Inputs, ingest
from .ingest.merging import plan_reading
from .ingest.overwriting import check_losses
from .job import Job
from .learn.passes import learn


def run(job: Job, *, overwrite: bool, jobs: int, scheduler: str | None, progress: bool) -> Lexicon:
    """The manifest is written after each step, so that whatever stops a build, what it has read can be used."""
    settings = job.method.settings
    with ExitStack() as stack:
        stack.enter_context(nullcontext() if job.sentences else collecting_seldom())
        folder = job.output or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        admit_table(folder)
        scratch = stack.enter_context(building_in(folder))
        found = open_build(folder)  # again, now that no other build can change it
        earlier = [found if each.folder.samefile(folder) else each for each in job.earlier]
        readings, adopted = plan_reading(job.files, earlier, settings, is_told_how=_says_how_to_read(settings))
        removed = [] if overwrite else check_losses(found, job.paths, job.files, job.unread, earlier)
        write_manifest(folder, found.manifest)  # shards that it doesn't list are then known to be unfinished

        runner = stack.enter_context(open_runner(jobs, scheduler))
        inputs = Inputs(readings, job.sentences, adopted, [each.folder for each in earlier])
        size = 0 if job.sentences else sum(file.path.stat().st_size for file, _ in readings)
        with progress_bar("Reading", size or None, progress and bool(readings or job.sentences)) as advance:
            stored, copies = ingest(inputs, folder.absolute(), scratch, settings, runner, advance)
        shards = [name for file in stored for name in file.shards]
        store = Store([folder.absolute() / SHARD_FOLDER / name for name in shards])
        _require_verbs(store, job.files)
        manifest = replace(found.manifest, lang=settings.corpus.lang, home=str(folder.resolve()), files=stored)
        write_manifest(folder, replace(manifest, replaced=sorted(set(shards_in(folder)).difference(shards))))

        with collecting_seldom(), progress_bar("Learning", 2 * len(store), progress) as advance:
            lexicon = learn(store, job.method, advance, runner, scratch, folder=job.output and folder.absolute())
        about = lexicon.header.corpus
        about["unread"] = _unread(job.unread, [found, *earlier], {held.file.path for held in adopted})
        about |= {name: lines for name, lines in (("copies", copies), ("removed", removed)) if lines}
        if tables := to_remember(job.tables, job.output):
            about.setdefault("decisions", {"rows": [], "unused": []})["files"] = tables
        if job.output:
            lexicon.folder, lexicon.header.shards = folder.absolute(), shards
            lexicon.to_disk(folder)
            remove_unused(folder, set(shards).union(*(file.parses for file in stored), *lexicon.header.learnt.values()))
            write_manifest(folder, replace(manifest, replaced=[], settings=job.method.record, decisions=tables))
    return lexicon


def _says_how_to_read(settings: Settings) -> bool:
    return settings.corpus != CorpusSettings(lang=settings.corpus.lang, script=settings.corpus.script)


def _unread(passed_over: Mapping[Path, str], builds: list[Build], stored: set[str]) -> list[str]:
    """Without the builds that take part, and the files that those had read."""
    known = stored | {os.path.realpath(each.folder) for each in builds}
    return [f"{printable(path)}: {why}" for path, why in passed_over.items() if os.path.realpath(path) not in known]


def _require_verbs(store: Store, files: list[InputFile]) -> None:
    if len(store):
        return
    place = f"{files[0].path}{' and the other files' if len(files) > 1 else ''}: " if files else ""
    sentences = sum(info.sentences for info in store.infos)
    skipped = [fault for info in store.infos for fault in info.skipped]
    if skipped and not sentences:
        raise SubcatError(f"every sentence is malformed; the first: {skipped[0]}")
    cause = f"no word of its {sentences:,} sentences is tagged VERB" if sentences else "the corpus is empty"
    raise SubcatError(place + cause)
