"""How often each verb has each frame in a selection, active and passive: what norms and tests start from."""

from collections import Counter, defaultdict

from ..core.frames import NO_SLOTS
from ..lexicon.lexicon import Lexicon
from ..parallel.runners import collecting_seldom
from ..store.columns import rows_of
from .selection import Group, Selection

VerbCounts = dict[str, Counter[tuple[str, bool | None]]]
"""For each verb, the count of each frame with whether it is passive. None stands for either."""


@collecting_seldom()
def count_frames(selection: Selection, *, with_voice: bool = False) -> dict[Group, VerbCounts]:
    """Each count is the number of the concordance's lines. The entries give it at once, if they have it."""
    if (counts := _listed_counts(selection, with_voice)) is not None:
        return {(): counts}
    groups: dict[Group, VerbCounts] = {group: defaultdict(Counter) for group in selection.groups}
    keys = ["group", "verb", "frame", "passive"]
    sums = selection.table_of_analyses("frame").group_by(keys, use_threads=False).aggregate([([], "count_all")])
    for group, verb, frame, is_passive, count in rows_of(sums.select([*keys, "count_all"])):
        groups[selection.groups[group]][verb][frame, is_passive] = count
    return groups


def _listed_counts(selection: Selection, with_voice: bool) -> VerbCounts | None:
    """Those of the entries, or None where the observations have to be counted."""
    if not selection.is_whole:
        return None
    counts, is_exact = _from_entries(selection.lexicon, with_voice)
    return counts if is_exact or not selection.lexicon.has_observations else None


def _from_entries(lexicon: Lexicon, with_voice: bool) -> tuple[VerbCounts, bool]:
    """They are not exact for a verb that was learnt from a sample, or if the filter lists only some occurrences."""
    counts: VerbCounts = defaultdict(Counter)
    # Other filters reject observed frames, whose occurrences also count for the accepted frames within them.
    is_weighed = bool(lexicon.table("arguments"))
    is_exact = True
    for verb, total in lexicon.header.verbs.items():
        entry = lexicon.record(verb)
        rejected = [each for each in entry["rejected"] if is_weighed and not each.get("decision")]
        for frame in entry["frames"] + rejected:
            name, passives = frame["frame"], frame.get("passives") if with_voice else None
            parts = {None: frame["count"]} if passives is None else {False: frame["count"] - passives, True: passives}
            counts[verb].update({(name, voice): count for voice, count in parts.items() if count})
        if (rest := total - counts[verb].total()) > 0:
            counts[verb][NO_SLOTS, None] += rest
        lacks_voice = with_voice and any(voice is None for _, voice in counts[verb])
        is_exact &= not (rest or lacks_voice or entry.get("sample"))
    return {verb: its for verb, its in counts.items() if its}, is_exact
