"""The `subcat` component: finds the dependents of each verb in a parsed Doc."""

from spacy.tokens import Doc

from ..core.observation import Observation
from ..core.tree import CueConfig
from ..corpus import doc_data
from ..corpus.docs import require_annotation, trees_of
from ..languages import get_language
from ..observe.by_tree import observe_tree
from .extensions import Annotator


class TreeObserver(Annotator):
    """Attaches an observation to each verb of a parsed Doc."""

    short_names = ("frame", "frames")
    cue_config: CueConfig | None = None

    def __init__(self, lang: str) -> None:
        self.language = get_language(lang)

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
        doc_data.set_observations(doc, matches)
        doc_data.clear(doc, "subcat_stretch")
        doc_data.attach_stretch(doc, self.cue_config)
