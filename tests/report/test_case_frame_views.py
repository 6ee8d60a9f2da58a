"""A case frame's heading, frames and substitutes in the terminal, the dictionary, a notebook and the export."""

from dataclasses import replace
from pathlib import Path

import pytest

from spacy_subcat import Lexicon, write_report
from spacy_subcat.core.case_frame import CaseFrame, CaseSlot, Filler, FrameCount
from spacy_subcat.languages import get_language
from spacy_subcat.report.page_names import page_name
from spacy_subcat.report.rendering import entry_html
from spacy_subcat.report.sketch import columns_of, keywords_of

STORED = Path(__file__).parent.parent / "data" / "format-1"
HEADING = "someone raises a price, rate (by)"


@pytest.fixture
def lexicon(demo):
    whole = demo("en")
    frames = [FrameCount("obj", 31), FrameCount("obj + pp:by", 7)]
    first = replace(whole["raise"].case_frames[0], heading=HEADING, frames=frames, substitutes=["cut", "<hike>"])
    first.gloss = "to make <higher>"
    entries = [replace(whole["raise"], case_frames=[first]), whole["cut"]]
    return Lexicon.from_entries(whole.header, entries, {name: whole.table(name) for name in whole.header.tables})


def test_show_and_export(lexicon, cli, tmp_path):
    lexicon.to_disk(tmp_path)
    shown = cli("show", tmp_path, "raise").out
    assert all(text in shown for text in (HEADING, "frames: obj (31), obj + pp:by (7)", "substitutes: cut, <hike>"))
    header, *rows = (line.split("\t") for line in cli("export", tmp_path, "--format", "case-frames").out.splitlines())
    assert header[-6:] == ["class", "heading", "own_frames", "substitutes", "gloss", "anchor"]
    assert {tuple(row[-5:-2]) for row in rows if row[0] == "raise"} == {
        (HEADING, "obj (31), obj + pp:by (7)", "cut, <hike>")
    }


def test_a_page(lexicon, tmp_path):
    page = (write_report(lexicon, tmp_path, progress=False).parent / "verbs" / page_name("raise")).read_text("utf-8")
    assert all(
        text in page for text in (HEADING, "<data>31 of 32</data>", ">cut<", ">&lt;hike&gt;<", "to make &lt;higher&gt;")
    )


def test_a_notebook(lexicon):
    html = entry_html(lexicon["raise"])
    assert all(
        text in html for text in (HEADING, "<data>31 of 32</data>", ">cut<", ">&lt;hike&gt;<", "to make &lt;higher&gt;")
    )


def test_pronouns_fit_their_slot_where_the_language_is_known(demo):
    assert "<th>us<" in entry_html(demo("en")["give"], get_language("en"))


def test_a_lexicon_without_headings_shows_typical_words(cli):
    entry = Lexicon.from_disk(STORED)["szukać"]
    word = entry.case_frames[0].slot("np:gen").fillers[0].word
    heading = entry_html(entry).partition("</span> <b>")[2].partition("<")[0]
    assert word in heading.split(", ")
    assert f"szukać:1  {entry.case_frames[0].count}\n" in cli("show", STORED, "szukać").out.replace("  \n", "\n")


def test_but_no_pronouns():
    subject = CaseSlot("sbj", 9, [Filler("i", 5), Filler("she", 4)], "pronoun")
    assert keywords_of(columns_of(CaseFrame("give:2", 9, [subject], construction="prt:up", dominant="sbj"))) == []
