"""Measures what makes a verb with one noun look like an idiom: a light verb, a close bond, one wording, many texts."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from itertools import compress
from math import log
from typing import Final, NamedTuple

from ...core.frames import SUBJECT
from ...core.slots import ADVERB, has_marker
from ...core.use import Use
from ...languages import Language
from ..space import UNIT, WordSpace
from .phrases import Key, Phrase, lead_of, phrase_start, tail_of
from .texts import Texts

# Fillers at least this similar to a noun could stand in its place.
SUBSTITUTE: Final = 0.4
# More of them say nothing more: a light verb has whole classes of nouns, like *make* an effort, attempt, use.
MAX_SUBSTITUTES: Final = 50
# A verb with no more slots and particles than this isn't light at all.
USUAL_SLOTS: Final = 20
# Uses of a verb for each filler in the corpus: of a common verb, and the least of one as common as a copula.
COMMON: Final = 0.001
COPULA: Final = 0.02


class Candidate(NamedTuple):
    key: Key
    phrases: list[Phrase]
    """All with its filler in its slot."""
    usual: list[Phrase]
    """Those in the commonest wording."""
    forms: list[str]


class Features:
    """Of the candidates of one verb. `verbs` are the language's, as far as the corpus shows them."""

    def __init__(
        self,
        space: WordSpace,
        language: Language,
        verbs: Collection[str],
        uses: Sequence[Use],
        phrases: Mapping[Key, list[Phrase]],
    ) -> None:
        self.space, self.language, self.verbs, self.uses, self.phrases = space, language, verbs, uses, phrases

    def of(self, candidate: Candidate) -> dict[str, float]:
        """All but `substitutes`, which takes the longest to find."""
        groups = (self._lightness, self._association, self._fixedness, self._complements, self._spread)
        return {"bias": 1.0} | {name: value for group in groups for name, value in group(candidate).items()}

    def substitutes(self, key: Key) -> float:
        """log(1 + similar fillers of the slot): whoever *cuts output* also *cuts production*."""
        space, word = self.space, key[2]
        others = {other: n for other, n in self._fillers[key[:2]].items() if other != word}
        near = space.cosines(space.find([word]), space.find(list(others)))[0] > space.level(SUBSTITUTE)
        return log(1 + min(MAX_SUBSTITUTES, sum(compress(others.values(), near))))

    def _lightness(self, candidate: Candidate) -> dict[str, float]:
        key, _, usual, _ = candidate
        frequency = len(self.uses) / self.space.total
        is_adjective = 2 * sum(d.pos == "ADJ" for _, d in usual) > len(usual)
        return {
            # A verb of little meaning is short, and has many slots and particles: *take*, but not *generate*.
            "slots": log(len(self._fillers)),
            "verb length": log(len(usual[0].observation.verb)),
            # A light verb's noun names an action: *make use*, *take a look*.
            "action": (key[2] in self.verbs) * max(0.0, log(len(self._fillers) / USUAL_SLOTS)),
            # Only a common verb is apt to have an idiom with an adposition: *come to light*.
            "marked": has_marker(key[1]) * log(frequency / COMMON),
            "adjective": is_adjective,
            # A copula takes any adjective: *be possible*.
            "predicative": is_adjective and frequency > COPULA,
        }

    def _association(self, candidate: Candidate) -> dict[str, float]:
        key, phrases, usual, _ = candidate
        return {
            "count": log(len(phrases)),
            # The share of the noun's uses that are in this wording with this verb: *wreak havoc*.
            "devotion": log(len(usual) / max(len(phrases), self.space.count(key[2]))),
            # A noun of many meanings has a short vector, and goes freely with many verbs: *thing*, *price*.
            "distinct": (self.space.lengths.item(self.space.rows.get(key[2], 0)) - self.space.usual_length) / UNIT,
            # A slot with few different fillers is there for the idiom: *come to grips*.
            "fillers": log(len(self._fillers[key[:2]])),
            "usual slot": log(self._sizes[key[:2]] / len(self.uses)),
            "argument": sum(id(d) in self._arguments for _, d in usual) / len(usual),
        }

    def _fixedness(self, candidate: Candidate) -> dict[str, float]:
        key, phrases, usual, _ = candidate
        lead, is_marked = lead_of(self.language, usual[0]).split(), has_marker(key[1])
        is_bare = not is_marked and 2 * sum(map(_is_bare, usual)) > len(usual)
        return {
            # A singular without the determiner that most others in the slot have: *take place*.
            "bare": is_bare and self._bare_share(key) < 1 / 2,
            "modifiers": max(0, len(lead) - is_marked),
            "one number": max(Counter(d.number for _, d in phrases).values()) / (len(phrases) + 1),
            # Only a noun with its own meaning can be joined to another: *bring food and water*.
            "conjoined": sum(bool(d.conjuncts) for _, d in phrases) / len(phrases),
            "adjacent": sum(abs(d.distance) <= 1 for _, d in usual) / len(usual),
            # Where arguments follow the verb, a phrase before it is the sentence's: *for example*.
            "fronted": self.language.has_fixed_order * sum(d.offset < 0 for _, d in usual) / len(usual),
        }

    def _complements(self, candidate: Candidate) -> dict[str, float]:
        key, _, usual, _ = candidate
        size = len(usual)
        tails = Counter(tail[0] for tail in map(tail_of, usual) if tail)
        slots = Counter(slot for observation, _ in usual for slot in {d.slot for d in observation.dependents})
        gains = [
            n / (size + 1) - (self._slots[slot] - n) / (len(self.uses) - size + 1)
            for slot, n in slots.items()
            if slot not in ("", SUBJECT, ADVERB, *key[:2])
        ]
        return {
            # A noun with words of its own after it is free, unless they always start alike: *take advantage of*.
            "tail": tails.total() / size,
            "same tail": max(tails.values(), default=0) / (size + 1),
            # The most that a slot's share gains over the verb's other uses: *pay attention to*.
            "brings": max([0.0, *gains]),
        }

    def _spread(self, candidate: Candidate) -> dict[str, float]:
        observations = [observation for observation, _ in candidate.usual]
        texts, size = self.texts.counts(observations), len(observations)
        return {
            # The share of the verb's texts that have it.
            "reach": log(min(1, len(texts) / self.texts.size)),
            "one text": max(texts.values()) / size,
            # An idiom's verb is inflected like any other, and a formula's isn't: *reached for comment*.
            "one verb form": max(Counter(each.word.lower() for each in observations).values()) / size,
        }

    def _bare_share(self, key: Key) -> float:
        """Among the slot's other phrases, with one bare and one other added."""
        bare = self._bare[key[:2]] - sum(map(_is_bare, self.phrases[key]))
        return (bare + 1) / (self._sizes[key[:2]] - len(self.phrases[key]) + 2)

    @cached_property
    def _bare(self) -> dict[tuple[str, str], int]:
        bare: dict[tuple[str, str], int] = defaultdict(int)
        for key, its in self.phrases.items():
            bare[key[:2]] += sum(map(_is_bare, its))
        return bare

    @cached_property
    def _fillers(self) -> dict[tuple[str, str], dict[str, int]]:
        fillers: dict[tuple[str, str], dict[str, int]] = defaultdict(dict)
        for (particle, slot, word), its in self.phrases.items():
            fillers[particle, slot][word] = len(its)
        return fillers

    @cached_property
    def _sizes(self) -> dict[tuple[str, str], int]:
        return {slot: sum(fillers.values()) for slot, fillers in self._fillers.items()}

    @cached_property
    def _slots(self) -> Counter[str]:
        return Counter([d.slot for observation, _ in self.uses for d in observation.dependents])

    @cached_property
    def _arguments(self) -> set[int]:
        return {id(d) for _, arguments in self.uses for d in arguments}

    @cached_property
    def texts(self) -> Texts:
        return Texts(observation for observation, _ in self.uses)


def _is_bare(phrase: Phrase) -> bool:
    d = phrase.dependent
    return d.pos == "NOUN" and d.number == "sg" and d.offset == phrase_start(*phrase)
