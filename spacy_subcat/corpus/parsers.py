"""The parser for raw text: a spaCy pipeline, or Stanza."""

import hashlib
import os
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..errors import SubcatError
from ..settings import CorpusSettings

if TYPE_CHECKING:
    from spacy.language import Language

STANZA = "stanza"
DEFAULT_MODELS = {"hu": STANZA, "pl": STANZA}


class ParserSignature(NamedTuple):
    name: str
    """For people to read, like `en_core_web_md==3.8.0`."""
    digest: str
    """Changes exactly when the parser does."""


def parser_for(corpus: CorpusSettings) -> "Language":
    return load_parser(model_for(corpus.model, corpus.lang), corpus.lang, corpus.gpu)


def signature_of_parser(corpus: CorpusSettings) -> ParserSignature:
    name = parser_signature(model_for(corpus.model, corpus.lang), corpus.lang)
    return ParserSignature(name, name)


def model_for(model: str | None, lang: str) -> str:
    if name := model or DEFAULT_MODELS.get(lang):
        return name
    example = "en_core_web_md" if lang == "en" else STANZA
    raise SubcatError(f"raw text needs a parser: name one with --model, such as --model {example}")


@cache
def load_parser(model: str, lang: str, gpu: bool = False) -> "Language":
    import spacy

    if model == STANZA:
        nlp = spacy.blank("xx")
        nlp.add_pipe("subcat_stanza", config={"lang": lang, "use_gpu": gpu})
        return nlp
    if not spacy.util.is_package(model) and not Path(model, "config.cfg").is_file():
        raise SubcatError(
            f"no spaCy model {model!r}: install it with `python -m spacy download {model}`, or give its folder"
        )
    if gpu and not spacy.prefer_gpu():
        raise SubcatError("spaCy finds no GPU: install spacy with its CUDA extra, or leave out --gpu")
    try:
        nlp = spacy.load(model)
    except (OSError, ValueError, ImportError, AttributeError) as error:
        raise SubcatError(f"the model {model!r} can't be loaded: {' '.join(str(error).split())[:300]}") from None
    if nlp.lang not in (lang, "xx") and "subcat_stanza" not in nlp.pipe_names:
        raise SubcatError(f"the model {model!r} is for {nlp.lang!r}, but --lang is {lang!r}")
    if "ner" in nlp.pipe_names:  # a third of the time, and no rule reads entities
        nlp.disable_pipe("ner")
    return nlp


@cache
def parser_signature(model: str, lang: str) -> str:
    """Changes when the parser does: a package's version, and the names, sizes and dates of model files."""
    try:
        version = metadata.version(model)
    except (metadata.PackageNotFoundError, ValueError):
        version = ""
    folder = Path(model)
    if model == STANZA:
        folder = Path(os.environ.get("STANZA_RESOURCES_DIR", ""), lang)
    elif version:
        return f"{model}=={version}"
    files = [(str(p.relative_to(folder)), p.stat().st_size, p.stat().st_mtime_ns) for p in sorted(folder.rglob("*"))]
    digest = hashlib.sha256(repr(files).encode()).hexdigest()[:12]
    return f"{Path(model).name}=={version}+{digest}"
