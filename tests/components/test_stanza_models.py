"""Finding, downloading and identifying Stanza's models."""

import hashlib
import json
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from stanza_pipelines import HUNGARIAN, POLISH, pipeline, refusal

from spacy_subcat.corpus.parsers import parser_for, signature_of_parser
from spacy_subcat.corpus.stanza_models import stanza_code
from spacy_subcat.errors import SubcatError
from spacy_subcat.settings import load_settings


def test_missing_models_are_downloaded_once(server, tmp_path, capsys):
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda _: pipeline("pl", model_dir=str(tmp_path)), range(2))
    downloaded = sorted(path.split("/")[2] for path in server.requests[1:])
    assert downloaded == ["depparse", "lemma", "mwt", "pos", "tokenize"]
    third = pipeline("pl", model_dir=str(tmp_path))
    assert first(POLISH)[1].text == second(POLISH)[1].text == third(POLISH)[1].text == "em"
    assert len(server.requests) == 6
    assert capsys.readouterr().out == ""


def test_a_download_leaves_other_languages_entries_alone(server, tmp_path):
    own = {"pl": {"lang_name": "My own Polish"}}
    (tmp_path / "resources.json").write_text(json.dumps(own))
    assert pipeline("xx", lang="hungarian", model_dir=str(tmp_path))(HUNGARIAN)[1].lemma_ == "kormány"
    assert json.loads((tmp_path / "resources.json").read_bytes())["pl"] == own["pl"]


@pytest.mark.parametrize("missing", [".json", "/pos/"])
def test_a_failed_download_says_what_to_do_and_leaves_nothing(server, tmp_path, missing):
    server.missing = missing
    assert "stanza.download('hu'" in refusal("hu", model_dir=str(tmp_path))
    assert [path.name for path in tmp_path.iterdir() if path.suffix != ".lock"] == []


def test_a_damaged_model_is_named(server, tmp_path):
    shutil.copyfile(server.folder / "resources.json", tmp_path / "resources.json")
    for file in server.folder.glob("hu/*/*.pt"):
        copy = tmp_path / file.relative_to(server.folder)
        copy.parent.mkdir(parents=True)
        copy.write_bytes(file.read_bytes()[:1000])
    assert f"delete {tmp_path / 'hu'}" in refusal("hu", model_dir=str(tmp_path))


def corpus(lang, model="stanza"):
    return load_settings({"corpus": {"lang": lang, "model": str(model)}}).corpus


@pytest.fixture
def own_models(server, tmp_path, monkeypatch):
    """A copy of the models that a test may change."""
    folder = shutil.copytree(server.folder, tmp_path / "own", copy_function=shutil.copyfile)
    monkeypatch.setenv("STANZA_RESOURCES_DIR", str(folder))
    return folder


def test_the_signature_is_of_the_models_in_stanzas_own_folder_from_the_first_run(server, tmp_path, monkeypatch):
    expected = signature_of_parser(corpus("hu"))
    monkeypatch.delenv("STANZA_RESOURCES_DIR")
    monkeypatch.setattr("stanza.resources.common.DEFAULT_MODEL_DIR", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    assert signature_of_parser(corpus("hu")) == expected
    assert (tmp_path / "cache/hu/pos/small.pt").is_file()
    (tmp_path / "hu").mkdir()
    (tmp_path / "hu/a.txt").write_text(HUNGARIAN)
    assert signature_of_parser(corpus("hu")) == expected


@pytest.mark.parametrize("is_saved", [False, True])
def test_the_signature_follows_only_the_models_in_use(polish, own_models, tmp_path, is_saved):
    polish.to_disk(tmp_path / "saved")
    settings = corpus("pl", tmp_path / "saved" if is_saved else "stanza")
    before = signature_of_parser(settings)
    (own_models / "pl/pos/other.pt").write_bytes(b"unused")
    (own_models / "hu/pos/small.pt").write_bytes(b"another language")
    assert signature_of_parser(settings) == before
    (own_models / "pl/mwt/small.pt").write_bytes(b"retrained")
    assert signature_of_parser(settings).digest != before.digest


def test_models_that_cannot_be_had_have_no_signature(server, tmp_path, monkeypatch):
    monkeypatch.setenv("STANZA_RESOURCES_DIR", str(tmp_path))
    with pytest.raises(SubcatError, match="no models for the language 'de'"):
        signature_of_parser(corpus("de"))


def test_every_language_of_stanzas_is_found_by_any_of_its_tags(models):
    from stanza.resources.default_packages import default_treebanks

    codes = {code: code for code in default_treebanks if code != "multilingual"}
    index = {code: {} for code in codes} | {"no": {"alias": "nb"}, "zh": {"alias": "zh-hans"}, "url": "elsewhere"}
    codes |= dict.fromkeys(["zh-Hant", "zh-TW", "zh_HK", "cmn-Hant"], "zh-hant")
    codes |= dict.fromkeys(["zh", "zh-CN", "zh-Hans-TW", "cmn"], "zh-hans")
    codes |= {"no": "nb", "no-NO": "nb", "nob": "nb", "nno": "nn", "se": "sme", "ku": "kmr", "sr-Latn": "sr"}
    assert {tag: stanza_code(index, corpus(tag).language_tag) for tag in codes} == codes
    assert {tag: stanza_code(index, tag) for tag in codes} == codes
    del index["zh-hant"]
    assert stanza_code(index, "zh-TW") is None


def test_traditional_chinese_gets_its_own_models(own_models):
    index = json.loads((own_models / "resources.json").read_bytes())
    for old, new in ("pl", "zh-hans"), ("hu", "zh-hant"):
        (own_models / old).rename(own_models / new)
        index[new] = index.pop(old)
    (own_models / "resources.json").write_text(json.dumps(index | {"zh": {"alias": "zh-hans"}}))
    traditional = corpus("zh-TW")
    assert parser_for(traditional)(HUNGARIAN)[1].lemma_ == "kormány"
    assert signature_of_parser(traditional) == signature_of_parser(corpus("zh-hant"))
    assert signature_of_parser(traditional) != signature_of_parser(corpus("zh"))
    rebuilt = load_settings({"corpus": traditional.model_dump()}, {"corpus.lang": "zh"})
    assert (traditional.lang, rebuilt.corpus) == ("zh", traditional)


@pytest.mark.parametrize("is_on_disk", [True, False])
def test_a_missing_transformers_is_named(server, own_models, tmp_path, monkeypatch, is_on_disk):
    import torch

    file, index = own_models / "hu/pos/small.pt", json.loads((own_models / "resources.json").read_bytes())
    model = torch.load(file, weights_only=True)
    model["config"]["bert_model"] = str(tmp_path / "transformer")
    torch.save(model, file)
    index["hu"]["pos"]["small"]["md5"] = hashlib.md5(file.read_bytes()).hexdigest()
    (own_models / "resources.json").write_text(json.dumps(index))
    monkeypatch.setattr(server, "folder", own_models)
    monkeypatch.setitem(sys.modules, "transformers", None)
    message = refusal("hu", model_dir=str(own_models if is_on_disk else tmp_path / "new"))
    assert message == "Stanza's package 'default' for 'hu' needs transformers: run `pip install transformers`"
