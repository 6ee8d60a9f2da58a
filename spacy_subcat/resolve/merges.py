"""Applies the user's decisions that two verbs are one, to the observations of the corpus and of new text alike."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from ..core.observation import Observation
from ..languages import Language
from .revisions import Revisions


def lemmas_of(verb: str) -> list[str]:
    """The lemmas that a key may come from: `bać` for `bać się`. In some languages a lemma has spaces too."""
    words = verb.split(" ")
    return [" ".join(words[:count]) for count in range(1, len(words) + 1)]


def merged_verb(merges: Mapping[str, str], verb: str, lemma: str | None = None) -> str:
    """The key that a verb ends under.

    A lemma takes its marked verbs along: with `bac` in `bać`, `bac się` is `bać się`. A merge that
    names a marked verb on either side moves only the verb that it names.
    """
    lemma = lemma or verb.partition(" ")[0]
    seen = set()
    while verb not in seen:
        seen.add(verb)
        if verb in merges:
            verb = merges[verb]
        elif lemma in merges and " " not in merges[lemma] and verb.startswith(f"{lemma} "):
            verb = merges[lemma] + verb.removeprefix(lemma)
        else:
            return verb
        lemma = verb.partition(" ")[0]
    raise ValueError(f"the merges of {verb!r} form a circle")


@dataclass
class MergedRevisions(Revisions):
    merges: dict[str, str] = field(default_factory=dict)

    def add_merges(self, merges: Mapping[str, str], words: Iterable[tuple[str, str]]) -> None:
        """`words` has each lemma of the corpus with each of its words, in lower case.

        Where whole lemmas are merged, that is one more repair of these words, for all that reads `lemmas`.
        """
        self.merges = dict(merges)
        groups = _connected_lemmas(merges.items())
        partly = {groups[verb] for pair in merges.items() for verb in pair if " " in verb}
        for lemma, word in words if merges else ():
            repaired = self.lemmas.get(lemma, {}).get(word, lemma)
            if repaired and repaired in merges and groups[repaired] not in partly:
                self.lemmas.setdefault(lemma, {})[word] = merged_verb(merges, repaired)

    def repairs(self) -> dict[tuple[str, str], str | None]:
        return {(lemma, word): new for lemma, words in self.lemmas.items() for word, new in words.items()}

    def filing(
        self, words: Iterable[tuple[str, str]], renamed: Iterable[tuple[str, str]]
    ) -> dict[tuple[str, str], str | None]:
        """The lemma to sort each of these words under, so that all of a verb's observations come together.

        *Zdawać się* can join *wydawać się* while *zdawać* stays a verb, so those lemmas are filed as one.
        A lemma goes by its first word, since the lemma *bát se* and *bát* with *se* are one verb.
        `renamed` has the lemmas whose keys begin otherwise, with those keys.
        """
        filed, groups = self.repairs(), _connected_lemmas([*self.merges.items(), *renamed])
        for key in words:
            if lemma := filed.get(key, key[0]):
                first = lemma.partition(" ")[0]
                if (under := groups.get(first, first)) != lemma:
                    filed[key] = under
        return filed

    def repair_lemma(self, language: Language, observation: Observation) -> None:
        super().repair_lemma(language, observation)
        if not self.merges:
            return
        observation.verb = merged_verb(self.merges, observation.verb, observation.lemma)
        if observation.alternative:
            alternative = merged_verb(self.merges, observation.alternative, observation.lemma)
            observation.alternative = alternative if alternative != observation.verb else None

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | ({"merges": self.merges} if self.merges else {})

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        revisions = super().from_json(data)
        revisions.merges = data.get("merges", {})
        return revisions


def _connected_lemmas(merges: Iterable[tuple[str, str]]) -> dict[str, str]:
    """For each lemma that a merge touches, the first of all that merges connect it with."""
    groups: dict[str, set[str]] = {}
    for verb, into in merges:
        group = {other for lemma in lemmas_of(verb) + lemmas_of(into) for other in groups.get(lemma, [lemma])}
        groups |= dict.fromkeys(group, group)
    return {lemma: min(group) for lemma, group in groups.items()}
