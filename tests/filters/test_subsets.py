from hypothesis import given
from hypothesis import strategies as st

from spacy_subcat.core.frames import join_slots
from spacy_subcat.core.observation import Observation
from spacy_subcat.filters.counts import Counts
from spacy_subcat.filters.factories import subsets
from spacy_subcat.languages import get_language


def accepted(frames, others=0):
    observations = [each for frame, count in frames.items() for each in [Observation("v", frame=frame)] * count]
    counts = Counts(get_language("hu"))
    counts.add("v", observations)
    counts.add("other", [Observation("other")] * others)
    return {frame.frame: frame.count for frame in subsets(counts).judge("v", observations).accepted}


def test_rejected_sets_add_up_in_their_subset():
    assert accepted({"a + x": 1, "a + y": 1, "a + y + z": 1, "a + a": 1, "b": 1}, others=5000) == {"a": 2, "a + y": 2}


def test_nothing_is_handed_to_the_empty_set():
    assert accepted({"a": 50, **dict.fromkeys("bcdefghijk", 1)}) == {"a": 50}


def test_adverbs_are_one_slot():
    assert accepted({"advp + advp + x": 3, "advp + x": 3}) == {"advp + x": 6}


def test_a_common_verb_needs_a_smaller_share():
    frames = {"a": 970, "a + b": 30}
    assert accepted(frames, others=10_000) == frames
    assert accepted(frames, others=2_000_000) == {"a": 1000}


def test_more_of_the_same_text_lets_no_noise_in():
    frames = {"a": 80, "a + b": 18, "c": 2}
    larger = {frame: 20 * count for frame, count in frames.items()}
    assert set(accepted(frames, 100_000)) == set(accepted(larger, 2_000_000)) == {"a", "a + b"}


@given(st.dictionaries(st.lists(st.sampled_from("abcd"), max_size=4).map(join_slots), st.integers(1, 30), min_size=1))
def test_no_occurrence_counts_twice(frames):
    assert sum(accepted(frames, others=20_000).values()) <= sum(frames.values())
