"""Gives a noun one spelling, where older texts write í, ú and ű short or c as cz: *bucsu*, *arcz*."""

from collections import defaultdict
from collections.abc import Mapping

from .verbs import LONG_SHARE, SHORT_VOWELS


def respell_nouns(counts: Mapping[str, int]) -> dict[str, str]:
    """Hardly two nouns differ in these letters alone. Of the usual spellings, the most modern wins."""
    spellings: dict[str, list[str]] = defaultdict(list)
    for noun in sorted(counts):
        spellings[noun.translate(SHORT_VOWELS).replace("cz", "c")].append(noun)
    found: dict[str, str] = {}
    for nouns in spellings.values():
        least = LONG_SHARE * sum(counts[noun] for noun in nouns)
        best = max(nouns, key=lambda n: (counts[n] >= least, "cz" not in n, sum(map(n.count, "íúű")), counts[n]))
        found |= {noun: best for noun in nouns if noun != best}
    return found
