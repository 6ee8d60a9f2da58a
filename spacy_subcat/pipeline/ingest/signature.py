"""A hash of the code that turns text into observations. Stored ones are reused only while that hash is the same."""

import ast
import hashlib
import inspect
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType

from ...languages import Language
from ...languages.facts import Facts

PACKAGE = Path(__file__).parents[2]
GENERAL_RULES = """
    core/frames.py core/observation.py core/tree.py corpus observe
    languages/adpositions.py languages/families.py languages/lemma_marks.py languages/merged_tokens.py
    languages/shallow.py languages/trees.py
    languages/ud.py languages/verb_forms.py
    store/columns.py store/phrases.py store/shards.py
""".split()
"""All that runs between a piece of text and its shard, besides the language's modules."""
FORMAT_RULES = {
    "kr": ["languages/hungarian"],
    "obs": ["languages/polish/obs_defaults.py"],
    **{format: ["core/plain.py"] for format in ("spacy", "text", "jsonl", "vertical")},
}


def rules_signature(language: Language, format: str) -> str:
    """Changes with the code that observes this format in this language, a plug-in's too. Comments don't count."""
    parts: list[object] = [_code_of(PACKAGE / name) for name in (*GENERAL_RULES, *FORMAT_RULES.get(format, ()))]
    for rules in type(language).__mro__[:-1]:
        parts += _module_code(rules.__module__)
        if not rules.__module__.startswith(f"{PACKAGE.name}."):
            parts += _definition(vars(rules), set())
    parts += _definition(getattr(language, "__dict__", {}), set())
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def _module_code(name: str) -> list[str]:
    """Of a module, or of the package that it is part of. Not of a script, which changes for any reason."""
    file = getattr(sys.modules.get(name), "__file__", None)
    if name == "__main__" or not file:
        return []
    source = Path(file)
    is_alone = "." not in name and source.name != "__init__.py"
    return [_code_of(source if is_alone or name in (Language.__module__, Facts.__module__) else source.parent)]


@cache
def _code_of(path: Path) -> str:
    """A hash of the syntax trees of a source file, or of those in a folder, without docstrings."""
    digest = hashlib.sha256()
    for file in sorted(path.rglob("*.py")) if path.is_dir() else [path]:
        tree = ast.parse(file.read_bytes())
        _drop_docstrings(tree)
        digest.update(ast.dump(tree).encode())
    return digest.hexdigest()


def _drop_docstrings(node: ast.Module | ast.ClassDef | ast.FunctionDef) -> None:
    node.body = [each for each in node.body if not (isinstance(each, ast.Expr) and type(each.value) is ast.Constant)]
    for each in node.body:
        if isinstance(each, ast.ClassDef | ast.FunctionDef):
            _drop_docstrings(each)


def _definition(value: object, seen: set[object]) -> Iterator[object]:
    """The words and the code in a value, with the tables and functions that the code names."""
    if isinstance(value, str | int | float | None):
        yield value
    elif isinstance(value, set | frozenset):
        yield sorted(map(repr, value))
    elif isinstance(value, tuple | list):
        yield [list(_definition(each, seen)) for each in value]
    elif hasattr(value, "items") and not inspect.isclass(value) and not inspect.ismodule(value):
        yield from _definition([item for item in value.items() if not str(item[0]).startswith("__")], seen)
    elif isinstance(value, CodeType):
        yield value.co_code, value.co_names, list(_definition(value.co_consts, seen))
    elif isinstance(value, FunctionType) and value not in seen and not value.__module__.startswith(f"{PACKAGE.name}."):
        seen.add(value)
        named = inspect.getclosurevars(value)
        yield from _definition([value.__code__, sorted({**named.globals, **named.nonlocals}.items())], seen)
