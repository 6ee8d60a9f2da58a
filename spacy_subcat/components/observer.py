"""The `subcat` component."""

from spacy.tokens import Doc

from ..corpus.docs import require_annotation, trees_of
from ..languages import get_language
from ..observation import Observation
from ..observe.by_tree import observe_tree
from . import extensions


class TreeObserver:
    """Attaches an observation to each verb of a parsed Doc."""

    def __init__(self, lang: str) -> None:
        self.language = get_language(lang)
        extensions.register()

    def __call__(self, doc: Doc) -> Doc:
        self.set_annotations(doc, self.match(doc))
        return doc

    def match(self, doc: Doc) -> list[tuple[int, Observation]]:
        """Each verb's index in the Doc, with its observation."""
        require_annotation(doc, parse=True)
        return [
            (tokens[observation.token_id - 1], observation)
            for tree, tokens in trees_of(doc)
            for observation in observe_tree(tree, self.language)
        ]

    def set_annotations(self, doc: Doc, matches: list[tuple[int, Observation]]) -> None:
        extensions.clear(doc, "subcat")
        for index, observation in matches:
            extensions.attach(doc, doc[index].idx, observation)
