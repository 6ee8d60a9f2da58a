"""Queries over all parts of a corpus start from the build's analyses, and say what the analyzer would."""

import shutil
from collections import Counter
from dataclasses import replace

import pytest
from parsed import DEMO

from spacy_subcat import Lexicon, build
from spacy_subcat.lexicon.analyzer import VerbAnalyzer
from spacy_subcat.store import store
from spacy_subcat.workbench.frame_counts import count_frames
from spacy_subcat.workbench.selection import Selection


def answers(lexicon):
    tables = [
        lexicon.rows("norms", group_by="genre"),
        lexicon.rows("norms", group_by="file", distinct=True),
        lexicon.rows("frames", where="year>1990", group_by="genre"),
        lexicon.construction("obj + obj2", group_by="genre"),
        lexicon.construction("obj", "obj + pp:to", voice="active"),
        lexicon.compare(group_by="genre", significance=1),
    ]
    return [list(table) for table in tables]


@pytest.mark.parametrize("left", [None, 0, -1])
def test_they_answer_the_same_without_the_files(genres, tmp_path, left):
    folder = shutil.copytree(genres.folder, tmp_path / "copy")
    for path in list((folder / "learnt").iterdir()):
        path.unlink() if left is None else path.write_bytes(path.read_bytes()[:left])
    assert all(expected := answers(genres)) and answers(Lexicon.from_disk(folder)) == expected


def test_nothing_is_analyzed_again_not_even_a_repeat(genres, monkeypatch):
    monkeypatch.delattr(VerbAnalyzer, "__call__")
    monkeypatch.delattr(store, "find_repeats")
    assert genres.header.corpus["repeats"]
    assert all(list(genres.rows("norms", group_by="genre", distinct=distinct)) for distinct in (False, True))


def test_another_release_analyzes_for_itself(genres, monkeypatch):
    expected, verbs, analyze = list(genres.rows("norms", group_by="genre")), [], VerbAnalyzer.__call__
    monkeypatch.setattr(VerbAnalyzer, "__call__", lambda *args: verbs.append(args[1].verb) or analyze(*args))
    older = Lexicon(replace(genres.header, version="0.0.9"), genres.lines, genres.folder)
    assert list(older.rows("norms", group_by="genre")) == expected
    assert Counter(verbs) == genres.header.verbs


def test_files_of_other_decisions_are_not_used(tmp_path):
    options = {"lang": "en", "case_frames": False, "progress": False}
    expected = list(build(DEMO / "en.conllu", output=tmp_path / "a", **options).rows("frames", group_by="file"))
    shutil.copytree(tmp_path / "a", tmp_path / "b")
    (tmp_path / "b/decisions.tsv").write_text("verb\tdecision\tframe\nborrow\treject\tobj + pp:from\n")
    assert list(build(tmp_path / "b", output=tmp_path / "b", **options).rows("frames", group_by="file")) != expected
    shutil.copy(tmp_path / "a/lexicon.jsonl.gz", tmp_path / "b")
    assert list(Lexicon.from_disk(tmp_path / "b").rows("frames", group_by="file")) == expected


@pytest.mark.parametrize(
    "options",
    [{}, {"overrides": {"lexicon.max_occurrences": 8}}, {"filter": "frequency"}, {"prior": "builtin:en"}],
)
def test_counts_are_those_of_the_concordance_after_a_decision(tmp_path, options):
    options = {"lang": "en", "output": tmp_path, "case_frames": False, "progress": False, **options}
    build(DEMO / "en.conllu", **options)
    (tmp_path / "decisions.tsv").write_text("verb\tdecision\tframe\nborrow\treject\tobj + pp:from\nsleep\tdrop verb\n")
    selection = Selection.of(build(tmp_path, **options), group_by="file")
    ((_, verbs),) = count_frames(selection).items()
    counted = Counter()
    for verb, its in verbs.items():
        for (frame, _), count in its.items():
            counted[verb, frame] += count
    assert counted == Counter((each.analysis.verb, each.analysis.frame) for each in selection.read())
    assert "sleep" not in verbs and not counted["borrow", "obj + pp:from"]
