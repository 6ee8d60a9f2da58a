"""Verbs that the user merged, as a revision of observations: of the corpus, and of new text alike."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from ..acquire.revisions import Revisions
from ..languages import Language
from ..observation import Observation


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
    """Observations are sorted by `lemmas`, so there the lemmas that a merge connects are filed as one.

    Their true repairs are in `unmerged`: *zdawać się* can join *wydawać się* while *zdawać* stays.
    """

    merges: dict[str, str] = field(default_factory=dict)
    unmerged: Revisions = field(default_factory=Revisions)

    def add_merges(self, merges: Mapping[str, str], words: Iterable[tuple[str, str]]) -> None:
        """`words` has each lemma of the corpus with each of its words, in lower case."""
        self.merges = dict(merges)
        filed = _connected_lemmas(merges)
        for lemma, word in words if merges else ():
            repairs = self.lemmas.get(lemma, {})
            if (repaired := repairs.get(word, lemma)) in filed:
                if lemma not in self.unmerged.lemmas:
                    self.unmerged.lemmas[lemma] = dict(repairs)
                self.lemmas.setdefault(lemma, {})[word] = filed[repaired]

    def repair_lemma(self, language: Language, observation: Observation) -> None:
        if observation.lemma in self.unmerged.lemmas:
            self.unmerged.repair_lemma(language, observation)
        else:
            super().repair_lemma(language, observation)
        if not self.merges:
            return
        lemma, alternative = observation.lemma, observation.alternative
        observation.verb = merged_verb(self.merges, observation.verb, lemma)
        if alternative:
            alternative = merged_verb(self.merges, alternative, lemma)
            observation.alternative = alternative if alternative != observation.verb else None
        if lemma in self.merges and (new := merged_verb(self.merges, lemma)) == observation.verb.partition(" ")[0]:
            observation.lemma = new

    def to_json(self) -> dict[str, Any]:
        merged = {"merges": self.merges, "unmerged": self.unmerged.lemmas} if self.merges else {}
        return super().to_json() | merged

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        revisions = super().from_json(data)
        revisions.merges, revisions.unmerged = data.get("merges", {}), Revisions(data.get("unmerged", {}))
        return revisions


def _connected_lemmas(merges: Mapping[str, str]) -> dict[str, str]:
    """For each lemma that a merge touches, the first of all that merges connect it with."""
    groups: dict[str, set[str]] = {}
    for verb, into in merges.items():
        group = {other for lemma in lemmas_of(verb) + lemmas_of(into) for other in groups.get(lemma, [lemma])}
        groups |= dict.fromkeys(group, group)
    return {lemma: min(group) for lemma, group in groups.items()}
