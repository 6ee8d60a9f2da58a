"""What a build is asked to do, worked out and checked before any of the corpus is read."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any, Literal

from ..core.tree import Sentence
from ..corpus.docs import sentences_of
from ..corpus.files import InputFile, find_files
from ..errors import SubcatError
from ..lexicon.builtin import is_builtin
from ..lexicon.decisions.files import find_tables
from ..lexicon.decisions.table import read_decisions
from ..lexicon.lexicon import Lexicon
from ..settings import CorpusSettings, Settings, load_settings
from ..store.folder import FULL_FILES, is_build, starts_as_lexicon
from ..store.manifest import Build, open_build
from .learn.method import Method

UNNAMED_PRIOR = "(a Lexicon object)"


@dataclass
class Job:
    paths: list[Path]
    """The files and folders that were named, without earlier builds."""
    files: list[InputFile]
    """The corpus files in those."""
    unread: dict[Path, str]
    """The other files in them, each with the reason."""
    sentences: Iterator[Sentence] | None
    """Those of the Docs that were given."""
    earlier: list[Build]
    """The builds that were named as inputs."""
    output: Path | None
    method: Method
    tables: list[Path]
    """Those of the user's decisions."""


def prepare_job(
    corpus: Any,
    output: Path | None,
    config: str | os.PathLike[str] | Mapping[str, Any] | None,
    overrides: Mapping[str, Any],
    decisions: str | os.PathLike[str] | Literal[False] | None,
    prior: Lexicon | None = None,
) -> Job:
    paths, docs, lang = _paths_and_docs(corpus)
    for path in paths:
        if is_builtin(path) or starts_as_lexicon(path):
            raise SubcatError(f"{path} is a lexicon, with no stored observations: to lean on it, give it as --prior")
    earlier = [open_build(path) for path in paths if is_build(path)]
    paths = [path for path in paths if not is_build(path)]
    if lang := next((each.manifest.lang for each in earlier if each.manifest.lang), lang):
        overrides = {"corpus.lang": lang, **overrides}
    elif earlier and not any(each.files for each in earlier):
        raise SubcatError(f"{earlier[0].folder}: no stored observations here: name the corpus, or its build's folder")
    if config is None and output and [each.folder.resolve() for each in earlier] == [output.resolve()]:
        config = _inherited(earlier[0].manifest.settings, has_new_text=bool(paths or docs))
    settings = _with_lasting_prior(load_settings(config, overrides), output, prior)
    if not paths and not docs:
        _refuse_idle_options(overrides, settings.corpus, earlier)
    continued = [open_build(output), *earlier] if output and is_build(output) else earlier
    remembered = {each.folder: each.manifest.decisions for each in continued}
    tables = [] if decisions is False else find_tables(decisions, output, remembered)
    method = Method(settings, read_decisions(tables), prior)
    files, unread = find_files(paths, settings.corpus)
    return Job(paths, files, unread, docs and _sentences(docs), earlier, output, method, tables)


def _with_lasting_prior(settings: Settings, output: Path | None, prior: Lexicon | None) -> Settings:
    """A rebuild inherits the prior's name, in whatever folder it is run."""
    name = UNNAMED_PRIOR if prior is not None else settings.lexicon.prior
    if name and name != UNNAMED_PRIOR and not is_builtin(name):
        path = Path(name).resolve()
        if output and output.resolve() in (path, path.parent if path.name in FULL_FILES else None):
            raise SubcatError(f"{name}: the build would replace its own prior: choose another --output")
        name = str(path)
    return settings.model_copy(update={"lexicon": settings.lexicon.model_copy(update={"prior": name})})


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


def _doc_and_meta(item: Any) -> tuple[Any, Mapping[str, object]]:
    doc, context = item if isinstance(item, tuple) and len(item) == 2 else (item, {})
    if not hasattr(doc, "has_annotation"):
        raise SubcatError(f"expected paths and then Docs or (Doc, metadata) pairs, not {type(item).__name__}")
    return doc, context if isinstance(context, Mapping) else {"context": context}


def _sentences(docs: Iterable[Any]) -> Iterator[Sentence]:
    for number, item in enumerate(docs, 1):
        doc, meta = _doc_and_meta(item)
        yield from sentences_of(doc, str(meta.get("id", number)), "", 0, meta)


def _inherited(settings: dict[str, Any], *, has_new_text: bool) -> dict[str, Any]:
    """A rebuild in place changes only what it is told to. But how its files were read says nothing of new ones."""
    if not has_new_text:
        return settings
    return settings | {"corpus": {"script": settings.get("corpus", {}).get("script")}}


def _refuse_idle_options(given: Mapping[str, Any], settings: CorpusSettings, earlier: list[Build]) -> None:
    """Observations are taken as they are, so another parser would be recorded and never run."""
    readings = [file.reading["corpus"] for each in earlier for file in each.files if file.reading]
    for key in "model", "encoding", "text_field", "columns", "ignore_trees":
        value = getattr(settings, key)
        if given.get(f"corpus.{key}") and readings and all(each.get(key) != value for each in readings):
            option = key.replace("_", "-") + ("" if value is True else f" {value}")
            raise SubcatError(f"--{option} applies to no file: to read the corpus again, name its files")
