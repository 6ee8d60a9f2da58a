"""The base class of components that hold a lexicon: how it is given to them, saved and loaded."""

import os
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from spacy.language import Language

from ..api import Lexicon
from ..errors import SubcatError
from ..languages import get_language
from ..lexicon.builtin import PREFIX, builtin_names
from ..store.folder import GZIPPED_FILE, LEXICON_FILE, PACKED_FILE

Worker = TypeVar("Worker")


@cache
def _builtin(name: str) -> Lexicon:
    """Components share it, and so its tables."""
    return Lexicon.from_disk(name)


class LexiconHolder(Generic[Worker]):
    """Keeps its own copy of a lexicon, without the corpus's sentences and paths, and what `prepare` makes of that.

    If it has been given none when it is first used or saved, it takes the built-in one of its language.
    """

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
        """`lexicon` is a `Lexicon`, its path or `builtin:LANG`. Without one, a component that has one keeps it."""
        if lexicon is None:
            self._require()
        else:
            self._use((lexicon if isinstance(lexicon, Lexicon) else Lexicon.from_disk(lexicon)).without_corpus())

    def _require(self) -> tuple[Lexicon, Worker]:
        if self._held is not None:
            return self._held
        if lexicon := self._default():
            return self._use(lexicon)
        raise SubcatError(
            f"{self.name} has no lexicon, and none is built in for {self.lang!r}: make one with "
            f"`spacy-subcat build CORPUS --lang {'LANG' if self.lang == 'xx' else self.lang} --output DIR`, "
            f"then call nlp.get_pipe({self.name!r}).initialize(lexicon=DIR), "
            f"or set lexicon under [initialize.components.{self.name}] in the config"
        )

    def _default(self) -> Lexicon | None:
        name = "" if self.lang == "xx" else PREFIX + get_language(self.lang).code
        return _builtin(name) if name in builtin_names() else None

    def _saved(self) -> Lexicon | None:
        """A built-in lexicon is saved too, since a later release has another."""
        # A pipeline that was loaded may hold more than `initialize` keeps.
        return self.lexicon.without_corpus() if self._held or self._default() else None

    def _use(self, lexicon: Lexicon) -> tuple[Lexicon, Worker]:
        if self.lang != "xx" and lexicon.lang != get_language(self.lang).code:
            raise SubcatError(f"the lexicon is of {lexicon.lang!r}, but the pipeline is for {self.lang!r}")
        self._held = lexicon, self.prepare(lexicon)
        return self._held

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        lexicon = self._saved()
        return b"" if lexicon is None else lexicon.to_bytes()

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        self._held = None
        if data:
            self._use(Lexicon.from_bytes(data))
        return self

    def to_disk(self, path: str | os.PathLike[str], *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        lexicon = self._saved()
        name, data = (LEXICON_FILE, b"") if lexicon is None else (lexicon.file_name, lexicon.to_bytes())
        Path(path, name).write_bytes(data)
        Path(path, PACKED_FILE if name == LEXICON_FILE else LEXICON_FILE).unlink(missing_ok=True)

    def from_disk(self, path: str | os.PathLike[str], *, exclude: Iterable[str] = ()) -> Self:
        """Also from a build's folder, which has the gzipped file."""
        files = (Path(path, name) for name in (PACKED_FILE, LEXICON_FILE, GZIPPED_FILE))
        return self.from_bytes(next(filter(Path.is_file, files), Path(path, LEXICON_FILE)).read_bytes())
