"""Chooses the lemma, verb or slot of an observation whose sentence allows two, by counts over the whole corpus.

*Nie szukam książki* and *nie czytam książki* look the same. The verbs' other sentences show that
*szukać* governs the genitive, and that *czytać* has it only from the negation.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import exp, log
from typing import Any, Final, Self

from ..core.frames import SUBJECT, join_slots
from ..core.observation import Observation, name_slots
from ..core.slots import CASE_PREFIX, has_marker, is_particle
from ..languages import Language
from ..languages.base import is_negated
from ..languages.roles import ROLES, is_controlled_subject

# A marker that makes a verb of its own shows in unambiguous forms at least this often.
OWN_VERB_SHARE: Final = 0.3
# Where a marker does make a verb of its own, that has any of these shares of its lemma's occurrences, equally often.
OWN_VERB_SHARES: Final = (0.005, 0.015, 0.04, 0.1, 0.3, 0.6, 0.9)
# A verb draws this many times the usual rate of stray markers, equally often: *mówi się* is far commoner than most.
STRAY_FACTORS: Final = (0.3, 0.8, 1.6)
# A marked verb has a slot of its own if it shows it so often, and at this many times the plain verb's rate.
OWN_SLOT_COUNT: Final = 5
OWN_SLOT_ODDS: Final = 5
# A verb has two slots side by side if it shows them together at least this often.
PAIR_SHARE: Final = 0.15
# Parsers take some subjects for objects, so objects count only if this share of the occurrences have one.
OBJECT_SHARE: Final = 0.2
# A subject that may be a passive's is read as the object if the verb's clear occurrences with an object outnumber
# those without by this factor: "rights protected" is a passive, and "prices increased" is not.
PASSIVE_ODDS: Final = 4
# A case that rules give to any object is the verb's own if this many of its objects have it where no rule applies,
# and those outnumber its other objects by the second factor: *rakastaa* always takes the partitive.
GOVERNED_COUNT: Final = 5
GOVERNED_ODDS: Final = 20
# A phrase that hangs from the object is the verb's if the parser more often gives it to the verb, and does so in this
# share of the verb's occurrences: "put pressure on them".
CONTESTED_SHARE: Final = 0.03


@dataclass
class Revisions:
    lemmas: dict[str, dict[str, str | None]] = field(default_factory=dict)
    """For a doubtful lemma and a word in lower case, the right lemma; None if it is unknown."""
    verbs: set[str] = field(default_factory=set)
    """The verbs whose ambiguous occurrences belong to their alternative."""
    slots: dict[str, set[tuple[str, str]]] = field(default_factory=dict)
    """For each verb, the pairs of a slot and its alternative where the alternative wins."""
    transitives: set[str] = field(default_factory=set)
    """The verbs whose ambiguous occurrences belong to their alternative if they have an object."""
    pairs: dict[str, set[tuple[str, str]]] = field(default_factory=dict)
    """For each verb, the pairs of a slot and its alternative that it takes side by side."""
    nouns: dict[str, str] = field(default_factory=dict)
    """For a wrong lemma of a noun that depends on a verb, the right one."""
    strays: dict[str, str] = field(default_factory=dict)
    """The verbs whose marker is never their own, each with the plain verb that all its occurrences belong to."""
    named: frozenset[str] = frozenset()
    """The verbs that a decision names, which are no strays. Only learning needs them, so they aren't saved."""
    doubted: set[str] = field(default_factory=set)
    """The verbs that are strays unless they are named. These aren't saved either."""

    def to_json(self) -> dict[str, Any]:
        tables = {
            name: {verb: sorted(map(list, pairs)) for verb, pairs in sorted(table.items())}
            for name, table in (("slots", self.slots), ("pairs", self.pairs))
        }
        repairs = {"lemmas": self.lemmas, "nouns": self.nouns, "strays": dict(sorted(self.strays.items()))}
        return {**repairs, "verbs": sorted(self.verbs), "transitives": sorted(self.transitives), **tables}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        slots, pairs = [
            {verb: {(slot, other) for slot, other in pairs} for verb, pairs in data[name].items()}
            for name in ("slots", "pairs")
        ]
        nouns, strays = data.get("nouns", {}), data.get("strays", {})
        return cls(data["lemmas"], set(data["verbs"]), slots, set(data["transitives"]), pairs, nouns, strays)

    def merge(self, other: Self) -> None:
        """Add the decisions about other lemmas."""
        self.verbs |= other.verbs
        self.transitives |= other.transitives
        self.slots |= other.slots
        self.pairs |= other.pairs
        self.strays |= other.strays
        self.doubted |= other.doubted

    def learn(self, language: Language, observations: list[Observation]) -> list[tuple[str, list[Observation]]]:
        """Decide for the verbs of one repaired lemma. Returns each with its observations, revised."""
        if any(observation.alternative for observation in observations):
            self.verbs.update(_verbs_to_merge(observations))
            self.transitives.update(_verbs_to_merge_with_object(language, observations))
            for observation in observations:
                self._choose_verb(language, observation)
        verbs = _by_verb(observations)
        doubted = dict(_stray_verbs(language, dict(verbs)))
        self.doubted.update(doubted)
        if strays := {verb: plain for verb, plain in doubted.items() if verb not in self.named}:
            self.strays |= strays
            for observation in observations:
                self._choose_verb(language, observation)
            verbs = _by_verb(observations)
        for verb, its_observations in verbs:
            unclear = [observation for observation in its_observations if _has_unclear_slot(observation)]
            if not unclear:
                continue
            winners = _winning_alternatives(its_observations, language.drops_objects)
            pairs = _slots_side_by_side(its_observations, unclear)
            if pairs:
                self.pairs[verb] = pairs
            if winners or pairs:
                self.slots[verb] = winners
                for observation in unclear:
                    self._choose_slots(language, observation)
        return verbs

    def revised(self, language: Language, observations: list[Observation]) -> list[tuple[str, list[Observation]]]:
        """The verbs of one lemma, each with its observations, revised in place."""
        for observation in observations:
            self.apply(language, observation)
        return _by_verb(observations)

    def repair_lemmas(self, language: Language, observations: list[Observation]) -> None:
        for observation in observations:
            self.repair_lemma(language, observation)

    def apply(self, language: Language, observation: Observation) -> None:
        """Revise an observation in place."""
        self.repair_lemma(language, observation)
        self._choose_verb(language, observation)
        if _has_unclear_slot(observation) and observation.verb in self.slots:
            self._choose_slots(language, observation)

    def repair_lemma(self, language: Language, observation: Observation) -> None:
        name_slots(observation)  # cue patterns, notes in `.obs` files and older stores name slots of their own
        if observation.lemma in self.lemmas and (lemma := self.lemmas[observation.lemma].get(observation.word.lower())):
            observation.lemma = lemma
            observation.verb, observation.alternative = language.verb_key(observation)
        for dependent in observation.dependents:
            # A light verb's noun stays, since its slot is named after it.
            if dependent.filler in self.nouns and dependent.pos == "NOUN" and not is_particle(dependent.slot):
                noun = self.nouns[dependent.filler]
                if dependent.lemma.lower() == dependent.filler:  # a relative pronoun keeps its own
                    dependent.lemma = noun
                dependent.filler = noun

    def _choose_verb(self, language: Language, observation: Observation) -> None:
        verb = observation.verb
        if observation.alternative and (
            verb in self.verbs
            or verb in self.strays
            or (verb in self.transitives and _has_object(language, observation))
        ):
            # The impersonal hides a subject that the plain verb has.
            observation.verb, observation.subject = observation.alternative, ""
        elif verb in self.strays:
            observation.verb = self.strays[verb]

    def _choose_slots(self, language: Language, observation: Observation) -> None:
        winners, pairs = self.slots[observation.verb], self.pairs.get(observation.verb, ())
        taken = {dependent.slot for dependent in observation.dependents if dependent.alternative is None}
        for dependent in observation.dependents:
            slot, alternative = dependent.slot, dependent.alternative
            if alternative is None:
                continue
            chosen, other = (alternative, slot) if (slot, alternative) in winners else (slot, alternative)
            if chosen in taken and other not in taken and (slot, alternative) in pairs:
                chosen = other  # "pozbawił go życia": the genitive is taken, so *go* is the accusative
            taken.add(chosen)
            if chosen != slot:
                dependent.slot, dependent.alternative = chosen, None
                observation.frame = join_slots([each.slot for each in observation.dependents])
                if SUBJECT in (slot, chosen):
                    observation.subject = language.subject_kind(observation)


def _by_verb(observations: list[Observation]) -> list[tuple[str, list[Observation]]]:
    verbs: dict[str, list[Observation]] = {}
    for observation in observations:
        verbs.setdefault(observation.verb, []).append(observation)
    return [(verb, verbs[verb]) for verb in sorted(verbs)]


def _has_unclear_slot(observation: Observation) -> bool:
    return any(dependent.alternative is not None for dependent in observation.dependents)


def _verbs_to_merge(observations: Iterable[Observation]) -> list[str]:
    """*Mówić się* hardly has a subject and *mówić* does, so *mówi się* is *mówić*."""
    clear: Counter[str] = Counter()
    unclear: Counter[tuple[str, str]] = Counter()
    for observation in observations:
        if observation.alternative:
            unclear[observation.verb, observation.alternative] += 1
        elif observation.subject and observation.form != "inf":
            clear[observation.verb] += 1
    return [
        verb
        for (verb, plain), count in unclear.items()
        if clear[verb] < OWN_VERB_SHARE * (clear[verb] + count) and clear[plain] > clear[verb] + count
    ]


def _stray_verbs(language: Language, verbs: Mapping[str, list[Observation]]) -> list[tuple[str, str]]:
    """The marked verbs that are likelier to be their plain verb with stray markers, each with that verb.

    One "zyskało się" among 220 of *zyskać* is an impersonal. One "zhańbili się" among 8 is *zhańbić się*.
    """
    strays = []
    for verb, observations in verbs.items():
        plain = verb.rpartition(" ")[0]
        marked = Counter([language.stray_marker_rate(each) for each in observations]) if plain in verbs else None
        if marked and 0.0 not in marked:
            unmarked = Counter([language.stray_marker_rate(each) for each in verbs[plain]])
            is_likelier = _log_likelihood(marked, unmarked, (0.0,)) > _log_likelihood(marked, unmarked, OWN_VERB_SHARES)
            if is_likelier and not _has_own_slot(observations, verbs[plain]):
                strays.append((verb, plain))
    return strays


def _has_own_slot(marked: list[Observation], plain: list[Observation]) -> bool:
    """*Chcieć się* is rare beside *chcieć*, but has a dative."""
    slots = Counter([slot for observation in marked for slot in {d.slot for d in observation.dependents} if slot])
    return any(
        count / len(marked) > OWN_SLOT_ODDS * sum([slot in [d.slot for d in o.dependents] for o in plain]) / len(plain)
        for slot, count in slots.items()
        if count >= max(OWN_SLOT_COUNT, OWN_VERB_SHARE * len(marked))
    )


def _log_likelihood(marked: Mapping[float, int], unmarked: Mapping[float, int], shares: Sequence[float]) -> float:
    """Of these counts by stray rate, averaged over shares and factors: P(no marker) = (1 - share)(1 - factor rate)."""
    logs = [
        sum([count * log(1 - (1 - share) * (1 - factor * rate)) for rate, count in marked.items()], 0.0)
        + sum([count * log((1 - share) * (1 - factor * rate)) for rate, count in unmarked.items()], 0.0)
        for share in shares
        for factor in STRAY_FACTORS
    ]
    top = max(logs)
    return top + log(sum([exp(each - top) for each in logs], 0.0) / len(logs))


def _verbs_to_merge_with_object(language: Language, observations: Sequence[Observation]) -> set[str]:
    """*Robić się* is a verb of its own, but has no object: "robi się porządki" is *robić*."""
    unclear = Counter([(o.verb, o.alternative) for o in observations if o.alternative])
    uses = Counter([observation.verb for observation in observations])
    with_object = [observation for observation in observations if _has_object(language, observation)]
    objects = Counter([observation.verb for observation in with_object])
    unclear_objects = Counter([observation.verb for observation in with_object if observation.alternative])
    return {
        verb
        for (verb, plain), count in unclear.items()
        if unclear_objects[verb] >= OBJECT_SHARE * count and uses[plain] > uses[verb] and objects[plain] > objects[verb]
    }


def _has_object(language: Language, observation: Observation) -> bool:
    """Only a noun phrase in the object's own case counts, not one that is understood or labelled oblique."""
    return any(
        (d.slot, d.case) == (language.object_slot, language.object_case)
        and d.type == "np"
        and not d.link
        and d.relation not in ROLES
        for d in observation.dependents
    )


def _slots_side_by_side(observations: list[Observation], with_unclear: list[Observation]) -> set[tuple[str, str]]:
    """*Pozbawić* and *uczyć* have both an accusative and a genitive."""
    together: list[tuple[str, str]] = []
    for dependents in [observation.dependents for observation in with_unclear if observation.voice == "act"]:
        unclear = {(d.slot, d.alternative) for d in dependents if d.slot and d.alternative}
        together += [pair for pair in unclear if sum(d.slot in pair for d in dependents) > 1]
    least = max(PAIR_SHARE * sum(observation.voice == "act" for observation in observations), 3.0)
    found = [pair for pair, count in Counter(together).items() if count >= least and SUBJECT not in pair]
    return {*found, *[(alternative, slot) for slot, alternative in found]}


def _winning_alternatives(observations: list[Observation], drops_objects: bool) -> set[tuple[str, str]]:
    slots: list[str] = []
    pairs: list[tuple[str, str]] = []
    unforced: list[tuple[str, str]] = []
    for observation in observations:
        for dependent in observation.dependents:
            if dependent.alternative is None:
                if not is_controlled_subject(observation, dependent):
                    slots.append(dependent.slot)
                continue
            pairs.append((dependent.slot, dependent.alternative))
            if dependent.alternative == CASE_PREFIX + dependent.case and not is_negated(observation):
                unforced.append(pairs[-1])
    clear, governed, winners = Counter(slots), Counter(unforced), set()
    for (slot, alternative), count in Counter(pairs).items():
        # "No slot" has no count of its own: it is the occurrences that lack the other one.
        lacking = len(observations) - count - clear[slot or alternative]
        if slot != SUBJECT:
            wins = (clear[alternative] if alternative else lacking) > (clear[slot] if slot else lacking)
            wins |= bool(slot) and governed[slot, alternative] >= max(GOVERNED_COUNT, GOVERNED_ODDS * clear[slot])
            if not slot and has_marker(alternative):
                wins |= clear[alternative] > max(count, CONTESTED_SHARE * len(observations))
        elif any(observation.voice == "either" for observation in observations):
            wins = _has_true_passive(observations, alternative)
        elif drops_objects:  # a thing is the object of any transitive verb: "この本は読んだ", but "この本は売れた"
            wins = clear[alternative] > OBJECT_SHARE * (len(observations) - count)
        else:
            wins = clear[alternative] > PASSIVE_ODDS * (len(observations) - count - clear[alternative])
        if wins:
            winners.add((slot, alternative))
    return winners


def _has_true_passive(observations: list[Observation], object_slot: str) -> bool:
    """A verb has a passive if its active forms have objects. One without any is a deponent if it is ever finite."""
    known = [observation for observation in observations if observation.voice != "either"]
    if not known:
        return all(observation.form == "part" for observation in observations)
    objects = sum([any(d.slot == object_slot for d in observation.dependents) for observation in known])
    return objects >= OBJECT_SHARE * len(known)
