"""What `subcat_reattach` fixes and breaks in the output of parsers, by gold trees.

    python benchmarks/parser_reattach.py WORK [THRESHOLD...]

WORK is as for parser_twins.py, whose lexicons and parsers are used. Needs ../shared and pl_core_news_md.
A move fixes a phrase if its new head is the gold one, and breaks it if its old head was.
"""

import sys
from collections import Counter
from pathlib import Path

import spacy
from parser_scores import read_treebank, without_tree
from parser_twins import SEEDS, TWINS, lexicon_of, trained
from spacy.tokens import Doc


def words_only(gold):
    return Doc(gold.vocab, words=[token.text for token in gold], sent_starts=[token.i == 0 for token in gold])


def parses(work):
    """Each row's parser and treebank, and its pairs of a parsed Doc and a gold one."""
    nlp = spacy.load("pl_core_news_md", exclude=["ner"])
    for treebank in "pdb-ud-dev", "pud-ud-test":
        golds = read_treebank("pl", treebank, nlp.vocab)
        yield "pl_core_news_md", treebank, list(zip(nlp.pipe(map(words_only, golds)), golds, strict=True))
    for twin in TWINS:
        pairs = []
        for seed in SEEDS:
            nlp = trained(work, "pl", twin, seed)
            golds = read_treebank("pl", "pud-ud-test", nlp.vocab)
            pairs += zip(nlp.pipe(map(without_tree, golds)), golds, strict=True)
        yield f"{twin}.cfg, {len(SEEDS)} seeds", "pud-ud-test", pairs


def outcomes(reattach, pairs):
    found = Counter()
    for doc, gold in pairs:
        for move in reattach.match(doc):
            right = gold[move.word].head.i
            found["fixed" if right == move.head else "broken" if right == doc[move.word].head.i else "neither"] += 1
    return found


def main(work, thresholds):
    reattach = spacy.blank("pl").add_pipe("subcat_reattach")
    reattach.initialize(lexicon=lexicon_of(work, "pl"))
    thresholds = thresholds or [reattach.threshold]
    print("| Parser | Treebank | Threshold | Fixed | Broken | Wrong before and after |\n" + "|---" * 6 + "|")
    for parser, treebank, pairs in parses(work):
        for reattach.threshold in thresholds:
            found = outcomes(reattach, pairs)
            cells = [parser, treebank, reattach.threshold, found["fixed"], found["broken"], found["neither"]]
            print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), [float(threshold) for threshold in sys.argv[2:]])
