"""Arguments and frames against gold trees."""

import json

import pytest
import spacy
from parsed import DEMO, docs_of
from spacy.cli.evaluate import evaluate
from spacy.tokens import Doc, DocBin
from spacy.training import Example

BORROWED = (
    "She//PRON/2/nsubj borrowed/borrow/VERB:VBD/0/root money//NOUN/2/obj from//ADP/5/case banks/bank/NOUN/{} "
    "in//ADP/7/case May//PROPN/{}"
).format
GOLD = BORROWED("2/obl", "2/obl")


def pipeline(lang, name, demo):
    nlp = spacy.blank(lang)
    component = nlp.add_pipe(name)
    if name == "subcat_lexicon":
        component.initialize(lexicon=demo(lang))
    return nlp


@pytest.mark.parametrize(
    ("name", "parse", "precision", "recall", "frames"),
    [
        ("subcat", GOLD, 1, 1, 1),
        ("subcat", BORROWED("2/obl", "5/nmod"), 1, 3 / 4, 0),
        ("subcat_lexicon", BORROWED("2/obl", "5/nmod"), 1, 1, 1),
        ("subcat_lexicon", GOLD.replace("2/obj", "2/dep"), 1, 2 / 3, 0),
        ("subcat_lexicon", GOLD.replace("2/nsubj", "2/obj").replace("NOUN/2/obj", "NOUN/2/nsubj"), 1 / 3, 1 / 3, 1),
    ],
)
def test_what_a_wrong_parse_costs(demo, tree_doc, name, parse, precision, recall, frames):
    nlp = pipeline("en", name, demo)
    gold = tree_doc(nlp.vocab, GOLD)
    scores = nlp.evaluate([Example(tree_doc(nlp.vocab, parse), gold)])
    assert (scores["subcat_args_p"], scores["subcat_args_r"]) == pytest.approx((precision, recall))
    assert scores["subcat_frames_f"] == pytest.approx(frames)
    assert scores["subcat_args_per_type"]["pp:from"]["f"] == pytest.approx(1)
    assert not gold.user_data and not gold.spans


def test_gold_in_another_scheme_with_other_tokens(english, tree_doc):
    sentence = "Barack//PROPN/3/nsubj Obama//PROPN/1/flat raised/raise/VERB:VBD/0/root tax-rates/tax-rate/NOUN/3/obj"
    scores = english.evaluate(
        [Example(english.make_doc("Barack Obama raised  tax-rates"), tree_doc(english.vocab, sentence))]
    )
    assert (scores["subcat_args_f"], scores["subcat_frames_f"]) == pytest.approx((1, 1))


def test_cues_are_scored_against_the_tree(demo):
    nlp = pipeline("pl", "subcat_cues", demo)
    columns = ["LEMMA", "POS", "TAG", "MORPH"]
    examples = [
        Example(Doc(nlp.vocab, [token.text for token in gold]).from_array(columns, gold.to_array(columns)), gold)
        for gold in docs_of(DEMO / "pl.conllu", nlp.vocab)
    ]
    assert 0.6 < nlp.evaluate(examples)["subcat_args_f"] < 1


def test_data_without_trees_gives_no_score(english):
    scores = english.evaluate([Example(english.make_doc("Dogs bark."), english.make_doc("Dogs bark."))])
    assert scores["subcat_args_f"] is scores["subcat_frames_f"] is None


def test_the_scorer_can_be_turned_off(tree_doc):
    nlp = spacy.blank("en")
    nlp.add_pipe("subcat", config={"scorer": None})
    assert "subcat_args_f" not in nlp.evaluate([Example(tree_doc(nlp.vocab, GOLD), tree_doc(nlp.vocab, GOLD))])


def test_spacy_evaluate(demo, load_model, tmp_path, capsys):
    load_model("en_core_web_sm")
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    nlp.add_pipe("subcat_lexicon").initialize(lexicon=demo("en"))
    nlp.to_disk(model := tmp_path / "model")
    DocBin(docs=list(docs_of(DEMO / "en.conllu", nlp.vocab))[::8]).to_disk(gold := tmp_path / "gold.spacy")
    for key, row in ("subcat", "sbj "), ("subcat_frames", "obj + pp:"):
        assert evaluate(str(model), gold, spans_key=key, silent=False)[f"spans_{key}_f"] > 0.7
        assert "SPAN F" in (table := capsys.readouterr().out) and row in table.partition("SPANS (per type)")[2]
    evaluate(str(model), gold, tmp_path / "scores.json", per_component=True)
    assert json.loads((tmp_path / "scores.json").read_text())["subcat_lexicon"]["subcat_frames_f"] > 0.7
