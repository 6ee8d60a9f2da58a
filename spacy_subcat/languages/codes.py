"""One language has several codes, and spaCy, Stanza and the wordnets each chose their own."""

from functools import cache


@cache
def standard_code(tag: str) -> str:
    """The same code for all tags of a language. A standard variety counts as its macrolanguage: `als` is `sq`."""
    import langcodes

    if not langcodes.tag_is_valid(tag):
        return tag
    code = langcodes.Language.get(tag).prefer_macrolanguage().language or tag
    return "nb" if code == "no" else code  # CLDR names no standard variety of Norwegian


def script_of(tag: str) -> str | None:
    """The script that a tag names, or that is usual where it is spoken: `Hant` for `zh-TW`."""
    import langcodes

    return langcodes.Language.get(tag).maximize().script if langcodes.tag_is_valid(tag) else None
