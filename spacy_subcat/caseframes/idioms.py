"""Idioms and light verbs: a slot with a fixed filler, as in *take place*, *brać udział*, *részt vesz*."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import compress
from typing import Final, NamedTuple

from ..core.frames import SUBJECT
from ..core.observation import Dependent, Observation
from ..core.use import Use
from .argument_structure import is_informative
from .preference import Preference, log_dice
from .space import WordSpace

MIN_SENTENCES: Final = 12
MIN_LOG_DICE: Final = 7.5
# A fixed filler is this many times commoner than the slot's other fillers predict: nobody *takes location*.
MIN_SURPRISE: Final = 20
# This share of its occurrences have one grammatical number: nobody *takes places*.
SAME_NUMBER: Final = 0.9
# At most this share are passive or understood from elsewhere: no *place is taken*.
MAX_MOVED: Final = 0.15
# It takes no modifiers, so it is next to the verb in ADJACENT of its occurrences (nobody *takes a quiet place*),
# or at one distance from it in SAME_GAP of them (*put an end*).
ADJACENT: Final = 0.65
SAME_GAP: Final = 0.9
# Fillers at least SUBSTITUTE similar to it have at most MAX_SUBSTITUTES times its count: whoever *cuts output*
# also *cuts production*, so neither is fixed.
SUBSTITUTE: Final = 0.5
MAX_SUBSTITUTES: Final = 0.5
# A filler that passes these higher marks may move and take modifiers: *pay close attention*, *play a small role*.
TIGHT_SENTENCES: Final = 30
TIGHT_LOG_DICE: Final = 10.0
TIGHT_SURPRISE: Final = 300

Filling = tuple[Observation, Dependent]


class Idiom(NamedTuple):
    slot: str
    word: str


def find_idioms(space: WordSpace, uses: Sequence[Use]) -> list[Idiom]:
    """The fixed fillers among the uses of one construction."""
    slots: dict[str, dict[str, list[Filling]]] = defaultdict(lambda: defaultdict(list))
    for observation, arguments in uses:
        for d in arguments:
            if d.slot != SUBJECT and is_informative(d) and d.pos == "NOUN":
                slots[d.slot][d.filler].append((observation, d))
    idioms = []
    for slot, words in sorted(slots.items()):
        counts = {word: len(fillings) for word, fillings in words.items()}
        for word in sorted(word for word, count in counts.items() if count >= MIN_SENTENCES):
            if _is_fixed(space, word, counts, words[word]):
                idioms.append(Idiom(slot, word))
    return idioms


def _is_fixed(space: WordSpace, word: str, counts: dict[str, int], fillings: list[Filling]) -> bool:
    # Without its sentence, as from a `.obs` file, nothing shows how rigid a phrase is.
    fillings = [(o, d) for o, d in fillings if not o.source or o.source.text]
    count, size = len(fillings), sum(counts.values())
    if count < MIN_SENTENCES:
        return False
    total = max(count, space.count(word))
    bond = log_dice(count, size, total)
    if bond < MIN_LOG_DICE or _commonest([d.number for _, d in fillings]) < SAME_NUMBER:
        return False
    others = {other: n for other, n in sorted(counts.items()) if other != word}
    near = space.cosines(space.find([word]), space.find(list(others)))[0] > space.level(SUBSTITUTE)
    if sum(compress(others.values(), near)) > MAX_SUBSTITUTES * count:
        return False
    surprise = count / size * space.total / total / Preference(space, others).ratio(word)
    if count >= TIGHT_SENTENCES and bond >= TIGHT_LOG_DICE and surprise >= TIGHT_SURPRISE:
        return True
    moved = sum(o.voice == "pass" or bool(d.link) for o, d in fillings) / count
    gaps = [_gap(observation, dependent) for observation, dependent in fillings]
    is_rigid = sum(gap <= 1 for gap in gaps) >= ADJACENT * count or _commonest(gaps) >= SAME_GAP
    return surprise >= MIN_SURPRISE and moved <= MAX_MOVED and is_rigid


def _gap(observation: Observation, dependent: Dependent) -> int:
    """The characters between the verb and a word on either side of it, not counting the word's adposition."""
    gap = dependent.offset - len(observation.word) if dependent.offset > 0 else -dependent.offset - dependent.length
    return gap - (len(dependent.marker) + 1 if dependent.marker else 0)


def _commonest(values: Sequence[object]) -> float:
    return max(Counter(values).values()) / len(values)
