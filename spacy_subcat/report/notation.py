"""The frame notation in words, for a reader who hasn't seen the manual."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from ..caseframes.structure import is_particle
from ..frames import NO_SLOTS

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
    "pred": ("other", "predicate"),
    "adjp": ("other", "adjective phrase"),
    "advp": ("other", "adverbial"),
}
CASES = {
    "abl": "ablative",
    "abs": "essive-formal",
    "acc": "accusative",
    "ade": "adessive",
    "all": "allative",
    "cau": "causal-final",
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
CONSTRUCTIONS = {"finite": "clause", "ing": "-ing clause", "pred": "predicate", "inanimate": "a thing as subject"}
EXPLAINED_OF_A_TYPE = 2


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
        gloss += f" “{marker}”" if kind == "prt" else f" with “{marker}”"
    return ", ".join([gloss, *(CASES.get(case, case) for case in details)])


def construction_gloss(construction: str, verb: str) -> str:
    """Like `burn down`, or `seem + infinitive`."""
    if is_particle(construction):
        return f"{verb} {construction.removeprefix('prt:')}"
    return f"{verb} + {CONSTRUCTIONS.get(construction, construction)}"


def reason_gloss(reason: str) -> str:
    """In "counted as -", the empty frame looks like a dash."""
    return " ".join("“no complement”" if word == NO_SLOTS else word for word in reason.split(" "))


def slots_to_explain(slots: Iterable[str]) -> list[str]:
    """Each case, but only the first few of `pp:to`, `pp:from`, `pp:with` ..."""
    seen: Counter[str] = Counter()
    explained = []
    for slot in filter(slot_gloss, dict.fromkeys(slots)):
        kind = slot.partition(":")[0]
        seen[kind] += 1
        if kind in WITHOUT_MARKER or seen[kind] <= EXPLAINED_OF_A_TYPE:
            explained.append(slot)
    return explained
