"""The main job: a corpus goes in, a lexicon comes out."""

import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, nullcontext
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any, Literal

from .corpus.docs import sentences_of
from .corpus.files import InputFile, find_files, printable
from .corpus.tree import Sentence
from .decisions.files import admit_table, find_tables, to_remember
from .decisions.table import read_decisions
from .errors import SubcatError
from .ingesting import Inputs, ingest
from .learning import Method, learn
from .lexicon import Lexicon
from .progress import progress_bar
from .settings import CorpusSettings, Settings, load_settings
from .store.folder import SHARD_FOLDER, building_in, is_build, remove_unused, shards_in
from .store.manifest import Build, open_build, write_manifest
from .store.merging import plan_reading
from .store.overwriting import check_losses
from .store.reading import Store
from .store.runners import collecting_seldom, open_runner

PathLike = str | os.PathLike[str]


def build(
    corpus: PathLike | Iterable[Any],
    *,
    lang: str | None = None,
    output: PathLike | None = None,
    overwrite: bool = False,
    model: str | None = None,
    config: PathLike | Mapping[str, Any] | None = None,
    filter: str | None = None,
    similarity: str | None = None,
    case_frames: bool | None = None,
    overrides: Mapping[str, Any] | None = None,
    decisions: PathLike | Literal[False] | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: bool = True,
) -> Lexicon:
    """Learn a lexicon from files and folders, and from Docs or (Doc, metadata) pairs as `nlp.pipe` gives them.

    A folder may be an earlier build, whose observations are then used as they are. Paths come before Docs.
    With `output`, the lexicon and its observations are saved there; if it has another corpus, only with `overwrite`.
    `config` is a `.cfg` file or its sections as a dict, and `overrides` has single settings, like
    `{"filter.threshold": 0.1}`. `decisions` is a table to apply besides the one in `output`; False applies none.
    """
    if not isinstance(corpus, str | os.PathLike | Iterable) or not isinstance(model, str | os.PathLike | None):
        raise SubcatError("expected paths and a model's name, or Docs: use build(nlp.pipe(texts)), or DocBin.get_docs")
    paths, docs, lang_of_docs = _paths_and_docs(corpus)
    earlier = [open_build(path) for path in paths if is_build(path)]
    paths = [path for path in paths if not is_build(path)]
    place = None if output is None else Path(output)
    options = {
        "corpus.lang": lang or next((each.manifest.lang for each in earlier if each.manifest.lang), lang_of_docs),
        "corpus.model": model and os.fspath(model),
        "filter.@filters": filter,
        "similarity.@similarities": similarity,
        "lexicon.case_frames": case_frames,
    }
    given = {**{key: value for key, value in options.items() if value is not None}, **(overrides or {})}
    if config is None and place and [each.folder.resolve() for each in earlier] == [place.resolve()]:
        config = _inherited(earlier[0].manifest.settings, has_new_text=bool(paths or docs))
    if earlier and "corpus.lang" not in given and not any(each.files for each in earlier):
        raise SubcatError(f"{earlier[0].folder}: no stored observations here: name the corpus, or its build's folder")
    settings = load_settings(config, given)
    if not paths and not docs:
        _refuse_idle_options(given, earlier)
    continued = [open_build(place), *earlier] if place and is_build(place) else earlier
    remembered = {each.folder: each.manifest.decisions for each in continued}
    tables = [] if decisions is False else find_tables(decisions, place, remembered)
    method = Method(settings, read_decisions(tables))
    files, unread = find_files(paths, settings.corpus)

    with ExitStack() as stack:
        stack.enter_context(nullcontext() if docs else collecting_seldom())
        folder = place or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        admit_table(folder)
        scratch = stack.enter_context(building_in(folder))
        found = open_build(folder)  # again, now that no other build can change it
        earlier = [found if each.folder.samefile(folder) else each for each in earlier]
        readings, adopted = plan_reading(files, earlier, settings, is_told_how=_says_how_to_read(settings))
        removed = [] if overwrite else check_losses(found, paths, files, unread, earlier)
        write_manifest(folder, found.manifest)  # so that shards which it doesn't list are known to be unfinished

        runner = stack.enter_context(open_runner(jobs, scheduler))
        inputs = Inputs(readings, docs and _sentences(docs), adopted, [each.folder for each in earlier])
        size = 0 if docs else sum(file.path.stat().st_size for file, _ in readings)
        with progress_bar("Reading", size or None, progress and bool(readings or docs)) as advance:
            stored, copies = ingest(inputs, folder.absolute(), scratch, settings, runner, advance)
        shards = [name for file in stored for name in file.shards]
        store = Store([folder.absolute() / SHARD_FOLDER / name for name in shards])
        _require_verbs(store, files)
        manifest = replace(found.manifest, lang=settings.corpus.lang, home=str(folder.resolve()), files=stored)
        write_manifest(folder, replace(manifest, replaced=sorted(set(shards_in(folder)).difference(shards))))

        with collecting_seldom(), progress_bar("Learning", 2 * len(store), progress) as advance:
            lexicon = learn(store, method, advance, runner, scratch)
        about = lexicon.header.corpus
        about["unread"] = _unread(unread, [found, *earlier], {held.file.path for held in adopted})
        about |= {name: lines for name, lines in (("copies", copies), ("removed", removed)) if lines}
        if files_of_decisions := to_remember(tables, place):
            about.setdefault("decisions", {"rows": [], "unused": []})["files"] = files_of_decisions
        if output is not None:
            lexicon.folder, lexicon.header.shards = folder.absolute(), shards
            lexicon.to_disk(folder)
            remove_unused(folder, {*shards, *(name for file in stored for name in file.parses)})
            write_manifest(folder, replace(manifest, replaced=[], settings=method.record, decisions=files_of_decisions))
    return lexicon


def _paths_and_docs(corpus: Any) -> tuple[list[Path], Iterator[Any] | None, str | None]:
    """The paths at the start; the Docs after them, if any, and their language."""
    items = iter([corpus] if isinstance(corpus, str | os.PathLike) or hasattr(corpus, "vocab") else corpus)
    paths: set[Path] = set()
    for item in items:
        if not isinstance(item, str | os.PathLike):
            return sorted(paths), chain([item], items), _doc_and_meta(item)[0].lang_
        if isinstance(item, str) and item.count(" ") > 2 and not os.path.exists(item):  # noqa: PTH110
            raise SubcatError(f"no such file or folder: {item[:80]!r}; for texts, use build(nlp.pipe(texts))")
        paths.add(Path(item))
    if not paths:
        raise SubcatError("the corpus is empty")
    return sorted(paths), None, None


def _inherited(settings: dict[str, Any], *, has_new_text: bool) -> dict[str, Any]:
    """A rebuild in place changes only what it is told to. But how its files were read says nothing of new ones."""
    if not has_new_text:
        return settings
    return settings | {"corpus": {"script": settings.get("corpus", {}).get("script")}}


def _refuse_idle_options(given: Mapping[str, Any], earlier: list[Build]) -> None:
    """Observations are taken as they are, so another parser would be recorded and never run."""
    readings = [file.reading["corpus"] for each in earlier for file in each.files if file.reading]
    for key in "model", "encoding", "text_field":
        if (value := given.get(f"corpus.{key}")) and readings and all(each[key] != value for each in readings):
            option = key.replace("_", "-")
            raise SubcatError(f"--{option} {value} applies to no file: to read the corpus again, name its files")


def _says_how_to_read(settings: Settings) -> bool:
    return settings.corpus != CorpusSettings(lang=settings.corpus.lang, script=settings.corpus.script)


def _unread(passed_over: Mapping[Path, str], builds: list[Build], stored: set[str]) -> list[str]:
    """Without the builds that take part, and the files that those had read."""
    known = stored | {os.path.realpath(each.folder) for each in builds}
    return [f"{printable(path)}: {why}" for path, why in passed_over.items() if os.path.realpath(path) not in known]


def _doc_and_meta(item: Any) -> tuple[Any, Mapping[str, object]]:
    doc, context = item if isinstance(item, tuple) and len(item) == 2 else (item, {})
    if not hasattr(doc, "has_annotation"):
        raise SubcatError(f"expected paths and then Docs or (Doc, metadata) pairs, not {type(item).__name__}")
    return doc, context if isinstance(context, Mapping) else {"context": context}


def _sentences(docs: Iterable[Any]) -> Iterator[Sentence]:
    for number, item in enumerate(docs, 1):
        doc, meta = _doc_and_meta(item)
        yield from sentences_of(doc, str(meta.get("id", number)), "", 0, meta)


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
