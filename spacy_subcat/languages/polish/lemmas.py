"""Mending Polish verb lemmas.

spaCy's lemmatizer gives a tenth of all verbs a lemma like `Znalazłem`, `znaleźć być` or `przyszedć`.
The past tense shows its infinitive; for other forms, the rest of the corpus may.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache

QUASI_VERBS = frozenset(
    """brak czas dość grzech można niepodobna oto pora potrzeba powinien słychać sposób stać strach szkoda to
    trzeba warto wiadomo widać winien wolno wstyd żal""".split()
)
INFINITIVE = re.compile(r"\w*(?:[aeiyuśź]ć|ąć|(?:ie|le|rze|mó|łu|rzy|ą)c)")
IMPOSSIBLE = re.compile(r".*(?:rzić|czić|szić|żić|łeć|łyć|[ąę]ść(?<!siąść)(?<!trząść)(?<!prząść)(?<!kląść))")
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
        ("si[ae]d", "siąść"),
        ("j[ae]d", "jeść"),
        ("(?<=[płr])ad", "aść"),
        ("(?<=[eu])[gk]", "c"),
        ("[ąę]", "ąć"),
        ("ar", "rzeć"),
        ("^chci[ae]", "chcieć"),
        ("^mi[ae]", "mieć"),
        ("(?<=[^ms]i)[ae]|(?<=mysi)a|(?<=usi)[ae]|(?<=umi)[ae]", "eć"),
        ("(?:(?<=śl)|(?<=jrz)|(?<=łysz)|(?<=leż)|(?<=rzycz)|(?<=milcz))a", "eć"),
        ("(?<=[aeiyu])", "ć"),
    ]
]
ENDING = re.compile(r"(?:[aeiy]?(?:cie|my|sz)|[ao]no|[ao]n(?:[aeyąi]|ego|ej|ych|ymi?)|ąc\w{0,3}|am|[ęąaeiy])$")


def is_lemma(lemma: str) -> bool:
    return lemma in QUASI_VERBS or bool(INFINITIVE.fullmatch(lemma) and not IMPOSSIBLE.fullmatch(lemma))


@lru_cache(maxsize=1 << 16)
def clean_lemma(lemma: str, word: str) -> str:
    """The best lemma that one word allows."""
    lemma = lemma.lower().split(" ")[0]
    if not lemma or is_lemma(lemma):
        return lemma
    word = word.lower()
    if word.startswith("powin"):
        return "powinien"
    if past := PAST.fullmatch(word):
        for stem, infinitive in PAST_STEMS:
            if found := stem.search(past[1]):
                return past[1][: found.start()] + infinitive
    return lemma


def repair_lemmas(counts: Mapping[tuple[str, str], int]) -> dict[tuple[str, str], str | None]:
    """Replace a doubtful lemma by that of the same word, or of the same stem, elsewhere in the corpus."""
    attested = {lemma for lemma, word in counts if lemma == word and is_lemma(lemma)}
    totals: Counter[str] = Counter()
    lemmas: dict[str, Counter[str]] = defaultdict(Counter)
    for (lemma, word), count in sorted(counts.items()):
        totals[lemma] += count
        if is_lemma(lemma):
            for key in _keys(word):
                lemmas[key][lemma] += count
    repairs: dict[tuple[str, str], str | None] = {}
    for lemma, word in counts:
        if lemma in attested:
            continue
        if is_lemma(lemma):
            # It looks right, as "zechciać" does. Only the same word or past stem can say otherwise.
            rivals = [
                rival
                for key in _keys(word)[:2]
                if not key.endswith("-")
                for rival in lemmas[key]
                if rival in attested and totals[rival] > totals[lemma]
            ]
            if rivals:
                repairs[lemma, word] = max(rivals, key=totals.__getitem__)
        else:
            votes = next((lemmas[key] for key in _keys(word) if lemmas.get(key)), None)
            repairs[lemma, word] = max(votes, key=lambda v: (v in attested, votes[v])) if votes else None
    return repairs


def _keys(word: str) -> list[str]:
    """What a word shares with other forms of its verb, the surest first."""
    past = PAST.fullmatch(word)
    return [word, past[1] + "ł" if past else ENDING.sub("", word) + "-"]
