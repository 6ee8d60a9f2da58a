"""Gives each use of a verb its penalty points as an example, for a list that is to have the best sentences first."""

from collections.abc import Mapping, Sequence
from math import inf

from ..core.use import Use
from ..languages import Language
from .candidate import Candidate
from .choosing import MAX_CHARACTERS, RECORD_CRITERIA, TEXT_CRITERIA
from .habits import Habits
from .record_criteria import Record


def penalties(
    language: Language, uses: Sequence[Use], probabilities: Sequence[list[float]], common: Mapping[str, int]
) -> list[float]:
    """The arguments are an `ExampleChooser`'s. A use that it would never look at has infinitely many."""
    habits, found = Habits(uses, language, common), []
    for use, its in zip(uses, probabilities, strict=True):
        if (source := use[0].source) is None or not 0 < len(source.text) <= MAX_CHARACTERS:
            found.append(inf)
            continue
        record, candidate = Record(*use, source, its, habits), Candidate(use, habits)
        found.append(sum(of(record) for of, _ in RECORD_CRITERIA) + sum(of(candidate) for of, _ in TEXT_CRITERIA))
    return found
