"""The features and answers that each of the default filter's regressions is fitted to."""

from collections import defaultdict
from pathlib import Path

import numpy as np
from filter_gold import SCORE, Dictionary, kinds, labelled_obliques
from regression import SECOND, Table

from spacy_subcat.core.frames import join_slots, split_frame
from spacy_subcat.filters.arguments import fitting
from spacy_subcat.filters.arguments.model import Scales, VerbOdds
from spacy_subcat.filters.arguments.obliques import Obliques, weighted_sum
from spacy_subcat.filters.evidence import OBLIQUE, slot_of


def oblique_table(name, corpus, occurrences, weights=None):
    """With the first two regressions' weights, it has the features of the second look.

    The log odds are linear in the weights, so a feature's value is the log odds of a model with it alone.
    """
    obliques = Obliques(corpus.counts.evidence)
    rows, features = list(labelled_obliques(occurrences, corpus.counts)), obliques.features()
    if weights:
        slots = fitting.count_slots(obliques, corpus.counts.language, weighted_sum(features, weights.obliques))
        features = {"bias": features["bias"], **fitting.second_features(obliques, features, slots, weights)}
    columns = {}
    for feature, terms in features.items():
        scale = 100  # so that nothing is rounded away
        model, verbs = fitting.oblique_model(obliques, weighted_sum({feature: terms}, {feature: scale}))
        odds = Scales(model, corpus.counts.language).odds
        columns[feature] = np.array([odds(verbs.get(verb, VerbOdds()), e) for verb, e, _ in rows]) / scale
    is_balanced = corpus.lang in ("cs", "fr")
    return Table(name, columns, [row[0] for row in rows], [row[2] for row in rows], is_balanced=is_balanced)


def slot_table(name, corpus, weights, takes):
    """`takes(verb, slot)` is the gold's answer, or None."""
    obliques = Obliques(corpus.counts.evidence)
    slots = fitting.count_slots(obliques, corpus.counts.language, weighted_sum(obliques.features(), weights.obliques))
    verbs = np.array(list(corpus.counts.evidence.verbs))[slots.verb].tolist()
    answers = [takes(verb, slots.names[slot]) for verb, slot in zip(verbs, slots.slot.tolist(), strict=True)]
    # The slots of plain adjuncts never reach a frame.
    rows = [at for at, answer in enumerate(answers) if answer is not None and slots.arguments[at] > 0.3]
    features = {feature: values[rows] for feature, values in slots.features().items()}
    return Table(name, features, [verbs[at] for at in rows], [answers[at] for at in rows])


def frame_table(name, corpus, weights, allows):
    """`allows(verb, slots)` is the gold's answer, or None. Only labels say whether a frame is whole."""
    judge = fitting.fit(corpus.counts, weights)
    columns, verbs, answers = defaultdict(list), [], []
    for verb, observations in corpus.observations.items():
        if not allows.knows(verb):
            continue
        frames = judge.count_frames(verb, observations)
        found = [allows(verb, slots) for slots in frames.slots]
        rows = [at for at, answer in enumerate(found) if answer is not None]
        verbs += [verb] * len(rows)
        answers += [found[at] for at in rows]
        first = frames.features(judge.associations)
        second = frames.whole_features(frames.losses(judge.lost)[0])
        # A factor that doesn't apply has no bias, and is taken for 1.
        first["bias"] = np.array(list(map(bool, frames.slots)), dtype=float)
        second["bias"] = second["bias"] * isinstance(allows, Labelled)
        for feature, values in (first | {SECOND + feature: its for feature, its in second.items()}).items():
            columns[feature].append(values[rows])
    return Table(name, {feature: np.concatenate(values) for feature, values in columns.items()}, verbs, answers)


class Labelled:
    """The answers of frames.tsv, which is model-labelled: whether a valency dictionary could list just these slots."""

    def __init__(self, lang):
        rows = [row for row in SCORE["read"](Path(__file__).with_name("frames.tsv")) if row["lang"] == lang]
        self.answers = {(row["verb"], row["frame"]): row["right"] == "yes" for row in rows}
        self.verbs = {row["verb"] for row in rows}

    def knows(self, verb):
        return verb in self.verbs

    def __call__(self, verb, slots):
        return self.answers.get((verb, join_slots(slots)))


class Listed:
    """The answers of a gold lexicon."""

    def __init__(self, lang):
        self.dictionary = Dictionary(lang)

    def knows(self, verb):
        return verb in self.dictionary.frames

    def __call__(self, verb, slots):
        return self.dictionary.allows(verb, slots)


class Attested:
    """The answers of gold frames of occurrences. With 200 or more of a verb, one that none of them has is no frame."""

    def __init__(self, rows):
        self.frames = defaultdict(list)
        for row in rows:
            self.frames[row["verb"]].append(kinds(split_frame(row["frame"])))

    def knows(self, verb):
        return verb in self.frames

    def __call__(self, verb, slots):
        # They name no preposition or particle, so they can't speak for one.
        if not self.knows(verb) or not slots or any(":" in slot or slot == "advp" for slot in slots):
            return None
        return any(kinds(slots) <= frame for frame in self.frames[verb])


def ever_argument(occurrences, counts):
    """The answers of a treebank that is itself the corpus: a verb takes a slot in which it ever has an argument."""
    answers = defaultdict(bool)
    for verb, evidence, is_argument in labelled_obliques(occurrences, counts):
        answers[verb, slot_of(evidence[0])] |= is_argument
    verbs, slots, _, contexts, _ = counts.evidence.columns()
    core, names = contexts & OBLIQUE == 0, (list(counts.evidence.verbs), list(counts.evidence.slots))
    answers |= {(names[0][verb], names[1][slot]): True for verb, slot in zip(verbs[core], slots[core], strict=True)}
    return lambda verb, slot: answers.get((verb, slot))
