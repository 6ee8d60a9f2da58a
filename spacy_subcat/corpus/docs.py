"""Sentences from spaCy Docs."""

import unicodedata
from collections.abc import Iterator, Mapping
from itertools import compress
from typing import TYPE_CHECKING, Any, Final

from ..errors import SubcatError
from .tree import Sentence, Tree, parse_features

if TYPE_CHECKING:
    from spacy.tokens import Doc

COLUMNS: Final[list[int | str]] = ["ORTH", "LEMMA", "POS", "TAG", "MORPH", "DEP", "HEAD", "IDX", "SENT_START"]
MAX_STRINGS: Final = 100_000
STRINGS: Final[dict[object, str]] = {}
"""For the hashes seen lately, which are the same in every vocabulary, the string with composed accents."""


def require_annotation(doc: "Doc", *, parse: bool) -> None:
    """Say which component a pipeline lacks, before that can turn into a lexicon of nothing."""
    tags, lemmas = [doc.to_array(name).tolist() for name in ("POS", "LEMMA")]
    verb = doc.vocab.strings["VERB"]
    of_verbs = list(compress(lemmas, map(verb.__eq__, tags)))
    if parse and not doc.has_annotation("DEP"):
        lack = "dependency parse: add a parser (or use subcat_cues, which needs only tags)"
    elif not any(tags):
        lack = "parts of speech: add a morphologizer, or a tagger with an attribute_ruler,"
    elif not any(lemmas) or of_verbs.count(0) > len(of_verbs) / 2:  # an attribute_ruler sets a few
        lack = "lemmas: add a lemmatizer"
    else:
        return
    if doc.text.strip():
        raise SubcatError(f"the Doc has no {lack} earlier in the pipeline")


def trees_of(doc: "Doc") -> list[tuple[Tree, list[int]]]:
    """Each sentence's tree, and the index in the Doc of each of its words (from word 1).

    White space tokens are left out. `Tree.start` counts from the sentence's first word.
    """
    table = doc.to_array(COLUMNS).reshape(-1, len(COLUMNS)).T
    numbers: list[list[int]] = table[6:].view("int64").tolist()
    steps, offsets, starts = numbers
    forms, lemmas, tags, xpos, morphs, labels = [_strings(column, doc) for column in table[:6].tolist()]
    sentences: list[list[int]] = [[]]
    words = [0] * len(forms)
    for at, form in enumerate(forms):
        if starts[at] == 1 and sentences[-1]:
            sentences.append([])
        if tags[at] != "SPACE" and not form.isspace():
            sentences[-1].append(at)
            words[at] = len(sentences[-1])
    trees, is_parsed = [], doc.has_annotation("DEP")
    for tokens in filter(None, sentences):
        feats = [parse_features(morph) for morph in _column(morphs, tokens)]
        start = [0] + [offsets[at] - offsets[tokens[0]] for at in tokens]
        tree = Tree(
            _column(forms, tokens), _column(lemmas, tokens), _column(tags, tokens), _column(xpos, tokens), feats, start
        )
        if is_parsed:
            tree.set_parse(_heads(tokens, steps, words), ["root"] + [labels[at] or "dep" for at in tokens])
            if len(tree.subtree(0)) <= len(tokens):
                raise SubcatError(f"the heads form a cycle in the sentence at token {tokens[0]}")
            if excess := tree.excess():
                raise SubcatError(f"the sentence at token {tokens[0]} has {excess}")
        trees.append((tree, tokens))
    return trees


def _strings(hashes: list[object], doc: "Doc") -> list[str]:
    return [STRINGS.get(key) or _string(key, doc) for key in hashes]


def _string(key: Any, doc: "Doc") -> str:
    if not key:
        return ""
    if len(STRINGS) > MAX_STRINGS:
        STRINGS.clear()
    string = STRINGS[key] = unicodedata.normalize("NFC", doc.vocab.strings[key])
    return string


def _column(values: list[str], tokens: list[int]) -> list[str]:
    return [""] + [values[at] for at in tokens]


def _heads(tokens: list[int], steps: list[int], words: list[int]) -> list[int]:
    """`words` has each token's number in its sentence, or 0 for white space."""
    heads = [0]
    for token in tokens:
        head = token + steps[token]
        if not (tokens[0] <= head <= tokens[-1] and words[head]):  # a parser may hang a word from white space
            head += steps[head]
        heads.append(words[head] if head != token and tokens[0] <= head <= tokens[-1] else 0)
    return heads


def sentences_of(doc: "Doc", name: str, file: str, line: int, meta: Mapping[str, object]) -> Iterator[Sentence]:
    """A Doc's sentences, numbered after `name`, with their observations where `subcat_cues` decides those."""
    from ..components.reobserving import cued_observations

    require_annotation(doc, parse=False)
    text = doc.text
    cued = cued_observations(doc)
    meta = {**{key: value for key, value in doc.user_data.items() if _is_plain(key, value)}, **meta}
    for number, (tree, tokens) in enumerate(trees_of(doc), 1):
        start, last = doc[tokens[0]].idx, doc[tokens[-1]]
        sentence = Sentence(tree, text[start : last.idx + len(last)], f"{name}-{number}", file, line, meta)
        sentence.observations = cued.get(tokens[0])
        yield sentence


def _is_plain(key: object, value: object) -> bool:
    return isinstance(key, str) and isinstance(value, str | int | float | bool)
