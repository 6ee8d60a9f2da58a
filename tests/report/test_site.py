import os
import re
import shutil
import tempfile
from dataclasses import replace
from html import unescape

import pytest
from filelock import FileLock
from hypothesis import given
from hypothesis import strategies as st
from parsed import DEMO

from spacy_subcat import Lexicon, SubcatError, build, write_report
from spacy_subcat.core.case_frame import Alternation
from spacy_subcat.core.example import Example, Mark
from spacy_subcat.languages.glosses import slot_gloss
from spacy_subcat.report.examples import excerpt, marked_text, pieces_of, source_of
from spacy_subcat.report.page_names import PAGE, page_name
from spacy_subcat.system.files import SCRATCH_FOLDER
from spacy_subcat.system.lock import LOCK_FILE
from spacy_subcat.system.paths import without_folders


def text_of(html):
    return unescape(re.sub(r"<[^>]*>", "", html))


def page_text(folder, verb):
    return text_of((folder / "verbs" / page_name(verb)).read_text(encoding="utf-8"))


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def only(lexicon, *entries):
    tables = {name: lexicon.table(name) for name in lexicon.header.tables}
    return Lexicon.from_entries(lexicon.header, entries, tables)


@pytest.mark.parametrize("lang", ["en", "hu", "pl"])
def test_a_page_has_all_of_its_entry(demo, site, lang):
    for verb, entry in demo(lang).items():
        text = page_text(site(lang), verb)
        wanted = [example.text for part in (*entry.frames, *entry.case_frames) for example in part.examples]
        wanted += [frame.frame for frame in (*entry.frames, *entry.rejected) if frame.frame != "-"]
        wanted += [each.reason.removesuffix("-") for each in entry.rejected if " - " not in f" {each.reason}"]
        wanted += [each.heading for each in entry.case_frames]
        wanted += [each.description for each in entry.constraints]
        assert [each for each in wanted if each not in text] == []


def test_links_lead_to_files_of_the_site(odd, odd_site):
    assert len(list((odd_site / "verbs").iterdir())) == len(odd)
    for page in odd_site.rglob("*.html"):
        for link in re.findall(r'(?:href|src)="([^"#]+)', page.read_text(encoding="utf-8")):
            assert link == "data:," or (page.parent / link).is_file(), (page, link)


def test_no_folder_of_the_builder_is_named(odd, odd_site):
    everything = b"".join(contents(odd_site).values())
    assert b"letter.txt" in everything
    assert b"private-folder" not in everything
    assert os.fsencode(DEMO) not in everything


@pytest.mark.parametrize(
    ("value", "shown"),
    [("/home/a/b.txt", "b.txt"), ("C:\\Users\\a\\b.txt", "b.txt"), ("news/1987/4", "news/1987/4"), ("", "")],
)
def test_only_absolute_paths_lose_their_folders(value, shown):
    assert without_folders(value) == shown


@given(st.sets(st.text() | st.sampled_from(["con", "CON", "Con", "com1", "a.b", "a/b", "é", "e\u0301", "ż" * 300])))
def test_page_names_differ_and_suit_any_file_system(verbs):
    names = {page_name(verb).lower() for verb in verbs}
    assert len(names) == len(verbs)
    assert all(PAGE.fullmatch(name) and len(name) < 64 and name != "con.html" for name in names)


def test_page_names_are_readable():
    assert page_name("borrow") == "borrow.html"
    assert page_name("śmiało się").startswith("smialo-sie-")


@given(st.text('a <>&"😀'), st.lists(st.builds(Mark, st.text('v<>"'), st.integers(-2, 12), st.integers(-2, 12))))
def test_marks_never_change_a_sentence(text, marks):
    assert text_of(str(marked_text(pieces_of(Example(text, "", "", 1, marks))))) == text


@given(st.lists(st.text("ab", min_size=1, max_size=30), min_size=1, max_size=60), st.data())
def test_long_texts_are_cut_between_words(words, data):
    text, at = " ".join(words), data.draw(st.integers(0, len(words) - 1))
    start = len(" ".join([*words[:at], ""]))
    example = Example(text, "", "", 1, [Mark("verb", start, start + len(words[at]))], {"title": text})
    cut = excerpt(example)
    assert cut.text[cut.marks[0].start : cut.marks[0].end] == words[at] and len(cut.text) < 300
    for shown in (cut.text, source_of(example).removeprefix("title: ")):
        assert f" {shown.strip('… ')} " in f" {text} " and ("…" in shown) == (shown != text)


@pytest.mark.parametrize(
    ("slot", "gloss"),
    [
        ("prepnp:na_temat:gen", "phrase with “na temat”, genitive"),
        ("np:sub", "noun phrase, sublative"),
        ("cp:hogy", "finite clause with “hogy”"),
        ("mine:x", ""),
    ],
)
def test_slots_are_explained(slot, gloss):
    assert slot_gloss(slot) == gloss


def test_the_command(cli, demo, site, tmp_path):
    result = cli("report", demo("en").folder, "--output", tmp_path / "new" / "site")
    assert result.status == 0
    assert str(tmp_path / "new" / "site" / "index.html") in result.out
    assert contents(tmp_path / "new" / "site") == contents(site("en"))


def test_a_lexicon_without_observations_keeps_its_own_examples(cli, demo, tmp_path):
    demo("en").to_disk(tmp_path / "lexicon")
    result = cli("report", tmp_path / "lexicon", "--output", tmp_path / "site")
    assert result.status == 0
    assert "no stored observations" in result.err
    assert demo("en")["raise"].frames[0].examples[0].text in page_text(tmp_path / "site", "raise")
    assert "<tr data-q" not in (tmp_path / "site" / "verbs" / "raise.html").read_text(encoding="utf-8")


def test_a_lexicon_without_case_frames_by_a_papers_filter(tmp_path):
    lexicon = build(DEMO / "hu.conllu", lang="hu", filter="binomial", case_frames=False, output=tmp_path / "lexicon")
    write_report(lexicon, tmp_path / "site")
    text = page_text(tmp_path / "site", "bejelent")
    assert "np:acc" in text
    assert "Case frames" not in text


def test_rows_that_keep_no_examples_take_them_from_the_observations(demo, tmp_path):
    none = {"similarity": "corpus", "overrides": {"lexicon.examples": 0}}
    lexicon = build(demo("en").folder, **none, output=tmp_path / "lexicon", progress=False)
    page = (write_report(lexicon, tmp_path / "site").parent / "verbs" / "raise.html").read_text(encoding="utf-8")
    rows = re.findall(r"<details class=\"?(?:accepted|case-frame).*?</details>", page, re.DOTALL)
    assert len(rows) > 2 and all("<q" in row for row in rows)


def test_a_site_can_quote_nothing(demo, tmp_path):
    write_report(demo("en"), tmp_path, examples=0)
    text = text_of(b"".join(contents(tmp_path).values()).decode())
    assert "pp:from" in text
    assert not [each.source.text for each in demo("en").observations() if each.source.text in text]


def test_decisions_are_shown(tmp_path):
    table = tmp_path / "mine.tsv"
    rows = ["verb\tdecision\tframe\tinto\tnote", "sleep\tadd\tpp:through\t\tsee the slips", "borrow\treject\tobj\t\t"]
    table.write_text("\n".join([*rows, "buy\tmerge\t\tpay\t"]), encoding="utf-8")
    lexicon = build(DEMO / "en.conllu", lang="en", similarity="corpus", decisions=table, output=tmp_path / "lexicon")
    folder = write_report(lexicon, tmp_path / "site").parent
    assert "added by the editor" in page_text(folder, "sleep")
    assert "see the slips" in page_text(folder, "sleep")
    assert "rejected by the editor" in page_text(folder, "borrow")
    assert "with those of buy" in page_text(folder, "pay")
    pool = (folder / "verbs" / "pay.html").read_text(encoding="utf-8").partition("id=pool")[2]
    assert '"bought",0' in pool and '"paid",0' in pool


def test_an_alternation_has_sentences_for_both_slots(demo, tmp_path):
    entry = replace(demo("en")["give"], alternations=[Alternation("obj2", "sbj", 0.75, ["farmer"], ["give:1"])])
    lexicon = only(demo("en"), entry)
    lexicon.folder = demo("en").folder
    write_report(lexicon, tmp_path)
    html = (tmp_path / "verbs" / "give.html").read_text(encoding="utf-8")
    assert len(re.search(r'<span data-q="([\d ]+)">farmer<', html)[1].split()) == 2
    assert 'strength 0.75, <a href="#case-frame-1">' in html


@pytest.mark.parametrize("name", ["index.html", "notes.txt", "verbs/borrow.html"])
def test_a_folder_that_is_no_report_is_refused(demo, tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("<!doctype html>\nmine")
    before = contents(tmp_path)
    with pytest.raises(SubcatError, match="new or empty"):
        write_report(demo("en"), tmp_path)
    with pytest.raises(SubcatError, match="must be a folder"):
        write_report(demo("en"), tmp_path / name)
    assert contents(tmp_path) == before


def test_the_lexicons_folder_is_refused(cli, demo):
    folder = demo("en").folder
    before = contents(folder)
    assert "a lexicon's folder" in cli("report", folder, "--output", folder).err
    assert contents(folder) == before


def test_a_rebuild_removes_stale_pages_and_nothing_else(demo, site, tmp_path):
    write_report(demo("en"), tmp_path)
    mine = {
        "CNAME": b"mine",
        "verbs/notes.html": b"mine",
        "verbs/give copy.html": (tmp_path / "index.html").read_bytes(),
    }
    for name, data in mine.items():
        (tmp_path / name).write_bytes(data)
    (tmp_path / SCRATCH_FOLDER / "verbs").mkdir(parents=True)
    (tmp_path / SCRATCH_FOLDER / "verbs" / "killed.html").touch()
    write_report(demo("pl"), tmp_path)
    after = {path.as_posix(): data for path, data in contents(tmp_path).items()}
    assert after == {path.as_posix(): data for path, data in contents(site("pl")).items()} | mine


def rewritten(lexicon, folder, **options):
    """The verbs whose pages a report writes again. All its files must then be as in a new folder."""
    for page in (folder / "verbs").iterdir():
        os.utime(page, (0, 0))
    write_report(lexicon, folder, **options, progress=False)
    with tempfile.TemporaryDirectory() as new:
        assert contents(folder) == contents(write_report(lexicon, new, **options, progress=False).parent)
    return {verb for verb in lexicon if (folder / "verbs" / page_name(verb)).stat().st_mtime}


def test_only_the_pages_of_changed_entries_are_written_again(demo, site, tmp_path):
    folder = shutil.copytree(site("pl"), tmp_path / "site")
    assert rewritten(demo("pl"), folder) == set()
    (tmp_path / "mine.tsv").write_text("verb\tdecision\tframe\nbać się\tadd\tinfp + np:dat\n", encoding="utf-8")
    method = {"similarity": "corpus", "decisions": tmp_path / "mine.tsv"}
    decided = build(demo("pl").folder, **method, output=tmp_path / "lexicon", progress=False)
    (folder / "verbs" / page_name("szukać")).unlink()
    assert rewritten(decided, folder) == {"bać się", "szukać"}
    fewer = only(decided, *list(decided.values())[1:])
    fewer.folder = decided.folder
    assert rewritten(fewer, folder) == set()
    assert rewritten(fewer, folder, examples=0) == rewritten(fewer, folder, examples=0, title="Other") == set(fewer)


def test_one_page_alone_has_the_sentences_of_merged_verbs(edited, edited_site, tmp_path):
    folder = shutil.copytree(edited_site(3), tmp_path / "site")
    (folder / "verbs" / "pay.html").unlink()
    assert rewritten(edited, folder) == {"pay"}


def test_two_processes_write_the_same_site(cli, demo, site, tmp_path):
    assert cli("report", demo("hu").folder, "--output", tmp_path, "--jobs", 2).status == 0
    assert contents(tmp_path) == contents(site("hu"))


def test_a_failed_run_leaves_the_earlier_report(demo, tmp_path):
    write_report(only(demo("en"), demo("en")["give"]), tmp_path)
    before = contents(tmp_path)
    damaged = Lexicon.from_bytes(demo("en").to_bytes().replace(b'{"verb":"work"', b'{"verb:"work"'))
    with pytest.raises(SubcatError, match="damaged"):
        write_report(damaged, tmp_path, title="Another")
    assert contents(tmp_path) == before


def test_two_runs_dont_share_a_folder(demo, tmp_path):
    with FileLock(tmp_path / LOCK_FILE), pytest.raises(SubcatError, match="another report"):
        write_report(demo("en"), tmp_path)
