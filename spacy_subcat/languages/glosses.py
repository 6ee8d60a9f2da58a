"""What the slots of our languages are called in words, for a reader who doesn't know the notation."""

from functools import cache

from ..core.observation import NUMBER

WHOLE_SLOTS = {
    "sbj": ("subject", "subject"),
    "obj": ("object", "object"),
    "obj2": ("recipient", "indirect object"),
    "np:acc": ("object", "noun phrase, accusative"),
    "np:dat": ("recipient", "noun phrase, dative"),
}
TYPES = {
    "np": ("noun", "noun phrase"),
    "pp": ("adposition", "phrase"),
    "prepnp": ("adposition", "phrase"),
    "postp": ("adposition", "phrase"),
    "prepadjp": ("adposition", "preposition and adjective"),
    "cp": ("clause", "finite clause"),
    "kp": ("clause", "wh-clause"),
    "or": ("clause", "direct speech"),
    "infp": ("clause", "infinitive"),
    "bare": ("clause", "infinitive without “to”"),
    "ing": ("clause", "-ing clause"),
    "prt": ("other", "particle"),
    "lvc": ("other", "light verb’s noun"),
    "pred": ("other", "predicate"),
    "adjp": ("other", "adjective phrase"),
    "advp": ("other", "adverbial"),
}
CASES = {
    "abe": "abessive",
    "abl": "ablative",
    "abs": "essive-formal",
    "acc": "accusative",
    "ade": "adessive",
    "all": "allative",
    "cau": "causal-final",
    "com": "comitative",
    "dat": "dative",
    "del": "delative",
    "ela": "elative",
    "ess": "essive",
    "gen": "genitive",
    "ill": "illative",
    "ine": "inessive",
    "ins": "instrumental",
    "inst": "instrumental",
    "loc": "locative",
    "nom": "nominative",
    "par": "partitive",
    "postp": "post-prepositional form",
    "sub": "sublative",
    "sup": "superessive",
    "tem": "temporal",
    "ter": "terminative",
    "tra": "translative",
}
WITHOUT_MARKER = ("np", "adjp")
KINDS = {
    "object": "Objects",
    "recipient": "Objects",
    "noun": "Noun phrases",
    "clause": "Clauses",
    "adposition": "Phrases with a preposition or postposition",
    "other": "Particles and others",
}
"""The headings under which a menu lists the families of slots."""
TERMS = {
    NUMBER: "any number",
    "NP": "noun phrase",
    "NumP": "numeral phrase, like “five cats”",
    "AdjP": "adjective phrase",
}
"""The other notation of fillers, headings and constraints."""


@cache
def slot_kind(slot: str) -> str:
    """The family of slots that it shares a colour with."""
    return (WHOLE_SLOTS.get(slot) or TYPES.get(slot.partition(":")[0], ("other", "")))[0]


@cache
def slot_gloss(slot: str) -> str:
    """`prepnp:o:loc` is a phrase with “o”, locative. Empty for a plug-in language's own slot."""
    if slot in WHOLE_SLOTS:
        return WHOLE_SLOTS[slot][1]
    kind, *details = slot.split(":")
    if kind not in TYPES:
        return ""
    gloss = TYPES[kind][1]
    if details and kind not in WITHOUT_MARKER:
        marker = details.pop(0).replace("_", " ")
        gloss += f" “{marker}”" if kind in ("prt", "lvc") else f" with “{marker}”"
    return ", ".join([gloss, *(CASES.get(case, case) for case in details)])


def slot_marker(slot: str) -> str:
    """The adposition or particle that a slot names, as it is written: `out of` for `pp:out_of`. Empty for none."""
    kind, *details = slot.split(":")
    has_word = kind in ("prt", "lvc", "prepadjp") or slot_kind(slot) == "adposition"
    return details[0].replace("_", " ") if details and has_word else ""
