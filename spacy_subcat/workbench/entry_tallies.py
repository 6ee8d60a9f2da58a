"""What a comparison counts, read from a lexicon's entries: for one that has no stored observations."""

from collections import Counter
from collections.abc import Container

import numpy as np
import pyarrow as pa

from ..attachment.governor_counts import PHRASES_TABLE
from ..core.observation import NUMBER
from ..lexicon.lexicon import Lexicon
from ..observe.governors import NOUN
from .sides import FEATURE, FRAMES, Reading


def read_entries(lexicon: Lexicon, nouns: Container[str]) -> Reading:
    """All its uses are in one stretch."""
    counts: Counter[tuple[str, str, str]] = Counter()
    # Other filters reject observed frames, whose occurrences also count for the accepted frames within them.
    parts = ("frames", "rejected") if lexicon.table("arguments") else ("frames",)
    for verb in lexicon:
        entry = lexicon.record(verb)
        for frame in (frame for part in parts for frame in entry[part] if frame["count"]):
            counts[verb, FRAMES, frame["frame"]] += frame["count"] - frame.get("repeats", 0)
        for slot in (slot for case_frame in entry["case_frames"] for slot in case_frame["slots"]):
            for filler in slot["fillers"]:
                if (word := filler["word"]) in nouns:
                    counts[verb, slot["slot"], word] += filler["count"] - slot.get("repeats", {}).get(word, 0)
    counts = +counts
    features = pa.array(list(counts), pa.struct(dict.fromkeys(FEATURE, pa.string())))
    uses = pa.Table.from_struct_array(features.take(np.arange(len(counts)).repeat(list(counts.values()))))
    for name in "group", "stretch", "number":
        uses = uses.append_column(name, [np.zeros(len(uses), np.int64)])
    return Reading(uses, {(): Counter(lexicon.header.verbs)}, None)


def known_nouns(*lexicons: Lexicon) -> set[str]:
    """An entry doesn't say which fillers are nouns, so both sides of its comparison count only these."""
    with_nouns = [each for each in lexicons if PHRASES_TABLE in each.header.tables]
    return {word for each in with_nouns for word in each.governor_counts.words[NOUN]} - {NUMBER}
