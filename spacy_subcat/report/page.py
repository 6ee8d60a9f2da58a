"""What the templates ask while they write one entry: its notation, its sentences, and why a row has none.

A large site has half a million fillers and more sentences, so those are written here and not by a template.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

from markupsafe import Markup
from pydantic_core import to_json

from ..core.case_frame import CaseFrame
from ..core.entry import Constraint, Entry, Rejected
from ..core.example import Example
from ..core.frames import NO_SLOTS, split_frame
from ..core.slots import ADVERB, QUOTATION
from ..languages import Language
from .examples import SOURCE_SEPARATOR, VERB, Pieces, label_kind, marked_text, pieces_of, source_of
from .notation import Notation
from .quotations import Quotations
from .sketch import Column

NOTEBOOK_EXAMPLES = 3
NOTEBOOK_FILLERS = 6

Sentence = tuple[Pieces, str]
"""With its source."""


@dataclass(frozen=True)
class Site:
    """All that a verb's page depends on, besides its entry and the corpus."""

    title: str
    lang: str
    examples: int
    has_observations: bool


class Page(Notation):
    """In a notebook there is no site, and there are no quotations."""

    def __init__(
        self, entry: Entry, language: Language | None, site: Site | None = None, quotations: Quotations | None = None
    ) -> None:
        super().__init__()
        self.entry, self.language, self.site, self.quotations = entry, language, site, quotations
        self.examples = site.examples if site else NOTEBOOK_EXAMPLES
        self.lang = Markup(f' lang="{escape(language.code)}"' if language else "")
        self.accepted = {frame.frame for frame in entry.frames}
        self.counts = {each.frame: each.count for each in entry.rejected} | {f.frame: f.count for f in entry.frames}
        self._own_slots = {slot for frame in self.counts for slot in split_frame(frame)}
        self._printed: dict[Sentence, int] = {}
        self._pooled: dict[Sentence, int] = {}

    def reason(self, rejected: Rejected) -> Markup | str:
        """An editor's own words are never notation."""
        if rejected.decision:
            return rejected.reason.partition(":")[2].strip()
        return self.prose(rejected.reason, self._own_slots | {NO_SLOTS})

    def description(self, constraint: Constraint) -> Markup:
        """With its slot before it, unless it names that."""
        described = self.prose(constraint.description, (self._own_slots | {constraint.slot, ADVERB}) - {QUOTATION, ""})
        slot = self.slot(constraint.slot) if constraint.slot else ""
        return described if slot in described else Markup(f"{slot} {described}")

    def word(self, slot: str, filler: str) -> str:
        return self.text(self.language.filler_form(slot, filler) if self.language else filler)

    def fillers(self, case_frame: CaseFrame, column: Column) -> Markup:
        """The rows of a column."""
        slot, rows = column.slot.slot, []
        for filler in column.fillers if self.site else column.fillers[:NOTEBOOK_FILLERS]:
            quoted = self.pooled(self.quotations.of_filler(slot, filler.word, case_frame)) if self.quotations else ""
            word = escape(self.word(slot, filler.word), quote=False)
            rows.append(f"<tr{quoted}><th>{word}<td>{filler.count:,}<td>{filler.log_dice:.1f}")
        return Markup("".join(rows))

    def printed(self, examples: Iterable[Example]) -> Markup:
        """Sentences that are there without scripts. One that the page has further up is copied by its script."""
        quotes = []
        for example in examples:
            pieces, source = sentence = self._sentence(example)
            if self.site and sentence in self._printed:
                quotes.append(f"<q{self.pooled([example])}></q>")
            else:
                self._printed[sentence] = len(self._printed)
                quotes.append(f"<q{self.lang}>{marked_text(pieces)}<cite>{escape(source)}</cite></q>")
        return Markup("".join(quotes))

    def pooled(self, examples: Iterable[Example]) -> Markup:
        """An attribute with their places in the pool. A sentence often serves several rows, and is written once."""
        places = [str(self._pooled.setdefault(self._sentence(each), len(self._pooled))) for each in examples]
        return Markup(f' data-q="{" ".join(places)}"' if places else "")

    def pool(self) -> Markup:
        """JSON: the labels with their kinds, the files, and the sentences.

        A sentence is its place among those printed. Or it is its pieces, its file and the rest of its source, with
        numbers for the labels and the file. The verb's label is 0.
        """
        labels, files, sentences = {VERB: 0}, dict[str, int](), list[int | list[str | int]]()
        for sentence in self._pooled:
            if sentence in self._printed:
                sentences.append(self._printed[sentence])
                continue
            pieces, source = sentence
            file, _, rest = source.partition(SOURCE_SEPARATOR)
            numbered: list[str | int] = [*pieces]
            numbered[2::3] = [labels.setdefault(label, len(labels)) for label in pieces[2::3]]
            sentences.append([*numbered, files.setdefault(file, len(files)), rest])
        kinds = [(label, label_kind(label)) for label in labels if label != VERB]
        return Markup(escape(to_json([kinds, list(files), sentences]).decode(), quote=False))

    def no_sentence(self, count: int) -> str:
        """Why a row with this count has none. A site that quotes nothing says so once."""
        if not count:
            return "not seen in the corpus"
        if not (self.site and self.site.examples):
            return ""
        if not self.site.has_observations:
            return "no sentence: the lexicon came without its observations"
        return "no sentence: the corpus has no text that shows it"

    def _sentence(self, example: Example) -> Sentence:
        pieces = pieces_of(example)
        for label in pieces[2::3]:
            if label != VERB:
                self.slots.update(label.split(", "))
        return pieces, source_of(example)
