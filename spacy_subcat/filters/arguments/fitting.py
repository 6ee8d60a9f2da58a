"""Fits the default filter to a corpus: the odds that each oblique is an argument, and the slots of each verb."""

import numpy as np
from scipy import sparse, special

from ...core.frames import SUBJECT
from ...languages.roles import CORE, MARKED
from ..counts import Counts
from ..evidence_table import EvidenceTable
from .judging import ArgumentFilter
from .model import MARKED_ODDS, PLACE_ODDS, ArgumentModel, SlotNorm
from .neighbours import find_neighbours
from .obliques import Obliques, Odds
from .slots import choose_slots

# Smaller terms, and those of words seen once or twice, aren't worth their room in the lexicon.
MIN_TERM = 0.08
MIN_PHRASE_COUNT = 3
# An oblique counts towards its slot if its log odds exceed -BENEFIT_OF_DOUBT * (1 - thinness): see `_thinness`.
BENEFIT_OF_DOUBT = 0.7
# A rejected slot's log odds get REJECTED_SLOT_ODDS * thinness, so that with a rare verb, whose odds rest on few
# occurrences, only a plain case in it is still an argument.
REJECTED_SLOT_ODDS, FEW_OCCURRENCES = -2.5, 40


def fit(counts: Counts) -> ArgumentFilter:
    table = counts.evidence
    borrowed = find_neighbours(table)
    obliques = Obliques(table)
    odds = obliques.odds()
    unseen = obliques.borrow(odds, borrowed).tocoo()
    likely = _likely_obliques(obliques, odds)
    adjuncts = np.bincount(obliques.slot, obliques.count - likely, len(table.slots)) * (not obliques.has_labels())
    occurrences = obliques.occurrences
    choice = choose_slots(_argument_counts(table, likely), occurrences, adjuncts / occurrences.sum(), borrowed)
    if len(likely):
        sure = np.asarray(choice.confidence[obliques.pair_verb, obliques.pair_slot]).ravel()
        odds.verb_slots += REJECTED_SLOT_ODDS * _thinness(obliques) * ((sure > 0) & (sure <= 0.5))
    verbs, slots, fillers = list(table.verbs), list(table.slots), list(table.fillers)

    model = ArgumentModel()
    for slot, *norm in zip(
        slots, odds.slots.round(3).tolist(), obliques.rates.tolist(), choice.novelty.tolist(), strict=True
    ):
        model.slots[slot] = SlotNorm(*norm)
    is_used = np.bincount(obliques.filler, obliques.count, len(fillers)) > 0
    for at in np.flatnonzero(is_used & (np.abs(odds.fillers) >= MIN_TERM)):
        model.fillers[fillers[at]] = round(float(odds.fillers[at]), 2)
    is_kept = (np.abs(odds.phrases) >= MIN_TERM) & (np.bincount(obliques.phrase, obliques.count) >= MIN_PHRASE_COUNT)
    model.phrases = _nested(
        slots, obliques.phrase_slot[is_kept], fillers, obliques.phrase_filler[is_kept], odds.phrases[is_kept], 2
    )
    cells = choice.confidence.tocoo()
    verb_odds = _nested(
        verbs,
        np.r_[obliques.pair_verb, unseen.row],
        slots,
        np.r_[obliques.pair_slot, unseen.col],
        np.r_[odds.verb_slots, unseen.data],
        2,
    )
    return ArgumentFilter(
        counts.language,
        model,
        verb_odds,
        _nested(verbs, cells.row, slots, cells.col, cells.data, 4),
        dict(zip(slots, choice.noise.tolist(), strict=True)),
    )


def _thinness(obliques: Obliques) -> np.ndarray:
    """For each verb and slot, k / (k + the verb's occurrences): near 1 for a rare verb, near 0 for a common one."""
    return FEW_OCCURRENCES / (FEW_OCCURRENCES + obliques.occurrences[obliques.pair_verb])


def _likely_obliques(obliques: Obliques, odds: Odds) -> np.ndarray:
    """For each row of obliques, how many count as arguments: none if they are plainly adjuncts."""
    row_odds = odds.verb_slots[obliques.pair] + odds.fillers[obliques.filler] + odds.phrases[obliques.phrase]
    row_odds += np.array([PLACE_ODDS[place] for place in sorted(PLACE_ODDS)])[obliques.place]
    row_odds += MARKED_ODDS * (obliques.role == MARKED)
    margin = BENEFIT_OF_DOUBT * (1 - _thinness(obliques)[obliques.pair])
    return obliques.count * special.expit(row_odds) * (row_odds > -margin)


def _argument_counts(table: EvidenceTable, likely_obliques: np.ndarray) -> sparse.csr_matrix:
    verb, slot, _, role, _, count = table.columns()
    likely = count * 1.0
    likely[role != CORE] = likely_obliques
    likely[slot == table.slots.get(SUBJECT)] = 0
    matrix = sparse.csr_matrix((likely, (verb, slot)), (len(table.verbs), len(table.slots)))
    matrix.eliminate_zeros()
    return matrix


def _nested(
    outer: list[str], rows: np.ndarray, inner: list[str], columns: np.ndarray, values: np.ndarray, digits: int
) -> dict[str, dict[str, float]]:
    table: dict[str, dict[str, float]] = {}
    for row, column, value in zip(rows.tolist(), columns.tolist(), values.round(digits).tolist(), strict=True):
        table.setdefault(outer[row], {})[inner[column]] = value
    return table
