"""The `subcat` component: finds the dependents of each verb in a parsed Doc."""

from collections.abc import Iterable
from typing import Any

from spacy.tokens import Doc
from spacy.training import Example

from ..core.observation import Observation
from ..core.tree import CueConfig
from ..corpus import doc_data
from ..corpus.doc_labels import Labels, set_labels
from ..corpus.docs import require_annotation, trees_of
from ..languages import get_language
from ..observe.by_tree import observe_tree
from ..observe.reobserving import current_observations
from .extensions import Annotator
from .scoring import Scorer, score_frames


class TreeObserver(Annotator):
    """Attaches an observation to each verb of a parsed Doc."""

    short_names = ("frame", "frames")
    cue_config: CueConfig | None = None

    def __init__(self, lang: str, scorer: Scorer | None = score_frames) -> None:
        self.language, self.scorer = get_language(lang), scorer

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
        """What `subcat_lexicon` said of the Doc stays, unless the Doc has changed since."""
        is_analyzed = doc_data.has_valences(doc) and doc_data.is_unchanged(doc, self.language.code)
        doc_data.clear(doc, "subcat_stretch")
        doc_data.set_observations(doc, matches)
        doc_data.attach_stretch(doc, self.cue_config)
        doc_data.attach_digest(doc, self.language.code)
        if not is_analyzed:
            doc_data.clear(doc, "subcat_valence")
            set_labels(doc, [_labels(observation) for _, observation in matches])

    def score(self, examples: Iterable[Example], **settings: Any) -> dict[str, Any]:
        """All dependents count as arguments, and the gold ones come from the tree even where ours come from cues."""
        return self.scorer(examples, read=self._read, **settings) if self.scorer else {}

    def _read(self, doc: Doc) -> list[Labels]:
        return [_labels(observation) for observation in current_observations(doc, self.language)]


def _labels(seen: Observation) -> Labels:
    return Labels(seen.start, seen.verb, seen.frame, "", [each for each in seen.dependents if each.slot])
