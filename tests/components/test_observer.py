import subprocess
import sys

import pytest
import spacy
from parsed import DEMO, docs_of, read
from spacy.tokens import Doc, DocBin

from spacy_subcat import SubcatError
from spacy_subcat.languages import get_language
from spacy_subcat.observe.by_tree import observe_tree

TEXT = "The old bank raised its prices.  \n She gave him a book."
EXPECTED = [("raise", "obj"), ("give", "obj + obj2")]


def found(doc):
    return [(observation.verb, observation.frame) for observation in doc._.frames]


@pytest.fixture(scope="module")
def nlp(load_model):
    load_model("en_core_web_sm")
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    nlp.add_pipe("subcat")
    return nlp


def test_each_verb_has_its_observation(nlp):
    doc = nlp(TEXT)
    assert found(doc) == EXPECTED
    assert [token.text for token in doc if token._.frame] == ["raised", "gave"]
    assert found(list(doc.sents)[-1]) == EXPECTED[1:]
    gave = doc._.frames[1]
    assert [gave.token(doc, dependent).text for dependent in gave.dependents] == ["She", "him", "book"]


@pytest.mark.parametrize("lang", ["en", "hu", "pl"])
def test_a_doc_and_a_file_give_the_same_frames(lang):
    nlp, path = spacy.blank(lang), DEMO / f"{lang}.conllu"
    nlp.add_pipe("subcat")
    from_file = [observe_tree(s.tree, get_language(lang)) for s in read(path.read_text(encoding="utf-8"))]
    from_docs = list(map(found, nlp.pipe(docs_of(path, nlp.vocab))))
    assert from_docs == [[(o.verb, o.frame) for o in sentence] for sentence in from_file]


def test_observations_survive_serialization(nlp):
    doc = nlp(TEXT)
    (stored,) = DocBin().from_bytes(DocBin(docs=[doc], store_user_data=True).to_bytes()).get_docs(nlp.vocab)
    assert stored._.frames == Doc(nlp.vocab).from_bytes(doc.to_bytes())._.frames == doc._.frames


def test_observations_survive_merging(nlp):
    doc = Doc.from_docs([nlp("Dogs bark."), nlp(TEXT)])
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[3:6])
    raised = doc._.frames[-2]
    assert [raised.token(doc, dependent).text for dependent in raised.dependents] == ["The old bank", "prices"]


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_saved_pipeline_runs_in_two_processes_without_an_import(nlp, tmp_path, method):
    nlp.to_disk(tmp_path / "model")
    (tmp_path / "run.py").write_text(
        f"""import multiprocessing, spacy
if __name__ == "__main__":
    multiprocessing.set_start_method({method!r})
    docs = spacy.load("model").pipe([{TEXT!r}] * 3, n_process=2, batch_size=1)
    print([[(o.verb, o.frame) for o in doc._.frames] for doc in docs])
"""
    )
    result = subprocess.run([sys.executable, "run.py"], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert result.stdout.strip() == repr([EXPECTED] * 3)


@pytest.mark.parametrize("missing", ["parser", "lemmatizer"])
def test_the_error_names_the_missing_component(nlp, missing):
    with pytest.raises(SubcatError, match=f"add a {missing}"):
        nlp(TEXT, disable=[missing])


@pytest.mark.parametrize("text", ["", " \n "])
def test_an_empty_text_has_no_observations(nlp, text):
    assert found(nlp(text)) == []


def test_making_a_pipeline_imports_nothing_heavy():
    code = "import spacy, sys; spacy.blank('en'); print({'duckdb', 'nltk', 'pyarrow', 'stanza'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.strip() == "set()"
