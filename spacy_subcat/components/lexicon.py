"""The `subcat_lexicon` component."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Self

from spacy.language import Language
from spacy.tokens import Doc

from ..analysis import Analyzer
from ..errors import SubcatError
from ..languages import get_language
from ..lexicon import Lexicon
from ..store.folder import LEXICON_FILE
from ..valence import Valence
from . import extensions
from .observer import TreeObserver


class LexiconComponent:
    """Sets `token._.valence` on each verb. It keeps its own copy of the lexicon, without example sentences."""

    def __init__(self, name: str, lang: str) -> None:
        self.name, self.lang = name, lang
        self.analyzer: Analyzer | None = None
        extensions.register()

    @property
    def lexicon(self) -> Lexicon:
        return self._require().lexicon

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Any]] | None = None,
        *,
        nlp: Language | None = None,
        lexicon: Any = None,
    ) -> None:
        """`lexicon` is a `Lexicon` or its folder. Without one, a component that has a lexicon keeps it."""
        if lexicon is None:
            self._require()
        else:
            self._use((lexicon if isinstance(lexicon, Lexicon) else Lexicon.from_disk(lexicon)).without_corpus())

    def __call__(self, doc: Doc) -> Doc:
        analyzer = self._require()
        if not extensions.is_observed(doc):
            TreeObserver(analyzer.lexicon.lang)(doc)
        self.set_annotations(doc, self.match(doc))
        return doc

    def match(self, doc: Doc) -> list[tuple[int, Valence]]:
        """For each observed verb, where it starts in the text and its valence."""
        analyzer = self._require()
        return [(observation.start, analyzer(observation)) for observation in extensions.observations_of(doc)]

    def set_annotations(self, doc: Doc, matches: list[tuple[int, Valence]]) -> None:
        extensions.clear(doc, "subcat_valence")
        for start, valence in matches:
            extensions.attach_valence(doc, start, valence)

    def _require(self) -> Analyzer:
        if self.analyzer is None:
            raise SubcatError(
                f"{self.name} has no lexicon: call nlp.get_pipe({self.name!r}).initialize(lexicon=DIR), "
                f"or set lexicon under [initialize.components.{self.name}] in the config"
            )
        return self.analyzer

    def _use(self, lexicon: Lexicon) -> None:
        if self.lang != "xx" and lexicon.lang != get_language(self.lang).code:
            raise SubcatError(f"the lexicon is of {lexicon.lang!r}, but the pipeline is for {self.lang!r}")
        self.analyzer = Analyzer(lexicon)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return self.analyzer.lexicon.to_bytes() if self.analyzer else b""

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        self.analyzer = None
        if data:
            self._use(Lexicon.from_bytes(data))
        return self

    def to_disk(self, path: str | os.PathLike[str], *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        Path(path, LEXICON_FILE).write_bytes(self.to_bytes())

    def from_disk(self, path: str | os.PathLike[str], *, exclude: Iterable[str] = ()) -> Self:
        return self.from_bytes(Path(path, LEXICON_FILE).read_bytes())
