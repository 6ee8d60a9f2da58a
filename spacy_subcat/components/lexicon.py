"""The `subcat_lexicon` component: applies a lexicon to each verb in a Doc, to tell arguments from adjuncts."""

from spacy.tokens import Doc

from ..api import Lexicon
from ..core.valence import Valence
from ..corpus import doc_data
from ..languages import get_language
from ..lexicon.analyzer import Analyzer
from ..observe.reobserving import observe_again
from .extensions import Annotator
from .holder import LexiconHolder


class LexiconComponent(LexiconHolder[Analyzer], Annotator):
    """Sets `token._.valence` on each verb, after bringing its observation up to date."""

    short_names = ("frame", "frames", "valence")

    def prepare(self, lexicon: Lexicon) -> Analyzer:
        analyzer = Analyzer(lexicon)
        analyzer.prepare()
        return analyzer

    def __call__(self, doc: Doc) -> Doc:
        observe_again(doc, get_language(self.lexicon.lang))
        self.set_annotations(doc, self.match(doc))
        return doc

    def match(self, doc: Doc) -> list[tuple[int, Valence]]:
        """For each observed verb, where it starts in the text and its valence."""
        analyze = self.worker.valence
        return [(observation.start, analyze(observation)) for observation in doc_data.observations_of(doc)]

    def set_annotations(self, doc: Doc, matches: list[tuple[int, Valence]]) -> None:
        doc_data.clear(doc, "subcat_valence")
        for start, valence in matches:
            doc_data.attach_valence(doc, start, valence)
