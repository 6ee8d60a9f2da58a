"""Turns spaCy Docs into our own sentences and trees."""

import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from itertools import compress
from typing import TYPE_CHECKING, Any, Final

from ..core.observation import Observation
from ..core.tree import Sentence, Tree, parse_features
from ..errors import SubcatError
from ..languages.ud import VERBS

if TYPE_CHECKING:
    from spacy.tokens import Doc

COLUMNS: Final[list[int | str]] = ["ORTH", "LEMMA", "POS", "TAG", "MORPH", "DEP", "HEAD", "IDX", "SENT_START"]
TAGS_MET: Final[dict[int, str]] = {}
"""Tags, features and labels by their hashes, which all vocabularies share. They are few, and slow to look up."""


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


def trees_of(doc: "Doc", is_one: bool = False) -> list[tuple[Tree, list[int]]]:
    """Each sentence's tree, and the index in the Doc of each of its words (from word 1).

    White space tokens are left out. `Tree.start` counts from the sentence's first word.
    With `is_one`, the Doc is one sentence and each token a word, whatever the pipeline made of them.
    """
    table = doc.to_array(COLUMNS).reshape(-1, len(COLUMNS)).T
    numbers: list[list[int]] = table[6:].view("int64").tolist()
    steps, offsets, starts = numbers
    words_met: dict[int, str] = {}
    forms, lemmas = [_strings(column, doc, words_met) for column in table[:2].tolist()]
    tags, xpos, morphs, labels = [_strings(column, doc, TAGS_MET) for column in table[2:6].tolist()]
    sentences: list[list[int]] = [[]]
    words = [0] * len(forms)
    for at, form in enumerate(forms):
        if starts[at] == 1 and sentences[-1] and not is_one:
            sentences.append([])
        if is_one or (tags[at] != "SPACE" and not form.isspace()):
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


def _strings(hashes: list[Any], doc: "Doc", met: dict[int, str]) -> list[str]:
    """With composed accents, as the text of a file has."""
    known = doc.vocab.strings
    for key in set(hashes).difference(met):
        met[key] = unicodedata.normalize("NFC", known[key])
    return [met[key] for key in hashes]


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


def sentences_of(
    doc: "Doc", name: str, file: str, line: int, meta: Mapping[str, object], is_one: bool = False
) -> Iterator[Sentence]:
    """A Doc's sentences, numbered after `name`. With `is_one`, the Doc is the sentence of that name."""
    require_annotation(doc, parse=False)
    meta = {**{key: value for key, value in doc.user_data.items() if _is_plain(key, value)}, **meta}
    text = doc.text
    for number, (sentence, tokens) in enumerate(bare_sentences(doc, is_one), 1):
        start, last = doc[tokens[0]].idx, doc[tokens[-1]]
        sentence.text, sentence.id = text[start : last.idx + len(last)], name if is_one else f"{name}-{number}"
        sentence.file, sentence.line, sentence.meta = file, line, meta
        yield sentence


def bare_sentences(doc: "Doc", is_one: bool = False) -> Iterator[tuple[Sentence, list[int]]]:
    """Each sentence with only its tree and how a component observed it, and the index of each word in the Doc."""
    from . import doc_data

    stretches = doc_data.stretches_of(doc)
    unexplained = [start for start in doc_data.observed_starts(doc) if not doc_data.stretch_at(stretches, start)]
    for tree, tokens in trees_of(doc, is_one):
        sentence = Sentence(tree, "")
        if stretch := doc_data.stretch_at(stretches, doc[tokens[0]].idx):
            sentence.cues = stretch.cues
        elif unexplained:
            sentence.observations = _still_stored(doc, tree, tokens, unexplained)
        yield sentence, tokens


def _still_stored(doc: "Doc", tree: Tree, tokens: list[int], starts: list[int]) -> list[Observation] | None:
    """A Doc that was saved without stretches may hold the only record of what a user's patterns found.

    So a sentence keeps its observations, unless it has a verb and none, or one is no longer on its word.
    """
    from .doc_data import observation_of

    kept = []
    for word, token in enumerate(tokens, 1):
        if (observation := observation_of(doc[token])) and observation.word == tree.form[word]:
            observation.start, observation.token_id = tree.start[word], word
            kept.append(observation)
    first, last = doc[tokens[0]], doc[tokens[-1]]
    stored = bisect_left(starts, last.idx + len(last)) - bisect_left(starts, first.idx)
    return kept if len(kept) == stored and (kept or VERBS.isdisjoint(tree.upos)) else None


def _is_plain(key: object, value: object) -> bool:
    return isinstance(key, str) and isinstance(value, str | int | float | bool)
