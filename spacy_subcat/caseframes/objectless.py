"""Two constructions of verbs without an object, which often mark a sense of their own.

In one a phrase takes the object's place (*call for peace*). In the other a thing is the only argument (*it works*).
"""

from collections import Counter
from collections.abc import Container, Sequence
from typing import Final

from mypy_extensions import mypyc_attr

from ..core.frames import SUBJECT
from ..core.use import Use
from ..languages import Language
from .space import WordSpace

INANIMATE: Final = "inanimate"
# A noun names a person if it is this near, on the scale of `WordSpace.level`, to the language's model nouns.
PERSON_LEVEL: Final = 0.25
# A phrase in the object's place marks a sense of its own only if this share of the verb's uses have an object:
# *call for* is not *call*, but *go to* is *go*.
TRANSITIVE_SHARE: Final = 0.3
# A thing as the only argument marks a sense of its own if, in the uses with a complement, the share of subjects that
# are people exceeds min(PERSON_SHARE, their share in the other uses + PERSON_CONTRAST). *A candle burns* is not
# *she burns a letter*, but *prices fall* is *prices fall by a tenth*.
PERSON_SHARE: Final = 0.6
PERSON_CONTRAST: Final = 0.25


def find_persons(space: WordSpace, language: Language) -> list[str]:
    """The fillers that are like *man* and *woman*. None, if the similarity knows no such word."""
    model = space.mean(dict.fromkeys(language.person_nouns, 1))
    cosines = space.vectors[1:] @ model / space.lengths[1:].clip(1)
    return [word for word, near in zip(space.words, cosines > space.level(PERSON_LEVEL), strict=True) if near]


@mypyc_attr(serializable=True)
class ObjectlessConstructions:
    def __init__(self, language: Language, space: WordSpace) -> None:
        self.object_slot = language.object_slot
        self.things = language.thing_pronouns
        self.persons = set(space.persons)
        self.nouns: Container[str] = space.rows if space.persons else ()

    def has_person_subject(self, use: Use) -> bool | None:
        """None where that can't be told."""
        for argument in use[1]:
            if argument.slot == SUBJECT:
                if argument.pos in ("PRON", "DET", "PROPN"):
                    return argument.filler not in self.things
                return argument.filler in self.persons if argument.filler in self.nouns else None
        return use[0].person in ("pri", "sec") or None

    def construction(self, use: Use) -> str:
        """The slot of an objectless use's adpositional phrase; `inanimate` if it has only a thing for subject."""
        complements = [argument for argument in use[1] if argument.slot != SUBJECT]
        if not complements:
            return INANIMATE if self.has_person_subject(use) is False else ""
        if any(argument.slot == self.object_slot for argument in complements):
            return ""
        return next((argument.slot for argument in complements if argument.type.startswith("prep")), "")

    def distinct(self, uses: Sequence[Use], constructions: Sequence[str]) -> set[str]:
        """Of the constructions of a verb's plain uses, those that go with a sense of their own."""
        found = set()
        objects = sum(any(argument.slot == self.object_slot for argument in arguments) for _, arguments in uses)
        if objects > TRANSITIVE_SHARE * len(uses):
            found |= set(constructions) - {"", INANIMATE}
        subjects = Counter(
            [(any(argument.slot != SUBJECT for argument in use[1]), self.has_person_subject(use)) for use in uses]
        )
        alone, otherwise = [
            subjects[complement, True] / (subjects[complement, True] + subjects[complement, False] + 1)
            for complement in (False, True)
        ]
        if otherwise > min(PERSON_SHARE, alone + PERSON_CONTRAST):
            found.add(INANIMATE)
        return found
