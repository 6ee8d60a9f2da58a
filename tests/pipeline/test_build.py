import json
import shutil

import pytest
import spacy
from parsed import DEMO, docs_of
from spacy.tokens import DocBin

from spacy_subcat import Lexicon, SubcatError, build

EN = DEMO / "en.conllu"
QUICK = {"case_frames": False, "progress": False}


def counts(lexicon):
    return {verb: [(frame.frame, frame.count) for frame in entry.frames] for verb, entry in lexicon.items()}


def test_a_lexicon_records_how_it_was_made(tmp_path):
    build(EN, lang="en", output=tmp_path, filter="frequency", overrides={"filter.threshold": 0.2}, **QUICK)
    lexicon = Lexicon.from_disk(tmp_path)
    assert lexicon.settings["filter"] == {"@filters": "frequency", "threshold": 0.2, "match": "whole"}
    assert (lexicon.header.format_version, lexicon.header.corpus["files"]) == (2, [str(EN)])
    assert len(lexicon.observations()) == sum(entry.count for entry in lexicon.values())


def test_an_example_keeps_its_place_and_marks_its_arguments(demo):
    example = demo("en")["depend"].frames[0].examples[0]
    assert example.file == str(EN)
    assert f"# sent_id = {example.sent_id}\n# text = {example.text}\n" in EN.read_text(encoding="utf-8")
    assert [mark.slot for mark in example.marks] == ["sbj", "verb", "pp:on"]
    assert example.text[example.marks[1].start : example.marks[1].end].startswith("depend")


def test_docs_a_docbin_and_conllu_give_one_lexicon(demo, tmp_path):
    docs = list(docs_of(EN, spacy.blank("en").vocab))
    DocBin(docs=docs).to_disk(tmp_path / "en.spacy")
    assert counts(build(docs, **QUICK)) == counts(build(tmp_path, lang="en", **QUICK)) == counts(demo("en"))


def test_raw_text_json_lines_and_a_pipeline_give_one_lexicon(load_model, tmp_path):
    nlp = load_model("en_core_web_sm")
    texts = [line[9:] for line in EN.read_text(encoding="utf-8").splitlines() if line.startswith("# text")]
    (tmp_path / "en.txt").write_text("\n".join(texts), encoding="utf-8")
    (tmp_path / "en.jsonl").write_text("\n".join(json.dumps({"text": text, "year": 1987}) for text in texts))
    piped = build(nlp.pipe([(text, {"year": 1987}) for text in texts], as_tuples=True), **QUICK)
    text, jsonl = (build(tmp_path / f, lang="en", model="en_core_web_sm", **QUICK) for f in ("en.txt", "en.jsonl"))
    assert counts(text) == counts(jsonl) == counts(piped)
    assert piped["depend"].frames[0].frame == "pp:on"
    assert piped["depend"].frames[0].examples[0].meta == jsonl["depend"].frames[0].examples[0].meta == {"year": 1987}
    assert text.header.corpus["parsers"] == [f"en_core_web_sm=={nlp.meta['version']}"]


def test_a_folder_that_is_not_ours_is_left_alone(demo, tmp_path):
    (tmp_path / "lexicon.jsonl").write_text("my own")
    for write in (lambda: build(EN, lang="en", output=tmp_path, **QUICK)), (lambda: demo("en").to_disk(tmp_path)):
        with pytest.raises(SubcatError, match="choose a new or empty one"):
            write()
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("lexicon.jsonl", "my own")]


def test_a_failed_build_leaves_the_earlier_lexicon_whole(demo, tmp_path):
    output = shutil.copytree(demo("en").folder, tmp_path / "lexicon")
    (tmp_path / "bad.conllu").write_text("1\tbroken\n")
    with pytest.raises(SubcatError, match=r"bad\.conllu:1"):
        build([EN, tmp_path / "bad.conllu"], lang="en", output=output, **QUICK)
    assert Lexicon.from_disk(output).to_bytes() == demo("en").to_bytes()
    assert len(list(Lexicon.from_disk(output).observations())) == demo("en").header.corpus["observations"]


def test_a_rebuild_replaces_our_files_and_keeps_the_users(demo, tmp_path):
    output = shutil.copytree(demo("en").folder, tmp_path / "run[1]")
    (output / "observations" / "mine.parquet").write_text("mine")
    lexicon = build(DEMO / "pl.conllu", lang="pl", output=output, overwrite=True, **QUICK)
    assert "szukać" in Lexicon.from_disk(output)
    assert {path.name for path in (output / "observations").iterdir()} == {"mine.parquet", *lexicon.header.shards}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: data[: len(data) // 2], "damaged or cut short"),
        (lambda data: data.replace(b'"format_version":2', b'"format_version":99'), "newer spacy-subcat"),
        (lambda data: b"", "not a spacy-subcat lexicon"),
    ],
)
def test_a_lexicon_that_cannot_be_read_says_why(demo, change, message):
    with pytest.raises(SubcatError, match=message):
        Lexicon.from_bytes(change(demo("en").to_bytes()))


@pytest.mark.parametrize("config", ["english_paper", "hungarian_paper", "polish_paper"])
def test_each_papers_config_builds(config):
    lang = {"e": "en", "h": "hu", "p": "pl"}[config[0]]
    path = DEMO.parent.parent / "configs" / f"{config}.cfg"
    lexicon = build(DEMO / f"{lang}.conllu", lang=lang, config=path, progress=False)
    assert next(iter(lexicon.values())).frames
