"""A table of how often each verb had a dependent with each slot, filler, role and place, for the default filter."""

from array import array
from collections.abc import Sequence
from typing import Any, Final

import numpy as np
from mypy_extensions import mypyc_attr

from ..core.observation import Observation
from ..languages import Language
from .evidence import evidence_of

MAX_WAITING: Final = 2_000_000


@mypyc_attr(serializable=True)
class EvidenceTable:
    """How often each verb had each piece of evidence: millions of rows, kept as integers."""

    def __init__(self) -> None:
        self.verbs: dict[str, int] = {}
        self.slots: dict[str, int] = {}
        self.fillers: dict[str, int] = {"": 0}
        self.occurrences: list[int] = []
        self._cells: Any = array("i")
        self._least = 1
        self._waiting: list[int] = []
        """The evidence that is not counted yet, each in one number."""
        self._waiting_sizes: list[int] = []

    def add(self, verb: str, observations: Sequence[Observation], language: Language) -> None:
        self.verbs[verb] = len(self.verbs)
        self.occurrences.append(len(observations))
        before = len(self._waiting)
        for observation in observations:
            for dependent in observation.dependents:
                slot, filler, role, place = evidence_of(observation, dependent, language)
                if slot:
                    phrase = _number(self.slots, slot) << 32 | _number(self.fillers, filler)
                    self._waiting.append((phrase << 2 | role) << 3 | place)
        self._waiting_sizes.append(len(self._waiting) - before)
        if len(self._waiting) > MAX_WAITING:
            self.settle()

    def settle(self) -> None:
        """Count what was added. Slots and fillers get numbers in alphabetical order, whatever the corpus's was."""
        if not self._waiting_sizes:
            return
        waiting = np.array(self._waiting, np.int64)
        verbs = np.arange(len(self.verbs) - len(self._waiting_sizes), len(self.verbs)).repeat(self._waiting_sizes)
        self._waiting, self._waiting_sizes = [], []
        slots, fillers = _sort(self.slots), _sort(self.fillers)
        old = self.columns().T.copy()
        old[:, 1], old[:, 2] = slots[old[:, 1]], fillers[old[:, 2]]
        shape = len(self.verbs), max(len(slots), 1), len(fillers), 4, 8
        cells = verbs, slots[waiting >> 37], fillers[waiting >> 5 & 0xFFFFFFFF], waiting >> 3 & 3, waiting & 7
        rows, counts = np.unique(np.ravel_multi_index(cells, shape), return_counts=True)
        new = np.column_stack([*np.unravel_index(rows, shape), counts])
        self._cells = array("i", np.vstack([old, new]).astype(np.intc).tobytes())

    def merge(self, other: "EvidenceTable", limit: int) -> None:
        """Add the rows of other verbs. Past the limit, the rarest rows lose their filler and are added up."""
        rows = other.columns().T.copy()
        rows[:, 0] += len(self.verbs)
        rows[:, 1] = _renumber(other.slots, self.slots, rows[:, 1])
        rows = _without_rare_fillers(rows, self._least)
        rows[:, 2] = _renumber(other.fillers, self.fillers, rows[:, 2])
        self.verbs |= {verb: len(self.verbs) + number for verb, number in other.verbs.items()}
        self.occurrences += other.occurrences
        self._cells.frombytes(rows.tobytes())
        while np.count_nonzero(self.columns()[2]) > limit:
            self._least += 1
            self._cells = array("i", _without_rare_fillers(self.columns().T.copy(), self._least).tobytes())

    def columns(self) -> np.ndarray:
        """Six arrays: verb, slot, filler, role, place and count."""
        self.settle()
        return np.frombuffer(self._cells, dtype=np.intc).reshape(-1, 6).T


def _renumber(old: dict[str, int], new: dict[str, int], numbers: np.ndarray) -> np.ndarray:
    names = list(old)
    used, places = np.unique(numbers, return_inverse=True)
    return np.array([new.setdefault(names[number], len(new)) for number in used.tolist()], np.intc)[places]


def _without_rare_fillers(rows: np.ndarray, least: int) -> np.ndarray:
    if least == 1 or not len(rows):
        return rows
    rows[rows[:, 5] < least, 2] = 0
    rows = rows[np.lexsort(rows[:, 4::-1].T)]
    firsts = np.flatnonzero(np.r_[True, (rows[1:, :5] != rows[:-1, :5]).any(axis=1)])
    return np.column_stack([rows[firsts, :5], np.add.reduceat(rows[:, 5], firsts)]).astype(np.intc)


def _sort(numbers: dict[str, int]) -> np.ndarray:
    """Number the names anew, in order. Returns each old number's new one."""
    names = list(numbers)
    numbers.clear()
    for name in sorted(names):
        numbers[name] = len(numbers)
    return np.array([numbers[name] for name in names], np.intp)


def _number(numbers: dict[str, int], name: str) -> int:
    number = numbers.get(name, -1)
    if number < 0:
        number = numbers[name] = len(numbers)
    return number
