"""Observations sorted by lemma and cut into parts, in flat memory and by any number of workers.

A run is some shards' observations in one temporary file, divided by part. A part is its share of every run.
"""

import zlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa

from ..core.observation import Observation
from ..parallel.runners import Runner, Shared, share
from .coding import Numbers
from .packed import Packed, load, save
from .phrases import Repairs, write_verb_phrases
from .shards import pack_shard, packed_path, read_info

if TYPE_CHECKING:
    from .repeats import Repeats, Weights

# Every run has a piece of every part, so both grow with the corpus: from the least size to the most.
PARTS, PART_ROWS = 100, (25_000, 200_000)
RUNS, RUN_ROWS = 32, (110_000, 1_000_000)


@dataclass
class Part:
    runs: list[Path]
    number: int
    sizes: Numbers
    """For each run and lemma, its rows there."""
    totals: list[int]
    """Each lemma's distinct occurrences in the corpus: more than its rows, if those are a sample."""
    repeats: list[int]
    """Each lemma's other occurrences, which have no rows."""

    @property
    def total(self) -> int:
        return sum(self.totals) + sum(self.repeats)

    def lemmas(self, *, sources: bool = True) -> Iterator[tuple[list[Observation], int]]:
        """Each lemma's observations in corpus order, and its distinct occurrences in the corpus."""
        packed = Packed.joined([load(run, self.number) for run in self.runs], distinct=False)
        rows = chain.from_iterable(packed.observations(self._order(), sources=sources))
        for size, total in zip(self.sizes.sum(axis=0).tolist(), self.totals, strict=True):
            if size:
                yield list(islice(rows, size)), total

    def weights(self) -> Iterator[tuple[list[int], int]]:
        """In step with `lemmas`: how many occurrences each observation stands for, and the lemma's repeats."""
        weights = np.concatenate([_load_weights(run, self.number) for run in self.runs])
        rows = iter(weights[self._order()].tolist())
        for size, repeats in zip(self.sizes.sum(axis=0).tolist(), self.repeats, strict=True):
            if size:
                yield list(islice(rows, size)), repeats

    def _order(self) -> Numbers:
        lemmas = np.tile(np.arange(len(self.totals)), len(self.runs)).repeat(self.sizes.ravel())
        return lemmas.argsort(kind="stable")


def _load_weights(run: Path, part: int) -> Numbers:
    with np.load(run.with_suffix(".npz")) as parts:
        return parts[f"arr_{part}"]


@dataclass
class _Plan:
    filing: Repairs
    ranks: dict[str | None, int]
    totals: Numbers
    firsts: list[int]
    """The rank of each part's first lemma, and then the number of lemmas."""
    limit: int | None
    repairs: Repairs | None


def write_parts(
    shards: Sequence[Path],
    words: Mapping[tuple[str, str], int],
    filing: Repairs,
    folder: Path,
    runner: Runner,
    *,
    limit: int | None = None,
    phrases_under: Repairs | None = None,
    repeats: "Repeats | None" = None,
) -> list[Part]:
    """`words` are the shards' `lemma_counts`, less any `repeats`. Those are left out of the parts.

    A lemma with more than `limit` occurrences gets a random sample of about that many, the same every time.
    With `phrases_under`, the verbs' phrases are counted on the way, for `phrases.sum_phrases`.
    """
    counts: Counter[str] = Counter()
    left_out: Counter[str] = Counter()
    for key, count in words.items():
        if (lemma := filing.get(key, key[0])) is not None:
            counts[lemma] += count
            left_out[lemma] += repeats.words[key] if repeats else 0
    lemmas = sorted(counts)
    totals = np.array([counts[lemma] for lemma in lemmas], np.int64)
    firsts = _cuts([min(counts[lemma], limit or counts[lemma]) for lemma in lemmas], PARTS, PART_ROWS)
    ranks: dict[str | None, int] = {None: -1} | {lemma: rank for rank, lemma in enumerate(lemmas)}
    plan = share(_Plan(filing, ranks, totals, firsts, limit, phrases_under), folder)
    groups = pairwise(_cuts([read_info(shard).observations for shard in shards], RUNS, RUN_ROWS))
    weights = repeats.weights if repeats else []
    tasks = [(shards[first:end], folder / f"run-{first}.arrow", plan, weights[first:end]) for first, end in groups]
    sizes = np.array(list(runner.starmap(_write_run, tasks)))
    pa.default_memory_pool().release_unused()
    for shard in shards:
        packed_path(shard, folder).unlink(missing_ok=True)
    runs = [path for _, path, _, _ in tasks]
    return [
        Part(
            runs,
            number,
            sizes[:, first:end],
            totals[first:end].tolist(),
            [left_out[each] for each in lemmas[first:end]],
        )
        for number, (first, end) in enumerate(pairwise(firsts))
    ]


def _cuts(sizes: Sequence[int], groups: int, bounds: tuple[int, int]) -> list[int]:
    """Where each group of these items starts, and where the last ends."""
    most = min(max(sum(sizes) // groups, bounds[0]), bounds[1])
    cuts, rows = [], most + 1
    for at, size in enumerate(sizes):
        if rows + size > most:
            cuts.append(at)
            rows = 0
        rows += size
    return [*cuts, len(sizes)]


def _write_run(shards: Sequence[Path], path: Path, shared: Shared[_Plan], of_shards: "Sequence[Weights]") -> Numbers:
    """Returns each lemma's number of rows."""
    plan = shared.get()
    packed = Packed.joined([pack_shard(shard, path.parent) for shard in shards], distinct=True)
    if plan.repairs is not None:
        write_verb_phrases(packed, plan.repairs, path)
    words, word_of = packed.distinct("lemma", "word")
    filed = [plan.ranks[plan.filing.get((lemma, word.lower()), lemma)] for lemma, word in words]
    ranks = np.array(filed, np.int32)[word_of]
    weights = np.concatenate([each.dense() for each in of_shards]) if of_shards else np.ones(len(packed), np.int32)
    ranks[weights == 0] = -1
    if plan.limit and len(plan.totals):
        (rows,) = np.nonzero(plan.totals[ranks] > plan.limit)
        ranks[rows[_lots(packed, rows) % plan.totals[ranks[rows]] >= plan.limit]] = -1
    order = ranks.argsort(kind="stable")
    cuts = ranks.searchsorted(plan.firsts, sorter=order)
    save(path, (packed.take(order[first:end]).without_unused_strings() for first, end in pairwise(cuts)))
    np.savez(path.with_suffix(".npz"), *[weights[order[first:end]] for first, end in pairwise(cuts)])
    return np.bincount(ranks[ranks >= 0], minlength=len(plan.totals)).astype(np.int32)


def _lots(packed: Packed, rows: Numbers) -> Numbers:
    """The lot falls by the sentence, so the sample doesn't depend on the files, nor on which copy of it is first."""
    ids, texts = (packed.strings.take(packed.verbs[name][rows]).to_pylist() for name in ("sent_id", "text"))
    places = zip(ids, packed.verbs["token_id"][rows].tolist(), texts, strict=True)
    return np.array([zlib.crc32(f"{text or sent_id}\t{word}".encode()) for sent_id, word, text in places], np.int64)
