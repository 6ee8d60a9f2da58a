"""Notices a corpus that is in another language than the one named."""

import runpy
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from ..languages import Language, get_language

SAMPLE_WORDS = 3000
"""How many words from the start of a file are looked at."""


def other_language(words: Sequence[str], language: Language) -> str | None:
    """The language that these words are plainly in, if it is not the given one."""
    sample = [word.lower() for word in words if word.isalpha()]
    found = [word for word in sample if word in language.common_words]
    if len(sample) < 20 or (len(found) >= 0.04 * len(sample) and len(set(found)) >= 5):
        return None
    # Each word counts once, or Hungarian "a" alone would speak for twenty languages.
    commonest = {word for word, _ in Counter(sample).most_common(50)}
    hits = {code: len(commonest & known) for code, known in _stop_words().items()}
    best = max(hits, key=hits.__getitem__)
    if hits[best] < max(6, len(commonest) / 5):
        return None
    if language.code in hits:
        return best if hits[language.code] < hits[best] / 2.5 else None
    return best if hits[best] > len(commonest) / 3 and get_language(best).is_distinctive else None


@cache
def _stop_words() -> dict[str, set[str]]:
    """spaCy's lists, run as plain files: importing its seventy languages takes ten seconds."""
    spacy = find_spec("spacy")
    assert spacy and spacy.origin
    lists = {}
    for path in sorted(Path(spacy.origin).parent.glob("lang/*/stop_words.py")):
        with suppress(ImportError):
            lists[path.parent.name] = runpy.run_path(str(path))["STOP_WORDS"]
    return lists
