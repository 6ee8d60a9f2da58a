"""Wu-Palmer word pairs a second, against NLTK, on WordNet's 2,000 most often tagged nouns.

Our time includes opening WordNet and preparing the words; NLTK's leaves both out. NLTK is timed
on a random sample of the pairs, on which the two are also compared.

    python benchmarks/wordnet_speed.py
"""

import random
import sys
from collections import Counter
from itertools import product
from time import process_time

from nltk.corpus import wordnet

from spacy_subcat.caseframes.similarity import make_wordnet

WORDS, SAMPLE, TARGET = 2000, 2000, 500


def frequent_nouns() -> list[str]:
    counts: Counter[str] = Counter()
    with wordnet.open("cntlist.rev") as lines:
        for key, _, count in map(str.split, lines.read().splitlines()):
            if "%1:" in key:
                counts[key.partition("%")[0]] += int(count)
    return [word for word, _ in counts.most_common(2 * WORDS) if wordnet.lemmas(word, "n")][:WORDS]


def main() -> int:
    words = frequent_nouns()
    senses = [[lemma.synset() for lemma in wordnet.lemmas(word, "n")] for word in words]
    rng = random.Random(0)
    pairs = [rng.sample(range(WORDS), 2) for _ in range(SAMPLE)]

    start = process_time()
    ours = make_wordnet("en", {}).matrix(words, words)
    our_rate = ours.size / (process_time() - start)

    start = process_time()
    theirs = [max(a.wup_similarity(b) for a, b in product(senses[i], senses[j])) for i, j in pairs]
    their_rate = SAMPLE / (process_time() - start)

    print(f"spacy-subcat {our_rate:12,.0f} pairs/s\nNLTK         {their_rate:12,.0f} pairs/s")
    print(f"ratio        {our_rate / their_rate:12,.0f} (target {TARGET})")
    differences = [ours[i, j] - score for (i, j), score in zip(pairs, theirs, strict=True)]
    higher, lower = sum(d > 1e-6 for d in differences), sum(d < -1e-6 for d in differences)
    print(f"of {SAMPLE} pairs: {SAMPLE - higher - lower} equal, {higher} higher than NLTK's, {lower} lower")
    return int(our_rate < TARGET * their_rate)


if __name__ == "__main__":
    sys.exit(main())
