"""Applies the default filter's weights to a corpus: the odds of each oblique, and of each slot with each verb."""

from dataclasses import replace

import numpy as np
from scipy import special

from ...core.slots import ADVERB
from ...languages import Language
from ..counts import Counts
from ..evidence import CONTEXTS
from .frames import associations
from .judging import ArgumentFilter
from .model import ArgumentModel, SlotNorm, VerbOdds
from .obliques import Floats, Ids, Obliques, Terms, spread, weighted_sum
from .slots import SlotCounts
from .weights import Weights

MIN_TERM = 0.05
"""A word's term that is smaller isn't worth its room in the lexicon."""
# An adverb of manner has at least these log odds with a verb like *behave*, for which its count / (the verb's + DOUBT)
# is at least this share.
MANNER_ODDS, MANNER_SHARE, MANNER_DOUBT = 1.5, 0.35, 10
NOVELTY_COUNTS = np.unique(np.geomspace(1, 1000, 30).astype(int))


def fit(counts: Counts, weights: Weights) -> ArgumentFilter:
    obliques = Obliques(counts.evidence)
    features = obliques.features()
    slots = count_slots(obliques, counts.language, weighted_sum(features, weights.obliques))
    odds = slots.odds(weights.slots)
    features |= second_features(obliques, features, slots, weights)
    # No gold has both a parser's label and the truth, so a phrase's own label keeps the weight that it has elsewhere.
    final = weights.labelled if obliques.has_labels() else weights.unlabelled
    terms = weighted_sum(features, final | {"labelled": weights.obliques.get("labelled", 0.0)})
    model, verbs = oblique_model(obliques, with_manner(terms, obliques))

    is_enough = np.array([slots.odds_of_one(weights.slots, count) > 0 for count in NOVELTY_COUNTS])
    for slot, novelty in zip(slots.names, (is_enough.T * NOVELTY_COUNTS).max(axis=1).tolist(), strict=True):
        if slot in model.slots:
            model.slots[slot].novelty = novelty
    names, is_core = list(verbs), slots.core > 0
    for verb, core in _nested(names, slots.verb[is_core], slots.names, slots.slot[is_core], odds[is_core]).items():
        verbs[verb].core_odds = core
    slot_odds = _nested(names, slots.verb, slots.names, slots.slot, odds)
    lost = dict(zip(slots.names, slots.noise.lost.tolist(), strict=True))
    return ArgumentFilter(counts.language, model, verbs, slot_odds, lost, associations(counts.frames), weights)


def count_slots(obliques: Obliques, language: Language, first_odds: Terms) -> SlotCounts:
    return SlotCounts(obliques.table, language, special.expit(obliques.odds(first_odds)))


def second_features(
    obliques: Obliques, first: dict[str, Terms], slots: SlotCounts, weights: Weights
) -> dict[str, Terms]:
    """Those by which an oblique is weighed again, once it is known which slots each verb takes."""
    takes = special.expit(slots.odds(weights.slots))[slots.places(obliques.pair_verb, obliques.pair_slot)]
    return {
        "first_odds": weighted_sum(first, weights.obliques | {"labelled": 0.0}),
        "takes": Terms(pairs=takes),
        **(obliques.label_features() if obliques.has_labels() else {}),
    }


def with_manner(terms: Terms, obliques: Obliques) -> Terms:
    """What a verb can't do without is its argument. Treebanks call every adverb an adjunct, so this isn't fitted."""
    rates = np.bincount(obliques.pair, obliques.count) / (obliques.occurrences[obliques.pair_verb] + MANNER_DOUBT)
    is_required = (obliques.pair_slot == obliques.table.slots.get(f"{ADVERB}/manner", -1)) & (rates >= MANNER_SHARE)
    return replace(terms, pairs=terms.pairs + is_required * np.maximum(MANNER_ODDS - obliques.verb_odds(terms), 0))


def oblique_model(obliques: Obliques, terms: Terms) -> tuple[ArgumentModel, dict[str, VerbOdds]]:
    """The terms under the names of their verbs, slots and fillers."""
    table = obliques.table
    verbs, slots, fillers = list(table.verbs), list(table.slots), list(table.fillers)
    contexts = dict(zip(CONTEXTS, spread(terms.contexts, len(CONTEXTS)).round(3).tolist(), strict=True))
    model = ArgumentModel(contexts={name: odds for name, odds in contexts.items() if odds}, lift=round(terms.lift, 3))
    for slot, odds, rate in zip(slots, spread(terms.slots, len(slots)).tolist(), obliques.rates.tolist(), strict=True):
        model.slots[slot] = SlotNorm(round(odds, 3), rate, 0)
    of_fillers, of_phrases = spread(terms.fillers, len(fillers)), spread(terms.phrases, len(obliques.phrase_slot))
    model.fillers = {fillers[at]: round(float(of_fillers[at]), 2) for at in np.flatnonzero(abs(of_fillers) >= MIN_TERM)}
    kept = abs(of_phrases) >= MIN_TERM
    model.phrases = _nested(slots, obliques.phrase_slot[kept], fillers, obliques.phrase_filler[kept], of_phrases[kept])
    odds_of = _nested(verbs, obliques.pair_verb, slots, obliques.pair_slot, obliques.verb_odds(terms))
    needs = spread(terms.needs, len(verbs), 2).round(2).tolist()
    return model, {
        verb: VerbOdds(table.occurrences[at], odds_of.get(verb, {}), {}, needs[at], table.collocations[at])
        for at, verb in enumerate(verbs)
    }


def _nested(outer: list[str], rows: Ids, inner: list[str], columns: Ids, values: Floats) -> dict[str, dict[str, float]]:
    table: dict[str, dict[str, float]] = {}
    for row, column, value in zip(rows.tolist(), columns.tolist(), values.round(2).tolist(), strict=True):
        table.setdefault(outer[row], {})[inner[column]] = value
    return table
