"""Extensions are shared by a whole process, so each test has a process of its own."""

import pickle
import subprocess
import sys
from pathlib import Path

import pytest
import spacy
from parsed import DEMO

STORED = Path(__file__).parent.parent / "data" / "docbin-1"
START = f"""
import spacy, warnings
from spacy.tokens import Doc, DocBin, Span, Token

def short():
    names = "frame", "frames", "valence", "moves", "subcat"
    return {{f"{{on.__name__}}.{{name}}" for on in (Doc, Span, Token) for name in names if on.has_extension(name)}}

def stored(vocab):
    return list(DocBin().from_disk({str(STORED / "en.spacy")!r}).get_docs(vocab))

FRAMES = {{"Token.frame", "Span.frames", "Doc.frames"}}
"""


@pytest.fixture
def run(tmp_path):
    def run(code):
        (tmp_path / "run.py").write_text(START + code, "utf-8")
        result = subprocess.run([sys.executable, "run.py"], cwd=tmp_path, capture_output=True, text=True)
        assert result.returncode == 0, result.stderr
        return result

    return run


@pytest.fixture
def nlp(demo):
    nlp = spacy.blank("en")
    nlp.add_pipe("subcat_lexicon").initialize(lexicon=demo("en"))
    return nlp


def test_a_name_is_claimed_by_the_component_that_sets_it(run):
    result = run(f"""
nlp = spacy.blank("en")
import spacy_subcat
spacy_subcat.build(stored(nlp.vocab), lang="en", case_frames=False, progress=False)
spacy_subcat.build({str(DEMO / "en.conllu")!r}, lang="en", case_frames=False, progress=False)
nlp.add_pipe("subcat_features")
assert short() == set()
nlp.add_pipe("subcat_reattach")
assert short() == {{"Doc.moves"}}
nlp.add_pipe("subcat")
assert short() == {{"Doc.moves", *FRAMES}}
nlp.add_pipe("subcat_lexicon")
assert short() == {{"Doc.moves", "Token.valence", *FRAMES}}
""")
    assert result.stderr == ""


def test_another_package_keeps_its_names_in_a_loaded_pipeline_with_spawned_workers(run, nlp, tmp_path):
    nlp.to_disk(tmp_path / "model")
    result = run("""
if __name__ == "__main__":
    import multiprocessing
    multiprocessing.set_start_method("spawn")
    spacy.blank("en")
    Token.set_extension("valence", default=0)
    Doc.set_extension("frames", default="theirs")
    nlp = spacy.load("model")
    docs = stored(nlp.vocab)
    for doc in docs:
        doc.user_data.clear()
        doc[2]._.valence = -1
    docs = list(nlp.pipe(docs, n_process=2, batch_size=1))
    assert [(doc._.frames, doc[2]._.valence) for doc in docs] == [("theirs", -1)] * 3
    assert [o.verb for doc in docs for o in doc._.subcat_observations] == ["raise"] * 3
    assert docs[0][2]._.subcat_valence.frame == "obj"
    assert docs[0][2]._.frame == docs[0][2]._.subcat_observation != None
""")
    assert result.stderr.count("token._.valence is another package's: read spacy-subcat's as token._.subcat_val") == 1
    assert result.stderr.count("doc._.frames is another package's") == 1


def test_an_unpickled_pipeline_claims_its_names(run, nlp, tmp_path):
    (tmp_path / "nlp.pickle").write_bytes(pickle.dumps(nlp))
    result = run("import pickle; pickle.load(open('nlp.pickle', 'rb')); print(short() - FRAMES)")
    assert result.stdout == "{'Token.valence'}\n"


@pytest.mark.parametrize(
    ("code", "frames", "valence"),
    [
        ("import spacy_subcat; spacy_subcat.register_extensions(); vocab = spacy.vocab.Vocab()", "frames", "valence"),
        ("vocab = spacy.blank('en').vocab", "subcat_observations", "subcat_valence"),
    ],
    ids=["short", "long"],
)
def test_a_docbin_of_format_1_is_read_without_a_component(run, code, frames, valence):
    result = run(f"""{code}
for doc in stored(vocab):
    (seen,) = doc._.{frames}
    valence = seen.token(doc)._.{valence}
    print(seen.frame, valence.case_frame, valence.arguments[0].token)
    verb = seen.token(doc)
    assert (verb._.subcat_verb, verb._.subcat_frame, verb._.subcat_case_frame) == ("raise", "obj", "raise:1")
    assert valence.arguments[0].token in valence.arguments[0].span and valence.to_dict()["errors"] == []
""")
    assert result.stdout.splitlines() == [
        "obj + pp:on raise:1 rates",
        "obj + pp:after raise:1 prices",
        "obj + pp:in raise:1 taxes",
    ]
