"""Which version of the rules made an observation."""

import hashlib
import inspect
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from ..languages import Language

RULE_FOLDERS = ("corpus", "observe", "languages", "formats/obs")


@cache
def rules_signature() -> str:
    """Observations made by other rules, as after an upgrade, are not mixed with ours."""
    package = Path(__file__).parent.parent
    sources = [path for folder in RULE_FOLDERS for path in (package / folder).rglob("*.py")]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(sources))).hexdigest()


@cache
def language_signature(language: Language) -> str:
    """The same for the rules that another package or a script adds."""
    added = [rules for rules in type(language).__mro__[:-1] if not rules.__module__.startswith("spacy_subcat.")]
    return hashlib.sha256(repr([part for rules in added for part in _definition(rules)]).encode()).hexdigest()


def _definition(rules: type) -> Iterator[object]:
    """A class's words and methods; and its module or package, unless that is a script, which changes for any reason."""
    for name, value in sorted(vars(rules).items()):
        if inspect.isfunction(value):
            with suppress(OSError):  # typed at a prompt
                yield inspect.getsource(value)
        elif isinstance(value, set | frozenset):
            yield name, sorted(map(repr, value))
        elif isinstance(value, str | bool | tuple | list | dict):
            yield name, value
    module = sys.modules.get(rules.__module__)
    if module and module.__name__ != "__main__" and getattr(module, "__file__", None):
        file = Path(inspect.getfile(module))
        yield [path.read_bytes() for path in (sorted(file.parent.glob("*.py")) if module.__package__ else [file])]
