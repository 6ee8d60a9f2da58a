"""What one sentence leaves open and the corpus decides.

*Nie szukam książki* and *nie czytam książki* look the same. The verbs' other sentences show that
*szukać* governs the genitive, and that *czytać* has it only from the negation.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from ..frames import SUBJECT, join_slots
from ..languages import Language
from ..observation import Observation

# A marker that makes a verb of its own shows in unambiguous forms at least this often.
OWN_VERB_SHARE = 0.3


@dataclass
class Revisions:
    lemmas: dict[str, dict[str, str | None]] = field(default_factory=dict)
    """For a doubtful lemma and a word in lower case, the right lemma; None if it is unknown."""
    verbs: set[str] = field(default_factory=set)
    """The verbs whose ambiguous occurrences belong to their alternative."""
    slots: dict[str, set[tuple[str, str]]] = field(default_factory=dict)
    """For each verb, the pairs of a slot and its alternative where the alternative wins."""

    def to_json(self) -> dict[str, Any]:
        slots = {verb: sorted(map(list, pairs)) for verb, pairs in sorted(self.slots.items())}
        return {"lemmas": self.lemmas, "verbs": sorted(self.verbs), "slots": slots}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        slots = {verb: {(slot, other) for slot, other in pairs} for verb, pairs in data["slots"].items()}
        return cls(data["lemmas"], set(data["verbs"]), slots)

    def learn(self, language: Language, observations: Sequence[Observation]) -> None:
        """Decide for the verbs of one lemma, and revise its observations."""
        for observation in observations:
            self.repair_lemma(language, observation)
        self.verbs.update(_verbs_to_merge(observations))
        by_verb = defaultdict(list)
        for observation in observations:
            self._choose_verb(observation)
            by_verb[observation.verb].append(observation)
        for verb, its_observations in by_verb.items():
            if winners := _winning_alternatives(its_observations):
                self.slots[verb] = winners
                for observation in its_observations:
                    self._choose_slots(language, observation)

    def apply(self, language: Language, observation: Observation) -> None:
        """Revise an observation in place."""
        self.repair_lemma(language, observation)
        self._choose_verb(observation)
        if observation.verb in self.slots:
            self._choose_slots(language, observation)

    def repair_lemma(self, language: Language, observation: Observation) -> None:
        if observation.lemma in self.lemmas and (lemma := self.lemmas[observation.lemma].get(observation.word.lower())):
            observation.lemma = lemma
            observation.verb, observation.alternative = language.verb_key(observation)

    def _choose_verb(self, observation: Observation) -> None:
        if observation.alternative and observation.verb in self.verbs:
            # The impersonal hides a subject that the plain verb has.
            observation.verb, observation.subject = observation.alternative, ""

    def _choose_slots(self, language: Language, observation: Observation) -> None:
        winners = self.slots[observation.verb]
        for dependent in observation.dependents:
            if dependent.alternative is not None and (dependent.slot, dependent.alternative) in winners:
                dependent.slot, dependent.alternative = dependent.alternative, None
                observation.frame = join_slots([each.slot for each in observation.dependents])
                if dependent.slot == SUBJECT:
                    observation.subject = language.subject_kind(observation)


def _verbs_to_merge(observations: Iterable[Observation]) -> list[str]:
    """*Mówić się* hardly has a subject and *mówić* does, so *mówi się* is *mówić*."""
    clear: Counter[str] = Counter()
    unclear: Counter[tuple[str, str]] = Counter()
    for observation in observations:
        if observation.alternative:
            unclear[observation.verb, observation.alternative] += 1
        elif observation.subject:
            clear[observation.verb] += 1
    return [
        verb
        for (verb, plain), count in unclear.items()
        if clear[verb] < OWN_VERB_SHARE * (clear[verb] + count) and clear[plain] > clear[verb] + count
    ]


def _winning_alternatives(observations: Sequence[Observation]) -> set[tuple[str, str]]:
    clear: Counter[str] = Counter()
    unclear: Counter[tuple[str, str]] = Counter()
    for observation in observations:
        for dependent in observation.dependents:
            if dependent.alternative is None:
                clear[dependent.slot] += 1
            else:
                unclear[dependent.slot, dependent.alternative] += 1
    winners = set()
    for (slot, alternative), count in unclear.items():
        # "No slot" has no count of its own: it is the occurrences that lack the other one.
        lacking = len(observations) - count - clear[slot or alternative]
        if (clear[alternative] if alternative else lacking) > (clear[slot] if slot else lacking):
            winners.add((slot, alternative))
    return winners
