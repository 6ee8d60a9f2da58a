"""Hungarian verb lemmas: one key for all the ways in which corpora write a verb."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

POTENTIAL = re.compile(r"(.+)h[ae]t")
# The stems that change before -hat.
IRREGULAR_POTENTIALS = {
    "te": "tesz",
    "ve": "vesz",
    "vi": "visz",
    "hi": "hisz",
    "me": "megy",
    "jö": "jön",
    "e": "eszik",
    "i": "iszik",
    "al": "alszik",
    "alud": "alszik",
    "feküd": "fekszik",
}
CAUSATIVE = re.compile("[ae](?:t|ss|sd)")
JOINT = re.compile(r"(?<=[^\W\d])\+(?=[^\W\d])")
SHORT_VOWELS = str.maketrans("íúű", "iuü")
PLAIN_VOWELS = str.maketrans("íúűóőö", "iuüoee")
# In a stem of several syllables, the suffix -ít is always long and -ul always short. Not so in *nyit* and *nyúl*.
SYLLABLE = "([aáeéiíoóöőuúüű][^aáeéiíoóöőuúüű]+)"
OLD_SPELLINGS = [
    (re.compile(SYLLABLE + "[ií]t(?:[oe]t|[ae]|ik|esz)?(?=$|[gt][ae]t$|[óő]dik$)"), r"\1ít"),
    (re.compile(SYLLABLE + "úl(?:ik)?$"), r"\1ul"),
    (re.compile(SYLLABLE + "űl(?:ik)?$"), r"\1ül"),
    (re.compile("(?<!^ny)it$"), "ít"),  # `telepit` looks like a preverb and one syllable
    (re.compile("cz"), "c"),
    (re.compile("^ts"), "cs"),
    (re.compile("^ún"), "un"),
]
# Not in *földel*, *tulajdonít*, *bérel* or *békül*.
OLD_PREVERBS = re.compile("^(?:mög|föl(?!d|öz)|tul(?!ajd)|összve|bé(?=[^aáeéiíoóöőuúüűgklnr]))")
PREVERB_OF = {"mög": "meg", "föl": "fel", "tul": "túl", "összve": "össze", "bé": "be"}
# A tagger leaves these in the lemma of a word that it doesn't know: the potential, the old past and future.
INFLECTED = re.compile("(..+?)(?:h[ae]t(?:ik)?|(?:h[ae]t)?[áé](?:[mdk]|nk)?|[ae]nd)")
DERIVED = re.compile("(?!szüntet)(.{4,}?)([eoö]?g[ae]t|t?[ae]t|[óő]dik)")
"""A verb and a suffix that leaves its spelling as it is. *Szüntet*, of *szűnik*, has a vowel of its own."""
# How no verb's lemma ends: as the few irregular verbs do, in a personal ending, or with -ik after the wrong suffix.
# And each has a vowel.
IMPOSSIBLE = re.compile(
    "(?:^[^aáeéiíoóöőuúüű]+|(?<![lfnzjr])ő|(?<!r)ó|(?<![rhvz])í|(?<!ny)ű|[aáeéioöuúü]"
    "|(?:[öuü]|[^tvl]e)sz|(?<!me|[hf]a|[fr]o|[vh]á)gy|(?<!in)cs|zs|ty|[ch]|tt|(?<!ajá)[^aáeéiíoóöőuúüűl]l|[uü]nk"
    f"|{SYLLABLE}(?:[áé][km]|éd|[óő]d|(?<![kp])[oö]d|[aeoö][jk]|[oö]m|[eoöóő]d[oö]l|(?:[áéeoö]l|ít|[áeéoóöő][gkm]?)ik))$"
)
LONG_SHARE = 0.15
"""Accents are lost far more often than added, so a longer spelling is the right one if it has this share of uses."""
NOMINAL_ENDING = re.compile("(?:[aeoö]?[tkmdn]|j?[ae]|n[ae]k|[uü]nk|n[áé]|i|ért|(?<=[áéó])[uü]l|[brt][uúüű]l)$")
"""With *-bul*, *-rul* and *-tul*, as a dialect has them."""
BEFORE_ENDING = {"á": "a", "é": "e"}
SPLIT_SHARE = 0.1
"""A true preverb stands apart from its verb at least this often."""
PREVERBS = frozenset(
    """abba agyon alá alább át be bele benn egybe el elé ellen elő előre észre fel félbe félre felül fenn föl fölé
    fölül fönn hanyatt hátra haza helyre hozzá ide keresztül ketté ki körbe körül közbe közre közzé külön le létre
    meg mellé neki oda össze rá rajta széjjel szembe szerte szét tele tova tovább tönkre túl újjá utána utol végbe
    végig végre vissza""".split()
)
# "Meg-megáll" is "stop again and again". The others are old, or have a personal ending.
VERB_PREFIXES = PREVERBS | {f"{each}-{each}" for each in PREVERBS} | {"belé", "reá", "rája", "rám", "újra"}
# With personal endings these look conjugated: "körülte", "közülök", "velök". *Felül* is also a verb.
FUNCTION_WORDS = (PREVERBS - {"felül", "fölül"}) | {"kívül", "kivül", "közül", "nélkül", "val", "vel"}
# A preverb with a personal ending, or in an old or dialect form: "rámnéz", "reánéz", "főránt".
PREVERB_FORMS = {
    form + ending: preverb
    for form, preverb in [("reá", "rá"), ("belé", "bele"), *((each, each) for each in "rá elé mellé alá hozzá".split())]
    for ending in ("", "m", "d", "nk", "ja", "je", "juk", "jük")
} | {"utánam": "utána", "utánad": "utána", "félben": "félbe", "öszve": "össze", "fő": "fel", "bé": "be", "fent": "fenn"}
LOOSE_SHARE, LOOSE_VERBS = 0.8, 8
"""A word is mostly an adverb if so many of its verbs, and this share of them, are never written together with it.
True preverbs have a tenth to a half. The same goes for a verb and its preverbs: *kell* only lets them pass."""
VARIANT_LETTERS, VARIANT_ODDS = 6, 3
"""A stem this long is a misspelling of one this many times as common, if they differ as `_loose` allows."""
GUESSED_IK = 10
"""An -ik is a guess if it has at most so many uses, and the stem without it that many times more: `engedik`."""
GUESSING_SHARE = 0.03
"""A tagger guesses if this share of its lemmas are `IMPOSSIBLE`. A treebank has one in a thousand."""
DOUBLED = re.compile(r"([^\Wt])\1")
PREVERB = re.compile(f"(?:{'|'.join(sorted(VERB_PREFIXES, reverse=True))})(?=..)")


@lru_cache(maxsize=1 << 12)
def verb_lemma(lemma: str, word: str, potential: bool) -> str:
    """`el+mehet` is `elmegy`, and `fölkel` is `felkel`. The cues, `normalize` and the observer each ask in turn."""
    lemma, word = lemma.lower(), word.lower()
    if lemma in ("van", "lesz") and word.startswith(("lehet", "lehess")):
        return "lehet"  # a verb of its own, with an infinitive that "van" doesn't take
    if potential and lemma != "lehet" and (match := POTENTIAL.fullmatch(lemma.replace("+", ""))):
        lemma = _without_potential(match[1], word) or lemma
    if lemma.startswith("föl") and (lemma.startswith("föl+") or not lemma.startswith(("földel", "fölöz"))):
        lemma = "fel" + lemma[3:]
    return lemma.replace("+", "")


def causative(lemma: str, word: str) -> str:
    """Some corpora give "dolgoztatja" the lemma `dolgozik`. But `dolgoztat` is a verb of its own, with an object."""
    if lemma.endswith(("at", "et", "kezd")):  # it is the causative already; "kezdette" is only an old past tense
        return lemma
    # The word may lack the lemma's preverb, and its stem may differ: "fektette le" has `lefekszik`.
    preverbs = (lemma[:cut] for cut in range(len(lemma)) if not cut or lemma[:cut] in PREVERBS)
    shared, preverb = max((_shared_letters(lemma[len(each) :], word), each) for each in preverbs)
    ending = CAUSATIVE.search(word, shared - 1) if shared > 1 else None
    return f"{preverb}{word[: ending.start() + 1]}t" if ending else lemma


def _shared_letters(first: str, second: str) -> int:
    return max(size for size in range(len(first) + 1) if second.startswith(first[:size]))


def without_joints(lemma: str) -> str:
    """Corpora mark where a preverb ends: `el+lát`. A plus that isn't between letters is part of the word."""
    return JOINT.sub("", lemma)


def _without_potential(stem: str, word: str) -> str:
    if stem in PREVERBS or re.search("hathat|hathass", word):  # "kihathat" is of "kihat"
        return ""
    for short, full in IRREGULAR_POTENTIALS.items():
        if stem == short or (stem.endswith(short) and stem.removesuffix(short) in PREVERBS):
            return stem.removesuffix(short) + full
    return stem


def restore_ik(counts: Mapping[tuple[str, str], int]) -> dict[tuple[str, str], str]:
    """Without its -hat, "dolgozhat" is "dolgoz". Only the verb's other forms show that it is "dolgozik"."""
    plain: Counter[str] = Counter()
    potentials = []
    for (lemma, word), count in counts.items():
        if re.search("h[ae](t|ss)", word):
            potentials.append((lemma, word))
        else:
            plain[lemma] += count
    return {(lemma, word): lemma + "ik" for lemma, word in potentials if plain[lemma + "ik"] and not plain[lemma]}


@lru_cache(maxsize=1 << 16)
def plain_spelling(word: str) -> str:
    """Older texts write long vowels short and the reverse, cz for c and ts for cs. A dialect has ö for e."""
    return word.translate(PLAIN_VOWELS).replace("cz", "c").replace("ts", "cs")


def may_be_lemma(lemma: str) -> bool:
    """Under some reading of its preverb: `rámegy` is not *rám* and *egy*."""
    stems = [lemma[cut:] for cut in range(len(lemma) - 1) if not cut or lemma[:cut] in VERB_PREFIXES]
    return lemma not in FUNCTION_WORDS and not all(map(IMPOSSIBLE.search, stems or [lemma]))


def nominal_lemmas(word: str) -> list[str]:
    """Many endings serve both: "papirt" may be a noun's accusative. A past tense is often a participle too."""
    if word.endswith("tt"):
        return []
    stem = NOMINAL_ENDING.sub("", word)
    stems = [stem, stem[:-1] + BEFORE_ENDING[stem[-1]], stem[:-1]] if stem[-1:] in BEFORE_ENDING else [stem]
    return stems if word.endswith("t") else [word, *stems]


def unify_spellings(counts: Mapping[tuple[str, str], int]) -> dict[tuple[str, str], str]:
    """Older texts write í, ú and ű short, and the reverse. A stem gets one spelling, after any preverb.

    A tagger that doesn't know such a form also guesses at its ending: "állitotta" gets `állitot`, "hivnak" `hivik`.
    """
    parts = {lemma: _modern(single) for lemma, single in _with_own_preverb(counts).items()}
    # `kiván` only seems to have a preverb: it is *kíván*.
    whole = {stem.translate(SHORT_VOWELS) for _, stem in parts.values() if stem.startswith("kí")}
    parts |= {
        lemma: ("", preverb + stem)
        for lemma, (preverb, stem) in parts.items()
        if (preverb + stem).translate(SHORT_VOWELS) in whole
    }
    totals: Counter[str] = Counter()
    for (lemma, _), count in counts.items():
        totals[parts[lemma][1]] += count
    usual: dict[str, str] = {}
    for stem in sorted(totals, key=lambda stem: (-totals[stem], stem)):
        short = stem.translate(SHORT_VOWELS)
        usual[short] = _better(usual.get(short, stem), stem, totals)
    is_guessing = sum(not may_be_lemma(lemma) for lemma in parts) > GUESSING_SHARE * len(parts)
    for short, stem in sorted(usual.items()):
        # Not "törik" beside "tör": only a stem that is spelt otherwise shows a guess.
        if (other := usual.get(short + "ik")) and not other.startswith(stem):
            usual[short] = usual[short + "ik"] = _better(stem, other, totals)
        elif is_guessing and other and totals[other] <= min(GUESSED_IK, totals[stem] / GUESSED_IK):
            usual[short + "ik"] = stem
    for short in sorted(usual):
        found = DERIVED.fullmatch(short)
        if found and (base := usual.get(found[1])) and totals[base] > totals[usual[short]]:
            usual[short] = base[: len(found[1])] + found[2]  # without an -ik that the base has gained
    commonest = {_loose(stem): stem for stem in sorted(usual.values(), key=lambda stem: (totals[stem], stem))}
    for short, stem in usual.items():
        other = commonest[_loose(stem)]
        is_variant = len(stem) >= VARIANT_LETTERS and totals[other] >= VARIANT_ODDS * totals[stem]
        if is_variant and other.count("ö") <= stem.count("ö"):  # *repked* is not the dialect's *röpköd*
            usual[short] = other
    usual |= {short: base for short in usual if (base := _uninflected(short, usual, totals))}
    lemmas = {lemma: preverb + usual[stem.translate(SHORT_VOWELS)] for lemma, (preverb, stem) in parts.items()}
    return {(lemma, word): lemmas[lemma] for lemma, word in counts if lemmas[lemma] != lemma}


def _loose(stem: str) -> str:
    """Without the length of its consonants either: `sülyed` is *süllyed*. A second t makes a causative."""
    return DOUBLED.sub(r"\1", plain_spelling(stem))


def _uninflected(short: str, usual: Mapping[str, str], totals: Mapping[str, int]) -> str:
    """The commoner stem that this one is a form of, or an empty string: `jegyzé` is *jegyez*."""
    if not (found := INFLECTED.fullmatch(short)) or found[1][-1] in "aáeéioóöőuü":
        return ""
    base = found[1]
    spellings = [base, base + "ik", *(base[:-1] + vowel + base[-1] for vowel in "eoö")]
    stems = [usual[each] for each in spellings if each in usual and totals[usual[each]] > totals[usual[short]]]
    return max(stems, key=totals.__getitem__, default="")


def _better(first: str, second: str, totals: Mapping[str, int]) -> str:
    rare, common = sorted((first, second), key=lambda stem: (totals[stem], stem))
    is_longer = sum(map(rare.count, "íúű")) > sum(map(common.count, "íúű"))
    return rare if is_longer and totals[rare] >= LONG_SHARE * totals[common] else common


def _modern(lemma: str) -> tuple[str, str]:
    """Its preverb and its stem, in today's spelling as far as rules tell that."""
    preverb, stem = _split(_with_modern_preverb(lemma))
    if stem.startswith("-") and not _split(stem[1:])[0]:  # "vissza-esett"
        stem = stem[1:]
    for old, new in OLD_SPELLINGS:
        stem = old.sub(new, stem)
    return preverb, stem


def _with_modern_preverb(lemma: str) -> str:
    return OLD_PREVERBS.sub(lambda old: PREVERB_OF[old[0]], lemma)


def _split(lemma: str) -> tuple[str, str]:
    """The longest preverb that it may have, and the rest."""
    preverb = found[0] if (found := PREVERB.match(lemma)) else ""
    return preverb, lemma[len(preverb) :]


def _starts(word: str, start: str) -> bool:
    return plain_spelling(word).startswith(plain_spelling(start))


def _with_own_preverb(counts: Mapping[tuple[str, str], int]) -> dict[str, str]:
    """Each lemma with its preverb in the standard form, and without one that only stood in its sentence.

    A verb that has a preverb takes no other: `kimegmarad` is `megmarad`, though *kifelejt* has one.
    Nor does a verb take an adverb that is never written together with it: "észre ... hallgat" is *hallgat*.
    """
    parts = {lemma: _split(lemma) for lemma in {lemma for lemma, _ in counts}}
    totals, apart = Counter[str](), Counter[str]()
    for (lemma, word), count in counts.items():
        preverb, stem = parts[lemma]
        totals[lemma] += count
        if preverb and _starts(word, stem[:2]) and not _starts(word, preverb + stem[0]):
            apart[lemma] += count
    never_joined = {lemma: both for lemma, both in parts.items() if both[0] and apart[lemma] == totals[lemma]}
    combined = Counter(part for both in parts.values() if both[0] for part in both)
    loose = Counter(part for both in never_joined.values() for part in both)
    adverbial = {part for part, count in loose.items() if count >= max(LOOSE_VERBS, LOOSE_SHARE * combined[part])}
    own = {lemma: lemma for lemma in parts}
    for lemma, (preverb, stem) in never_joined.items():
        inner, base = _split(stem := _with_modern_preverb(stem))
        is_prefixed = apart[stem] > SPLIT_SHARE * totals[stem] or totals[base] > totals[stem]
        is_second = inner and is_prefixed and not (inner == "ki" and "kí" + base in totals)
        if is_second or preverb in adverbial or stem in adverbial:
            own[lemma] = stem
    return {lemma: _with_standard_preverb(each, totals) for lemma, each in own.items()}


def _with_standard_preverb(lemma: str, totals: Counter[str]) -> str:
    """By the reading with the commonest stem: `rámnéz` is *ránéz*, but *rámutat* is not *rám* and *utat*."""
    cuts = [cut for cut in range(2, min(len(lemma) - 1, 9)) if lemma[:cut] in PREVERB_FORMS or lemma[:cut] in PREVERBS]
    cut = max([0, *cuts], key=lambda cut: totals[lemma[cut:]])
    return PREVERB_FORMS.get(lemma[:cut], lemma[:cut]) + lemma[cut:]
