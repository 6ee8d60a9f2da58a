import pytest
from attachments import eats, lexicon_of
from parsed import conllu, read

from spacy_subcat.parsing.corrections import AttachmentCorrector


@pytest.mark.parametrize(
    ("filler", "parsed", "expected"),
    [("fork", "noun", [(5, 2, "obl")]), ("cheese", "verb", [(5, 3, "nmod")]), ("fork", "verb", [])],
)
def test_a_phrase_goes_to_the_word_that_selects_it(tmp_path, filler, parsed, expected):
    (sentence,) = read(conllu(eats("pizza", filler, parsed)))
    assert [each[:3] for each in AttachmentCorrector(lexicon_of(tmp_path))(sentence.tree, 0.7)] == expected
