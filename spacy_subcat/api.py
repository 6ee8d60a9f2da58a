"""What `import spacy_subcat` gives: `build`, and the lexicon with all that can be asked of it.

Each method imports what it needs when it is called, so that loading a lexicon and looking a verb up stay quick.
"""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, cast

from pydantic import TypeAdapter

from .core.entry import Entry as PlainEntry
from .errors import SubcatError
from .lexicon import lexicon

if TYPE_CHECKING:
    import pandas

    from .attachment.entries import NominalEntries
    from .lexicon.analyzer import Analyzer
    from .tables.table import Table
    from .workbench.selection import Keys, Where

PathLike = str | os.PathLike[str]


@dataclass
class Entry(PlainEntry):
    """What the lexicon knows about one verb. A notebook shows it as a dictionary would."""

    _lang = ""  # no field, so it is neither stored nor compared

    def _repr_html_(self) -> str:
        from .languages import get_language
        from .report.rendering import entry_html

        return entry_html(self, get_language(self._lang) if self._lang else None)


class Lexicon(lexicon.Lexicon):
    """Verbs and their entries, the commonest verb first."""

    entry_type = TypeAdapter(Entry)

    def __getitem__(self, verb: str) -> Entry:
        entry = cast(Entry, super().__getitem__(verb))
        entry._lang = self.lang
        return entry

    def preference(self, verb: str, slot: str, filler: str) -> float | None:
        """How well a lemma fits a verb's slot, whether or not it was seen there.

        From 0 to 1; 0.5 is a word as likely there as in any slot. None if the slot has had no filler.
        """
        self.require_case_frames()
        if verb not in self:
            raise KeyError(verb)
        matcher = self._analyzer.of_verb(lexicon.as_key(verb)).matcher
        return matcher.fit(slot, lexicon.as_key(filler.lower())) if matcher else None

    def attachment(self, verb: str, noun: str, preposition: str, filler: str) -> float:
        """For the lemmas of "eat pizza with fork", the probability that the phrase is the verb's and not the noun's."""
        from .attachment.queries import ambiguity_of

        ambiguity = ambiguity_of(self.governor_counts, self.lang, verb, noun, preposition, filler)
        return self.attachment_model.probability(ambiguity)

    @property
    def nouns(self) -> "NominalEntries":
        """Each noun with the phrases that it takes."""
        return self.phrase_entries("noun")

    @property
    def adjectives(self) -> "NominalEntries":
        """Each adjective with the phrases that it takes."""
        return self.phrase_entries("adjective")

    def phrase_entries(self, kind: str) -> "NominalEntries":
        from .attachment.entries import NominalEntries

        return NominalEntries(self.governor_counts, kind)

    def entry(self, verb: str, **selection: Any) -> PlainEntry:
        """The entry that `show` prints: of a verb as someone typed it, and with `where`, of that part of the corpus."""
        if "group_by" in selection:
            raise SubcatError("an entry is of one group: use entries_by")
        return self.entries_by(verb, (), **selection)[()]

    def entries_by(self, verb: str, group_by: "Keys", **selection: Any) -> dict[Any, PlainEntry]:
        """A verb's entry for each value of a key, or for each tuple of values of several keys."""
        from .workbench.entries import find_entries

        entries = find_entries(self, verb, group_by=group_by, **selection)
        return {group[0] if len(group) == 1 else group: each for group, each in entries.items()}

    def concordance(
        self,
        verb: str | None = None,
        *,
        sample: int | None = None,
        seed: int = 0,
        sort: str = "corpus",
        limit: int | None = None,
        phrases: bool = False,
        verbs: bool = False,
        **selection: Any,
    ) -> "Table":
        """The stored occurrences that meet the conditions, or with `verbs` the verbs that they are of.

        Those are `frame`, `observed`, `slot`, `filler`, `case_frame`, `voice`, `where`, `group_by` and `distinct`.
        """
        from .workbench.concordance import Lines
        from .workbench.selection import Selection

        lines = Lines(Selection.of(self, verb, **selection), sample=sample, seed=seed, sort=sort, limit=limit)
        return lines.verbs() if verbs else lines.table(phrases=phrases)

    def construction(
        self,
        frame: str,
        other: str | None = None,
        *,
        where: "Where" = None,
        group_by: "Keys" = None,
        distinct: bool = False,
        voice: str | None = None,
        **options: Any,
    ) -> "Table":
        """The verbs that a frame attracts and repels, or that prefer one of two frames.

        Also takes `alternating`, `min_count` and `limit`.
        """
        from .workbench.collexemes import collexemes
        from .workbench.selection import Selection

        selection = Selection.of(self, where=where, group_by=group_by, distinct=distinct, voice=voice)
        return collexemes(selection, frame, other, **options)

    def compare(self, other: "Lexicon | None" = None, **options: Any) -> "Table":
        """The verbs that two corpora, or parts of this one, use differently.

        Takes `where`, `against`, `group_by`, `by`, `significance`, `jobs` and `progress`.
        """
        from .workbench.comparison import compare_corpora

        return compare_corpora(self, other, **options)

    def compare_dictionary(
        self, path: PathLike, *, where: "Where" = None, group_by: "Keys" = None, new_verbs: bool = False
    ) -> "Table":
        """The frames that only the corpus has, or only a `verb<TAB>frame` table. By default, of the table's verbs."""
        from .workbench.gaps import compare_dictionary
        from .workbench.selection import Selection

        return compare_dictionary(Selection.of(self, where=where, group_by=group_by), path, new_verbs=new_verbs)

    def rows(self, table: str = "frames", **options: Any) -> "Table":
        """A table of `export` or of the spreadsheet, such as frames, norms or case-frames.

        Takes `where`, `group_by`, `distinct`, `min_count` and `min_confidence`.
        """
        from .workbench.exports import export_table
        from .workbench.views import View

        return export_table(View(self, **options), table)

    def to_pandas(self, table: str = "frames", **options: Any) -> "pandas.DataFrame":
        """Its `rows` as a data frame."""
        return self.rows(table, **options).to_pandas()

    def export(
        self, output: PathLike, format: str | None = None, *, overwrite: bool = False, raw: bool = False, **options: Any
    ) -> None:
        """Write a file as the command `export` does. The options are those of `rows`."""
        from .workbench.exports import export, format_of
        from .workbench.output import Output
        from .workbench.views import View

        export(View(self, **options), format_of(format, Path(output)), Output(Path(output), overwrite, raw))

    @cached_property
    def _analyzer(self) -> "Analyzer":
        from .lexicon.analyzer import Analyzer

        return Analyzer(self)

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        """Without its caches, which refer back to it."""
        return type(self), (self.header, self.lines, self.folder)


def build(
    corpus: PathLike | Iterable[Any],
    *,
    lang: str | None = None,
    output: PathLike | None = None,
    overwrite: bool = False,
    model: str | None = None,
    columns: str | Sequence[str] | None = None,
    ignore_trees: bool | None = None,
    config: PathLike | Mapping[str, Any] | None = None,
    filter: str | None = None,
    similarity: str | None = None,
    case_frames: bool | None = None,
    overrides: Mapping[str, Any] | None = None,
    decisions: PathLike | Literal[False] | None = None,
    prior: PathLike | Lexicon | Literal[False] | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: bool = True,
) -> Lexicon:
    """Learn a lexicon from files and folders, and from Docs or (Doc, metadata) pairs as `nlp.pipe` gives them.

    A folder may be an earlier build, whose observations are then used as they are. Paths come before Docs.
    With `output`, the lexicon and its observations are saved there; if it has another corpus, only with `overwrite`.
    `columns` names those of vertical files, and `model` parses those without trees.
    With `ignore_trees`, parsed sentences are read by cues too.
    `config` is a `.cfg` file or its sections as a dict, and `overrides` has single settings, like
    `{"filter.threshold": 0.1}`. `decisions` is a table to apply besides the one in `output`; False applies none.
    `prior` is a lexicon to lean on where the corpus shows too little, like `builtin:en`; False drops an inherited one.
    """
    from .pipeline.build import run
    from .pipeline.job import prepare_job

    if not isinstance(corpus, str | os.PathLike | Iterable) or not isinstance(model, str | os.PathLike | None):
        raise SubcatError("expected paths and a model's name, or Docs: use build(nlp.pipe(texts)), or DocBin.get_docs")
    options = {
        "corpus.lang": lang or None,
        "corpus.model": model and os.fspath(model),
        "corpus.columns": columns,
        "corpus.ignore_trees": ignore_trees,
        "filter.@filters": filter,
        "similarity.@similarities": similarity,
        "lexicon.case_frames": case_frames,
    }
    given = {**{key: value for key, value in options.items() if value is not None}, **(overrides or {})}
    loaded = prior if isinstance(prior, lexicon.Lexicon) else None
    if isinstance(prior, str | os.PathLike) or prior is False:
        given["lexicon.prior"] = os.fspath(prior) if prior else None
    elif prior is not loaded:
        raise SubcatError(f"prior is a lexicon, its path or a name like 'builtin:en', not {prior!r}")
    job = prepare_job(corpus, None if output is None else Path(output), config, given, decisions, loaded)
    built = run(job, overwrite=overwrite, jobs=jobs, scheduler=scheduler, progress=progress)
    return Lexicon(built.header, built.lines, built.folder)
