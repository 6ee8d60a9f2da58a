"""Features for a dependency parser: for each word of a tagged text, a row of what the lexicon says about it."""

from bisect import bisect_left, bisect_right
from itertools import accumulate
from math import log1p, sqrt, tanh

import numpy as np
from numpy.typing import NDArray

from ..core.tree import Tree
from ..languages import get_language
from ..lexicon.lexicon import Lexicon
from ..observe.governors import ADJECTIVE, NOUN, VERB
from .marking import Marked, Marking
from .profiles import RELATIONS, Profiles, filler_profile

# A phrase's possible governors: the kind, and which one of that kind to the left (below 0) or right.
PLACES = {VERB: (-2, -1, 1, 2), NOUN: (-2, -1, 1), ADJECTIVE: (-1, 1)}
CANDIDATES = [(kind, place) for kind, places in PLACES.items() for place in places]
REACH = {VERB: 20, NOUN: 6, ADJECTIVE: 6}
MEASURES = ("rate", "lift", "filler", "share")
SENTENCE_ENDS = frozenset(".!?")
# What each punctuation mark between a phrase and a candidate leaves of the candidate's share.
PAST_PUNCTUATION = 0.2


class Extractor:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.language = lexicon, get_language(lexicon.lang)
        self.profiles, self.governor_counts = Profiles(lexicon), lexicon.governor_counts
        groups = {
            **self.profiles.names,
            "particle": ["particle.verb-1", "particle.verb+1", "verb.particle"],
            "phrase": [
                *[f"{kind}{place:+}.{measure}" for kind, place in CANDIDATES for measure in MEASURES],
                *["role.argument", *[f"role.{relation}" for relation in RELATIONS]],
                *["slot.of_verbs", "filler.of_verbs", "filler.subject"],
            ],
        }
        self.names = [name for names in groups.values() for name in names]
        ends = accumulate(map(len, groups.values()))
        self.columns = {group: slice(end - len(groups[group]), end) for group, end in zip(groups, ends, strict=True)}

    def __reduce__(self) -> tuple[type, tuple[Lexicon]]:
        """A worker process gets the lexicon, and fills its own caches."""
        return Extractor, (self.lexicon,)

    def __call__(self, tree: Tree) -> NDArray[np.float32]:
        """Row 0 is for word 1. Only forms, lemmas, tags and morphology are read."""
        marking = Marking(tree, self.language, self.governor_counts, self.lexicon.revisions)
        rows = np.zeros((len(tree.form), len(self.names)), np.float32)
        places: dict[str, list[int]] = {kind: [] for kind in REACH}
        for word, (kind, key) in marking.governors.items():
            rows[word, self.columns[kind]] = self.profiles.word(kind, key)
            places[kind].append(word)
        first = self.columns["particle"].start
        for word, (verb, share) in marking.particles.items():
            rows[word, first + (verb > word)] = rows[verb, first + 2] = sqrt(share)
        # One count for both: words are in one sentence if they differ by less than a sentence's end adds.
        size = len(tree.form)
        breaks = [
            size if form in SENTENCE_ENDS else tag == "PUNCT" for form, tag in zip(tree.form, tree.upos, strict=True)
        ]
        marks = list(accumulate(breaks))
        for marked in marking.marked:
            row = self._phrase(marking, marked, places, marks)
            rows[marked.word, self.columns["phrase"]] = rows[marked.marker, self.columns["phrase"]] = row
        return rows[1:]

    def _phrase(self, marking: Marking, marked: Marked, places: dict[str, list[int]], marks: list[int]) -> list[float]:
        governor_counts, (word, marker, slot, filler) = self.governor_counts, marked
        start, end = min(word, marker), max(word, marker)
        row: list[float] = []
        best = (0.0, "")
        for kind, place in CANDIDATES:
            words = places[kind]
            at = bisect_left(words, start) + place if place < 0 else bisect_right(words, end) + place - 1
            other = words[at] if 0 <= at < len(words) else word
            distance, between = start - other if place < 0 else other - end, abs(marks[other] - marks[word])
            if not 0 < distance <= REACH[kind] or between >= len(marks):
                row += [0.0] * len(MEASURES)
                continue
            key = marking.governors[other].key
            rate = min(governor_counts.rate(kind, key, slot), 1)
            weight = rate * PAST_PUNCTUATION**between / (sqrt(distance) if kind == VERB else distance)
            seen = governor_counts.seen(kind, key, slot).get(filler, 0)
            row += [sqrt(rate), tanh(governor_counts.strength(kind, key, slot) / 2), tanh(log1p(seen) / 2), weight]
            if kind == VERB:
                best = max(best, (weight, key))
        shares = slice(len(MEASURES) - 1, None, len(MEASURES))
        total = sum(row[shares]) or 1
        row[shares] = [weight / total for weight in row[shares]]
        return [
            *row,
            *self.profiles.role(best[1], slot),
            *filler_profile(governor_counts, slot, filler, self.language.object_slot),
        ]
