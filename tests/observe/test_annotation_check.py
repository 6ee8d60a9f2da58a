"""Missing or mistyped annotation is reported wherever it starts."""

import pytest
from parsed import DEMO

from spacy_subcat import SubcatError, build

QUICK = {"case_frames": False, "progress": False}
COLUMNS = {"LEMMA": 2, "UPOS": 3, "FEATS": 5, "DEPREL": 7}


def changed(tmp_path, lang, column, sentences, value="_"):
    """The demo corpus with a column changed in those sentences, and the line of the first one's first word."""
    lines, number, first = (DEMO / f"{lang}.conllu").read_text("utf-8").split("\n"), 0, 0
    for at, line in enumerate(lines):
        number += not line
        if number in sentences and len(cells := line.split("\t")) == 10:
            cells[COLUMNS[column]], first = value, first or at + 1
            lines[at] = "\t".join(cells)
    (tmp_path / "a.conllu").write_text("\n".join(lines), "utf-8")
    return tmp_path / "a.conllu", first


@pytest.mark.parametrize("start", [0, 230])
@pytest.mark.parametrize(
    ("lang", "column", "cause"),
    [("en", "LEMMA", "no lemmas"), ("en", "UPOS", "no parts of speech"), ("pl", "FEATS", "no features")],
)
def test_a_column_that_ends(tmp_path, lang, column, cause, start):
    path, line = changed(tmp_path, lang, column, range(start, 999))
    with pytest.raises(SubcatError, match=rf"a\.conllu:{line}: {cause}"):
        build(path, lang=lang, **QUICK)


def test_features_are_needed_only_where_case_makes_the_slots(tmp_path):
    assert "buy" in build(changed(tmp_path, "en", "FEATS", range(999))[0], lang="en", **QUICK)
    path, _ = changed(tmp_path, "pl", "FEATS", range(999))
    assert "szukać" in build(path, lang="pl", overrides={"corpus.check_features": False}, **QUICK)


@pytest.mark.parametrize(("column", "value"), [("DEPREL", "nsubjj"), ("LEMMA", "_"), ("UPOS", "_")])
def test_skip_bad_skips_one_sentence_but_not_a_whole_file(tmp_path, cli, column, value):
    path, line = changed(tmp_path, "en", column, [7], value)
    corpus = build(path, lang="en", overrides={"corpus.skip_bad": True}, **QUICK).header.corpus
    assert corpus["sentences"] == 270 and [fault.split(": ")[0] for fault in corpus["skipped"]] == [f"{path}:{line}"]
    result = cli("annotate", path, "-l", "en", "--skip-bad")
    assert len({row["sent_id"] for row in result.rows}) == 270 and f"Skipped: {path}:{line}" in result.err
    with pytest.raises(SubcatError, match="most sentences have such a fault"):
        build(changed(tmp_path, "en", column, range(999), value)[0], lang="en", overrides={"corpus.skip_bad": True})
