"""Idioms and light verbs: a slot with a fixed filler, as in *take place*, *brać udział*, *részt vesz*."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import compress
from typing import Final, NamedTuple

from ..core.frames import SUBJECT
from ..core.observation import Dependent, Observation
from ..core.use import Use
from .preference import Preference, log_dice
from .space import WordSpace
from .structure import is_telling

MIN_SENTENCES: Final = 12
MIN_LOG_DICE: Final = 7.5
# How many times more often than the slot's other fillers predict: nobody *takes location*.
MIN_SURPRISE: Final = 20
# Nobody *takes places*, and no *place is taken*.
SAME_NUMBER: Final = 0.9
MAX_MOVED: Final = 0.15
# Nobody *takes a quiet place*: the word is next to the verb, or always as far from it as in *put an end*.
ADJACENT: Final = 0.65
SAME_GAP: Final = 0.9
# Whoever *cuts output* also *cuts production*. Words this similar may have only so many uses for each of its own.
SUBSTITUTE: Final = 0.5
MAX_SUBSTITUTES: Final = 0.5
# *Pay close attention* and *play a small role* admit modifiers, so they must be bound far more tightly.
TIGHT_SENTENCES: Final = 30
TIGHT_LOG_DICE: Final = 10.0
TIGHT_SURPRISE: Final = 300

Sighting = tuple[Observation, Dependent]


class Idiom(NamedTuple):
    slot: str
    word: str


def find_idioms(space: WordSpace, uses: Sequence[Use]) -> list[Idiom]:
    """The fixed fillers among the uses of one construction."""
    slots: dict[str, dict[str, list[Sighting]]] = defaultdict(lambda: defaultdict(list))
    for observation, arguments in uses:
        for d in arguments:
            if d.slot != SUBJECT and is_telling(d) and d.pos == "NOUN":
                slots[d.slot][d.filler].append((observation, d))
    idioms = []
    for slot, words in sorted(slots.items()):
        counts = {word: len(sightings) for word, sightings in words.items()}
        for word in sorted(word for word, count in counts.items() if count >= MIN_SENTENCES):
            if _is_fixed(space, word, counts, words[word]):
                idioms.append(Idiom(slot, word))
    return idioms


def _is_fixed(space: WordSpace, word: str, counts: dict[str, int], sightings: list[Sighting]) -> bool:
    # Without its sentence, as from a `.obs` file, nothing shows how rigid a phrase is.
    sightings = [(o, d) for o, d in sightings if not o.source or o.source.text]
    count, size = len(sightings), sum(counts.values())
    if count < MIN_SENTENCES:
        return False
    total = max(count, space.count(word))
    bond = log_dice(count, size, total)
    if bond < MIN_LOG_DICE or _commonest([d.number for _, d in sightings]) < SAME_NUMBER:
        return False
    others = {other: n for other, n in sorted(counts.items()) if other != word}
    near = space.cosines(space.find([word]), space.find(list(others)))[0] > space.level(SUBSTITUTE)
    if sum(compress(others.values(), near)) > MAX_SUBSTITUTES * count:
        return False
    surprise = count / size * space.total / total / Preference(space, others).ratio(word)
    if count >= TIGHT_SENTENCES and bond >= TIGHT_LOG_DICE and surprise >= TIGHT_SURPRISE:
        return True
    moved = sum(o.voice == "pass" or bool(d.link) for o, d in sightings) / count
    gaps = [_gap(observation, dependent) for observation, dependent in sightings]
    is_rigid = sum(gap <= 1 for gap in gaps) >= ADJACENT * count or _commonest(gaps) >= SAME_GAP
    return surprise >= MIN_SURPRISE and moved <= MAX_MOVED and is_rigid


def _gap(observation: Observation, dependent: Dependent) -> int:
    """The characters between the verb and a word on either side of it, not counting the word's adposition."""
    gap = dependent.offset - len(observation.word) if dependent.offset > 0 else -dependent.offset - dependent.length
    return gap - (len(dependent.marker) + 1 if dependent.marker else 0)


def _commonest(values: Sequence[object]) -> float:
    return max(Counter(values).values()) / len(values)
