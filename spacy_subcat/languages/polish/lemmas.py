"""Mending Polish verb lemmas.

spaCy's lemmatizer gives a tenth of all verbs a lemma like `Znalazłem`, `znaleźć być` or `przyszedć`.
The past tense shows its infinitive. For other forms, the corpus shows which of the possible ones exists.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache

from .conjugation import PREFIXES, Stem, stems_of_verb, stems_of_word

QUASI_VERBS = frozenset(
    """brak czas dość grzech można niepodobna oto pora potrzeba powinien słychać sposób stać strach szkoda to
    trza trzeba warto wiadomo widać winien wolno wstyd żal""".split()
)
INFINITIVE = re.compile(r"\w*(?:[aeiyuśź]ć|ąć|(?:ie|le|rze|mó|łu|rzy|(?:za|wy|s)przą|^(?:wy|u|za|z)lą|przysią)c)")
IMPOSSIBLE = re.compile(r".*(?:(?:(?<!mie)rz|cz|sz|ż|i)ić|[łcjk]eć|[łckgjlaeiou]yć|ęść|(?<!si|rz|kl)ąść)")
PAST = re.compile(r"(\w+?)(ł|l(?=i))(?:[aoyi]|e(?=[mś]))?(?:by)?(?:m|ś|śmy|ście)?")
# The end of a past stem, before -ł or -li, and the end of its infinitive. The first match counts.
PAST_STEMS = [
    (re.compile(stem + "$"), infinitive)
    for stem, infinitive in [
        ("^sz(ed)?", "iść"),
        ("(?<=[dzb])sz(ed)?", "ejść"),
        ("^wsz(ed)?", "wejść"),
        ("sz(ed)?", "jść"),
        ("l[ae][zź]", "leźć"),
        ("m[oó]g", "móc"),
        ("ni[oóe][sś]", "nieść"),
        ("wi[oóe][zź]", "wieźć"),
        ("wi[oóe]d", "wieść"),
        ("r[oó][sś]", "rosnąć"),
        ("trz[ąę][sś]", "trząść"),
        ("wl[oóe]k", "wlec"),
        ("gni[oóe]t", "gnieść"),
        ("l[ąę]k", "lęknąć"),
        ("si[ae]d", "siąść"),
        ("j[ae]d", "jeść"),
        ("(?<=[płr])ad", "aść"),
        ("(?<=[eu])[gk]", "c"),
        ("[ąę]", "ąć"),
        ("^otwar", "otworzyć"),
        ("żar", "żreć"),
        ("^wspar", "wesprzeć"),
        ("ar", "rzeć"),
        ("^chci[ae]", "chcieć"),
        ("^mi[ae]", "mieć"),
        ("(?<=[^ms]i)[ae]|(?<=mysi)a|(?<=usi)[ae]|(?<=umi)[ae]", "eć"),
        ("(?:(?<=śl)|(?<=jrz)|(?<=łysz)|(?<=leż)|(?<=rzycz)|(?<=milcz))a", "eć"),
        ("(?<=[aeiyu])", "ć"),
    ]
]
# Common and irregular: they need no infinitive in the corpus to be known.
KNOWN_VERBS = "bać brać być chcieć dać iść jechać jeść mieć móc musieć pójść powiedzieć stać wiedzieć wziąć".split()
# Treebanks have hardly any impossible lemma, and a lemmatizer that guesses has several in a hundred.
GUESSING_SHARE = 0.01
INFINITIVE_WEIGHT = 3
# *Nie* and a verb are that verb if it has this many times as many forms. Not so *niepokoić*, or those in niedo-.
NEGATED_FORMS = 3
VERB_PREFIXES = frozenset("do na nad o ob od po pod poo poza prze przy roz s u w współ wy wz z za".split())
# The ending of a noun's or adjective's form, and those that its lemma may have.
DECLENSION = [
    (re.compile(f"(?:{ending})$"), ends.split("/"))
    for ending, ends in [
        ("[aąeęiy]|[aeiy]m|[aeiy]mi|ej|[iy]ch", "/a/o/e/y/i"),
        ("[ou]|owi|ów|om|ach", "/a/o/e"),
        ("cie", "t/ta/to"),
        ("dzie", "d/da/do"),
        ("ie|iem", "/a/o/y"),
    ]
]
PARTICIPLE = re.compile(r"(?:an|on|en(?=i$)|ęt|ąc)(?:[aąeiy]|e[jm]|emi|ym|ymi|ych)$")
# Many a past tense is also an adjective's form, and shows its verb no less: "zżółkły", "osiwiała".
PAST_ADJECTIVE = re.compile("[aiy]ł[yi]$")

SOFT_STEM = re.compile("(?:i|[crs]z|ż)ać$")
# How a stem changes from -ać to the perfective in -ić or -yć: *oczyszczać* and *oczyścić*, *ganiać* and *gonić*.
PERFECTIVE_ENDS = [("iać", "ić"), ("ać", "yć"), ("szczać", "ścić"), ("żdżać", "ździć"), ("szać", "sić"), ("żać", "zić")]
LAST_A = re.compile("a(?=[^aąeęioóuy]+[iy]ć$)")
# Verbs in -uć have one syllable after their prefixes.
SHORT_U = re.compile(f"{PREFIXES}[^aąeęioóuy]+uć")


@lru_cache(maxsize=1 << 16)
def is_lemma(lemma: str) -> bool:
    return lemma in QUASI_VERBS or bool(INFINITIVE.fullmatch(lemma) and not IMPOSSIBLE.fullmatch(lemma))


@lru_cache(maxsize=1 << 16)
def clean_lemma(lemma: str, word: str) -> str:
    """The best lemma that one word allows."""
    lemma = lemma.lower().split(" ")[0]
    word = word.lower()
    if word in QUASI_VERBS and lemma == word + "ć":
        return word
    if not lemma or is_lemma(lemma):
        return lemma
    if word.startswith(("powinn", "powinien")):
        return "powinien"
    if past := PAST.fullmatch(word):
        for stem, infinitive in PAST_STEMS:
            if found := stem.search(past[1]):
                return past[1][: found.start()] + infinitive
    return lemma


def nominal_lemmas(word: str) -> list[str]:
    """More than a word can have: "przydrożna" may be of *przydrożny*, and "literacie" of *literat*."""
    if PARTICIPLE.search(word) or (is_lemma(word) and not word.endswith("c")):  # "kupiec" only looks like one
        return []
    stems = [(word[: found.start()], ends) for ending, ends in DECLENSION if (found := ending.search(word))]
    lemmas = [word, *(stem + end for stem, ends in stems for end in ends)]
    return [lemma for lemma in lemmas if not PAST_ADJECTIVE.search(lemma)]


def repair_lemmas(counts: Mapping[tuple[str, str], int]) -> dict[tuple[str, str], str | None]:
    """Replace a lemma that can't be its word's, or that the corpus shows to be a guess, by one that can.

    A lemma that comes without its word, as from a `.obs` file, is taken as it is.
    """
    counts = {(lemma, word): count for (lemma, word), count in counts.items() if word}
    impossible = sum(count for (lemma, _), count in counts.items() if lemma and not is_lemma(lemma))
    is_guessing = impossible > GUESSING_SHARE * sum(counts.values())
    verbs = _Verbs(counts)
    repairs: dict[tuple[str, str], str | None] = {}
    for lemma, word in counts:
        possible = verbs.of_word[word]
        if lemma in QUASI_VERBS and (word == lemma or lemma.endswith("winien") or not possible):
            continue
        if lemma in possible and (verbs.is_sure(lemma) or not is_guessing):
            continue
        if is_lemma(lemma) and (verbs.is_sure(lemma) or not is_guessing):
            # It may be a form that the tables lack, so only a sure verb overrules it.
            best = verbs.best([verb for verb in possible if verbs.is_sure(verb)], lemma) or lemma
        else:
            best = verbs.best(possible, lemma) or verbs.usual_lemma(word)
        if best != lemma or not best:
            repairs[lemma, word] = best or None
    if is_guessing:
        lemmas = {pair: new for pair in counts if (new := repairs.get(pair, pair[0]))}
        better = _Classes([(lemma, word) for (_, word), lemma in lemmas.items()]).repairs()
        repairs |= {pair: better[lemma] for pair, lemma in lemmas.items() if lemma in better}
    return repairs


class _Classes:
    """Mends a lemma whose words leave its class open, by the verbs that it is related to.

    "Zsiniał" may be of *zsiniać* as "zmieniał" is of *zmieniać*, and "odśpiewuje" of *odśpiewować*.
    """

    def __init__(self, pairs: Iterable[tuple[str, str]]) -> None:
        self.words: dict[str, set[str]] = defaultdict(set)
        for lemma, word in pairs:
            self.words[lemma].add(word)
        self.shown = {stem for lemma in self.words if self._shows_class(lemma) for stem in _stems(lemma)}

    def repairs(self) -> dict[str, str]:
        return {lemma: better for lemma in self.words if (better := self._better(lemma)) != lemma}

    def _shows_class(self, lemma: str) -> bool:
        """Whether a word has more than the -uj- or the past tense that several classes share."""
        is_uj = lemma.endswith(("ować", "uć"))
        shared = (lemma[:-2].removesuffix("ow") + "uj",) if is_uj else (lemma[:-1] + "ł", lemma[:-1] + "li")
        return not all(word.startswith(shared) for word in self.words[lemma])

    def _better(self, lemma: str) -> str:
        rest = lemma.removeprefix("nie")
        if not rest.startswith("do") and len(self.words.get(rest, ())) > NEGATED_FORMS * len(self.words[lemma]):
            return rest  # an old spelling: "nieustawał"
        if self._shows_class(lemma):
            return lemma
        if SOFT_STEM.search(lemma) and self.shown.isdisjoint(_stems(lemma)) and not self._has_perfective(lemma):
            return lemma[:-2] + "eć"
        if lemma.endswith("ować") or (lemma.endswith("uć") and not SHORT_U.fullmatch(lemma)):
            start = lemma[:-2].removesuffix("ow")
            if start.endswith(("iw", "yw")) and start + "ać" in self.words:  # "ostrzeliwuje"
                return start + "ać"
            frequentative = start + ("iwać" if start.endswith(("k", "g", "ch")) else "ywać")
            sources = _stems(frequentative) + _stems(start + "ać")
            is_derived = len(_stems(lemma)) > 1 and not self.shown.isdisjoint(sources)
            return frequentative if is_derived and self.shown.isdisjoint(_stems(start + "ować")) else start + "ować"
        return lemma

    def _has_perfective(self, lemma: str) -> bool:
        verbs = [lemma.removesuffix(end) + other for end, other in PERFECTIVE_ENDS if lemma.endswith(end)]
        spellings = [LAST_A.sub(vowel, verb) for verb in verbs for vowel in "aoó"]
        return any(word.startswith((verb, verb[:-1] + "ł")) for verb in spellings for word in self.words.get(verb, ()))


def _stems(lemma: str) -> list[str]:
    """Itself, and what is left after each prefix that it may have."""
    return [lemma, *(lemma[cut:] for cut in range(1, min(len(lemma) - 3, 6)) if lemma[:cut] in VERB_PREFIXES)]


class _Verbs:
    """The infinitives that a corpus suggests, and which of its words each one explains.

    *Usłyszyć* explains "usłyszę" as well as *usłyszeć* does, but not "usłyszał".
    """

    def __init__(self, counts: Mapping[tuple[str, str], int]) -> None:
        self.given: dict[str, Counter[str]] = defaultdict(Counter)
        for (lemma, word), count in counts.items():
            self.given[word][lemma] = count
        self.infinitives = {*filter(is_lemma, self.given), *KNOWN_VERBS}
        by_stem: dict[Stem, list[str]] = defaultdict(list)
        for verb in self.infinitives | {lemma for lemma, _ in counts if is_lemma(lemma)}:
            for stem in stems_of_verb(verb):
                by_stem[stem].append(verb)
        self.of_word = {
            word: {verb for stem in stems_of_word(word) for verb in by_stem.get(stem, ())} for word in self.given
        }
        self.forms = Counter(verb for verbs in self.of_word.values() for verb in verbs)

    def is_sure(self, verb: str) -> bool:
        """Its infinitive alone is not enough: "zapłać" only looks like one."""
        return verb in KNOWN_VERBS or (verb in self.infinitives and self.forms[verb] > 1)

    def best(self, verbs: Iterable[str], given: str) -> str:
        def support(verb: str) -> tuple[int, bool, str]:
            return self.forms[verb] + INFINITIVE_WEIGHT * self.is_sure(verb), verb == given, verb

        return max(verbs, key=support, default="")

    def usual_lemma(self, word: str) -> str:
        """The sure lemma that the same word has elsewhere, or an empty string."""
        lemmas = self.given[word]
        sure = [lemma for lemma in sorted(lemmas) if self.is_sure(lemma) or lemma in QUASI_VERBS]
        return max(sure, key=lemmas.__getitem__, default="")
