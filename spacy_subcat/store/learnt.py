"""What a build keeps beside its lexicon only to save time: the repeats, each analysis, and what a rebuild needs.

Each Parquet file is named by its content. A lexicon lists its own, so it never gets another's. Whatever is missing or
damaged is worked out again.
"""

import hashlib
import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from operator import attrgetter
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from ..core.use import Use, frame_of, is_passive
from .columns import rows_of
from .folder import LEARNT_FOLDER
from .parquet import Damaged, verify, write_parquet
from .partitions import LemmaObservations
from .repeats import Repeats
from .rows import Mask, Rows
from .store import Store

ANALYSES, REPEATS = "analyses", "repeats"
ARGUMENT = pa.struct(dict.fromkeys(("slot", "filler", "pos"), pa.string()))
SCHEMA = pa.schema(
    {
        "number": pa.int64(),  # of the observation in the store
        "verb": pa.string(),
        "frame": pa.string(),
        "passive": pa.bool_(),
        "arguments": pa.list_(ARGUMENT),
    }
)
OF_LEMMA = "distinct", "repeats", "rank"


def table_of_uses(numbers: Sequence[int], uses: Sequence[Use]) -> pa.Table:
    """A row of `SCHEMA` for each."""
    lists = [arguments for _, arguments in uses]
    flat = list(chain.from_iterable(lists))
    fields = [pa.array(list(map(attrgetter(each.name), flat)), each.type) for each in ARGUMENT]
    offsets = np.cumsum([0, *map(len, lists)], dtype=np.int32)
    arguments = pa.ListArray.from_arrays(offsets, pa.StructArray.from_arrays(fields, fields=list(ARGUMENT)))
    verbs, passives = [use[0].verb for use in uses], [is_passive(use[0]) for use in uses]
    return pa.table([numbers, verbs, list(map(frame_of, uses)), passives, arguments], schema=SCHEMA)


def table_of_lemmas(lemmas: Sequence[LemmaObservations], uses: Sequence[Use]) -> pa.Table:
    """From the use of each of their observations. Further columns let `read_lemmas` give them back."""
    table = table_of_uses([number for each in lemmas for number in each.numbers], uses)
    table = table.append_column("_weight", pa.array(chain.from_iterable(each.weights for each in lemmas), pa.int64()))
    for name in OF_LEMMA:
        values = np.array([getattr(each, name) for each in lemmas], np.int64)
        table = table.append_column(f"_{name}", [values.repeat([len(each.numbers) for each in lemmas])])
    return table


def read_lemmas(build: Path, names: Iterable[str], verbs: Collection[str], store: Store) -> list[LemmaObservations]:
    """Those of these verbs, as their partitions had them. Raises `Damaged`."""
    wanted, columns = pa.array(verbs, pa.string()), ["number", "_weight", *(f"_{name}" for name in OF_LEMMA)]
    rows: list[tuple[int, ...]] = []
    for name in names:
        table = _read(build, name, ["verb", *columns])
        ranks = table["_rank"].filter(pc.is_in(table["verb"], wanted))
        rows += rows_of(table.filter(pc.is_in(table["_rank"], ranks)).select(columns))
    rows.sort()
    found = store.read(Rows(numbers=np.array([row[0] for row in rows], np.int64)))
    lemmas: dict[int, LemmaObservations] = {}
    for (number, weight, distinct, repeats, rank), (_, observation, _) in zip(rows, found, strict=True):
        lemma = lemmas.setdefault(rank, LemmaObservations([], [], [], distinct, repeats, rank))
        lemma.observations.append(observation)
        lemma.weights.append(weight)
        lemma.numbers.append(number)
    return list(lemmas.values())


def write_analyses(build: Path, table: pa.Table) -> str:
    """Returns the file's name."""
    return _write(build, table.sort_by([("verb", "ascending"), ("number", "ascending")]))


def read_analyses(
    build: Path, names: Iterable[str], columns: Sequence[str], is_wanted: Mask, repeats: Repeats
) -> tuple[pa.Table, Mask]:
    """Of the wanted observations, in corpus order; and for all, whether a file that is whole has an analysis.

    A repeat has that of the observation which it repeats. The first of the columns is `number`.
    """
    schema, sources = pa.schema(map(SCHEMA.field, columns)), np.arange(len(is_wanted))
    sources[repeats.numbers] = repeats.originals()
    is_needed, is_kept, tables = np.zeros_like(is_wanted), np.zeros_like(is_wanted), [schema.empty_table()]
    is_needed[sources[is_wanted]] = True
    for name in names:
        with suppress(Damaged):
            table = _read(build, name, columns).cast(schema)
            is_kept[numbers := table["number"].to_numpy()] = True
            tables.append(table.filter(is_needed[numbers]))
    table, is_kept, rows = pa.concat_tables(tables), is_kept[sources], np.zeros(len(sources), np.int64)
    rows[table["number"].to_numpy()] = np.arange(len(table))
    numbers = np.flatnonzero(is_wanted & is_kept)
    return table.take(rows[sources[numbers]]).set_column(0, "number", [numbers]), is_kept


def replace_analyses(build: Path, names: Iterable[str], new: pa.Table) -> Iterator[str]:
    """The files' names once they have these rows in place of those with the same numbers. Raises `Damaged`."""
    for name in names:
        numbers = _read(build, name, ["number"])["number"]
        if len(own := new.filter(pc.is_in(new["number"], numbers))):
            old = _read(build, name).cast(new.schema).filter(pc.invert(pc.is_in(numbers, own["number"])))
            name = write_analyses(build, pa.concat_tables([old, own]))
        yield name


def write_repeats(build: Path, repeats: Repeats) -> str:
    """Returns the file's name."""
    return _write(build, pa.table(repeats._asdict()))


def read_repeats(build: Path, names: Iterable[str]) -> Repeats | None:
    """None unless there is a whole file of them."""
    for name in names:
        with suppress(Damaged):
            return Repeats(*(column.to_numpy() for column in _read(build, name, Repeats._fields).columns))
    return None


def write_values(build: Path, values: Iterable[tuple[str, bytes]]) -> str:
    """Returns the name of a file with one row. Each value is compressed at once, so only one is whole in memory."""
    return _write(build, pa.table({key: [zlib.compress(value, 2)] for key, value in values}))


def read_values(build: Path, name: str) -> dict[str, bytes]:
    """Raises `Damaged`."""
    return {key: zlib.decompress(value) for key, value in _read(build, name).to_pylist()[0].items()}


def _write(build: Path, table: pa.Table) -> str:
    data = pa.BufferOutputStream()
    with pa.ipc.new_stream(data, table.schema) as stream:
        stream.write_table(table.combine_chunks())
    name = f"{hashlib.sha256(data.getvalue()).hexdigest()[:32]}.parquet"
    (build / LEARNT_FOLDER).mkdir(exist_ok=True)
    write_parquet(build / LEARNT_FOLDER / name, table, {})
    return name


def _read(build: Path, name: str, columns: Sequence[str] | None = None) -> pa.Table:
    verify(path := build / LEARNT_FOLDER / Path(name).name)
    try:
        return pq.ParquetFile(path).read(columns, use_threads=False)
    except OSError:  # a build has just removed it
        raise Damaged(path) from None
