"""A use that may become an example, with its sentence's text divided by what the observation says of it."""

import re
from typing import Final

from ..core.frames import SUBJECT
from ..core.observation import Dependent
from ..core.use import Use
from .habits import Habits
from .marks import verb_spans
from .words import words_of

CLAUSES: Final = frozenset({"cp", "kp", "or", "infp", "ing", "bare"})
BOUNDARY: Final = re.compile(r"[,;:.!?…()–—、。，；：！？،؛؟।]|--|\s-\s")


class Candidate:
    def __init__(self, use: Use, habits: Habits) -> None:
        observation, arguments = use
        assert observation.source
        self.observation, self.habits = observation, habits
        self.arguments = [d for d in arguments if d.slot != SUBJECT]
        self.slots = [d.slot for d in self.arguments]
        self.text = text = observation.source.text
        self.verb = verb_spans(observation)
        start = observation.start
        heads = [start + d.offset for d in self.arguments if not is_clause(d)]
        first, last = min([self.verb[0][0], *heads]), max([self.verb[-1][0], *heads])
        before = BOUNDARY.search(text[:first][::-1])
        after = BOUNDARY.search(text, last)
        self.start, self.end = first - before.start() if before else 0, after.start() if after else len(text)
        """The verb's stretch: from the punctuation before the verb and its arguments to that after them."""

    def outside(self, spans: list[tuple[int, int]]) -> list[str]:
        """The words of the verb's stretch that are neither the verb's nor in these spans."""
        parts: list[str] = []
        done = self.start
        for start, end in sorted(self.verb + spans):
            if start > done:
                parts.append(self.text[done : min(start, self.end)])
            done = max(done, end)
        parts.append(self.text[done : self.end])
        return words_of(" ".join(parts))

    def head(self, dependent: Dependent) -> tuple[int, int]:
        start = self.observation.start + dependent.offset
        return start, start + dependent.length

    def phrase(self, dependent: Dependent) -> tuple[int, int]:
        """Only its head, if the store has no extents."""
        start = self.observation.start + dependent.phrase_offset
        return (start, start + dependent.phrase_length) if dependent.phrase_length else self.head(dependent)


def is_clause(dependent: Dependent) -> bool:
    return dependent.type in CLAUSES or bool(dependent.complement)
