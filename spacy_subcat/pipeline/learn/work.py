"""What every step of learning is given: the observations, the method, and where its tasks and files go."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ...languages import Language, get_language
from ...parallel.runners import Runner
from ...store.store import Store
from .method import Method


@dataclass
class Work:
    store: Store
    method: Method
    runner: Runner
    advance: Callable[[int], None]
    """Hears of each observation twice."""
    scratch: Path
    """A folder that all of the runner's workers see."""
    folder: Path | None
    """The build's, if the lexicon will be saved."""

    @cached_property
    def language(self) -> Language:
        return get_language(self.method.settings.corpus.lang)
