"""Checks a tree's dependency labels, and drops the subtypes that the rules don't tell apart."""

import sys
from functools import lru_cache
from typing import Final

from ..core.tree import Tree
from ..errors import SubcatError
from ..languages import Language
from .schemes import refusal, scheme_of

UD_LABELS: Final = frozenset(
    """acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse dislocated
    expl fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis punct reparandum root
    vocative xcomp subtok""".split()
)
SUBTYPES: Final = frozenset(
    """acl:relcl advcl:relcl aux:pass compound:prt csubj:pass csubj:outer expl:pv expl:impers expl:pass
    nsubj:pass nsubj:outer nummod:gov obl:agent obl:arg obl:cmp obl:tmod parataxis:obj xcomp:pred
    advmod:arg advmod:emph compound:lvc expl:comp aux:caus""".split()
)
# The verb under a causative auxiliary has the causee for its subject: "elle fait dormir *le bébé*".
SYNONYMS: Final = {
    "advcl:cmp": "obl:cmp",
    "advcl:cmpr": "obl:cmp",
    "compound:preverb": "compound:prt",
    "det:numgov": "nummod:gov",
    "det:nummod": "nummod",
    "iobj:agent": "nsubj",
    "nsubj:caus": "dep",
    "obj:agent": "nsubj",
    "nmod:obl": "obl",
    "obl:cmpr": "obl:cmp",
    "obl:lvc": "obl:arg",
    "xcomp:subj": "csubj",
}


def simplify_labels(tree: Tree, language: Language) -> None:
    """Drop the subtypes that make no difference to a frame. An unknown label is an error."""
    known = _known_labels(language)
    try:
        tree.label = [known[label] for label in tree.label]
    except KeyError:
        known.update({label: plain_label(label, language) for label in tree.label})
        simplify_labels(tree, language)


@lru_cache(maxsize=16)
def _known_labels(language: Language) -> dict[str, str]:
    """Each label that has been met, with its plain one."""
    return {}


def plain_label(written: str, language: Language) -> str:
    label = written.lower()
    universal = label.split(":")[0]
    if label in language.renamed_labels:
        return sys.intern(language.renamed_labels[label])
    if label in SUBTYPES or label in language.labels:
        return sys.intern(label)
    if universal in UD_LABELS:
        return SYNONYMS.get(label, sys.intern(universal))
    raise SubcatError(refusal(written, scheme_of(written, language)))
