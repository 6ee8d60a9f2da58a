"""Cites a Hungarian pattern as a dictionary does, with *vki* and *vmi* inflected: *vesz vmit (ház, jegy) vkitől*."""

from ..patterns import Part, Pattern, bracketed, joined

ENDINGS = {
    "nom": "",
    "acc": "t",
    "dat": "nek",
    "gen": "nek",
    "ins": "vel",
    "ine": "ben",
    "ill": "be",
    "ela": "ből",
    "sup": "n",
    "sub": "re",
    "del": "ről",
    "ade": "nél",
    "all": "hez",
    "abl": "től",
    "ter": "ig",
    "cau": "ért",
    "tra": "vé",
    "ess": "ül",
    "abs": "ként",
    "tem": "kor",
}
# The postpositions whose noun has a case ending.
GOVERNED = {
    word: case
    for case, words in {
        "ins": "együtt szembe szemben",
        "sup": "alul át belül felül innen keresztül kívül túl végig",
        "all": "hasonlóan képest közel",
        "abl": "fogva kezdve",
        "sub": "nézve",
    }.items()
    for word in words.split()
}
CLAUSES = {"infp": "vmit tenni", "kp": "ki/mi/hol …", "or": "„…”", "cp": "…"}


def cite(pattern: Pattern) -> str:
    """Round brackets hold the nouns, so further slots get square ones."""
    text = joined(_with_nouns(pattern.subject) if pattern.subject.words else "", pattern.head)
    for part in sorted(pattern.parts, key=lambda part: (part.kind in CLAUSES, part.slot != "np:acc")):
        text += f"{',' if part.kind in ('cp', 'kp') else ''} {_with_nouns(part)}"
    return joined(text, bracketed([_pronoun(part) for part in pattern.further], "[]"))


def _with_nouns(part: Part) -> str:
    return joined(_pronoun(part), bracketed(part.words))


def _pronoun(part: Part) -> str:
    if part.kind in CLAUSES:
        return joined(part.marker, CLAUSES[part.kind])
    if part.kind == "advp":
        return "vhol" if part.is_place else "vhogyan"
    if part.stock == "maga" and part.slot == "np:acc":
        return "magát/vmit" if part.words and not part.is_person else "magát/vkit"
    stems = ["vmennyi"] if part.is_amount else ["vki", "vmi"] if part.is_mixed else ["vki" if part.is_person else "vmi"]
    case = GOVERNED.get(part.marker, "nom") if part.kind == "postp" else part.marker or "nom"
    forms = "/".join(stem + ENDINGS.get(case, f":{case}") for stem in stems)
    return joined(forms, part.marker * (part.kind == "postp"))
