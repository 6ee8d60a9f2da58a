"""Observations come back from a shard, and from sorting, as they went in."""

from dataclasses import fields

import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_subcat.core.observation import Dependent, Observation, Source
from spacy_subcat.parallel.runners import Runner
from spacy_subcat.store import sorting
from spacy_subcat.store.columns import table_of
from spacy_subcat.store.rows import Rows
from spacy_subcat.store.shards import ShardInfo, write_shard
from spacy_subcat.store.store import Store

TEXT = st.text('aAż"\t\0[', max_size=2)


def records(kind, **special):
    usual = {int: st.integers(-500, 500), float: st.floats(0, 1), bool: st.booleans(), str: TEXT}
    return st.builds(kind, **{field.name: usual.get(field.type, st.none() | TEXT) for field in fields(kind)} | special)


OBSERVATIONS = st.lists(
    records(Observation, dependents=st.lists(records(Dependent), max_size=3), source=records(Source)), max_size=5
)


def stored(folder, *pieces):
    for number, observations in enumerate(pieces):
        write_shard(
            folder / f"{number}.parquet", table_of(observations), ShardInfo("en", observations=len(observations))
        )
    return Store([folder / f"{number}.parquet" for number in range(len(pieces))])


def said(lemma, *texts):
    return [Observation(lemma, lemma, verb=lemma, source=Source(text=text)) for text in texts]


def sorted_lemmas(store, limit=None):
    with store.open_sorter(store.shards[0].parent, with_repeats=False) as sorter:
        partitions = sorter.sort(lambda *_: {}, Runner(), limit)
    return [lemma for partition in partitions for lemma in partition.lemmas()]


@given(OBSERVATIONS)
def test_a_shard_keeps_every_value(tmp_path_factory, observations):
    assert list(stored(tmp_path_factory.mktemp("shard"), observations)) == observations


def test_a_shard_has_the_columns_that_the_release_wrote(tmp_path, request):
    old = pq.read_schema(next(request.config.rootpath.glob("tests/data/format-1/observations/*.parquet")))
    new = pq.read_schema(stored(tmp_path, []).shards[0])
    for before, now in (old, new), [schema.field("dependents").type.value_type for schema in (old, new)]:
        assert {(f.name, f.type) for f in before if f.name != "dependents"} <= {(f.name, f.type) for f in now}


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.lists(OBSERVATIONS, min_size=1, max_size=3), st.integers(1, 4), st.integers(1, 4))
def test_sorting_keeps_corpus_order_within_a_lemma(tmp_path_factory, pieces, partition_rows, task_rows):
    store = stored(tmp_path_factory.mktemp("sorted"), *pieces)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sorting, "PARTITION_ROWS", (partition_rows, partition_rows))
        patch.setattr(sorting, "TASK_ROWS", (task_rows, task_rows))
        found = list(store.by_lemma(lambda *_: {}, with_repeats=True))
    assert found == [[o for o in store if o.lemma == lemma] for lemma in sorted({o.lemma for o in store})]


def test_a_weight_stays_with_its_observation(tmp_path):
    store = stored(tmp_path, said("go", "a", "b") + said("be", "a"), said("go", "b", "c", "b"))
    be, go = sorted_lemmas(store)
    assert be == (said("be", "a"), [1], [2], 1, 0, 0)
    assert go == (said("go", "a", "b", "c"), [1, 3, 1], [0, 1, 4], 3, 2, 1)
    assert [weight for _, _, weight in store.read(Rows(), weighted=True)] == [1, 3, 1, 1]


def test_the_sample_does_not_depend_on_the_files(tmp_path_factory):
    many = said("go", *("a" * length for length in range(1, 400)))
    (whole,) = sorted_lemmas(stored(tmp_path_factory.mktemp("whole"), many), 100)
    (divided,) = sorted_lemmas(stored(tmp_path_factory.mktemp("divided"), many[150:], many[:150]), 100)
    assert 70 < len(whole.observations) < 130 and whole.distinct == len(many)
    assert sorted(divided.observations, key=many.index) == whole.observations


def test_only_the_wanted_lemmas_are_read(tmp_path):
    (shard,) = stored(tmp_path, said("go", "a") + said("be", "b")).shards
    assert [each for _, each, _ in Store([shard]).read(Rows(lemmas={"be"}))] == said("be", "b")
    assert list(Store([shard]).read(Rows(lemmas=set()))) == []
