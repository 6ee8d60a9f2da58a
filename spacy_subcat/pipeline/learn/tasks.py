"""What a worker does with one partition, the sorted observations of some lemmas: count them, and later write entries.

Between the two, the calling process learns from all partitions' counts what holds for all verbs.
"""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from ...caseframes.alternations import add_reflexive_alternations
from ...core.entry import Entry
from ...core.use import Use
from ...filters.counts import Counts
from ...filters.prior import LeaningFilter
from ...languages import Language
from ...lexicon.lexicon import ENTRY
from ...parallel.shared import Shared
from ...resolve.revisions import Revisions
from ...store.learnt import table_of_lemmas, write_analyses
from ...store.partitions import LemmaObservations, Partition
from .entries import EntryWriter
from .leaning import Choices, complete
from .recount import Repeated


class Written(NamedTuple):
    lines: list[tuple[str, int, bytes]]
    """Each verb, its count and its encoded entry."""
    frames: Counter[str]
    """The weight of each frame among all verbs."""
    dropped: dict[str, int]
    """The verbs that the user dropped, with their counts."""


def count_partition(
    partition: Partition, rules: Shared[tuple[Language, Revisions, Choices | None]], with_fillers: bool
) -> tuple[Revisions, Counts]:
    """Decide what the partition's sentences leave open, and count. The counts are only for merging."""
    language, repaired, choices = rules.value
    revisions, counts = Revisions(named=repaired.named), Counts(language, with_fillers=with_fillers)
    for lemma in partition.lemmas(sources=False):
        repaired.repair_lemmas(language, lemma.observations)
        if taken := choices and choices.of_lemma(lemma.observations, lemma.distinct):
            revisions.merge(taken)
        for verb, its_observations in (taken.revised if taken else revisions.learn)(language, lemma.observations):
            counts.add(verb, its_observations)
    counts.evidence.settle()
    # Results travel by plain pickle, which can't name a class that was defined in a function or a notebook.
    del counts.language
    return revisions, counts


def write_partition(
    partition: Partition, learnt: Shared[tuple[Revisions, EntryWriter]], folder: Path | None
) -> tuple[Written, str]:
    """With the name of the file of its analyses, which goes into the build's folder if there is one."""
    written, lemmas = Written([], Counter(), {}), list(partition.lemmas())
    uses = write_entries(lemmas, *learnt.value, written)
    return written, write_analyses(folder, table_of_lemmas(lemmas, uses)) if folder else ""


def write_entries(
    lemmas: list[LemmaObservations], revisions: Revisions, writer: EntryWriter, written: Written
) -> list[Use]:
    """Adds them to `written`, and returns the use of each observation in turn."""
    uses: list[Use] = []
    for lemma in lemmas:
        repeated, scale = _repeated(lemma), lemma.distinct / len(lemma.observations)
        verbs, entries = dict(revisions.revised(writer.language, lemma.observations)), {}
        by_id: dict[int, Use] = {}
        for verb, observations in verbs.items():
            entries[verb], its_uses = writer.entry(verb, observations, repeated, scale)
            by_id.update(zip(map(id, observations), its_uses, strict=True))
        uses += map(by_id.__getitem__, map(id, lemma.observations))
        for verb in sorted(writer.decisions.dropped.intersection(verbs)):
            written.dropped[verb] = entries.pop(verb).count
            del verbs[verb]
        if writer.inducer:
            add_reflexive_alternations(writer.language, writer.inducer.space, entries, verbs)
        for verb, entry in entries.items():
            for case_frame in entry.case_frames:
                case_frame.substitutes = [v for v in case_frame.substitutes if v not in writer.decisions.dropped]
            if isinstance(writer.filter, LeaningFilter):
                complete(entry, writer.filter.entries)
            written.lines.append((verb, entry.count, ENTRY.dump_json(entry)))
            written.frames.update(frame_weights(entry))
    return uses


def frame_weights(entry: Entry) -> dict[str, int]:
    """From distinct counts. A verb weighs sqrt(total), since an unknown verb is more like a rare one than like *be*."""
    total = entry.count - entry.repeats
    return {frame.frame: round((frame.count - frame.repeats) / total * total**0.5) for frame in entry.frames}


def _repeated(lemma: LemmaObservations) -> Repeated:
    """A lemma's repeats, shared out among its observations. Those of a sample stand for the rest."""
    observations, weights, repeats = lemma.observations, lemma.weights, lemma.repeats
    if not repeats:
        return {}
    own = {id(each): weight - 1 for each, weight in zip(observations, weights, strict=True) if weight > 1}
    own = own or dict.fromkeys(map(id, observations), 1)
    scale = repeats / sum(own.values())
    return {key: number * scale for key, number in own.items()}
