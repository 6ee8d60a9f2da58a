"""The WordNet classes of a word, and the one that best names a set of words."""

from collections import defaultdict
from collections.abc import Callable, Mapping

from spacy_subcat.caseframes.similarity.base import most_frequent
from spacy_subcat.caseframes.similarity.taxonomy import Synset, Taxonomy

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
    shares = {word: class_shares(taxonomy, senses) for word, senses in priors.items()}

    def coverage() -> dict[int, float]:
        covered: dict[int, float] = defaultdict(float)
        for word, classes in shares.items():
            for offset, share in classes.items():
                covered[offset] += share * weights[word] / total
        return covered

    def support(word: str, sense: int, covered: Mapping[int, float]) -> float:
        """How much of the rest of the set is near a sense: *bass* among *trout* and *cod* is a fish."""
        own = weights[word] / total
        classes = (c for c in taxonomy[sense].ancestors if c not in VAGUE)
        return 0.01 + sum(covered[c] - own * shares[word][c] for c in classes)

    for _ in range(2):
        covered = coverage()
        shares = {
            word: class_shares(taxonomy, {s: p * support(word, s, covered) ** 2 for s, p in senses.items()})
            for word, senses in priors.items()
        }
    scores = {
        offset: share**2 * taxonomy[offset].depth
        for offset, share in sorted(coverage().items())
        if share >= MIN_COVERAGE and offset not in VAGUE
    }
    if not scores:
        return None
    return taxonomy[max(scores, key=scores.__getitem__)].lemmas[0].replace("_", " ")
