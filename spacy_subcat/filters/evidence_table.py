"""A table of how often each verb had a dependent with each slot, filler and context, for the default filter."""

from array import array
from collections.abc import Mapping, Sequence
from typing import Any, Final

import numpy as np
from mypy_extensions import mypyc_attr
from pydantic_core import from_json, to_json

from ..core.frames import SUBJECT
from ..core.observation import Observation
from ..core.slots import ADVERB
from ..languages import Language
from .evidence import CONTEXT_BITS, OBLIQUE, Collocations, evidence_of, find_collocations

MAX_WAITING: Final = 2_000_000
FILLER_BITS: Final = 28


@mypyc_attr(serializable=True)
class EvidenceTable:
    """How often each verb had each piece of evidence: millions of rows, kept as integers."""

    def __init__(self) -> None:
        self.verbs: dict[str, int] = {}
        self.slots: dict[str, int] = {}
        self.fillers: dict[str, int] = {"": 0}
        self.occurrences: list[int] = []
        self.closed: list[list[int]] = []
        """For each verb, its occurrences with no core argument but the subject; with the object too; and how many of
        either have no oblique, but for adverbs of no kind."""
        self.collocations: list[Collocations] = []
        self._cells: Any = array("i")
        self._least = 1
        self._waiting: list[int] = []
        """The evidence that is not counted yet, each in one number."""
        self._waiting_sizes: list[int] = []

    def add(self, verb: str, observations: Sequence[Observation], language: Language) -> None:
        self.verbs[verb] = len(self.verbs)
        self.occurrences.append(len(observations))
        self.collocations.append(find_collocations(observations, language))
        before, closed, object_slot = len(self._waiting), [0, 0, 0, 0], language.object_slot
        for observation in observations:
            has_object = has_other = has_oblique = False
            for slot, filler, context in evidence_of(observation, language, self.collocations[-1]):
                if not slot:
                    continue
                phrase = _number(self.slots, slot) << FILLER_BITS | _number(self.fillers, filler)
                self._waiting.append(phrase << CONTEXT_BITS | context)
                if context & OBLIQUE:
                    has_oblique |= slot != ADVERB
                elif slot == object_slot:
                    has_object = True
                else:
                    has_other |= slot != SUBJECT
            if not has_other:
                closed[int(has_object)] += 1
                closed[2 + int(has_object)] += int(not has_oblique)
        self.closed.append(closed)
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
        shape = len(self.verbs), max(len(slots), 1), len(fillers), 1 << CONTEXT_BITS
        phrases, contexts = np.divmod(waiting, 1 << CONTEXT_BITS)
        cells = verbs, slots[phrases >> FILLER_BITS], fillers[phrases % (1 << FILLER_BITS)], contexts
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
        self.closed += other.closed
        self.collocations += other.collocations
        self._cells.frombytes(rows.tobytes())
        while np.count_nonzero(self.columns()[2]) > limit:
            self._least += 1
            self._cells = array("i", _without_rare_fillers(self.columns().T.copy(), self._least).tobytes())

    def columns(self) -> np.ndarray:
        """Five arrays: verb, slot, filler, context and count."""
        self.settle()
        return np.frombuffer(self._cells, dtype=np.intc).reshape(-1, 5).T

    def to_parts(self) -> dict[str, bytes]:
        """The cells go byte by byte, each place of each column apart, which compresses far better."""
        cells = np.ascontiguousarray(self.columns().T, "<i4").view(np.uint8).T.tobytes()
        names = [list(self.verbs), list(self.slots), list(self.fillers)]
        return {"cells": cells, "evidence": to_json([names, self.occurrences, self.closed, self.collocations])}

    @staticmethod
    def from_parts(parts: Mapping[str, bytes]) -> "EvidenceTable":
        table = EvidenceTable()
        names, table.occurrences, table.closed, table.collocations = from_json(parts["evidence"])
        table.verbs, table.slots, table.fillers = [{name: at for at, name in enumerate(its)} for its in names]
        cells = np.frombuffer(parts["cells"], np.uint8).reshape(20, -1).T.tobytes()
        table._cells.frombytes(np.frombuffer(cells, "<i4").astype(np.intc).tobytes())
        return table


def _renumber(old: dict[str, int], new: dict[str, int], numbers: np.ndarray) -> np.ndarray:
    names = list(old)
    used, places = np.unique(numbers, return_inverse=True)
    return np.array([new.setdefault(names[number], len(new)) for number in used.tolist()], np.intc)[places]


def _without_rare_fillers(rows: np.ndarray, least: int) -> np.ndarray:
    if least == 1 or not len(rows):
        return rows
    rows[rows[:, 4] < least, 2] = 0
    rows = rows[np.lexsort(rows[:, 3::-1].T)]
    firsts = np.flatnonzero(np.r_[True, (rows[1:, :4] != rows[:-1, :4]).any(axis=1)])
    return np.column_stack([rows[firsts, :4], np.add.reduceat(rows[:, 4], firsts)]).astype(np.intc)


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
