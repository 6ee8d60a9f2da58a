"""What a wordnet says of two verbs: that one can mean nearly what the other does, or its opposite."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from . import data, omw

# WordNet's pointers to a verb's hypernyms, hyponyms and related senses, and to its antonyms.
NEAR, OPPOSITE = ("@", "~", "$"), ("!",)


class Relatives(NamedTuple):
    near: set[str]
    """They share a synset with it, or are one step away."""
    opposites: set[str]


class VerbSenses:
    """The verb synsets of WordNet 3.0 by their offsets, with one language's words."""

    def __init__(self, lang: str, tab_file: str | None) -> None:
        self._pointers: dict[int, list[tuple[str, int]]] = {}
        links = list(self._read(data.read(data.find_package("wordnet"), "data.verb").decode()))
        if tab_file is not None:
            links = _links([Path(tab_file).expanduser().read_text(encoding="utf-8-sig")])
        elif not data.is_english(lang):
            links = _links(data.read(*each).decode("utf-8-sig") for each in data.tab_files(lang))
        self._senses: dict[str, list[int]] = defaultdict(list)
        self._words: dict[int, list[str]] = defaultdict(list)
        for word, offset in links:
            self._senses[word].append(offset)
            self._words[offset].append(word)

    def _read(self, text: str) -> Iterator[omw.Link]:
        for line in text.splitlines():
            if not line.startswith(" "):  # as the licence does
                fields = line.partition("|")[0].split()
                offset, end = int(fields[0]), 4 + 2 * int(fields[3], 16)
                pointers = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
                self._pointers[offset] = [(fields[at], int(fields[at + 1])) for at in pointers if fields[at + 2] == "v"]
                yield from ((omw.normal(word), offset) for word in fields[4:end:2])

    def __contains__(self, verb: str) -> bool:
        return verb in self._senses

    def relatives(self, verb: str) -> Relatives:
        """The opposites of a near sense are opposite too: *reduce* is to *raise*, by *increase*."""
        own = set(self._senses.get(verb, ()))
        contrary = self._step(own | self._step(own, NEAR[:1]), OPPOSITE)
        contrary |= self._step(contrary, NEAR[1:2])
        opposites = self._named(contrary) - self._named(own)
        return Relatives(self._named(own | self._step(own, NEAR)) - opposites, opposites)

    def _step(self, senses: set[int], kinds: tuple[str, ...]) -> set[int]:
        return {other for sense in senses for kind, other in self._pointers.get(sense, ()) if kind in kinds}

    def _named(self, senses: set[int]) -> set[str]:
        return {word for sense in senses for word in self._words.get(sense, ())}


def _links(texts: Iterable[str]) -> list[omw.Link]:
    rows = (line.split("\t") for text in texts for line in text.splitlines() if "-v" in line)
    return [
        (omw.normal(row[2].strip()), int(synset[1]))
        for row in rows
        if len(row) > 2 and (synset := omw.SYNSET.fullmatch(row[0].strip())) and synset[2] == "v"
        if row[1].strip().lower().endswith("lemma")
    ]
