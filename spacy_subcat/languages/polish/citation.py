"""Cites a Polish pattern as a dictionary does, with pronouns that show the cases: *dać komuś coś (słowo, znak)*."""

from ..patterns import Part, Pattern, bracketed, joined

# For a thing, and for a person.
PRONOUNS = {
    "nom": ("coś", "ktoś"),
    "gen": ("czegoś", "kogoś"),
    "dat": ("czemuś", "komuś"),
    "acc": ("coś", "kogoś"),
    "inst": ("czymś", "kimś"),
    "loc": ("czymś", "kimś"),
}
ADJECTIVES = {
    "nom": "jakiś",
    "gen": "jakiegoś",
    "dat": "jakiemuś",
    "acc": "jakiegoś",
    "inst": "jakimś",
    "loc": "jakimś",
}
CLAUSES = {"infp": "coś robić", "kp": "co/jak/czy …", "or": "„…”", "cp": "…"}
AMOUNTS = {"nom": "ileś", "acc": "ileś", "inst": "ilomaś"}
SELF = {"gen": "siebie", "acc": "siebie", "dat": "sobie", "loc": "sobie", "inst": "sobą"}


def cite(pattern: Pattern) -> str:
    """The verb is an infinitive, unless the subject has nouns: *coś (ogień, świeca) płonie*.

    Round brackets hold the nouns, so further slots get square ones.
    """
    text = pattern.head
    if pattern.subject.words:
        lemma, subject = pattern.verb.split(" ")[0], _with_nouns(pattern.subject)
        words = [pattern.present if word == lemma else word for word in text.split(" ")]
        text = joined(subject, *words) if pattern.present else f"{subject} — {text}"
    for part in sorted(
        pattern.parts, key=lambda part: (part.kind in CLAUSES, part.kind != "np", part.slot != "np:dat")
    ):
        text += f"{',' if part.kind in ('cp', 'kp') else ''} {_with_nouns(part)}"
    return joined(text, bracketed([_pronoun(part) for part in pattern.further], "[]"))


def _with_nouns(part: Part) -> str:
    return joined(_pronoun(part), "" if _is_self(part) else bracketed(part.words))


def _is_self(part: Part) -> bool:
    return part.stock == "siebie" and _case(part) in SELF


def _case(part: Part) -> str:
    return "nom" if part.slot == "sbj" else part.slot.rpartition(":")[2]


def _pronoun(part: Part) -> str:
    if part.kind in CLAUSES:
        return joined(part.marker, CLAUSES[part.kind])
    case, preposition = _case(part), part.marker if part.kind.startswith("prep") else ""
    if case not in PRONOUNS:
        return joined(preposition, "gdzieś" if part.is_place else "jakoś")
    if part.kind.endswith("adjp"):
        return joined(preposition, ADJECTIVES[case])
    if part.is_amount:
        return joined(preposition, AMOUNTS.get(case, "iluś"))
    thing, person = PRONOUNS[case]
    if _is_self(part):
        own = joined("ze" if preposition == "z" else preposition, SELF[case])
        return own if preposition else f"{own}/{person}"
    return joined(preposition, f"{person}/{thing}" if part.is_mixed else person if part.is_person else thing)
