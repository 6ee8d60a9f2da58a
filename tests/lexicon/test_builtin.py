"""The lexicons that come with the package. They are made anew now and then, so these are textbook facts."""

import json

import pytest
import spacy
from parsed import DEMO, conllu, docs_of

from spacy_subcat import Lexicon, SubcatError
from spacy_subcat.components import holder
from spacy_subcat.lexicon import builtin


@pytest.mark.parametrize("lang", ["en", "hu", "pl"])
def test_each_is_small_and_holds_no_text(lang):
    lexicon = Lexicon.from_disk(f"builtin:{lang}")
    assert lexicon.lang == lang and lexicon.header.compact and len(lexicon) > 3000
    assert len(lexicon.to_bytes()) <= 4_000_000
    assert lexicon.header.similarity == "corpus" and "/" not in json.dumps([lexicon.settings, lexicon.header.corpus])
    entry = lexicon[next(iter(lexicon))]
    assert entry.case_frames and not any(part.examples for part in entry.frames + entry.case_frames)
    assert f"{lang}.subcat\n" in (builtin.FOLDER / "NOTICE").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("lang", "facts"),
    [
        ("en", {"depend": "pp:on", "borrow": "obj + pp:from", "give": "obj + obj2", "sleep": "-", "consist": "pp:of"}),
        ("pl", {"szukać": "np:gen", "czekać": "prepnp:na:acc", "pomagać": "np:dat", "bać się": "np:gen"}),
        ("hu", {"ad": "np:acc + np:dat", "hasonlít": "np:sub", "foglalkozik": "np:ins", "bízik": "np:ine"}),
    ],
)
def test_textbook_frames(lang, facts):
    lexicon = Lexicon.from_disk(f"builtin:{lang}")
    assert not {verb: frame for verb, frame in facts.items() if frame not in [f.frame for f in lexicon[verb].frames]}


def test_a_pipeline_needs_no_lexicon_of_its_own(load_model):
    parser = load_model("en_core_web_sm")
    nlp = spacy.blank("en", vocab=parser.vocab)
    for name in "subcat_features", "subcat_reattach", "subcat_lexicon":
        nlp.add_pipe(name)
    doc = nlp(parser("On Monday she borrowed two old books from the library."))
    assert [phrase.filler for phrase in doc[3]._.valence.arguments] == ["book", "library"]
    assert [phrase.slot for phrase in doc[3]._.valence.adjuncts] == ["pp:on"]
    assert any(doc[3]._.subcat_features)


@pytest.mark.parametrize(("lang", "verb", "frame"), [("pl", "szukać", "np:gen"), ("hu", "ad", "np:acc + np:dat")])
def test_the_pipelines_language_chooses_it(lang, verb, frame):
    nlp = spacy.blank(lang)
    nlp.add_pipe("subcat_lexicon")
    valences = [token._.valence for doc in nlp.pipe(docs_of(DEMO / f"{lang}.conllu", nlp.vocab)) for token in doc]
    assert (verb, frame, True) in {(each.verb, each.frame, each.known) for each in valences if each}


@pytest.mark.parametrize("way", ["disk", "bytes"])
def test_a_saved_pipeline_keeps_its_lexicon_after_an_upgrade(demo, tmp_path, monkeypatch, request, way):
    nlp, size = spacy.blank("en"), len(Lexicon.from_disk("builtin:en"))
    nlp.add_pipe("subcat_lexicon")
    nlp.to_disk(tmp_path / "saved")
    data = nlp.to_bytes()
    demo("en").compact().to_disk(tmp_path / "release/en.subcat")
    monkeypatch.setattr(builtin, "FOLDER", tmp_path / "release")
    holder._builtin.cache_clear()
    request.addfinalizer(holder._builtin.cache_clear)
    new = spacy.blank("en")
    assert len(new.add_pipe("subcat_lexicon").lexicon) == len(demo("en"))
    loaded = spacy.load(tmp_path / "saved") if way == "disk" else new.from_bytes(data)
    assert len(loaded.get_pipe("subcat_lexicon").lexicon) == size


def test_a_config_names_it():
    nlp = spacy.blank("xx")
    component = nlp.add_pipe("subcat_lexicon")
    nlp.config["initialize"]["components"] = {"subcat_lexicon": {"lexicon": "builtin:hu"}}
    nlp.initialize()
    assert component.lexicon.lang == "hu"


@pytest.mark.parametrize("name", ["subcat_lexicon", "subcat_features", "subcat_reattach"])
def test_in_another_language_the_error_says_how_to_build_one(name):
    nlp = spacy.blank("de")
    nlp.add_pipe(name)
    with pytest.raises(SubcatError, match="spacy-subcat build CORPUS --lang de"):
        nlp("Sie schläft.")


def test_the_commands_take_its_name(cli, tmp_path):
    assert "np:gen" in cli("show", "builtin:pl", "szukać").out
    assert "pp:to" in cli("show", "builtin:en", "access", "--kind", "noun").out
    rows = cli("annotate", DEMO / "en.conllu", "--lexicon", "builtin:en").rows
    assert ("borrow", "obj + pp:from") in {(row["verb"], row["frame"]) for row in rows}
    assert ("depend", "pp:on") in {(row["verb"], row["frame"]) for row in cli("export", "builtin:en").rows}


def test_a_corpus_is_compared_with_it(cli, tmp_path):
    fronted = [f"We//PRON/2/nsubj sleep//VERB/0/root on//ADP/4/case bed{n}//NOUN/2/obl" for n in range(40)]
    sold = [f"We//PRON/2/nsubj sell//VERB/0/root {'!' * n}//PUNCT/2/punct" for n in range(1, 60)]
    (tmp_path / "own.conllu").write_text(conllu(*fronted, *sold))
    cli("build", tmp_path / "own.conllu", "--lang", "en", "--no-case-frames", "-o", tmp_path / "own")
    row = next(row for row in cli("compare", tmp_path / "own", "builtin:en").rows if row["verb"] == "sell")
    assert row["frames_a"].startswith("no arguments (100%") and row["frames_b"].startswith("obj")
    assert row["example_a"].startswith("We sell") and not row["example_b"]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("concordance builtin:hu ad", "needs stored observations"),
        ("export builtin:hu --format observations", "needs stored observations"),
        (f"curve builtin:hu {DEMO}/hu.gold.tsv", "needs stored observations"),
        ("build builtin:hu --lang hu -o new", "give it as --prior"),
        ("show builtin:de geben", "spacy-subcat build CORPUS --lang de"),
        ("show builtin: give", "choose from builtin:en, builtin:hu, builtin:pl"),
        ("show builtin:../../x give", "choose from builtin:en"),
        ("compare builtin:en builtin:hu", "of one language"),
    ],
)
def test_what_it_cant_do_is_said_in_one_line(cli, tmp_path, monkeypatch, command, message):
    monkeypatch.chdir(tmp_path)
    result = cli(*command.split(" ", 2) if command.startswith("curve") else command.split())
    assert result.status == 1 and message in result.err and not result.out


def test_a_bare_language_code_leads_to_it(cli):
    assert "write builtin:en" in cli("show", "en", "borrow").err
