"""The two passes over one part of the sorted observations. They run in any process."""

from collections import Counter
from typing import NamedTuple

from ..acquire.counts import Counts
from ..acquire.revisions import Revisions
from ..languages import get_language
from ..lexicon import ENTRY
from ..store.parts import Part
from ..store.runners import Shared
from .entries import EntryWriter, scale_counts


class Written(NamedTuple):
    lines: list[tuple[str, int, bytes]]
    """Each verb, its count and its encoded entry."""
    frames: Counter[str]
    """The weight of each frame among all verbs."""


def count_part(part: Part, lang: str, repaired: Shared[Revisions], with_fillers: bool) -> tuple[Revisions, Counts]:
    """Decide what the part's sentences leave open, and count."""
    language = get_language(lang)
    revisions, counts = Revisions(), Counts(language, with_fillers=with_fillers)
    repair_lemmas = repaired.get().repair_lemmas
    for observations, _ in part.lemmas(sources=False):
        repair_lemmas(language, observations)
        for verb, its_observations in revisions.learn(language, observations):
            counts.add(verb, its_observations)
    counts.evidence.settle()
    return revisions, counts


def write_part(part: Part, learnt: Shared[tuple[Revisions, EntryWriter]]) -> Written:
    revisions, writer = learnt.get()
    written = Written([], Counter())
    for observations, total in part.lemmas():
        for verb, its_observations in revisions.revised(writer.language, observations):
            entry = writer.entry(verb, its_observations)
            if total > len(observations):
                scale_counts(entry, total / len(observations))
                entry.sample = len(its_observations)
            written.lines.append((verb, entry.count, ENTRY.dump_json(entry)))
            # An unknown verb is more like the many rare verbs than like *be*.
            written.frames.update({frame.frame: round(frame.probability * entry.count**0.5) for frame in entry.frames})
    return written
