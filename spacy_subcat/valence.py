"""A lexicon applied to one occurrence of a verb."""

from dataclasses import dataclass, replace
from functools import lru_cache

from .acquire.choice import Chooser
from .entry import Entry
from .frames import SUBJECT, join_slots
from .languages import get_language
from .lexicon import Lexicon
from .observation import Dependent, Observation


@dataclass
class Valence:
    verb: str
    frame: str
    arguments: list[Dependent]
    case_frame: str = ""


class Analyzer:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.language = get_language(lexicon.lang)
        self._chooser = lru_cache(maxsize=None)(lambda verb: Chooser(lexicon.get(verb) or Entry(verb, 0), None))

    def __call__(self, observation: Observation) -> Valence:
        observation = replace(observation, dependents=[replace(d) for d in observation.dependents])
        self.lexicon.revisions.apply(self.language, observation)
        arguments = [d for d in self._chooser(observation.verb).arguments(observation) if d.slot != SUBJECT]
        return Valence(observation.verb, join_slots(d.slot for d in arguments), arguments)
