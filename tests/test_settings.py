"""Every setting is checked before any of the corpus is read."""

from pathlib import Path

import catalogue
import nltk
import pytest

from spacy_subcat import SubcatError, build, registry
from spacy_subcat.caseframes.similarity import has_wordnet
from spacy_subcat.caseframes.similarity.base import Identity

DEMO = Path(__file__).parent.parent / "assets/demo/en.conllu"


@pytest.fixture
def refusal(tmp_path, monkeypatch):
    """The error of a build whose corpus would give another, were it read."""
    monkeypatch.chdir(tmp_path)
    Path("corpus.conllu").write_text("not CoNLL-U\n")
    Path("bad.tsv").write_text("give\tobj\ntake\t\n")

    def refuse(config, lang="en"):
        with pytest.raises(SubcatError) as caught:
            build("corpus.conllu", lang=lang, config=config, output="lexicon", progress=False)
        assert "\n" not in str(caught.value)
        assert not Path("lexicon").exists()
        return str(caught.value)

    return refuse


@pytest.mark.parametrize("section", ["filter", "dependents"])
@pytest.mark.parametrize(
    ("dictionary", "message"),
    [(None, "Korhonen's estimate needs"), ("typo.tsv", "typo.tsv: "), ("bad.tsv", "bad.tsv:2: ")],
)
def test_korhonens_dictionary(refusal, section, dictionary, message):
    error = refusal({section: {"@filters": "binomial", "error_rate": "korhonen", "dictionary": dictionary}})
    assert error.startswith(message)
    assert f"[{section}]" in error


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"corpus": {"encoding": "klingon"}}, "unknown encoding 'klingon'"),
        ({"corpus": {"encoding": "hex"}}, "unknown encoding 'hex'"),
        ({"corpus": {"input_format": "pdf"}}, "unknown input format 'pdf'"),
        ({"cues": {"patterns": {"obj": "("}}}, "the cue for 'obj' is not valid"),
        ({"cues": {"patterns": {"pp:{}": "ADP"}}}, "needs a group"),
        ({"cues": {"builtin": False}}, "at least one pattern"),
        ({"similarity": {"@similarities": "vectors", "model": "typo"}}, "no spaCy model 'typo'"),
    ],
)
def test_a_bad_setting(refusal, config, message):
    assert message in refusal(config)


def test_the_default_vectors_are_suggested_only_if_spacy_has_them(refusal):
    vectors = {"similarity": {"@similarities": "vectors"}}
    assert "spacy download nb_core_news_md" in refusal(vectors, "no")
    assert refusal(vectors, "hu").startswith("spaCy has no pipeline with word vectors for 'hu'")


@pytest.mark.parametrize("name", ["auto", "wordnet"])
@pytest.mark.parametrize(("file", "message"), [("typo.tab", "typo.tab: "), ("bad.tsv", "bad.tsv:1: ")])
def test_a_tab_file(refusal, require, name, file, message):
    require(has_wordnet("en"), "needs WordNet: spacy-subcat fetch-wordnet en")
    assert refusal({"similarity": {"@similarities": name, "tab_file": file}}).startswith(message)


def test_wordnet_is_required_only_where_it_will_be_used(refusal, monkeypatch):
    monkeypatch.setattr(nltk.data, "path", [])
    assert "WordNet is not installed" in refusal({"similarity": {"@similarities": "wordnet"}})
    assert "give" in build(DEMO, lang="en", similarity="wordnet", case_frames=False, progress=False)


def test_a_plug_in_has_a_check_of_its_own(refusal, monkeypatch):
    monkeypatch.setattr("catalogue.REGISTRY", dict(catalogue.REGISTRY))

    def check(lang, *, thesaurus):
        if not Path(thesaurus).is_file():
            raise SubcatError(f"no {lang} thesaurus in {thesaurus}")

    @registry.similarities.register("thesaurus")
    @registry.checked_by(check)
    def from_thesaurus(lang, fillers, *, thesaurus: str = "roget.txt"):
        return Identity()

    assert refusal({"similarity": {"@similarities": "thesaurus"}}).startswith("no en thesaurus in roget.txt")
    Path("roget.txt").touch()
    assert build(DEMO, lang="en", similarity="thesaurus", progress=False).header.similarity == "none"
