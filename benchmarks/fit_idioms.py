"""Fits the weights that tell idioms from free phrases, and scores them on held-out candidates.

    python benchmarks/fit_idioms.py LEXICON... [--write]

Each LEXICON is a default build, with its stores, of the English, Polish or Hungarian corpus of ../shared.
idioms.tsv has the model-labelled candidates: 1 if a dictionary would list it as an idiom, a light-verb construction
or a fixed collocation. Most were drawn from those that score high, since few others are idioms.
--write puts the weights into the package. Precision is by cross-validation over nouns.
"""

import csv
import json
import sys
from pathlib import Path
from zlib import crc32

import numpy as np
from scipy.special import expit

from spacy_subcat import Lexicon
from spacy_subcat.caseframes.idioms.finding import MIN_VERB_USES, candidates
from spacy_subcat.caseframes.idioms.scoring import FILE, MIN_SCORE
from spacy_subcat.caseframes.space import WORDS_TABLE, WordSpace
from spacy_subcat.languages import get_language
from spacy_subcat.lexicon.analyzer import Analyzer
from spacy_subcat.lexicon.occurrences import observations_by_verb

LABELS = Path(__file__).with_name("idioms.tsv")
FOLDS = 5
RIDGE = 3.0
THRESHOLDS = (0.5, MIN_SCORE, 1.5)


def read_labels():
    with LABELS.open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file, delimiter="\t")
    return {tuple(row[:-1]): int(row[-1]) for row in rows}


def uses_by_verb(lexicon):
    analyzer = Analyzer(lexicon)
    for verb, observations in observations_by_verb(lexicon):
        if verb in lexicon:
            analyze = analyzer.of_verb(verb)
            yield verb, [analyze(observation).use for observation in observations]


def measure(lexicon, verbs):
    """The features of every candidate, by its language, verb, particle, slot and noun."""
    space, language = WordSpace.from_json(lexicon.table(WORDS_TABLE)), get_language(lexicon.lang)
    known = {verb for verb in lexicon if lexicon[verb].count >= MIN_VERB_USES}
    return {
        (lexicon.lang, verb, *each.key): features.of(each) | {"substitutes": features.substitutes(each.key)}
        for verb, uses in verbs
        for features, each in candidates(space, language, uses, known)
    }


def regress(x, y):
    """By Newton's method. The penalty is on standardized weights, so the bias has none."""
    weights, penalty = np.zeros(x.shape[1]), RIDGE * np.diag(x.var(axis=0))
    for _ in range(10):
        p = expit(x @ weights)
        weights += np.linalg.solve((x.T * (p * (1 - p))) @ x + penalty, x.T @ (y - p) - penalty @ weights)
    return weights.round(3)


def fit(table):
    """Prints, for each language and threshold, the number of idioms and the held-out precision."""
    labels, keys = read_labels(), sorted(table)
    names = list(table[keys[0]])
    x = np.array([[table[key][name] for name in names] for key in keys], float)
    y = np.array([labels.get(key, -1) for key in keys])
    langs, folds = np.array([key[0] for key in keys]), np.array([crc32(key[-1].encode()) % FOLDS for key in keys])
    weights, held_out = regress(x[y >= 0], y[y >= 0]), np.zeros(len(keys))
    for fold in range(FOLDS):
        rows = (y >= 0) & (folds != fold)
        held_out[folds == fold] = x[folds == fold] @ regress(x[rows], y[rows])
    for lang in sorted(set(langs)):
        for least in THRESHOLDS:
            found = np.sum((langs == lang) & (x @ weights >= least))
            answers = y[(langs == lang) & (y >= 0) & (held_out >= least)]
            print(f"{lang}, score {least}: {found} idioms; right: {answers.mean():.0%} of {len(answers)} held out")
    return dict(zip(names, weights.tolist(), strict=True))


def main(arguments):
    table = {}
    for path in arguments:
        if path != "--write":
            lexicon = Lexicon.from_disk(path)
            table |= measure(lexicon, uses_by_verb(lexicon))
    text = json.dumps(fit(table), indent=2) + "\n"
    print(text)
    if "--write" in arguments:
        FILE.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
