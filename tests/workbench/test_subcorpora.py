"""`--where` and `--group-by`, in every command that takes them."""

import csv
import json
from collections import Counter

import openpyxl
import pytest
from parsed import DEMO

from spacy_subcat import Lexicon, SubcatError
from spacy_subcat.workbench.selection.subcorpus import Metadata

PLACES = {
    "a": ("/corpus/news.jsonl.xz", {"year": 1999, "date": "1999-12-31", "tags": ["x", "y"], "by": {"sex": "f"}}),
    "b": ("/corpus/old/tales.txt", {"year": "850", "date": "2001-05", "tags": ["y"], "file": "own", "era": "1-2"}),
    "c": ("/corpus/new/tales.txt", {"year": 2010.5, "author": "Żeromski, S.", "draft": True}),
    "d": ("/corpus/new/tales.txt", {"year": "unknown", "author": None}),
}


def chosen(where):
    places = {(file, json.dumps(meta)): name for name, (file, meta) in PLACES.items()}
    metadata = Metadata(Counter(list(places)), {"files": [file for file, _ in places]})
    return "".join(places[place] for place in metadata.divide(where, ()))


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        ("year=1999", "a"),
        ("Year = 1999, 850", "ab"),
        (["year=1999", "year=850"], "ab"),
        ("year=850..1999", "ab"),
        ("year=900-2011", "ac"),
        ("year=2000..", "c"),
        (["year>850", "year<=2010.5"], "ac"),
        ("year!=1999", "bcd"),
        ("date=..1999", "a"),
        ("date>=2000-01", "b"),
        ("era=1-2", "b"),
        ("tags=y", "ab"),
        (["tags=y", "year=850"], "b"),
        ("by.sex=F", "a"),
        ("author=z\u0307eromski, s.", "c"),
        ("author=", "abd"),
        ("draft=true", "c"),
        ("file=news", "a"),
        ("file=tales.txt", "bcd"),
        ("file=old/tales.txt", "b"),
        ("file=/corpus/new/*", "cd"),
        ("meta.file=own", "b"),
        ({"year": range(850, 1999)}, "b"),
        ({"year": [1999, "850"], "tags": "x"}, "a"),
        ({"draft": True}, "c"),
    ],
)
def test_conditions(where, expected):
    assert chosen(where) == expected


@pytest.mark.parametrize(
    ("where", "message"),
    [
        ("yaer=1999", "no metadata 'yaer': the keys are year, file, "),
        ("tags=x,z", "no sentence has tags=z: the values of tags are y, "),
        ("year=3000..", "the values of year are"),
        ("year>soon", "expected a number"),
        ("news", "expected KEY=VALUE"),
        (["year=1999", "file=tales"], "no sentence with a verb has year=1999 and file=tales"),
    ],
)
def test_a_slip_is_an_error_that_lists_the_real_names(where, message):
    with pytest.raises(SubcatError, match=message):
        chosen(where)


@pytest.mark.parametrize(
    ("years", "kept"),
    [(range(1905, 2030, 10), [1995, 2005]), (range(1905, 2030, 20), [2005]), (range(2015, 0, -20), [1995])],
)
def test_a_range_keeps_its_step(genres, years, kept):
    assert list(genres.entries_by("give", "year", where={"year": years})) == list(map(str, kept))


def frames(entry):
    return {frame.frame: frame.count for frame in entry.frames}


def test_an_entry_of_a_subcorpus_has_its_counts_and_sentences(genres):
    entry = genres.entry("give", where="genre=news")
    assert (entry.count, frames(entry)) == (48, {"obj + pp:to": 30, "obj": 12, "obj + obj2": 6})
    assert [(frame.probability, frame.passives) for frame in entry.frames][1] == (12 / 48, 8)
    examples = [example for part in (*entry.frames, *entry.case_frames) for example in part.examples]
    assert {example.meta["genre"] for example in examples} == {"news"}
    for each in entry.case_frames:
        assert each.count == len(list(genres.concordance(case_frame=each.name, where="genre=news")))
    assert genres.entry("see", where="genre=news").count == 0


@pytest.mark.parametrize("lang", ["en", "hu", "pl"])
def test_the_whole_corpus_as_a_subcorpus_has_the_lexicons_counts(demo, lang):
    for name in "frames", "rejected", "norms":
        whole, part = (
            sorted(
                [cell for column, cell in zip(table.columns, row, strict=True) if column != "example"]
                for row in table.rows()
            )
            for table in (demo(lang).rows(name), demo(lang).rows(name, where="file=*"))
        )
        assert whole == part and whole


def test_show(genres, cli):
    out = cli("show", genres.folder, "give", "--group-by", "year").out
    lines = [line.split() for line in out.splitlines()]
    assert ["1995", "2005", "(none)"] in lines and "obj + obj2 6 12% 40 85% 10 100%".split() in lines
    out = cli("show", genres.folder, "give", "--where", "file=b").out
    assert out.startswith("give  10 occurrences where file=b") and "pp:to" not in out


def test_groups_add_up_and_agree_with_the_concordance(genres, cli):
    lines = cli("concordance", genres.folder, "--group-by", "genre", "--group-by", "file").rows
    assert all(json.loads(row["meta"])["genre"] == row["genre"] for row in lines)
    counts = Counter((row["genre"], row["group_file"], row["verb"], row["frame"]) for row in lines)
    assert counts.total() == sum(genres.header.verbs.values())
    rows = cli("export", genres.folder, "--group-by", "genre,file").rows
    assert rows and all(counts[r["genre"], r["file"], r["verb"], r["frame"]] == int(r["count"]) for r in rows)
    assert {genre: entry.count for genre, entry in genres.entries_by("sell", "genre").items()} == {
        "fiction": 13,
        "news": 20,
        "talk, live": 0,
    }


def test_a_sentence_is_a_repeat_only_within_its_group(genres):
    assert genres.entry("thank", distinct=True).count == 1
    assert [entry.count for entry in genres.entries_by("thank", "genre", distinct=True).values()] == [1, 1, 1]
    assert [genres.entry("thank", where=f"file={file}", distinct=True).count for file in "ab"] == [1, 1]


def test_every_counted_format_takes_a_subcorpus(genres, cli, tmp_path):
    def export(*arguments):
        return cli("export", genres.folder, *arguments)

    assert {row["verb"] for row in export("-f", "case-frames", "--where", "genre=news").rows} <= {
        *"give sell sleep thank".split()
    }
    assert list(json.loads(export("-f", "json", "--where", "file=b").out)["verbs"]) == ["see", "give", "sleep", "thank"]
    groups = json.loads(export("-f", "json", "--group-by", "year").out)["groups"]
    assert [(each["group"]["year"], each["verbs"]["give"]["count"]) for each in groups][:2] == [
        ("1995", 48),
        ("2005", 47),
    ]
    assert "sell" in export("-f", "observations").out
    assert "sell" not in export("-f", "observations", "--where", "file=b").out
    assert export("--group-by", "genre", "--where", "year>0", "-o", tmp_path / "a.xlsx").status == 0
    book = openpyxl.load_workbook(tmp_path / "a.xlsx")
    assert list(book["frames"].values)[1][:4] == ("fiction", "give", "obj + obj2", 40)
    assert ("--where", "year>0") in book["about"].values and "dependents" not in book


def test_thresholds(genres, cli):
    everything = cli("export", genres.folder).rows
    sure = sorted(float(row["confidence"]) for row in everything)[len(everything) // 2]
    kept = cli("export", genres.folder, "--min-count", 15, "--min-confidence", sure).rows
    assert (
        kept
        == [
            row
            for row in everything
            if int(row["count"]) >= 15 and (float(row["confidence"]) >= sure or row["decision"])
        ]
        != []
    )
    for format in "dependents", "case-frames", "preferences", "features":
        rows = cli("export", genres.folder, "-f", format).rows
        common = cli("export", genres.folder, "-f", format, "--min-count", 10).rows
        assert [] != common == [row for row in rows if int(row["count"]) >= 10]
    verbs = json.loads(cli("export", genres.folder, "-f", "json", "--min-count", 30).out)["verbs"]
    assert {verb: len(entry["frames"]) for verb, entry in verbs.items()} == {"give": 2, "sell": 1}


@pytest.mark.parametrize(
    ("format", "name"),
    [(f, "out.tsv") for f in "frames norms dependents case-frames preferences features set-aside".split()]
    + [("json", "out.json"), ("observations", "out.obs")],
)
def test_output_has_what_is_otherwise_printed(genres, cli, tmp_path, format, name):
    arguments = "export", genres.folder, "-f", format
    assert cli(*arguments, "-o", tmp_path / name).out == ""
    assert (tmp_path / name).read_text(encoding="utf-8") == cli(*arguments).out
    assert "--overwrite" in cli(*arguments, "-o", tmp_path / name).err
    genres.export(tmp_path / name, format, overwrite=True)
    assert (tmp_path / name).read_text(encoding="utf-8") == cli(*arguments).out


def test_the_ending_chooses_commas_or_a_sheet(genres, cli, tmp_path):
    for name in "a.csv", "a.xlsx":
        cli("export", genres.folder, "-f", "norms", "--group-by", "genre", "-o", tmp_path / name)
    rows = cli("export", genres.folder, "-f", "norms", "--group-by", "genre").rows
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.DictReader(file)) == rows
    assert openpyxl.load_workbook(tmp_path / "a.xlsx")["norms"].max_row == len(rows) + 1


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"where": "genre=news"}, [(48, 57)]),
        ({"where": "genre=news", "against": "year>2000"}, [(48, 47)]),
        ({"where": "year>0", "group_by": "genre"}, [("fiction", "news", 47, 48)]),
        ({"group_by": "genre"}, [("fiction", "the rest", 47, 58), ("news", "the rest", 48, 57)]),
        ({"where": "year=1995", "against": "year=2005", "group_by": "file"}, [("a.conllu", 48, 47)]),
    ],
)
def test_parts_of_one_corpus_are_compared(genres, options, expected):
    rows = [row for row in genres.compare(**options) if row["verb"] == "give"]
    named = [tuple(value for key, value in row.items() if key in ("genre", "file", "against")) for row in rows]
    assert [(*name, row["count_a"], row["count_b"]) for name, row in zip(named, rows, strict=True)][:2] == expected
    row = next(row for row in rows if row["count_a"] == 48 or row["count_b"] == 48)
    news, other = "ab" if row["count_a"] == 48 else "ba"
    assert row[f"frames_{news}"].startswith("obj + pp:to (62% vs ") and " to child" in row[f"example_{news}"]
    assert " him a " in row[f"example_{other}"]


def test_parts_of_two_corpora_are_compared(genres, cli):
    assert not list(genres.compare(genres, group_by="genre"))
    result = cli("compare", genres.folder, genres.folder, "--where", "genre=news", "--against", "genre=fiction")
    assert [(row["verb"], row["count_a"], row["count_b"]) for row in result.rows] == [("give", "48", "47")]
    row = next(iter(genres.compare(genres.compact(), where="genre=news")))
    assert (row["verb"], row["count_a"], row["count_b"]) == ("give", 48, 105)


def test_a_subcorpus_is_compared_with_a_dictionary(genres, tmp_path):
    (tmp_path / "d.tsv").write_text("give\tobj + obj2\ngive\tobj + pp:to\ngive\tobj\nsell\tobj + pp:to\n")
    rows = genres.compare_dictionary(tmp_path / "d.tsv", where="genre!=fiction", group_by="genre")
    assert [(row["genre"], row["verb"], row["frame"], row["kind"]) for row in rows] == [
        ("talk, live", "give", "obj", "not seen"),
        ("talk, live", "give", "obj + pp:to", "not seen"),
        ("talk, live", "sell", "obj + pp:to", "verb not seen"),
    ]


def test_a_store_of_format_1_is_divided():
    lexicon = Lexicon.from_disk(DEMO.parents[1] / "tests/data/format-1")
    (entry,) = lexicon.entries_by("szukać", "file", distinct=True).values()
    assert entry.count == 8 and lexicon["szukać"].frames[0].passive_share is None
    assert {row["voice"] for row in lexicon.rows("norms")} >= {"all", "active"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("show {0} give --group-by gnere", "the keys are genre, "),
        ("show {0} book --kind noun --where genre=news", "are for verbs"),
        ("export {0} -f features --where genre=news", "--where doesn't apply to features"),
        ("export {0} -f norms --min-confidence 0.5", "--min-confidence doesn't apply to norms"),
        ("export {0} --min-confidence 90", "from 0 to 1"),
        ("export {0} -f json -o a.xlsx", "such as a.json"),
        ("export {0} -f xlsx -o a.tsv", "such as a.xlsx"),
        ("export {0} -o a.xls", "name it .tsv"),
        ("export {0} -o .", "this is a folder"),
        ("concordance {0} -o a.json", "this result is a table"),
        ("compare {0}", "--where or --group-by"),
        ("compare {0} --where file=*", "no rest"),
        ("compare {0} --where file=a --against genre=news", "don't overlap"),
        ("compare {0} --where file=b --group-by genre", "nothing to compare"),
        ("compare {0} --where file=a --against file=b --group-by genre", "no genre in common"),
        ("show builtin:en give --where genre=news", "needs stored observations"),
        ("export builtin:en -f norms --group-by genre", "needs stored observations"),
        ("construction builtin:en obj --distinct", "needs stored observations"),
        ("compare builtin:en --group-by genre", "needs stored observations"),
        ("compare builtin:en builtin:en --where genre=news", "needs stored observations"),
    ],
)
def test_what_cant_be_done_is_said_in_one_line(genres, cli, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    result = cli(*arguments.format(genres.folder).split())
    assert (result.status, result.out) == (1, "") and message in result.err and not list(tmp_path.iterdir())
