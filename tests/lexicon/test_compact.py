"""A user's own lexicon as one small file."""

import pickle
import random
from pathlib import Path

import pytest
import spacy
from parsed import DEMO

from spacy_subcat import Lexicon, SubcatError
from spacy_subcat.lexicon import compact

STORED = Path(__file__).parents[1] / "data" / "format-1"


@pytest.fixture(scope="module")
def small(demo):
    return demo("en").compact()


@pytest.mark.parametrize("lang", ["en", "hu", "pl", "format 1"])
def test_packing_loses_nothing(demo, tmp_path, lang):
    lexicon = Lexicon.from_disk(STORED) if lang == "format 1" else demo(lang)
    lexicon.to_disk(tmp_path / "whole.subcat")
    packed = Lexicon.from_disk(tmp_path / "whole.subcat")
    assert packed.header == lexicon.header and dict(packed) == dict(lexicon)
    assert all(packed.table(name) == lexicon.table(name) for name in lexicon.header.tables)
    assert len(packed.to_bytes()) < (0.4 if lang == "format 1" else 0.3) * len(lexicon.to_bytes())


def test_a_field_that_this_code_never_heard_of_is_kept(demo):
    lexicon = demo("en")
    lines = [line.replace(b'{"verb":', b'{"mood":[{"x":0.5}],"verb":', 1) for line in lexicon.lines]
    newer = Lexicon(lexicon.header, [*lines[: len(lexicon)], *list(lexicon.lines)[len(lexicon) :]])
    assert newer.compact().record("borrow")["mood"] == [{"x": 0.5}]


@pytest.mark.parametrize("lang", ["en", "hu", "pl"])
def test_it_gives_the_same_analyses(demo, cli, tmp_path, lang):
    assert cli("compact", demo(lang).folder, "-o", tmp_path / "new/small.subcat").status == 0
    full, small = (
        cli("annotate", DEMO / f"{lang}.conllu", "--lexicon", each).rows
        for each in (demo(lang).folder, tmp_path / "new/small.subcat")
    )
    assert [row["frame"] for row in small] == [row["frame"] for row in full]
    assert sum(a == b for a, b in zip(small, full, strict=True)) > 0.98 * len(full) > 0


def test_it_has_no_sentence_and_no_path(demo, small):
    text = b"".join([repr(small.header).encode(), *small.lines]).decode()
    assert demo("en")["borrow"].frames[0].examples[0].text not in text
    assert "conllu" not in text and str(demo("en").folder) not in text
    assert all(isinstance(value, int) for value in small.header.corpus.values())


def test_past_its_limits_it_keeps_the_commonest(demo, monkeypatch):
    for name in "WORD_VECTORS VERB_VECTORS GOVERNORS SLOTS FILLERS PHRASES RELATIONS CONTEST_KEYS".split():
        monkeypatch.setattr(compact, name, 20)
    full, small = demo("en"), demo("en").compact()
    first, last = next(iter(full)), list(full)[-1]
    assert 0 < sum(map(len, small.governor_counts.words.values())) <= 20
    assert small.governor_counts.kinds == full.governor_counts.kinds
    assert small.similar_verbs(first) and not small.similar_verbs(last)
    assert [entry.case_frames[0].slots for entry in small.values() if entry.case_frames] == [
        entry.case_frames[0].slots for entry in full.values() if entry.case_frames
    ]
    assert 0 < small.attachment("borrow", "book", "from", "library") < 1


def test_it_is_the_same_file_each_time_and_by_any_way(demo, small, tmp_path):
    small.to_disk(tmp_path / "folder")
    copies = [demo("en").compact(), small.compact(), small.without_corpus(), Lexicon.from_disk(tmp_path / "folder")]
    assert {each.to_bytes() for each in [*copies, pickle.loads(pickle.dumps(small))]} == {small.to_bytes()}


def test_a_damaged_file_is_refused_in_one_line(small):
    data, draw = small.to_bytes(), random.Random(0)
    for at in [40, 60, *draw.sample(range(100, len(data)), 20)]:
        for damaged in data[:at], data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]:
            with pytest.raises(SubcatError, match="damaged"):
                Lexicon.from_bytes(damaged)
    with pytest.raises(SubcatError, match="format 99, from a newer"):
        Lexicon.from_bytes(data.replace(b'"format_version":3', b'"format_version":99', 1))


def test_it_replaces_neither_a_full_lexicon_nor_another_file(demo, small, cli, tmp_path):
    demo("en").to_disk(tmp_path / "full")
    with pytest.raises(SubcatError, match="has a full lexicon"):
        small.to_disk(tmp_path / "full")
    (tmp_path / "notes.subcat").write_text("mine")
    assert "no lexicon" in cli("compact", tmp_path / "full", "-o", tmp_path / "notes.subcat").err
    assert "ends in .subcat" in cli("compact", tmp_path / "full", "-o", tmp_path / "full/lexicon.jsonl").err
    assert (tmp_path / "notes.subcat").read_text() == "mine" and not Lexicon.from_disk(tmp_path / "full").header.compact


def test_a_pipeline_saved_over_another_has_its_own_lexicon(demo, small, tmp_path):
    for lexicon in small, demo("en"), small:
        nlp = spacy.blank("en")
        nlp.add_pipe("subcat_lexicon").initialize(lexicon=lexicon)
        nlp.to_disk(tmp_path)
        assert spacy.load(tmp_path).get_pipe("subcat_lexicon").lexicon.header.compact == lexicon.header.compact
