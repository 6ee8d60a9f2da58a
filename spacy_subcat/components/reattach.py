"""The `subcat_reattach` component: corrects by a lexicon whether a phrase hangs from a verb or a noun."""

from spacy.tokens import Doc

from ..api import Lexicon
from ..corpus import doc_data
from ..corpus.docs import require_annotation, trees_of
from ..errors import SubcatError
from ..parsing.corrections import AttachmentCorrector, Correction
from .extensions import Annotator
from .holder import LexiconHolder


class Reattacher(LexiconHolder[AttachmentCorrector], Annotator):
    """Moves a phrase between a verb and a noun where the lexicon gives the other head `threshold` or more."""

    short_names = ("moves",)

    def __init__(self, name: str, lang: str, threshold: float) -> None:
        if not 0.5 < threshold <= 1:
            raise SubcatError(f"{name}: threshold = {threshold}: it is a probability above 0.5, and at most 1")
        super().__init__(name, lang)
        self.threshold = threshold

    def prepare(self, lexicon: Lexicon) -> AttachmentCorrector:
        if not lexicon.attachment_model.contests:
            raise SubcatError(
                f"{self.name} needs a lexicon from a parsed corpus: in this one's, verbs and nouns never compete "
                "for a phrase"
            )
        return AttachmentCorrector(lexicon)

    def __call__(self, doc: Doc) -> Doc:
        self.set_annotations(doc, self.match(doc))
        return doc

    def match(self, doc: Doc) -> list[Correction]:
        """The moves, with the Doc's token indices."""
        mover = self.worker
        require_annotation(doc, parse=True)
        return [
            move._replace(word=tokens[move.word - 1], head=tokens[move.head - 1])
            for tree, tokens in trees_of(doc)
            for move in mover(tree, self.threshold)
        ]

    def set_annotations(self, doc: Doc, moves: list[Correction]) -> None:
        for move in moves:
            token = doc[move.word]
            doc_data.attach_move(token, move.probability)
            token.head, token.dep_ = doc[move.head], move.label
