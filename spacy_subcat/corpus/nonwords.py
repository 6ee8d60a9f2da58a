"""Removes from raw text the long runs of characters that are no words, like a ruled line.

spaCy's tokenizer takes time quadratic in a run's length, and a parser would make a phrase of its tokens.
"""

import re
import unicodedata
from itertools import takewhile

MAX_PUNCTUATION = 50
MAX_WORD = 500
"""More characters in a row than these, of punctuation or without a space, are no word."""
MAX_URL = 8_000
"""The length that RFC 9110 asks all servers to accept."""

# Thai, Lao, Tibetan and Myanmar; Ethiopic; Khmer; Tai and Balinese; kana; Han and Yi; Javanese and Tai Viet.
UNSPACED_SCRIPTS = (
    "\u0e00-\u109f\u1200-\u139f\u1780-\u17ff\u1950-\u1b7f\u3040-\u30ff\uff66-\uff9f"
    "\u3400-\ua4cf\uf900-\ufaff\U00020000-\U0003ffff\ua980-\uaadf"
)
IN_WORD = rf"[^ {UNSPACED_SCRIPTS}]"
PUNCTUATION = re.compile(rf"[\W_]{{{MAX_PUNCTUATION + 1},}}")
LONG_WORD = re.compile(rf"(?<!{IN_WORD}){IN_WORD}{{{MAX_WORD + 1},}}")
FULL_STOP = re.compile(r"""["'”’»)\]]{0,2} ?[.!?…。！？।؟]["'”’»)\]」]{0,2}""")
URL = re.compile(r".{0,100}?(\w://|www\.)\w")


def without_nonwords(text: str) -> str:
    """`text` has single spaces for white space, and so has the result."""
    cleaned = LONG_WORD.sub(_if_url, PUNCTUATION.sub(_ending, text))
    return text if cleaned == text else " ".join(cleaned.split())


def _ending(run: re.Match[str]) -> str:
    """What belongs to the word before: its combining marks, and the end of its sentence, as in `Stop!!!!`."""
    marks = "".join(takewhile(lambda character: unicodedata.category(character)[0] == "M", run[0][:4]))
    stop = FULL_STOP.match(run[0], len(marks))
    return f"{marks}{stop[0] if stop else ''} " if run.start() else ""


def _if_url(run: re.Match[str]) -> str:
    return run[0] if len(run[0]) <= MAX_URL and URL.match(run[0]) else " "
