"""Finds a trained spaCy pipeline and its files, without loading it."""

import configparser
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import SubcatError
from ..languages.codes import standard_code
from ..languages.models import how_to_get


class SavedPipeline(NamedTuple):
    name: str
    """Like `en_core_web_md==3.8.0`."""
    folder: Path
    config: dict[str, Any]
    code: list[Path]
    """The modules that were packaged with it."""

    def files(self, components: list[str]) -> Iterator[tuple[str, Path]]:
        """What loading those components reads, each file with a name that doesn't depend on where it lies."""
        yield from ((path.name, path) for path in self.code)
        for part in (self.folder / name for name in ("config.cfg", "tokenizer", "vocab", *components)):
            inside = (Path(folder, name) for folder, _, names in os.walk(part, followlinks=True) for name in names)
            for path in [part] if part.is_file() else inside:
                if not path.name.startswith("."):  # a file manager's notes, such as .DS_Store
                    yield path.relative_to(self.folder).as_posix(), path


def is_for(pipeline_lang: str, lang: str) -> bool:
    return pipeline_lang == "xx" or standard_code(pipeline_lang) == standard_code(lang)


def find_pipeline(model: str) -> SavedPipeline:
    """An installed package, or else a folder, as `spacy.load` chooses."""
    from spacy import util

    is_package = util.is_package(model)
    if not is_package and not Path(model, "config.cfg").is_file():
        raise SubcatError(f"no spaCy model {model!r}: {how_to_get(model)}")
    with loading(model):
        folder = util.get_package_path(model) if is_package else Path(model).absolute()
        meta = util.get_model_meta(folder)
        name, code = f"{meta['lang']}_{meta['name']}", []
        if is_package:
            code = [path for path in folder.glob("*.py") if path.name != "__init__.py"]
            folder /= f"{name}-{meta['version']}"
        config = _parse_config((folder / "config.cfg").read_text(encoding="utf-8"))
    return SavedPipeline(f"{name}=={meta['version']}", folder, config, code)


@contextmanager
def loading(model: str) -> Iterator[None]:
    """Reports the faults of a damaged or incompatible pipeline."""
    try:
        yield
    except SubcatError:
        raise
    except (OSError, ValueError, ImportError, AttributeError, KeyError, configparser.Error) as error:
        raise SubcatError(f"the model {model!r} can't be loaded: {' '.join(str(error).split())[:300]}") from None


@lru_cache(maxsize=8)
def _parse_config(text: str) -> dict[str, Any]:
    from spacy.util import load_config_from_str

    return dict(load_config_from_str(text, interpolate=True))
