from hypothesis import given
from hypothesis import strategies as st

from spacy_subcat.core.frames import is_part_of, join_slots, slot_name, split_frame

WORDS = st.text("a+: é", min_size=1, max_size=4).filter(str.strip)
SLOTS = st.lists(WORDS.map(lambda word: slot_name(f"pp:{word}", word)) | st.just("obj"), max_size=4)


@given(SLOTS)
def test_any_word_of_a_corpus_survives_the_notation(slots):
    assert split_frame(join_slots([*slots, "sbj", ""])) == sorted(slots)
    assert all(slot.count(":") <= 1 for slot in slots)


@given(SLOTS, SLOTS)
def test_a_part_has_no_slot_more_often_than_the_whole(part, rest):
    assert is_part_of(part, rest + part)
    assert is_part_of(part + rest, part) == (not rest)
