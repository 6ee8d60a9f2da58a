"""Stanza's models: loaded from disk with no network call, downloaded once when they are missing."""

import json
import logging
import multiprocessing
import os
import pickle
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

from filelock import SoftFileLease

from ..errors import SubcatError
from ..languages.codes import script_of, standard_code

# Stanza adds "mwt" for the languages that have multi-word tokens.
PROCESSORS = ("tokenize", "pos", "lemma", "depparse")
INDEX = "resources.json"


def import_stanza() -> ModuleType:
    """The `stanza` module, or an error that says how to install it."""
    try:
        import stanza
    except ImportError as error:
        raise SubcatError(
            f"Stanza is needed here and can't be imported ({_brief(error)}): "
            'run `pip install ".[stanza]"` in the spacy-subcat checkout, or `pip install stanza`'
        ) from error
    return stanza


def limit_worker_threads() -> None:
    """Give a worker process one thread: PyTorch waits forever for threads that a fork didn't copy."""
    if multiprocessing.parent_process() is not None:
        import torch

        torch.set_num_threads(1)


def load_pipeline(lang: str, package: str, model_dir: str | Path | None, use_gpu: bool) -> Any:
    """A `stanza.Pipeline` that tokenizes, tags, lemmatizes and parses."""
    import_stanza()
    import torch

    if use_gpu and not torch.cuda.is_available():
        raise SubcatError(
            "a GPU was asked for, but PyTorch finds none: "
            "install a CUDA build of PyTorch on a machine with a GPU, or set use_gpu to false"
        )
    limit_worker_threads()
    folder, code = _provide(lang, package, model_dir)
    try:
        return _open(code, package, folder, use_gpu=use_gpu, download_method=None)
    except SubcatError:
        raise
    except (OSError, EOFError, RuntimeError, ValueError, pickle.UnpicklingError) as error:
        raise SubcatError(
            f"can't load Stanza's models for {lang!r} ({_brief(error)}): "
            f"if they are damaged, delete {folder / code} and they will be downloaded again"
        ) from error


def model_files(lang: str, package: str = "default", model_dir: str | Path | None = None) -> list[tuple[str, Path]]:
    """The files that `load_pipeline` reads, each with its name in the model folder."""
    folder, code = _provide(lang, package, model_dir)
    return [(file.as_posix(), folder / file) for file in _model_files(_read_index(folder), code, package)]


def stanza_code(index: Mapping[str, Any], tag: str) -> str | None:
    """The code under which Stanza keeps a language's models: `zh-hant` for `zh-TW`, `nb` for `no`."""
    codes = {name: entry.get("alias", name) for name, entry in index.items() if isinstance(entry, dict)}
    if tag.lower() in codes:
        return str(codes[tag.lower()])
    same = (code for code in codes.values() if standard_code(code) == standard_code(tag))
    # Where Stanza has models for several scripts, its codes name them.
    return next((code for code in same if "-" not in code or script_of(code) == script_of(tag)), None)


def _provide(lang: str, package: str, model_dir: str | Path | None) -> tuple[Path, str]:
    """The folder of models and the language's code in it, after a download if need be."""
    default_dir = os.environ.get("STANZA_RESOURCES_DIR") or import_stanza().resources.common.DEFAULT_MODEL_DIR
    if lang in ("xx", "mul"):
        raise SubcatError('subcat_stanza needs a language: add it with config={"lang": "hu"}, for example')
    folder = Path(model_dir or default_dir).expanduser().absolute()
    return folder, _on_disk(lang, package, folder) or _download(lang, package, folder)


def _open(code: str, package: str, folder: Path, **options: Any) -> Any:
    try:
        return import_stanza().Pipeline(
            code, dir=str(folder), package=package, processors=PROCESSORS, logging_level="ERROR", **options
        )
    except ImportError as error:
        # Stanza replaces the error that has the module's name with one of its own.
        module = error.name or getattr(error.__context__, "name", None)
        cause = f"{module}: run `pip install {module.partition('.')[0]}`" if module else f"a library ({_brief(error)})"
        raise SubcatError(f"Stanza's package {package!r} for {code!r} needs {cause}") from error


def _read_index(folder: Path) -> dict[str, Any]:
    path = folder / INDEX
    try:
        return json.loads(path.read_bytes()) if path.is_file() else {}
    except (OSError, ValueError) as error:
        raise SubcatError(f"{path}: {_brief(error)}; delete it and it will be downloaded again") from error


def _model_files(index: dict[str, Any], lang: str, package: str) -> list[Path]:
    """The files that a language's package needs, with the embeddings that they depend on."""
    common = import_stanza().resources.common
    offered = index[lang].get("packages", {})
    parsers = sorted(name for name, models in offered.items() if set(PROCESSORS) <= set(models))
    if package not in parsers:
        fix = f"set package to one of {', '.join(parsers)}" if parsers else "use another parser"
        raise SubcatError(f"Stanza has no package {package!r} that parses {lang!r}: {fix}")
    with_mwt = [name for name in (*PROCESSORS, "mwt") if name in offered[package]]
    models = common.maintain_processor_list(index, lang, None, dict.fromkeys(with_mwt, package))
    models = common.flatten_processor_list(common.add_dependencies(index, lang, models))
    # Some processors have no file: the lemmatizer "identity" copies the form.
    return [Path(lang, kind, f"{name}.pt") for kind, name in models if name in index[lang].get(kind, {})]


def _on_disk(lang: str, package: str, folder: Path) -> str | None:
    """Stanza's code for the language, if all its models are there."""
    index = _read_index(folder)
    code = stanza_code(index, lang)
    return code if code and all((folder / file).is_file() for file in _model_files(index, code, package)) else None


def _download(lang: str, package: str, folder: Path) -> str:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Stanza keeps a file that fails its checksum, so it downloads into a folder of its own.
        with SoftFileLease(folder / ".download.lease"), TemporaryDirectory(dir=folder) as staging:
            if not (code := _on_disk(lang, package, folder)):  # Another worker may have held the lock.
                code = _fetch(lang, package, Path(staging))
                _install(code, package, Path(staging), folder)
            return code
    except SubcatError:
        raise
    except Exception as error:  # Stanza has several HTTP clients, whose errors share no base class.
        raise SubcatError(
            f"Stanza's models for {lang!r} are not in {folder} and the download failed ({_brief(error)}): "
            f"try again, or run stanza.download({lang.lower()!r}, model_dir=DIR) on a connected machine, "
            "copy DIR here and set STANZA_RESOURCES_DIR to it"
        ) from error


def _fetch(lang: str, package: str, staging: Path) -> str:
    common = import_stanza().resources.common
    with common.logging_level_context("ERROR", None):
        common.download_resources_json(str(staging), resources_url=common.DEFAULT_RESOURCES_URL)
    index = json.loads((staging / INDEX).read_bytes())
    if not (code := stanza_code(index, lang)):
        raise SubcatError(f"Stanza has no models for the language {lang!r}: give a code such as hu or pl")
    count = len(_model_files(index, code, package))
    logging.getLogger(__name__).warning("Downloading %d Stanza models for %r, once", count, code)
    # Unlike stanza.download, this also fetches the transformer that a package may be built on.
    _open(code, package, staging, use_gpu=False, download_method="reuse_resources")
    return code


def _install(lang: str, package: str, staging: Path, folder: Path) -> None:
    new = _read_index(staging)
    for file in _model_files(new, lang, package):
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (staging / file).replace(folder / file)
    # Other languages keep their entries: a newer index may name files that aren't on disk.
    index = new | _read_index(folder) | {lang: new[lang]}
    (staging / INDEX).write_text(json.dumps(index, indent=1), encoding="utf-8")
    (staging / INDEX).replace(folder / INDEX)


def _brief(error: BaseException) -> str:
    text = " ".join(str(error).split())
    return f"{type(error).__name__}: {text[:157] + '...' if len(text) > 160 else text}"
