"""Fits the weights that tell verb lemmas from a tagger's other guesses, and scores them on held-out lemmas.

    python benchmarks/fit_headwords.py LEXICON... --wordnet ZIP --hunspell DICTIONARY [--write]

Each LEXICON is a default build, with its stores, of the English, Polish or Hungarian corpus of ../shared.
Dictionaries give the labels: WordNet 3.0 as NLTK has it, Morfeusz (`pip install morfeusz2`), and the program
`hunspell` with the path of `hu_HU`. They lack many rare verbs, so they understate the share of verbs on both sides.
--write puts the weights into the package.
"""

import argparse
import json
import re
import subprocess
import tempfile
import zipfile
from pathlib import Path
from zlib import crc32

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import expit, log_expit

from spacy_subcat import Lexicon
from spacy_subcat.languages import get_language
from spacy_subcat.resolve.headwords import LEAST_ODDS, open_cases
from spacy_subcat.resolve.lemmas import gather_evidence
from spacy_subcat.resolve.verbhood import CAUTION, FILE, POOLED, SMALL
from spacy_subcat.store.other_words import count_other_words

FOLDS = 5
SHARES = (1, 0.1, 0.02, 0.004)
"""Of a corpus's words, drawn at random. The samples serve only to fit the weight of `SMALL`."""


def english_verbs(lemmas, options):
    lines = zipfile.ZipFile(options.wordnet).read("wordnet/index.verb").decode().splitlines()
    known = {line.split()[0] for line in lines if line[0] != " "}
    prefix = re.compile("^(re|over|under|out|pre|co|mis|de|un)-?(?=...)")
    return {
        each for each in lemmas if {each.replace("-", ""), each.replace("ise", "ize"), prefix.sub("", each)} & known
    }


def polish_verbs(lemmas, options):
    from morfeusz2 import Morfeusz

    analyse = Morfeusz(generate=False).analyse
    return {
        each for each in lemmas if any(form == each and tag[:3] == "inf" for _, _, (form, _, tag, *_) in analyse(each))
    }


def hungarian_verbs(lemmas, options):
    """A lemma is a third person singular, and no compound or potential. A doubled preverb is looked up single."""
    single = {each: re.sub(r"^(\w+)-(?=\1|föl)", "", each) for each in lemmas}
    command = ["hunspell", "-i", "utf-8", "-d", options.hunspell, "-m"]
    words = "\n".join(word for word in single.values() if word.isalpha())
    lines = subprocess.run(command, input=words, capture_output=True, encoding="utf-8", check=True).stdout.splitlines()
    is_lemma = re.compile(r"(?!.*(hat_MODAL| pa:)).*s:PRES_INDIC_INDEF_SG_3(?!.* [it]s:)").match
    known = {line.split()[0] for line in lines if is_lemma(line)}
    return {each for each in lemmas if single[each] in known}


VERBS = {"en": english_verbs, "pl": polish_verbs, "hu": hungarian_verbs}


def cases_of(lexicon):
    """For each of `SHARES`."""
    store, language = lexicon.observations(), get_language(lexicon.lang)
    with tempfile.TemporaryDirectory() as folder, store.open_sorter(Path(folder), with_repeats=False) as sorter:
        others = count_other_words(store.shards, Path(folder))
        for share in SHARES:
            words = sample(sorter.words, share)
            finite = words.keys() & set(sorter.finite)
            yield open_cases(gather_evidence(words, finite, sample(others, share), language)[2], language)


def sample(counts, share):
    keys = sorted(counts)
    drawn = np.random.default_rng(0).binomial([counts[key] for key in keys], share).tolist()
    return {key: count for key, count in zip(keys, drawn, strict=True) if count}


def table_of(cases, verbs):
    lemmas = sorted(cases)
    rows = np.array([list(cases[lemma].values()) for lemma in lemmas], float)
    # By the last letters, so that the verbs of a stem are in one fold.
    folds = np.array([crc32(lemma[-5:].encode()) % FOLDS for lemma in lemmas])
    return rows, np.array([lemma in verbs for lemma in lemmas], float), folds


def with_smallness(weights, column, tables):
    """The same weights, and in `column` the one that then explains the samples best."""
    step = np.eye(len(weights))[column]

    def loss(weight):
        return -sum(log_expit(rows @ (weights + weight * step) * (2 * labels - 1)).mean() for rows, labels, _ in tables)

    return weights + minimize_scalar(loss).x * step


def fit(*tables):
    """Ridge-penalized, by Newton's method. Each table has the same weight."""
    rows, labels = (np.concatenate([table[part] for table in tables]) for part in (0, 1))
    shares = np.concatenate([np.full(len(table[1]), 5000 / len(table[1])) for table in tables])
    weights = np.zeros(rows.shape[1])
    for _ in range(10):
        chances = expit(rows @ weights)
        curvature = (rows.T * (shares * chances * (1 - chances))) @ rows + np.eye(len(weights))
        weights += np.linalg.solve(curvature, rows.T @ (shares * (labels - chances)) - weights)
    return weights


def describe(odds, labels):
    stays = odds >= LEAST_ODDS
    return (
        f"{stays.sum()} stay, {labels[stays].mean():.1%} verbs; {(~stays).sum()} go, {labels[~stays].mean():.1%} verbs"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("lexicons", nargs="+")
    parser.add_argument("--wordnet", required=True)
    parser.add_argument("--hunspell", required=True)
    parser.add_argument("--write", action="store_true")
    options, tables, samples = parser.parse_args(), {}, {}
    for lexicon in map(Lexicon.from_disk, options.lexicons):
        cases = list(cases_of(lexicon))
        names = list(next(iter(cases[0].values())))
        verbs = VERBS[lexicon.lang](sorted(set().union(*cases)), options)
        tables[lexicon.lang], *samples[lexicon.lang] = (table_of(each, verbs) for each in cases)
    for lang, (rows, labels, folds) in tables.items():
        odds = np.zeros(len(labels))
        for fold in range(FOLDS):
            odds[folds == fold] = rows[folds == fold] @ fit((rows[folds != fold], labels[folds != fold]))
        print(f"{lang}, cross-validated: {describe(odds, labels)}")
        if others := [table for other, table in tables.items() if other != lang]:
            print(f"{lang}, by the other languages: {describe(rows @ fit(*others) + CAUTION, labels)}")
    if options.write:
        fitted = {POOLED: fit(*tables.values())} | {lang: fit(table) for lang, table in tables.items()}
        samples[POOLED] = [table for its_samples in samples.values() for table in its_samples]
        fitted = {lang: with_smallness(each, names.index(SMALL), samples[lang]) for lang, each in fitted.items()}
        named = {lang: dict(zip(names, weights.round(2).tolist(), strict=True)) for lang, weights in fitted.items()}
        FILE.write_text(json.dumps(named, indent=2) + "\n")


if __name__ == "__main__":
    main()
