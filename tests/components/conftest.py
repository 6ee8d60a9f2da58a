import pytest
import spacy
from parsed import conllu, docs_of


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
