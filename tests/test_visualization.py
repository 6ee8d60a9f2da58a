from xml.etree import ElementTree

import pytest
import spacy
from spacy.tokens import Doc

from spacy_subcat import SubcatError, render_frames
from spacy_subcat.visualization import parse_frames

BORROW = "She/PRON/1/nsubj borrow/VERB/1/ROOT money/NOUN/1/obj from/ADP/4/case banks/NOUN/1/obl"


@pytest.fixture
def nlp():
    nlp = spacy.blank("en")
    nlp.add_pipe("subcat")
    return nlp


def parsed(nlp, sentence):
    words, tags, heads, labels = map(list, zip(*(word.split("/") for word in sentence.split()), strict=True))
    lemmas = [word.lower() for word in words]
    return Doc(nlp.vocab, words, lemmas=lemmas, pos=tags, heads=list(map(int, heads)), deps=labels)


def arcs(diagram):
    words = [word["text"] for word in diagram["words"]]
    ends = {"right": ("start", "end"), "left": ("end", "start")}
    return {(arc["label"], *(words[arc[end]] for end in ends[arc["dir"]])) for arc in diagram["arcs"]}


def test_each_sentence_has_arcs_from_its_verbs(nlp):
    first, second = parse_frames(nlp(parsed(nlp, f"{BORROW} We/PRON/6/nsubj sleep/VERB/6/ROOT")))
    assert arcs(first) == {("sbj", "borrow", "She"), ("obj", "borrow", "money"), ("pp:from", "borrow", "banks")}
    assert arcs(second) == {("sbj", "sleep", "We")}


def test_a_span_has_only_the_arcs_within_it(nlp):
    [diagram] = parse_frames(nlp(parsed(nlp, BORROW))[1:3])
    assert arcs(diagram) == {("obj", "borrow", "money")}


def test_a_lexicon_adds_case_frames_and_brackets_adjuncts(nlp, demo):
    nlp.add_pipe("subcat_lexicon").initialize(lexicon=demo("en"))
    [diagram] = parse_frames(nlp(parsed(nlp, f"{BORROW} on/ADP/6/case Monday/PROPN/1/obl")))
    assert {label for label, _, _ in arcs(diagram)} == {"sbj", "obj", "pp:from", "(pp:on)"}
    assert diagram["words"][1]["tag"].startswith("borrow:")


def test_markup_stays_text(nlp):
    doc = nlp(parsed(nlp, BORROW.replace("from", "<script>").replace("borrow", "<b>&")))
    texts = list(ElementTree.fromstring(render_frames(doc)).itertext())
    assert texts.count("<b>&") == 2
    assert "pp:<script>" in texts


def test_a_doc_that_was_not_observed_is_an_error(nlp):
    with pytest.raises(SubcatError, match="add subcat"):
        render_frames(parsed(nlp, BORROW))
    assert "Hello" in render_frames(nlp(parsed(nlp, "Hello/INTJ/0/ROOT")))


def test_several_docs_are_drawn_together(nlp):
    svg = render_frames(
        [nlp(parsed(nlp, each)) for each in (BORROW, "We/PRON/1/nsubj sleep/VERB/1/ROOT")], jupyter=False
    )
    assert "borrow" in svg and "sleep" in svg
