from collections import Counter

import openpyxl
import pytest
from parsed import DEMO, conllu

from spacy_subcat import Lexicon, SubcatError, build
from spacy_subcat.core.entry import Entry
from spacy_subcat.lexicon.decisions.anchors import Anchor, NotApplicable, anchors_of, find_anchored
from spacy_subcat.lexicon.decisions.edits import Edit
from spacy_subcat.pipeline.learn.editing.unapplied import applying

COLUMNS = "verb", "decision", "anchor", "into", "slot", "value", "frame", "case_frame"
EN = DEMO / "en.conllu"
PRICES, QUESTIONS = "obj=price/rent", "obj=question/issue"
IDIOM = "raise the issue"


def row(verb, decision, **cells):
    return "\t".join([verb, decision, *(cells.get(column, "") for column in COLUMNS[2:])]) + "\n"


def learn(folder, *rows, corpus=EN, **options):
    folder.mkdir(exist_ok=True)
    (folder / "decisions.tsv").write_text("\t".join(COLUMNS) + "\n" + "".join(rows), encoding="utf-8")
    return build(corpus, lang="en", output=folder, progress=False, **options)


def unused(lexicon):
    return lexicon.header.corpus["decisions"]["unused"]


def assert_adds_up(lexicon, verb):
    lines = Counter(line["case_frame"] for line in lexicon.concordance(verb) if line["case_frame"])
    assert lines == {each.name: each.count for each in lexicon[verb].case_frames}


@pytest.fixture(scope="module")
def edited(tmp_path_factory):
    return learn(
        tmp_path_factory.mktemp("edited"),
        row("raise", "name", anchor=PRICES, value="someone puts up a price"),
        row("raise", "gloss", anchor=PRICES, value="to make higher"),
        row("raise", "label", anchor=PRICES, slot="obj", value="charge"),
        row("raise", "label", anchor=QUESTIONS, slot="sbj", value="-"),
        row("raise", "add idiom", value=IDIOM),
        row("raise", "example", value="no mayor wants"),
        row("burn", "join", anchor="sbj=candle", into="obj=oil"),
        row("burn", "example", value="en-049"),
        row("give", "drop", anchor="prt:up + obj"),
        row("sleep", "drop verb"),
    )


def test_a_case_frame_gets_its_name_gloss_and_labels(edited):
    prices, questions, _ = edited["raise"].case_frames
    assert (prices.heading, prices.gloss, prices.slot("obj").label) == (
        "someone puts up a price",
        "to make higher",
        "charge",
    )
    assert (questions.slot("sbj").label, questions.gloss) == ("", "")
    assert unused(edited) == []


def test_joined_case_frames_are_one_also_for_new_text(edited, demo):
    (joined,) = edited["burn"].case_frames
    assert (joined.name, joined.count) == ("burn:1", sum(each.count for each in demo("en")["burn"].case_frames))
    assert {each.frame for each in joined.frames} == {"obj", "-"}
    assert_adds_up(edited, "burn")


def test_the_uses_of_a_dropped_case_frame_keep_their_frame_and_get_no_other(edited, demo):
    assert [each.count for each in edited["give"].case_frames] == [22]
    assert edited["give"].frames == demo("en")["give"].frames
    assert_adds_up(edited, "give")


def test_an_added_idiom_takes_the_uses_with_its_words(edited):
    idiom = edited["raise"].case_frames[-1]
    assert (idiom.idiom, idiom.fixed) == (IDIOM, "issue")
    lines = [line for line in edited.concordance("raise") if line["case_frame"] == idiom.name]
    assert len(lines) == 2 and all(line["right"].startswith("the issue") for line in lines)
    assert_adds_up(edited, "raise")


def test_a_rejected_idiom_goes_back_to_its_like(tmp_path, demo):
    lexicon = learn(tmp_path, row("raise", "add idiom", value=IDIOM), row("raise", "reject idiom", value=IDIOM))
    assert [(each.count, each.idiom) for each in lexicon["raise"].case_frames] == [(16, ""), (16, "")]
    assert_adds_up(lexicon, "raise")


def test_a_chosen_example_comes_first(edited):
    entry = edited["raise"]
    assert entry.frames[0].examples[0].text == entry.case_frames[0].examples[0].text == "No mayor wants to raise taxes."
    assert entry.frames[0].examples[0].chosen and not entry.frames[0].examples[1].chosen
    assert edited["burn"].frames[0].examples[0].sent_id == "en-049"
    assert b"No mayor" not in edited.without_corpus().to_bytes()


def test_a_dropped_headword_is_listed_and_has_no_entry(edited, demo):
    assert "sleep" not in edited and edited.set_aside["sleep"].count == demo("en")["sleep"].count
    with pytest.raises(SubcatError, match=r"you dropped it.* remove that decision"):
        edited.find("sleep")


def test_a_compact_lexicon_keeps_the_edits(edited):
    again = Lexicon.from_bytes(edited.compact().to_bytes())
    assert [each.name for each in again["give"].clusters] == ["give:1", ""]
    assert again["raise"].case_frames[0].gloss == "to make higher"


def test_a_decision_holds_on_to_its_case_frame_when_its_rank_changes(tmp_path, demo):
    anchor = anchors_of(demo("en")["burn"])["burn:2"]
    more = tmp_path / "more.conllu"
    sentences = [
        f"The//DET/3/det {kind}//ADJ/3/amod {thing}//NOUN/4/nsubj burned/burn/VERB:VBD/0/root"
        for thing in ("candle", "fire", "lamp", "torch", "stove")
        for kind in ("old", "new", "small", "last", "first", "tall")
    ]
    more.write_text(conllu(*sentences), encoding="utf-8")
    lexicon = learn(tmp_path / "out", row("burn", "gloss", anchor=anchor, value="to be alight"), corpus=[EN, more])
    first = lexicon["burn"].case_frames[0]
    assert (first.name, first.gloss, first.slot("obj")) == ("burn:1", "to be alight", None)


def test_edits_that_find_nothing_say_why(tmp_path):
    cases = [
        (row("raise", "drop", case_frame="raise:2"), "a rank, which changes with the corpus; raise:2 is now"),
        (row("raise", "drop", anchor="obj"), "divided between 'someone raises"),
        (row("raise", "drop", anchor="obj=child"), "no case frame has such uses"),
        (row("raise", "reject idiom", value="raise hell"), "no such idiom"),
        (row("raise", "reject idiom", anchor=PRICES), "that is no idiom"),
        (row("raise", "add idiom", value="raise the roof"), "no use of the verb has"),
        (row("raise", "label", anchor=PRICES, slot="pp:onto", value="place"), "its slots are sbj, obj"),
        (row("raise", "example", value="the issue"), "2 sentences of the verb"),
        (row("raise", "example", value="Lazarus"), "no sentence of the verb"),
        (row("raize", "gloss", anchor=PRICES, value="to lift"), "'raize' is not in the corpus"),
    ]
    lexicon = learn(tmp_path, *(each for each, _ in cases))
    assert [each.count for each in lexicon["raise"].case_frames] == [16, 16]
    for line, (said, (_, cause)) in enumerate(zip(unused(lexicon), cases, strict=True), 2):
        assert said.startswith(f"{tmp_path / 'decisions.tsv'}:{line}: ") and cause in said
    assert "Lazarus" not in lexicon.without_corpus().to_bytes().decode()


def test_a_case_frame_that_a_larger_one_swallowed_passes_on_no_decision(demo):
    (joined,) = demo("en")["borrow"].case_frames
    rare = joined.frames[-1]
    rare.count, joined.count = 1, 100
    with pytest.raises(NotApplicable, match="only a small part"):
        find_anchored(rare.frame, [joined])


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([row("burn", "join", anchor="obj")], ":2: join needs the column `into`"),
        ([row("burn", "name", value="x")], ":2: name needs the column `anchor`"),
        ([row("burn", "drop", value="obj")], ":2: drop needs the column `anchor`"),
        ([row("burn", "drop")], ":2: drop needs .* `drop verb`"),
        ([row("burn", "label", anchor="obj", slot="obj")], ":2: label needs .* or - for none"),
        ([row("burn", "drop verb"), row("burn", "keep")], ":3: another row drops"),
        ([row("burn", "name", anchor="obj", value=each) for each in "ab"], ":3: .*gives another name"),
    ],
)
def test_a_malformed_edit_stops_the_build(rows, cause, tmp_path):
    with pytest.raises(SubcatError, match=cause):
        learn(tmp_path, *rows)


@pytest.mark.parametrize("lang", ["en", "pl", "hu"])
def test_each_suggested_anchor_names_its_own_case_frame(lang, demo):
    for entry in demo(lang).values():
        found = [find_anchored(anchor, entry.case_frames) for anchor in anchors_of(entry).values()]
        assert found == list(range(len(entry.case_frames)))


@pytest.mark.parametrize("typed", ["obj=price/rate + pp:to", "PP:to+obj = Price, rate", "obj=price|rate +pp:to "])
def test_an_anchor_may_be_typed_in_several_ways(typed):
    assert str(Anchor.parse(typed)) == "obj=price/rate + pp:to"


def test_show_gives_glosses_anchors_and_what_was_not_applied(cli, tmp_path):
    learn(tmp_path, row("raise", "gloss", anchor=PRICES, value="to make higher"), row("raise", "drop", anchor="obj"))
    shown = cli("show", tmp_path, "raise", "--all").out
    assert "gloss: to make higher" in shown and "anchor: obj=price/" in shown and "Not applied: drop obj" in shown


def test_the_exported_case_frames_can_be_marked_up(cli, tmp_path, demo):
    header, *rows = cli("export", demo("en").folder, "--format", "case-frames").out.splitlines()
    marked = [each + "\tgloss\tto be alight" * each.startswith("burn\tburn:2") for each in rows]
    (tmp_path / "decisions.tsv").write_text("\n".join([header + "\tdecision\tvalue", *marked]), encoding="utf-8")
    lexicon = build(EN, lang="en", output=tmp_path, progress=False)
    assert [each.gloss for each in lexicon["burn"].case_frames] == ["", "to be alight"]


def marked_workbook(cli, lexicon, folder, marks=()):
    """Each mark has a sheet, the cells that find its row, and those to write there."""
    folder.mkdir(exist_ok=True)
    cli("export", lexicon.folder, "--output", folder / "decisions.xlsx")
    book = openpyxl.load_workbook(folder / "decisions.xlsx")
    for name, found, written in marks:
        sheet = book[name]
        header = [cell.value for cell in sheet[1]]
        header += ["decision"] * ("decision" not in header)
        sheet.cell(1, header.index("decision") + 1, "decision")
        its = next(r for r in sheet.iter_rows() if all(r[header.index(k)].value == v for k, v in found.items()))
        for column, value in written.items():
            its[header.index(column)].value = value
    book.save(folder / "decisions.xlsx")
    return build(EN, lang="en", output=folder, progress=False)


def test_edits_can_be_written_over_a_workbook(cli, demo, tmp_path):
    marks = [
        ("case-frames", {"verb": "raise", "filler": "price"}, {"class": "charge", "decision": "label"}),
        ("case-frames", {"case_frame": "burn:2"}, {"heading": "something is alight", "decision": "name"}),
        ("verbs", {"verb": "sleep"}, {"decision": "drop verb"}),
        ("verbs", {"verb": "bite"}, {"decision": "keep"}),
        ("examples", {"text": demo("en")["pay"].frames[0].examples[1].text}, {"decision": "example"}),
    ]
    lexicon = marked_workbook(cli, demo("en"), tmp_path, marks)
    assert {each.slot("obj").label for each in lexicon["raise"].case_frames} == {"charge", ""}
    assert lexicon["burn"].case_frames[1].heading == "something is alight"
    assert lexicon["pay"].frames[0].examples[0].text == demo("en")["pay"].frames[0].examples[1].text
    assert "sleep" not in lexicon and unused(lexicon) == []


def test_a_sentence_is_not_rejected_with_its_whole_frame(cli, demo, tmp_path):
    with pytest.raises(SubcatError, match="this row is one sentence"):
        marked_workbook(cli, demo("en"), tmp_path, [("examples", {"verb": "raise"}, {"decision": "reject"})])


def test_an_exported_workbook_can_take_the_place_of_the_table(cli, edited, tmp_path):
    assert dict(marked_workbook(cli, edited, tmp_path)) == dict(edited)


def test_anchors_are_the_same_for_a_part_of_the_corpus(cli, demo):
    whole, part = (
        {(line["case_frame"], line["anchor"]) for line in cli("export", demo("en").folder, *options.split()).rows}
        for options in ("--format case-frames", "--format case-frames --min-count 3")
    )
    assert part and part < whole


def test_a_bug_is_not_taken_for_an_edit_that_does_not_apply():
    with pytest.raises(KeyError), applying(Edit("burn", "drop", "obj", "", "", ""), Entry("burn", 1)):
        raise KeyError("obj")


def test_a_suggested_anchor_applies_where_repeats_make_another_frame_the_commonest(tmp_path):
    thank = "We//PRON/2/nsubj thank//VERB:VBP/0/root you//PRON/2/obj"
    reasons = [f"{thank} for//ADP/5/case gift{n}//NOUN/2/obl" for n in range(12)]
    plain = [thank.replace("We", name) for name in ("I", "They", "You")] + [f"{thank} .//PUNCT/2/punct"] * 30
    (corpus := tmp_path / "in.conllu").write_text(conllu(*reasons, *plain), encoding="utf-8")
    accept = row("thank", "accept", frame="obj + pp:for")
    entry = learn(tmp_path / "out", accept, corpus=corpus)["thank"]
    assert [each.frame for each in entry.case_frames[0].frames] == ["obj", "obj + pp:for"]
    gloss = row("thank", "gloss", anchor=anchors_of(entry)["thank:1"], value="be grateful")
    assert learn(tmp_path / "out", accept, gloss, corpus=corpus)["thank"].case_frames[0].gloss == "be grateful"


def test_slips_about_phrases_and_names_are_listed(tmp_path):
    names = [row("raise", "name", anchor=anchor, value="put up") for anchor in (PRICES, QUESTIONS)]
    phrasal = row("give up", "gloss", anchor="obj + prt:up", value="stop"), row("give up", "reject", frame="obj")
    lexicon = learn(tmp_path, *names, *phrasal)
    assert Counter(line.split(": ", 1)[1] for line in unused(lexicon)) == {
        "'give up' is part of the entry of 'give': write that as the verb": 2,
        f"name {QUESTIONS} is not applied to 'raise', since another case frame has that name: "
        "join them, or name them apart": 1,
    }
    with pytest.raises(SubcatError, match="joined into itself"):
        learn(tmp_path, row("burn", "join", anchor="sbj=candle", into="sbj=candle"))


def test_a_case_frame_without_fillers_is_exported_with_its_anchor(cli, tmp_path):
    (corpus := tmp_path / "in.conllu").write_text(conllu("Smile/smile/VERB:VB/0/root"), encoding="utf-8")
    learn(tmp_path / "out", corpus=corpus)
    (line,) = cli("export", tmp_path / "out", "--format", "case-frames", "--raw").out.splitlines()[1:]
    assert line.split("\t")[:5] == ["smile", "smile:1", "", "", "0"] and line.endswith("\t-")
