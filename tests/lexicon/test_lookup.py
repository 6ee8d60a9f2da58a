"""What people type for a verb, and how its entry is put to them."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from parsed import conllu, unrepeated

from spacy_subcat import SubcatError, build
from spacy_subcat.core.case_frame import CaseFrame, CaseSlot, FrameCount
from spacy_subcat.core.entry import Entry, Frame, Rejected
from spacy_subcat.core.frame_groups import group_frames
from spacy_subcat.core.frames import is_part_of, join_slots
from spacy_subcat.languages import get_language
from spacy_subcat.lexicon.lexicon import Header, Lexicon
from spacy_subcat.lexicon.lookup import look_up
from spacy_subcat.lexicon.spellings import spellings_of
from spacy_subcat.resolve.merges import MergedRevisions
from spacy_subcat.workbench.entries import find_entries


def frames(counts):
    return [Frame(frame, count, 0, 1) for frame, count in counts.items()]


def idiom(name, text, noun, *others):
    slots = [CaseSlot(slot, 10, []) for slot in ("obj", *others)]
    own = [FrameCount(join_slots(["obj", *others]), 10)]
    return CaseFrame(name, 10, slots, dominant="obj", idiom=text, fixed=noun, frames=own)


TAKE = Entry(
    "take",
    100,
    frames({"obj": 60, "obj + pp:of": 20, "obj + prt:up": 10, "pp:with + prt:up": 5}),
    rejected=[Rejected("prt:aback", 1, "seen once"), Rejected("pp:after + prt:off", 2, "rare")],
    case_frames=[
        idiom("take:1", "take care of", "care", "pp:of"),
        idiom("take:2", "take one's toll", "toll"),
        idiom("take:3", "take charge of", "charge"),
    ],
    forms={"take": 60, "took": 40},
)
OTHERS = [
    Entry("find", 50, forms={"found": 40}),
    Entry("found", 5, forms={"founded": 5}),
    Entry("leave", 30, forms={"leaves": 2}),
    Entry("leaf", 4, forms={"leaves": 3}),
]
LEXICON = Lexicon.from_entries(Header(lang="en"), [TAKE, *OTHERS], {"revisions": MergedRevisions().to_json()})


@pytest.mark.parametrize(
    ("written", "verb", "phrase"),
    [
        ("Took", "take", None),
        ("to  take", "take", None),
        ("take something", "take", None),
        ("take up", "take", "take up"),
        ("to take sth up", "take", "take up"),
        ("took it up", "take", "take up"),
        ("take up with", "take", "take up with"),
        ("take care", "take", "take care"),
        ("took care of", "take", "take care of"),
        ("take of", "take", "take of"),
        ("take its toll", "take", "take one's toll"),
        ("take one’s toll", "take", "take one's toll"),
        ("take charge", "take", "take charge of"),
        ("take aback", "take", "take aback"),
        ("took off after", "take", "take off after"),
        ("found", "found", None),
        ("leaves", "leaf", None),
    ],
)
def test_what_is_found(written, verb, phrase):
    found = look_up(LEXICON, written)
    assert (found.verb, found.phrase and found.phrase.text) == (verb, phrase)


@pytest.mark.parametrize("written", ["take umbrage", "taek", "to", "", "up", "care"])
def test_other_words_are_not_passed_over(written):
    with pytest.raises(SubcatError, match="is not in the lexicon"):
        LEXICON.find(written)


def test_every_spelling_finds_its_entry():
    spellings = spellings_of(TAKE, get_language("en"))
    assert {"take", "to take", "took", "take up", "take care of"} <= {each.text for each in spellings}
    assert all(LEXICON.find(each.text) == "take" for each in spellings)


@pytest.mark.parametrize(
    ("lang", "written", "verb"),
    [
        ("en", "gave", "give"),
        ("pl", "się boi", "bać się"),
        ("pl", "czeka na", "czekać"),
        *(("pl", each, "bać się") for each in ("bac sie", "boi sie", "bać sie")),
        ("pl", "czekac na", "czekać"),
        ("hu", "adott", "ad"),
    ],
)
def test_a_build_keeps_the_forms(demo, lang, written, verb):
    assert demo(lang).find(written) == demo(lang).compact().find(written) == verb


def test_an_accent_that_is_typed_counts(demo):
    with pytest.raises(SubcatError, match="is not in the lexicon"):
        demo("pl").find("czękać")


MAKE = "We//PRON/2/nsubj made/make/VERB:VBD/0/root "


@pytest.fixture(scope="module")
def making(tmp_path_factory):
    folder = tmp_path_factory.mktemp("making")
    sentences = [f"{MAKE}{noun}s/{noun}/NOUN/2/obj" for noun in "chair table cake boat hat".split()] * 3
    sentences += [
        f"{MAKE}sure//ADJ/2/xcomp",
        f"{MAKE}up//ADP/2/compound:prt our//PRON/5/nmod:poss mind//NOUN/2/obj",
    ] * 2
    sentences += [f"{MAKE}up//ADP/2/compound:prt stories/story/NOUN/2/obj"]
    (folder / "in.conllu").write_text(unrepeated(conllu(*sentences)), encoding="utf-8")
    return build(folder / "in.conllu", lang="en", output=folder / "out", case_frames=False, progress=False)


@pytest.mark.parametrize(
    ("written", "count"),
    [("make sure", 2), ("made sure", 2), ("make up one's mind", 2), ("make a cake", 3), ("make hats", 3)],
)
def test_a_phrase_that_is_no_idiom_leads_to_its_uses(making, written, count):
    assert making.entry(written).count == len(list(making.concordance(written))) == count


@pytest.mark.parametrize("written", ["make haste", "make up a cake"])
def test_a_phrase_without_uses_leads_to_its_verb(making, written):
    with pytest.raises(SubcatError, match=r"it has make$"):
        making.find(written)


def test_an_idiom_has_the_uses_of_its_case_frame(tmp_path):
    pay = "We//PRON/2/nsubj paid/pay/VERB:VBD/0/root "
    sentences = [f"{pay}attention//NOUN/2/obj"] * 6 + [f"{pay}the//DET/4/det attention//NOUN/2/obj"] * 2
    (tmp_path / "in.conllu").write_text(unrepeated(conllu(*sentences)), encoding="utf-8")
    built = build(tmp_path / "in.conllu", lang="en", output=tmp_path / "out", similarity="corpus", progress=False)
    entry, bare = built["pay"], idiom("pay:2", "pay attention", "attention")
    entry.case_frames = [replace(entry.case_frames[0], fixed="", idiom=""), replace(bare, forms=["0+9"])]
    lexicon = type(built).from_entries(built.header, [entry], {name: built.table(name) for name in built.header.tables})
    lexicon.folder = built.folder
    assert len(list(lexicon.concordance("pay", slot="obj=attention"))) == 8
    assert lexicon.entry("pay attention").count == len(list(lexicon.concordance("pay attention"))) == 6


def test_show_says_why_it_has_no_passives(cli, demo, tmp_path):
    LEXICON.to_disk(tmp_path)
    assert "no counts of passives" in cli("show", tmp_path, "take").out
    assert "no counts of passives" not in cli("show", demo("en").folder, "give").out


def test_a_phrase_has_only_its_own_frames_and_lines(demo, cli):
    (entry,) = find_entries(LEXICON, "take care of").values()
    assert (entry.count, [(f.frame, f.count) for f in entry.frames]) == (10, [("obj + pp:of", 10)])
    lines, entry = list(demo("en").concordance("gave up")), demo("en").entry("give up")
    assert 0 < len(lines) == entry.count < demo("en")["give"].count and all("prt:up" in row["frame"] for row in lines)
    out = cli("show", demo("en").folder, "to", "give", "up").out
    assert out.startswith("give up") and "obj2" not in out


@pytest.mark.parametrize(
    ("lang", "slot", "filler", "shown"),
    [
        ("en", "obj2", "he", "him"),
        ("en", "pp:to", "they", "them"),
        ("en", "sbj", "i", "I"),
        ("en", "obj", "book", "book"),
        ("pl", "np:dat", "on", "mu"),
        ("pl", "prepnp:do:gen", "on", "niego"),
        ("pl", "sbj", "on", "on"),
        ("hu", "np:ins", "ő", "vele"),
        ("hu", "np:acc", "mi", "minket/mit"),
        ("de", "pp:mit:dat", "er", "ihm"),
        ("de", "obj", "ich", "mich"),
        ("fr", "pp:à", "moi", "moi"),
        ("tr", "obj", "ben", "ben"),
    ],
)
def test_a_pronoun_has_the_form_of_its_slot(lang, slot, filler, shown):
    assert get_language(lang).filler_form(slot, filler) == shown


def test_show_has_pronouns_and_groups(demo, cli):
    out = cli("show", demo("en").folder, "give").out
    fillers = next(line for line in out.splitlines() if line.strip().startswith("obj2 "))
    assert " him " in fillers and " he " not in fillers
    assert "obj + (pp:from)" in cli("show", demo("en").folder, "borrow").out


def test_frames_go_under_the_commonest_that_has_their_slots():
    groups = group_frames(frames({"obj": 50, "obj + obj2": 30, "obj + pp:to": 20, "obj + prt:up": 40, "prt:up": 5}))
    assert [([f.frame for f in group.frames], group.count, group.optional) for group in groups] == [
        (["obj + obj2", "obj"], 80, ["obj2"]),
        (["obj + prt:up", "prt:up"], 45, ["obj"]),
        (["obj + pp:to"], 20, []),
    ]


@given(
    st.dictionaries(st.lists(st.sampled_from(["obj", "cp", "pp:to"]), max_size=4).map(join_slots), st.integers(0, 9))
)
def test_each_frame_is_in_one_group_under_a_largest_frame(counts):
    groups = group_frames(frames(counts))
    assert sorted(frame.frame for group in groups for frame in group.frames) == sorted(counts)
    for group in groups:
        assert all(is_part_of(part.slots, group.largest.slots) for part in group.parts)
        assert sum(is_part_of(group.largest.slots, frame.slots) for frame in frames(counts)) == 1
