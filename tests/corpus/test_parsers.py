"""A spaCy pipeline's signature, and what is said when the pipeline is missing."""

import json
import shutil
import sys

import pytest
import spacy

from spacy_subcat import SubcatError
from spacy_subcat.corpus.parsers import parser_for, signature_of_parser
from spacy_subcat.settings import CorpusSettings


def settings(model, lang="en"):
    return CorpusSettings(lang=lang, model=model and str(model))


def save(folder, lemma, lang="en"):
    nlp = spacy.blank(lang)
    nlp.meta |= {"name": "own", "version": "1.0.0"}
    nlp.add_pipe("attribute_ruler").add([[{"ORTH": "went"}]], {"LEMMA": lemma})
    nlp.to_disk(folder)
    return folder


def test_a_copy_of_a_package_has_its_signature(load_model, tmp_path):
    nlp = load_model("en_core_web_sm")
    signature = signature_of_parser(settings("en_core_web_sm"))
    assert signature.name == f"en_core_web_sm=={nlp.meta['version']}"
    copy = shutil.copytree(nlp.path, tmp_path / "copy", copy_function=shutil.copyfile)
    for unused in "notes.txt", "ner/model", "parser/.DS_Store":
        (copy / unused).write_text("changed")
    assert signature_of_parser(settings(copy)) == signature
    weights = (copy / "parser/model").read_bytes()
    (copy / "parser/model").write_bytes(weights[:-1] + bytes([weights[-1] ^ 1]))
    assert signature_of_parser(settings(copy)).digest != signature.digest


def test_only_the_components_that_the_rules_need_are_loaded(tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("ner", name="names").add_label("PERSON")
    nlp.add_pipe("textcat_multilabel", name="topics").add_label("sport")
    nlp.add_pipe("attribute_ruler")
    nlp.add_pipe("sentencizer")
    nlp.initialize()
    nlp.disable_pipe("sentencizer")
    nlp.to_disk(tmp_path)
    assert parser_for(settings(tmp_path)).component_names == ["attribute_ruler"]


def test_a_package_that_is_trained_again_under_its_version_is_another_parser(tmp_path, monkeypatch):
    package, info = tmp_path / "en_own", tmp_path / "en_own-1.0.0.dist-info"
    for folder in package, info:
        folder.mkdir()
    (info / "METADATA").write_text("Name: en_own\nVersion: 1.0.0\n")
    (package / "__init__.py").write_text(
        "import spacy\ndef load(**options): return spacy.util.load_model_from_init_py(__file__, **options)"
    )
    monkeypatch.syspath_prepend(tmp_path)
    signatures = []
    for lemma, code in ("go", ""), ("be", ""), ("be", "# packaged with --code"):
        shutil.copy(save(package / "en_own-1.0.0", lemma) / "meta.json", package)
        (package / "functions.py").write_text(code)
        signatures.append(signature_of_parser(settings("en_own")))
        assert parser_for(settings("en_own"))("went")[0].lemma_ == lemma
        assert parser_for(settings("en_own")) is parser_for(settings("en_own"))
    del sys.modules["en_own"]
    assert {signature.name for signature in signatures} == {"en_own==1.0.0"}
    assert len({signature.digest for signature in signatures}) == 3


@pytest.mark.parametrize("find", [signature_of_parser, parser_for])
@pytest.mark.parametrize(
    ("model", "lang", "message"),
    [
        ("de_core_news_lg", "de", "`python -m spacy download de_core_news_lg`"),
        ("hu_core_news_lg", "hu", "HuSpaCy"),
        ("en_core_news_md", "en", "none of spaCy's own"),
        ("models/mine", "en", "no folder with a config.cfg"),
        ("pytest", "en", "can't be loaded"),
        (None, "no", "--model nb_core_news_md"),
        (None, "sk", "--model stanza"),
    ],
)
def test_a_missing_model_gets_advice_that_works(find, model, lang, message):
    with pytest.raises(SubcatError) as caught:
        find(settings(model, lang))
    assert message in str(caught.value)
    assert ("spacy download" in str(caught.value)) == (lang == "de")


def test_a_model_must_be_of_the_language_by_any_of_its_codes(tmp_path):
    save(tmp_path, "go", "nb")
    assert signature_of_parser(settings(tmp_path, "no")).name == "nb_own==1.0.0"
    with pytest.raises(SubcatError, match="is for 'nb', but --lang is 'nn'"):
        signature_of_parser(settings(tmp_path, "nn"))


@pytest.mark.parametrize("file", ["config.cfg", "meta.json"])
@pytest.mark.parametrize("content", ["", "[nlp", "[nlp]\nlang = ${nowhere}", json.dumps({"lang": "en"})])
def test_a_damaged_model_is_one_line(tmp_path, file, content):
    (save(tmp_path, "go") / file).write_text(content)
    with pytest.raises(SubcatError, match=r"\Athe model .* can't be loaded: .*\Z"):
        signature_of_parser(settings(tmp_path))
