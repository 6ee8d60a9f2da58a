"""The sentences of a piece of any format."""

import zlib
from collections.abc import Callable, Iterable, Iterator

from ..errors import SubcatError, input_error
from ..settings import CorpusSettings
from .conllu import read_conllu
from .docs import sentences_of
from .kr import read_kr
from .parsers import load_parser, model_for
from .pieces import Piece
from .text import Paragraph, read_jsonl, read_text
from .tree import Sentence


def read_sentences(
    piece: Piece, settings: CorpusSettings, on_error: Callable[[SubcatError], None]
) -> Iterator[Sentence]:
    """`on_error` gets the fault of a malformed sentence. If it returns, reading goes on after it."""
    match piece.file.format:
        case "conllu":
            return read_conllu(piece, on_error)
        case "kr":
            return read_kr(piece, on_error)
        case "spacy":
            return _read_docbin(piece)
        case "text":
            return _parse(read_text(piece), piece, settings)
        case "jsonl":
            return _parse(read_jsonl(piece, settings.text_field, on_error), piece, settings)
    raise input_error(piece.file.path, None, "this format holds no sentences")


def _parse(paragraphs: Iterable[Paragraph], piece: Piece, settings: CorpusSettings) -> Iterator[Sentence]:
    # All of them first, so that a malformed line is reported before any time goes into parsing.
    texts = [(paragraph.text, paragraph) for paragraph in paragraphs]
    file = piece.file.label
    try:
        nlp = load_parser(model_for(settings.model, settings.lang), settings.lang, settings.gpu)
        for doc, paragraph in nlp.pipe(texts, as_tuples=True, batch_size=64):
            yield from sentences_of(doc, paragraph.id, file, paragraph.line, paragraph.meta)
    except SubcatError as error:
        raise input_error(file, None, str(error)) from None


def _read_docbin(piece: Piece) -> Iterator[Sentence]:
    from spacy.tokens import DocBin
    from spacy.vocab import Vocab

    file = piece.file.label
    try:
        docs = DocBin(store_user_data=True).from_bytes(piece.data).get_docs(Vocab())
    except (ValueError, KeyError, TypeError, zlib.error):
        raise input_error(file, None, "not a spaCy DocBin, or a damaged one") from None
    for number, doc in enumerate(docs, 1):
        try:
            yield from sentences_of(doc, f"{piece.file.stem}-{number}", file, 0, {})
        except SubcatError as error:
            raise input_error(file, None, f"Doc {number}: {error}") from None
