"""The `subcat_cues` component: finds the dependents of each verb in a Doc from tags alone, without a parse."""

from collections.abc import Mapping

from spacy.tokens import Doc

from ..core.observation import Observation
from ..core.tree import CueConfig
from ..corpus.docs import require_annotation, trees_of
from ..errors import SubcatError
from ..observe.by_cues import Cues
from .observer import TreeObserver
from .scoring import Scorer, score_frames


class CueObserver(TreeObserver):
    """Attaches an observation to each verb of a tagged Doc. A parse is neither needed nor used."""

    def __init__(
        self,
        lang: str,
        scorer: Scorer | None = score_frames,
        *,
        patterns: Mapping[str, str] | None = None,
        builtin: bool = True,
    ) -> None:
        super().__init__(lang, scorer)
        self.cues = Cues(self.language, patterns or {}, builtin)
        self.cues.require_some()
        self.cue_config = CueConfig(lang, tuple((patterns or {}).items()), builtin)

    def match(self, doc: Doc) -> list[tuple[int, Observation]]:
        require_annotation(doc, parse=False)
        if not self.cues.patterns and doc.text.strip() and not doc.has_annotation("MORPH"):
            raise SubcatError("the Doc has no morphological features: add a morphologizer earlier in the pipeline")
        return [
            (tokens[observation.token_id - 1], observation)
            for tree, tokens in trees_of(doc)
            for observation in self.cues.observe(tree)
        ]
