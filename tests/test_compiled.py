"""Compiled or not, the package gives the same results, and its sources stay in charge."""

import copy
import dataclasses
import os
import pickle
import shutil
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from parsed import DEMO, conllu, observe, read

from spacy_subcat import Dependent, Observation, SubcatError
from spacy_subcat.core.plain import observation_from, observation_values
from spacy_subcat.corpus import pieces
from spacy_subcat.languages.english import English
from spacy_subcat.observe.by_tree import observe_tree
from spacy_subcat.store.coding import Coder, PlainCoder, decode, plain_decode
from spacy_subcat.system.compiled import PACKAGE


def python(code, *arguments, folder=None, **environment):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, env=os.environ | environment, cwd=folder, check=True, capture_output=True).stdout


@pytest.mark.parametrize("lang", ["en", "hu", "pl"])
def test_plain_python_builds_the_same_lexicon(compiled, demo, tmp_path, lang):
    code = """import sys, spacy_subcat.frames
assert spacy_subcat.frames.__file__.endswith(".py")
spacy_subcat.build(sys.argv[1], lang=sys.argv[2], output=sys.argv[3], similarity="corpus")"""
    python(code, DEMO / f"{lang}.conllu", lang, tmp_path, SPACY_SUBCAT_COMPILED="0")
    assert (tmp_path / "lexicon.jsonl").read_bytes() == demo(lang).to_bytes()


def test_an_edited_rule_counts_at_once(compiled, tmp_path):
    rules = shutil.copytree(PACKAGE, tmp_path / "spacy_subcat") / "languages/english/rules.py"
    code = """from spacy_subcat.compiled import is_compiled
from spacy_subcat.languages import get_language
print(is_compiled(), "hardly" in get_language("en").negations)"""
    assert python(code, folder=tmp_path).split() == [b"True", b"False"]
    rules.write_text(rules.read_text("utf-8").replace('words("not ', 'words("hardly not '), "utf-8")
    assert python(code, folder=tmp_path).split() == [b"False", b"True"]


def test_a_subclass_overrides_the_words_and_the_rules_of_a_compiled_language():
    class Strict(English):
        negations = ("hardly",)

        def verb_lemma(self, tree, verb):
            return super().verb_lemma(tree, verb).upper()

    (sentence,) = read(conllu("I//PRON/3/nsubj hardly//ADV/3/advmod slept/sleep/VERB/0/root"))
    (seen,) = observe_tree(sentence.tree, Strict("en"))
    assert (seen.verb, seen.polarity, seen.frame) == ("SLEEP", "neg", "-")


def test_an_observation_is_a_dataclass_whose_plain_values_are_its_fields():
    (seen,) = observe("en", "I//PRON/2/nsubj read//VERB/0/root it//PRON/2/obj")
    assert pickle.loads(pickle.dumps(seen)) == copy.deepcopy(seen) == dataclasses.replace(seen) == seen
    seen.source = None
    own, dependents = observation_values(seen)
    assert (*own, list(dependents), None) == dataclasses.astuple(seen)
    assert observation_from((own, dependents)) == seen
    assert isinstance(seen, Observation) and isinstance(seen.dependents[0], Dependent)


WORDS = st.sampled_from(["a", "_", "#", "é", "10 000", " a", "😀", "abcdefghijklmno", "abcdefghijklmnop", "ż" * 8])
TAGS = st.sampled_from(["NOUN\tNN\t_", "VERB\t_\tMood=Ind|Tense=Past", "_\t_\t_", "X\t_\t" + "A=b|" * 120])
ENDS = st.sampled_from(["_\t_", "_\tSpaceAfter=No", "2:obj\tGloss=x|SpaceAfter=No", "_\tSpaceAfter=N"])


@st.composite
def sentences(draw):
    """Mostly trees; some with a cycle, without a parse, or damaged."""
    size, kind = draw(st.integers(1, 6)), draw(st.sampled_from(["tree", "tree", "any", "tags"]))
    lines = []
    for word in range(1, size + 1):
        head = "_" if kind == "tags" else draw(st.integers(0, word - 1 if kind == "tree" else size + 1))
        label = draw(st.sampled_from(["obj", "obl:arg", "root", *["_"] * (kind != "tree")]))
        lines.append("\t".join(map(str, [word, draw(WORDS), draw(WORDS), draw(TAGS), head, label, draw(ENDS)])))
    text = "\n".join(lines)
    if draw(st.integers(0, 3)):
        return text
    at = draw(st.integers(0, len(text)))
    return text[:at] + draw(st.text("\t\n#-._019 ", max_size=2)) + text[at + draw(st.integers(0, 2)) :]


def outcome(text):
    try:
        return read(text)
    except SubcatError as error:
        return str(error)


@settings(max_examples=300)
@given(st.lists(sentences(), min_size=1, max_size=2))
def test_the_c_reader_reads_as_the_python_one(compiled, some):
    text = "\n\n".join(some)
    slow = "# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL UNREAD MISC\n"
    assert outcome("# global.columns =\n" + text) == outcome(slow + text)


@given(st.text("a \t\n\r#", max_size=20))
def test_blocks_are_found_alike(compiled, text):
    assert pieces.SHORTCUTS.find_blocks(text.encode()) == pieces.find_blocks(text.encode())


CELLS = (
    st.text(max_size=2) | st.integers(-(2**31), 2**31 - 1) | st.tuples(st.text(max_size=1), st.none() | st.booleans())
)


@given(st.lists(st.tuples(st.integers(0, 2), st.lists(CELLS))))
def test_the_coders_agree(compiled, rows):
    coders = Coder(repr), PlainCoder(repr)
    for coder in coders:
        for table, cells in [*rows, (0, list(map(str, range(1500))) * 2), *rows]:
            coder.add(table, *cells)
    fast, plain = ([coder.strings(), *map(coder.cells, range(3))] for coder in coders)
    assert fast == plain and Coder is not PlainCoder


@given(st.lists(st.tuples(st.text(max_size=2), st.integers(-9999, 9999), st.text(max_size=2))))
def test_both_decoders_give_back_what_was_coded(compiled, rows):
    coder = Coder(repr)
    for row in rows:
        coder.add(0, *row)
    text, ends = coder.strings()
    cells, offsets = np.frombuffer(coder.cells(0), np.int32), np.frombuffer(bytes(8) + ends, np.int64)
    for function in decode, plain_decode:
        assert function(cells, "s s", text, offsets, [None] * (len(offsets) - 1)) == [c for row in rows for c in row]
