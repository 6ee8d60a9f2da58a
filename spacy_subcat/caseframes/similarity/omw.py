"""Words of other languages, linked to WordNet 3.0 by the Open Multilingual Wordnet's tab files."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from ...errors import input_error
from . import data
from .taxonomy import Taxonomy

SYNSET = re.compile(r"([0-9]{8})-([nvars])")
ROW = "expected tab-separated columns like 02084071-n, pol:lemma, pies"

Link = tuple[str, int]


def normal(word: str) -> str:
    return unicodedata.normalize("NFC", word).lower().replace("_", " ")


def noun_links(text: str, file: str, taxonomy: Taxonomy, *, strict: bool) -> Iterator[Link]:
    """Each noun with its synset. A faulty row is an error if `strict`, and is otherwise left out."""
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        fields = [field.strip() for field in line.split("\t")]
        synset = SYNSET.fullmatch(fields[0])
        if not synset or len(fields) < 3 or not fields[2]:
            if strict:
                raise input_error(file, number, ROW)
        elif synset[2] == "n" and fields[1].rpartition(":")[2].lower() == "lemma":
            if int(synset[1]) in taxonomy:
                yield normal(fields[2]), int(synset[1])
            elif strict:
                raise input_error(file, number, f"{fields[0]} is no synset: use the offsets of WordNet 3.0")


def read_tab_file(file: str, taxonomy: Taxonomy) -> set[Link]:
    """A user's own tab file."""
    try:
        text = Path(file).expanduser().read_text(encoding="utf-8-sig")
    except OSError as error:
        raise input_error(file, None, f"{error.strerror}: check the similarity's tab_file") from error
    except UnicodeDecodeError as error:
        raise input_error(file, None, "not UTF-8 text: save it as UTF-8") from error
    links = set(noun_links(text, file, taxonomy, strict=True))
    if not links:
        raise input_error(file, None, f"no nouns: {ROW}")
    return links


def read_installed(lang: str, taxonomy: Taxonomy) -> list[set[Link]]:
    """The tab files that NLTK has for a language. Their faults aren't the user's to fix."""
    return [
        set(noun_links(data.read(package, file).decode("utf-8-sig"), file, taxonomy, strict=False))
        for package, file in data.tab_files(lang)
    ]


class LinkedWords:
    """A language's nouns, from one or more sources."""

    def __init__(self, sources: Iterable[set[Link]], taxonomy: Taxonomy) -> None:
        self._taxonomy = taxonomy
        self._offsets: dict[str, list[int]] = {}
        for links in sources:
            for word, offset in links:
                self._offsets.setdefault(word, []).append(offset)

    def senses(self, word: str) -> dict[int, float]:
        """Tab files don't rank senses, so one weighs more if sources agree or it is common in English."""
        offsets = self._offsets.get(normal(word), [])
        return {o: offsets.count(o) * (1 + self._taxonomy.tag_count(o)) ** 0.5 for o in sorted(set(offsets))}
