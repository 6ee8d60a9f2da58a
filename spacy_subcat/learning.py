"""From stored observations to a lexicon: one pass to count, and one to write each verb's entry."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from . import registry
from .acquire.choice import Chooser
from .acquire.counts import MAX_REJECTED, Counts, Filter
from .acquire.describe import describe_frames
from .acquire.revisions import Revisions
from .caseframes.builder import Clustering
from .entry import Entry, Frame
from .errors import SubcatError
from .languages import Language, get_language
from .lexicon import ENTRY, Header, Lexicon
from .observation import Observation
from .settings import Settings, resolve
from .store.reading import Store


class Method:
    """The functions that the settings name. Making one checks them all, before any corpus is read."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.record: dict[str, Any] = settings.model_dump()
        self.filter, self.record["filter"] = resolve(registry.filters, "filter", settings.filter)
        self.dependents, self.record["dependents"] = resolve(registry.filters, "dependents", settings.dependents)
        self.similarity, self.record["similarity"] = resolve(registry.similarities, "similarity", settings.similarity)
        self.clustering, self.record["clustering"] = resolve(registry.clusterings, "clustering", settings.clustering)


@dataclass
class EntryWriter:
    language: Language
    filter: Filter
    dependents: Filter
    clustering: Clustering | None
    examples: int
    norms: Mapping[str, float]

    def entry(self, verb: str, observations: Sequence[Observation]) -> Entry:
        judgement = self.filter.judge(verb, observations)
        entry = Entry(verb, len(observations), _ranked(judgement.accepted), odds=judgement.odds)
        entry.rejected = sorted(judgement.rejected, key=lambda r: (-r.count, r.frame))[:MAX_REJECTED]
        entry.dependents = _ranked(self.dependents.judge(verb, observations).accepted)
        entry.constraints = self.language.constraints(observations, self.norms)
        chooser = Chooser(entry, getattr(self.filter, "model", None))
        uses = [(observation, chooser.arguments(observation)) for observation in observations]
        describe_frames(entry, uses, judgement.slots, self.language, self.examples)
        if self.clustering:
            entry.case_frames = self.clustering.case_frames(verb, uses, self.examples)
            entry.alternations = self.clustering.alternations(uses, entry.case_frames)
        return entry


def learn(store: Store, method: Method, advance: Callable[[int], None] = lambda count: None) -> Lexicon:
    """`advance` gets a number of observations whenever they are done with; each comes twice."""
    settings = method.settings
    language = get_language(settings.corpus.lang)
    repairs = language.repair_lemmas(store.lemma_counts())
    revisions, counts = Revisions(), Counts(language)
    for (lemma, word), repaired in sorted(repairs.items()):
        revisions.lemmas.setdefault(lemma, {})[word] = repaired
    for observations in store.by_lemma(repairs, sources=False):
        revisions.learn(language, observations)
        for verb, its_observations in _by_verb(observations):
            counts.add(verb, its_observations)
        advance(len(observations))
    if not counts.frames:
        raise SubcatError("no verb of the corpus has a usable lemma: check its lemmas, and --lang")

    header = Header(lang=language.code, settings=method.record)
    tables: dict[str, Any] = {"revisions": revisions.to_json()}
    header.corpus = _describe_corpus(store, counts)
    writer = EntryWriter(
        language, method.filter(counts), method.dependents(counts), None, settings.lexicon.examples, counts.norms
    )
    tables["arguments"] = getattr(writer.filter, "model", None)
    if settings.lexicon.case_frames:
        similarity = method.similarity(language.code, counts.fillers)
        writer.clustering, header.similarity = method.clustering(counts, similarity), similarity.name
        tables |= writer.clustering.tables()

    lines: list[tuple[str, int, bytes]] = []
    usual: Counter[str] = Counter()
    for observations in store.by_lemma(repairs):
        for observation in observations:
            revisions.apply(language, observation)
        for verb, its_observations in _by_verb(observations):
            entry = writer.entry(verb, its_observations)
            lines.append((verb, entry.count, ENTRY.dump_json(entry)))
            # An unknown verb is more like the many rare verbs than like *be*.
            usual.update({frame.frame: round(frame.probability * entry.count**0.5) for frame in entry.frames})
        advance(len(observations))
    total = usual.total()
    tables["frames"] = {frame: round(weight / total, 6) for frame, weight in usual.most_common(1000) if weight}
    return Lexicon.from_lines(header, lines, tables)


def _by_verb(observations: Sequence[Observation]) -> list[tuple[str, list[Observation]]]:
    verbs = defaultdict(list)
    for observation in observations:
        verbs[observation.verb].append(observation)
    return sorted(verbs.items())


def _ranked(frames: list[Frame]) -> list[Frame]:
    for frame in frames:
        frame.confidence = round(frame.confidence, 4)
    return sorted(frames, key=lambda frame: (-frame.count, frame.frame))


def _describe_corpus(store: Store, counts: Counts) -> dict[str, Any]:
    infos = store.infos
    return {
        "files": list(dict.fromkeys(info.file for info in infos if info.file)),
        "parsers": sorted({info.parser for info in infos if info.parser}),
        "sentences": sum(info.sentences for info in infos),
        "tokens": sum(info.tokens for info in infos),
        "observations": len(store),
        "without_lemma": len(store) - sum(frames.total() for frames in counts.frames.values()),
        "skipped": [fault for info in infos for fault in info.skipped],
    }
