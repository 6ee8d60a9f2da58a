"""`Selection`: which of a corpus's occurrences are meant, and how to read just those from its stored observations."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ...core.frames import SPELLED_OUT, slot_name
from ...core.use import is_passive
from ...errors import SubcatError
from ...lexicon.analyzer import Analysis, Analyzer
from ...lexicon.lexicon import Lexicon
from ...lexicon.lookup import Found, look_up
from ...lexicon.occurrences import analyze_rows
from ...store.learnt import ANALYSES, SCHEMA, read_analyses, table_of_uses
from ...store.rows import Mask, Place, Rows
from ...store.store import Store
from ...tables.table import Table
from .conditions import ArgumentCondition, ConditionReader, FramePattern, Slots
from .subcorpus import Group, Keys, Metadata, Where, as_keys, group_order

ACTIVE, PASSIVE = "active", "passive"
ROWS_AT_ONCE = 10_000


class Occurrence(NamedTuple):
    analysis: Analysis
    group: Group
    weight: int
    """1, or where only distinct occurrences are read, itself and its repeats."""
    number: int
    """Its place in the store."""


@dataclass(frozen=True)
class Selection:
    """An occurrence is in it if it meets every condition. `of` makes one from what a user wrote."""

    lexicon: Lexicon
    """It says what each occurrence is, the same in every part of the corpus."""
    store: Store | None = None
    """None for the lexicon's own."""
    places: Mapping[Place, Group] | None = None
    """The subcorpus: its places, each with its group. None for the whole corpus, undivided."""
    keys: Group = ()
    """Those that it is grouped by."""
    distinct: bool = False
    """Whether the repeats of a sentence are left out."""
    verbs: Collection[str] | None = None
    frame: FramePattern | None = None
    observed: FramePattern | None = None
    arguments: Sequence[ArgumentCondition] = ()
    case_frame: str | None = None
    voice: str | None = None

    @classmethod
    def of(
        cls,
        lexicon: Lexicon,
        verb: str | Found | None = None,
        *,
        where: Where = None,
        group_by: Keys = None,
        distinct: bool = False,
        frame: str | None = None,
        observed: str | None = None,
        slot: Slots = None,
        filler: str | None = None,
        case_frame: str | None = None,
        voice: str | None = None,
    ) -> Self:
        if voice not in (None, ACTIVE, PASSIVE):
            raise SubcatError(f"unknown voice {voice!r}: choose {ACTIVE} or {PASSIVE}")
        reader, keys = ConditionReader(lexicon), as_keys(group_by)
        store = lexicon.observations() if where or keys else None
        places = Metadata(store.places, lexicon.header.corpus).divide(where, keys) if store is not None else None
        arguments, key, phrase = list(reader.arguments(slot, filler)), None, None
        if verb is not None:
            key, phrase = verb if isinstance(verb, Found) else look_up(lexicon, verb)
        if case_frame is not None:
            own, case_frame = _case_frame(lexicon, case_frame)
            if key not in (None, own):
                raise SubcatError(f"{case_frame} is a case frame of {own!r}, not of {verb!r}")
            key = own
        if phrase:
            words = dict([phrase.filler] if phrase.filler and not phrase.is_idiom else [])
            arguments += [reader.argument(each, words.get(each, "")) for each in phrase.named_slots]
            if phrase.is_idiom:
                if case_frame not in (None, phrase.case_frame):
                    raise SubcatError(f"{phrase.text!r} is the case frame {phrase.case_frame}, not {case_frame}")
                case_frame = phrase.case_frame
        patterns = [None if each is None else reader.frame(each) for each in (frame, observed)]
        verbs = None if key is None else [key]
        return cls(
            lexicon, store, places, keys, distinct, verbs, patterns[0], patterns[1], arguments, case_frame, voice
        )

    @property
    def is_whole(self) -> bool:
        """Whether it has all occurrences of its verbs, so that the entries have its counts."""
        conditions = self.frame, self.observed, self.arguments, self.case_frame, self.voice
        return self.places is None and not self.distinct and not any(conditions)

    @cached_property
    def groups(self) -> list[Group]:
        return [()] if self.places is None else sorted(set(self.places.values()), key=group_order)

    @property
    def size(self) -> int:
        """The stored observations of its subcorpus, whatever its other conditions."""
        store = self.observations
        return len(store) if self.places is None else sum(store.places[place] for place in self.places)

    @cached_property
    def observations(self) -> Store:
        return self.lexicon.observations() if self.store is None else self.store

    @cached_property
    def _analyzer(self) -> Analyzer:
        return Analyzer(self.lexicon)

    @cached_property
    def _parts(self) -> dict[Place, int] | None:
        numbers = {group: at for at, group in enumerate(self.groups)}
        return None if self.places is None else {place: numbers[group] for place, group in self.places.items()}

    def table_of_analyses(self, *names: str) -> pa.Table:
        """A row for each occurrence, in corpus order: these columns of `store/learnt.py`, `group` and `weight`.

        A group is given as its place in `groups`. Only what the build didn't keep is analyzed now.
        """
        store, names = self.observations, tuple(dict.fromkeys(("number", "verb", "passive", *names)))
        groups = np.zeros(len(store), np.int32) if self._parts is None else store.parts_of(self._parts)
        weights = store.weights(self._parts) if self.distinct else np.ones(len(store), np.int64)
        kept, unknown = self._kept_analyses(names, (groups >= 0) & (weights > 0))
        verbs = pa.array([verb for verb in self.lexicon if self.verbs is None or verb in self.verbs], pa.string())
        is_wanted = pc.is_in(kept["verb"], verbs).to_numpy()
        if self.voice:
            is_wanted = is_wanted & (kept["passive"].to_numpy() == (self.voice == PASSIVE))
        tables, others = [kept if is_wanted.all() else kept.filter(is_wanted)], self.read(texts=False, numbers=unknown)
        while some := list(islice(others, ROWS_AT_ONCE)):
            uses = [each.analysis.use for each in some]
            tables.append(table_of_uses([each.number for each in some], uses).select(names))
        table = pa.concat_tables(tables).sort_by("number") if len(tables) > 1 else tables[0]
        numbers = table["number"].to_numpy()
        return table.append_column("group", [groups[numbers]]).append_column("weight", [weights[numbers]])

    def _kept_analyses(self, names: Sequence[str], is_wanted: Mask) -> tuple[pa.Table, NDArray[np.intp]]:
        """The build's, if they are of this store and can tell which occurrences are meant; and the numbers left."""
        header, folder, store = self.lexicon.header, self.lexicon.folder, self.observations
        is_own = [shard.name for shard in store.shards] == header.shards
        is_plain = replace(self, places=None, distinct=False, voice=None).is_whole
        if not (folder and is_own and is_plain and header.kept(ANALYSES)):
            return SCHEMA.empty_table().select(names), np.flatnonzero(is_wanted)
        table, is_kept = read_analyses(folder, header.kept(ANALYSES), names, is_wanted, store.repeats())
        # Where no verb was sampled and no file is lost, the only others are those without a verb's lemma.
        is_all = len(store) - is_kept.sum() == header.corpus["without_lemma"]
        return table, np.flatnonzero(is_wanted & ~is_kept & (not is_all))

    def read(self, *, texts: bool = True, numbers: Iterable[int] | None = None) -> Iterator[Occurrence]:
        """In corpus order. Without `texts` it is faster. `numbers` are those of some of its occurrences."""
        places = self.places
        required = [each for each in self.arguments if not each.is_negated]
        slots = {slot for pattern in (self.frame, self.observed) if pattern for slot in pattern.slots}
        rows = Rows(
            parts=self._parts if numbers is None else None,
            slots=[_may_become(slot) for slot in slots | {each.slot for each in required if each.slot}],
            fillers=[each.is_word for each in required if each.is_word and not each.classes],
            numbers=None if numbers is None else np.sort(np.fromiter(numbers, np.int64)),
        )
        weighted, is_plain = self.distinct and numbers is None, replace(self, places=None, distinct=False).is_whole
        found = analyze_rows(self._analyzer, self.observations, self.verbs, rows, weighted=weighted, texts=texts)
        for number, analysis, weight in found:
            if is_plain or self._has(analysis):
                source = analysis.observation.source
                group = places[source.file, source.meta] if places and source else ()
                yield Occurrence(analysis, group, weight, number)

    def _has(self, found: Analysis) -> bool:
        if self.frame and not self.frame.matches(found.frame):
            return False
        if self.observed and not any(map(self.observed.matches, (found.observed, found.observation.frame))):
            return False
        if self.voice and is_passive(found.observation) != (self.voice == PASSIVE):
            return False
        arguments = found.all_arguments
        return all(each.holds(arguments) for each in self.arguments) and (
            self.case_frame is None or self.case_frame == found.case_frame
        )

    def table(self, columns: Mapping[str, type], rows: Callable[[], Iterable[tuple[Group, Sequence[object]]]]) -> Table:
        """With a first column for each key. One that has another column's name gets `group_` before it."""
        keys = {f"group_{key}" if key in columns else key: str for key in self.keys}
        return Table({**keys, **columns}, lambda: ((*group, *row) for group, row in rows()))


def _may_become(slot: str) -> Callable[[str], bool]:
    """Older stores and cue patterns have names that a revision spells out, some by a word that isn't in the name."""
    is_spelled = any(word in slot for word in SPELLED_OUT.values())
    return lambda stored: is_spelled or slot_name(stored) == slot


def _case_frame(lexicon: Lexicon, written: str) -> tuple[str, str]:
    """Its verb and its name."""
    verb, _, number = written.rpartition(":")
    if not verb:
        raise SubcatError(f"{written!r} is not a case frame: expected a verb and a number, as in burn:2")
    entry = lexicon[lexicon.find(verb)]
    name = f"{entry.verb}:{number}"
    if all(each.name != name for each in entry.case_frames):
        raise SubcatError(f"there is no case frame {name}: {entry.verb!r} has {len(entry.case_frames)}")
    return entry.verb, name
