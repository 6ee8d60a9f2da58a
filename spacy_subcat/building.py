"""The main job: a corpus goes in, a lexicon comes out."""

import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, nullcontext
from itertools import chain
from pathlib import Path
from typing import Any, Literal

from .corpus.docs import sentences_of
from .corpus.files import InputFile, find_files, printable
from .corpus.tree import Sentence
from .decisions.files import admit_table, find_tables, to_remember
from .decisions.table import read_decisions
from .errors import SubcatError, input_error
from .learning import Method, learn
from .lexicon import Lexicon
from .progress import progress_bar
from .settings import load_settings
from .store.folder import LEXICON_FILE, SHARD_FOLDER, building_in, is_build, remove_unused
from .store.merging import adopt_shards
from .store.reading import Store
from .store.runners import collecting_seldom, open_runner
from .store.writing import store_files, store_sentences

PathLike = str | os.PathLike[str]


def build(
    corpus: PathLike | Iterable[Any],
    *,
    lang: str | None = None,
    output: PathLike | None = None,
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
    """Learn a lexicon from files and folders, or from Docs or (Doc, metadata) pairs as `nlp.pipe` gives them.

    A folder may be an earlier build, whose observations are then used as they are.
    With `output`, the lexicon and its observations are saved there. `config` is a `.cfg` file or
    its sections as a dict, and `overrides` has single settings, like `{"filter.threshold": 0.1}`.
    `decisions` is a table to apply besides `decisions.tsv` in `output`; False applies none.
    """
    if not isinstance(corpus, str | os.PathLike | Iterable) or not isinstance(model, str | os.PathLike | None):
        raise SubcatError("expected paths and a model's name, or Docs: use build(nlp.pipe(texts)), or DocBin.get_docs")
    items = iter([corpus] if isinstance(corpus, str | os.PathLike) or hasattr(corpus, "vocab") else corpus)
    first = next(items, None)
    if first is None:
        raise SubcatError("the corpus is empty")
    items = chain([first], items)
    has_paths = isinstance(first, str | os.PathLike)
    if isinstance(first, str) and first.count(" ") > 2 and not os.path.exists(first):  # noqa: PTH110
        raise SubcatError(f"no such file or folder: {first[:80]!r}; for texts, use build(nlp.pipe(texts))")
    paths = sorted(map(Path, items)) if has_paths else []
    earlier = {path: Lexicon.from_disk(path) for path in paths if _is_earlier_build(path)}
    known_lang = next((each.lang for each in earlier.values()), None) if has_paths else _doc_and_meta(first)[0].lang_
    options = {
        "corpus.lang": lang or known_lang,
        "corpus.model": model and os.fspath(model),
        "filter.@filters": filter,
        "similarity.@similarities": similarity,
        "lexicon.case_frames": case_frames,
    }
    given = {**{key: value for key, value in options.items() if value is not None}, **(overrides or {})}
    place = None if output is None else Path(output)
    if config is None and place and [path.resolve() for path in earlier] == [place.resolve()]:
        config = next(iter(earlier.values())).settings  # a rebuild in place changes only what it is told to
    settings = load_settings(config, given)
    tables = [] if decisions is False else find_tables(decisions, place, earlier)
    method = Method(settings, read_decisions(tables))
    files, unread = find_files([path for path in paths if path not in earlier], settings.corpus)

    with ExitStack() as stack:
        stack.enter_context(collecting_seldom() if has_paths else nullcontext())
        runner = stack.enter_context(open_runner(jobs, scheduler))
        folder = Path(output if output is not None else stack.enter_context(tempfile.TemporaryDirectory()))
        admit_table(folder)
        shard_folder, scratch = stack.enter_context(building_in(folder))
        size = sum(file.path.stat().st_size for file in files)
        with progress_bar("Reading", size or None, progress and (bool(files) or not has_paths)) as advance:
            if has_paths:
                shards = store_files(files, shard_folder, scratch, settings, runner, advance)
            else:
                shards = store_sentences(_sentences(items), shard_folder, scratch, settings, advance)
        if earlier:
            stores = [(path, lexicon.observations()) for path, lexicon in earlier.items()]
            shards = adopt_shards(stores, shards, shard_folder, settings.corpus.lang)
        store = Store(shards)
        _require_verbs(store, files)
        with collecting_seldom(), progress_bar("Learning", 2 * len(store), progress) as advance:
            lexicon = learn(store, method, advance, runner, scratch)
        lexicon.header.corpus["unread"] = list(map(printable, unread))
        if files_of_decisions := to_remember(tables, place):
            lexicon.header.corpus.setdefault("decisions", {"rows": [], "unused": []})["files"] = files_of_decisions
        if output is not None:
            lexicon.folder, lexicon.header.shards = folder.absolute(), [shard.name for shard in shards]
            lexicon.to_disk(folder)
            remove_unused(folder, lexicon.header.shards)
    return lexicon


def _is_earlier_build(path: Path) -> bool:
    if (path / LEXICON_FILE).is_file():
        return is_build(path)
    if (path / SHARD_FOLDER).is_dir() and is_build(path):
        raise input_error(path, None, "this build is unfinished: run its command again first")
    return False


def _doc_and_meta(item: Any) -> tuple[Any, Mapping[str, object]]:
    doc, context = item if isinstance(item, tuple) and len(item) == 2 else (item, {})
    if not hasattr(doc, "has_annotation"):
        raise SubcatError(f"expected paths, Docs or (Doc, metadata) pairs, not {type(item).__name__}")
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
