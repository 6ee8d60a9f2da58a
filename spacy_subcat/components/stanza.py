"""The `subcat_stanza` component: Stanza's tokens, tags, lemmas and trees in a spaCy pipeline."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import numpy
from spacy.tokens import Doc, Span, SpanGroup
from spacy.util import filter_spans
from spacy.vocab import Vocab

from ..corpus.stanza_align import CleanText, clean, cut_text, word_extents
from ..corpus.stanza_models import import_stanza, limit_worker_threads, load_pipeline
from ..errors import SubcatError

# The parser's memory grows with the square of a sentence's length, and a word list is one "sentence".
MAX_SENTENCE_TOKENS = 300

UPOS = frozenset("ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split())

T = TypeVar("T")


class StanzaParser:
    """Replace a Doc's tokens and annotation with Stanza's, or annotate its own tokens if `pretokenized`."""

    def __init__(
        self,
        vocab: Vocab,
        *,
        lang: str,
        package: str = "default",
        model_dir: str | Path | None = None,
        use_gpu: bool = False,
        pretokenized: bool = False,
        batch_chars: int = 200_000,
    ) -> None:
        if batch_chars < 1:
            raise SubcatError(f"subcat_stanza: batch_chars must be 1 or more, not {batch_chars}")
        self.vocab = vocab
        self.pretokenized = pretokenized
        self.batch_chars = batch_chars
        self._models = (lang, package, model_dir, use_gpu)
        self.pipeline = load_pipeline(*self._models)

    def __getstate__(self) -> dict[str, Any]:
        # Stanza's pipeline can't be pickled, so a spawned worker loads its own.
        return {name: value for name, value in vars(self).items() if name != "pipeline"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.pipeline = load_pipeline(*self._models)

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        """Parse in batches that end at `batch_size` Docs or `batch_chars` characters."""
        limit_worker_threads()
        parse = self._parse_tokens if self.pretokenized else self._parse_texts
        for batch in _batches(docs, batch_size, self.batch_chars):
            yield from parse(batch)

    def _parse_texts(self, docs: list[Doc]) -> Iterator[Doc]:
        texts = [doc.text for doc in docs]
        sources = [clean(text) for text in texts]
        parses = self.pipeline.bulk_process([source.text for source in sources], processors=["tokenize"])
        parses = [_with_short_sentences(parse) for parse in parses]
        self._analyse(parses)
        for old, text, source, parse in zip(docs, texts, sources, parses, strict=True):
            doc = to_doc(self.vocab, text, source, parse)
            _carry_over(old, doc)
            yield doc

    def _parse_tokens(self, docs: list[Doc]) -> Iterator[Doc]:
        given = [_given_sentences(doc) for doc in docs]
        parses = [
            import_stanza().Document(
                [[{"id": n, "text": form} for n, (_, form) in enumerate(row, 1)] for row in sentences]
            )
            for sentences in given
        ]
        self._analyse(parses)
        for doc, sentences, parse in zip(docs, given, parses, strict=True):
            _annotate(doc, parse, [[i for i, _ in row] for row in sentences])
            yield doc

    def _analyse(self, parses: list[Any]) -> None:
        """Tag, lemmatize and parse tokenized Stanza documents in place."""
        parses = [parse for parse in parses if parse.sentences]
        self.pipeline.bulk_process(parses, processors=["pos", "lemma", "depparse"])


def to_doc(vocab: Vocab, text: str, source: CleanText, parse: Any) -> Doc:
    """A Doc that spells `text`, from Stanza's parse of `source`, its cleaned copy."""
    extents = [
        [extent for token in sentence.tokens for extent in word_extents(token, source)] for sentence in parse.sentences
    ]
    words, spaces, indices = cut_text(text, [extent for row in extents for extent in row if extent])
    doc = Doc(vocab, words=words, spaces=spaces)
    index = iter(indices)
    _annotate(doc, parse, [[next(index) if extent else None for extent in row] for row in extents])
    return doc


def _batches(docs: Iterable[Doc], max_docs: int, max_chars: int) -> Iterator[list[Doc]]:
    batch: list[Doc] = []
    chars = 0
    for doc in docs:
        batch.append(doc)
        chars += doc[-1].idx + len(doc[-1]) if len(doc) else 0
        if len(batch) >= max_docs or chars >= max_chars:
            yield batch
            batch, chars = [], 0
    if batch:
        yield batch


def _cut_short(tokens: Sequence[T]) -> list[Sequence[T]]:
    return [tokens[i : i + MAX_SENTENCE_TOKENS] for i in range(0, len(tokens), MAX_SENTENCE_TOKENS)]


def _with_short_sentences(parse: Any) -> Any:
    """A tokenized Stanza document with its overlong sentences cut."""
    if all(len(sentence.tokens) <= MAX_SENTENCE_TOKENS for sentence in parse.sentences):
        return parse
    sentences = []
    for tokens in (short for sentence in parse.sentences for short in _cut_short(sentence.tokens)):
        before = tokens[0].id[0] - 1
        entries = []
        for token in tokens:
            place = {"start_char": token.start_char, "end_char": token.end_char}
            entries.append({"id": tuple(n - before for n in token.id), "text": token.text, **place})
            if len(token.words) > 1:
                entries += [{"id": word.id - before, "text": word.text} for word in token.words]
        sentences.append(entries)
    return import_stanza().Document(sentences, text=parse.text)


def _given_sentences(doc: Doc) -> list[Sequence[tuple[int, str]]]:
    """The index and form of each word, by sentence: the Doc's own sentences, or else one to a line."""
    marked = any(token.is_sent_start is not None for token in doc[1:])
    sentences: list[list[tuple[int, str]]] = [[]]
    for token in doc:
        form = " ".join(clean(token.text).text.split())
        if token.is_sent_start if marked else not form and "\n" in token.text:
            sentences.append([])
        if form:
            sentences[-1].append((token.i, form))
    return [short for sentence in sentences for short in _cut_short(sentence)]


def _annotate(doc: Doc, parse: Any, indices: Sequence[Sequence[int | None]]) -> None:
    """Copy each Stanza word's analysis to the token at its index. All other tokens are whitespace."""
    strings = doc.vocab.strings
    analyses = {}
    for sentence, row in zip(parse.sentences, indices, strict=True):
        for word, i, head in _tree(sentence.words, row):
            analyses[i] = word, head
    rows = []
    # Whitespace hangs on the word before it, so it never starts or splits a sentence.
    previous = min(analyses, default=0)
    for i, token in enumerate(doc):
        if i in analyses:
            word, head = analyses[i]
            previous = i
            # Stanza reads <UNK> in place of a token of over a thousand characters.
            form = token.text if word.text == "<UNK>" else word.text
            lemma = word.lemma if word.lemma and form == word.text else form
            norm = token.norm_ if form == token.text else form.lower()
            pos = word.upos if word.upos in UPOS else "X"
            tag, feats = word.xpos or pos, word.feats or "_"
            dep = "ROOT" if head == i else "dep" if word.deprel in (None, "root") else word.deprel
        else:
            head, lemma, norm = previous, token.text, token.text
            pos, tag, feats, dep = "SPACE", "_SP", "_", "dep"
        names = [strings.add(name) for name in (lemma, norm, pos, tag, dep)]
        rows.append([*names, doc.vocab.morphology.add(feats), (head - i) % 2**64])
    if rows:
        array: Any = numpy.array(rows, dtype="uint64")
        doc.from_array(["LEMMA", "NORM", "POS", "TAG", "DEP", "MORPH", "HEAD"], array)


def _tree(words: Sequence[Any], indices: Sequence[int | None]) -> Iterator[tuple[Any, int, int]]:
    """Each word that has a token, with its own index and its head's. The root is its own head."""
    root = None
    for word, i in zip(words, indices, strict=True):
        if i is None:
            continue
        head = word.head
        while head and indices[head - 1] is None:
            head = words[head - 1].head
        if not head and root is None:
            root = i
        target = indices[head - 1] if head else root
        assert target is not None
        yield word, i, target


def _carry_over(old: Doc, new: Doc) -> None:
    """Keep what the caller and earlier components put on the Doc. Spans grow to whole tokens."""

    def moved(spans: Iterable[Span]) -> list[Span]:
        found = (
            new.char_span(s.start_char, s.end_char, s.label, s.kb_id, alignment_mode="expand", span_id=s.id)
            for s in spans
        )
        return [span for span in found if span is not None]

    new.user_data = old.user_data
    new.cats = old.cats
    new._context = old._context  # What nlp.pipe(as_tuples=True) hands back.
    if old.ents:
        new.set_ents(filter_spans(moved(old.ents)))
    for key, group in old.spans.items():
        new.spans[key] = SpanGroup(new, name=group.name, attrs=group.attrs, spans=moved(group))
