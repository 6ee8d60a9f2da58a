"""The `subcat_lexicon` component."""

from spacy.tokens import Doc

from ..analysis import Analyzer
from ..lexicon import Lexicon
from ..valence import Valence
from . import extensions
from .holder import LexiconHolder
from .observer import TreeObserver


class LexiconComponent(LexiconHolder[Analyzer]):
    """Sets `token._.valence` on each verb."""

    def prepare(self, lexicon: Lexicon) -> Analyzer:
        analyzer = Analyzer(lexicon)
        analyzer.prepare()
        return analyzer

    def __call__(self, doc: Doc) -> Doc:
        lang = self.lexicon.lang
        if not extensions.is_observed(doc):
            TreeObserver(lang)(doc)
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
