"""Pseudo-disambiguation: does a verb prefer its held-out object to another noun of like frequency?

    python benchmarks/selectional_preference.py LEXICON [SIMILARITY ...]

LEXICON is a folder that `build` wrote, with its observations. A tenth of the sentences is held out,
by their text, so that a repeated sentence is on one side only. A tie counts as half right.
"""

import random
import sys
import zlib
from collections import Counter, defaultdict
from functools import partial

import numpy as np

from spacy_subcat import Lexicon, registry
from spacy_subcat.caseframes import WordSpace
from spacy_subcat.caseframes.preference import Preference
from spacy_subcat.languages import get_language

# The other noun is at most this many places away in the list of nouns by frequency.
NEIGHBOURS = 10


def ratios(space, counts, words):
    return np.array(list(map(Preference(space, counts).ratio, words)))


def split(lexicon):
    """The fillers of nine tenths, their nouns, and the other tenth's verbs with their objects."""
    language = get_language(lexicon.lang)
    fillers, nouns, held_out = Counter(), set(), []
    for observation in lexicon.observations():
        lexicon.revisions.apply(language, observation)
        is_held_out = zlib.crc32(observation.source.text.encode()) % 10 == 0
        for d in observation.dependents:
            is_object = d.slot == language.object_slot and d.pos == "NOUN"
            if is_held_out and is_object:
                held_out.append((observation.verb, d.filler))
            elif not is_held_out and d.slot and d.filler:
                fillers[observation.verb, d.slot, d.filler] += 1
                nouns.update([d.filler] * is_object)
    return fillers, nouns, held_out


def with_rivals(held_out, fillers, nouns):
    """For each verb, pairs of a true object and its rival."""
    totals = Counter()
    for (_, _, word), count in fillers.items():
        totals[word] += count
    ranked = sorted(nouns | {noun for _, noun in held_out}, key=lambda word: (-totals[word], word))
    places = {word: place for place, word in enumerate(ranked)}
    rng, pairs = random.Random(0), defaultdict(list)
    for verb, noun in held_out:
        near = ranked[max(0, places[noun] - NEIGHBOURS) : places[noun] + NEIGHBOURS + 1]
        pairs[verb].append((noun, rng.choice([word for word in near if word != noun])))
    return pairs


def report(name, pairs, objects, score):
    right, seen = [], []
    for verb, its_pairs in pairs.items():
        true, rivals = zip(*its_pairs, strict=True)
        scores = np.round(score(objects[verb], true + rivals), 9).reshape(2, -1)
        right += list((np.sign(scores[0] - scores[1]) + 1) * 50)
        seen += [noun in objects[verb] for noun in true]
    right, seen = np.array(right), np.array(seen)
    means = (f"{part.mean():.1f}" for part in (right, right[seen], right[~seen]))
    print(name, *means, len(right), f"{seen.mean():.0%}", sep="\t", flush=True)


def main(folder, *similarities):
    lexicon = Lexicon.from_disk(folder)
    fillers, nouns, held_out = split(lexicon)
    pairs = with_rivals(held_out, fillers, nouns)
    objects, object_slot = defaultdict(dict), get_language(lexicon.lang).object_slot
    for (verb, slot, word), count in fillers.items():
        if slot == object_slot:
            objects[verb][word] = count

    print("system\tall\tseen\tunseen\tpairs\tshare seen")
    report("counts", pairs, objects, lambda counts, words: [counts.get(word, 0) for word in words])
    for name in similarities or ["auto"]:
        space = WordSpace.learn(fillers, registry.similarities.get(name)(lexicon.lang, fillers))
        report(name, pairs, objects, partial(ratios, space))


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 1 else sys.exit(__doc__)
