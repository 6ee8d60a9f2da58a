"""What is passed on names no folder and runs no word, and a closed pipe gives no traceback."""

import io
import json
import os
import subprocess
import sys
import zipfile

import openpyxl
import pytest
import spacy
from parsed import DEMO

from spacy_subcat import build, write_report
from spacy_subcat.lexicon.decisions.table import read_decisions
from spacy_subcat.tables.reading import read_dictionary

WORDS = ["=cmd|x", "@x", "+x", "-x", "007", "true", '"a"', "'tis", "#metoo", "march", "burn"]
EVERY = {"lexicon.learn_from_repeats": True}
GUARDED = [f"'{word}" for word in WORDS[:-2]] + WORDS[-2:]


@pytest.fixture(scope="module")
def private(tmp_path_factory):
    """A lexicon with a path wherever one can be, and notes."""
    home = tmp_path_factory.mktemp("home") / "Ann SECRET"
    first, second = (DEMO / "en.conllu").read_text("utf-8").split("\n\n", 1)
    files = {
        "news/a.conllu": f"# source = {home}/raw/page.html\n{first}\n\n1 broken\n\n",
        "fiction/a.conllu": second.replace("# sent_id = ", f"# from = {home}/x.pdf\n# sent_id = {home}/"),
        "news/notes.pdf": "",
        "gold.tsv": "give\tobj\n",
        "mine.tsv": "borrow\treject\tobj\t\tNOTE: one\nsleep\tadd\tobj\t\tNOTE two\nraize\tadd\tobj\n",
    }
    for name, text in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text, encoding="utf-8")
    overrides = {"corpus.skip_bad": True, "filter.error_rate": "korhonen", "filter.dictionary": str(home / "gold.tsv")}
    overrides["corpus.model"] = str(home / "parser")
    options = {"filter": "binomial", "similarity": "corpus", "overrides": overrides, "decisions": home / "mine.tsv"}
    return build([home / "news", home / "fiction"], lang="en", output=home / "out", progress=False, **options)


def test_a_lexicon_without_its_corpus_has_no_path_and_no_note(private):
    assert b"SECRET" in private.to_bytes() and private.to_bytes().count(b"NOTE") == 2
    copy = private.without_corpus()
    assert b"SECRET" not in copy.to_bytes() and b"NOTE" not in copy.to_bytes()
    assert copy.settings["filter"]["dictionary"] == "gold.tsv"
    assert (copy["borrow"].rejected[0].reason, copy["borrow"].rejected[0].decision) == ("rejected by you", "reject")
    assert copy.without_corpus().to_bytes() == copy.to_bytes()
    assert "SECRET" in private.settings["filter"]["dictionary"]


def test_a_pipeline_is_saved_without_them_whatever_it_was_loaded_with(private, tmp_path):
    nlp = spacy.blank("en")
    component = nlp.add_pipe("subcat_lexicon").from_bytes(private.to_bytes())
    assert component.lexicon["sleep"] == private["sleep"]
    nlp.to_disk(tmp_path)
    saved = nlp.to_bytes() + b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert b"SECRET" not in saved and b"NOTE" not in saved and b"rejected by you" in saved


def test_json_says_which_file_and_not_where(private, cli):
    text = cli("export", private.folder, "--format", "json").out
    corpus = json.loads(text)["corpus"]
    assert "SECRET" not in text and '"file":"fiction/a.conllu"' in text
    assert corpus["files"] == ["fiction/a.conllu", "news/a.conllu"] and corpus["unread"] == [
        "notes.pdf: unknown ending"
    ]
    assert corpus["skipped"][0].startswith("news/a.conllu:")
    assert corpus["decisions"]["files"] == ["mine.tsv"]
    assert any(line.startswith("mine.tsv:3: 'raize'") for line in corpus["decisions"]["unused"])


@pytest.mark.parametrize("command", ["export", "concordance", "compare"])
def test_workbooks_say_which_file_and_not_where(private, cli, tmp_path, command):
    gold = [private.folder.parent / "gold.tsv"] * (command == "compare")
    assert cli(command, private.folder, *gold, "-o", tmp_path / "a.xlsx").status == 0
    with zipfile.ZipFile(tmp_path / "a.xlsx") as book:
        text = b"".join(map(book.read, book.namelist()))
    assert b"SECRET" not in text and b">fiction/a.conllu<" in text


def test_a_site_that_quotes_nothing_has_no_notes(private, tmp_path):
    for examples in (1, 0):
        write_report(private, tmp_path, examples=examples, progress=False)
        text = b"".join(path.read_bytes() for path in tmp_path.rglob("*.html"))
        assert b"SECRET" not in text and (b"NOTE" in text) == bool(examples)


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    """Each of the words is a verb, its subject and its object."""
    folder = tmp_path_factory.mktemp("odd")
    tags = ["NOUN\t_\t_\t2\tnsubj", "VERB\tVBZ\t_\t0\troot", "NOUN\t_\t_\t2\tobj"]
    blocks = [
        f"# sent_id = 1-{n}\n" + "".join(f"{at}\t{word}\t{word}\t{rest}\t_\t_\n" for at, rest in enumerate(tags, 1))
        + f"4\t{n}\t{n}\tPUNCT\t_\t_\t2\tpunct\t_\t_\n"
        for n, word in enumerate(WORDS * 6)
    ]  # fmt: skip
    (folder / "a.conllu").write_text("\n".join(blocks), encoding="utf-8")
    return build(
        folder / "a.conllu", lang="en", output=folder / "out", similarity="none", progress=False, overrides=EVERY
    )


@pytest.mark.parametrize("format", ["frames", "dependents", "case-frames", "preferences", "features"])
def test_exported_words_are_guarded_unless_raw(odd, cli, format):
    safe, raw = (cli("export", odd.folder, "--format", format, *option).rows for option in ([], ["--raw"]))
    changed = {column for a, b in zip(safe, raw, strict=True) for column in a if a[column] != b[column]}
    assert changed and changed <= {"verb", "word", "filler", "case_frame", "class"}
    assert not any(cell.startswith(("=", "@", "+", "-x", '"')) for row in safe for cell in row.values())
    assert {"=cmd|x", "007"} <= {row.get("verb") or row["word"] for row in raw}


def test_annotate_guards_words_and_leaves_ids_and_notation(odd, cli):
    command = "annotate", odd.folder.parent / "a.conllu", "--lexicon", odd.folder
    safe, raw = (cli(*command, *option).rows[: len(WORDS)] for option in ([], ["--raw"]))
    assert [row["verb"] for row in safe] == GUARDED and [row["verb"] for row in raw] == WORDS
    assert [row["sent_id"] for row in safe] == [f"1-{n}" for n in range(len(WORDS))]
    assert [safe[at]["case_frame"] for at in (0, -2, -1)] == ["'=cmd|x:1", "march:1", "burn:1"]


def test_an_export_is_read_back_with_the_same_verbs(odd, cli, tmp_path):
    text = cli("export", odd.folder).out
    header, *rows = (line.split("\t") for line in text.splitlines())
    for row in rows:
        row[header.index("decision")] = "accept"
    (tmp_path / "a.tsv").write_text("".join("\t".join(row) + "\n" for row in (header, *rows)), encoding="utf-8")
    cli("export", odd.folder, "-o", tmp_path / "a.xlsx")
    book = openpyxl.Workbook()  # the table, opened in a spreadsheet and saved
    for line in io.StringIO(text):
        book.active.append(line.split("\t"))
    book.save(tmp_path / "b.xlsx")
    for name in ("a.tsv", "a.xlsx", "b.xlsx"):
        assert read_dictionary(tmp_path / name) == {word: {"obj"} for word in WORDS}
    assert {row.verb for row in read_decisions([tmp_path / "a.tsv"]).rows} == set(WORDS)


@pytest.mark.parametrize("format", ["xlsx", "json", "frames"])
def test_a_closed_pipe_ends_the_export_quietly(demo, format):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "spacy_subcat", "export", demo("en").folder, "--format", format]
    result = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, env=os.environ | {"PYTHONUNBUFFERED": ""})
    os.close(writer)
    assert result.stderr == b""
