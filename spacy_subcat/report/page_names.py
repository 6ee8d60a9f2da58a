"""The file name of a verb's page in the dictionary site."""

import hashlib
import re
import unicodedata
from functools import cache

PLAIN = re.compile(r"[a-z]{1,40}")
PAGE = re.compile(r"[a-z]+\.html|[a-z-]*[0-9a-f]{12}\.html")
LATIN_LETTER = re.compile(r"LATIN SMALL LETTER ([A-Z])\b")
WINDOWS_DEVICES = {"aux", "con", "nul", "prn"}


def page_name(verb: str) -> str:
    """`borrow.html`, or `bac-sie-….html` for *bać się*.

    It depends on the verb alone, so links outlive a rebuild, and it means the same on every file system.
    """
    if PLAIN.fullmatch(verb) and verb not in WINDOWS_DEVICES:
        return f"{verb}.html"
    words = "".join(map(_plain_letter, verb.lower()[:40])).split()
    return "-".join([*words, hashlib.sha256(verb.encode()).hexdigest()[:12]]) + ".html"


@cache
def _plain_letter(character: str) -> str:
    letter = LATIN_LETTER.match(unicodedata.name(character, ""))
    return letter[1].lower() if letter else " "
