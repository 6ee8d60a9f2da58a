"""Observes the verbs of a sentence that has tags but no parse, by cues: local patterns that show a phrase's verb."""

from collections.abc import Mapping
from functools import lru_cache

from ..core.observation import Observation
from ..core.tree import CueConfig, Tree
from ..errors import SubcatError
from ..languages import Language, get_language
from ..languages.shallow import ShallowParser
from ..languages.ud import VERBS
from .by_tree import observe_tree
from .patterns import Patterns


class Cues:
    """A language's built-in cues and the user's patterns. Without `builtin`, only the patterns give slots."""

    def __init__(self, language: Language, patterns: Mapping[str, str], builtin: bool = True, remedy: str = "") -> None:
        """`remedy` says how the user can get trees, if there is a better way than to parse the corpus first."""
        if not builtin and not patterns:
            raise SubcatError("cues.builtin is false and cues.patterns is empty: give at least one pattern")
        self.language, self.builtin, self.remedy = language, builtin, remedy or "parse the corpus first"
        self.parser = language.shallow_parser()
        self.patterns = Patterns(patterns) if patterns else None

    def require_some(self) -> None:
        if not self.parser and not self.patterns:
            raise SubcatError(
                f"no dependency tree, and no built-in cues for {self.language.code!r}: "
                f"{self.remedy}, or write cues of your own in cues.patterns"
            )

    def observe(self, tree: Tree) -> list[Observation]:
        """An observation for each verb. The tree gets a shallow parse, in place of any that it had."""
        self.require_some()
        if VERBS.isdisjoint(tree.upos):
            return []
        parser = (self.parser or ShallowParser)(tree, self.language)
        clauses = parser.parse()
        observations = observe_tree(tree, self.language)
        if self.patterns:
            by_word = {observation.token_id: observation for observation in observations}
            for clause in clauses:
                if verbs := [by_word[word] for word in clause.words if word in by_word]:
                    self.patterns.apply(parser, clause, verbs, keep=self.builtin)
        return observations


@lru_cache(maxsize=16)
def cues_for(config: CueConfig) -> Cues:
    return Cues(get_language(config.lang), dict(config.patterns), config.builtin)
