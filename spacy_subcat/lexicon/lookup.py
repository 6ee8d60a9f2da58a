"""Finds the entry that someone means by what they typed: *gave*, *to borrow*, *give up*, *took care of*."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from functools import cache
from itertools import combinations, islice, permutations
from typing import NamedTuple

from ..core.entry import Entry
from ..core.frames import SUBJECT, split_frame
from ..core.slots import is_particle
from ..errors import SubcatError
from ..languages import Language, get_language
from ..languages.citation import INFINITIVE_MARKERS
from ..languages.glosses import slot_marker
from ..resolve.merges import merged_verb
from .lexicon import DROPPED, Lexicon, as_key
from .spellings import PHRASE, Spelling, forms_of, frame_phrases, placeholders, spellings_of, without_accent

MAX_WORD_ORDERS = 720
"""All those of six words."""
Words = Counter[str]
Spell = Callable[[str], str]
"""A word as it is compared with those that were typed."""
Arguments = list[tuple[str, str, str]]
"""Of one use: each slot, with its filler and the word as it was written."""


class Found(NamedTuple):
    verb: str
    phrase: Spelling | None = None
    """If what was typed names only some of the verb's uses."""


def look_up(lexicon: Lexicon, written: str) -> Found:
    """A headword comes before another verb's form (*found*), and of two verbs with a form, the one that has it more.

    Words may come in any order, as dictionaries cite them: *sich freuen* is `freuen sich`.
    """
    words = as_key(written).lower().replace("’", "'").split()
    if len(words) > 1 and words[0] in INFINITIVE_MARKERS.get(lexicon.lang, ()) and " ".join(words) not in lexicon:
        words = words[1:]
    keys = _keys(lexicon, as_key(written).lower().split()) + _keys(lexicon, words)
    if key := next((key for key in keys if key in lexicon), None):
        return Found(key)
    language, typed = get_language(lexicon.lang), Counter(words)
    if found := _listed(lexicon, _candidates(lexicon, typed, str), language, str):
        return found
    if key := next((key for key in keys if key in lexicon.set_aside), None):
        aside = lexicon.set_aside[key]
        fix = "remove that decision" if aside.reason == DROPPED else "give it the decision `keep` in decisions.tsv"
        raise SubcatError(
            f"{key!r} (seen {aside.count:,} time{'s' * (aside.count != 1)}) was set aside, since {aside.reason}. "
            f"To restore it, {fix} and build again"
        )
    spell = _forgiving(words)
    candidates = list(_candidates(lexicon, typed, spell))
    if found := _listed(lexicon, candidates, language, spell) or _used(lexicon, candidates, language, spell):
        return found
    if candidates:
        raise SubcatError(_lacks_phrase(lexicon, " ".join(words), *candidates[0], language, spell))
    similar = dict.fromkeys([*(word for word in words if word in lexicon), *get_close_matches(keys[0], lexicon, 5)])
    raise SubcatError(f"{keys[0]!r} is not in the lexicon" + (f"; it has {', '.join(similar)}" if similar else ""))


def listed_phrase(lexicon: Lexicon, written: str) -> Found | None:
    """For a dictionary's headword like *give up*: a verb of the lexicon as it stands, with a phrase of its entry."""
    words = written.split()
    spans = (" ".join(words[start:end]) for start, end in combinations(range(len(words) + 1), 2))
    verbs = sorted((span for span in spans if span in lexicon), key=lambda verb: -len(verb.split()))
    candidates = [(verb, Counter(words) - Counter(verb.split())) for verb in verbs]
    found = _listed(lexicon, candidates, get_language(lexicon.lang), str)
    return found if found and found.phrase else None


def _forgiving(words: list[str]) -> Spell:
    """Accents may be left out, but one that was typed counts."""
    typed = set("".join(words))
    letter = cache(lambda each: each if each in typed else without_accent(each))
    return lambda text: text if text.isascii() else "".join(map(letter, text))


def _lacks_phrase(lexicon: Lexicon, written: str, verb: str, rest: Words, language: Language, spell: Spell) -> str:
    """It leads to the verb, and to the case frames that have one of the other words."""
    needed = _needed(rest, language, spell)
    names = [
        each.name
        for each in lexicon[verb].case_frames
        if any(spell(f.word) in needed for slot in each.slots if not is_particle(slot.slot) for f in slot.fillers)
    ]
    fault = f"{written!r} is not in the lexicon; it has {verb}"
    return fault + (f": see {', '.join(names[:3])}" if names else "")


def _keys(lexicon: Lexicon, words: list[str]) -> list[str]:
    """For each order of the words, the key that it is or was merged into."""
    if " ".join(words) in lexicon:
        return [" ".join(words)]
    orders = map(" ".join, islice(permutations(words), MAX_WORD_ORDERS))
    return [each if each in lexicon else merged_verb(lexicon.revisions.merges, each) for each in orders]


def _candidates(lexicon: Lexicon, typed: Words, spell: Spell) -> Iterator[tuple[str, Words]]:
    """Verbs whose headword or form is among the words, with the other words. *bać się* comes before *bać*.

    Forms are slow to search, so the headwords are tried before them.
    """
    headwords = [(verb, _words(verb, spell)) for verb in lexicon if spell(verb.partition(" ")[0]) in typed]
    headwords.sort(key=lambda each: -each[1].total())
    yield from ((verb, typed - own) for verb, own in headwords if own <= typed)
    forms = {
        (-len(form.split()), -count, record["verb"], form)
        for record in (lexicon.records_with(*typed) if spell is str else map(lexicon.record, lexicon))
        for form, count in forms_of(record).items()
        if spell(form.partition(" ")[0]) in typed and _words(form, spell) <= typed
    }
    yield from ((verb, typed - _words(form, spell)) for _, _, verb, form in sorted(forms))


def _words(text: str, spell: Spell) -> Words:
    return Counter(spell(text).split())


def _needed(rest: Words, language: Language, spell: Spell) -> Words:
    optional = set(map(spell, placeholders(language)))
    return Counter({word: count for word, count in rest.items() if word not in optional})


def _listed(
    lexicon: Lexicon, candidates: Iterable[tuple[str, Words]], language: Language, spell: Spell
) -> Found | None:
    """The first verb that needs no other word, or whose entry has a phrase with them."""
    for verb, rest in candidates:
        if not (needed := _needed(rest, language, spell)):
            return Found(verb)
        fitting: list[tuple[int, int, Spelling]] = []
        for phrase in _phrases(lexicon[verb], language):
            words = _words(phrase.text, spell) - _words(verb, spell)
            missing = words - rest
            has_noun = phrase.filler is not None and spell(phrase.filler[1]) in rest  # "take charge (of)"
            if needed <= words and (has_noun or not _needed(missing, language, spell)):
                fitting.append((missing.total(), len(fitting), phrase))
        if fitting:
            return Found(verb, min(fitting)[2])
    return None


def _phrases(entry: Entry, language: Language) -> Iterator[Spelling]:
    """Those of its case frames and frames, and then the particles and adpositions of the rejected frames."""
    yield from (each for each in spellings_of(entry, language) if each.kind == PHRASE)
    yield from frame_phrases(entry.verb, entry.rejected, language)
    for rejected in entry.rejected:
        for slot in filter(slot_marker, split_frame(rejected.frame)):
            yield Spelling(f"{entry.verb} {slot_marker(slot)}", PHRASE, rejected.count, (slot,))


def _used(lexicon: Lexicon, candidates: Iterable[tuple[str, Words]], language: Language, spell: Spell) -> Found | None:
    """A phrase that is no idiom, but whose words some uses have as arguments: *make sure*, *make up one's mind*."""
    for verb, rest in candidates if lexicon.has_observations else ():
        needed = _needed(rest, language, spell)
        readings = Counter(each for use in _uses(lexicon, verb) for each in _readings(use, needed, spell))
        for (slots, filler), count in readings.most_common(1):
            text = " ".join([verb, *rest.elements()])
            return Found(verb, Spelling(text, PHRASE, count, slots, filler=filler))
    return None


def _uses(lexicon: Lexicon, verb: str) -> Iterator[Arguments]:
    from .occurrences import read_occurrences  # slow to import, and seldom needed

    for found in read_occurrences(lexicon, lexicon.observations(), [verb]):
        start, source = found.observation.start, found.observation.source
        text = source.text if source else ""
        yield [
            (each.slot, each.filler, text[start + each.offset :][: each.length].lower())
            for each in found.arguments
            if each.slot != SUBJECT
        ]


def _readings(use: Arguments, needed: Words, spell: Spell) -> Iterator[tuple[tuple[str, ...], tuple[str, str] | None]]:
    """The slots and the filler that make up the words, if all but one of those are particles and adpositions."""
    rest, slots = needed.copy(), []
    for slot, _, _ in use:
        if (marker := _words(slot_marker(slot), spell)) and marker <= rest:
            rest -= marker
            slots.append(slot)
    if not rest:
        yield tuple(sorted(slots)), None
    for slot, filler, word in use if rest.total() == 1 else ():
        if filler and (spell(filler) in rest or spell(word) in rest):
            yield tuple(sorted({*slots, slot})), (slot, filler)
