"""A build that leans on another lexicon, its prior: what it takes over of that one's repairs, odds and frames.

Counts stay the corpus's own. A verb or a frame that only the prior has gets a count of 0.
"""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from ...core.entry import Entry, Frame
from ...core.observation import Observation
from ...errors import SubcatError
from ...filters.arguments.judging import ArgumentFilter
from ...filters.arguments.model import ArgumentModel, VerbOdds
from ...filters.counts import Counts
from ...filters.prior import STRENGTH, LeaningFilter, mix, odds_of, prior_count, prior_share, with_prior_odds
from ...filters.protocols import Filter
from ...languages import get_language
from ...lexicon.analyzer import VerbAnalyzer
from ...lexicon.decisions.frames import decide_frames
from ...lexicon.decisions.table import Decisions
from ...lexicon.lexicon import ENTRY, Lexicon
from ...resolve.lemmas import Pair
from ...resolve.merges import lemmas_of, merged_verb
from ...resolve.revisions import Revisions

CORPUS, BOTH, PRIOR = "corpus", "both", "prior"
"""The values of `Frame.support`."""
UNUSED = ("case_frames", "alternations", "constraints", "rejected")


@dataclass
class Choices:
    """The prior's decisions between alternatives. They hold for a lemma that it has seen more often than the corpus."""

    revisions: Revisions
    counts: Mapping[str, int]

    def of_lemma(self, observations: Sequence[Observation], size: int) -> Revisions | None:
        verbs = {verb for each in observations for verb in (each.verb, each.alternative) if verb}
        return self.of(verbs) if sum(self.counts.get(verb, 0) for verb in verbs) > size else None

    def of(self, verbs: set[str]) -> Revisions:
        chosen: dict[str, Any] = {}
        for name in (each.name for each in fields(Revisions) if each.name not in ("lemmas", "nouns", "named")):
            table = getattr(self.revisions, name)
            chosen[name] = {v: table[v] for v in verbs if v in table} if isinstance(table, dict) else verbs & table
        return Revisions(**chosen)

    def of_others(self, verbs: Container[str]) -> Revisions:
        known = {*self.counts, *self.revisions.verbs, *self.revisions.transitives}
        return self.of({verb for verb in known if verb not in verbs})


class Prior:
    def __init__(self, lexicon: Lexicon, decisions: Decisions) -> None:
        """The user's decisions overrule it."""
        self.decisions, self.revisions, self.set_aside = decisions, lexicon.revisions, lexicon.set_aside
        self.model, self.usual = ArgumentModel.from_json(lexicon.table("arguments")), lexicon.table("frames")
        self.entries = {v: _essentials(lexicon, v) for v in lexicon if merged_verb(decisions.merges, v) == v}
        self.lemmas = {lemma for verb in self.entries for lemma in lemmas_of(verb)}
        self.merges = {verb: into for verb, into in self.revisions.merges.items() if self._is_free(verb, into)}
        self.choices = Choices(self.revisions, {verb: entry.evidence for verb, entry in self.entries.items()})
        self.language = get_language(lexicon.lang)
        self.odds: Mapping[str, VerbOdds] = {}

    def _is_free(self, *verbs: str | None) -> bool:
        return all(self.decisions.named.isdisjoint(lemmas_of(verb)) for verb in verbs if verb)

    def repair(
        self, counts: Mapping[Pair, int], repairs: dict[Pair, str | None], aside: dict[Pair, tuple[str, str]]
    ) -> None:
        """Add its repairs to those of `choose_lemmas`. A lemma that the corpus has often isn't set aside for it."""
        totals: Counter[str] = Counter()
        for (lemma, _), count in counts.items():
            totals[lemma] += count
        for pair, new in self.revisions.repairs().items():
            lemma = pair[0]
            if not self._is_free(lemma, new) or (new is None and totals[lemma] >= STRENGTH):
                continue
            repairs[pair] = new
            if new:
                aside.pop(pair, None)
            elif pair in counts and lemma in self.set_aside:
                aside.setdefault(pair, (lemma, f"{self.set_aside[lemma].reason} in the prior's corpus"))

    def with_odds(self, filter: Filter, counts: Counts) -> Filter:
        """Only the default filter takes odds, and only from a lexicon that has some."""
        if isinstance(filter, ArgumentFilter) and self.model:
            filter = with_prior_odds(filter, counts, self.model, self.entries)
            self.odds = filter.verbs
        return filter

    def with_frames(self, filter: Filter, part: str) -> Filter:
        return LeaningFilter(filter, self.entries, part)

    def usual_frames(self, ours: dict[str, float], size: int) -> dict[str, float]:
        mixed = mix(ours, self.usual, prior_share(sum(self.choices.counts.values()), size))
        return dict(Counter(mixed).most_common())

    def other_entries(self, written: Container[str]) -> Iterator[Entry]:
        """Those of the verbs that the corpus lacks."""
        for verb in self.entries:
            if verb not in written:
                entry = Entry(verb, 0, **odds_of(self.odds.get(verb, VerbOdds())))
                complete(entry, self.entries)
                if decided := self.decisions.frames.get(verb):
                    decide_frames(entry, decided, [], VerbAnalyzer(entry, self.language, None))
                yield entry


def complete(entry: Entry, entries: Mapping[str, Entry]) -> None:
    """Add the frames that only the prior has, and say of each frame what supports it. `entries` are the prior's."""
    known = entries.get(entry.verb) or Entry(entry.verb, 0)
    refused = {each.frame for each in entry.rejected if each.decision}
    entry.frames = _completed(entry.frames, [frame for frame in known.frames if frame.frame not in refused])
    entry.dependents = _completed(entry.dependents, known.dependents)
    slots, used = {slot.slot: slot for slot in entry.slots}, {slot for frame in entry.frames for slot in frame.slots}
    for theirs in known.slots:
        if theirs.slot in used and theirs.slot not in slots:
            entry.slots.append(replace(theirs, count=0, obligatory=theirs.obligatory and not entry.count))
    if known.evidence > entry.count - entry.repeats:
        obligatory = {slot.slot for slot in known.slots if slot.obligatory}
        for slot in entry.slots:
            slot.obligatory &= slot.slot in obligatory


def _completed(frames: list[Frame], known: list[Frame]) -> list[Frame]:
    ours = {frame.frame: frame for frame in frames}
    for theirs in known:
        frame = ours.setdefault(theirs.frame, Frame(theirs.frame, 0, 0.0, theirs.confidence))
        frame.prior = prior_count(theirs)
        if frame.prior > frame.count - frame.repeats:
            frame.subject, frame.optional = theirs.subject, list(theirs.optional)
    for frame in ours.values():
        frame.support = (BOTH if frame.prior else CORPUS) if frame.count else PRIOR if frame.prior else ""
    return sorted(ours.values(), key=lambda frame: (-frame.count, -frame.prior, frame.frame))


def _essentials(lexicon: Lexicon, verb: str) -> Entry:
    """Without sentences, and all else that a build doesn't take over."""
    record = {name: value for name, value in lexicon.record(verb, log_dice=False).items() if name not in UNUSED}
    for frame in (*record["frames"], *record["dependents"]):
        frame.pop("examples", None)
    try:
        return ENTRY.validate_python(record)
    except ValueError:
        raise SubcatError(f"the prior's entry for {verb!r} is damaged: build it again") from None
