"""Cites an English pattern as a learner's dictionary does: *someone raises a price, rate, tax (by, to)*."""

import re
from collections import Counter
from collections.abc import Sequence

from ..patterns import Mention, Part, Pattern, bracketed, joined

CLAUSES = {
    "cp": "that …",
    "kp": "wh- …",
    "or": "“…”",
    "infp": "to do …",
    "bare": "do …",
    "ing": "doing …",
}
ORDER = ("prt", "obj2", "obj", "pred", "advp", "pp")
"""Clauses come last."""
OBJECTS = ("obj2", "obj")
IRREGULAR = {"be": "is", "have": "has", **{v: v for v in "can could may might must ought shall should would".split()}}
DETERMINERS = {
    **dict.fromkeys("a an another each every one".split(), "a"),
    **dict.fromkeys("the this that these those its".split(), "the"),
    **dict.fromkeys("my your his her our their".split(), "one's"),
}
VOWEL_SOUND = re.compile(r"(?!uni(?![dmn])|us[aeu]|uti|ura|eu|one\b)[aeiou]|hour|hono|heir")
# A noun is countable if this share of its mentions are plural or have *a*.
COUNTABLE = 0.15
# Nouns are cited in the plural if this share of each are, and three at least: *gather data*, *shut their eyes*.
PLURAL, MIN_PLURAL = 0.8, 3


def cite(pattern: Pattern) -> str:
    words = pattern.head.split(" ")
    at = words.index(pattern.verb) if pattern.verb in words else 0
    subject = pattern.expletive or joined("someone or" * pattern.subject.is_mixed, _nouns(pattern.subject))
    if subject != "people":
        words[at] = third_person(words[at])
    if words[-1] == "of" and not any(part.marker == "of" for part in pattern.parts):
        words.append("something")
    parts = sorted(pattern.parts, key=lambda part: (_place_of(part), part.slot == "pp:as"))
    if pattern.fixed:  # its words keep their place among the parts: *takes something into account*
        inside = [part for part in parts if part.kind in OBJECTS and _place_of(part) < _place_of(Part(pattern.fixed))]
        words[at + 1 : at + 1] = map(_in_full, inside)
        parts = [part for part in parts if part not in inside]
    further = bracketed([_in_short(part) for part in pattern.further])
    own = "their" if pattern.subject.is_person or pattern.subject.is_mixed else "its"
    return re.sub(r"\bone's\b", own, joined(subject, *words, *map(_in_full, parts), further))


def _place_of(part: Part) -> int:
    return ORDER.index(part.kind) if part.kind in ORDER else len(ORDER)


def third_person(verb: str) -> str:
    if verb in IRREGULAR:
        return IRREGULAR[verb]
    if re.search("[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return f"{verb}es" if re.search("([sxz]|[cs]h|[^aeiou]o)$", verb) else f"{verb}s"


def _in_full(part: Part) -> str:
    if part.kind == "prt":
        return part.marker
    if part.kind == "advp":
        return "somewhere" if part.is_place else "somehow"
    if part.kind in CLAUSES:
        return f"{part.marker} …" if part.marker else CLAUSES[part.kind]
    if part.kind == "pred" and not part.words:
        return "so"
    return joined(part.marker, "someone or" * part.is_mixed, CLAUSES.get(part.clause) or _nouns(part))


def _in_short(part: Part) -> str:
    return part.marker or _in_full(part)


def _nouns(part: Part) -> str:
    """One determiner holds for all the nouns after it, so those without one come first: *money, a fund, loan*."""
    if not part.words and part.stock.endswith(("self", "selves")) and part.slot != "sbj":
        return "oneself"
    if not part.words:
        other = "someone" if part.is_person else "a place" if part.is_place else "something"
        return "an amount" if part.is_amount else other
    habits = {word: _habit(word, part.mentions.get(word, ())) for word in part.words}
    plurals = {word: _plural(part.mentions.get(word, ())) for word in part.words if part.slot != "sbj"}
    if 2 * list(habits.values()).count("one's") > len(habits) and plurals:
        return f"one's {', '.join(plurals[word] or word for word in part.words)}"
    bare = [word for word in part.words if not habits[word]]
    others = sorted((word for word in part.words if habits[word]), key=lambda word: habits[word] != "a")
    if all(map(plurals.get, others)) or (bare and habits[others[0]] != "a"):
        return ", ".join(plurals.get(word) or word for word in part.words)
    article = "the" if habits[others[0]] != "a" else "an" if VOWEL_SOUND.match(others[0]) else "a"
    return ", ".join([*bare, f"{article} {others[0]}", *others[1:]])


def _habit(word: str, mentions: Sequence[Mention]) -> str:
    """The determiner that it has in the corpus: *a price*, *money*, *cattle*, *the truth*, *one's head*."""
    found = Counter([_determiner(each.before) for each in mentions])
    if 2 * found["one's"] > len(mentions):
        return "one's"
    if word == "people" or 2 * sum(each.number == "pl" and each.form == word for each in mentions) > len(mentions):
        return ""
    if mentions and found["a"] + sum(each.number == "pl" for each in mentions) >= COUNTABLE * len(mentions):
        return "a"
    return "" if 2 * found[""] > len(mentions) else "the"


def _plural(mentions: Sequence[Mention]) -> str:
    """Empty unless the noun is mostly plural."""
    forms = Counter(sorted(each.form for each in mentions if each.number == "pl" and each.form))
    return forms.most_common(1)[0][0] if forms.total() >= max(MIN_PLURAL, PLURAL * len(mentions)) else ""


def _determiner(before: Sequence[str]) -> str:
    """A genitive is as definite as *the*."""
    return next((its for word in before if (its := "the" if word.endswith("'s") else DETERMINERS.get(word))), "")
