import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import spacy
from attachments import eats, lexicon_of
from parsed import DEMO, conllu, docs_of
from spacy.cli.train import train
from spacy.tokens import Doc, DocBin

from spacy_subcat import SubcatError
from spacy_subcat.components.embedding import WIDTH, get_features, set_features

CONFIGS = Path(__file__).parent.parent.parent / "configs"


def pipeline(lexicon):
    nlp = spacy.blank(lexicon.lang)
    nlp.add_pipe("subcat_features").initialize(lexicon=lexicon)
    return nlp


@pytest.fixture
def features(tmp_path):
    def of(lexicon, sentence):
        nlp = pipeline(lexicon)
        (tmp_path / "one.conllu").write_text(conllu(sentence), encoding="utf-8")
        doc = nlp(next(docs_of(tmp_path / "one.conllu", nlp.vocab)))
        names = nlp.get_pipe("subcat_features").names
        return {t.text: dict(zip(names, row, strict=True)) for t, row in zip(doc, get_features(doc), strict=True)}

    return of


def test_a_phrase_knows_who_selects_it(features, tmp_path):
    lexicon = lexicon_of(tmp_path)
    found = features(lexicon, "eat//VERB/0/root access//NOUN/1/obj to//ADP/4/case water//NOUN/2/nmod")
    assert len(found["to"]) == WIDTH
    assert found["to"]["noun-1.share"] == found["water"]["noun-1.share"] > 0.9
    assert found["to"]["noun-1.lift"] > 0 and found["to"]["noun-1.filler"] > 0 == found["to"]["verb+1.rate"]
    assert found["eat"]["verb.pp:with"] > 0.5 > found["eat"]["verb.pred"]
    fork, cheese = (features(lexicon, eats("pizza", filler, "verb"))["with"] for filler in ("fork", "cheese"))
    assert fork["filler.of_verbs"] > 0 > cheese["filler.of_verbs"]


def test_a_reflexive_marker_makes_the_verb_whose_case_counts(features, demo):
    found = features(demo("pl"), "Boi/bać/VERB/0/root się//PRON/1/expl:pv psa/pies/NOUN:Case=Gen/1/obj")
    assert found["się"]["particle.verb-1"] > 0.9 and found["psa"]["verb-1.lift"] > 0.3


@pytest.mark.parametrize("lang", ["en", "hu", "pl"])
def test_the_tree_and_its_sentence_starts_make_no_difference(demo, lang):
    nlp = pipeline(demo(lang))
    parsed = Doc.from_docs(list(docs_of(DEMO / f"{lang}.conllu", nlp.vocab))[:60])
    columns = ["LEMMA", "POS", "TAG", "MORPH"]
    tagged = Doc(nlp.vocab, words=[token.text for token in parsed]).from_array(columns, parsed.to_array(columns))
    rows = get_features(nlp(parsed))
    assert np.array_equal(rows, get_features(nlp(tagged)))
    assert rows.any() and abs(rows).max() <= 1


def test_features_survive_copies_of_the_doc_and_of_the_component(demo):
    nlp = pipeline(demo("en"))
    doc = nlp(next(docs_of(DEMO / "en.conllu", nlp.vocab)))
    rows = get_features(doc)
    joined = Doc(nlp.vocab).from_bytes(Doc.from_docs([doc, doc]).to_bytes())
    assert np.array_equal(get_features(joined), np.vstack([rows, rows]))
    assert np.allclose(pickle.loads(pickle.dumps(nlp.get_pipe("subcat_features"))).match(doc), rows, atol=1e-3)
    assert get_features(nlp("")).shape == (0, WIDTH)


@pytest.fixture(scope="module")
def run_training(demo, tmp_path_factory):
    folder = tmp_path_factory.mktemp("training")
    DocBin(docs=list(docs_of(DEMO / "pl.conllu", spacy.blank("pl").vocab))[::4]).to_disk(folder / "train.spacy")

    def run(name, **more):
        overrides = {f"paths.{part}": str(folder / "train.spacy") for part in ("train", "dev")}
        overrides |= {"nlp.lang": "pl", "training.max_steps": 8, "training.eval_frequency": 8, **more}
        if name == "parser_features":
            overrides["paths.lexicon"] = str(demo("pl").folder)
        train(CONFIGS / f"{name}.cfg", folder / name, overrides=overrides)
        return folder / name / "model-last"

    return run


def test_the_features_reach_the_model_and_change_its_parses(run_training):
    path = run_training("parser_features")
    nlp = spacy.load(path)
    parser = nlp.get_pipe("parser")
    texts = [doc.text for doc in docs_of(DEMO / "pl.conllu", nlp.vocab)]
    real, blanked = (list(nlp.pipe(texts, disable=["parser"])) for _ in range(2))
    for doc in blanked:
        set_features(doc, np.zeros((len(doc), WIDTH)))
    first, second = ([doc.to_array(["HEAD", "DEP"]).tolist() for doc in parser.pipe(docs)] for docs in (real, blanked))
    assert first != second
    with pytest.raises(SubcatError, match="needs lexicon features"):
        nlp(texts[0], disable=["subcat_features"])
    script = "import spacy, sys; assert spacy.load(sys.argv[1])('Boi się psa.').has_annotation('DEP')"
    subprocess.run([sys.executable, "-c", script, path], check=True)


def test_the_twin_differs_in_the_features_alone(run_training):
    plain, enriched = (spacy.util.load_config(CONFIGS / f"{name}.cfg") for name in ("parser", "parser_features"))
    tok2vec = enriched["components"]["parser"]["model"]["tok2vec"]
    tok2vec["embed"] = tok2vec["embed"]["embed"]
    del enriched["components"]["subcat_features"], enriched["initialize"]["components"], enriched["paths"]["lexicon"]
    enriched["nlp"]["pipeline"].remove("subcat_features")
    enriched["training"]["annotating_components"].remove("subcat_features")
    assert plain == enriched
    assert spacy.load(run_training("parser"))("Boi się psa.").has_annotation("DEP")


@pytest.mark.parametrize("annotating", [["tok2vec", "morphologizer", "lemmatizer"], ["subcat_features"]])
def test_dead_features_are_an_error(run_training, annotating):
    with pytest.raises(SubcatError, match="annotating_components"):
        run_training("parser_features", **{"training.annotating_components": annotating})
