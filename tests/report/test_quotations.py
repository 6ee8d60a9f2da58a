"""The sentences that a page takes from the stored observations."""

import pytest
from parsed import DEMO

from spacy_subcat import build
from spacy_subcat.core.entry import Constraint
from spacy_subcat.lexicon.analyzer import Analyzer
from spacy_subcat.lexicon.occurrences import observations_by_verb
from spacy_subcat.report.quotations import Quotations


def quotations(lexicon, verb, count=3):
    return Quotations(lexicon[verb], dict(observations_by_verb(lexicon))[verb], Analyzer(lexicon), count, {})


def slots_of(example):
    return sorted(mark.slot for mark in example.marks if mark.slot not in ("verb", "sbj"))


def test_a_set_of_dependents_marks_its_adjuncts_though_the_sentence_serves_a_filler_too(demo):
    found = quotations(demo("en"), "borrow")
    arguments = [slots_of(each) for each in found.of_filler("obj", "car")]
    assert ["obj", "pp:from"] in arguments
    assert slots_of(found.of_dependents("obj + pp:from + pp:in")[0]) == ["obj", "pp:from", "pp:in"]


def test_a_set_that_was_only_seen_within_larger_ones_quotes_those(demo):
    examples = quotations(demo("en"), "borrow").of_dependents("pp:from")
    assert len(examples) == 3 and all("pp:from" in slots_of(each) for each in examples)


@pytest.mark.parametrize("value", ["phrase", "place"])
def test_a_need_quotes_uses_that_meet_it(demo, value):
    examples = quotations(demo("en"), "borrow", 20).of_constraint(Constraint("needs", "obj", value, 1, 1, ""))
    assert examples and all(len(slots_of(each)) > 1 for each in examples)


def test_a_very_long_sentence_is_quoted_in_part(tmp_path):
    rows = [("very", "very", "ADV", 202, "dep")] * 200 + [("Cats", "cat", "NOUN", 202, "nsubj")]
    rows += [("sleep", "sleep", "VERB", 0, "root"), ("hours", "hour", "NOUN", 202, "obj")]
    lines = [
        f"{n}\t{w}\t{lemma}\t{tag}\t_\t_\t{head}\t{label}\t_\t_\n"
        for n, (w, lemma, tag, head, label) in enumerate(rows, 1)
    ]
    (tmp_path / "long.conllu").write_text("".join(lines), encoding="utf-8")
    lexicon = build(
        [tmp_path / "long.conllu", DEMO / "en.conllu"], lang="en", case_frames=False, output=tmp_path / "out"
    )
    (example,) = quotations(lexicon, "sleep").of_dependents("obj")
    assert example.text.startswith("… very very") and example.text.endswith("Cats sleep hours")
    assert {example.text[mark.start : mark.end] for mark in example.marks} >= {"Cats", "sleep", "hours"}
