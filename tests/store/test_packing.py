"""Observations come back from rows of numbers, and from Parquet, as they went in."""

from dataclasses import fields

import numpy as np
import pyarrow.parquet as pq
from hypothesis import given
from hypothesis import strategies as st

from spacy_subcat.core.observation import Dependent, Observation, Source
from spacy_subcat.store.packed import Packed
from spacy_subcat.store.packing import Packer
from spacy_subcat.store.shards import SCHEMA, ShardInfo, read_shard, write_shard

TEXT = st.text('aż"\t\0[', max_size=3)


def records(kind, **special):
    usual = {int: st.integers(-500, 500), bool: st.booleans(), str: TEXT}
    return st.builds(kind, **{field.name: usual.get(field.type, st.none() | TEXT) for field in fields(kind)} | special)


OBSERVATIONS = st.lists(
    records(Observation, dependents=st.lists(records(Dependent), max_size=3), source=records(Source)), max_size=4
)


def packed(observations):
    packer = Packer()
    packer.add(observations)
    return Packed.of(packer)


@given(OBSERVATIONS, OBSERVATIONS, st.booleans(), st.data())
def test_joined_and_taken_in_any_order(first, second, distinct, data):
    both = first + second
    order = data.draw(st.permutations(range(len(both))))[:5]
    some = Packed.joined([packed(first), packed(second)], distinct=distinct).take(np.array(order, int))
    batches = some.without_unused_strings().observations(np.arange(len(order)))
    assert [each for batch in batches for each in batch] == [both[at] for at in order]


@given(OBSERVATIONS)
def test_a_shard_has_plain_columns(tmp_path_factory, observations):
    path = tmp_path_factory.mktemp("shard") / "a.parquet"
    write_shard(path, packed(observations), ShardInfo("en"), path.parent)
    assert list(read_shard(path)) == observations
    assert pq.read_schema(path).equals(SCHEMA)
