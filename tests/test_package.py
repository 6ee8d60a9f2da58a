"""The package's shape. import-linter, in `make lint`, holds the order of its layers."""

import ast
import re
import sys
import tomllib
from itertools import chain
from pathlib import Path

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "spacy_subcat"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
MODULES = {path: ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")}
BROUGHT_BY = {"distributed": "dask", "torch": "stanza", "IPython": "ipykernel"}


def test_all_that_is_imported_is_declared():
    project = PROJECT["project"]
    requirements = chain(project["dependencies"], *project["optional-dependencies"].values())
    declared = {re.match(r"[\w-]+", each)[0].replace("-", "_") for each in requirements}
    nodes = [node for tree in MODULES.values() for node in ast.walk(tree)]
    imported = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    imported |= {node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level}
    packages = {name.partition(".")[0] for name in imported} - sys.stdlib_module_names - {PACKAGE.name}
    assert {BROUGHT_BY.get(name, name) for name in packages} <= declared


def test_every_module_says_what_it_is_for():
    assert not [path for path, tree in MODULES.items() if not ast.get_docstring(tree)]


def test_few_modules_are_loose_and_the_tests_mirror_the_rest():
    assert len(list(PACKAGE.glob("*.py"))) <= 8
    layers = {path.parent.name for path in PACKAGE.glob("*/__init__.py")}
    assert {path.parent.name for path in ROOT.glob("tests/*/test_*.py")} - {"installed"} == layers


def test_the_manual_has_the_layers_in_their_order():
    rows = re.findall(r"^\| \d+ \| (.*?) \|", (ROOT / "docs/architecture.md").read_text(encoding="utf-8"), re.MULTILINE)
    (contract,) = PROJECT["tool"]["importlinter"]["contracts"]
    in_manual = [set(re.findall(r"`(\w+)", row)) for row in rows]
    assert in_manual == [set(layer.split(" | ")) for layer in reversed(contract["layers"][1:])]
