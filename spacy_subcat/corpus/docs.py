"""Sentences from spaCy Docs."""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import pairwise
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from ..errors import SubcatError
from .tree import Sentence, Tree, parse_features

if TYPE_CHECKING:
    from spacy.tokens import Doc

STRING_COLUMNS: list[int | str] = ["ORTH", "LEMMA", "POS", "TAG", "MORPH", "DEP"]


def require_annotation(doc: "Doc", *, parse: bool) -> None:
    """Say which component a pipeline lacks, before that can turn into a lexicon of nothing."""
    tags, lemmas = doc.to_array(["POS", "LEMMA"]).reshape(-1, 2).T
    of_verbs = lemmas[tags == doc.vocab.strings["VERB"]]
    if parse and not doc.has_annotation("DEP"):
        lack = "dependency parse: add a parser (or use subcat_cues, which needs only tags)"
    elif not tags.any():
        lack = "parts of speech: add a morphologizer, or a tagger with an attribute_ruler,"
    elif not lemmas.any() or (of_verbs == 0).sum() > len(of_verbs) / 2:  # an attribute_ruler sets a few
        lack = "lemmas: add a lemmatizer"
    else:
        return
    if doc.text.strip():
        raise SubcatError(f"the Doc has no {lack} earlier in the pipeline")


def trees_of(doc: "Doc") -> Iterator[tuple[Tree, list[int]]]:
    """Each sentence's tree, and the index in the Doc of each of its words (from word 1).

    White space tokens are left out. `Tree.start` counts from the sentence's first word.
    """
    if not len(doc):
        return
    table = doc.to_array([*STRING_COLUMNS, "HEAD", "IDX", "SENT_START"])
    steps, offsets, starts = table[:, -3:].astype("int64").T.tolist()
    forms, _, tags, _, morphs, _ = columns = _strings(table[:, :-3].T.tolist(), doc)
    columns[4] = list(map(parse_features, morphs))
    parsed = doc.has_annotation("DEP")
    has_spaces = "SPACE" in tags or any(map(str.isspace, forms))
    for first, end in pairwise([0, *(at for at in range(1, len(doc)) if starts[at] == 1), len(doc)]):
        tokens = list(range(first, end))
        if has_spaces:
            tokens = [at for at in tokens if tags[at] != "SPACE" and not forms[at].isspace()]
        if not tokens:
            continue
        pick = itemgetter(0, *tokens)
        form, lemma, upos, xpos, feats, label = map(list, map(pick, columns))
        form[0] = lemma[0] = upos[0] = xpos[0] = ""
        feats[0], label[0] = {}, "root"
        tree = Tree(form, lemma, upos, xpos, feats, [0, *[offsets[at] - offsets[tokens[0]] for at in tokens]])
        if parsed:
            tree.set_parse([0, *_heads(tokens, steps)], [each or "dep" for each in label])
            if len(tree.subtree(0)) <= len(tokens):
                raise SubcatError(f"the heads form a cycle in the sentence at token {first}")
            if excess := tree.excess():
                raise SubcatError(f"the sentence at token {first} has {excess}")
        yield tree, tokens


def _strings(columns: list[list[int]], doc: "Doc") -> list[list[Any]]:
    """spaCy's hashes as strings with composed accents."""
    keys = list(set().union(*columns))
    strings: list[Any] = list(map(doc.vocab.strings.__getitem__, keys))
    composed = dict(zip(keys, map(partial(unicodedata.normalize, "NFC"), strings), strict=True))
    return [list(map(composed.__getitem__, column)) for column in columns]


def _heads(tokens: list[int], steps: list[int]) -> list[int]:
    words = {token: word for word, token in enumerate(tokens, 1)}
    heads = []
    for token in tokens:
        head = token + steps[token]
        if head not in words:  # a parser may hang a word from white space
            head += steps[head]
        heads.append(0 if head == token else words.get(head, 0))
    return heads


def sentences_of(doc: "Doc", name: str, file: str, line: int, meta: Mapping[str, object]) -> Iterator[Sentence]:
    """A Doc's sentences, numbered after `name`, with any observations that a component left on it."""
    from ..components.extensions import is_observed, observation_of

    require_annotation(doc, parse=False)
    text = doc.text
    observed = is_observed(doc)
    meta = {**{key: value for key, value in doc.user_data.items() if _is_plain(key, value)}, **meta}
    for number, (tree, tokens) in enumerate(trees_of(doc), 1):
        start, last = doc[tokens[0]].idx, doc[tokens[-1]]
        sentence = Sentence(tree, text[start : last.idx + len(last)], f"{name}-{number}", file, line, meta)
        if observed:
            sentence.observations = []
            for word, token in enumerate(tokens, 1):
                if observation := observation_of(doc[token]):
                    observation.start, observation.token_id = tree.start[word], word
                    sentence.observations.append(observation)
        yield sentence


def _is_plain(key: object, value: object) -> bool:
    return isinstance(key, str) and isinstance(value, str | int | float | bool)
