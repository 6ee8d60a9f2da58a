"""A shallow tree for a sentence that has only tags: its simple clauses, and how they hang together.

A language's cues add the phrases of each clause. The tree is then observed like any other, so
that no rule about frames exists twice.
"""

from dataclasses import dataclass
from itertools import pairwise

from ..core.tree import Tree
from .base import Language, words
from .facts import Words
from .ud import VERBS

DASHES = words("- – — -- ― ‒")
QUOTATION_MARKS = words("\" “ ” „ « » '' `` ‘ ’ '")
NONFINITE = words("Inf Sup Conv Trans Part PartPres PartPast PartFut Ger Vnoun")
NOUNS = words("NOUN PROPN PRON")


@dataclass(slots=True)
class Clause:
    """A stretch with at most one finite verb. Another clause may interrupt it."""

    words: list[int]
    verb: int = 0
    """Its finite verb, if it has one."""
    opener: int = 0
    """The conjunction or relative word at its start."""
    head: int = 0
    """The word that it hangs by."""
    governor: int = 0
    """The verb that a following complement clause belongs to."""


class ShallowParser:
    """Parses one sentence. A word that no cue claims stays under the root, where no rule looks."""

    subordinators: Words = frozenset()
    """Words that open a subordinate clause, besides those tagged SCONJ or `PronType=Rel`."""

    def __init__(self, tree: Tree, language: Language) -> None:
        self.tree, self.language = tree, language
        self.upos, self.feats, self.lemma = tree.upos, tree.feats, tree.lemma
        self.lower = list(map(str.lower, tree.form))
        self.head = [0] * len(tree.form)
        self.label = ["dep"] * len(tree.form)

    def parse(self) -> list[Clause]:
        """Give the tree its heads and labels, and return its clauses."""
        self.mend_tags()
        clauses = self._clauses()
        clause_of: list[Clause | None] = [None] * len(self.head)
        for clause in clauses:
            clause.head = clause.governor = clause.verb
            self.attach_phrases(clause)
            for word in clause.words:
                clause_of[word] = clause
        for clause in clauses:
            before = clause.words[0] - 1
            while before and clause_of[before] is None:
                before -= 1
            self.link(clause, clause_of[before], before)
        self.tree.set_parse(self.head, self.label)
        return clauses

    def attach(self, word: int, head: int, label: str) -> None:
        self.head[word], self.label[word] = head, label

    # What a language's cues override

    def mend_tags(self) -> None:
        """Bring taggers' habits to plain UD, in place."""

    def is_finite(self, word: int) -> bool:
        """Whether a verb or auxiliary needs a clause of its own."""
        return self.feats[word].get("VerbForm") not in NONFINITE

    def continues_phrase(self, comma: int) -> bool:
        """Whether a comma stands inside a phrase or a list, as between two adjectives."""
        case = self.feats[comma - 1].get("Case")
        for word in range(comma + 1, min(comma + 6, len(self.upos))):
            if self.upos[word] not in ("DET", "ADJ", "NUM", "NOUN", "PROPN") or self.is_opener(word):
                break
            if case and self.feats[word].get("Case") == case:
                return True
        return False

    def attach_phrases(self, clause: Clause) -> None:
        """Hang the clause's phrases from its verbs, and set its head and governor."""

    def link(self, clause: Clause, previous: Clause | None, before: int) -> None:
        """Hang a clause from the one that holds `before`, the last word ahead of it."""
        if not previous or not clause.head or not clause.opener:
            return
        if self.upos[clause.opener] == "CCONJ":
            if clause.verb and previous.verb:
                self.attach(clause.head, previous.head, "conj")
        elif self.upos[clause.opener] in ("PRON", "DET") and self.upos[before] in NOUNS:
            self.attach(clause.head, before, "acl:relcl")

    def tags(self, word: int) -> str:
        """The language's own tags, for users' patterns."""
        return self.tree.xpos[word]

    # Cutting

    def is_opener(self, word: int) -> bool:
        return (
            self.upos[word] == "SCONJ"
            or self.lower[word] in self.subordinators
            or self.feats[word].get("PronType") == "Rel"
        )

    def is_subordinate(self, clause: Clause) -> bool:
        return bool(clause.opener) and self.upos[clause.opener] != "CCONJ"

    def marks_before(self, clause: Clause) -> list[str]:
        """The punctuation between a clause and the word before it."""
        word = clause.words[0] - 1
        marks = []
        while self.upos[word] == "PUNCT":
            marks.append(self.lower[word])
            word -= 1
        return marks

    def _clauses(self) -> list[Clause]:
        clauses: list[Clause] = []
        waiting: Clause | None = None
        for part, by_comma in self._parts():
            last = clauses[-1] if clauses else None
            if last and by_comma and not self.is_subordinate(part):
                if not (last.verb and part.verb) and not part.opener and self._is_one_phrase(last, part):
                    last.words += part.words
                    last.verb = last.verb or part.verb
                    waiting = None if last.verb and last is waiting else waiting
                    continue
                # "A könyvet, amelyet vettem, Péternek adtam": the first clause goes on after the second.
                if waiting and waiting is not last and part.verb and not part.opener:
                    waiting.words += part.words
                    waiting.verb, waiting = part.verb, None
                    continue
            if not by_comma or not self.is_subordinate(part):
                waiting = None
            if not part.verb and not waiting and any(self.upos[word] in NOUNS for word in part.words):
                # With an infinitive or a predicate it is complete: "az is biztos, hogy ..."
                is_complete = self.upos[part.words[-1]] == "ADJ" or any(self.upos[w] == "VERB" for w in part.words)
                waiting = None if is_complete else part
            clauses.append(part)
        return clauses

    def _is_one_phrase(self, first: Clause, second: Clause) -> bool:
        return first.words[-1] + 2 == second.words[0] and self.continues_phrase(second.words[0] - 1)

    def _parts(self) -> list[tuple[Clause, bool]]:
        """The stretches between punctuation marks, one finite verb each, and whether only a comma precedes."""
        parts: list[tuple[Clause, bool]] = []
        stretch: list[int] = []
        verbs: list[int] = []
        by_comma = False
        for word, upos in enumerate([*self.upos[1:], "PUNCT"], 1):
            if upos != "PUNCT":
                stretch.append(word)
                if upos in VERBS and self.is_finite(word):
                    verbs.append(word)
                continue
            mark = self.lower[word] if word < len(self.lower) else ""
            if mark in QUOTATION_MARKS:
                continue
            for clause in self._split(stretch, verbs) if stretch else ():
                parts.append((clause, by_comma))
                by_comma = False
            by_comma = mark == "," and bool(stretch)
            stretch, verbs = [], []
        return parts

    def _split(self, stretch: list[int], verbs: list[int]) -> list[Clause]:
        """Two finite verbs are parted at the conjunction between them, or else before the second."""
        if len(verbs) < 2:
            return [Clause(stretch, verbs[0] if verbs else 0, self._opener(stretch))]
        cuts = [0]
        for first, second in pairwise(verbs):
            between = range(second - 1, first, -1)
            cut = next((w for w in between if self.upos[w] == "CCONJ" or self.is_opener(w)), second)
            if cut == second and self.lower[second - 1] in self.language.negations:
                cut -= 1
            cuts.append(stretch.index(cut) if cut in stretch else stretch.index(second))
        segments = [stretch[start:end] for start, end in pairwise([*cuts, len(stretch)])]
        return [Clause(segment, verb, self._opener(segment)) for segment, verb in zip(segments, verbs, strict=True)]

    def _opener(self, stretch: list[int]) -> int:
        first = stretch[0]
        if self.is_opener(first):
            return first
        # "és hogy", "w którym"
        if self.upos[first] in ("CCONJ", "ADP") and len(stretch) > 1 and self.is_opener(stretch[1]):
            return stretch[1]
        return first if self.upos[first] == "CCONJ" else 0
