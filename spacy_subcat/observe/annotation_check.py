"""Notices a sentence that lacks the tags, lemmas or features that the rules read, and would give wrong frames."""

from collections.abc import Sequence
from typing import Final

from ..core.tree import Sentence, Tree
from ..errors import SubcatError

NO_TAG: Final = frozenset({"", "_"})
UPOS: Final = frozenset("ADJ ADP ADV AUX CCONJ CONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split())
TAG: Final = "tag the corpus first, or give its raw text"
LEMMATIZE: Final = "lemmatize the corpus first, or give its raw text"


def check_annotation(tree: Tree, needs_features: bool, remedy: str = "") -> None:
    """Single words may lack anything. A sentence without a verb needs only its tags. `remedy` replaces the usual."""
    if tree.upos[1] not in UPOS and UPOS.isdisjoint(tree.upos):
        found = "" if NO_TAG.issuperset(tree.upos) else f" of UD's, but tags like {max(tree.upos)[:20]!r}"
        raise SubcatError(f"no parts of speech (UPOS){found}: {remedy or TAG}")
    if not tree.lemma[1] and not any(tree.lemma) and "VERB" in tree.upos:
        raise SubcatError(f"no lemmas: {remedy or LEMMATIZE}")
    if needs_features and not any(tree.feats) and "VERB" in tree.upos and ("NOUN" in tree.upos or "PRON" in tree.upos):
        raise SubcatError(
            f"no features (FEATS), and frames need each word's case: {remedy or TAG} "
            "(or --set corpus.check_features=false)"
        )


def lacking_verb_lemmas(sentences: Sequence[Sentence], at_least: int) -> Sentence | None:
    """The first with a verb that has no lemma, if most verbs are such, and `at_least` that many.

    Each form would become an entry of its own.
    """
    lacking = [
        sentence
        for sentence in sentences
        if not all(sentence.tree.lemma[1:])
        for upos, lemma in zip(sentence.tree.upos, sentence.tree.lemma, strict=True)
        if upos == "VERB" and not lemma
    ]
    if len(lacking) < at_least or 2 * len(lacking) <= sum(each.tree.upos.count("VERB") for each in sentences):
        return None
    return lacking[0]
