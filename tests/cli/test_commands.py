import json

import pytest
from parsed import DEMO, conllu

from spacy_subcat import Lexicon

EN = DEMO / "en.conllu"


def test_build_says_what_it_did_and_how_to_get_wordnet(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("nltk.data.path", [])
    result = cli("build", EN, "--lang", "en", "--output", tmp_path)
    assert result.status == 0
    assert "271 sentences" in result.out
    assert "Similarity:  corpus" in result.out and "spacy-subcat fetch-wordnet en" in result.out
    assert "Reading" in result.err


def test_show(cli, demo):
    assert "np:gen" in cli("show", demo("pl").folder, "Bać", "się").out
    assert "it has szukać" in cli("show", demo("pl").folder, "szukaś").err


def test_show_takes_a_keys_words_in_any_order(cli, demo):
    assert cli("show", demo("pl").folder, "Się bać").out.startswith("bać się")
    assert "'się spać' is not in the lexicon" in cli("show", demo("pl").folder, "się spać").err


def test_show_gives_the_reasons_of_rejected_frames(cli, tmp_path):
    (tmp_path / "decisions.tsv").write_text("verb\tdecision\tframe\ndepend\treject\tpp:on\n")
    cli(
        "build", EN, "--lang", "en", "--no-case-frames", "--output", tmp_path, "--decisions", tmp_path / "decisions.tsv"
    )
    lexicon = Lexicon.from_disk(tmp_path)
    out = cli("show", tmp_path, "depend").out
    assert "none accepted" in out and "rejected by you" in out and "too few" not in out
    assert f"- ({lexicon['depend'].count}) " in out

    entry = next(entry for entry in lexicon.values() if entry.frames and entry.rejected)
    lines = [f"{each.frame} ({each.count}) {each.reason}" for each in entry.rejected]
    assert all(line in cli("show", tmp_path, entry.verb, "--all").out for line in lines)
    assert "Rejected" not in cli("show", tmp_path, entry.verb).out


def test_show_prints_corpus_text_as_text(cli, tmp_path):
    (tmp_path / "a.conllu").write_text(conllu("[red]\x1b[2J//NOUN/2/nsubj runs/run/VERB:VBZ/0/root"))
    cli("build", tmp_path / "a.conllu", "--lang", "en", "--similarity", "none", "--output", tmp_path / "out")
    out = cli("show", tmp_path / "out", "run").out
    assert "[red]" in out and "\x1b" not in out


def test_exports(cli, demo):
    folder, depend = demo("en").folder, demo("en")["depend"]
    frames = cli("export", folder, "--format", "frames").rows
    assert list(frames[0])[:4] == ["verb", "frame", "count", "probability"]
    (row,) = [row for row in frames if row["verb"] == "depend"]
    assert (row["frame"], row["subject"]) == ("pp:on", "nominal")
    assert float(row["probability"]) == pytest.approx(int(row["count"]) / depend.count)
    assert list(cli("export", folder, "--format", "dependents").rows[0])[:4] == list(frames[0])[:4]
    fillers = cli("export", folder, "--format", "case-frames").rows
    assert list(fillers[0])[:5] == ["verb", "case_frame", "slot", "filler", "count"]
    assert ("raise", "obj", "price") in {(row["verb"], row["slot"], row["filler"]) for row in fillers}
    exported = json.loads(cli("export", folder, "--format", "json").out)
    assert (exported["similarity"], exported["verbs"]["depend"]["count"]) == ("corpus", depend.count)


def test_annotate_has_a_row_for_every_verb(cli, demo):
    plain = cli("annotate", EN, "--lang", "en").rows
    verbs = set()
    for line in EN.read_text(encoding="utf-8").splitlines():
        if line.startswith("# sent_id"):
            sent_id = line[12:]
        elif "\tVERB\t" in line:
            verbs.add((sent_id, line.split("\t")[0]))
    assert verbs <= {(row["sent_id"], row["token_id"]) for row in plain}
    assert all(row["frame"] == row["observed"] and not row["case_frame"] for row in plain)
    informed = cli("annotate", EN, "--lang", "en", "--lexicon", demo("en").folder).rows
    assert [row["observed"] for row in informed] == [row["observed"] for row in plain]
    assert {row["frame"] for row in informed if row["verb"] == "depend"} == {"pp:on"}


GOLD = "verb\tframe\nraise\tobj\nraise\tobj + pp:to\ndepend\tpp:on\nunseen\t-\n"


@pytest.mark.parametrize(
    "table",
    [
        GOLD,
        GOLD.partition("\n")[2],
        "\ufeff" + GOLD.replace("\n", "\r\n"),
        'My verbs\n\nNote\tFrame\tVerb\n\tobj\tRaise\nx\t"pp:to+obj"\traise \n\t\t\n\tpp:on\tdepend\n\t\'-\tunseen\n',
    ],
)
def test_evaluate(cli, demo, tmp_path, table):
    (tmp_path / "gold.tsv").write_text(table, encoding="utf-8", newline="")

    def scores(*options):
        row = cli("evaluate", demo("en").folder, tmp_path / "gold.tsv", *options).rows[0]
        return row["precision"], row["recall"], row["f"]

    assert scores() == ("100.0", "50.0", "66.7")
    assert scores("--top", 2) == ("100.0", "66.7", "80.0")
    assert scores("--frames", "obj, pp:on") == ("100.0", "100.0", "100.0")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("build bad.conllu --lang en", "bad.conllu:2: expected 10 tab-separated columns"),
        ("build empty.conllu --lang en", "empty.conllu: the corpus is empty"),
        ("build nouns.conllu --lang en", "nouns.conllu: no word of its 1 sentences is tagged VERB"),
        ("build missing.conllu --lang en", "missing.conllu: no such file"),
        ("build gold.csv --lang en", "gold.csv: unknown format: name it with --input-format"),
        ("build bad.spacy --lang en", "bad.spacy: not a spaCy DocBin"),
        ("build raw.txt --lang en", "raw.txt: raw text needs a parser"),
        ("build raw.txt --lang en --model en_nothing", "raw.txt: no spaCy model 'en_nothing'"),
        ("build {demo}/pl.conllu --lang en", "pl.conllu:3: the text looks like 'pl', not 'en'"),
        ("build {demo}/en.conllu --lang hu", "en.conllu:3: the text looks like 'en', not 'hu'"),
        ("build {demo}/hu.conllu --lang de", "hu.conllu:3: the text looks like 'hu', not 'de'"),
        ("build {demo}/en.conllu --lang klingon", "'klingon' is not a language code"),
        ("build {demo}/en.conllu", "give it with --lang"),
        ("build {demo}/en.conllu --lang en --filter best", "unknown filter 'best'"),
        ("build {demo}/en.conllu --lang en --filter frequency --threshold 5", "filter.threshold = 5.0"),
        ("build {demo}/en.conllu --lang en --set lexicon.example=1", "unknown setting lexicon.example"),
        ("build {demo}/en.conllu --lang en --config raw.txt", "raw.txt: not a valid config"),
        ("annotate empty.conllu --lang en", "empty.conllu: the corpus is empty"),
        ("annotate {demo}/pl.conllu --lang pl --lexicon {lexicon}", "a lexicon of 'en', but --lang is 'pl'"),
        ("show . give", "no lexicon here"),
        ("export {lexicon} --format pdf", "unknown format 'pdf'"),
        ("evaluate {lexicon} gold.csv", "gold.csv:1: expected the columns verb<TAB>frame; save it with tabs"),
        ("evaluate {lexicon} {demo}/hu.gold.tsv", "none of its verbs is in the en lexicon"),
    ],
)
def test_bad_input_gets_one_line(cli, demo, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    files = {"bad.conllu": "# a\n1 a\n", "empty.conllu": "", "nouns.conllu": conllu("Tea//NOUN/0/root")}
    for name, text in {**files, "raw.txt": "Dogs bark.", "gold.csv": "verb,frame\n", "bad.spacy": "x"}.items():
        (tmp_path / name).write_text(text)
    words = [word.format(demo=DEMO, lexicon=demo("en").folder) for word in arguments.split()]
    result = cli(*words, *(["--output", "out"] if words[0] == "build" else []))
    (error,) = [line for line in result.err.splitlines() if not line.startswith("Reading")]
    assert result.status == 1 and result.out == ""
    assert error.startswith("Error: ") and message in error


def test_skip_bad_goes_on_and_lists_the_faults(cli, tmp_path):
    (tmp_path / "a.conllu").write_text("1 a\n\n" + EN.read_text(encoding="utf-8"), encoding="utf-8")
    result = cli("build", tmp_path / "a.conllu", "-l", "en", "-o", tmp_path / "out", "--skip-bad", "--no-case-frames")
    assert "271 sentences" in result.out and "1 malformed" in result.out
    assert "a.conllu:1: expected 10" in result.err
