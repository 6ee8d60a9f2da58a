"""What the parser made of a text, a DocBin for each piece. New rules observe that again, and don't parse again."""

import hashlib
import json
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...corpus.parsers import ParserSignature, signature_of_parser
from ...corpus.sentences import parse_texts
from ...corpus.text import ParserInput
from ...errors import SubcatError
from ...settings import CorpusSettings
from ...store.folder import PARSE_FOLDER
from ...system.files import replacing

if TYPE_CHECKING:
    from spacy.tokens import Doc

FORMAT_VERSION = 1
"""Part of a file's name, so that a parse in another format is not found."""
ATTRIBUTES = ("ORTH", "LEMMA", "POS", "TAG", "MORPH", "DEP", "HEAD", "SENT_START")


def parse_name(texts: Sequence[ParserInput], parser: ParserSignature) -> str:
    """A parse depends on the texts and the parser, and on nothing of ours."""
    return f"{hashlib.sha256(json.dumps([FORMAT_VERSION, parser.digest, texts]).encode()).hexdigest()[:32]}.spacy"


def stored_parse(
    texts: Sequence[ParserInput], parser: ParserSignature, settings: CorpusSettings, builds: Sequence[Path]
) -> list["Doc"]:
    """A Doc for each text, from one of these builds or else from the parser. The first build keeps them."""
    path, *others = (build / PARSE_FOLDER / parse_name(texts, parser) for build in builds)
    if docs := _docs_in(_read(path), texts):
        return docs
    for data in map(_read, others):
        if docs := _docs_in(data, texts):
            break
    else:
        if signature_of_parser(settings).digest != parser.digest:
            raise SubcatError(f"a worker has another version of {parser.name}: install the same one everywhere")
        docs = list(map(_with_read_data, parse_texts(texts, settings)))
        data = _as_docbin(docs)
    path.parent.mkdir(exist_ok=True)
    with replacing(path) as file:
        file.write(data)
    return docs


def _read(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""


def _as_docbin(docs: Sequence["Doc"]) -> bytes:
    """Even an empty `user_data` takes 0.4 ms to store, and as long to read, while a sentence is parsed in 2.5 ms."""
    from spacy.tokens import DocBin

    return DocBin(ATTRIBUTES, store_user_data=any(doc.user_data for doc in docs), docs=docs).to_bytes()


def _with_read_data(doc: "Doc") -> "Doc":
    doc.user_data = {key: value for key, value in doc.user_data.items() if _is_read(key, value)}
    return doc


def _is_read(key: Any, value: object) -> bool:
    """Metadata, and what our components left. Others' data may be large, or impossible to store."""
    if isinstance(key, tuple):
        return len(key) > 1 and str(key[1]).startswith("subcat")
    return isinstance(key, str) and isinstance(value, str | int | float)


def _docs_in(data: bytes, texts: Sequence[ParserInput]) -> list["Doc"]:
    """Nothing, if the DocBin is missing or damaged. Its compression has a checksum."""
    from spacy.tokens import DocBin
    from spacy.vocab import Vocab

    try:
        docs = list(DocBin(store_user_data=True).from_bytes(data).get_docs(Vocab()))
    except (ValueError, zlib.error):
        return []
    return docs if len(docs) == len(texts) else []
