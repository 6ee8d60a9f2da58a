"""Finds direct speech by its quotation marks, since parsers give it any label, and may hang the verb from it."""

from typing import Final

from ...core.tree import Tree
from ..ud import SUBJECTS

OPENING: Final = frozenset("\" ' “ ‘ `` `".split())
CLOSING: Final = frozenset("\" ' ” ’ ''".split())
ENDINGS: Final = frozenset(", ; ! ? . ... -- —".split())
CLAUSES: Final = ("ccomp", "xcomp", "parataxis")
COMPLEMENTS: Final = ("obj", "xcomp", "xcomp:pred", "ccomp")
REPORTING: Final = ("root", "parataxis", "ccomp", "dep")
"""The labels that parsers give a verb that reports speech."""
NO_QUOTATION: Final = ("punct", "cc", "conj")


def find_quotations(tree: Tree) -> None:
    if OPENING.isdisjoint(tree.form) and CLOSING.isdisjoint(tree.form):
        return
    for verb, upos in enumerate(tree.upos):
        may_report = upos == "VERB" and tree.lemma[verb] != "be" and not tree.child(verb, ("aux:pass",))
        if may_report and not _follows_quotation(tree, verb):
            _find_following(tree, verb)


def _follows_quotation(tree: Tree, verb: int) -> bool:
    """As in `"Ugh," *said* Ann` and `"Ugh," Ann *said*`."""
    if tree.xpos[verb] in ("VBG", "VBN", "VB"):
        return False
    if _closes(tree, verb - 1):
        _find_speaker(tree, verb)
    subjects = [child for child in tree.children[verb] if tree.label[child] in SUBJECTS]
    if not subjects:
        return False
    start = verb if _closes(tree, verb - 1) else tree.first_word(subjects[-1])
    while start < verb and tree.upos[start] == "PUNCT":
        start += 1
    if start > verb or not _closes(tree, start - 1) or (start == verb and subjects[-1] < verb):
        return False
    if start < verb and "``" in tree.xpos[start - 2 : start]:  # Penn's tag for a mark that opens
        return False
    quoted = [child for child in tree.children[verb] if child < start]
    clauses = [child for child in quoted if tree.label[child] in CLAUSES]
    if _has_complement(tree, verb, ("ccomp", "xcomp") if clauses else COMPLEMENTS):
        return False
    if 0 < tree.head[verb] < start:
        tree.label[verb] = "parataxis"
    elif quoted:
        heads = clauses or [child for child in quoted if tree.label[child] != "punct"] or quoted
        _make_quotation(tree, heads[-1], quoted)
        for child in tree.children[verb]:  # its second half: `"Go," she said, "and *stay* there"`
            if child > verb and tree.label[child] == "ccomp":
                tree.label[child] = "dep"
    return bool(quoted) or tree.label[verb] == "parataxis"


def _find_speaker(tree: Tree, verb: int) -> None:
    """In `"No!" cried *Ann*` parsers take her for the object, and a word of the quotation for the subject."""
    speaker = tree.child(verb, ("obj",))
    subjects = [child for child in tree.children[verb] if tree.label[child] in SUBJECTS]
    if speaker < verb or tree.first_word(speaker) != verb + 1 or (not subjects and tree.label[verb] not in REPORTING):
        return
    # A subject outside the quotation is the real one: `His *film*, "Jaws," made money`.
    if all(subject < verb and OPENING.isdisjoint(tree.form[subject : verb - 2]) for subject in subjects):
        for subject in subjects:
            tree.label[subject] = "dep"
        tree.label[speaker] = "nsubj"


def _closes(tree: Tree, word: int) -> bool:
    """Whether `,"` or `",` ends at this word."""
    if word < 2:
        return False
    last, before = tree.form[word], tree.form[word - 1]
    return (last in CLOSING and before in ENDINGS) or (last == "," and before in CLOSING and before != "'")


def _has_complement(tree: Tree, verb: int, labels: tuple[str, ...]) -> bool:
    for child in tree.children[verb]:
        if child > verb and tree.label[child] in labels:
            first = tree.first_word(child)
            if tree.upos[first] != "PUNCT" and tree.upos[first - 1] != "PUNCT":
                return True
    return False


def _find_following(tree: Tree, verb: int) -> None:
    """As in `She *said*, "Close the door"`. A quoted word in lower case is an ordinary dependent."""
    later = [child for child in tree.children[verb] if child > verb]
    for at, child in enumerate(later):
        label, first = tree.label[child], tree.first_word(child)
        if label == "punct":
            continue
        while first < child and tree.upos[first] == "PUNCT":
            first += 1
        if tree.form[first - 1] in OPENING and tree.form[first - 2] in (",", ":") and tree.form[first][0].isupper():
            clauses = [each for each in later[at:] if tree.label[each] in CLAUSES]
            if clauses or not (label in NO_QUOTATION or _has_complement(tree, verb, COMPLEMENTS)):
                head = clauses[0] if clauses else child
                parts = [each for each in later if first - 1 <= each <= head or _is_closing_mark(tree, each, head)]
                _make_quotation(tree, head, parts)
            return
        if label in ("ccomp", "xcomp", "conj"):
            return


def _is_closing_mark(tree: Tree, word: int, head: int) -> bool:
    return tree.form[word] in CLOSING and 0 < word - tree.last_word(head) <= 2


def _make_quotation(tree: Tree, head: int, parts: list[int]) -> None:
    """Whatever else of the quotation hangs from the verb, its marks too, goes to its head."""
    tree.label[head] = "parataxis:obj"
    for part in parts:
        if part != head:
            tree.attach(part, head, "punct" if tree.label[part] == "punct" else "dep")
