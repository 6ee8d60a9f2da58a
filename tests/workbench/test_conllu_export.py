import gzip
import io
import os
import re
import subprocess
import sys
import threading
import unicodedata

import pytest
from parsed import DEMO, conllu, docs_of, read
from spacy.tokens import DocBin
from spacy.vocab import Vocab

from spacy_subcat.cli import main
from spacy_subcat.corpus.files import InputFile
from spacy_subcat.settings import load_settings
from spacy_subcat.workbench.annotation import observed_sentences
from spacy_subcat.workbench.conllu_export import write_conllu

TEXT = """\
# newdoc id = d
# sent_id = 1
# text = We're borrowing cafés from Ann
1-2\tWe're\t_\t_\t_\t_\t_\t_\t_\t_
1\tWe\twe\tPRON\t_\t_\t3\tnsubj\t_\t_
2\t're\tbe\tAUX\tVBP\t_\t3\taux\t_\t_
3\tborrowing\tborrow\tVERB\tVBG\t_\t0\troot\t_\tFrame=Borrowing|Gloss=a b
3.1\tit\tit\tPRON\t_\t_\t_\t_\t3:obj\t_
4\tcafés\tcafé\tNOUN\t_\t_\t3\tobj\t_\t_
5\tfrom\tfrom\tADP\t_\t_\t6\tcase\t_\t_
6\tAnn\tAnn\tPROPN\t_\t_\t3\tobl\t_\t_

1\t#\t#\tNOUN\t_\t_\t2\tnsubj\t_\t_
2\tsleeps\tsleep\tVERB\tVBZ\t_\t0\troot\t_\t_

"""
OURS = r"Subcat\w+=[^|\r\n]*"


def without_ours(text):
    return re.sub(rf"(?<=\t){OURS}", "_", re.sub(rf"\|{OURS}", "", text))


@pytest.fixture
def annotate(tmp_path, monkeypatch):
    """Gives the bytes that the command writes for files with these bytes."""

    def run(*contents, name="a.conllu", options=("--lang", "en")):
        paths = [tmp_path / f"{number}{name}" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content)
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as exit:
            patch.setattr(sys, "stdout", output := io.TextIOWrapper(io.BytesIO()))
            patch.setattr(
                sys, "argv", ["spacy-subcat", "annotate", "--format", "conllu", *map(str, [*paths, *options])]
            )
            main()
        return exit.value.code or output.buffer.getvalue()

    return run


def test_frames_follow_what_misc_had(annotate):
    misc = [line.split("\t")[9] for line in annotate(TEXT.encode()).decode().splitlines() if "\tVERB\t" in line]
    assert misc == [
        "Frame=Borrowing|Gloss=a b|SubcatArgs=1:sbj,4:obj,6:pp:from|SubcatFrame=obj+pp:from"
        "|SubcatObserved=obj+pp:from|SubcatVerb=borrow",
        "SubcatArgs=1:sbj|SubcatFrame=-|SubcatObserved=-|SubcatVerb=sleep",
    ]


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        unicodedata.normalize("NFD", TEXT),
        TEXT.rstrip(),
        "\n \n" + TEXT.replace("\n\n", "\n\t\n\n# alone\n\n"),
        TEXT.replace("\n4\t", "\n# late\n4\t").replace("id = d", "id = d\u2028e"),
        "\ufeff" + TEXT.partition("\n\n")[2] + TEXT,
    ],
    ids=["plain", "windows", "mac", "decomposed", "unended", "blank lines", "late comment", "no comment"],
)
def test_all_else_is_unchanged_and_a_second_run_changes_nothing(annotate, text):
    once = annotate(text.encode())
    assert without_ours(once.decode()) == text
    assert once.count(b"SubcatFrame=") == text.count("VERB") and b"1:sbj,4:obj,6:pp:from" in once
    assert annotate(once) == once


def test_a_long_file_is_read_in_pieces(annotate, monkeypatch):
    whole = annotate(data := (DEMO / "en.conllu").read_bytes())
    monkeypatch.setattr("spacy_subcat.corpus.pieces.ANNOTATED_PIECE", 5000)
    assert annotate(gzip.compress(data), name="a.conllu.gz") == whole


def test_misc_agrees_with_the_table_and_replaces_an_earlier_run(annotate, demo, cli):
    data, with_lexicon = (DEMO / "pl.conllu").read_bytes(), ("--lexicon", demo("pl").folder)
    informed = annotate(data, options=with_lexicon)
    rows = cli("annotate", DEMO / "pl.conllu", *with_lexicon).rows
    found = re.findall(r"SubcatFrame=(.*?)\|.*SubcatVerb=(.*)", informed.decode())
    assert found == [(row["frame"].replace(" ", ""), row["verb"]) for row in rows]
    assert b"SubcatCaseFrame=" in informed
    assert annotate(informed, options=("--lang", "pl")) == annotate(data, options=("--lang", "pl"))


def test_a_word_that_is_no_longer_a_verb_loses_its_frame(annotate):
    retagged = annotate(TEXT.encode()).replace(b"sleep\tVERB\tVBZ", b"sleep\tNOUN\tNNS")
    assert annotate(retagged).endswith(b"NNS\t_\t0\troot\t_\t_\n\n")


def test_values_cant_break_the_column(annotate):
    output = annotate(conllu("x/a|b=c/VERB:VB/0/root").encode())
    assert output.endswith(b"|SubcatVerb=a%7Cb%3Dc\n\n")


def test_another_encoding_and_skipped_sentences_are_kept(annotate):
    text = "1 broken\n\n" + TEXT
    output = annotate(text.encode("cp1250"), options=("-l", "en", "--encoding", "cp1250", "--skip-bad"))
    assert without_ours(output.decode("cp1250")) == text and output.count(b"SubcatVerb") == 2


def test_several_files_make_one(annotate):
    assert annotate(TEXT.rstrip().encode(), TEXT.encode("utf-8-sig")) == annotate(TEXT.encode()) * 2


def test_conllu_plus(annotate):
    plus = (
        b"# global.columns = FORM MISC LEMMA UPOS HEAD DEPREL\n#\t_\t#\tNOUN\t2\tnsubj\nruns\t_\trun\tVERB\t0\troot\n\n"
    )
    assert b"\nruns\tSubcatArgs=1:sbj|SubcatFrame=-|SubcatObserved=-|SubcatVerb=run\trun\t" in annotate(plus)
    assert annotate(plus, plus).count(b"global.columns") == 1
    assert "has no MISC" in annotate(plus.replace(b"MISC", b"NE"))
    assert "annotate it by itself" in annotate(plus, TEXT.encode())
    assert "the corpus is empty" in annotate(b"")


def test_other_formats_get_the_parsers_own_tree(annotate):
    docs = DocBin(docs=docs_of(DEMO / "en.conllu", Vocab()))
    output = annotate(docs.to_bytes(), name="a.spacy")
    ours, given = read(output.decode()), read((DEMO / "en.conllu").read_text("utf-8"))
    assert [(s.tree.form, s.tree.head, s.tree.label) for s in ours] == [
        (s.tree.form, s.tree.head, [label.replace("ROOT", "root") for label in s.tree.label]) for s in given
    ]
    assert annotate(output) == output


def test_a_sentence_that_is_read_and_then_skipped_shifts_no_other(annotate, tmp_path):
    data = DocBin(docs=docs_of(DEMO / "en.conllu", Vocab())).to_bytes()
    sentences = annotate(data, name="a.spacy").split(b"\n\n")[:-1]

    def observe(file, on_read):
        settings = load_settings(None, {"corpus.lang": "en"})
        return list(observed_sentences([file], settings, pytest.fail, lambda size: None, on_read))[2::3]

    write_conllu(output := io.BytesIO(), [InputFile(tmp_path / "0a.spacy", "spacy")], observe, None, "utf-8")
    assert output.getvalue().split(b"\n\n")[:-1] == sentences[2::3]


@pytest.mark.skipif(os.name != "posix", reason="needs named pipes and /dev/stdin")
def test_pipes_are_annotated_as_files_are(annotate, tmp_path):
    data = (DEMO / "en.conllu").read_bytes()
    os.mkfifo(pipe := tmp_path / "pipe.conllu.gz")
    threading.Thread(target=pipe.write_bytes, args=[gzip.compress(data)], daemon=True).start()
    command = [sys.executable, "-m", "spacy_subcat", "annotate", "/dev/stdin", pipe, "-l", "en", "-f", "conllu"]
    command += ["--input-format", "conllu", "--skip-bad"]
    result = subprocess.run(command, input=b"1 broken\n\n" + data, capture_output=True, timeout=60)
    assert result.stdout == b"1 broken\n\n" + annotate(data) * 2
    assert result.stderr.startswith(b"Skipped: /dev/stdin:1: ")
