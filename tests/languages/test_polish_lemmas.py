from collections import Counter

import pytest
from polish_trees import build, conllu, export

from spacy_subcat.languages.polish.conjugation import stems_of_verb, stems_of_word
from spacy_subcat.languages.polish.lemmas import clean_lemma, is_lemma, repair_lemmas


def is_form(word, verb):
    return not stems_of_verb(verb).isdisjoint(stems_of_word(word))


def repaired(text):
    """The lemma that each `word/lemma` ends up with."""
    pairs = [(clean_lemma(lemma or word, word), word) for word, _, lemma in (x.partition("/") for x in text.split())]
    repairs = repair_lemmas(Counter(pairs))
    return {word: repairs.get((lemma, word), lemma) for lemma, word in pairs}


@pytest.mark.parametrize(
    ("verb", "forms"),
    [
        ("pisać", "piszę pisze piszcie pisząc pisałbym pisano pisany"),
        ("czytać", "czytam czytają czytajmy czytaliśmy nieczytanych czytający"),
        ("pracować", "pracuję pracujecie pracowała"),
        ("zrobić", "zrobię zrobicie zróbmy zrobiwszy zrobieni"),
        ("wrócić", "wrócę wrócisz wróć"),
        ("usłyszeć", "usłyszę usłyszy usłyszał usłyszeli"),
        ("odebrać", "odbiorę odbierze odebrał"),
        ("zetrzeć", "zetrę starł starty"),
        ("przejść", "przejdę przeszedł przeszła przeszedłszy"),
        ("zamknąć", "zamknę zamknął zamknięci"),
        ("objąć", "obejmie objęła objęto"),
        ("pomóc", "pomogę pomoże pomógł"),
    ],
)
def test_conjugation(verb, forms):
    assert [form for form in forms.split() if not is_form(form, verb)] == []


@pytest.mark.parametrize(
    ("word", "verb"),
    [("podkreślę", "podkreślać"), ("zdają", "zdać"), ("pojedziemy", "pojeść"), ("pisz", "pić"), ("chcecie", "chceć")],
)
def test_a_lookalike_is_no_form(word, verb):
    assert not is_form(word, verb)


@pytest.mark.parametrize(
    ("lemma", "word", "expected"),
    [
        ("Znalazłem", "Znalazłem", "znaleźć"),
        ("znaleźć być", "znalazłem", "znaleźć"),
        ("przyszedć", "przyszedł", "przyjść"),
        ("mogli", "mogliśmy", "móc"),
        ("powinna", "powinnaś", "powinien"),
        ("można", "można", "można"),
    ],
)
def test_the_past_tense_shows_its_infinitive(lemma, word, expected):
    assert clean_lemma(lemma, word) == expected


def test_a_guess_gives_way_to_the_verb_that_explains_more():
    lemmas = repaired(
        "chcecie jesteście/jesteść usłyszę/usłyszyć usłyszał/usłyszeć mówiąc mówi/mówić zapłać zapłacił/zapłacić"
    )
    assert set(lemmas.values()) == {"chcieć", "być", "usłyszeć", "mówić", "zapłacić"}


def test_aspect_partners_stay_apart():
    lemmas = repaired(
        "podkreślać podkreślam/podkreślać podkreślił/podkreślić podkreślę zdać zdał/zdać zdawać zdaje zdają/zdać"
    )
    assert (lemmas["podkreślę"], lemmas["zdają"], lemmas["zdał"]) == ("podkreślić", "zdawać", "zdać")


def test_a_word_that_no_verb_explains_is_left_out():
    assert repaired("uparcie czyta/czytać") == {"uparcie": None, "czyta": "czytać"}


def test_a_reliable_lemmatizer_is_believed_where_the_tables_fall_short():
    assert not is_form("miele", "mleć")
    assert repaired("miele/mleć czyta/czytać") == {"miele": "mleć", "czyta": "czytać"}


def test_the_export_has_the_repaired_lemmas(tmp_path):
    lexicon = build(tmp_path / "in.conllu", conllu(["chcecie//VERB/fin.pl.sec/0/root"]))
    assert list(lexicon) == ["chcieć"]
    assert export(lexicon).split()[0] == "chcieć"


def test_the_lemmas_of_spacys_model_make_no_verbs_of_their_own(load_model):
    import spacy_subcat

    texts = ["Znalazłem klucz.", "Czy chcecie herbaty?", "Wczoraj przyszedł list.", "Jesteście gotowi."]
    lexicon = spacy_subcat.build(load_model("pl_core_news_md").pipe(texts), case_frames=False, progress=False)
    assert {"znaleźć", "chcieć", "przyjść"} <= set(lexicon) <= {"znaleźć", "chcieć", "przyjść", "być"}


def test_a_treebanks_lemmas_are_kept(shared):
    import lzma

    path = next((shared / "data" / "pl" / "treebank").glob("pl_pud*"))
    rows = [line.split("\t") for line in lzma.decompress(path.read_bytes()).decode().splitlines()]
    counts = Counter((row[2].lower(), row[1].lower()) for row in rows if row[3:4] == ["VERB"])
    assert len(counts) > 1000 and all(is_lemma(lemma) for lemma, _ in counts)
    assert repair_lemmas(counts) == {}
