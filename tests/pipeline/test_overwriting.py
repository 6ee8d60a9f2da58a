"""A build never destroys work unasked, and the same corpus can always be built again."""

import gzip
import os
import shutil
import threading
from pathlib import Path

import pytest

from spacy_subcat import Lexicon, SubcatError

REFUSED = "would remove .*--overwrite"


def sentences(lexicon):
    return lexicon.header.corpus["sentences"]


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_another_corpus_is_refused_before_it_is_read(write, build, cli):
    build(write("big.conllu"))
    before = contents("lex")
    Path("new.conllu").write_text("1\tnot even CoNLL-U\n")
    error = cli("build", "new.conllu", "--lang", "en", "-o", "lex").err
    assert "325 observations of big.conllu" in error and "build lex NEW --output lex" in error
    assert "--overwrite" in error and contents("lex") == before


def test_the_advice_works(write, build, cli):
    build(write("big.conllu"))
    new = write("new.conllu", 0, 2)
    with pytest.raises(SubcatError, match=REFUSED):
        build(new)
    assert "273 sentences" in cli("build", "lex", new, "-o", "lex").out
    assert "2 sentences" in cli("build", new, "-l", "en", "-o", "lex", "--no-case-frames", "--overwrite").out
    assert len(list(Path("lex/observations").iterdir())) == 1


def test_docs_are_the_only_copy(write, build, docs):
    build(docs(0, 100))
    for corpus in docs(100), docs(0, 100), write("big.conllu"):
        with pytest.raises(SubcatError, match=REFUSED):
            build(corpus)
    assert sentences(build(["lex", *docs(100)])) == 271
    assert sentences(build(docs(0, 5), overwrite=True)) == 5


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_so_is_what_came_through_a_pipe(write, build):
    os.mkfifo("pipe.conllu")
    text = write("big.conllu").read_bytes()
    threading.Thread(target=Path("pipe.conllu").write_bytes, args=[text], daemon=True).start()
    assert sentences(build("pipe.conllu")) == 271
    with pytest.raises(SubcatError, match=REFUSED):
        build("pipe.conllu")


def test_so_is_a_lexicon_that_was_saved_alone(write, build):
    build(write("big.conllu"), output=None).without_corpus().to_disk("lex")
    with pytest.raises(SubcatError, match=REFUSED):
        build(write("new.conllu", 0, 2))


def test_an_unfinished_build_is_work_too(write, build):
    write("corpus/a.conllu")
    Path("corpus/b.conllu").write_text("1\tbroken\n")
    with pytest.raises(SubcatError, match=r"b\.conllu:1"):
        build("corpus")
    with pytest.raises(SubcatError, match=r"a\.conllu: to go on with that unfinished build"):
        build(write("new.conllu", 0, 2))
    with pytest.raises(SubcatError, match="unfinished"):
        build("lex")
    assert sentences(build("corpus/a.conllu")) == 271


def test_a_build_that_found_nothing_is_no_obstacle(write, build):
    Path("empty.conllu").touch()
    with pytest.raises(SubcatError, match="empty"):
        build("empty.conllu")
    assert sentences(build(write("big.conllu"))) == 271


def test_files_of_the_same_folder_change_come_and_go(write, build):
    write("corpus/a.conllu", 0, 100), write("corpus/b.conllu", 100, 200), write("corpus/c.conllu", 200, 250)
    build("corpus")
    write("corpus/a.conllu", 10, 100), write("corpus/d.conllu", 250)
    Path("corpus/b.conllu").unlink()
    lexicon = build("corpus")
    assert (sentences(lexicon), lexicon.header.corpus["removed"]) == (161, [str(Path("corpus/b.conllu"))])


def test_a_file_that_was_archived_or_named_by_itself_is_not_a_deleted_file(write, build):
    write("corpus/a.conllu", 0, 100), write("corpus/b.conllu", 100, 200)
    build(["corpus", write("loose.conllu", 200)])
    Path("loose.conllu").unlink()
    with pytest.raises(SubcatError, match=r"observations of loose\.conllu:"):
        build(".")
    Path("corpus/b.conllu").rename("corpus/b.conllu.zst")
    with pytest.raises(SubcatError, match=r"b\.conllu, loose\.conllu:"):
        build("corpus")


def test_a_folder_that_was_emptied_and_filled_again_is_another_corpus(write, build):
    build(write("inbox/monday.conllu", 0, 100).parent)
    Path("inbox/monday.conllu").unlink()
    with pytest.raises(SubcatError, match=REFUSED):
        build(write("inbox/tuesday.conllu", 100).parent)


def test_files_behind_a_link_that_broke_are_not_deleted_files(write, build):
    write("corpus/a.conllu", 0, 100), write("disk/b.conllu", 100)
    Path("corpus/more").symlink_to("../disk")
    assert sentences(build("corpus")) == 271
    Path("disk").rename("unmounted")
    with pytest.raises(SubcatError, match=REFUSED):
        build("corpus")


def test_a_corpus_that_is_moved_renamed_appended_to_or_compressed_is_the_same(write, build):
    build(write("a/big.conllu", 0, 100))
    assert sentences(build(Path("a/big.conllu").rename("a/renamed.conllu"))) == 100
    shutil.rmtree("a")
    assert sentences(build(write("b/renamed.conllu", 0, 150))) == 150
    Path("b/renamed.conllu.gz").write_bytes(gzip.compress(write("b/renamed.conllu").read_bytes()))
    assert sentences(build("b/renamed.conllu.gz")) == 271


def test_a_project_that_moves_with_its_build_and_then_changes(write, build):
    build(write("old/big.conllu"), output="old/lex")
    Path("old").rename("new")
    assert sentences(build(write("new/big.conllu", 50), output="new/lex")) == 221


def test_one_name_in_another_place_is_another_corpus(write, build, monkeypatch):
    write("a/corpus.conllu", 0, 100), write("b/corpus.conllu", 100)
    monkeypatch.chdir("a")
    build("corpus.conllu", output="../lex")
    monkeypatch.chdir("../b")
    with pytest.raises(SubcatError, match=REFUSED):
        build("corpus.conllu", output="../lex")


def test_a_build_from_other_builds_can_be_repeated(write, build, docs):
    build(write("a.conllu", 0, 100), output="a"), build(docs(200), output="b")
    build(["a", "b"])
    build(write("a.conllu", 50, 100), output="a")
    assert sentences(build(["a", "b"])) == 121
    with pytest.raises(SubcatError, match="observations of Docs"):
        build("a")


def test_a_build_of_format_1_is_kept_too(write, build):
    shutil.copytree(Path(__file__).parents[1] / "data/format-1", "lex")
    with pytest.raises(SubcatError, match=REFUSED):
        build(write("big.conllu"))
    with pytest.raises(SubcatError, match=REFUSED):
        build(write(Lexicon.from_disk("lex").header.corpus["files"][0]))
    assert "szukać" in Lexicon.from_disk("lex")
