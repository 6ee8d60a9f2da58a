import importlib.util
import threading

import pytest
import spacy
from parsed import conllu, docs_of
from stanza_pipelines import ModelServer, pipeline


@pytest.fixture(scope="session")
def english(demo, load_model):
    """A parser with the demo's lexicon after it. Don't add pipes to it."""
    load_model("en_core_web_md")
    nlp = spacy.load("en_core_web_md")
    nlp.add_pipe("subcat_lexicon").initialize(lexicon=demo("en"))
    return nlp


@pytest.fixture
def tree_doc(tmp_path):
    """`tree_doc(vocab, sentence)`: a Doc from a sentence in the notation of `parsed`."""

    def make(vocab, sentence):
        (tmp_path / "tree.conllu").write_text(conllu(sentence), "utf-8")
        return next(docs_of(tmp_path / "tree.conllu", vocab))

    return make


@pytest.fixture(scope="module")
def models(shared, require):
    """Points Stanza at the small models, and every download, in subprocesses too, at a local server."""
    require(importlib.util.find_spec("stanza"), "needs the stanza extra")
    with ModelServer(shared / "stanza") as server, pytest.MonkeyPatch.context() as patch:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        patch.setattr("stanza.resources.common.DEFAULT_RESOURCES_URL", server.url)
        patch.setenv("STANZA_RESOURCES_URL", server.url)
        patch.setenv("STANZA_RESOURCES_DIR", str(server.folder))
        yield server
        server.shutdown()


@pytest.fixture
def server(models):
    models.requests, models.missing = [], None
    return models


@pytest.fixture(scope="module")
def polish(models):
    return pipeline("pl")
