"""The file name of a verb's page in the dictionary site."""

import hashlib
import re
import unicodedata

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
    letters = [LATIN_LETTER.match(unicodedata.name(character, "")) for character in verb.lower()[:40]]
    words = "".join(letter[1].lower() if letter else " " for letter in letters).split()
    return "-".join([*words, hashlib.sha256(verb.encode()).hexdigest()[:12]]) + ".html"
