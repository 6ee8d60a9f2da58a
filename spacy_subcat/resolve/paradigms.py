"""What a corpus shows of how its verbs look: the forms of each, how they inflect, and how their lemmas end.

A verb that is seen in several forms is surely one. Those verbs are the model by which `headwords` judges the rest.
"""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache, cached_property

from ..languages import Language
from .spelling import shared_letters

SURE_FORMS = 6
"""A stem with so many different forms is a verb's. Half as many will do if the stem itself is among them."""
USUAL_VERBS = 3
"""A way of inflecting, or a sign in a lemma, is usual if so many sure verbs show it."""
SHORTEST_STEM, LONGEST_ENDING = 3, 5
ENDING_PRIOR = 2
"""In words: how far an ending's share of verbs leans on that of the ending that is a letter shorter."""


class Paradigms:
    """A stem is a lemma, with or without a prefix. The verbs of a stem pool their forms: *reprint* and *print*.

    Attributes:
        forms: Each stem's words, as `bare` gives them.
        sure: The stems that have enough forms to be surely verbs'.
        verbs: Those of them that are lemmas.
    """

    def __init__(self, words: Mapping[str, Collection[str]], others: Collection[str], language: Language) -> None:
        """`words` has each lemma's words, and `others` the lemmas of nouns and adjectives."""
        self._words, self._others, self._plain = words, others, cache(language.plain_spelling)
        self._prefixes = language.verb_prefixes
        self._longest_prefix = max(map(len, self._prefixes), default=0)
        self._splits: dict[str, list[tuple[str, str]]] = {}
        self.forms: dict[str, set[str]] = defaultdict(set)
        for lemma, its_words in words.items():
            for prefix, stem in self.splits(lemma):
                self.forms[stem].update([self.bare(word, prefix, stem) for word in its_words])
        self.sure = {
            stem for stem, forms in self.forms.items() if len(forms) * (1 + (self._plain(stem) in forms)) >= SURE_FORMS
        }
        self.sure = set(filter(language.may_be_lemma, self.sure))
        self.verbs = self.sure & words.keys()
        self._stems_of: dict[str, list[str]] = defaultdict(list)
        self._spelt: dict[str, list[str]] = defaultdict(list)
        changes: Counter[tuple[str, str]] = Counter()
        for stem in self.verbs:
            self._spelt[plain := self._plain(stem)].append(stem)
            forms = [form for form in self.forms[stem] if form[:1] == plain[:1]]
            for form in forms:
                self._stems_of[form].append(stem)
            if not self.has_sure_base(stem):  # an irregular verb counts once
                changes.update([_change(plain, form) for form in forms])
        self._changes: dict[str, list[str]] = defaultdict(list)
        for (end, ending), count in changes.items():
            if count >= USUAL_VERBS:
                self._changes[ending].append(end)
        signs = Counter(sign for verb in self.verbs for sign in _signs(verb))
        self._usual_signs = {"-", *(sign for sign, count in signs.items() if count >= USUAL_VERBS)}

    def splits(self, lemma: str) -> list[tuple[str, str]]:
        """Each prefix that it may have, with the stem after it. The first is no prefix."""
        if lemma not in self._splits:
            cuts = range(1, min(self._longest_prefix + 1, len(lemma)))
            prefixed = [(lemma[:cut], lemma[cut:]) for cut in cuts if lemma[:cut] in self._prefixes]
            prefixed = [split for split in prefixed if self._may_be_stem(split[1])]
            self._splits[lemma] = [("", lemma), *prefixed]
        return self._splits[lemma]

    def _may_be_stem(self, rest: str) -> bool:
        """A very short one must be a verb with many forms, as *ír* is in *ráír*."""
        return len(rest) >= SHORTEST_STEM or len(self._words.get(rest, ())) >= 2 * SURE_FORMS

    def bare(self, word: str, prefix: str, stem: str) -> str:
        """A word in plain spelling and without its lemma's prefix, which may have stood apart from it."""
        if not prefix or word.startswith(stem[:SHORTEST_STEM]):
            return self._plain(word)
        return self._plain(word).removeprefix(self._plain(prefix))

    def has_sure_stem(self, lemma: str) -> bool:
        return any(stem in self.sure for _, stem in self.splits(lemma))

    def has_sure_base(self, lemma: str) -> bool:
        """Whether it is a prefix and a sure stem."""
        return any(stem in self.sure for _, stem in self.splits(lemma)[1:])

    def count_forms(self, lemma: str) -> int:
        return max(len(self.forms[stem]) for _, stem in self.splits(lemma))

    def is_punctuated(self, lemma: str) -> bool:
        """Whether it has a sign that the verbs don't have, or a hyphen that joins nothing."""
        return lemma not in self.sure and ("--" in f"-{lemma}-" or not _signs(lemma) <= self._usual_signs)

    def is_inflected(self, lemma: str) -> bool:
        """Whether any of its words comes from it in a way that sure verbs show."""
        words, splits = self._words[lemma], self.splits(lemma)
        return any(self._is_usual(stem, self.bare(word, prefix, stem)) for prefix, stem in splits for word in words)

    def _is_usual(self, stem: str, form: str) -> bool:
        end, ending = _change(self._plain(stem), form)
        return end != ending and end in self._changes.get(ending, ())

    def seen_with(self, form: str) -> set[str]:
        """The sure verbs that the corpus has this form of."""
        return set(self._stems_of.get(form, ()))

    def inflecting_to(self, form: str) -> set[str]:
        """The sure verbs that would have this form, if they inflect as others do."""
        guesses = (form[:cut] + end for cut in range(1, len(form)) for end in self._changes.get(form[cut:], ()))
        return {stem for guess in guesses for stem in self._spelt.get(guess, ())} | self.seen_with(form)

    def likeness(self, lemma: str, *, is_guessed: bool) -> float:
        """From 0 to 1, the share of sure verbs among the words that end as this lemma does. 0.5 says nothing.

        A lemma that the tagger made from an inflected word is compared with the others that it made and that the
        corpus doesn't bear out: many end in -cte, and no sure verb does. A word that it took as it stood is compared
        with nouns, adjectives and inflected forms. Both sides get the same weight, and a longer ending's share is
        smoothed by the shorter one's.
        """
        verbs, guesses, words = self._endings
        rivals, share = guesses if is_guessed else words, 0.5
        weight = verbs[""] / max(rivals[""], 1)
        for ending in _ends(lemma):
            others = weight * max(rivals[ending] - is_guessed, 0)
            share = (verbs[ending] + ENDING_PRIOR * share) / (verbs[ending] + others + ENDING_PRIOR)
        return share

    @cached_property
    def _endings(self) -> tuple[Counter[str], Counter[str], Counter[str]]:
        guesses = [
            lemma
            for lemma, words in self._words.items()
            if lemma not in words and lemma not in self._others and not self.has_sure_stem(lemma)
        ]
        # Rare verbs have endings of their own, as -ize is, so one with the lemma and one more form counts as well.
        rare = {stem for stem in self._words if len(forms := self.forms[stem]) > 1 and self._plain(stem) in forms}
        verbs = self.verbs | {stem for stem in rare if stem not in self._others and len(self.splits(stem)) == 1}
        return _count(verbs), _count(guesses), _count({*self._others, *self._stems_of} - self.verbs)


def _change(stem: str, form: str) -> tuple[str, str]:
    """How each ends, from the last letter that they share: `ry` and `ried` for *carry* and "carried"."""
    shared = shared_letters(stem, form)
    return stem[max(shared - 1, 0) :], form[max(shared - 1, 0) :]


def _signs(lemma: str) -> set[str]:
    return set() if lemma.isalpha() else {each for each in lemma if unicodedata.category(each)[0] in "PSN"}


def _ends(word: str) -> list[str]:
    return [word[start:] for start in range(len(word), max(len(word) - LONGEST_ENDING, 0) - 1, -1)]


def _count(words: Iterable[str]) -> Counter[str]:
    endings: Counter[str] = Counter()
    for longest, count in Counter(word[-LONGEST_ENDING:] for word in words).items():
        for ending in _ends(longest):
            endings[ending] += count
    return endings
