"""The classes that a query can name in place of a word: `@person`, `@money`, `@pronoun`."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from ...caseframes.argument_structure import vague_kind
from ...caseframes.similarity.inventory import BROADER, PERSON, ROOTS
from ...core.observation import Dependent
from ...errors import SubcatError
from ...languages import get_language
from ...lexicon.lexicon import Lexicon
from .names import unknown

if TYPE_CHECKING:
    from ...caseframes.similarity.wordnet import WordNetSimilarity

CLASS_MARK = "@"
NOUN = "noun"
KINDS = (NOUN, "pronoun", "name", "number", "clause")
"""These need no wordnet."""
MEANINGS = {**{name: {name} for name in ROOTS}, **BROADER}
"""The labels of slots, each with the classes of the inventory that it covers."""
LIKELY = 0.5
"""A noun is of a class if senses with this share of its weight are."""


class WordClasses:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.language = lexicon, get_language(lexicon.lang)

    def test(self, written: str) -> Callable[[Dependent], bool]:
        name = written.removeprefix(CLASS_MARK).replace("_", " ").replace("-", " ")
        if name in KINDS:
            return lambda argument: _kind(argument) == name
        if name not in MEANINGS:
            real = [CLASS_MARK + each.replace(" ", "_") for each in (*MEANINGS, *KINDS)]
            raise unknown(f"there is no class {written}", written, real, "classes", listed=len(real))
        if self._wordnet is None and name != PERSON:
            fix = f"run `spacy-subcat fetch-wordnet {self.lexicon.lang}`"
            raise SubcatError(
                f"{written} needs a wordnet: {fix}, or use {', '.join(f'@{k}' for k in (PERSON, *KINDS))}"
            )
        return lambda argument: self._is_in(argument, MEANINGS[name])

    def _is_in(self, argument: Dependent, classes: set[str]) -> bool:
        """A name, or a pronoun like *they*, may stand for anything, so it is in no class."""
        if (is_person := self.language.is_person(argument)) is not None:
            return is_person and PERSON in classes
        if _kind(argument) not in (NOUN, "quantity"):
            return False
        if self._wordnet is None:
            return argument.filler in self._like_persons
        shares = self._wordnet.classes(argument.filler)
        return sum(shares.get(name, 0) for name in classes) >= LIKELY

    @cached_property
    def _wordnet(self) -> "WordNetSimilarity | None":
        from ...caseframes.similarity import optional_wordnet

        return optional_wordnet(self.lexicon.lang, "weighted", self.lexicon.settings["similarity"].get("tab_file"))

    @cached_property
    def _like_persons(self) -> set[str]:
        from ...caseframes.labels import like_persons
        from ...caseframes.space import WORDS_TABLE, WordSpace

        table = self.lexicon.table(WORDS_TABLE)
        return like_persons(WordSpace.from_json(table), self.language) if table else set()


def _kind(argument: Dependent) -> str:
    if not argument.filler:
        return ""
    return "clause" if argument.complement else vague_kind(argument) or (NOUN if argument.pos == "NOUN" else "")
