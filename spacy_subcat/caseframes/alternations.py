"""Alternations: the words that are a verb's objects in some uses fill another slot in others."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Final

from ..core.case_frame import Alternation, CaseFrame
from ..core.frames import SUBJECT
from ..core.slots import ADVERB
from ..core.use import Use
from ..languages import Language
from .argument_structure import is_informative
from .constructions import construction_of, is_plain
from .space import WordSpace

MIN_USES: Final = 5
# Parsers miss objects and take participles for active verbs, so a rare variant proves nothing.
MIN_SHARE: Final = 0.12
# The cosine of the two slots' mean fillers.
MIN_STRENGTH: Final = 0.6
# The other slot's fillers must be this much more like the objects than like that slot's own fillers beside an
# object. "Officials meet" is no variant of "meet officials" if those who meet someone are officials too.
MIN_LEAD: Final = 0.1
# The share of the smaller slot's nouns that both slots have.
MIN_OVERLAP: Final = 0.15
SHOWN_FILLERS: Final = 5


def find_alternations(
    language: Language, space: WordSpace, uses: Sequence[Use], frames: Sequence[CaseFrame]
) -> list[Alternation]:
    plain = [
        # Whether "prices increased" has an object is the very question here, so a guess at one is left out.
        (observation.voice, {d.slot: d.filler if is_informative(d) else "" for d in arguments if d.link != "possible"})
        for observation, arguments in uses
        if not construction_of(observation)
    ]
    found = []
    for slot in (language.object_slot, *language.indirect_object_slots):
        if not any(slot in words for _, words in plain):
            continue
        beside = _fillers([words for _, words in plain if slot in words])
        instead = _fillers([words for voice, words in plain if slot not in words and voice == "act"])
        for other in sorted(instead):
            if other == ADVERB or (slot != language.object_slot and other in (SUBJECT, language.object_slot)):
                continue
            sizes = beside[slot].total(), instead[other].total()
            if min(sizes) < max(MIN_USES, MIN_SHARE * sum(sizes)):
                continue
            strength = _likeness(space, beside[slot], instead[other])
            shared = _shared(beside[slot], instead[other])
            if shared and strength >= max(MIN_STRENGTH, MIN_LEAD + _likeness(space, beside[other], instead[other])):
                names = [_home(frames, slot, shared), _home(frames, other, shared)]
                found.append(Alternation(slot, other, round(strength, 2), shared, names if all(names) else []))
    return sorted(found, key=lambda alternation: -alternation.strength)


def _fillers(uses: list[dict[str, str]]) -> dict[str, Counter[str]]:
    found: dict[str, list[str]] = {}
    for words in uses:
        for slot, word in words.items():
            found.setdefault(slot, []).append(word)
    return defaultdict(Counter, {slot: Counter(words) for slot, words in found.items()})


def _likeness(space: WordSpace, first: Mapping[str, int], second: Mapping[str, int]) -> float:
    """The cosine of two sets' mean words; 0 if either has too few nouns to tell."""
    # Counts are damped, or one frequent word would speak for all.
    a, b = [{word: count**0.5 for word, count in counts.items() if word} for counts in (first, second)]
    return float(space.mean(a) @ space.mean(b)) if min(sum(a.values()), sum(b.values())) >= MIN_USES else 0.0


def _shared(first: Counter[str], second: Counter[str]) -> list[str]:
    """The commonest nouns that are in both sets, if those are more than a coincidence."""
    both = {word: count for word, count in (first & second).items() if word}
    nouns = min(counts.total() - counts[""] for counts in (first, second))
    if len(both) < 2 or sum(both.values()) < MIN_OVERLAP * nouns:
        return []
    return sorted(both, key=lambda word: (-both[word], word))[:SHOWN_FILLERS]


def _home(frames: Sequence[CaseFrame], slot: str, words: Sequence[str]) -> str:
    """The case frame in which these words most often fill the slot."""
    counts: Counter[str] = Counter()
    for frame in frames:
        if is_plain(frame.construction) and (found := frame.slot(slot)):
            counts[frame.name] = sum(filler.count for filler in found.fillers if filler.word in words)
    return max(counts, key=counts.__getitem__, default="")
