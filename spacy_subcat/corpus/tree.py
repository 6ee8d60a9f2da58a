"""The light sentence that all linguistic rules see, whether it came from a Doc or from a file."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import compress, count

from ..observation import Observation

Features = Mapping[str, str]

MAX_SENTENCE_WORDS = 10_000
MAX_NESTING = 500
"""Of a tree's depth and of one word's dependents. The rules take time quadratic in either."""


@lru_cache(maxsize=1 << 16)
def parse_features(text: str) -> Features:
    """`Case=Nom|Number=Sing` as a mapping. The result is shared: don't change it."""
    return dict(item.split("=", 1) for item in text.split("|") if "=" in item)


@dataclass(slots=True)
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
    head: list[int] = field(default_factory=list)
    label: list[str] = field(default_factory=list)
    children: list[list[int]] = field(init=False, default_factory=list)

    def __post_init__(self) -> None:
        if self.head:
            self.set_parse(self.head, self.label)

    def set_parse(self, head: list[int], label: list[str]) -> None:
        self.head, self.label = head, label
        children: list[list[int]] = [[] for _ in head]
        for word, governor in enumerate(head):
            children[governor].append(word)
        del children[0][0]
        self.children = children

    def child(self, word: int, labels: Container[str]) -> int:
        """The word's first dependent with one of these labels, or 0."""
        for child in self.children[word]:
            if self.label[child] in labels:
                return child
        return 0

    def labelled(self, labels: frozenset[str]) -> Iterator[int]:
        """The words with one of these labels, in order. It sees changes to the words still to come."""
        return compress(count(), map(labels.__contains__, self.label))

    def attach(self, word: int, head: int, label: str | None = None) -> None:
        """Move a word, with all that depends on it, under another head."""
        self.children[self.head[word]].remove(word)
        self.children[head].append(word)
        self.children[head].sort()
        self.head[word] = head
        if label:
            self.label[word] = label

    def subtree(self, word: int) -> list[int]:
        """The word and all below it, in no particular order."""
        words = [word]
        for below in words:
            words += self.children[below]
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


@dataclass(slots=True)
class Sentence:
    """A tree with its place in the corpus."""

    tree: Tree
    text: str
    id: str = ""
    file: str = ""
    line: int = 0
    """The line of its first word, where the file has lines."""
    meta: Mapping[str, object] = field(default_factory=dict)
    observations: list[Observation] | None = None
    """Set where a pipeline component has already observed the sentence."""
