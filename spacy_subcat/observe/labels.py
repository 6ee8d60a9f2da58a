"""Dependency labels: which are known, and the few subtypes that the rules tell apart."""

from functools import lru_cache

from ..corpus.tree import Tree
from ..errors import SubcatError
from ..languages import Language, get_language

UD_LABELS = frozenset(
    """acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse dislocated
    expl fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis punct reparandum root
    vocative xcomp subtok""".split()
)
SUBTYPES = frozenset(
    """acl:relcl advcl:relcl aux:pass compound:prt csubj:pass csubj:outer expl:pv expl:impers expl:pass
    nsubj:pass nsubj:outer nummod:gov obl:agent obl:arg obl:cmp obl:tmod parataxis:obj xcomp:pred
    advmod:arg advmod:emph""".split()
)
SYNONYMS = {
    "advcl:cmp": "obl:cmp",
    "advcl:cmpr": "obl:cmp",
    "compound:preverb": "compound:prt",
    "det:numgov": "nummod:gov",
    "det:nummod": "nummod",
    "expl:comp": "expl:pv",
    "nmod:obl": "obl",
    "obl:cmpr": "obl:cmp",
    "obl:lvc": "obl:arg",
    "xcomp:subj": "csubj",
}


class _Labels(dict[str, str]):
    def __init__(self, language: Language) -> None:
        self.language = language

    def __missing__(self, written: str) -> str:
        label = written.lower()
        universal = label.split(":")[0]
        if label in SUBTYPES or label in self.language.labels:
            plain = label
        elif universal in UD_LABELS:
            plain = SYNONYMS.get(label, universal)
        elif label in get_language("en").labels:
            raise SubcatError(
                f"the label {written!r} is from spaCy's English models or UD 1, but the language is "
                f"{self.language.code!r}: set the language to en, or parse with a UD 2 model"
            )
        else:
            raise SubcatError(
                f"unknown dependency label {written!r}: add a parser that gives Universal Dependencies "
                "labels, such as subcat_stanza (--model stanza), or for English one of spaCy's models"
            )
        self[written] = plain
        return plain


_labels_of = lru_cache(maxsize=None)(_Labels)


def simplify_labels(tree: Tree, language: Language) -> None:
    """Drop the subtypes that make no difference to a frame. An unknown label is an error."""
    tree.label = list(map(_labels_of(language).__getitem__, tree.label))
