"""Writes the pages of verbs. Each begins with a stamp of all that it was made from, so that it isn't made twice."""

import hashlib
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ..core.observation import Observation
from ..lexicon.analyzer import Analyzer
from ..lexicon.lexicon import Lexicon
from ..parallel.runners import Runner
from ..parallel.shared import Shared
from ..store.partitions import Partition
from ..store.sorting import Repairs, Sorter, Words
from ..system.sources import package_digest
from .folder import write_text
from .page import Page, Site
from .page_names import page_name
from .quotations import Quotations
from .rendering import templates


def stamps_of(lexicon: Lexicon, site: Site) -> dict[str, str]:
    """For each verb, a hash of its entry, the site's options, the stored observations and the code that writes it."""
    common = hashlib.sha256(repr((package_digest(), site, lexicon.header.shards)).encode())
    lines = zip(lexicon, lexicon.lines, strict=False)  # the tables come after the entries
    return {verb: hashlib.sha256(common.digest() + line).hexdigest()[:16] for verb, line in lines}


@dataclass
class PageWriter:
    lexicon: Lexicon
    site: Site
    folder: Path
    stamps: Mapping[str, str]
    """Of the verbs whose pages are to be written."""
    common: Mapping[str, int]
    """The counts of words in a sample of the corpus, for choosing examples."""

    @cached_property
    def analyzer(self) -> Analyzer:
        return Analyzer(self.lexicon)

    def write(self, verb: str, observations: Iterable[Observation]) -> None:
        entry, analyzer = self.lexicon[verb], self.analyzer
        quotations = Quotations(entry, observations, analyzer, self.site.examples, self.common)
        page = Page(entry, analyzer.language, self.site, quotations)
        template = templates().get_template("verb.html")
        html = template.render(site=self.site, entry=entry, page=page, stamp=self.stamps[verb])
        write_text(self.folder / page_name(verb), html)
        analyzer.of_verb.cache_clear()  # no verb comes twice


def partitions_of(verbs: Collection[str], lexicon: Lexicon, sorter: Sorter, runner: Runner) -> list[Partition]:
    """With the observations of these verbs, and of the few that share a lemma with them."""

    def filing(words: Words, renamed: set[tuple[str, str]]) -> Repairs:
        # A verb's observations are filed where a lemma of its name would be.
        names = [(verb, "") for verb in verbs]
        filed = lexicon.revisions.filing([*words, *names], renamed)
        if len(verbs) == len(lexicon):
            return filed
        wanted = {filed.get(name, name[0]) for name in names}
        return {pair: lemma if (lemma := filed.get(pair, pair[0])) in wanted else None for pair in words}

    return sorter.sort(filing, runner)


def write_partition(writer: Shared[PageWriter], partition: Partition) -> list[str]:
    """The pages of the verbs that have their observations here. Gives those verbs."""
    written = []
    for verb, observations in _by_verb(writer.value.analyzer, partition):
        if verb in writer.value.stamps:
            writer.value.write(verb, observations)
            written.append(verb)
    return written


def write_unquoted(writer: Shared[PageWriter], verbs: list[str]) -> list[str]:
    """The pages of verbs that have no observations at hand."""
    for verb in verbs:
        writer.value.write(verb, ())
    return verbs


def _by_verb(analyzer: Analyzer, partition: Partition) -> Iterator[tuple[str, list[Observation]]]:
    for lemma in partition.lemmas():
        yield from analyzer.revisions.revised(analyzer.language, lemma.observations)
