"""Turns Hungarian KR morphological codes, such as `NOUN<PLUR><CAS<ACC>>`, into UD tags and features, and back."""

import re
from functools import lru_cache

from ...core.tree import Features, parse_features

CODE = re.compile(r"([A-Z][A-Z-]*)(<.*>)?")
MORPHEME = re.compile(r"(.+?)/(?:OOV/)?[A-Z][^+]*(?:\+|$)")
PARTS_OF_SPEECH = {
    **{tag: tag for tag in "ADJ ADV DET NOUN NUM PUNCT VERB".split()},
    **{"ART": "DET", "CONJ": "CCONJ", "POSTP": "ADP", "PREP": "ADP", "PREV": "ADV", "UTT-INT": "INTJ", "ONO": "INTJ"},
}
CODES = {"DET": "ART", "CCONJ": "CONJ", "SCONJ": "CONJ", "ADP": "POSTP", "INTJ": "UTT-INT", "PART": "PREV"}
CODES |= {"PROPN": "NOUN", "PRON": "NOUN", "AUX": "VERB"}
CASES = {"SUE": "Sup", "FOR": "Abs"}
CASE_CODES = {"Sup": "SUE", "Abs": "FOR", "Sub": "SBL", "Gen": "DAT"}
VERB_SUFFIXES = {
    "TRANS_RESULT": "ít",
    "INTRANS_RESULT": "[uü]l",
    "MEDIAL": "[óő]d",
    "CAUS": "t?[ae]t",
    "FREQ": "g[ae]t",
    "ACT": "z",
    "ACT2": "l",
    "MULTIPL-ITER": "r[oeö]z",
}
# KR has no class for pronouns or subordinating conjunctions.
SUBORDINATORS = frozenset("hogy ha mert mint mintha mivel bár noha habár holott mielőtt miután míg".split())
PRONOUNS = {
    lemma: kind
    for kind, lemmas in {
        "Dem": "az ez ugyanaz ugyanez mindez mindaz",
        "Rel": "aki ami amely amelyik mely",
        "Int": "ki mi",
        "Prs": "én te ő ti ők ön maga",
        "Ind": "valaki valami",
        "Tot": "minden mindenki",
        "Neg": "senki semmi",
        "Rcp": "egymás",
    }.items()
    for lemma in lemmas.split()
}


@lru_cache(maxsize=1 << 16)
def analyse(form: str, code: str, analysis: str) -> tuple[str, str, Features]:
    """A word's lemma, UD part of speech and UD features."""
    upos = PARTS_OF_SPEECH.get(code.partition("<")[0], "X")
    lemma = "".join(MORPHEME.findall(analysis)) or analysis or form
    feats = _verb_features(code) if upos == "VERB" else {}
    if upos in ("NOUN", "ADJ", "NUM"):
        feats = _nominal_features(code)
    if "[" in analysis:  # It has only the root of a derived word: "auditálás" is auditál/VERB[GERUND]/NOUN.
        if upos == "VERB":
            lemma = _derived_verb(form.lower(), lemma, analysis)
        elif "<" not in code:
            lemma = form.lower()
    if "PART]/ADJ" in analysis and upos == "ADJ":
        feats["VerbForm"] = "PartPast" if "[PERF_PART]" in analysis else "PartPres"
    elif "[PART]" in analysis:
        feats["VerbForm"] = "Conv"
    elif "<POSTP" in code and "<PERS" not in code:  # "emiatt"
        lemma, upos, feats = form.lower(), "ADV", {}
    elif upos == "CCONJ" and lemma in SUBORDINATORS:
        upos = "SCONJ"
    elif upos == "NOUN" and ("<PERS" in code or lemma in PRONOUNS):
        upos = "PRON"
        feats |= {"Person": _person(code, "PERS"), "PronType": "Prs" if "<PERS" in code else PRONOUNS[lemma]}
    return lemma, upos, parse_features("|".join(f"{name}={value}" for name, value in sorted(feats.items())))


def _derived_verb(form: str, root: str, analysis: str) -> str:
    """The word up to the end of its derivational suffix: "korszerűsít" in "korszerűsítik"."""
    derivation = analysis.rpartition("[")[2].partition("]")[0]
    if derivation not in VERB_SUFFIXES:
        return root
    # A root may lose a vowel, or its -ik: "tükör" in "tükröz".
    match = re.compile(VERB_SUFFIXES[derivation]).search(form, len(root.removesuffix("ik")) - 1)
    return form[: match.end()] + "ik" * (derivation == "MEDIAL") if match else root


def _person(code: str, tag: str) -> str:
    match = re.search(f"<{tag}<([12])", code)
    return match[1] if match else "3"


def _number(code: str) -> str:
    """`<PLUR>` inside `<POSS...>` is the possessor's."""
    return "Plur" if "<PLUR" in re.sub(r"<(?:POSS|ANP)(?:<\w+>)*>", "", code) else "Sing"


def _nominal_features(code: str) -> dict[str, str]:
    case = re.search(r"<CAS<(\w+)", code)
    feats = {"Case": CASES.get(case[1], case[1].title()) if case else "Nom", "Number": _number(code)}
    if "<POSS" in code:
        feats["Person[psor]"] = _person(code, "POSS")
    return feats


def _verb_features(code: str) -> dict[str, str]:
    agreement = {"Number": _number(code), "Person": _person(code, "PERS")}
    if "<INF" in code:
        return {"VerbForm": "Inf", **(agreement if "<PERS" in code else {})}
    moods = [mood for tag, mood in (("<COND", "Cnd"), ("<SUBJUNC", "Imp"), ("<MODAL", "Pot")) if tag in code]
    return {
        **agreement,
        "Definite": "2" if "<OBJ" in code else "Def" if "<DEF" in code else "Ind",
        "Mood": ",".join(moods) or "Ind",
        "Tense": "Past" if "<PAST" in code else "Pres",
        "VerbForm": "Fin",
    }


def kr_code(upos: str, feats: Features) -> str:
    """The KR code of a word with UD features, so that a cue in either notation fits any corpus."""
    tags = []
    person, case = feats.get("Person", "3"), feats.get("Case", "Nom")
    if upos in ("VERB", "AUX"):
        mood = feats.get("Mood", "")
        marked = {"MODAL": "Pot" in mood, "COND": "Cnd" in mood, "SUBJUNC-IMP": "Imp" in mood}
        marked |= {"INF": feats.get("VerbForm") == "Inf", "PAST": feats.get("Tense") == "Past"}
        tags += [tag for tag, present in marked.items() if present]
    if person != "3":
        tags.append(f"PERS<{person}>")
    if feats.get("Number") == "Plur":
        tags.append("PLUR")
    if possessor := feats.get("Person[psor]"):
        tags.append("POSS" if possessor == "3" else f"POSS<{possessor}>")
    if upos in ("VERB", "AUX") and feats.get("Definite") == "Def":
        tags.append("DEF")
    if case == "Ess" and upos == "ADJ":  # "gyorsan"
        return "ADV"
    if case != "Nom":
        tags.append(f"CAS<{CASE_CODES.get(case, case.upper())}>")
    return CODES.get(upos, upos) + "".join([f"<{tag}>" for tag in tags])
