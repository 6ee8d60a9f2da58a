"""Features for a parser that depend only on a word and the lexicon, not on the sentence. All lie in [-1, 1]."""

from collections import Counter
from functools import lru_cache
from math import log, log1p, sqrt, tanh

from ..attachment.governor_counts import GovernorCounts
from ..core.frames import SUBJECT
from ..lexicon.lexicon import Lexicon
from ..observe.governors import ADJECTIVE, NOUN, VERB

SLOTS = {VERB: 16, NOUN: 4, ADJECTIVE: 4}
FRAMES = 8
RELATIONS = ("nsubj", "obj", "iobj", "obl:arg", "obl", "xcomp")
CACHED_WORDS = 50_000

Row = tuple[float, ...]


def _commonest(counts: dict[str, float], size: int) -> list[str]:
    """Padded with names that no word has, so that a column means the same with any size of lexicon."""
    names = [name for name, _ in Counter(counts).most_common(size)]
    return names + [f"unused{at}" for at in range(len(names), size)]


class Profiles:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.governor_counts = governor_counts = lexicon.governor_counts
        self.slots = {kind: _commonest(dict(governor_counts.kinds[kind][1]), size) for kind, size in SLOTS.items()}
        self.frames = _commonest(lexicon.table("frames"), FRAMES)
        self.names = {kind: [f"{kind}.count", *[f"{kind}.{slot}" for slot in self.slots[kind]]] for kind in SLOTS}
        self.names[VERB] += [f"verb.frame.{frame}" for frame in self.frames]
        self.word = lru_cache(CACHED_WORDS)(self._word)
        self.role = lru_cache(CACHED_WORDS)(self._role)
        self._entry = lru_cache(CACHED_WORDS)(self._look_up)

    def _look_up(self, verb: str) -> tuple[dict[str, float], dict[str, float]]:
        entry = self.lexicon.get(verb)
        return ({frame.frame: frame.probability for frame in entry.frames}, entry.odds) if entry else ({}, {})

    def _word(self, kind: str, word: str) -> Row:
        """How well the word is known, how often it has each common slot, and a verb each common frame."""
        row = [min(log1p(self.governor_counts.counts(kind, word)[0]) / 10, 1.0)]
        row += [sqrt(min(self.governor_counts.rate(kind, word, slot), 1)) for slot in self.slots[kind]]
        if kind == VERB:
            row += [sqrt(self._entry(word)[0].get(frame, 0)) for frame in self.frames]
        return tuple(row)

    def _role(self, verb: str, slot: str) -> Row:
        """Whether the slot is the verb's argument, and the share of each relation among its phrases there."""
        relations = self.governor_counts.relations.get(verb, {}).get(slot, {})
        total = sum(relations.values()) + 1
        odds = self._entry(verb)[1].get(slot, 0.0)
        return tanh(odds / 2), *[relations.get(relation, 0) / total for relation in RELATIONS]


def filler_profile(governor_counts: GovernorCounts, slot: str, filler: str, object_slot: str) -> Row:
    """Whether such a phrase is a verb's or a noun's as a rule, and whether its word is a subject or an object."""
    verbs, nouns = governor_counts.phrases[VERB], governor_counts.phrases[NOUN]

    def leaning(first: int, second: int, usual: float) -> float:
        return tanh(log((first + 2 * usual) / (second + 2 * (1 - usual)) * (1 - usual) / usual) / 2)

    of_verbs, of_nouns = (governor_counts.kinds[kind][1].get(slot, 0) + 1 for kind in (VERB, NOUN))
    share = of_verbs / (of_verbs + of_nouns)
    return (
        share,
        leaning(verbs.get(slot, {}).get(filler, 0), nouns.get(slot, {}).get(filler, 0), share),
        leaning(verbs.get(SUBJECT, {}).get(filler, 0), verbs.get(object_slot, {}).get(filler, 0), 0.5),
    )
