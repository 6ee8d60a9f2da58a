from hypothesis import given
from hypothesis import strategies as st

from spacy_subcat.caseframes.filler_table import FillerTable

KEYS = st.tuples(st.sampled_from(["cut", "pay", "see"]), st.sampled_from(["obj", "sbj"]), st.sampled_from("abcdé"))


@given(counts=st.dictionaries(KEYS, st.integers(0, 9)), random=st.randoms())
def test_the_columns_have_every_count_in_one_order(counts, random):
    verbs, slots, words, found = FillerTable(dict(random.sample(list(counts.items()), len(counts)))).columns
    keys = zip(*([names[at] for at in ids] for names, ids in (verbs, slots, words)), strict=True)
    assert list(zip(keys, found, strict=True)) == sorted((key, count) for key, count in counts.items() if count)


def test_a_slot_that_takes_anything_says_less_of_a_word():
    """Tea has the same share of both slots."""
    counts = {("drink", "obj", "tea"): 10, ("drink", "obj", "rum"): 30, ("have", "obj", "tea"): 10}
    table = FillerTable(counts | {("have", "obj", f"thing{n}"): 1 for n in range(30)})
    drunk, had = table.word_associations[table.columns.words.ids == table.columns.words.names.index("tea")]
    assert drunk > 1.5 * had
