"""The criteria for an example that read its text. Only the best few uses get them.

The first ask whether the parser missed something, and the others are those of Sketch Engine's GDEX (good dictionary
examples). Each gives penalty points, 0 for an ideal example.
"""

import re
from typing import Final

from ..core.frames import SUBJECT
from ..core.slots import QUOTATION
from ..languages.base import REFLEXIVE
from .candidate import BOUNDARY, Candidate, is_clause
from .habits import ENDING_LETTERS, EXPECTED_SHARE, PRONOUNS, marker_of, spaced
from .record_criteria import WRONG
from .words import LETTER, words_of

TELLING_SHARE: Final = 0.25
"""The stray sign of a slot that this share of the verb's uses have rules a sentence out."""
FUNCTION_WORD_COUNT: Final = 300
COMMON_COUNT: Final = 5
"""Both are counts in the sample of sentences."""
SHORT_PHRASE: Final = 2
"""A phrase of up to this many words, besides its marker, hides no other."""
CHARACTERS_PER_WORD: Final = 6
STOPS: Final = tuple(".!?。！？؟।۔։።")
QUOTES: Final = '"“”„«»「」『』'
OPENERS: Final = QUOTES + "'‘‚¿¡"
CLOSERS: Final = QUOTES + "'’ "
PAIRED: Final = re.compile(rf"[{QUOTES}()\[\]（）]")
DEBRIS: Final = re.compile(r"https?:|www\.|[|\\/_*#@<>=^~{}\[\]§•■�\t]|\d+|\.\s?\.|…|--|[,;:]{2}|\w- ")
SPEECH: Final = re.compile(rf"[{QUOTES}:–—]|(?:^|\s)-")
GLUED: Final = re.compile(rf"{LETTER}{{2}}|{LETTER}-|-{LETTER}")


def stray_marker(use: Candidate) -> float:
    """An adposition, particle or complementizer that the verb usually governs stands by it and marks no argument.

    One inside a noun's phrase counts, since that is where parsers lose it: "put [the thanks *in* her mouth]".
    """
    if not use.habits.markers:
        return 0.0
    observation = use.observation
    apart = [
        use.phrase(d)
        for d in observation.dependents
        if (d.slot == SUBJECT and d.offset < 0) or (d.slot in use.slots and is_clause(d))
    ]
    words = f" {'  '.join(use.outside(apart))} "
    # A clause's own marker may follow a comma, as it does by rule in many languages.
    following = spaced(use.text[use.end : use.end + 2 * CHARACTERS_PER_WORD]) if use.text[use.end :][:1] == "," else ""
    share = 0.0
    for marker, slots in use.habits.markers.items():
        if marker in words:
            own = [d for d in use.arguments if spaced(marker_of(d, use.text, observation.start)) == marker]
            if words.count(marker) > len(own):
                share = max(share, max(slots.values()))
        elif following.startswith(marker):
            share = max(share, max([0.0, *[its for slot, its in slots.items() if slot not in use.slots]]))
    return _stray_points(share)


def stray_ending(use: Candidate) -> float:
    """A word that is in no phrase of the verb's ends like the case that it usually governs, and the frame lacks."""
    if not use.habits.endings:
        return 0.0
    known = [use.phrase(d) if is_clause(d) or d.marker else use.head(d) for d in use.observation.dependents]
    share = 0.0
    for word in use.outside(known):
        if len(word) > ENDING_LETTERS:
            for slot, its in use.habits.endings.get(word[-ENDING_LETTERS:], {}).items():
                share = share if slot in use.slots else max(share, its)
    return 0.6 * _stray_points(share)  # other words end like that too


def stray_quotation(use: Candidate) -> float:
    """The verb often reports speech and has no clause here, yet the sentence has the marks of speech, or is its tag."""
    share = use.habits.slots.get(QUOTATION, 0.0)
    if not share or any(is_clause(d) for d in use.arguments):
        return 0.0
    return _stray_points(share) if use.text[0].islower() or SPEECH.search(use.text) else 0.0


def _stray_points(share: float) -> float:
    return WRONG * min(1.0, 0.5 + 0.5 * share / TELLING_SHARE) if share else 0.0


def room_for_object(use: Candidate) -> float:
    """The frame lacks a bare phrase that the verb mostly has, with more points for all that could be that phrase.

    Such a frame is often a parser's error: the object was left loose, swallowed by a phrase, called the subject,
    or given another case.
    """
    lacking, observation = use.habits.lacking(use.slots), use.observation
    if not lacking or any(is_clause(d) for d in use.arguments):
        return 0.0
    points = 4.0 if observation.relation == "root" and observation.form == "fin" else 8.0
    points += 3.0 * bool(use.start) + 3.0 * (use.text[use.end :].rstrip(CLOSERS) not in STOPS)
    for word in use.outside([use.phrase(d) for d in observation.dependents]):
        points += 2.0 if use.habits.common.get(word, 0) >= FUNCTION_WORD_COUNT else 5.0
    for d in observation.dependents:
        is_placed = d.slot == SUBJECT and d.offset < 0 and use.habits.language.has_fixed_order
        if is_placed or not d.length or d.type == REFLEXIVE:
            continue
        first, end = use.phrase(d)
        points += 2.0 * max(len(use.text[first:end].split()) - SHORT_PHRASE - bool(d.marker), 0)
        if not d.marker and d.pos not in PRONOUNS and any((slot, d.filler) in use.habits.fillers for slot in lacking):
            points += 6.0
        if d.case and not d.marker and d.slot in use.slots and use.habits.slots.get(d.slot, 0.0) < EXPECTED_SHARE:
            points += 6.0
        if d.slot == SUBJECT and d.pos not in PRONOUNS:
            points += WRONG if observation.person in ("pri", "sec") else 4.0 if d.offset > 0 else 0.0
    return points


def stray_verb_part(use: Candidate) -> float:
    """A reflexive marker or a preverb that the headword lacks stands by the verb, which may so be another."""
    language, verb = use.habits.language, use.observation.verb
    dependents = use.observation.dependents
    # By an infinitive, such a word is more often a preposition in a phrase of the verb above.
    preverbs = language.verb_prefixes if use.observation.form == "fin" else ()
    for word in use.outside([use.phrase(d) for d in dependents if d.slot]):
        is_preverb = word in preverbs and not verb.startswith(word)
        if word in language.reflexives or (is_preverb and all(d.marker != word for d in dependents)):
            return 6.0
    return 0.0


def loose_words(use: Candidate) -> float:
    """Words by the verb that belong to none of its dependents may be one that was missed."""
    points = 0.0
    for word in use.outside([use.phrase(d) for d in use.observation.dependents]):
        is_slight = use.habits.common.get(word, 0) >= FUNCTION_WORD_COUNT or len(word) == 1
        points += 0.25 if is_slight else 1.0
    return min(points, 4.0)


def distant_argument(use: Candidate) -> float:
    """The more words and punctuation lie between a verb and a phrase, the likelier that is another word's."""
    points, start = 0.0, use.observation.start
    for d in use.arguments:
        first, end = use.phrase(d)
        between = use.text[start + len(use.observation.word) : first] if first > start else use.text[end:start]
        words = abs(d.distance) - 1 if d.distance else len(between) // CHARACTERS_PER_WORD
        points += 0.5 * max(words - len(use.arguments), 0)
        if not is_clause(d) and BOUNDARY.search(between):
            points += 5.0
    return points


def broken_verb(use: Candidate) -> float:
    """What would be marked is only a part of a written word, or has a name's capital."""
    text, start = use.text, use.observation.start
    points = 3.0 if text[start : start + 1].isupper() and start > use.start + 3 else 0.0
    heads = [use.head(d) for d in use.observation.dependents]
    for first, end in use.verb:
        is_cut = GLUED.match(text, end - 1) and all(end != head[0] for head in heads)
        if is_cut or (first > 0 and GLUED.match(text, first - 1) and all(first != head[1] for head in heads)):
            return points + 3.0
    return points


def fragment(use: Candidate) -> float:
    """A whole sentence starts with a letter that isn't a small one, ends in a stop, and closes what it opens."""
    text = use.text
    first = text.lstrip(OPENERS)[:1]
    points = 0.0 if first.isalpha() and first == first.title() else 3.0
    points += 0.0 if text.rstrip(CLOSERS).endswith(STOPS) else 4.0
    if marks := PAIRED.findall(text):
        brackets = sum([(mark in "([（") - (mark in ")]）") for mark in marks])
        points += 3.0 if brackets or len(marks) % 2 else 0.5
    return points


def debris(use: Candidate) -> float:
    """The signs of a headline, a list, a table, an address or a bad scan: symbols, numbers, capitals, many commas."""
    tokens = use.text.split()
    capitals = len([token for token in tokens[1:] if token[0].isupper() and len(token) > 1])
    points = 1.5 * len(DEBRIS.findall(use.text)) + 0.5 * max(len(BOUNDARY.findall(use.text)) - 2, 0)
    return min(points, 8.0) + (4.0 if 2 * capitals > len(tokens) else 0.0)


def rare_words(use: Candidate) -> float:
    points, common, verb = 0.0, use.habits.common, use.observation.word.lower()
    for word in words_of(use.text):
        if (count := common.get(word, 0)) < COMMON_COUNT and word != verb:
            points += 0.3 if count else 0.6
    return min(points, 5.0)


def opening_anaphor(use: Candidate) -> float:
    """The sentence leans on the one before: it opens with a pronoun of the third person."""
    first = len(use.text) - len(use.text.lstrip(OPENERS))
    for d in use.observation.dependents:
        if d.length and use.head(d)[0] == first and d.pos in PRONOUNS and d.person not in ("pri", "sec"):
            return 1.0
    return 0.0
