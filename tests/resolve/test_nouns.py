"""Wrong lemmas of nouns, and their repair in a build, in its concordance and in new text."""

import pytest
from parsed import conllu, observe, unrepeated

from spacy_subcat import Lexicon, build
from spacy_subcat.languages import get_language
from spacy_subcat.lexicon.analyzer import Analyzer
from spacy_subcat.lexicon.occurrences import read_occurrences
from spacy_subcat.resolve.nouns import repair_nouns

PLURALS = {noun: f"{noun}es" for noun in "box fox index prefix church match beach inch".split()}
PLURALS |= {noun: f"{noun}s" for noun in "house horse vase case book cook hook look".split()}
PLURALS |= {f"{start}th": f"{start}ths" for start in "abcdefghijklmnop"}
SURE = [(noun, word, number, "", 9) for noun in PLURALS for word, number in ((noun, "sg"), (PLURALS[noun], "pl"))]


@pytest.mark.parametrize(
    ("forms", "repairs"),
    [
        ("tax/tax/sg/9 taxis/taxes/pl/6", {"taxis": "tax"}),
        ("books/books/pl/1", {"books": "book"}),  # a form that was left as it is
        ("books/books/sg/1", {"books": "book"}),  # that is more often a form of another
        ("tax/tax/sg/9 taxis/taxes/pl/6 taxis/taxis/sg/1", {}),  # the corpus has it as a word
        ("tax/tax/sg/3 taxis/taxes/pl/6", {}),  # the other is rarer
        ("nook/nooks/pl/5", {}),  # only seen in the plural
        ("cloth/cloth/sg/20 clothe/clothes/pl/6", {}),  # nouns in -th don't take -es
        ("bas/bas/sg/3 base/bases/pl/3", {}),
        ("look/look/sg/1 looks/looks/sg/30", {}),
        ("course/course/sg/1 course/courses/pl/99 courses/courses/pl/1", {}),  # the other is hardly a word itself
    ],
)
def test_a_lemma_is_repaired_only_into_a_sure_noun_that_has_its_words(forms, repairs):
    rows = [form.split("/") for form in forms.split()]
    found = SURE + [(lemma, word, number, "", int(count)) for lemma, word, number, count in rows]
    assert repair_nouns(found, get_language("en")) == repair_nouns(found[::-1], get_language("en")) == repairs


def test_a_lemma_that_is_only_seen_in_an_oblique_case_is_in_doubt():
    nouns = [f"{start}ąka" for start in "łmrbp"]
    sure = [(noun, word, "sg", case, 5) for noun in nouns for word, case in ((noun, "nom"), (f"{noun[:-1]}ę", "acc"))]
    forms = [*sure, ("pająka", "pająka", "sg", "nom", 5), ("pająkę", "pająkę", "sg", "acc", 1)]
    assert repair_nouns(forms, get_language("pl")) == {"pająkę": "pająka"}


@pytest.mark.parametrize(
    ("counts", "repairs"),
    [
        ({"búcsú": 13, "bucsu": 5, "búcsu": 2}, {"bucsu": "búcsú", "búcsu": "búcsú"}),
        ({"uj": 30, "új": 9}, {"uj": "új"}),  # accents are lost far more often than added
        ({"kapu": 90, "kapú": 1}, {"kapú": "kapu"}),
        ({"percz": 9, "perc": 5}, {"percz": "perc"}),
        ({"kor": 9, "kór": 5, "szer": 9, "szőr": 5}, {}),
    ],
)
def test_a_hungarian_noun_has_one_spelling(counts, repairs):
    forms = [(noun, noun, "sg", "nom", count) for noun, count in counts.items()]
    assert repair_nouns(forms, get_language("hu")) == repairs
    assert repair_nouns(forms, get_language("en")) == {}


def sentence(verb, word, lemma, number, tag="NOUN"):
    return f"We//PRON/2/nsubj {verb}//VERB:VBP/0/root {word}/{lemma}/{tag}:Number={number}/2/obj"


def test_the_entry_the_concordance_and_new_text_have_the_repaired_filler(tmp_path):
    sentences = [sentence("see", word, noun, "Sing" if word == noun else "Plur") for noun, word, *_ in SURE]
    wrong = sentence("raise", "taxes", "taxis", "Plur")
    sentences += [sentence("raise", "tax", "tax", "Sing")] * 5 + [wrong] * 4
    (tmp_path / "in.conllu").write_text(unrepeated(conllu(*sentences)), encoding="utf-8")
    build(tmp_path / "in.conllu", lang="en", output=tmp_path / "out", similarity="corpus", progress=False)
    lexicon = Lexicon.from_disk(tmp_path / "out")
    (frame,) = lexicon["raise"].case_frames
    assert [(filler.word, filler.count) for filler in frame.slot("obj").fillers] == [("tax", 9)]
    stored = read_occurrences(lexicon, lexicon.observations(), ["raise"])
    assert [each.arguments[-1].filler for each in stored] == ["tax"] * 9
    for text, filler in (wrong, "tax"), (sentence("raise", "Taxis", "taxis", "Sing", "PROPN"), "taxis"):
        assert Analyzer(lexicon)(*observe("en", text)).observation.dependents[-1].filler == filler
