import json
import string
import textwrap
from pathlib import Path

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from parsed import fail

from spacy_subcat import SubcatError, build
from spacy_subcat.corpus.files import InputFile, find_files
from spacy_subcat.corpus.pieces import Piece
from spacy_subcat.corpus.text import MAX_PARAGRAPH, read_jsonl, read_text
from spacy_subcat.settings import CorpusSettings

PARAGRAPHS = [
    "Banks raise rates",
    "The bank in London raised its rates on Monday. Many people borrowed less from the Bank of England after that, "
    "and the shops in Oxford Street cut their prices.",
    "Nobody was surprised.",
]


def piece(text):
    return Piece(InputFile(Path("news.txt"), "text"), text.encode())


def paragraphs(text):
    return [paragraph.text for paragraph in read_text(piece(text))]


def test_a_line_is_a_paragraph():
    assert paragraphs("\n".join(PARAGRAPHS).replace(" its ", "\u00a0its\t ")) == PARAGRAPHS


@given(st.integers(40, 110))
def test_hard_wrapped_lines_are_joined(width):
    assert paragraphs("\n\n".join(textwrap.fill(paragraph, width) for paragraph in PARAGRAPHS)) == PARAGRAPHS


def test_lines_without_full_stops_are_not_joined():
    lines = ["the dog barked at the postman for a long time", "she opened the door and let him into the house"]
    assert paragraphs("\n".join(lines)) == lines


def test_a_divided_word_is_mended():
    text = "The well-known poet has finally pub-\nlished her letters, which are now as well-\nknown as she is."
    assert paragraphs(text) == [
        "The well-known poet has finally published her letters, which are now as well-known as she is."
    ]


def test_conllu_is_not_parsed_as_prose():
    with pytest.raises(SubcatError, match=r"news.txt:2: this is CoNLL-U"):
        paragraphs("# text = Go\n1\tGo\tgo\tVERB\t_\t_\t0\troot\t_\t_\n")


def test_a_huge_line_is_cut_between_sentences():
    text = " ".join([PARAGRAPHS[1]] * 1000)
    parts = paragraphs(text)
    assert " ".join(parts) == text
    assert all(len(part) <= MAX_PARAGRAPH and part.endswith(".") for part in parts)


def test_json_lines_keep_their_id_and_other_fields():
    (paragraph,) = read_jsonl(piece('\n{"id": 7, "body": "Cafe\\u0301s close.", "year": 1987}\n'), "body", fail)
    assert (paragraph.text, paragraph.id, paragraph.line) == ("Cafés close.", "7", 2)
    assert paragraph.meta == {"id": 7, "year": 1987}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"text": "a"', "not JSON"),
        ('["a"]', "expected a JSON object"),
        ('{"body": "a"}', r"--text-field \(here: body\)"),
        ("[" * 100_000, "nested more than 100 levels"),
    ],
    ids=["cut", "list", "field", "nested"],
)
def test_a_bad_json_line(line, message):
    with pytest.raises(SubcatError, match=f"news.txt:2: .*{message}"):
        list(read_jsonl(piece('{"text": "a"}\n' + line), "text", fail))


def test_a_folder_with_stray_files_and_a_file_named_twice(tmp_path):
    for name in "b.CONLLU", "a.conllu.gz", "a.txt", "README.txt", "stats.xml", "._a.conllu", ".git/x.conllu":
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    files, unread = find_files([tmp_path / "b.CONLLU", tmp_path, tmp_path], CorpusSettings())
    assert [file.path.name for file in files] == ["a.conllu.gz", "b.CONLLU"]
    assert [path.name for path in unread] == [".git", "README.txt", "a.txt", "stats.xml"]
    files, _ = find_files([tmp_path], CorpusSettings(model="en_core_web_sm"))
    assert [file.path.name for file in files] == ["a.conllu.gz", "a.txt", "b.CONLLU"]


TOKENIZER = spacy.blank("en").tokenizer
RUNS = ["=", ".", "-=", "*_~", ")", '"', "!?", "—", "😀", "= ", "'s", "a=", "US$", "a@a:", "1."]
BEFORE, AFTER = "She gave him a book.", "Banks borrow money from each other."


@pytest.mark.parametrize("unit", RUNS)
def test_a_long_run_is_left_out_and_wrapped_lines_are_still_joined(unit):
    wrapped = textwrap.fill(PARAGRAPHS[1], 60)
    found = list(read_text(piece(f"{wrapped}\n{unit * 20_000}\n{AFTER}")))
    assert [(paragraph.text, paragraph.line) for paragraph in found] == [(PARAGRAPHS[1], 1), (AFTER, 5)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{BEFORE}{'=' * 20_000}{AFTER}", f"{BEFORE} {AFTER}"),
        (f"Stop{'!' * 20_000} Go.", "Stop! Go."),
        (f'He said "no."{"-" * 99}Go.', 'He said "no." Go.'),
        (f"वह गया है।{'=' * 99}", "वह गया है।"),
        (f"She sent {'a=' * 9000} to him.", "She sent to him."),
    ],
    ids=["glued", "exclamation", "quotation", "vowel sign", "inside"],
)
def test_the_words_and_the_full_stop_beside_a_run_stay(text, expected):
    assert paragraphs(text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "他说：“我买了3本书（GDP、AI）。”" * 500,
        "彼は「コーヒー」を飲んだ。" * 500,
        "เขาซื้อหนังสือที่ร้าน" * 500,
        "ཁོས་དེབ་ཉོས།" * 500,
        f"See (https://example.org/a_b?{'q=%C5%BC&x=-1.5,2&' * 300}z=1) for more.",
        "Wait... what?!?! ---------- No :-)",
    ],
    ids=["Chinese", "Japanese", "Thai", "Tibetan", "URL", "short runs"],
)
def test_what_is_not_a_run(text):
    assert paragraphs(text) == [text]


@given(st.text(string.punctuation + "…—«»€§", min_size=1, max_size=12), st.sampled_from(["", "a", "s", "1", "km"]))
def test_no_run_stalls_the_tokenizer(punctuation, letters):
    (text,) = paragraphs(f"{BEFORE} {(punctuation + letters) * 20_000} {AFTER}")
    assert [token.text for token in TOKENIZER(text)] == [token.text for token in TOKENIZER(f"{BEFORE} {AFTER}")]


@pytest.mark.parametrize("name", ["a.txt", "a.jsonl"])
def test_a_build_reads_the_text_around_runs(load_model, tmp_path, name):
    load_model("en_core_web_sm")
    text = "".join(f"{BEFORE}\n{unit * 20_000}\n{AFTER}\n" for unit in RUNS)
    (tmp_path / name).write_text(text if name == "a.txt" else json.dumps({"text": text}), "utf-8")
    lexicon = build(tmp_path / name, lang="en", model="en_core_web_sm", case_frames=False, progress=False)
    assert {verb: entry.count for verb, entry in lexicon.items()} == {"give": len(RUNS), "borrow": len(RUNS)}
