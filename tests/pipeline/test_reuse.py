import pytest
from parsed import DEMO

from spacy_subcat import build
from spacy_subcat.pipeline.learn.entries import EntryWriter

HEADER = "verb\tdecision\tframe\tinto\tanchor\tvalue\n"
GLOSS = "raise\tgloss\t\t\tobj=price\tto make higher\n"
REJECT = "borrow\treject\tobj + pp:from\n"
DROP = "sleep\tdrop verb\n"
MERGE = "cut\tmerge\t\traise\n"
ALL = 22


@pytest.mark.parametrize(
    ("before", "after", "options", "written"),
    [
        ("", GLOSS, {}, 1),
        (GLOSS, REJECT + GLOSS, {}, 1),
        (GLOSS, GLOSS.replace("higher", "dearer"), {}, 1),
        (REJECT + GLOSS, "", {}, 2),
        (MERGE, MERGE + DROP, {}, 1),
        (DROP, DROP + REJECT, {}, 1),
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
