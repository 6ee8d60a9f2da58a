"""Every input is read once, or listed."""

import gzip
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from spacy_subcat import SubcatError


def sentences(lexicon):
    return lexicon.header.corpus["sentences"]


@pytest.mark.parametrize("copy", ["big.conllu.gz", "backup/big.conllu", "big - Copy.conllu"])
def test_a_copy_counts_once_and_is_listed(write, cli, copy):
    text = write("corpus/big.conllu").read_bytes().replace(b"\n", b"\r\n")
    write(f"corpus/{copy}").write_bytes(gzip.compress(text) if copy.endswith("gz") else text)
    for _ in range(2):
        result = cli("build", "corpus", "-l", "en", "-o", "lex", "--no-case-frames")
        assert "271 sentences" in result.out
        assert f"Counted once: {Path('corpus', copy)}: it gives way to {Path('corpus/big.conllu')}" in result.err
    assert len(list(Path("lex/observations").iterdir())) == 1


@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.integers(0, 40), st.integers(12, 20)), min_size=1, max_size=3))
def test_parts_beside_the_whole_add_nothing(write, build, parts):
    files = [write(f"{at}.conllu", first, first + size) for at, (first, size) in enumerate(parts)]
    assert sentences(build([*files, write("all.conllu", 0, 60)], output=None)) == 60


def test_a_short_file_is_a_copy_only_under_the_same_name(write, build):
    assert sentences(build([write("a.conllu", 0, 2), write("b.conllu", 0, 2)], output=None)) == 4
    assert sentences(build(["a.conllu", write("old/a.conllu", 0, 2)], output=None)) == 2


def test_sentences_with_other_ids_are_other_sentences(write, build):
    other = write("b.conllu")
    other.write_text(other.read_text("utf-8").replace("sent_id = ", "sent_id = b:"), "utf-8")
    assert sentences(build([write("a.conllu"), other])) == 542


def test_a_corpus_that_was_moved_and_then_appended_to(write, build):
    build(write("a/big.conllu", 0, 200))
    Path("a").rename("b")
    assert sentences(build(["lex", write("b/big.conllu")])) == 271
    assert sentences(build(["lex", write("backup/big.conllu", 0, 100)])) == 271


def test_merged_builds_count_a_file_once_and_tell_namesakes_apart(write, build, docs):
    for name, part in ("a", (0, 100)), ("b", (100, 271)), ("c", (0, 100)):
        build(write(f"{name}/corpus.conllu", *part), output=f"{name}/lex")
        Path(name, "corpus.conllu").unlink()
    build(docs(100), output="docs")
    assert sentences(build(["a/lex", "b/lex", "c/lex"])) == 271
    assert sentences(build(["lex", "a/lex"])) == 271


def test_the_same_docs_added_twice(build, docs):
    build(docs(0, 100))
    assert sentences(build(["lex", *docs(0, 100)])) == 100


def test_new_text_at_an_old_place_is_added_and_the_old_text_stays_safe(write, build):
    build(write("today.conllu", 0, 100))
    assert sentences(build(["lex", write("today.conllu", 100)])) == 271
    with pytest.raises(SubcatError, match="would remove"):
        build("today.conllu")


def test_a_split_beside_the_whole_adds_nothing(write, build):
    blocks = write("all.conllu").read_text("utf-8").split("\n\n")
    Path("test.conllu").write_text("\n\n".join(blocks[::-10]) + "\n\n", "utf-8")
    assert sentences(build(["all.conllu", "test.conllu"])) == 271


@pytest.mark.parametrize(("first", "end"), [(0, 199), (20, 220)])
def test_an_edited_file_takes_the_place_of_its_old_self(write, build, first, end):
    build([write("a.conllu", 0, 200), write("b.conllu", 250)])
    Path("b.conllu").unlink()
    Path("a.conllu").write_text(
        write("a.conllu", first, end).read_text("utf-8").replace("\traise\t", "\tlift\t"), "utf-8"
    )
    lexicon = build(["lex", "a.conllu"])
    assert sentences(lexicon) == end - first + 21 and "lift" in lexicon
    assert "as lex has it, it gives way to a.conllu" in lexicon.header.corpus["copies"][0]


def test_two_versions_of_a_file_are_refused(write, build):
    with pytest.raises(SubcatError, match="two versions of one file"):
        build([write("big.conllu", 20, 220), write("backup/big.conllu", 18, 215)])
    assert sentences(build("big.conllu", overwrite=True)) == 200


def test_a_hard_link_is_the_same_file(write, build):
    os.link(write("c/a.conllu", 0, 3), "c/b.conllu")
    lexicon = build("c")
    assert sentences(lexicon) == 3 and "b.conllu: the same file as" in lexicon.header.corpus["unread"][0]


def test_links_are_followed_once_and_broken_ones_listed(write, build):
    write("corpus/a.conllu", 0, 100), write("elsewhere/b.conllu", 100), write("corpus/.old/c.conllu")
    for name, target in ("more", "../elsewhere"), ("again", "more"), ("loop", "."), ("gone", "nowhere"), ("me", "me"):
        Path("corpus", name).symlink_to(target)
    for _ in range(2):  # the second time, the output is in the corpus
        lexicon = build("corpus", output="corpus/lex")
        assert sentences(lexicon) == 271 and "copies" not in lexicon.header.corpus
        unread = [line.removeprefix(f"corpus{os.sep}") for line in lexicon.header.corpus["unread"]]
        twice, broken = "a folder that is read by another path", "a broken link"
        assert unread == [".old: hidden", f"gone: {broken}", f"loop: {twice}", f"me: {broken}", f"more: {twice}"]


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
@pytest.mark.parametrize("mode", [0o000, 0o444])
def test_an_unreadable_subfolder_is_listed(write, mode):
    from spacy_subcat.corpus.files import find_files
    from spacy_subcat.settings import CorpusSettings

    write("corpus/a.conllu"), write("corpus/private/b.conllu")
    Path("corpus/private").chmod(mode), Path().chmod(0o755)
    user = os.geteuid()
    os.seteuid(user or 65534)  # root reads anything
    try:
        files, unread = find_files(["corpus"], CorpusSettings())
    finally:
        os.seteuid(user)
        Path("corpus/private").chmod(0o755)
    assert (len(files), unread) == (1, {Path("corpus/private"): "permission denied"})


def test_reading_settings_belong_to_their_files(write, build):
    old, new = write("corpus/old.conllu", 0, 100), write("new.conllu", 100)
    old.write_text(old.read_text("utf-8").replace("book", "bóok"), "iso8859-2")
    new.write_text(new.read_text("utf-8").replace("price", "pręce"), "utf-8")
    build("corpus", overrides={"corpus.encoding": "iso8859-2"})
    new.rename("corpus/new.conllu")
    for _ in range(2):
        fillers = {d.filler for each in build(["lex", "corpus"]).observations() for d in each.dependents}
        assert {"bóok", "pręce"} <= fillers


def test_so_does_the_parser(write, build, load_model):
    load_model("en_core_web_sm")
    Path("a.txt").write_text("She gave him a book."), Path("b.txt").write_text("He sold it.")
    build("a.txt", model="en_core_web_sm")
    assert "give" in build(["lex", "a.txt"])
    with pytest.raises(SubcatError, match=r"b\.txt: raw text needs a parser"):
        build(["lex", "b.txt"])
    with pytest.raises(SubcatError, match="--model en_core_web_md applies to no file"):
        build("lex", model="en_core_web_md")
