"""spaCy's matchers, displaCy and ways of saving and changing a Doc, on what our components leave."""

import gc
import json
import pickle
import re

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from parsed import DEMO, docs_of
from spacy import displacy
from spacy.matcher import DependencyMatcher, Matcher
from spacy.pipeline.functions import merge_noun_chunks
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from spacy_subcat import SubcatError
from spacy_subcat.observe import reobserving

TEXT = "On Monday she borrowed two old books from the library. He asked her to raise prices and taxes."
SPANS = [("she", "sbj", "borrow"), ("two old books", "obj", "borrow"), ("from the library", "pp:from", "borrow")]
STRINGS = ["subcat_verb", "subcat_frame", "subcat_case_frame", "subcat_slot"]


def spans(doc):
    return [(span.text, span.label_, span.kb_id_) for span in doc.spans["subcat"]]


def everything(doc):
    valences = [token._.valence.to_dict() for token in doc if token._.valence]
    strings = [[token._.get(name) for name in STRINGS] for token in doc]
    return [each.to_dict() for each in doc._.frames], valences, strings, spans(doc)


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ({"subcat_verb": "borrow"}, ["borrowed"]),
        ({"subcat_frame": "obj + pp:from"}, ["borrowed"]),
        ({"subcat_frame": {"REGEX": "pp:"}}, ["borrowed"]),
        ({"subcat_case_frame": {"IN": ["borrow:1"]}}, ["borrowed"]),
        ({"subcat_verb": {"NOT_IN": [""]}}, ["borrowed", "asked", "raise"]),
        ({"subcat_slot": "obj"}, ["books", "her", "prices"]),
        ({"subcat_slot": "pp:from"}, ["library"]),
        ({"subcat_slot": "pp:on"}, []),
    ],
)
def test_the_matcher(english, pattern, expected):
    matcher = Matcher(english.vocab, validate=True)
    matcher.add("it", [[{"_": pattern}]])
    assert [span.text for span in matcher(english(TEXT), as_spans=True)] == expected
    assert matcher(english.make_doc("Nothing has seen this.")) == []


def test_the_dependency_matcher(english):
    verb = {"RIGHT_ID": "verb", "RIGHT_ATTRS": {"_": {"subcat_verb": "raise"}}}
    its = {"LEFT_ID": "verb", "REL_OP": ">", "RIGHT_ID": "its", "RIGHT_ATTRS": {"_": {"subcat_slot": "obj"}}}
    matcher = DependencyMatcher(english.vocab)
    matcher.add("it", [[verb, its]])
    doc = english(TEXT)
    assert [[doc[at].text for at in tokens] for _, tokens in matcher(doc)] == [["raise", "prices"]]


def test_without_a_lexicon_all_dependents_are_labelled(english):
    doc = english.create_pipe("subcat")(english(TEXT, disable=["subcat_lexicon"]))
    assert spans(doc)[:4] == [("On Monday", "pp:on", "borrow"), *SPANS]
    assert [doc[3]._.get(name) for name in STRINGS] == ["borrow", "obj + pp:from + pp:on", "", ""]
    assert everything(english.get_pipe("subcat_lexicon")(doc)) == everything(english(TEXT))


def test_subcat_leaves_a_valence_unless_the_doc_has_changed(english):
    observe, doc = english.create_pipe("subcat"), english(TEXT)
    assert everything(observe(doc)) == everything(english(TEXT))
    doc[3].lemma_ = "take"
    assert (observe(doc)[3]._.subcat_verb, doc[3]._.valence) == ("take", None)


def test_displacy_draws_the_arguments(english, tree_doc):
    doc = english(TEXT)
    assert spans(doc)[:3] == SPANS
    page = displacy.render(doc, style="span", options={"spans_key": "subcat"})
    assert re.findall(r"\b(sbj|obj|pp:\w+)\b", page)[:3] == ["sbj", "obj", "pp:from"]
    doc = english.create_pipe("subcat")(tree_doc(english.vocab, "<i>//VERB/0/root <u>//ADP/3/case it//PRON/1/obl"))
    assert len(spans(doc)) == 1
    assert not re.search("<[iu]>", displacy.render(doc, style="span", options={"spans_key": "subcat"}))


def through_json(doc):
    return Doc(doc.vocab).from_json(json.loads(json.dumps(doc.to_json(underscore=["subcat_data"]))), validate=True)


def through_docbin(doc):
    data = DocBin(docs=[doc], store_user_data=True).to_bytes()
    return next(DocBin().from_bytes(data).get_docs(Vocab()))


WAYS = {
    "json": through_json,
    "docbin": through_docbin,
    "bytes": lambda doc: Doc(Vocab()).from_bytes(doc.to_bytes()),
    "from_docs": lambda doc: Doc.from_docs([doc]),
    "copy": lambda doc: doc.copy(),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("is_merged", [False, True])
@pytest.mark.parametrize("text", [TEXT, "No verb.", ""])
def test_a_round_trip(english, way, text, is_merged):
    doc = merge_noun_chunks(english(text)) if is_merged else english(text)
    assert everything(WAYS[way](doc)) == everything(doc)
    assert everything(english.get_pipe("subcat_lexicon")(WAYS[way](doc)))[2:] == everything(doc)[2:]


def test_a_pickled_doc(demo):
    nlp = spacy.blank("pl")
    nlp.add_pipe("subcat_lexicon").initialize(lexicon=demo("pl"))
    doc = nlp(next(docs_of(DEMO / "pl.conllu", nlp.vocab)))
    assert spans(doc) and everything(pickle.loads(pickle.dumps(doc))) == everything(doc)


def test_the_strings_alone_go_through_json(english):
    doc = english(TEXT)
    data = json.loads(json.dumps(doc.to_json(underscore=STRINGS)))
    assert everything(Doc(doc.vocab).from_json(data))[2:] == everything(doc)[2:]


def test_dicts_are_json(english):
    doc = english(TEXT)
    observation, valence = json.loads(json.dumps([doc[3]._.frame.to_dict(), doc[3]._.valence.to_dict()]))
    assert [each["slot"] for each in observation["dependents"]] == ["pp:on", "sbj", "obj", "pp:from"]
    assert valence["arguments"][1]["span"] == {"text": "from the library", "start": 37, "end": 53}
    assert (valence["frame"], valence["subject"]["token"]["text"]) == ("obj + pp:from", "she")


def test_joined_docs(english):
    first, second = english("Dogs bark."), merge_noun_chunks(english(TEXT))
    doc = Doc.from_docs([first, second])
    assert spans(doc) == spans(first) + spans(second)
    assert [phrase.span.text for phrase in doc[6]._.valence.arguments] == ["two old books", "from the library"]
    assert [token._.subcat_slot for token in doc[3:]] == [token._.subcat_slot for token in second]


def test_two_processes_with_a_merge_after_us(english):
    english.add_pipe("merge_noun_chunks")
    try:
        docs = list(english.pipe([TEXT, "Dogs bark.", TEXT], n_process=2, batch_size=1))
        assert list(map(everything, docs)) == [everything(english(doc.text)) for doc in docs]
    finally:
        english.remove_pipe("merge_noun_chunks")
    assert spans(docs[0])[:3] == SPANS
    assert (docs[0][4].text, docs[0][4]._.subcat_slot) == ("two old books", "obj")


@pytest.fixture(scope="module")
def analyzed(english):
    """Without vectors, which make merging slow."""
    return Doc(Vocab()).from_bytes(english(TEXT).to_bytes(exclude=["tensor"]))


@given(st.integers(0, 17), st.integers(2, 4), st.sampled_from(list(WAYS)))
def test_spans_keep_their_words_through_any_merge_and_split(analyzed, start, length, way):
    doc = WAYS[way](analyzed)
    before = spans(doc)
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[start : start + length])
    with doc.retokenize() as retokenizer:
        if len(text := doc[0].text) > 1:
            retokenizer.split(doc[0], [text[:1], text[1:]], [(doc[0], 1), (doc[0], 1)])
    for found in doc, through_docbin(doc), Doc.from_docs([doc]):
        assert all(old[0] in new[0] and old[1:] == new[1:] for old, new in zip(before, spans(found), strict=True))


def test_an_unchanged_doc_is_observed_once(english, monkeypatch):
    trees, observe_tree = [], reobserving.observe_tree
    monkeypatch.setattr(reobserving, "observe_tree", lambda *both: trees.append(both) or observe_tree(*both))
    component = english.get_pipe("subcat_lexicon")
    doc = component(english.create_pipe("subcat")(english(TEXT, disable=["subcat_lexicon"])))
    assert component(through_docbin(doc))[3]._.valence and not trees
    doc[6].dep_ = "dep"
    assert component(doc)[3]._.frame.frame == "pp:from + pp:on" and len(trees) == 2


def test_a_batch_is_analyzed_as_its_docs_are_and_a_handler_gets_its_errors(demo):
    nlp = spacy.blank("en")
    nlp.add_pipe("subcat_lexicon").initialize(lexicon=demo("en"))
    docs = list(docs_of(DEMO / "en.conllu", nlp.vocab))
    expected = [everything(nlp(doc.copy())) for doc in docs]
    docs.insert(1, nlp.make_doc("Not parsed."))
    with pytest.raises(SubcatError, match="add a parser"):
        list(nlp.pipe(docs))
    refused = []
    nlp.set_error_handler(lambda name, component, docs, error: refused.extend(docs))
    assert list(map(everything, nlp.pipe(docs, batch_size=7))) == expected
    assert refused == [docs[1]] and gc.isenabled()
