"""What a comparison counts, read from a lexicon's entries: for one that has no stored observations."""

from collections import Counter, defaultdict
from collections.abc import Container

from ..attachment.governor_counts import PHRASES_TABLE
from ..core.observation import NUMBER
from ..lexicon.lexicon import Lexicon
from ..observe.governors import NOUN

FRAMES = "frames"
Tallies = dict[tuple[str, str], dict[str, list[int]]]
"""For a verb and an aspect of it (`frames`, or a slot), the tally of its frames or of the slot's fillers."""


def entry_tallies(lexicon: Lexicon, nouns: Container[str]) -> tuple[Tallies, Counter[str]]:
    """Of distinct occurrences, all in one stretch; and each verb's count with its repeats."""
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    # Other filters reject observed frames, whose occurrences also count for the accepted frames within them.
    parts = ("frames", "rejected") if lexicon.table("arguments") else ("frames",)
    for verb in lexicon:
        entry = lexicon.record(verb)
        for frame in (frame for part in parts for frame in entry[part] if frame["count"]):
            counts[verb, FRAMES][frame["frame"]] += frame["count"] - frame.get("repeats", 0)
        for slot in (slot for case_frame in entry["case_frames"] for slot in case_frame["slots"]):
            for filler in slot["fillers"]:
                if (word := filler["word"]) in nouns:
                    counts[verb, slot["slot"]][word] += filler["count"] - slot.get("repeats", {}).get(word, 0)
    tallies = {key: {name: [0] * count for name, count in (+its).items()} for key, its in counts.items()}
    return tallies, Counter(lexicon.header.verbs)


def known_nouns(*lexicons: Lexicon) -> set[str]:
    """An entry doesn't say which fillers are nouns, so both sides of its comparison count only these."""
    with_nouns = [each for each in lexicons if PHRASES_TABLE in each.header.tables]
    return {word for each in with_nouns for word in each.governor_counts.words[NOUN]} - {NUMBER}
