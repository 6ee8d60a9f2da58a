"""The cases that Polish prepositions govern, to mend a tagger's impossible ones."""

# The commonest case first.
CASES = {
    preposition: cases.split()
    for cases, prepositions in {
        "gen": """bez dla do dokoła dookoła koło naokoło naprzeciw naprzeciwko niedaleko nieopodal obok od około
            oprócz podczas pomimo poniżej pośród pośrodku powyżej prócz spod spomiędzy sponad spośród spoza
            sprzed u wedle według wewnątrz wobec wokół wskutek wśród wzdłuż względem zamiast znad zza""",
        "gen acc": "mimo",
        "dat": "dzięki ku przeciw wbrew",
        "acc": "poprzez przez temu",
        "loc": "przy",
        "nom": "jako",
        "loc acc": "w na o",
        "loc acc postp": "po",
        "inst acc": "między nad pod ponad poza przed",
        "acc inst gen": "za",
        "gen inst postp": "z",
    }.items()
    for preposition in prepositions.split()
}
# Which case a tagger most likely saw, going by the endings that cases share.
LOOKALIKES = {
    "nom": "acc",
    "dat": "loc",
    "voc": "loc",
    "gen": "loc",
    "loc": "gen",
    "acc": "gen",
    "inst": "loc",
}


def governed_case(preposition: str, tagged: str) -> str:
    """The tagged case if the preposition can govern it, otherwise the likeliest one that it can."""
    *first, last = preposition.split("_")
    if first and last not in CASES:  # "na temat", "w sprawie"
        return "gen"
    cases = CASES.get(last)
    if not cases:
        return tagged or "gen"
    if first and last == "z" and first[0] in ("wraz", "razem", "zgodnie", "łącznie", "w"):
        return "inst"
    if tagged in cases:
        return tagged
    return LOOKALIKES[tagged] if LOOKALIKES.get(tagged) in cases else cases[0]
