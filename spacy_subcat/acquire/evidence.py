"""What a single dependent says about being an argument, and that evidence for a whole corpus."""

from array import array
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from ..frames import SUBJECT
from ..observation import NUMBER, Dependent, Observation

# How the parser labelled it: as an oblique or adverbial, as an oblique argument, or as a core argument.
OBLIQUE, MARKED, CORE = range(3)
ROLES = {
    **dict.fromkeys(("obl", "obl:tmod", "advmod", "advcl"), OBLIQUE),
    **dict.fromkeys(("obl:arg", "advmod:arg"), MARKED),
}
# Where an oblique stands, if the language fixes word order: before the verb, as the first oblique after it,
# as that but a long way off, or after another.
ANYWHERE, BEFORE, NEXT, FAR, LATER = range(5)
NEAR_CHARACTERS = 32
NAME = "<name>"

Evidence = tuple[str, str, int, int]
"""A slot, a filler, a role and a place."""


def role_of(dependent: Dependent) -> int:
    # Treebanks and cues call many a bare dative oblique, but it is hardly ever an adjunct.
    return CORE if dependent.slot == "np:dat" else ROLES.get(dependent.relation, CORE)


def evidence_of(observation: Observation, fixed_order: bool) -> Iterator[tuple[Dependent, Evidence]]:
    """For each dependent that has a slot, the subject too."""
    dependents = observation.dependents
    for dependent in dependents:
        if not dependent.slot:
            continue
        filler = NAME if dependent.pos == "PROPN" else dependent.filler
        # A subject or a quotation says only what a `.obs` line says of it, so that both give one lexicon.
        if dependent.slot == SUBJECT:
            if dependent.link and observation.form == "inf":
                continue
            if dependent.filler not in (NUMBER, own := dependent.lemma.lower()):  # a relative pronoun
                filler = own
        elif dependent.slot == "or":
            filler = ""
        role = role_of(dependent)
        place = ANYWHERE
        if fixed_order and role != CORE:
            offset = dependent.offset
            if offset < 0:
                place = BEFORE
            elif any(0 < other.offset < offset and other.relation in ("obl", "advcl") for other in dependents):
                place = LATER
            else:
                place = NEXT if offset <= NEAR_CHARACTERS else FAR
        yield dependent, (dependent.slot, filler, role, place)


class EvidenceTable:
    """How often each verb had each piece of evidence: millions of rows, kept as integers."""

    def __init__(self) -> None:
        self.verbs: dict[str, int] = {}
        self.slots: dict[str, int] = {}
        self.fillers: dict[str, int] = {"": 0}
        self.occurrences: list[int] = []
        self._cells = array("i")
        self._least = 1

    def add(self, verb: str, observations: Sequence[Observation], fixed_order: bool) -> None:
        found = Counter([each for observation in observations for _, each in evidence_of(observation, fixed_order)])
        number = self.verbs[verb] = len(self.verbs)
        self.occurrences.append(len(observations))
        slots, fillers = self.slots, self.fillers
        for (slot, filler, role, place), count in sorted(found.items()):
            ids = slots.setdefault(slot, len(slots)), fillers.setdefault(filler, len(fillers))
            self._cells.extend((number, *ids, role, place, count))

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
