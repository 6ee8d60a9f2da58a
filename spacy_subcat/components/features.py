"""The `subcat_features` component: what a lexicon knows of each token, as numbers for a parser to learn from."""

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc

from ..api import Lexicon
from ..core.tree import Tree
from ..corpus.docs import require_annotation, trees_of
from ..errors import SubcatError
from ..parsing.features import Extractor
from .embedding import WIDTH, set_features
from .holder import LexiconHolder


class FeatureComponent(LexiconHolder[Extractor]):
    """Sets `token._.subcat_features` from lemmas, tags and morphology. It reads no parse and no sentence starts."""

    def prepare(self, lexicon: Lexicon) -> Extractor:
        return Extractor(lexicon)

    @property
    def names(self) -> list[str]:
        """The name of each feature."""
        return self.worker.names

    def __call__(self, doc: Doc) -> Doc:
        set_features(doc, self.match(doc))
        return doc

    def match(self, doc: Doc) -> NDArray[np.float32]:
        """A row for each token."""
        extract = self.worker
        try:
            require_annotation(doc, parse=False)
        except SubcatError as error:
            raise SubcatError(f"{error}; in training, list it in [training] annotating_components too") from None
        text, tokens = Tree([""], [""], [""], [""], [{}], [0]), []
        for tree, its_tokens in trees_of(doc):
            tokens += its_tokens
            for column in "form", "lemma", "upos", "xpos", "feats", "start":
                getattr(text, column).extend(getattr(tree, column)[1:])
        rows = np.zeros((len(doc), WIDTH), np.float32)
        rows[tokens] = extract(text)
        return rows
