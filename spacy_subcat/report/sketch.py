"""What a page shows of a case frame: a column of fillers for each slot, as in a word sketch."""

from typing import NamedTuple

from ..caseframes.model import CaseFrame, CaseSlot, Filler
from ..frames import SUBJECT

FILLERS = 15  # by each of the two rankings
SLOTS = 8
SLOT_SHARE = 0.02  # of the case frame's uses
KEYWORDS = 4


class Column(NamedTuple):
    slot: CaseSlot
    fillers: list[Filler]
    """The commonest and the most typical, by logDice."""


def columns_of(case_frame: CaseFrame) -> list[Column]:
    """The dominant slot, the subject, and the commonest of the rest. A particle's column would say nothing."""
    slots = [
        slot
        for slot in case_frame.slots
        if slot.fillers and slot.count >= SLOT_SHARE * case_frame.count and not slot.slot.startswith("prt:")
    ]
    slots.sort(key=lambda slot: (slot.slot != case_frame.dominant, slot.slot != SUBJECT, -slot.count))
    return [Column(slot, _shown(slot)) for slot in slots[:SLOTS]]


def _shown(slot: CaseSlot) -> list[Filler]:
    typical = slot.typical
    words = {filler.word for filler in (*slot.fillers[:FILLERS], *typical[:FILLERS])}
    return [filler for filler in typical if filler.word in words]


def keywords_of(columns: list[Column]) -> list[str]:
    """The few words that stand for a case frame in its heading."""
    return [filler.word for filler in columns[0].fillers[:KEYWORDS]] if columns else []
