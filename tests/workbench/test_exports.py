"""The concordance, the spreadsheet and data frames."""

import io
import sys

import openpyxl
import pytest
from openpyxl.utils.escape import unescape
from parsed import DEMO

from spacy_subcat import SubcatError, build
from spacy_subcat.tables import workbook as spreadsheet
from spacy_subcat.tables.table import Table, write_table
from spacy_subcat.workbench.lexicon_tables import TABLES

CONVERTED = ["=SUM(A1)", "@x", "+x", "1-2", "march 1", "true", "007", "1e5", '"=1+1"', "- Tak"]
WORDS = [*CONVERTED, "-", "+", "NA", "<r>a & b</r>", "https://example.org", "{=A1}", "żółć"]


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    """A lexicon in which each of the words is a verb, its subject, its object and the sentence's id."""
    folder = tmp_path_factory.mktemp("odd")
    tags = ["NOUN\t_\t_\t2\tnsubj", "VERB\tVBZ\t_\t0\troot", "NOUN\t_\t_\t2\tobj"]
    blocks = [
        f"# sent_id = {word}\n" + "".join(f"{n}\t{word}\t{word}\t{rest}\t_\t_\n" for n, rest in enumerate(tags, 1))
        for word in WORDS
    ]
    (folder / "a.conllu").write_text("\n".join(blocks * 3), encoding="utf-8")
    return build(folder / "a.conllu", lang="en", output=folder / "out", similarity="none", progress=False)


def sheets(file):
    book = openpyxl.load_workbook(file)
    assert {cell.data_type for sheet in book for row in sheet for cell in row} <= {"s", "n"}
    assert not any(cell.hyperlink for sheet in book for row in sheet for cell in row)
    return {sheet.title: list(sheet.values) for sheet in book}


def workbook_of(rows):
    file = io.BytesIO()
    spreadsheet.write_workbook(file, {"t": Table({"text": str, "n": int}, lambda: rows)})
    return sheets(file)


@pytest.mark.parametrize("lang", ["en", "hu", "pl"])
def test_the_concordance_has_every_occurrence_as_annotate_reads_it(demo, cli, lang):
    lexicon = demo(lang)
    columns = ("sent_id", "token_id", "verb", "observed", "frame", "case_frame")
    listed = cli("concordance", lexicon.folder, "--raw").rows
    annotated = cli("annotate", DEMO / f"{lang}.conllu", "--lexicon", lexicon.folder).rows
    assert {tuple(map(row.get, columns)) for row in listed} <= {tuple(map(row.get, columns)) for row in annotated}
    assert len(listed) == sum(lexicon.header.verbs.values())
    assert all(len(list(lexicon.concordance(verb))) == count for verb, count in list(lexicon.header.verbs.items())[:8])


def test_concordance_conditions(demo, cli):
    def rows(*arguments):
        return cli("concordance", demo("en").folder, *arguments).rows

    borrowed = rows("Borrow", "--frame", "pp:from+obj")
    assert len(borrowed) == next(frame.count for frame in demo("en")["borrow"].frames if len(frame.slots) == 2)
    assert all(row["word"].startswith("borrow") and row["file"].endswith("en.conllu") for row in borrowed)
    assert rows("--frame", "obj + pp:from") == borrowed
    assert [row["observed"] for row in rows("sleep", "--observed", "pp:in")] == ["pp:in"] * 2
    assert {row["verb"] for row in rows("--slot", "obj", "--filler", "Price")} >= {"raise"}
    assert rows("burn", "--slot", "sbj", "--filler", "candle") and not rows(
        "burn", "--slot", "cp", "--filler", "candle"
    )
    assert {row["case_frame"] for row in rows("--case-frame", "burn:1")} == {"burn:1"}
    assert "it has borrow" in cli("concordance", demo("en").folder, "borow").err
    assert "no case frame burn:99" in cli("concordance", demo("en").folder, "--case-frame", "burn:99").err


def test_a_backslash_makes_a_word_of_a_class(odd):
    assert {row["word"] for row in odd.concordance(slot="obj=\\@x")} == {"@x"}


def test_the_concordance_is_safe_in_a_spreadsheet_unless_raw(odd, cli):
    safe, raw = (cli("concordance", odd.folder, *option).rows[: len(WORDS)] for option in ([], ["--raw"]))
    for column in ("left", "word", "right", "sent_id"):
        assert [row[column] for row in raw] == WORDS
        assert [row[column] for row in safe] == [f"'{word}" if word in CONVERTED else word for word in WORDS]


def test_ordinary_text_and_numbers_get_no_apostrophe():
    row = ["-", "en-12", "may", "3 men came", "e", -1, 0.5]
    write_table(file := io.StringIO(), [], [row], guard=True)
    assert file.getvalue().split("\n")[1].split("\t") == list(map(str, row))


def test_every_word_of_the_spreadsheet_is_text(odd, cli, tmp_path):
    assert cli("export", odd.folder, "--format", "xlsx", "--output", tmp_path / "a.xlsx").status == 0
    book = sheets(tmp_path / "a.xlsx")
    assert [row[:4] for row in book["frames"][1:]] == [(verb, "obj", 3, 1) for verb in odd]
    assert {"=sum(a1)", "-", "007", "true", "march 1"} <= set(odd)
    assert {row[4] for row in book["examples"][1:]} == {"a.conllu"}
    assert "exists" in cli("export", odd.folder, "--output", tmp_path / "a.xlsx").err
    cli("concordance", odd.folder, "--output", tmp_path / "b.xlsx")
    assert [row[3] for row in sheets(tmp_path / "b.xlsx")["concordance"][1:]] == WORDS * 3


def test_control_characters_are_kept():
    assert unescape(workbook_of([("a\x07b\n c ", 1)])["t"][1][0]) == "a\x07b\n c "


@pytest.mark.parametrize(("size", "names"), [(0, ["t"]), (4, ["t"]), (9, ["t", "t 2", "t 3"])])
def test_rows_past_the_limit_go_on_in_another_sheet(monkeypatch, size, names):
    monkeypatch.setattr(spreadsheet, "MAX_ROWS", 5)
    rows = [("a", number) for number in range(size)]
    book = workbook_of(rows)
    assert list(book) == names and [row for sheet in book.values() for row in sheet[1:]] == rows


@pytest.mark.parametrize("text", ["ab" * 40_000, "😀" * 20_000, "<r>" + "&" * 30_000 + "</r>"], ids=len)
def test_text_past_the_limit_goes_on_in_other_cells(text):
    first, number, *rest = workbook_of([(text, 7)])["t"][1]
    parts = [first, *rest[1::2]]
    assert ("".join(parts), number) == (text, 7)
    assert all(len(part.encode("utf-16-le")) <= 2 * spreadsheet.MAX_CELL for part in parts)


def test_data_frames(odd, demo):
    frames = odd.to_pandas()
    assert list(frames["verb"]) == list(odd) and not frames.isna().any().any()
    assert frames["count"].sum() == 3 * len(WORDS)
    for name in TABLES:  # an empty table has its columns and their types too
        table = odd.to_pandas(name)
        assert table.columns[0] == "verb" and ("count" not in table or table["count"].dtype.kind == "i")
    assert len(demo("en").concordance("give").to_pandas()) == demo("en")["give"].count
    with pytest.raises(SubcatError, match="choose from frames"):
        odd.to_pandas("nouns!")


def test_data_frames_say_what_to_install(odd, monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(SubcatError, match="pip install pandas"):
        odd.to_pandas()
