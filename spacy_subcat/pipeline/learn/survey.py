"""The first pass over a store: settles the corpus's lemmas, sorts the observations by them, and counts."""

from collections import Counter
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from typing import Any

from ...errors import SubcatError
from ...examples import count_words
from ...filters.counts import Counts
from ...resolve.lemmas import choose_lemmas
from ...resolve.merges import MergedRevisions
from ...resolve.nouns import repair_nouns
from ...resolve.revisions import Revisions
from ...store.other_words import count_other_words
from ...store.partitions import Partition
from ...store.sorting import Sorter
from .leaning import Prior
from .tasks import count_partition
from .work import Work


@dataclass
class Survey:
    counts: Counts
    revisions: MergedRevisions = field(default_factory=MergedRevisions)
    """With the user's merges."""
    lemmas: set[str] = field(default_factory=set)
    """Those that there are after the repairs, and before the merges."""
    doubted: set[str] = field(default_factory=set)
    """The lemmas and verbs whose fate turns on whether a decision names them."""
    aside: dict[str, tuple[int, str]] = field(default_factory=dict)
    """The table `set_aside`."""
    common: Mapping[str, int] = field(default_factory=dict)
    """The counts of words in a sample of the sentences."""
    corpus: dict[str, Any] = field(default_factory=dict)
    """For the lexicon's header."""


def take_survey(work: Work, prior: Prior | None) -> tuple[Survey, list[Partition]]:
    settings, language, runner = work.method.settings.lexicon, work.language, work.runner
    survey = Survey(Counts(language, with_fillers=settings.case_frames, limit=settings.max_fillers))
    revisions, counts = survey.revisions, survey.counts
    with work.store.open_sorter(work.scratch, with_repeats=settings.learn_from_repeats, threads=runner.cores) as sorter:
        _revise_lemmas(survey, sorter, work, prior)
        survey.common = count_words(sorter.sentences() if settings.examples else [])
        partitions = sorter.sort(revisions.filing, runner, settings.max_occurrences)
    if not partitions:
        raise SubcatError("no verb of the corpus has a usable lemma: check its lemmas, and --lang")
    survey.corpus = _describe_corpus(work, partitions, sorter.repeats)

    rules = runner.share((language, revisions, prior.choices if prior else None), work.scratch)
    tasks = [(partition, rules, counts.with_fillers) for partition in partitions]
    for partition, (decided, counted) in zip(partitions, runner.starmap(count_partition, tasks), strict=True):
        Revisions.merge(revisions, decided)
        counts.merge(counted)
        work.advance(partition.total)
    if prior:
        Revisions.merge(revisions, prior.choices.of_others(counts.frames))
    survey.doubted |= revisions.doubted
    return survey, partitions


@dataclass
class _Noting:
    """A set of lemmas that notes which ones it is asked about."""

    lemmas: Container[str]
    asked: set[str]

    def __contains__(self, lemma: Any) -> bool:
        self.asked.add(lemma)
        return lemma in self.lemmas


def _revise_lemmas(survey: Survey, sorter: Sorter, work: Work, prior: Prior | None) -> None:
    counts, revisions, decisions = sorter.words, survey.revisions, work.method.decisions
    revisions.nouns, revisions.named = repair_nouns(sorter.noun_forms(), work.language), frozenset(decisions.named)
    named = _Noting(decisions.named | prior.lemmas if prior else decisions.named, survey.doubted)
    others, kept = count_other_words(work.store.shards, work.scratch), _Noting(decisions.kept, survey.doubted)
    repairs, aside = choose_lemmas(counts, sorter.finite, others, work.language, named, kept)
    if prior:
        prior.repair(counts, repairs, aside)
        revisions.nouns |= prior.revisions.nouns
    for (lemma, word), repaired in sorted(repairs.items()):
        revisions.lemmas.setdefault(lemma, {})[word] = repaired
    revisions.add_merges(prior.merges | decisions.merges if prior else decisions.merges, counts)
    totals, reasons = Counter[str](), dict(sorted(aside.values()))
    for pair, (headword, _) in aside.items():
        totals[headword] += sorter.occurrences(pair)
    survey.aside = {word: (total, reasons[word]) for word, total in totals.items()}
    survey.lemmas = {new for pair in counts if (new := repairs.get(pair, pair[0]))}


def _describe_corpus(work: Work, partitions: list[Partition], repeats: int) -> dict[str, Any]:
    infos = work.store.infos
    return {
        "files": list(dict.fromkeys(info.file for info in infos if info.file)),
        "parsers": sorted({info.parser for info in infos if info.parser}),
        "sentences": sum(info.sentences for info in infos),
        "tokens": sum(info.tokens for info in infos),
        "observations": len(work.store),
        "repeats": repeats,
        "without_lemma": len(work.store) - sum(partition.total for partition in partitions),
        "skipped": [fault for info in infos for fault in info.skipped],
    }
