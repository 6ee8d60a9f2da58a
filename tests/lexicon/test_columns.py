"""Columns give back whatever JSON they were given."""

import base64
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_subcat.lexicon.columns import ColumnReader, ColumnWriter

WORDS = st.sampled_from(["", "a", "żółć", 'say "no"', "two\nlines", "back\\n"])
PLAIN = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | WORDS | st.text()
JSON = st.recursive(PLAIN, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS, inner, max_size=3))


def reader_of(values):
    writer = ColumnWriter()
    column = json.loads(json.dumps(writer.add(values)))
    return ColumnReader(writer.streams()).open(column)


@given(st.lists(JSON, max_size=6), st.integers(0, 6), st.integers(0, 6))
def test_any_rows_of_any_values_come_back(values, start, end):
    start, end = sorted([min(start, len(values)), min(end, len(values))])
    assert reader_of(values)(start, end) == values[start:end]


@pytest.mark.parametrize(
    "values",
    [
        [0, 127, 128, 16_383, 16_384, 999_999_999, -999_999_999],
        [-128, 127],
        [128, 0],
        [1.0, 2.0],
        [0.1, -12.75, 3.0],
        [1 / 3, 1e-300, 1e300],
        [1, 1.0, True, None, "1"],
        [{"b": 1, "a": 2}, {"a": 3, "b": 4}, {}],
        [base64.b64encode(bytes(range(256)) * 4).decode()],
        ["A" * 1026 + "B="],
        ["A" * 1025],
    ],
)
def test_types_and_order_are_kept(values):
    assert repr(reader_of(values)(0, len(values))) == repr(values)
