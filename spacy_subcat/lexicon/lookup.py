"""Finds the entry that someone means by what they typed: *gave*, *to borrow*, *give up*, *took care of*."""

from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice, permutations
from typing import NamedTuple

from ..core.entry import Entry
from ..core.frames import split_frame
from ..errors import SubcatError
from ..languages import Language, get_language
from ..languages.citation import INFINITIVE_MARKERS, PLACEHOLDERS
from ..languages.glosses import slot_marker
from ..resolve.merges import merged_verb
from .lexicon import Lexicon, as_key
from .spellings import PHRASE, Spelling, forms_of, spellings_of

MAX_WORD_ORDERS = 720
"""All those of six words."""
Words = Counter[str]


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
    for verb, own in _candidates(lexicon, typed):
        if not (rest := typed - own):
            return Found(verb)
        if found := _with_phrase(lexicon[verb], rest, language):
            return found
    if key := next((key for key in keys if key in lexicon.set_aside), None):
        aside = lexicon.set_aside[key]
        raise SubcatError(
            f"{key!r} (seen {aside.count:,} time{'s' * (aside.count != 1)}) was set aside, since {aside.reason}. "
            "To restore it, give it the decision `keep` in decisions.tsv and build again"
        )
    similar = dict.fromkeys([*(word for word in words if word in lexicon), *get_close_matches(keys[0], lexicon, 5)])
    raise SubcatError(f"{keys[0]!r} is not in the lexicon" + (f"; it has {', '.join(similar)}" if similar else ""))


def _keys(lexicon: Lexicon, words: list[str]) -> list[str]:
    """For each order of the words, the key that it is or was merged into."""
    if " ".join(words) in lexicon:
        return [" ".join(words)]
    orders = map(" ".join, islice(permutations(words), MAX_WORD_ORDERS))
    return [each if each in lexicon else merged_verb(lexicon.revisions.merges, each) for each in orders]


def _candidates(lexicon: Lexicon, typed: Words) -> Iterator[tuple[str, Words]]:
    """Verbs whose headword or form is among the words, with its words. The longest come first: *bać się* of *bać*.

    Forms are slow to search, so the headwords are tried before them.
    """
    headwords = [(verb, Counter(verb.split())) for verb in lexicon if verb.partition(" ")[0] in typed]
    yield from sorted((each for each in headwords if each[1] <= typed), key=lambda each: -each[1].total())
    forms = {
        (-len(form.split()), -count, record["verb"], form)
        for record in lexicon.records_with(*typed)
        for form, count in forms_of(record).items()
        if form.partition(" ")[0] in typed and Counter(form.split()) <= typed
    }
    yield from ((verb, Counter(form.split())) for _, _, verb, form in sorted(forms))


def _with_phrase(entry: Entry, rest: Words, language: Language) -> Found | None:
    """`rest` are the words besides the verb. Pronouns may be among them (*give it up*)."""
    pronouns = {*language.person_pronouns, *language.thing_pronouns, *PLACEHOLDERS.get(language.code, ())}
    needed = Counter({word: count for word, count in rest.items() if word not in pronouns})
    if not needed:
        return Found(entry.verb)
    fitting: list[tuple[int, int, Spelling]] = []
    for phrase in [*(each for each in spellings_of(entry, language) if each.kind == PHRASE), *_rare_phrases(entry)]:
        words = Counter(phrase.text.split()) - Counter(entry.verb.split())
        missing = words - rest
        has_noun = phrase.filler is not None and phrase.filler[1] in rest  # "take charge" is *take charge of*
        if needed <= words and (has_noun or missing.keys() <= pronouns):
            fitting.append((missing.total(), len(fitting), phrase))
    return Found(entry.verb, min(fitting)[2]) if fitting else None


def _rare_phrases(entry: Entry) -> Iterator[Spelling]:
    """The verb with a particle or an adposition that only its rejected frames have."""
    for rejected in entry.rejected:
        for slot in filter(slot_marker, split_frame(rejected.frame)):
            yield Spelling(f"{entry.verb} {slot_marker(slot)}", PHRASE, rejected.count, (slot,))
