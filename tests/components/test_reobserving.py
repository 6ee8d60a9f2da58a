"""Docs that were joined, retokenized or corrected after a component observed them."""

from pathlib import Path

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from parsed import DEMO, conllu, docs_of
from spacy.tokens import Doc, DocBin

from spacy_subcat import build

STORED = Path(__file__).parent.parent / "data" / "docbin-1"
PAINTED = "She//PRON/3/nsubj has/have/AUX/3/aux painted/paint/VERB:VBN/0/root walls/wall/NOUN/3/obj"
PATTERNS = {"patterns": {"recipient": "CAS<DAT>"}}


def pipeline(lang, name, **config):
    nlp = spacy.blank(lang)
    nlp.add_pipe(name, config=config)
    return nlp


@pytest.fixture(scope="module")
def analyze(demo):
    """`analyze(doc, lang)`: the verb and frame of each observation that `subcat_lexicon` gives a valence."""
    components = {lang: spacy.blank(lang).add_pipe("subcat_lexicon") for lang in ("en", "hu")}
    for lang, component in components.items():
        component.initialize(lexicon=demo(lang))
    return lambda doc, lang: [(t._.frame.verb, t._.frame.frame) for t in components[lang](doc) if t._.valence]


@pytest.fixture
def found(analyze, tmp_path):
    """What both `build` and `subcat_lexicon` find in a Doc, also from a DocBin and after the other."""

    def built(corpus, lang, name):
        lexicon = build(corpus, lang=lang, output=tmp_path / name, case_frames=False, progress=False)
        return [(observation.verb, observation.frame) for observation in lexicon.observations()]

    def found(doc, lang):
        before = built([doc], lang, "before")
        assert analyze(doc, lang) == before
        DocBin(docs=[doc], store_user_data=True).to_disk(tmp_path / "docs.spacy")
        assert built(tmp_path / "docs.spacy", lang, "after") == before
        return before

    return found


def merge(doc):
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[1:3], {"LEMMA": "paint"})


@pytest.mark.parametrize("observer", ["subcat", "subcat_lexicon"])
@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (merge, ("paint", "obj")),
        (lambda doc: setattr(doc[2], "lemma_", "repaint"), ("repaint", "obj")),
        (lambda doc: setattr(doc[3], "dep_", "vocative"), ("paint", "-")),
    ],
    ids=["merged", "lemma", "label"],
)
def test_an_edit_counts(found, analyze, tmp_path, observer, edit, expected):
    nlp = pipeline("en", "subcat")
    (tmp_path / "one.conllu").write_text(conllu(PAINTED))
    (doc,) = docs_of(tmp_path / "one.conllu", nlp.vocab)
    nlp(doc) if observer == "subcat" else analyze(doc, "en")
    edit(doc)
    assert found(doc, "en") == [expected]


def test_a_partly_observed_doc(found):
    nlp = pipeline("en", "subcat")
    docs = list(docs_of(DEMO / "en.conllu", nlp.vocab))[:3]
    nlp(docs[1])
    assert found(Doc.from_docs(docs), "en") == [("raise", f"obj + pp:{word}") for word in ("on", "after", "in")]


@given(st.lists(st.tuples(st.integers(0, 99), st.integers(0, 3)), min_size=1, max_size=6))
def test_each_part_of_a_joined_doc_is_observed_as_it_was(analyze, hungarian, choices):
    docs, components = hungarian
    parts = [docs[number].copy() for number, _ in choices]
    expected = []
    for part, (_, way) in zip(parts, choices, strict=True):
        expected += [(o.verb, o.frame) for o in components[way](part)._.frames]
        if way == 0:
            part.user_data.clear()
    assert analyze(Doc.from_docs(parts), "hu") == expected


@pytest.fixture(scope="module")
def hungarian():
    nlp = spacy.blank("hu")
    nlp.add_pipe("subcat", "cleared")
    nlp.add_pipe("subcat")
    nlp.add_pipe("subcat_cues", "added", config=PATTERNS)
    nlp.add_pipe("subcat_cues", config={"patterns": {"thing": "CAS<ACC>"}, "builtin": False})
    return list(docs_of(DEMO / "hu.conllu", nlp.vocab)), [component for _, component in nlp.pipeline]


def gives(nlp):
    """ "A nagymama almát adott az unokájának." """
    doc = next(DocBin().from_disk(STORED / "hu.spacy").get_docs(nlp.vocab))
    doc.user_data.clear()
    return doc


@pytest.mark.parametrize("parse", ["UD", "foreign", "none"])
def test_cues_keep_their_patterns_and_see_an_edit(found, parse):
    nlp = pipeline("hu", "subcat_cues", **PATTERNS)
    doc = gives(nlp)
    if parse == "foreign":
        for token in doc:
            token.dep_ = "ATT"
    elif parse == "none":
        columns = ["LEMMA", "POS", "MORPH"]
        doc = Doc(nlp.vocab, [token.text for token in doc]).from_array(columns, doc.to_array(columns))
    nlp(doc)[3].lemma_ = "nyújt"
    assert found(doc, "hu") == [("nyújt", "np:acc + recipient")]


def test_the_last_component_decides(found):
    nlp = pipeline("hu", "subcat_cues", **PATTERNS)
    nlp.add_pipe("subcat")
    assert found(nlp(gives(nlp)), "hu") == [("ad", "np:acc + np:dat")]


def test_a_docbin_of_format_1_keeps_what_patterns_found(found):
    nlp = spacy.blank("hu")
    first, second = DocBin().from_disk(STORED / "hu.spacy").get_docs(nlp.vocab)
    frames = ["np:acc + recipient", "np:acc + np:dat", "np:acc + np:sup + recipient"]
    assert found(Doc.from_docs([first, gives(nlp), second]), "hu") == [("ad", frame) for frame in frames]


def test_a_verb_merged_in_a_docbin_of_format_1(found):
    *_, doc = DocBin().from_disk(STORED / "en.spacy").get_docs(spacy.blank("en").vocab)
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[2:4], {"LEMMA": "raise"})
    assert found(doc, "en") == [("raise", "obj + pp:in")]
