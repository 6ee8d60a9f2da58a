import pytest
import spacy
from attachments import eats, lexicon_of
from hypothesis import given
from hypothesis import strategies as st
from parsed import conllu, docs_of
from spacy.tokens import Doc, DocBin

from spacy_subcat import SubcatError


@pytest.fixture(scope="module")
def nlp(tmp_path_factory):
    nlp = spacy.blank("en")
    lexicon = lexicon_of(tmp_path_factory.mktemp("reattach"))
    nlp.add_pipe("subcat_reattach", config={"threshold": 0.75}).initialize(lexicon=lexicon)
    return nlp


@pytest.fixture
def parsed(nlp, tmp_path):
    def doc_of(*sentences):
        (tmp_path / "one.conllu").write_text(conllu(*sentences))
        return Doc.from_docs(list(docs_of(tmp_path / "one.conllu", nlp.vocab)))

    return doc_of


def arcs(doc):
    return [(token.head.i, token.dep_) for token in doc]


@pytest.mark.parametrize("scheme", ["ud", "spacy"])
@pytest.mark.parametrize(("filler", "right", "wrong"), [("fork", "verb", "noun"), ("cheese", "noun", "verb")])
def test_a_wrong_phrase_moves_and_a_right_one_stays(nlp, parsed, scheme, filler, right, wrong):
    good, bad = (eats("pizza", filler, winner, scheme) for winner in (right, wrong))
    doc = nlp(parsed(good, bad))
    assert arcs(doc) == arcs(parsed(good, good))
    (move,) = doc._.moves
    assert move.token.i == (9 if scheme == "ud" else 8)
    assert (move.old_head.i, move.old_label) == arcs(parsed(good, bad))[move.token.i]
    assert move.probability >= 0.75


def test_a_phrase_stays_if_the_lexicon_is_unsure_or_the_noun_goes_on(nlp, parsed):
    enclosed = eats("pizza", "fork", "noun") + " that//PRON/7/nsubj burns/burn/VERB:VBZ/3/acl:relcl"
    assert nlp(parsed(eats("pizza", "gusto", "noun"), eats("pizza", "gusto", "verb"), enclosed))._.moves == []


def test_the_pipeline_and_its_moves_are_saved(nlp, parsed, tmp_path):
    nlp.to_disk(tmp_path / "pipeline")
    doc = spacy.load(tmp_path / "pipeline", vocab=nlp.vocab)(parsed(eats("pizza", "fork", "noun")))
    (loaded,) = DocBin().from_bytes(DocBin(docs=[doc], store_user_data=True).to_bytes()).get_docs(nlp.vocab)
    assert [(move.token.text, move.old_head.text) for move in loaded._.moves] == [("fork", "pizza")]


WORDS = [("eat", "VERB"), ("be", "AUX"), ("pizza", "NOUN"), ("with", "ADP"), ("fork", "NOUN"), ("cheese", "NOUN")]
LABELS = "nsubj obj dobj obl nmod case prep pobj cop conj amod punct acl".split()


@given(st.data())
def test_any_tree_stays_a_tree(nlp, data):
    """A sentence with a misplaced phrase, and words hung anywhere from it."""
    words, heads = [WORDS[at] for at in (0, 2, 3, 4)], [0, 0, 3, 1]
    labels = ["ROOT", "obj", "case", "nmod"]
    for word in data.draw(st.lists(st.sampled_from(WORDS), max_size=8)):
        heads.append(data.draw(st.integers(0, len(words) - 1)))
        labels.append(data.draw(st.sampled_from(LABELS)))
        words.append(word)
    forms, tags = map(list, zip(*words, strict=True))
    doc = nlp(Doc(nlp.vocab, words=forms, lemmas=forms, pos=tags, heads=heads, deps=labels))
    for token in doc:
        for _ in doc:
            token = token.head
        assert token.i == 0
    changed = {token.i for token in doc if (token.head.i, token.dep_) != (heads[token.i], labels[token.i])}
    assert changed == {move.token.i for move in doc._.moves}


def test_what_it_cannot_work_with(nlp, demo):
    with pytest.raises(SubcatError, match="no dependency parse"):
        nlp("They eat pizza.")
    with pytest.raises(SubcatError, match=r"above 0\.5"):
        spacy.blank("en").add_pipe("subcat_reattach", config={"threshold": 0.3})
    with pytest.raises(SubcatError, match="never compete"):
        spacy.blank("hu").add_pipe("subcat_reattach").initialize(lexicon=demo("hu"))
    assert nlp("")._.moves == []
