"""Each page's `python` and `sh` blocks run, in order, in one folder. A `bash` block needs files of the reader's."""

import importlib.util
import inspect
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import spacy_subcat
from spacy_subcat.settings import Settings, load_settings

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(python|sh)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if BLOCK.search(text_of(page))], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, request, require, load_model):
    blocks = BLOCK.findall(text_of(page))
    code = "".join(text for _, text in blocks)
    environment = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for model in set(re.findall(r"\b\w\w_core_\w+", code)):
        load_model(model)
    if "subcat_stanza" in code:
        require(importlib.util.find_spec("stanza"), 'needs Stanza: pip install ".[stanza]"')
        environment["STANZA_RESOURCES_DIR"] = str(request.getfixturevalue("shared") / "stanza")
    for folder in "assets/demo", "configs":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shell = "import subprocess\nsubprocess.run(['sh', '-ec', {!r}], check=True)\n".format
    (tmp_path / "page.py").write_text(
        "".join(text if kind == "python" else shell(text) for kind, text in blocks), "utf-8"
    )
    result = subprocess.run([sys.executable, "page.py"], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_page_and_a_heading(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(path), re.MULTILINE)
            assert anchor in {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_defaults_in_the_manual_are_the_defaults(tmp_path):
    (tmp_path / "defaults.cfg").write_text(re.search("```ini\n(.*?)```", text_of(ROOT / "docs/cli.md"), re.DOTALL)[1])
    assert load_settings(tmp_path / "defaults.cfg", {"corpus.lang": "en"}) == Settings(corpus={"lang": "en"})


@pytest.mark.parametrize(("heading", "owner"), [("`spacy_subcat`", spacy_subcat), ("`Lexicon`", spacy_subcat.Lexicon)])
def test_the_api_reference_has_the_real_names_and_parameters(heading, owner):
    section = text_of(ROOT / "docs/api.md").split(f"## {heading}\n")[1].split("\n## ")[0]
    listed = re.findall(r"`(\w+)(?:\((.*?)\))?`", "".join(re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)))
    for name, parameters in listed:
        if parameters:
            real = [each for each in inspect.signature(getattr(owner, name)).parameters if each != "self"]
            written = re.findall(r"\w+", parameters)
            assert written == real[: len(written)]
        assert name == "header" or hasattr(owner, name)
    assert set(getattr(owner, "__all__", ())) - {"__version__"} <= dict(listed).keys()
