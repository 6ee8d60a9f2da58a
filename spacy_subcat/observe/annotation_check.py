"""Notices a sentence that lacks the tags, lemmas or features that the rules read, and would give wrong frames."""

from typing import Final

from ..core.tree import Tree
from ..errors import SubcatError

NO_TAG: Final = frozenset({"", "_"})


def check_annotation(tree: Tree, needs_features: bool) -> None:
    """Single words may lack anything. A sentence without a verb needs only its tags."""
    if tree.upos[1] in NO_TAG and NO_TAG.issuperset(tree.upos):
        raise SubcatError("no parts of speech (UPOS): tag the corpus first, or give its raw text")
    if not tree.lemma[1] and not any(tree.lemma) and "VERB" in tree.upos:
        raise SubcatError("no lemmas: lemmatize the corpus first, or give its raw text")
    if needs_features and not any(tree.feats) and "VERB" in tree.upos and ("NOUN" in tree.upos or "PRON" in tree.upos):
        raise SubcatError(
            "no features (FEATS), and frames need each word's case: tag the corpus first, or give its raw text "
            "(or --set corpus.check_features=false)"
        )
