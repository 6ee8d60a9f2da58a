"""For an installed wheel, whose busiest modules are compiled. `.ci/wheel` runs these; `make test` doesn't."""

import copy
import dataclasses
import gzip
import os
import pickle
import pydoc
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from parsed import DEMO, conllu, observe, read

from spacy_subcat.languages.base import Language
from spacy_subcat.languages.english import English
from spacy_subcat.languages.facts import Facts
from spacy_subcat.observe.by_tree import observe_tree
from spacy_subcat.system.compiled import is_compiled

ROOT = Path(__file__).parents[2]
# Stands for a compiler that fails on one module, after it has made the others.
COMPILER = """#!/bin/sh
case "$*" in *observe/sharing.c*) exit 1;; esac
while [ $# -gt 1 ]; do [ "$1" = -o ] && touch "$2"; shift; done
"""


def test_it_is_compiled():
    assert is_compiled()


@pytest.mark.parametrize("lang", ["en", "hu", "pl"])
def test_a_clone_builds_the_same_lexicon(demo, tmp_path, lang):
    code = """import sys, spacy_subcat.system.compiled
assert not spacy_subcat.system.compiled.is_compiled()
spacy_subcat.build(sys.argv[1], lang=sys.argv[2], output=sys.argv[3], similarity="corpus")"""
    subprocess.run([sys.executable, "-c", code, DEMO / f"{lang}.conllu", lang, tmp_path], cwd=ROOT, check=True)
    assert gzip.decompress((tmp_path / "lexicon.jsonl.gz").read_bytes()) == demo(lang).to_bytes()


def test_a_compilation_that_partly_fails_leaves_plain_python(tmp_path):
    source = shutil.copytree(ROOT / "spacy_subcat", tmp_path / "source/spacy_subcat").parent
    for name in "pyproject.toml", "setup.py", "README.md", "LICENSE":
        shutil.copy(ROOT / name, source)
    (compiler := tmp_path / "cc").write_text(COMPILER)
    compiler.chmod(0o755)
    environment = os.environ | {"CC": str(compiler), "LDSHARED": str(compiler)}
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, source], env=environment)
    names = zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist()
    assert list(source.glob("build/temp*/**/*.o")) and "spacy_subcat/observe/sharing.py" in names
    assert not [name for name in names if name.endswith(".so")]


def test_help_describes_a_language_and_its_hooks():
    text = pydoc.render_doc(Language, renderer=pydoc.plaintext)
    assert "UD" in Language.__doc__ and "`Facts`" in Language.__doc__ and "reflexives" in Facts.__doc__
    assert "verb_key(self, observation" in text and Language.verb_key.__doc__.splitlines()[0] in text


def test_a_subclass_overrides_the_words_and_the_rules_of_a_language_that_compiled_code_calls():
    class Strict(English):
        negations = ("hardly",)

        def verb_lemma(self, tree, verb):
            return super().verb_lemma(tree, verb).upper()

    (sentence,) = read(conllu("I//PRON/3/nsubj hardly//ADV/3/advmod slept/sleep/VERB/0/root"))
    (seen,) = observe_tree(sentence.tree, Strict("en"))
    assert (seen.verb, seen.polarity, seen.frame) == ("SLEEP", "neg", "-")


def test_an_observation_is_a_dataclass():
    (seen,) = observe("en", "I//PRON/2/nsubj read//VERB/0/root it//PRON/2/obj")
    assert pickle.loads(pickle.dumps(seen)) == copy.deepcopy(seen) == dataclasses.replace(seen) == seen
