import pytest
from parsed import DEMO

from spacy_subcat import build
from spacy_subcat.filters import Counts
from spacy_subcat.pipeline.learn.entries import EntryWriter

HEADER = "verb\tdecision\tframe\tinto\tanchor\tvalue\n"
GLOSS = "raise\tgloss\t\t\tobj=price\tto make higher\n"
REJECT = "borrow\treject\tobj + pp:from\n"
DROP = "sleep\tdrop verb\n"
MERGE = "cut\tmerge\t\traise\n"
ALL = 22
BRENT = {"filter.error_rate": "brent", "filter.brent_occurrences": 8}


@pytest.mark.parametrize(
    ("before", "after", "options", "written"),
    [
        ("", GLOSS, {}, 1),
        (GLOSS, REJECT + GLOSS, {}, 1),
        (GLOSS, GLOSS.replace("higher", "dearer"), {}, 1),
        (REJECT + GLOSS, "", {}, 2),
        (MERGE, MERGE + DROP, {}, 1),
        (DROP, DROP + REJECT, {}, 1),
        ("", "zoom\treject\tobj\n", {}, 0),
        (DROP, "", {}, ALL),
        (GLOSS, GLOSS + MERGE, {}, ALL - 1),
        (GLOSS, GLOSS, {}, ALL),
        ("", GLOSS, {"filter": "llr"}, ALL),
    ],
)
def test_a_changed_decision_redoes_its_verb_and_gives_what_a_whole_build_does(
    before, after, options, written, tmp_path, monkeypatch
):
    def learn(table, corpus, **options):
        (tmp_path / "decisions.tsv").write_text(HEADER + table, encoding="utf-8")
        return build(corpus, lang="en", output=tmp_path, progress=False, **options).to_bytes()

    learn(before, DEMO / "en.conllu", similarity="corpus")
    verbs, entry = [], EntryWriter.entry
    monkeypatch.setattr(EntryWriter, "entry", lambda self, verb, *more: verbs.append(verb) or entry(self, verb, *more))
    quick = learn(after, tmp_path, **options)
    assert len(verbs) == written
    assert learn(after, tmp_path, **options) == quick and len(verbs) >= written + ALL - 1


def files_of(folder):
    paths = [folder / "lexicon.jsonl.gz", *(folder / "learnt").iterdir()]
    return {path.name: path.read_bytes() for path in paths}


@pytest.mark.parametrize(
    ("lang", "row", "options"),
    [
        ("en", REJECT, {"overrides": {"lexicon.max_occurrences": 8}}),
        ("en", REJECT, {"filter": "binomial", "overrides": BRENT, "case_frames": False}),
        ("pl", "bać się\treject\tnp:gen\n", {}),
        ("hu", "nincsige\taccept\tnp:acc\n", {"case_frames": False}),
    ],
)
def test_a_rebuild_counts_nothing_and_leaves_the_files_of_a_whole_build(lang, row, options, tmp_path, monkeypatch):
    options = {"lang": lang, "output": tmp_path, "similarity": "corpus", "progress": False, **options}
    build(DEMO / f"{lang}.conllu", **options)
    (tmp_path / "decisions.tsv").write_text(HEADER + row, encoding="utf-8")
    with monkeypatch.context() as patched:
        patched.delattr(Counts, "add")
        build(tmp_path, **options)
    quick = files_of(tmp_path)
    build(tmp_path, **options)
    assert files_of(tmp_path) == quick


@pytest.mark.parametrize("kind", ["analyses", "repeats", "survey", "weights"])
def test_a_rebuild_makes_a_damaged_file_anew(kind, tmp_path):
    options = {"lang": "en", "output": tmp_path, "case_frames": False, "progress": False}
    (name,) = build(DEMO / "en.conllu", **options).header.learnt[kind]
    (tmp_path / "learnt" / name).write_bytes((tmp_path / "learnt" / name).read_bytes().replace(b"\0", b"\1", 1))
    (tmp_path / "decisions.tsv").write_text(HEADER + REJECT, encoding="utf-8")
    assert "obj + pp:from" not in [frame.frame for frame in build(tmp_path, **options)["borrow"].frames]
    mended = files_of(tmp_path)
    build(tmp_path, **options)
    assert files_of(tmp_path) == mended
