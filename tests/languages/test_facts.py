"""What is true of one language only is written in `languages/`, where a plug-in can change it."""

import ast
import re
from pathlib import Path

import pytest

import spacy_subcat
from spacy_subcat.languages import BUILT_IN, get_language
from spacy_subcat.languages.base import REFLEXIVE
from spacy_subcat.languages.families import CASE_LANGUAGES
from spacy_subcat.languages.glosses import CASES
from spacy_subcat.languages.models import CORE_MODELS

PACKAGE = Path(spacy_subcat.__file__).parent
CODES = {*BUILT_IN, *CASE_LANGUAGES, *CORE_MODELS} - {"it"}  # Italian's is a word of our messages too
PENN_TAGS = "JJ JJR JJS MD NN NNP NNPS NNS POS PRP RB RP TO VB VBD VBG VBN VBP VBZ WDT WP WRB".split()
# Not the cases whose names mean something else too: `ter` is also the third person.
FACTS = {*CODES, *PENN_TAGS, *(CASES.keys() - {"all", "sub", "ter"}), REFLEXIVE, "obj2", "m1", "m2", "m3"}
FACTS |= {rules.name for rules in BUILT_IN.values()}
WORDS = {
    word
    for rules in BUILT_IN.values()
    for name in "common_words negations wh_words complementizers reflexives thing_pronouns variants".split()
    for word in getattr(rules, name)
    if len(word) > 2  # `it` and `by` are words of our messages and options too
} - {"aux"}  # a French word, and a label
SLOT_OR_MODEL = re.compile(r"(np|adjp|pp|prepnp|prepadjp|postp|cp|prt):\w[\w:]*|[a-z]{2}_(core|dep)_\w*")
POLISH_OR_HUNGARIAN = re.compile(r"[\w ]*[ąćęłńśźżőű][\w ]*")

SPACY_ATTRIBUTE = {"POS"}, "spaCy's name for the attribute `Token.pos`"
WORDNET = ({"en"}, "WordNet itself is English, and every other wordnet needs it")
EXCEPTIONS = {
    "corpus/obs/grammar.py": (
        {"pl", "nom", "gen", "dat", "acc", "inst", "loc", "postp", "m1", "m2", "m3"},
        "the .obs format's grammar lists the cases and genders of the language that it was published for",
    ),
    "caseframes/similarity/data.py": WORDNET,
    "cli/wordnet.py": WORDNET,
    "components/stanza.py": SPACY_ATTRIBUTE,
    "corpus/docs.py": SPACY_ATTRIBUTE,
    "pipeline/ingest/parses.py": SPACY_ATTRIBUTE,
    "settings.py": ({"loc"}, "pydantic's key for the place of an error"),
}


def is_fact(text: str) -> bool:
    """One fact, or a list of words of which most are. A message may mention one."""
    words = text.split()
    found = sum(word in FACTS or bool(SLOT_OR_MODEL.fullmatch(word)) for word in words)
    return 2 * found > len(words) or text in WORDS or bool(POLISH_OR_HUNGARIAN.fullmatch(text))


def facts_in(source: str) -> set[str]:
    nodes = list(ast.walk(ast.parse(source)))
    prose = [node.value for node in nodes if isinstance(node, ast.Expr)]
    prose += [
        part
        for node in nodes
        if isinstance(node, ast.JoinedStr)
        for part in node.values
        if isinstance(part, ast.Constant) and " " in part.value
    ]
    strings = {node.value for node in set(nodes).difference(prose) if isinstance(node, ast.Constant)}
    return {text for text in strings if isinstance(text, str) and is_fact(text)}


@pytest.mark.parametrize(
    ("source", "facts"),
    [
        ('if slot == "np:dat" or kind == "sie": ...', {"np:dat", "sie"}),
        ('MODELS = {"hu": "hu_core_news_lg"}', {"hu", "hu_core_news_lg"}),
        ('CODES = "cs fi ru xyz".split()', {"cs fi ru xyz"}),
        ('key.endswith(" się") or word == "hogy" or tag == "WRB"', {" się", "hogy", "WRB"}),
        ('"""np:dat"""\nprint(f"{count} is {name}", "write one, as in np:acc", "obl")', set()),
    ],
)
def test_facts_are_told_from_prose(source, facts):
    assert facts_in(source) == facts


def test_no_other_layer_names_a_fact_of_a_language():
    files = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*.py")}
    found = {
        name: facts
        for name, path in files.items()
        if not name.startswith("languages/") and (facts := facts_in(path.read_text(encoding="utf-8")))
    }
    allowed = {name: facts for name, (facts, _reason) in EXCEPTIONS.items()}
    assert {name: facts for name, facts in found.items() if facts != allowed.get(name)} == {}
    assert found.keys() == allowed.keys()


def test_every_attribute_and_hook_is_documented():
    """From the source, since compiling drops docstrings."""
    files = PACKAGE / "languages/facts.py", PACKAGE / "languages/base.py"
    facts, rules = [
        node for file in files for node in ast.parse(file.read_bytes()).body if isinstance(node, ast.ClassDef)
    ]
    attributes = {node.target.id for node in facts.body + rules.body if isinstance(node, ast.AnnAssign)}
    assert set(re.findall(r"^    (\w+): ", ast.get_docstring(facts), re.MULTILINE)) == attributes | {"code"}
    hooks = [node for node in rules.body if isinstance(node, ast.FunctionDef) and not node.name.startswith("_")]
    assert [hook.name for hook in hooks if not ast.get_docstring(hook)] == []


@pytest.mark.parametrize(
    ("code", "name", "model", "needs_features"),
    [
        ("en", "English", "", False),
        ("hu", "Hungarian", "stanza", True),
        ("pl", "Polish", "stanza", True),
        ("et", "", "", True),
        ("es", "", "", False),
    ],
)
def test_what_each_language_says_of_itself(code, name, model, needs_features):
    language = get_language(code)
    assert (language.name, language.default_model, language.needs_features()) == (name, model, needs_features)
