"""The `subcat_lexicon` component."""

from spacy.tokens import Doc

from ..analysis import Analyzer
from ..languages import get_language
from ..lexicon import Lexicon
from ..valence import Valence
from . import extensions
from .holder import LexiconHolder
from .names import Annotator
from .reobserving import observe_again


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
        analyze = self.worker.revising
        return [(observation.start, analyze(observation)) for observation in extensions.observations_of(doc)]

    def set_annotations(self, doc: Doc, matches: list[tuple[int, Valence]]) -> None:
        extensions.clear(doc, "subcat_valence")
        for start, valence in matches:
            extensions.attach_valence(doc, start, valence)
