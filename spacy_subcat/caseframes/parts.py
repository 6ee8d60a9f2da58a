"""Describes one slot of a case frame for its heading: people, things or an amount, and which nouns show it best."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import starmap
from math import log2

import numpy as np

from ..core.frames import SUBJECT
from ..core.observation import NUMBER, Dependent, Observation
from ..core.use import Use
from ..languages.patterns import Mention, Part
from .idioms.texts import passage_of
from .labels import Filling, SlotLabeller
from .preference import log_dice

WORDS, CANDIDATES = 3, 12
# A noun's rank is logDice + log2(count) + log2(passages that have it) + CENTRAL * its cosine with the other nouns,
# less UNKNOWN if the wordnet lacks it, as it does most wrong lemmas.
CENTRAL, UNKNOWN = 8, 4
# A slot is cited by its nouns if they are this share of its fillers; one of people if they are twice that.
NOUN_SHARE = 0.3
COVERED_SHARE, LIKE_LEVEL = 0.25, 0.3
"""Subjects are cited only if this share are like the cited ones: three of the many things that *lie* say nothing."""
MIXED_SHARE = 0.35
"""A subject, or a slot that is cited by things, is of people too if they are this share."""
STOCK_SHARE, MIN_STOCK = 0.25, 4
"""A filler is a slot's stock word if it has this share of the slot, and this many uses."""
YEAR, CARDINAL = re.compile(r"(1[5-9]|20)\d\d"), re.compile(r"[\d.,/–-]*\d")


class SlotDraft:
    """`found` has the slot's fillers, each with its observation."""

    def __init__(
        self, labeller: SlotLabeller, slot: str, found: list[tuple[Observation, Dependent]], filling: Filling
    ) -> None:
        self.labeller, self.slot, self.found, self.filling = labeller, slot, found, filling
        self.taken: set[str] = set()
        """The nouns that the verb's idioms have in this slot. They are cited only where there are no others."""
        self.unspoken = 0.0
        """The number of people that only the verb's form shows."""

    def part(self, *, is_cited: bool) -> Part:
        part = Part(self.slot, self.is_person, is_amount=self.is_amount, stock=self.stock)
        part.clause = of_most([argument.complement for _, argument in self.found], len(self.found))
        part.is_place = of_most([argument.kind for _, argument in self.found], len(self.found)) == "place" or (
            self._names_places and 2 * self.filling.kinds["name"] > self.filling.size
        )
        if is_cited:
            part.words = self.words
            part.mentions = {word: self._mentions(word) for word in part.words}
            part.is_person = self._are_people(part.words)
            others = self.filling.institutions.total() / (self.filling.size or 1)
            part.is_mixed = not part.is_person and self._people - others >= MIXED_SHARE and self.slot != SUBJECT
        elif self.slot == SUBJECT:
            part.is_mixed = not part.is_person and self._people >= MIXED_SHARE
        return part

    @property
    def is_person(self) -> bool:
        return self._people > 0.5 or (self.slot == SUBJECT and not self.filling.size)

    @property
    def _names_places(self) -> bool:
        """Whether its names are places rather than people: *fly to Darwin*, but *give it to her, to Ann*."""
        filling = self.filling
        return self.slot in self.labeller.language.place_slots and filling.persons.total() < filling.kinds["name"] / 2

    @cached_property
    def _people(self) -> float:
        """Their share, with institutions, of the fillers that can be told."""
        filling = self.filling
        likely = filling.likely_persons - self._names_places * filling.kinds["name"]
        agents = filling.persons.total() + filling.institutions.total() + max(likely, 0) + self.unspoken
        # *It* is often a firm as a subject, and seldom elsewhere.
        pronouns = self.labeller.language.thing_pronouns if self.slot != SUBJECT else ()
        return agents / (agents + filling.things + sum(d.filler in pronouns for _, d in self.found) / 2 or 1)

    @cached_property
    def is_amount(self) -> bool:
        """People stay people when they are counted: *employs 300 workers*."""
        is_counted = self.slot != SUBJECT and is_share(starmap(_is_amount, self.found), len(self.found), 0.5)
        return is_counted and 2 * self.filling.persons.total() <= self.filling.size

    @cached_property
    def stock(self) -> str:
        counts = Counter([argument.filler for _, argument in self.found if argument.filler])
        word = min(counts, key=lambda word: (-counts[word], word), default="")
        return word if counts[word] >= max(MIN_STOCK, STOCK_SHARE * len(self.found)) else ""

    @cached_property
    def has_telling_nouns(self) -> bool:
        nouns, size = self.filling.nouns, self.filling.size
        if self.is_amount or not self.words or (self.is_person and self.slot == SUBJECT):
            return False
        if self.is_person and nouns[self.words[0]] == 1:
            return False
        if len(self.words) == 1 and nouns[self.words[0]] < STOCK_SHARE * size:
            return False
        if self.slot == SUBJECT and self._covered() < COVERED_SHARE * size:
            return False
        return nouns.total() >= NOUN_SHARE * size * (2 if self.is_person and self._are_people(self.words) else 1)

    def _covered(self) -> int:
        """The number of fillers that are its words, or like one of them."""
        nouns, space = self.filling.nouns, self.labeller.space
        near = space.cosines(space.find(self.words), space.find(list(nouns))).max(axis=0) > space.level(LIKE_LEVEL)
        return sum(nouns[word] for word, is_near in zip(nouns, near, strict=True) if is_near or word in self.words)

    @property
    def has_usual_nouns(self) -> bool:
        """Whether two of its words have come twice, or one is its stock word. Others are cited by chance."""
        return self.stock in self.words or sum(self.filling.nouns[word] > 1 for word in self.words) > 1

    @cached_property
    def words(self) -> list[str]:
        """All people or all things, as the best is. Those that were seen once are cited only for want of others."""
        nouns, space = self._nouns, self.labeller.space
        if not nouns:
            return []
        ranks = {
            word: log_dice(count, self.filling.size, max(count, space.count(word))) * (count > 1) + log2(count)
            for word, count in nouns.items()
        }
        words = sorted(ranks, key=lambda word: (-ranks[word], -space.count(word), word))[:CANDIDATES]
        passages = Counter(word for word, _ in {(d.filler, passage_of(o)) for o, d in self.found if d.filler in words})
        for word, cosine in zip(words, self._centrality(words), strict=True):
            ranks[word] += CENTRAL * cosine + log2(passages[word]) - UNKNOWN * (not self.labeller.is_known(word))
        best, *others = sorted(words, key=lambda word: -ranks[word])
        is_person, least = self.labeller.is_person(best), space.level(0)
        near = space.cosines(space.find([best]), space.find(others))[0] > least if nouns.total() > WORDS else None
        alike = [
            word
            for at, word in enumerate(others)
            if self.labeller.is_person(word) == is_person
            and (nouns[word] > 1 or near is None or (near[at] and self.labeller.is_known(word)))
        ]
        alike = [word for word in alike if nouns[word] > 1] or alike
        return sorted([best, *alike[: WORDS - 1]], key=lambda word: -nouns[word])

    @property
    def _nouns(self) -> Counter[str]:
        """Without the adjectives among a slot's nouns, like *most*, or the nouns among its adjectives."""
        nouns = self.filling.nouns
        nouns = Counter({word: count for word, count in nouns.items() if word not in self.taken}) or nouns
        tags = Counter([(d.filler, d.pos == "ADJ") for _, d in self.found if d.filler in nouns])
        are_adjectives = 2 * sum(count for (_, is_adjective), count in tags.items() if is_adjective) > tags.total()
        return Counter({word: count for word, count in nouns.items() if 2 * tags[word, are_adjectives] > count})

    def _centrality(self, words: list[str]) -> list[float]:
        """Each word's mean cosine with the others."""
        space = self.labeller.space
        rows = space.find(words)
        cosines = space.cosines(rows, rows)
        np.fill_diagonal(cosines, 0)
        return list((cosines.sum(axis=1) / max(len(words) - 1, 1)).tolist())

    def _are_people(self, words: Sequence[str]) -> bool:
        return self.labeller.is_person(words[0]) or 2 * self.filling.persons[words[0]] > self.filling.nouns[words[0]]

    def _mentions(self, word: str) -> list[Mention]:
        """Where the noun stands with a relative clause or a participle, its own phrase isn't the verb's."""
        return [_mention(*pair) for pair in self.found if pair[1].filler == word and not pair[1].link]


def unspoken_people(uses: Sequence[Use], *, drops_subjects: bool) -> float:
    """An unspoken subject is mostly a person: the speaker, the one spoken to, or the agent of a passive.

    One that a language drops in the third person counts half, since it may be a thing.
    """
    number = 0.0
    for observation, arguments in uses:
        if not any(argument.slot == SUBJECT and argument.filler for argument in arguments):
            if observation.person in ("pri", "sec") or observation.form == "impt" or observation.voice == "pass":
                number += 1
            elif drops_subjects and observation.person:
                number += 0.5
    return number


def of_most(values: Sequence[str], total: int) -> str:
    """The value that more than half of `total` have, or empty."""
    return next((value for value, number in Counter(values).items() if 2 * number > total), "")


def is_share(values: Iterable[bool], total: int, share: float) -> bool:
    """Whether more than this share of the `total` values are true. It reads no further once too many are false."""
    spare = total * (1 - share)
    for value in values:
        spare -= not value
        if spare <= 0:
            return False
    return total > 0


def _is_amount(observation: Observation, argument: Dependent) -> bool:
    """A number, or a noun with one right before it: *5 tonnes*. One that names counts nothing: *in 1986*, *June 30*."""
    _, before, form = _mention(observation, argument)
    if argument.filler == NUMBER:
        return not YEAR.fullmatch(form)
    if argument.pos == "PROPN" and argument.lemma.istitle():
        return False
    digits = [word for word in before[-2:] if word[0].isdigit()]
    return any(map(CARDINAL.fullmatch, digits)) if digits else argument.type in ("nump", "prepnump")


def _mention(observation: Observation, argument: Dependent) -> Mention:
    text, start = observation.source.text if observation.source else "", observation.start
    before = text[start + argument.phrase_offset : start + argument.offset] if argument.phrase_length else ""
    form = text[start + argument.offset : start + argument.offset + argument.length]
    return Mention(argument.number, before.lower().split(), form.lower())
