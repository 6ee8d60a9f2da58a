"""Alternations: the words that fill one slot in some uses of a verb fill another slot in others.

*She opens the door* and *the door opens*; *give her a book* and *give a book to her*; *load hay on the cart* and *load
the cart with hay*. Where a reflexive marker makes a verb of its own, the two uses may be of two entries.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Final

import numpy as np

from ..core.case_frame import Alternation, CaseFrame
from ..core.entry import Entry
from ..core.frames import SUBJECT
from ..core.observation import Dependent, Observation
from ..core.slots import has_marker
from ..core.use import Use
from ..languages import Language
from ..languages.base import REFLEXIVE
from ..languages.locatives import LOCATIVES
from .argument_structure import is_informative
from .constructions import construction_of, is_plain
from .space import WordSpace

MIN_USES: Final = 3
"""Of each variant."""
# Parsers miss objects and take participles for active verbs, so a rare variant proves nothing.
MIN_SHARE: Final = 0.04
# A word has moved from the object's slot if it is this many times as like the objects as like the words that its new
# slot has beside an object. "Officials meet" is no variant of "meet officials", since officials meet others too.
MIN_LEAD: Final = 1.3
# This share of the new slot's fillers must have moved. If many of the very same nouns are in both slots, the second
# share of its nouns is enough: the subjects of *break* and *move* are often people.
MIN_MOVED: Final = 0.3
MIN_MOVED_NOUNS: Final = 0.25
MANY_SHARED: Final = 10
# The same for a reflexive twin, which is often a verb with a meaning of its own: *stać*, *stać się*.
MIN_TWINS: Final = 0.5
# The nouns that both slots must have. A verb has many phrases, so those share some by chance.
MIN_SHARED: Final = 2
MIN_SHARED_WITH_PHRASE: Final = 4
# With fewer objects for each filler of the new slot, the verb is intransitive and they are the parser's: *deal with*.
MIN_OBJECTS: Final = 0.25
# Parsers take any two bare phrases for two objects ("raised it 5%"). True recipients are often pronouns and names,
# are like those with an adposition, and are not this rare among the uses with an object.
MIN_PERSONS: Final = 0.3
MIN_RECIPIENTS_COSINE: Final = 0.8
MIN_RECIPIENTS: Final = 0.015
# The object changes places with a phrase if the words of each are this like the other's in the other variant, and
# more so than like their own.
MIN_CROSSED: Final = 0.4
# The nouns that are seen to change places must also be over this many times those that are seen to stay.
CROSSED_ODDS: Final = 2
# Verbs like *stuff* and *strew* are too rare for a noun to be seen in both variants. So the language's locative slots
# need only two uses each, if this share of the verb's objects stand beside them, and the two crossed cosines add up
# to this much more than the two straight ones.
LOCATIVE_USES: Final = 2
LOCATIVE_SHARE: Final = 1 / 6
LOCATIVE_CROSSED: Final = 0.3
LOCATIVE_LEAD: Final = 0.25
COMPARED_WORDS: Final = 200
SHOWN_FILLERS: Final = 5
PERSON: Final = "<person>"
"""Stands for a personal pronoun or a name. Any other filler that is no noun is an empty string."""

Slots = dict[str, Dependent]
"""What is in each slot of one use."""


def find_alternations(
    language: Language, space: WordSpace, uses: Sequence[Use], frames: Sequence[CaseFrame]
) -> list[Alternation]:
    """Those within one verb, the strongest first."""
    if len(uses) < 2 * MIN_USES:
        return []
    variants = _Variants(language, space, uses)
    found = [*variants.moves(), *variants.datives(), *variants.exchanges()]
    for each in found:
        each.case_frames = _homes(each, frames, frames)
    return sorted(found, key=lambda each: -each.strength)


def add_reflexive_alternations(
    language: Language, space: WordSpace, entries: Mapping[str, Entry], observations: Mapping[str, list[Observation]]
) -> None:
    """Among the verbs of one lemma, by their keys. Both twins get it, each with its own slot first."""
    for twin, marked in observations.items():
        verb = twin.rpartition(" ")[0]
        if verb not in entries or len(marked) < MIN_USES:
            continue
        if not any(d.type == REFLEXIVE for each in marked for d in each.dependents):
            continue
        plain, marked_uses = [
            _Variants(language, space, [(each, each.dependents) for each in observations[key]]) for key in (verb, twin)
        ]
        if found := plain.reflexive(marked_uses):
            homes = _homes(found, entries[verb].case_frames, entries[twin].case_frames)
            sides = [(verb, found.slot, SUBJECT, homes, twin), (twin, SUBJECT, found.slot, homes[::-1], verb)]
            for key, slot, other_slot, names, other in sides:
                its = entries[key].alternations
                its.append(Alternation(slot, other_slot, found.strength, found.fillers, names, "reflexive", other))
                its.sort(key=lambda each: -each.strength)


class _Variants:
    """A verb's uses without a particle or a complement, and what they show."""

    def __init__(self, language: Language, space: WordSpace, uses: Sequence[Use]) -> None:
        self.language, self.space = language, space
        self.transitive: list[Slots] = []
        self.intransitive: list[Slots] = []
        for observation, arguments in uses:
            if construction_of(observation):
                continue
            # Whether "prices increased" has an object is the very question here, so a guess at one is left out.
            words = {d.slot: d for d in arguments if d.slot and d.link != "possible"}
            if language.object_slot in words:
                self.transitive.append(words)
            elif observation.voice == "act" and observation.form != "part":
                self.intransitive.append(words)
        self.beside, self.instead = self._fillers(self.transitive), self._fillers(self.intransitive)

    def moves(self) -> Iterator[Alternation]:
        """The object becomes the subject (*the door opens*), or a phrase (*kick at the door*)."""
        # Where word order doesn't tell them apart, parsers take too many objects for subjects: "odniósł *sukces*".
        slots = [SUBJECT] * self.language.has_fixed_order + sorted(filter(has_marker, self.instead))
        return filter(None, map(self._move, slots))

    def _move(self, slot: str) -> Alternation | None:
        objects, there = self.beside[self.language.object_slot], self.instead[slot]
        least = MIN_SHARED if slot == SUBJECT else MIN_SHARED_WITH_PHRASE
        if len(there) < least or objects.total() < MIN_OBJECTS * there.total():
            return None
        if len(shared := _shared(there, objects)) < least:
            return None
        moved = self._like_objects(there, self.beside[slot])
        shared, count = [word for word in shared if word in moved], moved.total()
        strength = count / (there.total() - there[""])
        is_wide = len(shared) >= MANY_SHARED and count >= MIN_MOVED_NOUNS * _nouns(there).total()
        if len(shared) < least or not _are_variants(_nouns(objects).total(), count):
            return None
        if strength < MIN_MOVED and not is_wide:
            return None
        kind = "causative" if slot == SUBJECT else ""
        return Alternation(self.language.object_slot, slot, round(strength, 2), shared[:SHOWN_FILLERS], kind=kind)

    def reflexive(self, twin: "_Variants") -> Alternation | None:
        """The objects here are the twin's subjects. The marker shows the variant, so those may be people too."""
        slot = self.language.object_slot
        objects, subjects = self.beside[slot], twin.instead[SUBJECT]
        moved = self._like_objects(subjects, Counter())
        if objects[PERSON] >= max(MIN_USES, MIN_PERSONS * objects.total()):
            moved[PERSON] = subjects[PERSON]
        shared = [word for word in _shared(objects, subjects) if word in moved]
        if moved[PERSON]:
            shared += _shared(_written(self.transitive, slot), _written(twin.intransitive, SUBJECT))
        shared = list(dict.fromkeys(shared))
        if len(shared) < MIN_SHARED or not _are_variants(objects.total(), moved.total()):
            return None
        strength = moved.total() / (subjects.total() - subjects[""])
        return Alternation(slot, SUBJECT, round(strength, 2), shared[:SHOWN_FILLERS]) if strength >= MIN_TWINS else None

    def _like_objects(self, fillers: Counter[str], rivals: Counter[str]) -> Counter[str]:
        """Those of these nouns that are more like the objects than like the rivals, and than like any filler."""
        nouns, objects = _commonest(_nouns(fillers)), self.beside[self.language.object_slot]
        leads = (self._likeness(nouns, objects) / np.maximum(self._likeness(nouns, rivals), 1.0)).tolist()
        return Counter({word: fillers[word] for word, lead in zip(nouns, leads, strict=True) if lead >= MIN_LEAD})

    def datives(self) -> Iterator[Alternation]:
        """Beside an object, the recipient is bare or has an adposition."""
        phrase = self.language.recipient_slot
        for slot in self.language.indirect_object_slots if phrase else ():
            bare, marked = self.beside[slot], self.beside[phrase]
            if (
                _are_variants(bare.total(), marked.total())
                and bare.total() >= MIN_RECIPIENTS * len(self.transitive)
                and bare[PERSON] >= MIN_PERSONS * bare.total()
                and (strength := self._cosine(bare, marked)) >= MIN_RECIPIENTS_COSINE
            ):
                first, second = _written(self.transitive, slot), _written(self.transitive, phrase)
                # The nouns first, since pronouns would show nothing of the verb.
                fillers = list(dict.fromkeys(_shared(bare, marked) + _shared(first, second)))
                yield Alternation(slot, phrase, round(strength, 2), fillers[:SHOWN_FILLERS], kind="dative")

    def exchanges(self) -> Iterator[Alternation]:
        """The object changes places with a phrase: *hay on the cart*, *the cart with hay*; *blame on*, *blame for*."""
        phrases = sorted(filter(has_marker, self.beside), key=lambda slot: (-self.beside[slot].total(), slot))
        locatives = LOCATIVES.get(self.language.code, {})
        for content, places in locatives.items():
            # A verb has several adpositions for a place, so those count as one.
            if found := self._exchange([slot for slot in phrases if slot in places], [content], "locative"):
                yield found
        for first, second in combinations([slot for slot in phrases if self._is_common([slot])], 2):
            is_locative = first in locatives.get(second, ()) or second in locatives.get(first, ())
            if not is_locative and (found := self._exchange([first], [second], "")):
                yield found

    def _exchange(self, slots: list[str], other_slots: list[str], kind: str) -> Alternation | None:
        least = LOCATIVE_USES if kind else MIN_USES
        if not self._is_common(slots, least) or not self._is_common(other_slots, least):
            return None
        (objects, phrases), (other_objects, other_phrases) = self._side(slots), self._side(other_slots)
        crossing = _commonest(_nouns((objects & other_phrases) + (phrases & other_objects)))
        staying = _nouns((objects & other_objects) + (phrases & other_phrases))
        is_seen = len(crossing) > CROSSED_ODDS * max(len(staying), MIN_SHARED)
        is_usual = objects.total() + other_objects.total() >= LOCATIVE_SHARE * len(self.transitive)
        # A language with cases puts the contents in that of tools, which any verb has: *wskazać palcem*.
        if not (is_usual if kind and self.language.has_fixed_order else is_seen):
            return None
        crossed = self._cosine(objects, other_phrases), self._cosine(phrases, other_objects)
        straight = self._cosine(objects, other_objects), self._cosine(phrases, other_phrases)
        least_cosine, lead = (LOCATIVE_CROSSED, LOCATIVE_LEAD) if kind else (MIN_CROSSED, 0.0)
        if min(crossed) < least_cosine or sum(crossed) <= sum(straight) + lead:
            return None
        shown = (crossing or _commonest(_nouns(objects + other_phrases)))[:SHOWN_FILLERS]
        return Alternation(slots[0], other_slots[0], round(sum(crossed) / 2, 2), shown, kind=kind)

    def _is_common(self, slots: list[str], least: int = MIN_USES) -> bool:
        return sum(self.beside[slot].total() for slot in slots) >= max(least, MIN_SHARE * len(self.transitive))

    def _side(self, slots: list[str]) -> tuple[Counter[str], Counter[str]]:
        """The objects that stand beside any of these slots, and the fillers of all."""
        beside = [words for words in self.transitive if any(slot in words for slot in slots)]
        objects = Counter([self._word(words[self.language.object_slot]) for words in beside])
        return objects, sum([self.beside[slot] for slot in slots], Counter[str]())

    def _fillers(self, uses: list[Slots]) -> dict[str, Counter[str]]:
        found: dict[str, list[str]] = {}
        for words in uses:
            for slot, dependent in words.items():
                found.setdefault(slot, []).append(self._word(dependent))
        return defaultdict(Counter, {slot: Counter(words) for slot, words in found.items()})

    def _word(self, dependent: Dependent) -> str:
        if is_informative(dependent) and dependent.pos != "ADP":  # a stranded one has no noun
            return dependent.filler
        is_person = dependent.pos in ("PRON", "PROPN") and dependent.filler not in self.language.thing_pronouns
        return PERSON if is_person else ""

    def _weights(self, counts: Counter[str]) -> dict[str, float]:
        """Counts are damped, or one frequent word would speak for all. The language's nouns for people are PERSON."""
        weights = {word: float(counts[word] ** 0.5) for word in _commonest(_nouns(counts))}
        people, nouns = self.language.person_nouns, _nouns(counts).total()
        share = counts[PERSON] * (sum(weights.values()) / nouns if nouns else 1.0) / max(len(people), 1)
        for word in sorted(people) if share else ():
            weights[word] = weights.get(word, 0.0) + share
        return weights

    def _cosine(self, first: Counter[str], second: Counter[str]) -> float:
        return max(0.0, float(self.space.mean(self._weights(first)) @ self.space.mean(self._weights(second))))

    def _likeness(self, words: list[str], counts: Counter[str]) -> np.ndarray:
        """How many times as close each word is to these fillers as to the fillers of the corpus."""
        space, weights = self.space, self._weights(counts)
        rows = space.find(words)
        closeness = space.closeness(rows, space.find(list(weights))) @ np.array(list(weights.values()))
        return np.asarray(closeness / (sum(weights.values()) or 1.0) / space.crowding[rows])


def _are_variants(count: int, other: int) -> bool:
    return min(count, other) >= max(MIN_USES, MIN_SHARE * (count + other))


def _written(uses: list[Slots], slot: str) -> Counter[str]:
    """A slot's fillers, with pronouns and names as they are."""
    return Counter([words[slot].filler for words in uses if slot in words and words[slot].pos != "ADP"])


def _nouns(counts: Counter[str]) -> Counter[str]:
    return Counter({word: count for word, count in counts.items() if word and word != PERSON})


def _commonest(counts: Counter[str]) -> list[str]:
    return sorted(counts, key=lambda word: (-counts[word], word))[:COMPARED_WORDS]


def _shared(first: Counter[str], second: Counter[str]) -> list[str]:
    """The nouns that are in both, the commonest first."""
    return _commonest(_nouns(first & second))


def _homes(alternation: Alternation, frames: Sequence[CaseFrame], other_frames: Sequence[CaseFrame]) -> list[str]:
    words = alternation.fillers
    names = [_home(frames, alternation.slot, words), _home(other_frames, alternation.other_slot, words)]
    return names if all(names) else []


def _home(frames: Sequence[CaseFrame], slot: str, words: Sequence[str]) -> str:
    """The case frame in which these words most often fill the slot, repeats aside."""
    counts: Counter[str] = Counter()
    for frame in frames:
        if is_plain(frame.construction) and (found := frame.slot(slot)):
            counts[frame.name] = sum(f.count - found.repeats.get(f.word, 0) for f in found.fillers if f.word in words)
    return max(+counts, key=counts.__getitem__, default="")
