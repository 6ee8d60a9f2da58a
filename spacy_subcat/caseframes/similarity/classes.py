"""The WordNet classes of a word, and the one that best names a set of words."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from .base import most_frequent
from .taxonomy import Synset, Taxonomy

# Classes at the top that tell a reader nothing: entity, physical entity, abstraction, object,
# whole, living thing, causal agent, psychological feature, relation.
VAGUE = {1740, 1930, 2137, 2684, 3553, 4258, 7347, 23100, 31921}

# A label must hold for this much of the set.
MIN_COVERAGE = 0.25


def class_weight(synset: Synset) -> float:
    """What sharing a class says: nothing for the root, little just below it, in full from *artifact* down."""
    return min(1.0, (synset.depth - 1) / 4)


def class_shares(taxonomy: Taxonomy, senses: Mapping[int, float]) -> dict[int, float]:
    """For each class, the share of the senses' weight that lies in it."""
    total = sum(senses.values())
    shares: dict[int, float] = defaultdict(float)
    for sense, weight in senses.items():
        for ancestor in taxonomy[sense].ancestors:
            shares[ancestor] += weight / total
    return shares


def class_label(
    taxonomy: Taxonomy, senses_of: Callable[[str], dict[int, float]], fillers: Mapping[str, float]
) -> str | None:
    """The class that is both narrow and true of most of the set, if there is one."""
    # Damped, so that one frequent filler doesn't name the class of all the others.
    weights = {word: fillers[word] ** 0.5 for word in most_frequent(fillers)}
    priors = {word: senses for word in weights if (senses := senses_of(word))}
    # A word that the wordnet lacks may well be of the class, so it counts against it by half.
    total = sum(weight if word in priors else weight / 2 for word, weight in weights.items())
    if not priors:
        return None
    ancestors = [taxonomy[sense].ancestors for senses in priors.values() for sense in senses]
    classes, columns = np.unique(np.fromiter(chain.from_iterable(ancestors), int), return_inverse=True)
    # A row for each sense of each word, with a 1 for each class that it lies in.
    lies_in = np.zeros((len(ancestors), len(classes)))
    lies_in[np.arange(len(ancestors)).repeat(list(map(len, ancestors))), columns] = 1
    informative = lies_in * [offset not in VAGUE for offset in classes.tolist()]
    word_of = np.arange(len(priors)).repeat(list(map(len, priors.values())))
    is_other = word_of[:, None] != word_of
    prior = np.array([weight for senses in priors.values() for weight in senses.values()])
    parts = np.array([weights[word] / total for word in priors])

    def shares(senses: NDArray[np.float64]) -> NDArray[np.float64]:
        """Of the whole set."""
        return np.asarray(senses * (parts / np.bincount(word_of, senses))[word_of])

    # How much of the rest of the set is near a sense: *bass* among *trout* and *cod* is a fish.
    nearness, likely = (informative @ informative.T) * is_other, prior
    for _ in range(2):
        likely = prior * (0.01 + nearness @ shares(likely)) ** 2
    covered = (shares(likely) @ informative).round(9)
    found = covered >= MIN_COVERAGE
    pairs = zip(classes[found].tolist(), covered[found].tolist(), strict=True)
    scores = {offset: share**2 * taxonomy[offset].depth for offset, share in pairs}
    if not scores:
        return None
    return taxonomy[max(scores, key=scores.__getitem__)].lemmas[0].replace("_", " ")
