"""The two passes over one part of the sorted observations. They run in any process."""

from collections import Counter
from typing import NamedTuple

from ...core.observation import Observation
from ...filters.counts import Counts
from ...languages import Language
from ...lexicon.lexicon import ENTRY
from ...parallel.runners import Shared
from ...resolve.revisions import Revisions
from ...store.partitions import Part
from .entries import EntryWriter
from .recount import Repeated


class Written(NamedTuple):
    lines: list[tuple[str, int, bytes]]
    """Each verb, its count and its encoded entry."""
    frames: Counter[str]
    """The weight of each frame among all verbs."""


def count_part(part: Part, rules: Shared[tuple[Language, Revisions]], with_fillers: bool) -> tuple[Revisions, Counts]:
    """Decide what the part's sentences leave open, and count. The counts are only for merging."""
    language, repaired = rules.get()
    revisions, counts = Revisions(), Counts(language, with_fillers=with_fillers)
    for observations, _ in part.lemmas(sources=False):
        repaired.repair_lemmas(language, observations)
        for verb, its_observations in revisions.learn(language, observations):
            counts.add(verb, its_observations)
    counts.evidence.settle()
    # Results travel by plain pickle, which can't name a class that was defined in a function or a notebook.
    del counts.language
    return revisions, counts


def write_part(part: Part, learnt: Shared[tuple[Revisions, EntryWriter]]) -> Written:
    revisions, writer = learnt.get()
    written = Written([], Counter())
    for (observations, total), (weights, repeats) in zip(part.lemmas(), part.weights(), strict=True):
        repeated = _repeated(observations, weights, repeats)
        for verb, its_observations in revisions.revised(writer.language, observations):
            entry = writer.entry(verb, its_observations, repeated, total / len(observations))
            written.lines.append((verb, entry.count, ENTRY.dump_json(entry)))
            # An unknown verb is more like the many rare verbs than like *be*.
            distinct = entry.count - entry.repeats
            for frame in sorted(entry.frames, key=lambda frame: (frame.repeats - frame.count, frame.frame)):
                written.frames[frame.frame] += round((frame.count - frame.repeats) / distinct * distinct**0.5)
    return written


def _repeated(observations: list[Observation], weights: list[int], repeats: int) -> Repeated:
    """A lemma's repeats, shared out among its observations. Those of a sample stand for the rest."""
    if not repeats:
        return {}
    own = {id(each): weight - 1 for each, weight in zip(observations, weights, strict=True) if weight > 1}
    own = own or dict.fromkeys(map(id, observations), 1)
    scale = repeats / sum(own.values())
    return {key: number * scale for key, number in own.items()}
