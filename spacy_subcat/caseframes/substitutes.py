"""The verbs that could stand in a case frame's place: *increase* in *raise a price*, *ask* in *raise a question*.

They have the same nouns in its dominant slot. So have its opposites and whatever else is done to a price, like *cut*
and *pay*, so a wordnet or a common stem must also speak for their meaning.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from math import ceil, sqrt
from typing import TYPE_CHECKING

import numpy as np

from ..core.frames import SUBJECT, count_slots, split_frame
from ..core.slots import PARTICLE_PREFIX, is_particle
from .argument_structure import is_informative
from .clustering import Cluster
from .constructions import PRECEDENCE
from .filler_table import Fillers, FillerTable
from .verbs import VerbSpace

if TYPE_CHECKING:
    from .similarity.verb_senses import VerbSenses

MOST_SUBSTITUTES = 4
VERBS_OF_WORD = 15
"""The table keeps this many verbs for a word in a slot."""
MIN_COUNT, MIN_LIFT = 2, 3
"""A verb is kept for a word that it has this often, and this many times as often as all verbs have it there."""
MIN_USES = 10
"""Fewer nouns say too little, of a case frame or of a verb's slot."""
NEAR_SCORE, STEM_SCORE, SURE_SCORE = 0.06, 0.11, 0.4
"""The least score of a verb that is near in the wordnet. If that lacks either: of one with its stem, and of any."""
BEST_SHARE = 0.35
"""A substitute has this share of the best one's score."""
STEM_SHARE, MIN_STEM = 0.6, 4
"""Two verbs have one stem if one is the other with a prefix, or they start with this share of the shorter's letters."""
LIGHT_SHARE = 0.1
"""A verb only supports a noun that is under this share of its slot, as *raise* does *question*, but not *answer*."""
MIN_SHARED, MIN_OVERLAP = 3, 0.18
"""It shares this many nouns, and overlaps this far, as *have* with its many nouns doesn't; or it is a main verb."""
MAIN_SHARE, MAIN_LIKENESS = 0.2, 0.5
"""A main verb has this share of the occurrences of a noun that is this share of the case frame's, and no rare one.
It counts as this like the verb at least: *ask* is like *raise* only with *question*."""
USUAL_SHARE, LIKE_SHARE = 0.5, 0.2
"""A slot that half of the case frame's uses have must be in a fifth of the substitute's, and the reverse."""


class Substitutes:
    def __init__(
        self,
        fillers: Fillers,
        frames: Mapping[str, Counter[str]],
        space: VerbSpace,
        senses: "VerbSenses | None" = None,
    ) -> None:
        """From the corpus's counts of (verb, slot, filler), and of each verb's frames."""
        self.space, self.senses = space, senses
        table = FillerTable.of(fillers)
        verbs, slots, words, counts = table.columns
        size, total, all_words = (
            np.bincount(ids, counts)[ids] for ids in (table.verb_slots, table.slot_words, slots.ids)
        )
        rows = (counts >= MIN_COUNT) & (size >= MIN_USES) & (counts * all_words >= MIN_LIFT * size * total)
        columns = verbs.ids, slots.ids, words.ids, (counts - 1) / size, (counts - 1) / total
        found: dict[tuple[str, str], list[tuple[float, float, str]]] = defaultdict(list)
        for verb, slot, word, of_verb, of_word in zip(*(column[rows].tolist() for column in columns), strict=True):
            found[slots.names[slot], words.names[word]].append((of_verb, of_word, verbs.names[verb]))
        self.verbs = {
            key: sorted(its, key=lambda each: (-each[0] * each[1], each[2]))[:VERBS_OF_WORD]
            for key, its in found.items()
            if len(its) > 1
        }
        """For a slot and a word: P(word | verb), P(verb | word) and the verb."""
        self.frames: dict[str, Mapping[str, int]] = {
            verb: frames.get(verb, {}) for its in self.verbs.values() for _, _, verb in its
        }

    def of(self, verb: str, cluster: Cluster) -> list[str]:
        """The best first."""
        slot = cluster.dominant
        if cluster.fixed or cluster.construction in PRECEDENCE:  # its meaning doesn't come from a class of nouns
            return []
        nouns = Counter([d.filler for _, its in cluster.uses for d in its if d.slot == slot and is_informative(d)])
        if nouns.total() < MIN_USES:
            return []
        scores = {other: score for other, score in self._scores(verb, slot, nouns).items() if score >= NEAR_SCORE}
        if not (scores := scores and self._of_like_meaning(verb, slot, nouns, scores)):
            return []
        slots = Counter([each for _, its in cluster.uses for each in {d.slot for d in its}])
        shares = {each: count / len(cluster.uses) for each, count in slots.items()}
        found = sorted((-score, name) for other, score in scores.items() if (name := self._name(other, slot, shares)))
        return [name for score, name in found[:MOST_SUBSTITUTES] if score <= BEST_SHARE * found[0][0]]

    def _of_like_meaning(self, verb: str, slot: str, nouns: Counter[str], scores: dict[str, float]) -> dict[str, float]:
        senses = self.senses
        if senses is None or verb not in senses:
            return {other: score for other, score in scores.items() if score >= _least_score(verb, other)}
        near, opposites = senses.relatives(verb)
        # A verb that only supports its main noun means what that noun does as a verb: to question is to *ask*.
        for noun, count in nouns.items():
            if count >= MAIN_SHARE * nouns.total():
                its = self.verbs.get((slot, noun), ())
                if any(other == verb and share < LIGHT_SHARE for share, _, other in its):
                    near |= senses.relatives(noun).near & {other for _, share, other in its if share >= MAIN_SHARE}
        return {
            other: score
            for other, score in scores.items()
            if (other in near - opposites if other in senses else score >= _least_score(verb, other))
        }

    def _scores(self, verb: str, slot: str, nouns: Counter[str]) -> dict[str, float]:
        """likeness of the two verbs * sqrt(sum sqrt(p P(noun | other)) * sum sqrt(p P(other | noun))).

        p is a noun's share here. The first sum alone would favour rare verbs, and the second *have*.
        """
        shared: dict[str, list[tuple[float, float, float]]] = defaultdict(list)
        total = nouns.total()
        for word in sorted(nouns):
            for of_verb, of_word, other in self.verbs.get((slot, word), ()):
                shared[other].append((nouns[word] / total, of_verb, of_word))
        scores = {}
        for other, its in shared.items():
            if other == verb or (len(its) < MIN_SHARED and max(its)[0] < MAIN_SHARE):
                continue
            is_main = any(
                here >= max(MAIN_SHARE, MIN_USES / total) and of_word >= MAIN_SHARE for here, _, of_word in its
            )
            overlap = sum(sqrt(here * of_verb) for here, of_verb, _ in its)
            if is_main or (len(its) >= MIN_SHARED and overlap >= MIN_OVERLAP):
                coverage = sum(sqrt(here * of_word) for here, _, of_word in its)
                likeness = max(self.space.likeness(verb, other), MAIN_LIKENESS * is_main)
                scores[other] = likeness * sqrt(overlap * coverage)
        return scores

    def _name(self, verb: str, dominant: str, shares: Mapping[str, float]) -> str:
        """The verb with its usual particle, as in *carry out*; empty if it is built otherwise than the case frame."""
        own = _slot_shares(self.frames[verb], dominant)
        for slot in (own.keys() | shares.keys()) - {SUBJECT, dominant}:
            least, most = sorted((own.get(slot, 0.0), shares.get(slot, 0.0)))
            if most >= USUAL_SHARE and least < LIKE_SHARE and not is_particle(slot):
                return ""
        particles = {slot: own[slot] for slot in sorted(own) if slot.startswith(PARTICLE_PREFIX)}
        if sum(particles.values()) < USUAL_SHARE:
            return verb
        usual = max(particles, key=particles.__getitem__)
        return f"{verb} {usual.removeprefix(PARTICLE_PREFIX)}" if particles[usual] >= USUAL_SHARE else ""


def _least_score(verb: str, other: str) -> float:
    """Where only the corpus speaks. Aspects and prefixed verbs share a stem: *dokonać*, *dokonywać*; *ad*, *megad*."""
    short, long = sorted((verb.partition(" ")[0], other.partition(" ")[0]), key=len)
    stem = max(MIN_STEM, ceil(STEM_SHARE * len(short)))
    has_stem = long.endswith(short) or (len(short) >= stem and long.startswith(short[:stem]))
    return STEM_SCORE if has_stem else SURE_SCORE


def _slot_shares(frames: Mapping[str, int], slot: str) -> dict[str, float]:
    """Among the frames with this slot. A frame doesn't name its subject."""
    its = [(frame, count) for frame, count in frames.items() if slot == SUBJECT or slot in split_frame(frame)]
    total = sum(count for _, count in its)
    return {each: count / total for each, count in count_slots(its).items() if count >= LIKE_SHARE / 4 * total}
