import gzip
import lzma
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from parsed import DEMO, conllu, fail, read

from spacy_subcat import SubcatError
from spacy_subcat.corpus import pieces
from spacy_subcat.corpus.conllu import read_conllu
from spacy_subcat.corpus.files import InputFile

CLEAN = conllu(
    "Żółw//NOUN/2/nsubj śpi/spać/VERB/0/root", "Boję/bać/VERB/0/root się//PRON/1/expl:pv burzy/burza/NOUN/1/obj"
)


def sentences_in(path, encoding="utf-8"):
    file = InputFile(path, "conllu")
    return [sentence for piece in pieces.read_pieces(file, encoding) for sentence in read_conllu(piece, fail)]


def content(sentences):
    return [(sentence.id, sentence.text, sentence.tree) for sentence in sentences]


@pytest.mark.parametrize(
    ("ending", "data"),
    [
        ("", CLEAN.encode("utf-8-sig")),
        ("", CLEAN.replace("\n", "\r\n").encode()),
        ("", CLEAN.replace("\n", "\r").encode()),
        ("", CLEAN.rstrip().encode()),
        ("", ("\n\n" + CLEAN.replace("\n\n", "\n \n\t\n\n")).encode()),
        ("", CLEAN.replace("_\n", "_\t \n").encode()),
        ("", CLEAN.replace("\t_\t_\n", "\t\t\n").encode()),
        ("", unicodedata.normalize("NFD", CLEAN).encode()),
        ("", CLEAN.replace("\n2\t", "\n1.1\tx\tx\tVERB\t_\t_\t_\t_\t_\t_\n2\t").encode()),
        (".gz", gzip.compress(CLEAN.encode())),
        (".XZ", lzma.compress(CLEAN.encode())),
    ],
)
def test_a_file_as_people_have_it_reads_as_the_clean_one(tmp_path, ending, data):
    path = tmp_path / f"test.conllu{ending}"
    path.write_bytes(data)
    assert content(sentences_in(path)) == content(read(CLEAN))


def test_joined_files_keep_their_own_columns():
    files = [("ID FORM LEMMA UPOS", "1\tśpi\tspać\tVERB"), ("ID LEMMA FORM UPOS", "1\tspać\tśpi\tVERB")] * 2
    sentences = read("".join(f"# global.columns = {names}\n{word}\n\n" for names, word in files))
    assert [(each.tree.form[1], each.tree.lemma[1]) for each in sentences] == [("śpi", "spać")] * 4


CELL = st.text("a_#1=|ż😀", min_size=1, max_size=3)


@given(st.lists(st.lists(st.tuples(CELL, CELL, CELL, st.sampled_from(["_", "SpaceAfter=No"])), min_size=1), min_size=1))
def test_a_whole_piece_is_read_as_single_lines_are(sentences):
    """An empty node has its sentence read line by line."""

    def text(empty_node):
        line = "{0}\t{1}\t{2}\tX\t_\t{3}\t{5}\tdep\t_\t{4}\n"
        tables = ("".join(line.format(at + 1, *word, at) for at, word in enumerate(words)) for words in sentences)
        return "\n".join(table + empty_node for table in tables)

    assert content(read(text(""))) == content(read(text("1.1" + "\t_" * 9 + "\n")))


@pytest.mark.parametrize(
    ("data", "blocks"),
    [
        (b"", []),
        (b"\n \t\n", []),
        (b"a", [(1, 1, b"a")]),
        (b"a\nb\n\nc\n", [(1, 2, b"a\nb"), (4, 1, b"c")]),
        (b"\n a\n\tb\n \n\n\x0c", [(2, 2, b" a\n\tb"), (6, 1, b"\x0c")]),
    ],
)
def test_only_lines_of_spaces_and_tabs_part_blocks(tmp_path, data, blocks):
    found = pieces.blocks_of(pieces.Piece(InputFile(tmp_path / "a", "conllu"), data))
    assert [(line, size, data[start:end]) for _, line, size, start, end in found] == blocks


def test_the_size_of_pieces_makes_no_difference(tmp_path, monkeypatch):
    path = tmp_path / "pl.conllu"
    lines = (DEMO / "pl.conllu").read_text(encoding="utf-8").splitlines(keepends=True)
    path.write_text("# newdoc id = d1\n" + "".join(x for x in lines if "sent_id" not in x), encoding="utf-8")
    whole = sentences_in(path)
    monkeypatch.setattr(pieces, "ANNOTATED_PIECE", 777)
    assert sentences_in(path) == whole
    assert whole[-1].meta == {"document": "d1"}


def test_ranges_keep_the_text_and_the_ids():
    text = "1-2\tSpałem\t_\t_\t_\t_\t_\t_\t_\t_\n" + conllu("Spał/spać/VERB/0/root em/być/AUX/1/aux tu//ADV/1/advmod")
    (sentence,) = read("# sent_id = a b\n# genre = news\n" + text)
    assert (sentence.id, sentence.meta, sentence.text) == ("a b", {"genre": "news"}, "Spałem tu")
    assert sentence.tree.start[1:] == [0, 4, 7]


def test_conllu_plus_with_a_word_that_looks_like_a_comment():
    (sentence,) = read("# global.columns = FORM LEMMA UPOS\n#\t#\tSYM\nfut\tfut\tVERB\n")
    assert (sentence.tree.form[1:], sentence.tree.upos[1:], sentence.tree.head) == (["#", "fut"], ["SYM", "VERB"], [])


@given(st.lists(st.sampled_from(["_", "#", '"', "10 000", "a", "<b>", "1-2", "é"]), min_size=1, max_size=8))
def test_any_word_is_read_as_it_stands(forms):
    lines = [f"{at}\t{form}\t_\tX\t_\t_\t{at - 1}\tdep\t_\t_" for at, form in enumerate(forms, 1)]
    (sentence,) = read("\n".join(lines))
    assert [
        sentence.text[at : at + len(form)] for at, form in zip(sentence.tree.start[1:], forms, strict=True)
    ] == forms


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\tsię\tsię", " się się", ":5: expected 10 tab-separated columns, found 8"),
        ("\t1\tobj", "\t9\tobj", ":6: HEAD '9' is out of range"),
        ("\t1\tobj", "\t-1\tobj", ":6: HEAD '-1' is out of range"),
        ("\t1\tobj", "\t_\tobj", ":6: HEAD '_' is out of range"),
        ("\t1\tobj", "\t3\tobj", ":6: the heads form a cycle"),
        ("\t1\tobj", "\t1\t_", ":6: a word with a HEAD but no DEPREL"),
        ("\n\n1", "\n1", ":3: expected word ID 3, found '1': is a blank line missing"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, message):
    with pytest.raises(SubcatError, match="test.conllu" + message):
        read(CLEAN.replace(old, new))


@given(st.integers(0, len(CLEAN)), st.integers(0, 6), st.text("\t\n#-._019 ²", max_size=4))
def test_damage_anywhere_is_read_or_refused_with_a_line(at, removed, added):
    try:
        sentences = read(CLEAN[:at] + added + CLEAN[at + removed :])
    except SubcatError as error:
        assert str(error).split(":")[1].isdigit()
    else:
        assert all(len(s.tree.subtree(0)) == len(s.tree.form) for s in sentences if s.tree.head)


def test_wrong_bytes_are_an_error_and_another_encoding_can_be_named(tmp_path):
    path = tmp_path / "test.conllu"
    path.write_bytes(b"# a\n" + CLEAN.encode("cp1250"))
    with pytest.raises(SubcatError, match=r":2: not utf-8 text.*--encoding"):
        sentences_in(path)
    assert content(sentences_in(path, "cp1250")) == content(read(CLEAN))


def test_a_nul_byte_is_named(tmp_path):
    (tmp_path / "test.conllu").write_text(CLEAN + "\0" * 9, "utf-8")
    with pytest.raises(SubcatError, match=":8: a NUL byte"):
        sentences_in(tmp_path / "test.conllu")


def test_a_truncated_archive_is_an_error(tmp_path):
    (tmp_path / "test.conllu.xz").write_bytes(lzma.compress(CLEAN.encode())[:-20])
    with pytest.raises(SubcatError, match="truncated"):
        sentences_in(tmp_path / "test.conllu.xz")


def test_limits(tmp_path, monkeypatch):
    with pytest.raises(SubcatError, match="more than 10,000 words"):
        read("1\ta\n" * 10_001)
    for head, message in (lambda at: at, "500 levels deep"), (lambda at: min(at, 1), "500 dependents"):
        with pytest.raises(SubcatError, match=message):
            read(conllu(" ".join(f"go//VERB/{head(at)}/conj" for at in range(600))))
    monkeypatch.setattr(pieces, "ANNOTATED_PIECE", 300)
    monkeypatch.setattr(pieces, "MAX_SENTENCE", 1000)
    (tmp_path / "test.conllu").write_text(CLEAN + "x" * 5000, encoding="utf-8")
    with pytest.raises(SubcatError, match=r":8: a sentence .* more than 1,000 characters"):
        sentences_in(tmp_path / "test.conllu")
