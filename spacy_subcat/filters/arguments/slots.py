"""The features that show a verb to take a slot: how often it has an argument there, against the parser's errors."""

from collections.abc import Mapping

import numpy as np
from scipy import sparse, special

from ...core.frames import SUBJECT
from ...languages import Language
from ..evidence import OBLIQUE, PRONOUN, slot_of
from ..evidence_table import EvidenceTable
from .neighbours import find_neighbours
from .noise import evidence, learn_noise
from .obliques import SMOOTHING, Floats, Ids, pairs_of
from .weights import log_odds

# The gold has no rare verbs, so it can't show how seldom they take a rare slot. A slot of core arguments therefore
# has at most this many times the odds that the model of errors gives it: one second object in 30 uses is an error.
MAX_EXCESS = 15
# And with a verb of so few occurrences it has at least those odds: its one clause is most likely a clause.
FEW_OCCURRENCES = 3
# So many pronouns as recipients can speak for the slot on their own, with at most these log odds.
MIN_PRONOUNS, MAX_PRONOUN_ODDS = 2, 4.0


class SlotCounts:
    """For each pair of a verb and a slot that was seen, its arguments. An oblique counts as much as its probability."""

    def __init__(self, table: EvidenceTable, language: Language, obliques: Floats) -> None:
        """`obliques` has the probability of each oblique row of the table."""
        verb, slot, _, context, count = table.columns()
        self.language, self.names = language, list(dict.fromkeys(map(slot_of, table.slots)))
        numbers = {name: number for number, name in enumerate(self.names)}
        is_core, likely = context & OBLIQUE == 0, count.astype(float)
        likely[~is_core] *= obliques
        rows = slot != table.slots.get(SUBJECT, -1)
        self.plain = np.array([numbers[slot_of(name)] for name in table.slots], np.intp)
        pair, self.verb, self.slot = pairs_of(verb[rows], self.plain[slot[rows]], len(self.names))
        self.arguments = np.bincount(pair, likely[rows]).astype(float)
        self.core = np.bincount(pair, (count * is_core)[rows]).astype(float)
        self.pronouns = np.bincount(pair, (count * (context == PRONOUN))[rows]).astype(float)
        self.occurrences = np.array(table.occurrences, dtype=float)
        self.bare = np.array(table.closed, dtype=float)[:, 0]

        matrix = self._matrix(self.arguments)
        self.noise = learn_noise(matrix, self.occurrences)
        self.errors = self.noise.expected(matrix, self.occurrences, self.verb, self.slot)
        self.by_errors = self._by_errors(self.slot, self.arguments, self.occurrences[self.verb], self.errors)
        # What a verb's neighbours leave unsaid, verbs in general say.
        neighbours = find_neighbours(table)
        unsaid = 1 - np.asarray(neighbours.sum(axis=1)).ravel()[self.verb]
        self.lent = self._at_pairs(neighbours @ self._matrix(special.expit(self.by_errors)))
        self.lent += unsaid * self.noise.takers[self.slot]

    def odds(self, weights: Mapping[str, float]) -> Floats:
        """The log odds that the verb of each pair takes its slot."""
        odds = log_odds(self.features(), weights)
        bounded = _bounded(odds, self.by_errors, self.occurrences[self.verb])
        odds = np.where(self.core > self.arguments / 2, bounded, odds)
        # A recipient can be put in two ways, and a verb that has the one vouches for the other: *tell it to her*.
        bare, phrase = self.language.indirect_object_slots[0], self.language.recipient_slot
        if bare in self.names and phrase in self.names:
            of_verb = np.bincount(self.verb, odds * (self.slot == self.names.index(bare)))[self.verb]
            odds = np.where((self.slot == self.names.index(phrase)) & (of_verb > 0), np.maximum(odds, of_verb), odds)
        return np.maximum(odds, self._by_pronouns())

    def _by_pronouns(self) -> Floats:
        """Parsers make second objects of many nouns, and those errors drown "buy me one". Pronouns have few errors."""
        odds, pairs = np.full(len(self.verb), -np.inf), np.flatnonzero(self.pronouns >= MIN_PRONOUNS)
        if len(pairs):
            counts = np.bincount(self.verb, self.pronouns, len(self.occurrences))
            noise, chances = (
                learn_noise(sparse.csr_matrix(counts[:, None]), self.occurrences),
                self.occurrences[self.verb[pairs]],
            )
            found = evidence(self.pronouns[pairs], chances * noise.gained, chances * noise.signal)
            odds[pairs] = np.minimum(found + special.logit(noise.takers), MAX_PRONOUN_ODDS)
        return odds

    def odds_of_one(self, weights: Mapping[str, float], chances: float) -> Floats:
        """For each slot, the log odds from a single core argument with a verb that has so many occurrences."""
        size = len(self.names)
        slot, one = np.arange(size), np.ones(size)
        errors = chances * (np.bincount(self.slot, self.errors, size) + self.noise.gained)
        errors /= np.bincount(self.slot, self.occurrences[self.verb], size) + 1
        features = self._features(slot, one, chances * one, (chances - 1) * one, errors, self.noise.takers)
        return _bounded(log_odds(features, weights), self._by_errors(slot, one, chances * one, errors), chances * one)

    def places(self, verb: Ids, evidence_slot: Ids) -> Ids:
        """Where these verbs' pairs with these slots of the evidence are."""
        size = len(self.names)
        return np.searchsorted(self.verb * size + self.slot, verb * size + self.plain[evidence_slot])

    def features(self) -> dict[str, Floats]:
        """docs/arguments.md says what each means."""
        chances, bare = self.occurrences[self.verb], self.bare[self.verb]
        return self._features(self.slot, self.arguments, chances, bare, self.errors, self.lent)

    def _features(
        self, slot: Ids, arguments: Floats, chances: Floats, bare: Floats, errors: Floats, lent: Floats
    ) -> dict[str, Floats]:
        is_object = np.array([name == self.language.object_slot for name in self.names], dtype=float)[slot]
        return {
            "bias": np.ones(len(slot)),
            "evidence": np.arcsinh(evidence(arguments, errors, chances * self.noise.signal[slot])),
            "excess": np.log((arguments + 0.2) / (errors + 0.2)),
            "commonness": np.log(errors / chances),
            "occurrences": np.log(chances),
            "against_bare": np.log((arguments + 0.2) / (arguments + bare + SMOOTHING)),
            "object": is_object,
            "object_rate": is_object * np.sqrt(np.minimum(arguments / (chances + 1), 1)),
            "neighbours": lent,
        }

    def _by_errors(self, slot: Ids, arguments: Floats, chances: Floats, errors: Floats) -> Floats:
        """The log odds by the model of errors alone."""
        return evidence(arguments, errors, chances * self.noise.signal[slot]) + special.logit(self.noise.takers[slot])

    def _matrix(self, values: Floats) -> sparse.csr_matrix:
        return sparse.csr_matrix((values, (self.verb, self.slot)), (len(self.occurrences), len(self.names)))

    def _at_pairs(self, matrix: sparse.csr_matrix) -> Floats:
        return np.asarray(matrix[self.verb, self.slot]).ravel() if len(self.verb) else np.zeros(0)


def _bounded(odds: Floats, by_errors: Floats, occurrences: Floats) -> Floats:
    return odds.clip(np.where(occurrences <= FEW_OCCURRENCES, by_errors, -np.inf), by_errors + np.log(MAX_EXCESS))
