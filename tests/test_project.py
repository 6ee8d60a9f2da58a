"""The workflows, through the real `spacy project run`, on local copies of the assets."""

import json
import lzma
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import srsly
from weasel.cli.run import project_run
from weasel.util import load_project_config, split_command

from spacy_subcat import Lexicon

ROOT = Path(__file__).parent.parent
PROJECT = srsly.read_yaml(ROOT / "project.yml")


def python(folder, *arguments, check=True, **environment):
    # Without WordNet, as on a new machine.
    environment = {**os.environ, "NLTK_DATA": "", **environment}
    result = subprocess.run([sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, text=True)
    assert not (check and result.returncode), result.stdout + result.stderr
    return result


def run(folder, *arguments, **options):
    return python(folder, "-m", "spacy", "project", "run", *arguments, **options)


@pytest.fixture
def project(tmp_path):
    shutil.copy(ROOT / "project.yml", tmp_path)
    for folder in "assets/demo", "configs", "scripts":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    return tmp_path


@pytest.fixture
def with_assets(project, shared):
    for asset in PROJECT["assets"]:
        path = project / asset["dest"]
        path.parent.mkdir(parents=True, exist_ok=True)
        original = shared / "data" / path.parent.name / "treebank" / f"{path.name}.xz"
        path.write_bytes(lzma.decompress(original.read_bytes()))
    return project


def test_every_step_names_what_it_reads_and_writes():
    assert all(command["deps"] and command["outputs"] for command in PROJECT["commands"])


def test_the_demo_and_a_users_corpus_need_no_assets(project):
    run(project, "demo")
    assert (project / "output/project-demo/scores.tsv").read_text().startswith("measure\tprecision")
    shutil.copy(project / "assets/demo/pl.conllu", project / "my texts.conllu")
    run(project, "own", ".", "--vars.corpus", "my texts.conllu", "--vars.lang", "pl")
    assert Lexicon.from_disk(project / "output/project/lexicon")["szukać"].frames[0].frame == "np:gen"
    assert (project / "output/project/dictionary/index.html").exists()


def test_another_corpus_replaces_a_build_only_when_asked(project):
    shutil.copy(project / "assets/demo/en.conllu", project / "first.conllu")
    first, second = (["build", ".", "--vars.corpus", name] for name in ("first.conllu", "second.conllu"))
    run(project, *first)
    sentences = (project / "first.conllu").read_text(encoding="utf-8").split("\n\n")
    (project / "second.conllu").write_text("\n\n".join(sentences[:2]) + "\n\n", encoding="utf-8")
    assert "--overwrite" in run(project, *second, check=False).stderr
    run(project, *second, "--vars.mode", "overwrite")
    assert Lexicon.from_disk(project / "output/project/lexicon").header.corpus["sentences"] == 2


@pytest.fixture(params=["posix", "windows"])
def splitter(request, monkeypatch):
    """Weasel, which runs a project's steps, splits them into arguments as on that system."""
    monkeypatch.setattr("weasel.util.commands.is_windows", request.param == "windows")


@pytest.mark.parametrize(
    ("typed", "value"),
    [(name, name) for name in ("Bob's", "my texts", "'a' #b", "żółć; 5%", "C:/new texts/", "")]
    + [(r"C:\\new\\texts", r"C:\new\texts")],
)
def test_a_variable_reaches_every_step_as_one_argument(splitter, typed, value):
    def steps(text):
        names = ["corpus", "lang", "model", "gold", "output", "name", "version", "parser_corpus"]
        config = load_project_config(ROOT, overrides={f"vars.{name}": text for name in names})
        for command in config["commands"]:
            for arguments in map(split_command, command["script"]):
                yield [a.strip('"') for a in arguments] if arguments[1] == "scripts/unquote.py" else arguments

    for plain, arguments in zip(steps("VALUE"), steps(typed), strict=True):
        assert arguments == [argument.replace("VALUE", value) for argument in plain]
        assert not any(argument.startswith(("'", '"')) for argument in plain)


def test_a_corpus_with_an_apostrophe_and_no_model(project, splitter, monkeypatch):
    monkeypatch.setenv("NLTK_DATA", "")
    shutil.copy(project / "assets/demo/en.conllu", project / "Bob's texts.conllu")
    overrides = {"vars.corpus": "Bob's texts.conllu", "vars.output": "Bob's results"}
    for step in "build", "evaluate":
        project_run(project, step, overrides=overrides, capture=True)
    assert Lexicon.from_disk(project / "Bob's results/lexicon").settings["corpus"]["model"] in ("", None)
    assert (project / "Bob's results/scores.tsv").read_text().startswith("measure\tprecision")


def test_all_ends_in_a_package_and_a_second_run_does_nothing(with_assets, load_model):
    load_model("en_core_web_sm")
    run(with_assets, "all")
    assert run(with_assets, "all").stdout.count("Skipping") == len(PROJECT["workflows"]["all"])
    package = "output/project/packages/en_subcat-0.1.0"
    python(with_assets, "-m", "pip", "install", "--no-deps", "--target", "site", package)
    code = "import spacy; print(spacy.load('en_subcat')('It depends on the weather.')[1]._.valence.frame)"
    assert python(with_assets, "-c", code, PYTHONPATH="site").stdout.strip() == "pp:on"


@pytest.mark.parametrize(
    ("paper", "result", "expected"),
    [
        ("english", "case-frames.tsv", "give:1"),
        ("hungarian", "curve.tsv", "binomial"),
        ("polish", "observations.obs", "neg:"),
    ],
)
def test_a_papers_workflow(with_assets, paper, result, expected):
    run(with_assets, f"{paper}-paper")
    assert expected in (with_assets / f"output/{paper}-paper" / result).read_text(encoding="utf-8")


def test_the_parser_workflow(with_assets):
    run(with_assets, "parser", ".", "--vars.steps", "2")
    for twin in "plain", "enriched":
        assert 0 <= json.loads((with_assets / f"output/parser/{twin}.json").read_text())["dep_las"] <= 1


def test_a_damaged_asset_stops_the_workflow(with_assets):
    (with_assets / PROJECT["assets"][0]["dest"]).write_text("404: Not Found")
    result = run(with_assets, "all", check=False)
    assert result.returncode and "wrong checksum" in result.stderr
    assert not (with_assets / "output/project").exists()


def test_the_builtin_workflow_ends_in_a_compact_lexicon(project):
    variables = ["--vars.corpus", "assets/demo/pl.conllu", "--vars.lang", "pl"]
    run(project, "builtin", ".", *variables)
    assert not (project / "spacy_subcat").exists()
    run(project, "builtin-install", ".", *variables)
    lexicon = Lexicon.from_disk(project / "spacy_subcat/lexicon/data/pl.subcat")
    assert lexicon.header.compact and lexicon["szukać"].frames[0].frame == "np:gen"
