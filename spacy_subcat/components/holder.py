"""The base class of components that hold a lexicon: how it is given to them, saved and loaded."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from spacy.language import Language

from ..api import Lexicon
from ..errors import SubcatError
from ..languages import get_language
from ..store.folder import LEXICON_FILE

Worker = TypeVar("Worker")


class LexiconHolder(Generic[Worker]):
    """Keeps its own copy of a lexicon, without the corpus's sentences and paths, and what `prepare` makes of that."""

    def __init__(self, name: str, lang: str) -> None:
        self.name, self.lang = name, lang
        self._held: tuple[Lexicon, Worker] | None = None

    def prepare(self, lexicon: Lexicon) -> Worker:
        raise NotImplementedError

    @property
    def lexicon(self) -> Lexicon:
        return self._require()[0]

    @property
    def worker(self) -> Worker:
        return self._require()[1]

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

    def _require(self) -> tuple[Lexicon, Worker]:
        if self._held is None:
            raise SubcatError(
                f"{self.name} has no lexicon: call nlp.get_pipe({self.name!r}).initialize(lexicon=DIR), "
                f"or set lexicon under [initialize.components.{self.name}] in the config"
            )
        return self._held

    def _use(self, lexicon: Lexicon) -> None:
        if self.lang != "xx" and lexicon.lang != get_language(self.lang).code:
            raise SubcatError(f"the lexicon is of {lexicon.lang!r}, but the pipeline is for {self.lang!r}")
        self._held = lexicon, self.prepare(lexicon)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        """A pipeline that was loaded may hold more than `initialize` keeps."""
        return self.lexicon.without_corpus().to_bytes() if self._held else b""

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        self._held = None
        if data:
            self._use(Lexicon.from_bytes(data))
        return self

    def to_disk(self, path: str | os.PathLike[str], *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        Path(path, LEXICON_FILE).write_bytes(self.to_bytes())

    def from_disk(self, path: str | os.PathLike[str], *, exclude: Iterable[str] = ()) -> Self:
        return self.from_bytes(Path(path, LEXICON_FILE).read_bytes())
