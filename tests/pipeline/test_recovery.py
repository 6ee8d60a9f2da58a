"""Observations outlive their lexicon, and damage is mended or named."""

import random
import shutil
from pathlib import Path

import pytest

from spacy_subcat import Lexicon, SubcatError
from spacy_subcat import build as plain_build
from spacy_subcat.corpus import pieces

FORMAT_1 = Path(__file__).parents[1] / "data/format-1"


def relearn():
    return plain_build("lex", output="lex", progress=False)


def harm(path, rng):
    data = bytearray(path.read_bytes())
    at = rng.choice([rng.randrange(len(data)), len(data) - rng.randrange(1, 400)])
    match rng.randrange(5):
        case 0:
            del data[at:]
        case 1:
            data[at : at + 40] = rng.randbytes(40)
        case _:
            data[at] ^= 1 << rng.randrange(8)
    path.write_bytes(data)


@pytest.mark.parametrize("left", [None, 0, 10, 2000, -10])
def test_a_lost_lexicon_is_learnt_again_as_it_was(write, build, left):
    Path("mine.tsv").write_text("verb\tdecision\tframe\nbuy\treject\tobj\n")
    whole = build(write("big.conllu"), filter="llr", decisions="mine.tsv").to_bytes()
    Path("big.conllu").unlink()
    file = Path("lex/lexicon.jsonl.gz")
    file.unlink() if left is None else file.write_bytes(file.read_bytes()[:left])
    assert relearn().to_bytes() == whole


@pytest.mark.parametrize("lost", ["", "lexicon.jsonl.gz"])
def test_the_shards_alone_are_enough(write, build, monkeypatch, lost):
    monkeypatch.setattr(pieces, "ANNOTATED_PIECE", 20_000)
    whole = build([write("a.conllu", 0, 200), write("b.conllu", 200)])
    Path("lex/spacy-subcat.json").write_bytes(Path("lex/spacy-subcat.json").read_bytes().replace(b"1", b"2"))
    if lost:
        Path("lex", lost).unlink()
    again = build("lex")
    assert len(whole.header.shards) > 3 and again.header.shards == whole.header.shards and dict(again) == dict(whole)


def test_shards_of_format_1_alone_are_enough(write):
    shutil.copytree(FORMAT_1, "lex")
    Path("lex/lexicon.jsonl").unlink()
    assert relearn().header.verbs == Lexicon.from_disk(FORMAT_1).header.verbs


@pytest.mark.parametrize("from_docs", [True, False])
def test_after_a_build_that_failed_late(write, build, docs, from_docs):
    build(write("old.conllu", 0, 50))
    overrides = {"filter.error_rate": "brent", "filter.brent_occurrences": 999}
    with pytest.raises(SubcatError, match="Brent"):
        build(
            docs(50) if from_docs else write("new.conllu", 50), filter="binomial", overrides=overrides, overwrite=True
        )
    assert len(list(Lexicon.from_disk("lex").observations())) == Lexicon.from_disk("lex").header.corpus["observations"]
    assert relearn().header.corpus["sentences"] == 221


def test_after_docs_that_stopped_coming(build, docs, monkeypatch):
    monkeypatch.setattr("spacy_subcat.pipeline.ingest.sharding.SENTENCES_PER_SHARD", 32)

    def stream():
        yield from docs()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        build(stream())
    assert relearn().header.corpus["sentences"] == 264


@pytest.mark.parametrize("folder", ["observations", "phrases"])
def test_any_damage_is_mended_from_the_corpus_or_else_named(write, build, folder):
    whole, rng = build(write("big.conllu", 0, 30)).to_bytes(), random.Random(0)
    (path,) = Path("lex", folder).iterdir()
    for turn in range(20):
        harm(path, rng)
        Path("big.conllu").rename("away")
        with pytest.raises(SubcatError, match=f"{path.name}: damaged, and big.conllu is gone"):
            relearn()
        Path("away").rename("big.conllu")
        assert (relearn() if turn % 2 else build("big.conllu")).to_bytes() == whole


def test_a_missing_or_swapped_file_is_mended_with_its_own_settings(write, build):
    write("a.conllu", 0, 100, "utf-16"), write("b.conllu", 100)
    build("a.conllu", overrides={"corpus.encoding": "utf-16"})
    whole = build(["lex", "b.conllu"])
    first, second = (Path("lex/observations", name) for name in whole.header.shards)
    shutil.copy(second, first)
    shutil.rmtree("lex/phrases")
    assert dict(build("lex", output="other")) == dict(relearn()) == dict(whole)


def test_a_moved_corpus_mends_too(write, build):
    whole = build(write("a/big.conllu"))
    Path("lex/observations", whole.header.shards[0]).write_bytes(b"")
    assert build(["lex", Path("a").rename("b")]).header.verbs == whole.header.verbs


def test_a_changed_file_is_no_source_for_mending(write, build):
    (name,) = build(write("big.conllu")).header.shards
    Path("lex/observations", name).unlink()
    write("big.conllu", 0, 2)
    with pytest.raises(SubcatError, match=f"{name}: missing, and big.conllu is gone or changed"):
        relearn()


def test_readers_name_a_damaged_shard(write, build, cli):
    (name,) = build(write("big.conllu")).header.shards
    harm(Path("lex/observations", name), random.Random(1))
    for command in ["concordance", "lex"], ["export", "lex", "-f", "observations"], ["report", "lex", "-o", "site"]:
        result = cli(*command)
        assert result.status == 1 and f"{name}: damaged: `spacy-subcat build" in result.err


@pytest.mark.parametrize("folder", ["observations", "phrases"])
def test_format_1_has_no_checksum_but_gives_no_traceback(write, folder):
    rng, named = random.Random(0), 0
    for _ in range(25):
        shutil.rmtree("lex", ignore_errors=True)
        harm(next(Path(shutil.copytree(FORMAT_1, "lex"), folder).iterdir()), rng)
        try:
            plain_build("lex", case_frames=False, progress=False)
        except SubcatError:
            named += 1
    assert named > 10
