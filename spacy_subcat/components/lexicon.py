"""The `subcat_lexicon` component: applies a lexicon to each verb in a Doc, to tell arguments from adjuncts."""

import gc
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from operator import attrgetter
from typing import Any

from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import minibatch, raise_error

from ..api import Lexicon
from ..core.observation import Observation
from ..corpus import doc_data
from ..corpus.doc_labels import Labels, set_labels
from ..lexicon.analyzer import Analysis, Analyzer
from ..lexicon.occurrences import counts_for
from ..observe.reobserving import current_observations
from .extensions import Annotator
from .holder import LexiconHolder
from .scoring import Scorer, score_frames

MAX_BATCH = 256


class LexiconComponent(LexiconHolder[Analyzer], Annotator):
    """Sets `token._.valence` on each verb, after bringing its observation up to date."""

    short_names = ("frame", "frames", "valence")

    def __init__(self, name: str, lang: str, scorer: Scorer | None = score_frames) -> None:
        super().__init__(name, lang)
        self.scorer = scorer
        self.error_handler: Callable[..., object] = raise_error

    def prepare(self, lexicon: Lexicon) -> Analyzer:
        analyzer = Analyzer(lexicon)
        if not lexicon.header.compact:  # that one is to load at once and stay small, so its verbs wait for their turn
            with _no_garbage_collection():
                analyzer.prepare()
        return analyzer

    def __call__(self, doc: Doc) -> Doc:
        self._annotate([(doc, self._observe(doc))])
        return doc

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        for batch in minibatch(docs, min(batch_size, MAX_BATCH)):
            with _no_garbage_collection():
                done = self._annotate(self._observe_all(batch))
            yield from done

    def set_error_handler(self, error_handler: Callable[..., object]) -> None:
        """spaCy leaves `nlp.set_error_handler` to a component that has `pipe`."""
        self.error_handler = error_handler

    def _observe(self, doc: Doc) -> list[Observation]:
        analyzer = self.worker
        return list(filter(counts_for(analyzer.lexicon), current_observations(doc, analyzer.language)))

    def _observe_all(self, docs: list[Doc]) -> list[tuple[Doc, list[Observation]]]:
        """Without the Docs whose errors the handler lets pass."""
        observed = []
        for doc in docs:
            try:
                observed.append((doc, self._observe(doc)))
            except Exception as error:
                self.error_handler(self.name, self, [doc], error)
        return observed

    def _annotate(self, observed: list[tuple[Doc, list[Observation]]]) -> list[Doc]:
        """Verb by verb, which saves a fifth of the time: a verb's tables stay in the processor's cache."""
        analyzer = self.worker
        observations = sorted((each for _, its in observed for each in its), key=attrgetter("verb"))
        found = {id(each.observation): (each, analyzer.valence_from(each)) for each in map(analyzer, observations)}
        for doc, its in observed:
            doc_data.clear(doc, "subcat_valence")
            labels = []
            for observation in its:
                analysis, valence = found[id(observation)]
                doc_data.attach_valence(doc, observation.start, valence)
                labels.append(_labels(analysis, valence.frame, valence.case_frame))
            set_labels(doc, labels)
        return [doc for doc, _ in observed]

    def _read(self, doc: Doc) -> list[Labels]:
        return [_labels(each, each.frame, each.case_frame) for each in map(self.worker, self._observe(doc))]

    def score(self, examples: Iterable[Example], **settings: Any) -> dict[str, Any]:
        """A tree doesn't tell arguments from adjuncts, so the lexicon does that for the gold trees too."""
        return self.scorer(examples, read=self._read, **settings) if self.scorer else {}


def _labels(analysis: Analysis, frame: str, case_frame: str) -> Labels:
    return Labels(analysis.observation.start, analysis.verb, frame, case_frame, analysis.all_arguments)


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Our records form no cycles, but a batch of them lives long enough for Python to search all memory for some."""
    if was_enabled := gc.isenabled():
        gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
