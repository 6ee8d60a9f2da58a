"""A word's spelling beside a set of words."""

import pytest

from spacy_subcat.resolve.spelling import Letters, Neighbours, Starts

WORDS = {"acquire", "require", "inquire", "retire", "admire"}


def test_letters_that_the_words_have_surprise_less():
    letters = Letters(WORDS)
    assert sum(letters.surprises("enquire")) < sum(letters.surprises("acuqire")) < sum(letters.surprises("zzkwxyz"))


def test_a_word_is_no_evidence_for_itself():
    assert sum(Letters({*WORDS, "gulp"}).surprises("gulp")) == pytest.approx(sum(Letters(WORDS).surprises("gulp")), 0.1)


@pytest.mark.parametrize(
    ("word", "near"),
    [
        ("aquire", {"acquire": ("c", "")}),
        ("acuqire", {"acquire": ("qu", "uq")}),
        ("admirre", {"admire": ("", "r")}),
        ("retyre", {"retire": ("i", "y")}),
        ("retire", {}),
        ("etirex", {}),
    ],
)
def test_neighbours(word, near):
    assert Neighbours(WORDS).of(word) == near


@pytest.mark.parametrize(("word", "shared"), [("admit", 4), ("retire", 2), ("zoom", 0), ("a", 1)])
def test_shared_starts(word, shared):
    assert Starts(WORDS).shared(word) == shared
