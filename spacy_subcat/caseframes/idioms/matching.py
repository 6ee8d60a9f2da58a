"""Says which idiom a use of a verb is, if any, by one rule for the build and for new text."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from ...core.observation import Dependent
from ...core.slots import particle_in
from ...core.use import Use
from ..constructions import particle_of
from .phrases import Key, form_of


def fixed_phrase(idioms: Mapping[Key, Collection[str]], use: Use) -> tuple[Key, Dependent] | None:
    """The use's phrase that has one of its idiom's forms. An idiom without forms is any argument with its filler."""
    observation, arguments = use
    particle = particle_of(observation)
    found = None
    for d in observation.dependents:
        key = (particle, d.slot, d.filler)
        forms = idioms.get(key)
        if forms is not None and (found is None or key < found[0]):
            found = (key, d) if (form_of(observation, d) in forms if forms else d in arguments) else found
    return found


class IdiomMatcher:
    """Made from a verb's case frames, as plain JSON values."""

    def __init__(self, frames: Iterable[Mapping[str, Any]]) -> None:
        self.names: dict[Key, str] = {}
        self.forms: dict[Key, frozenset[str]] = {}
        for frame in frames:
            particle = particle_in(frame["construction"])
            key = (particle, frame["dominant"], frame["fixed"])
            if frame["fixed"] and key not in self.names:
                self.names[key], self.forms[key] = frame["name"], frozenset(frame.get("forms", ()))

    def match(self, use: Use) -> str | None:
        """The name of its case frame, or None if it is no idiom."""
        found = fixed_phrase(self.forms, use) if self.forms else None
        return self.names[found[0]] if found else None
