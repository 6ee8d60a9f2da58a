"""Conditions on one occurrence, as people write them: the frame `obj + obj2 + *`, the argument `obj=@person`."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property

from ...core.frames import SUBJECT, is_part_of, join_slots, split_frame
from ...core.observation import Dependent
from ...errors import SubcatError
from ...languages import get_language
from ...lexicon.lexicon import Lexicon
from ...tables.reading import parse_frame
from .classes import CLASS_MARK, WordClasses
from .names import unknown

ANY, NOT = "*", "!"
Slots = str | Iterable[str] | Mapping[str, str | Iterable[str] | None] | None
"""Conditions as on the command line, or each slot with its word or words, or None for any."""


@dataclass(frozen=True)
class FramePattern:
    slots: tuple[str, ...]
    is_open: bool = False
    """Whether a frame may have other slots too."""

    def __str__(self) -> str:
        return " + ".join([*self.slots, ANY]) if self.is_open else join_slots(self.slots)

    def matches(self, frame: str) -> bool:
        slots = split_frame(frame)
        return is_part_of(self.slots, slots) if self.is_open else tuple(slots) == self.slots


@dataclass(frozen=True)
class ArgumentCondition:
    slot: str | None
    """None for any."""
    is_word: Callable[[str], bool] | None = None
    """Whether a filler is one of the words that were named, if any were."""
    classes: tuple[Callable[[Dependent], bool], ...] = ()
    is_negated: bool = False
    words: tuple[str, ...] = ()
    """Those that were named."""

    def holds(self, arguments: list[Dependent]) -> bool:
        return any(map(self.matches, arguments)) != self.is_negated

    def matches(self, argument: Dependent) -> bool:
        if self.slot not in (None, argument.slot):
            return False
        if self.is_word and self.is_word(argument.filler):
            return True
        return any(test(argument) for test in self.classes) if self.classes else not self.is_word


class ConditionReader:
    """Checks every slot and class against a lexicon, so that a slip isn't answered with "0 occurrences"."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.language = lexicon, get_language(lexicon.lang)
        self._classes = WordClasses(lexicon)

    def frame(self, written: str) -> FramePattern:
        if not isinstance(written, str):
            raise SubcatError(f"a frame is one string, like 'obj + obj2', not {written!r}")
        slots = split_frame(_parsed(written))
        if SUBJECT in split_frame(written.lower()):
            raise SubcatError(f"{written!r}: the subject is no part of a frame, so leave out {SUBJECT}")
        return FramePattern(tuple(self.slot(slot) for slot in slots if slot != ANY), ANY in slots)

    def arguments(self, slots: Slots, filler: str | None) -> Iterator[ArgumentCondition]:
        """`filler` is the word of the first slot that names none, or else of any argument."""
        if isinstance(slots, Mapping):
            slots = [_condition(slot, words) for slot, words in slots.items()]
        for written in [slots] if isinstance(slots, str) else slots or ():
            slot, has_words, words = written.strip().removeprefix(NOT).partition("=")
            if filler and not has_words and not written.strip().startswith(NOT):
                words, filler = filler, None
            yield self.argument(slot, words, is_negated=written.strip().startswith(NOT))
        if filler:
            yield self.argument(ANY, filler)

    def argument(self, written: str, fillers: str = "", *, is_negated: bool = False) -> ArgumentCondition:
        name = written.strip().lower()
        slot = None if name == ANY else name if name == SUBJECT else self.slot(_parsed(name or ANY))
        named = [word.strip() for word in unicodedata.normalize("NFC", fillers).lower().split(",") if word.strip()]
        classes = [word for word in named if word.startswith(CLASS_MARK) and word != CLASS_MARK]
        words = {word.removeprefix("\\") or word for word in named if word not in classes}
        repairs = self.lexicon.revisions.nouns

        @cache
        def is_word(filler: str) -> bool:
            """Of a stored or a repaired filler. A pronoun may be given as it is shown: `obj=him`."""
            shown = self.language.filler_form(slot or SUBJECT, filler).lower().split("/")
            return not words.isdisjoint((filler, repairs.get(filler), *shown))

        tests = tuple(map(self._classes.test, classes))
        return ArgumentCondition(slot, is_word if words else None, tests, is_negated, tuple(sorted(words)))

    def slot(self, name: str) -> str:
        if name not in self._usual_slots and name not in (known := self._all_slots):
            raise unknown(f"no verb of the lexicon has the slot {name!r}", name, [SUBJECT, *known], "slots")
        return name

    @cached_property
    def _usual_slots(self) -> list[str]:
        weights: Counter[str] = Counter()
        for frame, weight in self.lexicon.table("frames").items():
            weights.update(dict.fromkeys(split_frame(frame), weight))
        return [slot for slot, _ in weights.most_common()]

    @cached_property
    def _all_slots(self) -> list[str]:
        records = map(self.lexicon.record, self.lexicon)
        frames = {each["frame"] for r in records for part in ("frames", "rejected", "dependents") for each in r[part]}
        slots = {slot for frame in frames for slot in split_frame(frame)}
        if self.lexicon.has_observations:
            slots |= self.lexicon.observations().slots() - {SUBJECT}
        return list(dict.fromkeys([*self._usual_slots, *sorted(slots)]))


def _condition(slot: str, words: object) -> str:
    if words is None:
        return slot
    listed = [words] if isinstance(words, str) or not isinstance(words, Iterable) else list(words)
    if not all(isinstance(word, str) for word in listed):
        raise SubcatError(f"the slot {slot!r} takes a word, a list of words, or None for any, not {words!r}")
    return f"{slot}={','.join(map(str, listed))}"


def _parsed(frame: str) -> str:
    try:
        return parse_frame(frame)
    except ValueError as error:
        raise SubcatError(str(error)) from None
