"""`Lexicon.attachment` on Ratnaparkhi's phrases, with a lexicon that has seen no labelled attachment.

    python benchmarks/attachment.py WORK

WORK is a folder for the lexicon; one that is in it is used again. Needs ../shared.
"""

import sys
from pathlib import Path

import numpy as np

import spacy_subcat
from spacy_subcat.tables.reading import read_table

DATA = Path(__file__).resolve().parent.parent.parent / "shared" / "data" / "en"


def report(name, right):
    margin = 1.96 * (right.var() / len(right)) ** 0.5
    print(f"| {name} | {len(right):,} | {100 * right.mean():.1f} ± {100 * margin:.1f} |")


def main(folder):
    if not (folder / "lexicon.jsonl").exists():
        spacy_subcat.build(DATA / "corpus", lang="en", output=folder)
    lexicon = spacy_subcat.Lexicon.from_disk(folder)
    columns = ("verb", "noun", "preposition", "filler", "attachment")
    rows = [cells for _, cells in read_table(DATA / "gold/attachment.tsv", columns)]
    probabilities = np.array([lexicon.attachment(*row[:4]) for row in rows])
    right = (probabilities > 0.5) == [row[4] == "verb" for row in rows]
    print("| Phrases | Number | Accuracy |\n|---|---|---|")
    report("all", right)
    report("without *of*", right[[row[2] != "of" for row in rows]])
    report("where either head has 0.9 or more", right[abs(probabilities - 0.5) >= 0.4])


if __name__ == "__main__":
    main(Path(sys.argv[1], "en"))
