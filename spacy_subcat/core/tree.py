"""The dependency tree that all linguistic rules see, whether its sentence came from a spaCy Doc or from a file."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Final, NamedTuple, cast

from .observation import Observation

Features = dict[str, str]

MAX_SENTENCE_WORDS: Final = 10_000
MAX_NESTING: Final = 500
"""The limit on a tree's depth and on one word's dependents, since the rules take time quadratic in either."""


@lru_cache(maxsize=1 << 16)
def parse_features(text: str) -> Features:
    """`Case=Nom|Number=Sing` as a mapping. The result is shared: don't change it."""
    return dict(item.split("=", 1) for item in text.split("|") if "=" in item)


def lower(word: str) -> str:
    """Most lemmas are in lower case already, and the same string is quicker to look up than a copy."""
    return word if word.islower() else word.lower()


def words_with(values: frozenset[str], column: list[str]) -> list[int]:
    """The words that have one of these values in a column of a tree, so that a rule needn't look at the others."""
    return [word for word, value in enumerate(column) if value in values]


@dataclass(init=False)
class Tree:
    """A sentence as parallel columns. A word is its index, from 1; index 0 is the root, and "no word".

    A sentence that is only tagged has empty `head` and `label`.
    """

    form: list[str]
    lemma: list[str]
    upos: list[str]
    xpos: list[str]
    feats: list[Features]
    start: list[int]
    """Where each word starts in the sentence's text."""
    head: list[int]
    label: list[str]
    children: list[list[int]]
    """Words may share an empty list, so only `attach` and `set_parse` change these."""

    def __init__(
        self,
        form: list[str],
        lemma: list[str],
        upos: list[str],
        xpos: list[str],
        feats: list[Features],
        start: list[int],
        head: list[int] | None = None,
        label: list[str] | None = None,
        children: list[list[int]] | None = None,
    ) -> None:
        self.form, self.lemma, self.upos, self.xpos, self.feats = form, lemma, upos, xpos, feats
        self.start, self.head, self.label = start, head or [], label or []
        self.children = children or _children(self.head)

    def copy(self) -> "Tree":
        columns = self.form[:], self.lemma[:], self.upos[:], self.xpos[:], self.feats[:], self.start[:]
        return Tree(*columns, self.head[:], self.label[:])

    def set_parse(self, head: list[int], label: list[str]) -> None:
        self.head, self.label, self.children = head, label, _children(head)

    def child(self, word: int, labels: Container[str]) -> int:
        """The word's first dependent with one of these labels, or 0."""
        for child in self.children[word]:
            label = self.label[child]
            if isinstance(labels, tuple):  # compiled, `in` on a tuple would compare through the interpreter
                for each in labels:
                    if label == cast(str, each):
                        return child
            elif label in labels:
                return child
        return 0

    def with_feature(self, name: str, value: str) -> list[int]:
        """The words whose feature has this value."""
        return [word for word, feats in enumerate(self.feats) if name in feats and feats[name] == value]

    def attach(self, word: int, head: int, label: str | None = None) -> None:
        """Move a word, with all that depends on it, under another head."""
        self.children[self.head[word]].remove(word)
        if children := self.children[head]:
            children.insert(sum(child < word for child in children), word)
        else:
            self.children[head] = [word]
        self.head[word] = head
        if label:
            self.label[word] = label

    def subtree(self, word: int) -> list[int]:
        """The word and all below it, in no particular order."""
        words = [word]
        for below in words:
            for child in self.children[below]:
                words.append(child)
        return words

    def excess(self) -> str:
        """Which limit on nesting the tree is past, in words; empty if none."""
        if len(self.head) <= MAX_NESTING:
            return ""
        if max(map(len, self.children)) > MAX_NESTING:
            return f"a word with more than {MAX_NESTING} dependents, which is the limit"
        depths = [0] * len(self.head)
        for word in self.subtree(0)[1:]:
            depths[word] = depths[self.head[word]] + 1
        return f"a tree more than {MAX_NESTING} levels deep, which is the limit" if max(depths) > MAX_NESTING else ""

    def first_word(self, word: int) -> int:
        """Where the word's phrase starts."""
        while self.children[word] and self.children[word][0] < word:
            word = self.children[word][0]
        return word

    def last_word(self, word: int) -> int:
        """Where the word's phrase ends."""
        while self.children[word] and self.children[word][-1] > word:
            word = self.children[word][-1]
        return word

    def end(self, word: int) -> int:
        """Where the word ends in the sentence's text. Part of a contraction may end before its form does."""
        end = self.start[word] + len(self.form[word])
        following = self.start[word + 1] if word + 1 < len(self.start) else 0
        return min(end, following) if following > self.start[word] else end


def _children(head: list[int]) -> list[list[int]]:
    none: list[int] = []
    children = [none] * len(head)
    for word in range(1, len(head)):
        if siblings := children[head[word]]:
            siblings.append(word)
        else:
            children[head[word]] = [word]
    return children


class CueConfig(NamedTuple):
    """The config of a `subcat_cues` component, which is kept with a Doc so that it can be observed again."""

    lang: str
    patterns: tuple[tuple[str, str], ...]
    builtin: bool


@dataclass(init=False)
class Sentence:
    """A sentence while it is read and observed: its tree, and its place in the corpus.

    It is not stored. Its observations keep a `Source`, which has no tree.
    """

    tree: Tree
    text: str
    id: str
    file: str
    line: int
    """The line of its first word, where the file has lines."""
    meta: Mapping[str, object]
    is_spelt_out: bool
    """Whether its reader knows that each word's whole form stands in the text, at its `start`."""
    cues: CueConfig | None
    """Set where a pipeline read the sentence by these cues, and not by its parse."""
    observations: list[Observation] | None
    """Set where a Doc has observations but no record of how they were made, or once `cues` have given them."""

    def __init__(
        self, tree: Tree, text: str, id: str = "", file: str = "", line: int = 0, meta: Mapping[str, object] = {}
    ) -> None:
        self.tree, self.text, self.id, self.file, self.line, self.meta = tree, text, id, file, line, meta
        self.is_spelt_out, self.cues, self.observations = False, None, None
