"""How likely a lemma that the corpus shows in only a few forms is to be a verb's: a logistic model over named features.

The features compare it with the corpus's own verbs, nouns and adjectives. `benchmarks/fit_headwords.py` fits the
weights, which name no word.
"""

import json
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from math import log
from pathlib import Path

from ..languages import Language
from .paradigms import SHORTEST_STEM, Paradigms
from .spelling import Letters, Neighbours, Starts

FILE = Path(__file__).with_name("verbhood.json")
WEIGHTS: dict[str, dict[str, float]] = json.loads(FILE.read_bytes())
"""By language. Those under `POOLED` are fitted on all together, and serve the other languages."""
POOLED = "all"
CAUTION = 1
"""Added to the log odds of a language that the weights never saw, where they are less often right."""
FULL_CORPUS = 500_000
"""In occurrences of verbs. In a smaller corpus true verbs show fewer forms too, so that lacking them says less."""
SMALL = "small corpus"
"""The feature log (`FULL_CORPUS` / the corpus's occurrences), or 0."""
ENDING = 3
"""The last letters of a stem, counting its end as one."""
SUFFIX_VERBS = 10
"""An ending may be a suffix that makes verbs if more than so many verbs have it."""
PREFIX_SURPRISE = 4
"""-log P of a prefix. It decides between readings whose stems have equally many forms."""

Features = dict[str, float]


class Verbhood:
    def __init__(
        self, paradigms: Paradigms, words: Mapping[str, Counter[str]], others: Mapping[str, int], language: Language
    ) -> None:
        """`words` has each lemma's words, and `others` counts the lemmas of nouns and adjectives."""
        self._paradigms, self._words, self._others, self._language = paradigms, words, others, language
        self._weights = WEIGHTS.get(language.code, WEIGHTS[POOLED])
        self._smallness = max(log(FULL_CORPUS / sum(each.total() for each in words.values())), 0)
        self._uses, self._lemmas = Counter[str](), Counter[str]()
        for lemma, its_words in words.items():
            for _, stem in paradigms.splits(lemma):
                self._uses[stem] += its_words.total()
                self._lemmas[stem] += 1
        roots = {verb for verb in paradigms.verbs if not paradigms.has_sure_base(verb)}
        unprefixed = (lemma for lemma in words if all(stem not in words for _, stem in paradigms.splits(lemma)[1:]))
        self._letters = Letters(roots | {lemma for lemma in unprefixed if len(paradigms.forms[lemma]) > 2})
        self._nouns = {lemma for lemma, count in others.items() if count > 1}
        self._verb_starts, self._noun_starts = Starts(roots), Starts(self._nouns)
        self._suffixes = Counter(root[cut:] for root in roots for cut in range(len(root)))
        self._near = lru_cache(maxsize=None)(Neighbours(paradigms.sure).of)
        unsure = (lemma for lemma in words if not paradigms.has_sure_stem(lemma))
        self._slips = Counter(slip for lemma in unsure for slip in set(self._near(lemma).values()))
        self._contrasts = Counter(slip for root in roots for slip in set(self._near(root).values()))
        self._stem_features: dict[str, Features] = {}

    def log_odds(self, features: Features) -> float:
        caution = 0 if self._language.code in WEIGHTS else CAUTION
        return caution + sum(self._weights[name] * value for name, value in features.items())

    def features(self, lemma: str) -> Features:
        paradigms, words = self._paradigms, self._words[lemma]
        prefix, stem = self._reading(lemma)
        if stem not in self._stem_features:
            self._stem_features[stem] = self._of_stem(stem)
        is_guessed, uses = words.keys() != {lemma}, words.total()
        likeness = paradigms.likeness(lemma, is_guessed=is_guessed)
        nominal = min(self._as_nominal(word) / count for word, count in words.items())
        return self._stem_features[stem] | {
            SMALL: self._smallness,
            "own forms": log(len(words)),
            "itself and a form": is_guessed and lemma in words,
            "only as it stands": not is_guessed,
            "inflects": lemma in words or paradigms.is_inflected(lemma),
            "ends as verbs do": log((likeness + 0.01) / (1.01 - likeness)),
            "words are nouns": nominal >= 1,
            "how much more often": log(max(nominal, 1)),
            "lemma is a noun": lemma in self._others,
            # The prefix may be an accident of a slip: *beszéll* is not *be* and *széll*.
            "slip with prefix": max([0, *(log(self._uses[each] / uses) for each in self._near(lemma))])
            if prefix
            else 0,
        }

    def _reading(self, lemma: str) -> tuple[str, str]:
        """Its likeliest prefix and stem."""
        splits, forms = self._paradigms.splits(lemma), self._paradigms.forms
        most = max(len(forms[stem]) for _, stem in splits)
        best = [split for split in splits if len(forms[split[1]]) == most]
        if len(best) == 1:
            return best[0]
        return min(best, key=lambda split: sum(self._letters.surprises(split[1])) + PREFIX_SURPRISE * bool(split[0]))

    def _of_stem(self, stem: str) -> Features:
        verbs, surprises = self._paradigms.verbs, self._letters.surprises(stem)
        bases = [stem[:cut] for cut in range(SHORTEST_STEM, len(stem) - 1) if self._suffixes[stem[cut:]] > SUFFIX_VERBS]
        tails = [stem[cut:] for cut in range(2, len(stem) - SHORTEST_STEM) if stem[cut:] in verbs]
        return {
            "bias": 1,
            "forms": log(len(self._paradigms.forms[stem])),
            "prefixes": log(self._lemmas[stem]),
            "odd letters": sum(surprises) / 10,
            "odd ending": sum(surprises[-ENDING:]),
            "slip": self._slip(stem),
            "starts as a verb": self._verb_starts.shared(stem) / len(stem),
            "starts as a noun": self._noun_starts.shared(stem) / len(stem),
            "verb and suffix": any(base in verbs for base in bases),
            "noun and suffix": any(base in self._nouns for base in bases),
            "word and verb": max([0, *(log(self._uses[tail]) for tail in tails)]),
        }

    def _slip(self, stem: str) -> float:
        """How strongly it seems a commoner verb, misspelt: log (uses of that / its own) + 2 log (slips / contrasts).

        A difference counts as a slip where it parts a doubtful lemma from a sure one, and as a contrast between two
        sure ones. So a lost accent is likelier to be a slip than another first consonant.
        """
        uses, odds = self._uses, [0.0]
        for other, slip in self._near(stem).items():
            if uses[other] > uses[stem]:
                odds.append(
                    log(uses[other] / uses[stem] * ((self._slips[slip] + 1) / (self._contrasts[slip] + 1)) ** 2)
                )
        return max(odds)

    def _as_nominal(self, word: str) -> int:
        return max((self._others.get(lemma, 0) for lemma in self._language.nominal_lemmas(word)), default=0)
