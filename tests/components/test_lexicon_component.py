import pickle
import shutil
import subprocess
import sys

import pytest
import spacy
from parsed import DEMO, conllu, docs_of
from spacy.tokens import DocBin

from spacy_subcat import SubcatError, build

RAISES = (
    "Banks/bank/NOUN/2/nsubj {}/VERB:VBD/0/root {}/NOUN/2/obj in//ADP/6/case the//DET/6/det morning//NOUN/2/obl"
).format


def pipeline(lexicon):
    nlp = spacy.blank("en")
    nlp.add_pipe("subcat_lexicon").initialize(lexicon=lexicon)
    return nlp


@pytest.fixture
def valence(demo, tmp_path):
    def of(sentence, nlp=None):
        nlp = nlp or pipeline(demo("en"))
        (tmp_path / "one.conllu").write_text(conllu(sentence))
        return nlp(next(docs_of(tmp_path / "one.conllu", nlp.vocab)))[1]._.valence

    return of


def test_arguments_are_told_from_adjuncts(valence):
    found = valence(RAISES("raised/raise", "prices/price"))
    assert (found.verb, found.frame, found.known, found.novel) == ("raise", "obj", True, False)
    assert found.probability > 0.9
    assert found.subject.token.text == "Banks"
    assert [(phrase.slot, phrase.token.text) for phrase in found.arguments] == [("obj", "prices")]
    assert [(phrase.slot, phrase.filler) for phrase in found.adjuncts] == [("pp:in", "morning")]


def test_the_filler_decides_the_case_frame_and_the_fit(valence):
    price, question, letter = (valence(RAISES("raised/raise", f"{noun}/")) for noun in ("price", "question", "letter"))
    assert "" != price.case_frame != question.case_frame != ""
    assert price.arguments[0].fit > letter.arguments[0].fit


def test_a_use_that_was_never_seen(valence):
    found = valence(RAISES("depended/depend", "prices/price"))
    assert found.known and found.novel
    assert found.probability < 0.1


@pytest.mark.parametrize("filter", ["arguments", "binomial"])
def test_an_unknown_verb_does_as_all_verbs_do(valence, filter):
    lexicon = build(DEMO / "en.conllu", lang="en", filter=filter, case_frames=False, progress=False)
    found = valence(RAISES("glorped/glorp", "prices/price"), pipeline(lexicon))
    assert (found.frame, found.known, found.novel, found.case_frame) == ("obj", False, True, "")
    assert 0.1 < found.probability < 0.9


def test_a_saved_pipeline_needs_no_lexicon_folder_and_has_no_sentences(demo, valence, tmp_path):
    shutil.copytree(demo("en").folder, tmp_path / "lexicon")
    nlp = pipeline(tmp_path / "lexicon")
    nlp.to_disk(tmp_path / "model")
    shutil.rmtree(tmp_path / "lexicon")
    from_bytes = spacy.blank("en")
    from_bytes.add_pipe("subcat_lexicon")
    sentence = RAISES("raised/raise", "prices/price")
    for loaded in (
        spacy.load(tmp_path / "model"),
        from_bytes.from_bytes(nlp.to_bytes()),
        pickle.loads(pickle.dumps(nlp)),
    ):
        assert valence(sentence, loaded) == valence(sentence)
    saved = b"".join(path.read_bytes() for path in (tmp_path / "model").rglob("*") if path.is_file())
    lines = (DEMO / "en.conllu").read_bytes().splitlines()
    assert not [line for line in lines if line.startswith(b"# text") and line[9:] in saved]
    assert b"en.conllu" not in saved


def test_valence_survives_a_docbin(demo):
    nlp = pipeline(demo("en"))
    doc = nlp(next(docs_of(DEMO / "en.conllu", nlp.vocab)))
    (stored,) = DocBin().from_bytes(DocBin(docs=[doc], store_user_data=True).to_bytes()).get_docs(nlp.vocab)
    assert [token._.valence for token in stored] == [token._.valence for token in doc] != [None] * len(doc)


def test_annotate_agrees_with_the_component(demo, cli):
    nlp = pipeline(demo("en"))
    valences = [t._.valence for doc in nlp.pipe(docs_of(DEMO / "en.conllu", nlp.vocab)) for t in doc if t._.valence]
    rows = cli("annotate", DEMO / "en.conllu", "--lexicon", demo("en").folder).rows
    assert [(r["verb"], r["frame"], r["case_frame"]) for r in rows] == [
        (v.verb, v.frame, v.case_frame) for v in valences
    ]


def test_spacy_assemble_and_package(demo, load_model, tmp_path):
    load_model("en_core_web_sm")
    config = DEMO.parent.parent / "configs" / "pipeline.cfg"
    options = ["--paths.lexicon", demo("en").folder, "--paths.model", "en_core_web_sm", "--paths.vectors", "null"]
    (tmp_path / "packages").mkdir()
    for command in ["assemble", config, "model", *options], ["package", "model", "packages", "--build", "none"]:
        subprocess.run([sys.executable, "-m", "spacy", *command], cwd=tmp_path, check=True, capture_output=True)
    (packaged,) = (tmp_path / "packages").glob("*/*/*/config.cfg")
    assert spacy.load(packaged.parent)("It depends on the weather.")[1]._.valence.frame == "pp:on"


def test_errors_say_what_to_do(demo):
    nlp = spacy.blank("de")
    component = nlp.add_pipe("subcat_lexicon")
    with pytest.raises(SubcatError, match=r"initialize\(lexicon=DIR\)"):
        nlp("Hunde bellen.")
    with pytest.raises(SubcatError, match="'pl', but the pipeline is for 'de'"):
        component.initialize(lexicon=demo("pl"))
