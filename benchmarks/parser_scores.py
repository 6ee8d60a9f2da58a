"""Treebanks as Docs, and a parse's scores against them, for the benchmarks of parsing."""

from pathlib import Path

import numpy as np
from spacy.tokens import Doc

from spacy_subcat.corpus.files import find_files
from spacy_subcat.corpus.pieces import read_pieces
from spacy_subcat.corpus.sentences import read_sentences
from spacy_subcat.settings import CorpusSettings

DATA = Path(__file__).resolve().parent.parent.parent / "shared" / "data"
ARGUMENTS = {"nsubj", "csubj", "obj", "iobj", "ccomp", "xcomp", "obl:arg", "obl:agent"}
MEASURES = ("LAS", "argument F", "whole frames")
RESAMPLES = 2000


def fail(error):
    raise error


def read_treebank(lang, name, vocab):
    """A Doc for each sentence, with all its gold annotation."""
    settings = CorpusSettings(lang=lang)
    (file,), _ = find_files(list((DATA / lang / "treebank").glob(f"*{name}*")), settings)
    trees = [sentence.tree for piece in read_pieces(file) for sentence in read_sentences(piece, settings, fail)]
    return [
        Doc(
            vocab,
            words=tree.form[1:],
            lemmas=tree.lemma[1:],
            pos=tree.upos[1:],
            morphs=["|".join(map("=".join, feats.items())) for feats in tree.feats[1:]],
            heads=[head - 1 if head else at for at, head in enumerate(tree.head[1:])],
            deps=["ROOT" if label == "root" else label for label in tree.label[1:]],
        )
        for tree in trees
    ]


def without_tree(gold):
    """The words of a sentence with their lemmas, tags and morphology."""
    columns = ["LEMMA", "POS", "MORPH"]
    doc = Doc(gold.vocab, words=[token.text for token in gold]).from_array(columns, gold.to_array(columns))
    for token in doc:
        token.is_sent_start = token.i == 0
    return doc


def arguments(verb, lang):
    # Szeged doesn't tell oblique arguments from adjuncts, so there all obliques count.
    labels = ARGUMENTS | {"obl"} if lang == "hu" else ARGUMENTS
    return {(child.i, child.dep_) for child in verb.children if {child.dep_, child.dep_.split(":")[0]} & labels}


def tally(parsed, gold, lang):
    """One sentence's numerator and denominator for each measure. Punctuation is not scored."""
    words = [(ours, theirs) for ours, theirs in zip(parsed, gold, strict=True) if theirs.pos_ != "PUNCT"]
    frames = [(arguments(ours, lang), arguments(theirs, lang)) for ours, theirs in words if theirs.pos_ == "VERB"]
    return [
        (sum((ours.head.i, ours.dep_) == (theirs.head.i, theirs.dep_) for ours, theirs in words), len(words)),
        (sum(2 * len(ours & theirs) for ours, theirs in frames), sum(len(a) + len(b) for a, b in frames)),
        (sum(ours == theirs for ours, theirs in frames), len(frames)),
    ]


def scores(tallies):
    """From an array by seed, sentence, measure and part of the fraction: each measure's mean over the seeds."""
    sums = tallies.sum(axis=1)
    return 100 * (sums[..., 0] / sums[..., 1]).mean(axis=0)


def intervals(*twins):
    """95% intervals of each twin's scores and of their difference. Both seeds and sentences are resampled."""
    random = np.random.default_rng(0)
    seeds, sentences = twins[0].shape[:2]
    samples = []
    for _ in range(RESAMPLES):
        drawn = random.integers(sentences, size=sentences)
        first, second = (scores(twin[random.integers(seeds, size=seeds)][:, drawn]) for twin in twins)
        samples.append([first, second, second - first])
    return np.percentile(samples, [2.5, 97.5], axis=0)
