"""All that is particular to a language, one module each, over a base that serves any UD language."""

from functools import cache

from .. import registry
from ..errors import SubcatError
from .base import Language
from .english import English
from .hungarian import Hungarian
from .polish import Polish

__all__ = ["Language", "get_language"]

for _code, _rules in {"en": English, "hu": Hungarian, "pl": Polish}.items():
    registry.languages.register(_code, func=_rules)


@cache
def get_language(code: str) -> Language:
    """The rules for an ISO 639 code: `en`, or as people also type it, `EN`, `eng`, `en-GB`."""
    if code not in registry.languages:
        import langcodes

        if not langcodes.tag_is_valid(code):
            raise SubcatError(f"{code!r} is not a language code: use an ISO 639 code such as en, hu, pl or de")
        code = langcodes.standardize_tag(code).split("-")[0]
    return (registry.languages.get(code) if code in registry.languages else Language)(code)
