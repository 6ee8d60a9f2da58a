import csv
from pathlib import Path

import pytest
from typer.testing import CliRunner

import spacy_subcat
from spacy_subcat.cli import app
from spacy_subcat.errors import SubcatError

DEMO = Path(__file__).parents[2] / "assets/demo"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("curve") / "hu"
    spacy_subcat.build(DEMO / "hu.conllu", lang="hu", output=folder, case_frames=False)

    def run(command, *options, gold="hu.gold.tsv"):
        arguments = [command, str(folder), str(DEMO / gold), *map(str, options)]
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
        return list(csv.DictReader(result.stdout.splitlines(), delimiter="\t"))

    return run


@pytest.mark.parametrize("options", [[], ["--dependents"], ["--top", "3", "--frame", "np:acc"]])
def test_the_last_point_is_the_lexicons_score(run, options):
    last, whole = run("curve", *options)[-1], run("evaluate", *options)[0]
    measures = ("precision", "recall", "f", "right", "found", "wanted")
    assert [last[measure] for measure in measures] == [whole[measure] for measure in measures]


def test_recall_grows_with_the_corpus(run):
    rows = run("curve", "--filter", "binomial", "--filter", "llr", "--steps", 4)
    assert [row["filter"] for row in rows] == ["binomial"] * 4 + ["llr"] * 4
    sizes = [int(row["tokens"]) for row in rows[:4]]
    assert sizes == sorted(set(sizes))
    assert float(rows[0]["recall"]) < float(rows[3]["recall"])


def test_the_seed_chooses_the_samples(run):
    assert run("curve") == run("curve") != run("curve", "--seed", 1)


def test_settings_reach_the_filter(run):
    lax, strict = (run("curve", "--filter", "frequency", "--set", f"filter.threshold={t}")[-1] for t in (0.01, 0.6))
    assert int(lax["found"]) > int(strict["found"])


def test_plot(run, tmp_path):
    run("curve", "--steps", 3, "--plot", tmp_path / "curve.png")
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("options", "gold", "message"),
    [
        (["--plot", "curve.doc"], "hu.gold.tsv", "ends in .png"),
        (["--filter", "best"], "hu.gold.tsv", "unknown filter"),
        ([], "en.gold.tsv", "none of its verbs"),
    ],
)
def test_errors(run, options, gold, message):
    with pytest.raises(SubcatError, match=message):
        run("curve", *options, gold=gold)
