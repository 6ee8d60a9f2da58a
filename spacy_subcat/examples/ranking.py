"""Gives each use of a verb its penalty points as an example, for a list that is to have the best sentences first."""

import heapq
from collections.abc import Mapping, Sequence
from math import inf

from ..core.use import Use
from ..languages import Language
from .candidate import Candidate
from .choosing import MAX_CHARACTERS, RECORD_CRITERIA, TEXT_CRITERIA
from .habits import Habits
from .record_criteria import Record


def penalties(
    language: Language,
    uses: Sequence[Use],
    probabilities: Sequence[list[float]],
    common: Mapping[str, int],
    limit: int | None = None,
) -> list[float]:
    """The arguments are an `ExampleChooser`'s. A use that it would never look at has infinitely many.

    So has one whose record alone keeps it out of the best `limit`: its text isn't read.
    """
    habits, by_record = Habits(uses, language, common), []
    for at, (use, its) in enumerate(zip(uses, probabilities, strict=True)):
        if (source := use[0].source) is not None and 0 < len(source.text) <= MAX_CHARACTERS:
            record = Record(*use, source, its, habits)
            by_record.append((sum([of(record) for of, _ in RECORD_CRITERIA]), at))
    found, negated = [inf] * len(uses), [-inf] * min(limit or len(uses), len(uses))
    for points, at in sorted(by_record):
        if points > -negated[0]:  # the heap has the best so far, and the worst of those first
            break
        candidate = Candidate(uses[at], habits)
        found[at] = points + sum([of(candidate) for of, _ in TEXT_CRITERIA])
        heapq.heappushpop(negated, -found[at])
    return found
