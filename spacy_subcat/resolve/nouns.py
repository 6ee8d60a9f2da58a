"""Finds the nouns that a tagger gave a wrong lemma, so that a slot lists *tax*, and not "taxis" for *taxes*.

A lemma is in doubt if the corpus doesn't have it as a word in the form that dictionaries cite. It is repaired if all
its words are forms of one commoner noun that is beyond doubt. How nouns inflect is learnt from those.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from ..languages import Language

NounForm = tuple[str, str, str, str, int]
"""A noun's lemma and a word, in lower case, with that word's number and case, and how often it occurs so."""
Change = tuple[str, str]
"""The end of a lemma, and the end that a word has in its place."""

CONTEXTS = (2, 1)
"""A change includes letters that stay: *churches* shows that `ch` takes -es, and says nothing of *cloth*."""
FEWEST_ALIKE = 15
"""Where fewer sure nouns end so, the shorter context counts: *tax* goes by all nouns in `x`."""
FEWEST_MODELS, USUAL_SHARE = 4, 0.03
"""A change is usual if this many sure nouns show it, and they are this share of those that end so."""
FEWEST_OCCURRENCES, CITED_SHARE = 3, 0.05
"""A noun takes over another's words only if it occurs this often, and in this share as its lemma: not *specie*."""
LEAD = 5
"""It must explain the words this many times as well as any other noun, the doubtful lemma included."""
UNCHANGED_SHARE = 0.2
"""The fit of a word that is its own lemma, whatever its number and case: *means* may be a noun without a singular."""


def repair_nouns(forms: Iterable[NounForm], language: Language) -> dict[str, str]:
    """Wrong lemmas, each with the right one, which is never a wrong one itself."""
    words: dict[str, Counter[str]] = defaultdict(Counter)
    cited, as_other = Counter[str](), Counter[str]()
    for lemma, word, number, case, count in forms:
        words[lemma][word] += count
        if word != lemma:
            as_other[word] += count
        elif number in ("", "sg") and case in ("", language.subject_case):
            cited[lemma] += count
    inflection = _Inflection({lemma: words[lemma] for lemma in cited if cited[lemma] >= as_other[lemma]})
    doubtful = sorted(words.keys() - inflection.nouns.keys())
    owners = {lemma: noun for lemma in doubtful if (noun := inflection.owner(lemma, words[lemma]))}
    spellings = language.respell_nouns({noun: its.total() for noun, its in words.items() if noun not in owners})
    return spellings | {lemma: spellings.get(noun, noun) for lemma, noun in owners.items()}


class _Inflection:
    def __init__(self, nouns: Mapping[str, Counter[str]]) -> None:
        """From the sure nouns, each with its words."""
        self.nouns = nouns
        inflected = {noun for noun, words in nouns.items() if len(words) > 1}
        self.ends = Counter(noun[cut:] for noun in inflected for cut in range(len(noun)))
        changes = Counter(
            change for noun in inflected for word in nouns[noun].keys() - {noun} for change in {*_changes(noun, word)}
        )
        self.shares: dict[str, dict[str, float]] = defaultdict(dict)
        """By the ends of a word and of a lemma, the share of the nouns that end so and are seen with that change."""
        for (end, word_end), count in changes.items():
            if count >= max(FEWEST_MODELS, USUAL_SHARE * self.ends[end]):
                self.shares[word_end][end] = count / self.ends[end]

    def owner(self, lemma: str, words: Counter[str]) -> str:
        """The sure noun that a doubtful lemma's words belong to, or an empty string."""
        scores = sorted((self._score(noun, words), noun) for noun in set(self._nouns_of(min(words))))
        if not scores:
            return ""
        best, noun = scores.pop()
        count, own = words.total(), self.nouns[noun]
        rival = max([count * self._fit(lemma, words), *(score for score, _ in scores)])
        is_attested = own.total() >= max(count, FEWEST_OCCURRENCES) and own[noun] >= CITED_SHARE * own.total()
        is_inflected = len(own.keys() | words.keys()) > 1  # or it may be a form that the tagger left as it was
        return noun if is_attested and is_inflected and best > LEAD * rival else ""

    def _nouns_of(self, word: str) -> Iterator[str]:
        stems = [(word[:cut], self.shares.get(word[cut:], ())) for cut in range(len(word))]
        return filter(self.nouns.__contains__, [word, *(stem + end for stem, ends in stems for end in ends)])

    def _score(self, noun: str, words: Counter[str]) -> float:
        """Its count times its fit. A word that it is seen with fits fully."""
        own = self.nouns[noun]
        return own.total() * self._fit(noun, words.keys() - own.keys())

    def _fit(self, lemma: str, words: Iterable[str]) -> float:
        """The share of the least usual change that it takes to make these words of the lemma; 0 if one is unusual."""
        return min((self._share(lemma, word) for word in words), default=1.0)

    def _share(self, lemma: str, word: str) -> float:
        if word == lemma:
            return UNCHANGED_SHARE
        long, short = _changes(lemma, word)
        end, word_end = long if self.ends[long[0]] >= FEWEST_ALIKE else short
        return self.shares.get(word_end, {}).get(end, 0.0)


def _changes(lemma: str, word: str) -> list[Change]:
    """With each of the CONTEXTS."""
    shared = min(len(lemma), len(word))
    while lemma[:shared] != word[:shared]:
        shared -= 1
    return [(lemma[cut:], word[cut:]) for cut in (max(shared - context, 0) for context in CONTEXTS)]
