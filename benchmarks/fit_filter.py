"""Fits the default filter's weights to the gold of several languages together, and scores them on held-out gold.

    python benchmarks/fit_filter.py WORK [--write] [--ablate]

WORK is a folder for the corpora's observations; finished shards in it are used again. Needs ../shared and 8 GB.
--write puts the weights into the package. --ablate gives, for each feature, what the log loss gains without it.
The scores are those of score.py: with the weights of all the gold, by cross-validation over verbs, and with weights
that never saw the language.
"""

import gc
import json
import sys
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
from filter_gold import CORPORA, FOLDS, SENTENCES, build, corpus_of, fold_of, gold_occurrences, read_gold
from filter_scores import figures, lexicon_rows, occurrence_rows, score_lexicon
from filter_tables import Attested, Labelled, Listed, ever_argument, frame_table, oblique_table, slot_table
from regression import SECOND, Product, Regression

from spacy_subcat.filters.arguments.fitting import fit
from spacy_subcat.filters.arguments.weights import FILE, Weights
from spacy_subcat.tables.table import write_table

# The dictionaries have only common verbs. In every 8th and every 64th occurrence of a corpus, those are rare ones.
THINNINGS = (8, 64)
# Of a table of slots or frames, where it is not MINOR. Walenty is by far the largest and the most complete.
WEIGHTS, MINOR = {"pl": 3, "pl/8": 1, "en/labels": 1.5, "pl/labels": 1}, 0.5
LABELLED = ("en", "pl", "hu")
# Polish entries are made full enough to reach these F scores against Walenty, and no fuller.
FULLNESS = {"pl": {"frames": 53.5, "slots": 66.2}}
LENIENCIES = np.arange(0, 1.51, 0.1).round(2).tolist()


class Gold:
    def __init__(self, work):
        lexicons = {lang: build(lang, work) for lang in CORPORA}
        self.corpora = {lang: corpus_of(lexicon) for lang, lexicon in lexicons.items()}
        self.corpora |= {
            f"{lang}/{step}": self.corpora[lang].thinned(step) for lang in ("pl", "en") for step in THINNINGS
        }
        self.corpora["pl/unlabelled"] = self.corpora["pl"].unlabelled()
        self.occurrences = {table: gold_occurrences(table, lexicons[table[:2]]) for table in SENTENCES}


def regressions(gold):
    """Each is fitted before the next one's features are made. Returns them by name."""
    found, weights = {}, Weights({}, {}, {}, {}, {}, {}, {})

    def add(name, tables):
        found[name] = Regression(tables)
        setattr(weights, name, found[name].fit(list(found[name].features)))

    def obliques(*first):
        unlabelled = gold.corpora | {"pl": gold.corpora["pl/unlabelled"]}
        return [oblique_table(name, unlabelled[name[:2]], its, *first) for name, its in gold.occurrences.items()]

    def weighted(tables):
        return [replace(table, weight=WEIGHTS.get(table.name, MINOR)) for table in tables]

    add("obliques", obliques())
    english = Attested(read_gold("en/gold/frames_general") + read_gold("en/gold/frames_labour"))
    listed = {
        f"{lang}{step}": allows
        for lang, allows in (("pl", Listed("pl")), ("en", english))
        for step in ("", *(f"/{step}" for step in THINNINGS))
    }
    takes = {name: lambda verb, slot, allows=allows: allows(verb, [slot]) for name, allows in listed.items()}
    for lang in ("cs", "fr"):
        takes[lang] = ever_argument(gold.occurrences[f"{lang}/gold/obliques"], gold.corpora[lang].counts)
    add("slots", weighted(slot_table(name, gold.corpora[name], weights, its) for name, its in takes.items()))
    add("unlabelled", obliques(weights))
    add("labelled", [oblique_table("pl", gold.corpora["pl"], gold.occurrences["pl/gold/arguments"], weights)])
    tables = [frame_table(name, gold.corpora[name], weights, its) for name, its in listed.items()]
    tables += [frame_table(f"{lang}/labels", gold.corpora[lang], weights, Labelled(lang)) for lang in LABELLED]
    found["frames"] = Product(weighted(tables))
    return found


def leniency(corpus, weights, without_fold=None):
    judge = fit(corpus.counts, weights)
    verbs = {row["verb"] for row in read_gold(f"{corpus.lang}/gold/lexicon") if fold_of(row["verb"]) != without_fold}
    counted = {verb: judge.count_frames(verb, corpus.observations[verb]) for verb in verbs & corpus.observations.keys()}
    for each in LENIENCIES:
        judge.weights = replace(weights, leniency={corpus.lang: each})
        rows = [{"verb": v, "frame": f.frame} for v, its in counted.items() for f in judge.decide(v, its).accepted]
        found = score_lexicon(corpus.lang, rows, verbs)
        if all(found[measure]["f"] >= least for measure, least in FULLNESS[corpus.lang].items()):
            break
    return each


def refitted(gold, found, fold=None, lang=None):
    """Without a fold's verbs, or a language. Only Polish has labels, so without it they count for nothing."""
    fitted = {name: each.fit(list(each.features), fold, lang) for name, each in found.items()}
    whole = {
        name.removeprefix(SECOND): fitted["frames"].pop(name) for name in found["frames"].features if SECOND in name
    }
    weights = Weights(**fitted, whole=whole, leniency={})
    if lang == "pl":
        weights.labelled = weights.unlabelled
    if lang is None:
        weights.leniency = {each: leniency(gold.corpora[each], weights, fold) for each in FULLNESS}
    return weights


def system_rows(gold, weights, names, is_wanted=lambda verb: True):
    rows = {}
    for name in names:
        corpus = gold.corpora[name]
        judge = fit(corpus.counts, weights)
        for table, occurrences in gold.occurrences.items():
            if table.startswith(corpus.lang):
                rows[name, table] = occurrence_rows(judge, occurrences, is_wanted)
        if name in ("pl", "hu"):
            rows[name, f"{name}/gold/lexicon"] = lexicon_rows(judge, corpus, is_wanted)
    return rows


def scores(gold, found, weights):
    names = [*CORPORA, "pl/unlabelled"]
    by_verb, by_lang = {}, {}
    for fold in range(FOLDS):
        its = system_rows(gold, refitted(gold, found, fold=fold), names, lambda verb, fold=fold: fold_of(verb) == fold)
        by_verb = {key: by_verb.get(key, []) + rows for key, rows in its.items()}
    for lang in CORPORA:
        by_lang |= system_rows(gold, refitted(gold, found, lang=lang), [name for name in names if name[:2] == lang])
    columns = [dict(figures(rows)) for rows in (system_rows(gold, weights, names), by_verb, by_lang)]
    return [[measure, *(column[measure] for column in columns)] for measure in columns[0]]


def ablations(found):
    for name, each in found.items():
        weights = each.fit(list(each.features))
        for feature, gains in each.ablation(list(each.features)).items():
            yield name, feature, weights[feature], *gains, *["-"] * (2 - len(gains))


def main(gold, options):
    found = regressions(gold)
    weights = refitted(gold, found)
    if "--write" in options:
        FILE.write_text(json.dumps(asdict(weights), indent=2) + "\n")
    if "--ablate" in options:
        write_table(sys.stdout, ("regression", "feature", "weight", "by verb", "by language"), ablations(found))
    write_table(sys.stdout, ("measure", "all gold", "other verbs", "other languages"), scores(gold, found, weights))


if __name__ == "__main__":
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= {"--write", "--ablate"}:
        sys.exit(__doc__)
    gc.disable()
    main(Gold(Path(sys.argv[1])), sys.argv[2:])
