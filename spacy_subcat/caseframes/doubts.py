"""Tells the uses of a verb that may found a case frame from those that only join one.

*He owns* has mostly lost its object, and the object in *sleeps a quarter* is the parser's. Such uses have slots in
common, so a clustering would gather them, but they share no meaning.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

import numpy as np

from ..core.frames import SUBJECT, join_slots
from ..core.use import Use
from ..languages import Language
from .argument_structure import is_informative
from .patterns import CLAUSES, position_of
from .space import WordSpace

# Errors and omissions give at most this share of the uses one rejected frame, so a commoner one is real.
# More uses have no slot at all, above all where the others have an object or word order is free.
MAX_ERRORS, MAX_BARE, MAX_OBJECTLESS = 0.1, 0.2, 0.3
MAX_LOST = 0.7
"""A frame may be another without its object, if it has fewer uses than this share of that one's."""
MAX_MISTAKEN = 0.4
"""Subjects are mistaken objects if more than this share of them are nouns that the verb has as objects too."""
MIN_NOUNS, MIN_LEAD = 8, 0.07
"""So many nouns are of a kind of their own if their mean cosine with each other is so much above that with others."""
MIN_HABIT, HABIT_SHARE = 4, 0.05
"""A rare object is real if one noun is that so often, and in this share of its uses: *stand a chance*."""


def founders(space: WordSpace, language: Language, uses: Sequence[Use], accepted: Collection[str]) -> list[Use]:
    """Of the uses of a verb, or of the verb with one particle. All of them, if none is better than the others."""
    by_slots: dict[tuple[str, ...], list[Use]] = defaultdict(list)
    for use in uses:
        by_slots[tuple([d.slot for d in use[1] if d.slot != SUBJECT])].append(use)
    by_frame: dict[str, list[Use]] = defaultdict(list)
    for slots, its in by_slots.items():
        by_frame[join_slots(slots)] += its
    sizes: Counter[str] = Counter()
    for slots, its in by_slots.items():
        sizes.update(dict.fromkeys(slots, len(its)))
    doubts = _Doubts(space, language, uses, sizes)
    strays = {language.object_slot} if doubts.has_stray_objects() else set()
    found = []
    for frame, its in by_frame.items():
        slots = tuple([d.slot for d in its[0][1]])
        with_object = by_frame.get(join_slots([*slots, language.object_slot]), ())
        if doubts.may_lack_object(slots) and len(its) < MAX_LOST * len(with_object):
            is_sure = doubts.has_own_subjects(its)
        else:
            is_sure = strays.isdisjoint(slots) and (frame in accepted or doubts.is_real(its))
        if is_sure:
            found += its
    return found if 2 * len(found) > len(uses) else list(uses)


class _Doubts:
    def __init__(self, space: WordSpace, language: Language, uses: Sequence[Use], sizes: Counter[str]) -> None:
        self.space, self.language, self.uses, self.sizes = space, language, uses, sizes

    def has_stray_objects(self) -> bool:
        """Whether objects are rare, and their nouns of no kind: they are the subjects, or whatever stood there."""
        slot = self.language.object_slot
        if not 0 < self.sizes[slot] <= MAX_ERRORS * len(self.uses):
            return False
        nouns = _nouns(self.uses, slot)
        if max(nouns.values(), default=0) >= max(MIN_HABIT, HABIT_SHARE * self.sizes[slot]):
            return False
        return not self._stand_apart(nouns, _nouns(self.uses, SUBJECT))

    def may_lack_object(self, slots: Sequence[str]) -> bool:
        """Where word order doesn't show the object, it is lost so often that the filter accepts what is left."""
        has_object = self.language.object_slot in slots or not CLAUSES.isdisjoint(map(position_of, slots))
        return not has_object and not self.language.has_fixed_order

    def is_real(self, uses: Sequence[Use]) -> bool:
        """Of the uses of one rejected frame: they are too many for errors, or have subjects of their own."""
        if any(d.slot != SUBJECT and position_of(d.slot) for d in uses[0][1]):
            return len(uses) > MAX_ERRORS * len(self.uses)
        is_transitive = 2 * self.sizes[self.language.object_slot] > len(self.uses)
        share = MAX_OBJECTLESS if is_transitive or not self.language.has_fixed_order else MAX_BARE
        return len(uses) > share * len(self.uses) or self.has_own_subjects(uses)

    def has_own_subjects(self, uses: Sequence[Use]) -> bool:
        subjects = _nouns(uses, SUBJECT)
        if subjects.total() < MIN_NOUNS:
            return False
        # Where word order doesn't tell them apart, parsers take many an object for the subject.
        objects = Counter[str]() if self.language.has_fixed_order else _nouns(self.uses, self.language.object_slot)
        if sum(count for noun, count in subjects.items() if noun in objects) > MAX_MISTAKEN * subjects.total():
            return False
        return self._stand_apart(subjects, _nouns(self.uses, SUBJECT) - subjects, objects)

    def _stand_apart(self, nouns: Counter[str], *rivals: Counter[str]) -> bool:
        size = nouns.total()
        if size < MIN_NOUNS:
            return False
        total, squares = self._sum(nouns)
        among = (total @ total - squares) / (size * (size - 1))
        return all(among - total @ self._sum(each)[0] / (size * each.total()) >= MIN_LEAD for each in rivals if each)

    def _sum(self, nouns: Counter[str]) -> tuple[np.ndarray, float]:
        """Of their unit vectors, and of those vectors' squares."""
        words = sorted(nouns)
        rows, counts = self.space.find(words), np.array([nouns[word] for word in words], float)
        lengths = self.space.lengths[rows]
        return (counts / np.maximum(lengths, 1)) @ self.space.vectors[rows], float(counts @ (lengths > 0))


def _nouns(uses: Sequence[Use], slot: str) -> Counter[str]:
    return Counter([d.filler for _, arguments in uses for d in arguments if d.slot == slot and is_informative(d)])
