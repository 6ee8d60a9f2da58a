"""Tells two senses of a verb from two kinds of noun that go with one sense, by the other verbs that take those nouns.

Shares and cars are unlike, but whatever is *purchased* is also *bought* and *sold*, so *purchase* has one sense.
Of what is *raised*, prices are *increased*, issues *addressed* and hands *lifted*. A verb's *neighbours* are the verbs
whose fillers of a slot are most like its own, and a word's *profile* is how strongly it goes with each of them.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from .filler_table import Fillers, FillerTable, Floats, Ids, sparse
from .space import WordSpace

NEIGHBOURS = 30
EQUALS = 4
"""So many of the nearest weigh alike, since the very nearest may have all the verb's senses: its other aspect."""
LIGHT_VERBS, LIGHT_SHARE = 40, 0.01
"""So many verbs are light, those with the most different fillers, and at most this share of all."""
LIGHT_POWER = 2.5
"""A light verb's neighbours take nearly anything, as *get* does for *take*, so a likeness is taken to this power."""
SAME_SENSE = 0.75
"""Two sets of words go with one sense if their profiles are this much alike."""


class Profiles(NamedTuple):
    rows: Floats
    """One for each word."""
    power: float = 1.0

    def of(self, words: Ids) -> "Profiles":
        return Profiles(self.rows[words], self.power)

    def likeness(self, some: Floats, others: Floats) -> Floats:
        """The cosine of the profiles of two sets of words. Each row of `some` and of `others` has a set's weights."""
        first, second = some @ self.rows, others @ self.rows
        squares = (first**2).sum(axis=1) * (second**2).sum(axis=1)
        return np.asarray(((first * second).sum(axis=1) / np.sqrt(squares + 1e-24)).clip(0, 1) ** self.power)


class _Slot(NamedTuple):
    verbs: dict[str, int]
    associations: Any
    """Of each word of the space with each of the verbs."""
    lengths: Floats


class Neighbours:
    def __init__(self, fillers: Fillers, space: WordSpace) -> None:
        table, self.space = FillerTable.of(fillers), space
        verbs, slots, words, _ = table.columns
        rows = space.find(words.names)[words.ids]
        light = np.argsort(-np.bincount(verbs.ids), kind="stable")[
            : min(LIGHT_VERBS, int(LIGHT_SHARE * len(verbs.names)))
        ]
        self._light = {verbs.names[verb] for verb in light.tolist()}
        self._slots: dict[str, _Slot] = {}
        order = np.argsort(slots.ids, kind="stable")
        for slot, its in zip(slots.names, np.split(order, np.cumsum(np.bincount(slots.ids))), strict=False):
            its = its[rows[its] > 0]
            found, columns = np.unique(verbs.ids[its], return_inverse=True)
            if len(found) > NEIGHBOURS:
                scores = table.word_associations[its]
                self._slots[slot] = _Slot(
                    {verbs.names[verb]: at for at, verb in enumerate(found.tolist())},
                    sparse(scores, rows[its], columns, len(space.counts)),
                    np.sqrt(np.bincount(columns, scores**2)),
                )

    def profiles(self, verb: str, slot: str, words: Sequence[str], weights: Floats) -> Profiles:
        """They are empty where the corpus has too few verbs with this slot, so that no words are alike."""
        found = self._slots.get(slot)
        if found is None or verb not in found.verbs:
            return Profiles(np.zeros((len(words), 0)))
        associations, own = found.associations[self.space.find(words)], found.verbs[verb]
        nearness = associations @ (np.arange(len(found.verbs)) == own) * weights @ associations / found.lengths
        nearness[own] = 0
        nearest = np.argsort(-nearness, kind="stable")[:NEIGHBOURS]
        shares = nearness[nearest].clip(0, nearness[nearest[EQUALS - 1]]) ** 2
        return Profiles(associations[:, nearest].toarray() * shares, LIGHT_POWER if verb in self._light else 1.0)
