"""Finds the lemmas that a tagger took for verbs' and that are none: `so?--`, *shyness*, *preprinte*.

One whose words are another verb's forms is repaired into that verb. The others are doubtful, each for a reason.
A lemma is judged by its shape and by what the corpus says of its words elsewhere, and never by its rarity.
"""

import re
from collections import Counter
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import log

from ..languages import Language
from .paradigms import Paradigms
from .verbhood import Features, Verbhood

PUNCTUATED = "it has punctuation or digits in it"
NOMINAL = "its words are more often nouns, names or adjectives"
NEGATED = "it is only seen as a negated participle"
UNINFLECTED = "its words are no forms of it"
MISSPELT = "it is nearly the spelling of a commoner verb"
MISSHAPEN = "it doesn't look as the corpus's verbs do"

FEWEST_MODELS = 50
"""With fewer sure verbs, a corpus says too little to judge a lemma by."""
GUESSING_SHARE = 0.03
"""A tagger guesses if this share of its lemmas are plainly wrong. Otherwise its word is taken for the rest."""
LEAST_ODDS = 0.1
"""A lemma that is seen once is doubtful with lower log odds of being a verb."""
LOSS_EXPONENT = 0.5
"""To lose a verb of n occurrences is n to this power times as bad as to lose one of one, so that takes more doubt."""
SLIP_ODDS = 3
"""From this `slip` on, that is given as the reason."""
DERIVED_LIKENESS = 0.55
"""With a higher `Paradigms.likeness`, a lemma that is longer than its rival may be a verb derived from it."""
RIVAL_FORMS = 3
"""A lemma's words go to another verb only if that has this many times as many forms.
Where the lemma is beyond doubt, and the other verb was never seen with its words, it takes the square of that."""


@dataclass
class Evidence:
    """What a corpus says of its words, all in lower case."""

    words: Mapping[str, Counter[str]]
    """How often each verb lemma has each word."""
    others: Mapping[str, int]
    """How often each lemma is a noun, name or adjective."""
    finite: Container[str]
    """The verb lemmas that are ever seen in another form than a participle."""
    mended: int = 0
    """How many more verb lemmas there were before the language's own repairs."""


@dataclass
class Verdicts:
    repaired: dict[str, str] = field(default_factory=dict)
    """Lemmas, each with the verb that it is a form of."""
    doubtful: dict[str, str] = field(default_factory=dict)
    """Lemmas, each with the reason to set it aside."""


def judge_headwords(evidence: Evidence, language: Language, kept: Container[str] = ()) -> Verdicts:
    """The `kept` lemmas are verbs, whatever the corpus says."""
    paradigms = Paradigms(evidence.words, evidence.others, language)
    if len(paradigms.verbs) < FEWEST_MODELS:
        return Verdicts()
    judge, lemmas = _Judge(paradigms, evidence, language), evidence.words.keys() - {*language.uninflected_verbs}
    doubtful = {lemma: PUNCTUATED for lemma in lemmas if paradigms.is_punctuated(lemma)}
    repaired = {lemma: verb for lemma in lemmas - doubtful.keys() if (verb := judge.rival(lemma, paradigms.seen_with))}
    if evidence.mended + len(doubtful) + len(repaired) < GUESSING_SHARE * len(lemmas):
        return _followed({}, doubtful, kept)
    for lemma in lemmas - doubtful.keys():
        if judge.is_negated(lemma):
            doubtful[lemma] = NEGATED
        elif lemma not in repaired and lemma not in paradigms.sure:
            reason = judge.doubt(lemma)
            is_open = reason != NOMINAL if reason else not paradigms.has_sure_stem(lemma)
            factor = RIVAL_FORMS if reason else RIVAL_FORMS**2
            if is_open and (verb := judge.rival(lemma, paradigms.inflecting_to, factor)):
                repaired[lemma] = verb
            elif reason:
                doubtful[lemma] = reason
    return _followed(repaired, doubtful, kept)


def open_cases(evidence: Evidence, language: Language) -> dict[str, Features]:
    """The lemmas that no rule settles, with their features: what the weights are fitted on."""
    paradigms = Paradigms(evidence.words, evidence.others, language)
    judge = _Judge(paradigms, evidence, language)
    return {
        lemma: judge.verbhood.features(lemma)
        for lemma in filter(language.may_be_lemma, evidence.words.keys() - paradigms.sure)
        if not (paradigms.is_punctuated(lemma) or judge.is_negated(lemma) or judge.rival(lemma, paradigms.seen_with))
    }


def _followed(repaired: Mapping[str, str], doubtful: Mapping[str, str], kept: Container[str]) -> Verdicts:
    """A lemma that is repaired into one with a verdict shares that verdict. In a circle, each stays as it is."""
    repaired = {lemma: verb for lemma, verb in repaired.items() if lemma not in kept and lemma not in doubtful}
    doubtful = {lemma: reason for lemma, reason in doubtful.items() if lemma not in kept}
    verdicts = Verdicts(doubtful=dict(doubtful))
    for lemma, verb in repaired.items():
        seen = {lemma}
        while verb in repaired and verb not in seen:
            seen.add(verb)
            verb = repaired[verb]
        if verb in doubtful:
            verdicts.doubtful[lemma] = doubtful[verb]
        elif verb not in seen:
            verdicts.repaired[lemma] = verb
    return verdicts


class _Judge:
    def __init__(self, paradigms: Paradigms, evidence: Evidence, language: Language) -> None:
        self.paradigms, self.evidence, self.language = paradigms, evidence, language

    def rival(self, lemma: str, stems_of: Callable[[str], set[str]], factor: int = RIVAL_FORMS) -> str:
        """The far better attested verb that has all of this lemma's words among its forms, or an empty string."""
        paradigms, rivals = self.paradigms, []
        for prefix, stem in paradigms.splits(lemma):
            stems: set[str] | None = None
            start = self.language.plain_spelling(stem)[:2]
            for word in self.evidence.words[lemma]:
                form = paradigms.bare(word, prefix, stem)
                found = stems_of(form) if form.startswith(start) else set()
                if not (stems := found if stems is None else stems & found):
                    break
            rivals += [(len(paradigms.forms[each]), prefix + each) for each in stems or ()]
        forms, verb = max(rivals, default=(0, lemma))
        if verb == lemma or forms < factor * paradigms.count_forms(lemma):
            return ""
        # Taggers file some forms of a derived verb under its base: *költöztet* is no form of *költözik*.
        is_derived = len(lemma) > len(verb) and paradigms.likeness(lemma, is_guessed=False) > DERIVED_LIKENESS
        return "" if is_derived and paradigms.is_inflected(lemma) else verb

    def is_negated(self, lemma: str) -> bool:
        prefix = self.language.negative_prefix
        is_candidate = bool(prefix) and lemma not in self.evidence.finite and lemma not in self.paradigms.sure
        return is_candidate and re.match(prefix, lemma) is not None

    @cached_property
    def verbhood(self) -> Verbhood:
        return Verbhood(self.paradigms, self.evidence.words, self.evidence.others, self.language)

    def doubt(self, lemma: str) -> str:
        """Why a lemma that isn't sure is no verb, or an empty string."""
        has_sure_stem, features = self.paradigms.has_sure_stem(lemma), self.verbhood.features(lemma)
        if not has_sure_stem and "-" in lemma and not all(map(self._is_verbal, lemma.split("-"))):
            return PUNCTUATED
        least = LEAST_ODDS - LOSS_EXPONENT * log(self.evidence.words[lemma].total())
        if (has_sure_stem or self.language.may_be_lemma(lemma)) and self.verbhood.log_odds(features) >= least:
            return ""
        if features["words are nouns"]:
            return NOMINAL
        if features["slip"] >= SLIP_ODDS:
            return MISSPELT
        return MISSHAPEN if features["inflects"] else UNINFLECTED

    def _is_verbal(self, part: str) -> bool:
        return part in self.language.verb_prefixes or self.paradigms.has_sure_stem(part)
