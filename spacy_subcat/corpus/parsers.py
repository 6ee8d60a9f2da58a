"""The parser for raw text and for the words of vertical files: a spaCy pipeline, or Stanza."""

import hashlib
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ..errors import SubcatError
from ..languages import get_language
from ..languages.models import STANZA, medium_model
from ..settings import CorpusSettings
from . import stanza_models
from .spacy_models import find_pipeline, is_for, loading

if TYPE_CHECKING:
    from spacy.language import Language

STANZA_FACTORY = "subcat_stanza"
UNUSED = frozenset(
    "beam_ner entity_linker ner span_finder spancat spancat_singlelabel textcat textcat_multilabel".split()
)
"""Components of these names or factories are not loaded: no rule reads entities, spans or categories.

`ner` alone takes a third of the time.
"""


class ParserSignature(NamedTuple):
    name: str
    """For people to read, like `en_core_web_md==3.8.0`."""
    digest: str
    """Of the content of the model files, so it changes exactly when the parser does."""


class ModelFile(NamedTuple):
    """A file as it is now: once it is rewritten, what was cached under this is not found."""

    name: str
    path: Path
    state: tuple[int, ...]


def parser_for(corpus: CorpusSettings, pretokenized: bool = False) -> "Language":
    return load_parser(model_for(corpus.model, corpus.lang), corpus.language_tag, corpus.gpu, pretokenized)


def signature_of_parser(corpus: CorpusSettings) -> ParserSignature:
    """Loads no model, but downloads Stanza's if they are missing. Any other missing model is an error."""
    model = model_for(corpus.model, corpus.lang)
    name, files = _locate(model, corpus.language_tag)
    with loading(model):
        contents = [(file.name, _digest(file)) for file in files]
    return ParserSignature(name, hashlib.sha256(repr(contents).encode()).hexdigest())


def model_for(model: str | None, lang: str) -> str:
    if name := model or get_language(lang).default_model:
        return name
    raise SubcatError(f"raw text needs a parser: name one with --model, such as --model {suggested_model(lang)}")


def suggested_model(lang: str) -> str:
    return get_language(lang).default_model or medium_model(lang) or STANZA


def load_parser(model: str, lang: str, gpu: bool = False, pretokenized: bool = False) -> "Language":
    """Loaded once, and again when its files change. If `pretokenized`, Stanza too keeps a Doc's words and sentences."""
    return _load(model, lang, gpu, pretokenized, _locate(model, lang)[1])


def _locate(model: str, lang: str) -> tuple[str, tuple[ModelFile, ...]]:
    """A parser's name, and the files that it reads."""
    if model == STANZA:
        name, files = f"{STANZA}=={stanza_models.import_stanza().__version__}", stanza_models.model_files(lang)
    else:
        name, files = _locate_pipeline(model, lang)
    with loading(model):
        found = [(name, path, path.stat()) for name, path in sorted(files)]
    return name, tuple(ModelFile(name, path, (s.st_size, s.st_mtime_ns, s.st_ctime_ns)) for name, path, s in found)


def _locate_pipeline(model: str, lang: str) -> tuple[str, list[tuple[str, Path]]]:
    saved = find_pipeline(model)
    with loading(model):
        own_lang, used = saved.config["nlp"]["lang"], _used_components(saved.config)
        blocks = [saved.config["components"][name] for name in used]
        stanzas = [
            (block["lang"] or own_lang, block["package"], block["model_dir"])
            for block in blocks
            if block.get("factory") == STANZA_FACTORY
        ]
    if not stanzas and not is_for(own_lang, lang):
        raise SubcatError(f"the model {model!r} is for {own_lang!r}, but --lang is {lang!r}")
    return saved.name, [*saved.files(used), *(file for each in stanzas for file in stanza_models.model_files(*each))]


def _used_components(config: dict[str, Any]) -> list[str]:
    enabled = [name for name in config["nlp"]["pipeline"] if name not in config["nlp"]["disabled"]]
    return [name for name in enabled if UNUSED.isdisjoint([name, config["components"][name].get("factory")])]


@lru_cache(maxsize=256)
def _digest(file: ModelFile) -> str:
    with file.path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


@lru_cache(maxsize=4)
def _load(model: str, lang: str, gpu: bool, pretokenized: bool, files: tuple[ModelFile, ...]) -> "Language":
    import spacy

    if model == STANZA:
        nlp = spacy.blank("xx")
        nlp.add_pipe(STANZA_FACTORY, config={"lang": lang, "use_gpu": gpu, "pretokenized": pretokenized})
        return nlp
    if gpu and not spacy.prefer_gpu():
        raise SubcatError("spaCy finds no GPU: install spacy with its CUDA extra, or leave out --gpu")
    with loading(model):
        config = find_pipeline(model).config
        blocks, used = config["components"], _used_components(config)
        stanzas = [name for name in used if pretokenized and blocks[name].get("factory") == STANZA_FACTORY]
        others = [name for name in config["nlp"]["pipeline"] if name not in used]
        return spacy.load(model, exclude=others, config={f"components.{name}.pretokenized": True for name in stanzas})
