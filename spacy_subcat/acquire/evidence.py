"""What a single dependent says about being an argument, and that evidence for a whole corpus."""

from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ..frames import SUBJECT
from ..observation import NUMBER, Dependent, Observation

if TYPE_CHECKING:
    import numpy as np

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
        role = ROLES.get(dependent.relation, CORE)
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
        self.fillers: dict[str, int] = {}
        self.occurrences: list[int] = []
        self._cells = array("i")

    def add(self, verb: str, observations: Sequence[Observation], fixed_order: bool) -> None:
        found = Counter([each for observation in observations for _, each in evidence_of(observation, fixed_order)])
        number = self.verbs[verb] = len(self.verbs)
        self.occurrences.append(len(observations))
        slots, fillers = self.slots, self.fillers
        for (slot, filler, role, place), count in sorted(found.items()):
            ids = slots.setdefault(slot, len(slots)), fillers.setdefault(filler, len(fillers))
            self._cells.extend((number, *ids, role, place, count))

    def columns(self) -> "np.ndarray":
        """Six arrays: verb, slot, filler, role, place and count."""
        import numpy as np

        return np.frombuffer(self._cells, dtype=np.intc).reshape(-1, 6).T
