"""The odds that an oblique is an argument, from how verbs, slots and fillers go together in the corpus.

An adjunct goes with any verb at about the same rate, and its filler is a word like *morning* that is
seldom a subject or an object. A governed phrase piles up with few verbs and has the fillers that
objects have. Each feature is a term of the log odds; the weights are the same for every language.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, special

from ...core.observation import NUMBER
from ...core.slots import CASE_PREFIX, has_marker
from ...languages.roles import CORE, MARKED
from ..evidence import ANYWHERE, FAR, NAME, NEXT
from ..evidence_table import EvidenceTable
from .model import LIFT_WEIGHT
from .noise import constancy

Floats = NDArray[np.float64]
Ids = NDArray[np.intp]

# The log odds are BASE plus each weight times its feature. `Obliques._from_features` defines those.
BASE = -2.6
SHARE_WEIGHT = 0.15
RATE_WEIGHT = 1.5
SELECTIVITY_WEIGHT = 2.8
DOMINANCE_WEIGHT = 3.0
CIRCUMSTANCE_WEIGHT = -4.5
CLOSENESS_WEIGHT, CLOSENESS_BASE = 3.5, 0.45
FILLER_WEIGHT = -1.7
COMPANY_WEIGHT = 1.0
CONSTANCY_PRIOR, MAX_CONSTANCY = -1.5, 2.0
SMALL_CORPUS = 50_000
"""Verb occurrences. In a larger corpus the other features say the same, and better."""
CLASS_ODDS = {NAME: -0.7, NUMBER: -1.0}
# Where the parser marks oblique arguments, its labels and the features above share the decision.
MIN_MARKED_SHARE, MIN_MARKED_SLOTS = 0.05, 4
LABEL_SHARE, FEATURE_SHARE, LABEL_BASE = 0.8, 0.2, 0.35
VERB_RIDGE, FILLER_RIDGE = 0.3, 4.0
# In a slot that parsers mostly label as core, like the accusative, "oblique" is their word for an adjunct.
CORE_SLOT_SHARE = 0.3
CORE_SLOT_ODDS = -3.0
# Similar verbs count for as much as this many of a verb's own sentences.
BORROWED_COUNT = 4
VERBS_AT_ONCE = 2000


@dataclass
class Odds:
    """Terms that add up to a dependent's log odds."""

    verb_slots: Floats
    slots: Floats
    """In the place of `verb_slots`, for a verb that was never seen."""
    fillers: Floats
    phrases: Floats


class Obliques:
    """The oblique rows of the evidence, grouped in the ways that the features need."""

    def __init__(self, table: EvidenceTable) -> None:
        self.table = table
        verb, slot, filler, role, place, count = table.columns()
        self.slot_count, self.filler_count = len(table.slots), len(table.fillers)
        is_oblique = role != CORE
        self.core_share = self._share(slot, count, ~is_oblique, self.slot_count, prior=0.0, weight=1)
        self.obliqueness = self._share(filler, count, is_oblique, self.filler_count, prior=0.4, weight=4)
        self.verb, self.slot, self.filler, self.role, self.place = (
            column[is_oblique].astype(np.intp) for column in (verb, slot, filler, role, place)
        )
        self.count = count[is_oblique].astype(float)
        self.occurrences = np.array(table.occurrences, dtype=float)
        self.rates = np.bincount(self.slot, self.count, self.slot_count) / self.occurrences.sum()
        self.pair, self.pair_verb, self.pair_slot = _pairs(self.verb, self.slot, self.slot_count)
        self.phrase, self.phrase_slot, self.phrase_filler = _pairs(self.slot, self.filler, self.filler_count)
        # n occurrences of one verb, slot and filler weigh sqrt(n): a stock phrase said a hundred times is worth ten.
        triple, _, _ = _pairs(self.pair, self.filler, self.filler_count)
        self.weight = self.count / np.sqrt(np.bincount(triple, self.count))[triple]

    @staticmethod
    def _share(group: Ids, count: Floats, has: NDArray[np.bool_], size: int, prior: float, weight: float) -> Floats:
        return (np.bincount(group, count * has, size) + prior * weight) / (np.bincount(group, count, size) + weight)

    def odds(self) -> Odds:
        odds = self._from_features()
        if self.has_labels():
            labelled = self._from_labels()
            for name in ("verb_slots", "slots", "fillers", "phrases"):
                setattr(odds, name, LABEL_SHARE * getattr(labelled, name) + FEATURE_SHARE * getattr(odds, name))
            odds.verb_slots += LABEL_BASE
            odds.slots += LABEL_BASE
        penalty = CORE_SLOT_ODDS * (self.core_share > CORE_SLOT_SHARE)
        odds.verb_slots += penalty[self.pair_slot]
        odds.slots += penalty
        return odds

    def has_labels(self) -> bool:
        """Whether the parser marks governed adpositions in general, not only datives as English and German do."""
        is_adpositional = [has_marker(slot) and not slot.startswith(CASE_PREFIX) for slot in self.table.slots]
        phrases = np.array(is_adpositional, bool)[self.slot]
        marked = phrases & (self.role == MARKED)
        is_common = self.count[marked].sum() > MIN_MARKED_SHARE * self.count[phrases].sum()
        return is_common and len(np.unique(self.slot[marked])) >= MIN_MARKED_SLOTS

    def _by_pair(self, values: Floats) -> Floats:
        return np.bincount(self.pair, values, len(self.pair_slot)).astype(float)

    def _by_slot(self, values: Floats) -> Floats:
        return np.bincount(self.pair_slot, values, self.slot_count).astype(float)

    def _from_features(self) -> Odds:
        of_slot = self.pair_slot
        seen, damped = self._by_pair(self.count), self._by_pair(self.weight)
        slot_damped = self._by_slot(damped)
        occurrences = self.occurrences[self.pair_verb]
        expected = occurrences * self.rates[of_slot]
        # Adverbs go with everything, and would hide which phrase a verb prefers.
        is_phrase = np.array([has_marker(slot) for slot in self.table.slots], dtype=bool)[of_slot]
        phrases_of_verb = np.bincount(self.pair_verb, damped * is_phrase)[self.pair_verb]

        lift = np.log((seen + 1) / (expected + 1))
        share = np.log((damped + 0.2) / (np.maximum(phrases_of_verb, damped) + 2))
        # Of a slot: how much of it is beyond what adjuncts explain, and whether it is its verbs' main phrase.
        selectivity = self._by_slot(np.maximum(0, seen - 3 * expected - 1)) / (self._by_slot(seen) + 5)
        dominance = (self._by_slot(is_phrase * damped**2 / (phrases_of_verb + 5)) + 0.2) / (slot_damped + 2)
        slots = BASE + SELECTIVITY_WEIGHT * selectivity + DOMINANCE_WEIGHT * dominance

        own = (
            LIFT_WEIGHT * lift + SHARE_WEIGHT * share + RATE_WEIGHT * np.minimum(seen, occurrences) / (occurrences + 5)
        )
        own += self._constancy(seen, occurrences)
        circumstance, usual = self._pair_means(self.obliqueness[self.filler], prior=0.4)
        own += CIRCUMSTANCE_WEIGHT * (circumstance - usual[of_slot])
        if (self.place != ANYWHERE).any():
            is_first = np.isin(self.place, (NEXT, FAR)).astype(float)
            # In short sentences every phrase is next to the verb, which then says nothing.
            overall = float(np.average(is_first, weights=self.weight))
            closeness, usual = self._pair_means(is_first, prior=overall)
            own += CLOSENESS_WEIGHT * (closeness - usual[of_slot])
            slots += CLOSENESS_WEIGHT * (usual - overall) + CLOSENESS_BASE

        fillers = FILLER_WEIGHT * (self.obliqueness - 0.4)
        for name, odds in CLASS_ODDS.items():
            if name in self.table.fillers:
                fillers[self.table.fillers[name]] += odds
        # Company is the mean lift of a phrase's verbs, less that of its slot. "In 1990" comes with verbs that
        # don't select *in*, and "in God" with those that do.
        excess = (lift - (self._by_slot(damped * lift) / (slot_damped + 2))[of_slot])[self.pair]
        company = np.bincount(self.phrase, self.weight * excess) / (np.bincount(self.phrase, self.weight) + 4)
        unknown = SHARE_WEIGHT * np.log(0.1)
        return Odds(slots[of_slot] + own, slots + unknown, fillers, COMPANY_WEIGHT * company)

    def _constancy(self, seen: Floats, occurrences: Floats) -> Floats:
        """The log odds that a verb has a slot nearly always, as in 8 of 9 times. Even a small corpus shows that."""
        elsewhere = (self._by_slot(seen)[self.pair_slot] - seen + 1) / (self.occurrences.sum() - occurrences + 20)
        odds = np.vectorize(constancy, [float])(np.minimum(seen, occurrences), occurrences, elsewhere) + CONSTANCY_PRIOR
        smallness = SMALL_CORPUS / (SMALL_CORPUS + self.occurrences.sum())
        return smallness * odds.clip(0, MAX_CONSTANCY) * (seen > occurrences / 2) * (seen > 1)

    def _pair_means(self, values: Floats, prior: float) -> tuple[Floats, Floats]:
        """The mean of a row's value for each verb and slot, drawn towards its mean for the slot; and that mean."""
        totals, weights = self._by_pair(self.weight * values), self._by_pair(self.weight)
        usual = (self._by_slot(totals) + 2 * prior) / (self._by_slot(weights) + 2)
        return (totals + 3 * usual[self.pair_slot]) / (weights + 3), usual

    def _from_labels(self) -> Odds:
        """A ridge logistic regression of the parser's labels on slot, verb and filler, by backfitting."""
        is_marked = self.role == MARKED
        groups = [(self.slot, self.slot_count, 1.0), (self.pair, len(self.pair_slot), VERB_RIDGE)]
        groups += [(self.phrase, len(self.phrase_slot), FILLER_RIDGE), (self.filler, self.filler_count, FILLER_RIDGE)]
        terms = [np.zeros(size) for _, size, _ in groups]
        odds = np.zeros(len(is_marked))
        for _ in range(8):
            for (group, size, ridge), term in zip(groups, terms, strict=True):
                p = special.expit(odds)
                gradient = np.bincount(group, self.weight * (is_marked - p), size) - ridge * term
                step = np.clip(gradient / (np.bincount(group, self.weight * p * (1 - p), size) + ridge), -2, 2)
                term += step
                odds += step[group]
        slots, own, phrases, fillers = terms
        return Odds(slots[self.pair_slot] + own, slots, fillers, phrases)

    def borrow(self, odds: Odds, neighbours: sparse.csr_matrix) -> sparse.csr_matrix:
        """Draw each verb's odds towards those of similar verbs: the more, the less it was seen with the slot.

        Returns the odds for slots that a verb was never seen with, and that its neighbours speak for.
        """
        cells, shape = (self.pair_verb, self.pair_slot), (len(self.occurrences), self.slot_count)
        own = sparse.csr_matrix((odds.verb_slots - odds.slots[self.pair_slot], cells), shape)
        keys, weights = self.pair_verb * self.slot_count + self.pair_slot, self._by_pair(self.weight)
        guesses = []
        for first in range(0, shape[0], VERBS_AT_ONCE):
            lent = (neighbours[first : first + VERBS_AT_ONCE] @ own).tocoo()
            verb, slot = first + lent.row.astype(np.int64), lent.col
            wanted = verb * self.slot_count + slot
            pair = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
            is_seen = keys[pair] == wanted
            pair = pair[is_seen]
            odds.verb_slots[pair] += lent.data[is_seen] * BORROWED_COUNT / (BORROWED_COUNT + weights[pair])
            guess = odds.slots[slot] + lent.data - LIFT_WEIGHT * np.log1p(self.occurrences[verb] * self.rates[slot])
            is_kept = ~is_seen & (lent.data > 0.5) & (guess > -1)
            guesses.append(sparse.csr_matrix((guess[is_kept], (lent.row[is_kept], slot[is_kept])), lent.shape))
        return sparse.vstack(guesses, format="csr")


def _pairs(first: Ids, second: Ids, size: int) -> tuple[Ids, Ids, Ids]:
    """A number for each row's pair of values, and for each number its two values."""
    keys, numbers = np.unique(first.astype(np.int64) * size + second, return_inverse=True)
    return numbers, keys // max(size, 1), keys % max(size, 1)
