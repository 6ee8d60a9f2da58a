"""Writes the dictionary: a first page, a page for each verb, and the lists, style and scripts that they share."""

import os
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from ..errors import SubcatError
from ..examples import count_words
from ..languages import get_language
from ..lexicon.lexicon import Lexicon
from ..parallel.runners import Runner, open_runner
from ..store.partitions import Partition
from ..system.paths import file_name
from ..system.progress import progress_bar
from .folder import INDEX, VERB_FOLDER, has_stamp, replacing_report, write_text
from .lists import write_lists
from .page import Site
from .page_names import page_name
from .rendering import static, templates
from .verb_pages import PageWriter, partitions_of, stamps_of, write_partition, write_unquoted

SHARED_SCRIPTS = ("common.js", "place.js", "search.js")
VERBS_PER_TASK = 200


def write_report(
    lexicon: Lexicon,
    output: str | os.PathLike[str],
    *,
    title: str | None = None,
    examples: int = 3,
    jobs: int = 1,
    progress: bool = True,
) -> Path:
    """Write a static site into a folder that is new, empty or an earlier report's, and give its first page.

    `examples` is the most sentences for one frame or filler. With 0, the site quotes none.
    Of an earlier report, the pages of the verbs whose entries are unchanged stay. `jobs` is the number of processes.
    """
    if examples < 0:
        raise SubcatError(f"examples must be 0 or more, not {examples}")
    title = title or f"{get_language(lexicon.lang).name or f'“{lexicon.lang}”'} verbs"
    site, folder = Site(title, lexicon.lang, examples, lexicon.has_observations), Path(output)
    shown = lexicon if examples else lexicon.without_corpus()  # a decision's note may quote the corpus too
    pages = {verb: page_name(verb) for verb in lexicon}
    # The workers stop first, so that none writes to a draft that has been given up.
    with replacing_report(folder, set(pages.values())) as draft, open_runner(jobs) as runner:
        stamps = stamps_of(shown, site)
        stale = {verb: its for verb, its in stamps.items() if not has_stamp(folder / VERB_FOLDER / pages[verb], its)}
        with progress_bar("Writing", sum(lexicon.header.verbs[verb] for verb in stale) or 1, progress) as advance:
            _write_verbs(shown, site, stale, draft, runner, advance)
        write_text(draft / INDEX, templates().get_template(INDEX).render(site=site, lexicon=lexicon, **_about(lexicon)))
        write_text(draft / "dictionary.css", static("entry.css", "site.css"))
        for name in ("entry.js", "index.js"):
            write_text(draft / name, static(*SHARED_SCRIPTS, name))
    return folder / INDEX


def _write_verbs(
    lexicon: Lexicon, site: Site, stamps: Mapping[str, str], draft: Path, runner: Runner, advance: Callable[[int], None]
) -> None:
    """The pages of the verbs that have these stamps, and the lists of all verbs."""
    with tempfile.TemporaryDirectory() as name:
        scratch, common, partitions = Path(name), dict[str, int](), list[Partition]()
        if stamps and site.examples and site.has_observations:
            with_repeats = bool(lexicon.settings.get("lexicon", {}).get("learn_from_repeats"))
            with lexicon.observations().open_sorter(scratch, with_repeats=with_repeats, threads=runner.cores) as sorter:
                common, partitions = count_words(sorter.sentences()), partitions_of(stamps, lexicon, sorter, runner)
        writer = runner.share(PageWriter(lexicon, site, draft / VERB_FOLDER, stamps, common), scratch)
        wait_for_lists, left = runner.start(write_lists, writer, draft), dict.fromkeys(stamps)

        def run(task: Callable[..., list[str]], parts: list[Any]) -> None:
            for verbs in runner.starmap(task, [(writer, part) for part in parts]):
                for verb in verbs:
                    left.pop(verb, None)
                advance(sum(lexicon.header.verbs[verb] for verb in verbs))

        run(write_partition, partitions)
        rest = list(left)
        run(write_unquoted, [rest[at : at + VERBS_PER_TASK] for at in range(0, len(rest), VERBS_PER_TASK)])
        wait_for_lists()


def _about(lexicon: Lexicon) -> dict[str, Any]:
    """How the lexicon was made. Of its settings only names are given, since the others may be paths."""
    corpus, settings = lexicon.header.corpus, lexicon.settings
    method = {
        "Parser": ", ".join(map(file_name, corpus.get("parsers", []))),
        "Filter": settings.get("filter", {}).get("@filters"),
        "Word similarity": lexicon.header.similarity,
        "Made with": f"spacy-subcat {lexicon.header.version}",
    }
    return {"corpus": corpus, "files": list(map(file_name, corpus.get("files", []))), "method": method}
