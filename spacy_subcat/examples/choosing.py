"""Chooses a frame's examples among its uses: those with the fewest penalty points by a list of named criteria.

Some criteria are doubts, which say that the sentence may not show the frame at all. Enough of those rule it out, unless
the frame has no other. The others only rank.
"""

import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import inf
from typing import Final

from ..core.example import Example
from ..core.frames import SUBJECT
from ..core.use import Use
from ..languages import Language
from . import record_criteria as record
from . import text_criteria as text
from .candidate import Candidate
from .habits import Habits
from .marks import example_of
from .record_criteria import WRONG, Record

MAX_CHARACTERS: Final = 600
CANDIDATES_PER_EXAMPLE: Final = 8
"""At most `count` × this many uses have their text read."""
MARGIN: Final = 6.0
"""A further example has at most this many points more than the first."""
FURTHER_DOUBT: Final = 7.0
"""And less doubt than this, since the frame can do without it."""
SAME_FILLER: Final = 3.0
"""Points for each filler that an earlier example has in the same slot."""

# Each with the share of its points that are doubt. Those that cost least and put most uses out of the race come first.
RECORD_CRITERIA: Final[list[tuple[Callable[[Record], float], float]]] = [
    (record.length, 0.2),
    (record.other_verbs, 0.3),
    (record.indirect_form, 1.0),
    (record.subordinate, 1.0),
    (record.hidden_argument, 1.0),
    (record.unsure_arguments, 1.0),
    (record.inferred_reading, 1.0),
    (record.pronouns, 0.0),
    (record.untypical_fillers, 0.0),
    (record.left_out_dependent, 1.0),
    (record.object_for_subject, 1.0),
    (record.unusual_slot, 1.0),
    (record.unusual_form, 0.5),
]
TEXT_CRITERIA: Final[list[tuple[Callable[[Candidate], float], float]]] = [
    (text.stray_marker, 1.0),
    (text.stray_ending, 1.0),
    (text.stray_quotation, 1.0),
    (text.room_for_object, 1.0),
    (text.stray_verb_part, 1.0),
    (text.loose_words, 1.0),
    (text.distant_argument, 1.0),
    (text.broken_verb, 1.0),
    (text.fragment, 0.4),
    (text.debris, 0.2),
    (text.rare_words, 0.0),
    (text.opening_anaphor, 0.0),
]


class Scored:
    def __init__(self, use: Use, sentence: str, points: float, doubt: float) -> None:
        self.use, self.sentence, self.points, self.doubt = use, sentence, points, doubt


class Reading:
    """A use's points so far by the criteria for its text. Those are applied only while it can still be chosen."""

    def __init__(self, scored: Scored, habits: Habits) -> None:
        self.candidate = Candidate(scored.use, habits)
        self.points, self.doubt, self.done = scored.points, scored.doubt, 0


class ExampleChooser:
    """For one verb, from all of its uses.

    `probabilities` has for each use its dependents' probabilities of being arguments, and `common` is from
    `count_words`. Without either, the criterion that needs it has nothing to say.
    """

    def __init__(
        self,
        language: Language,
        count: int,
        uses: Sequence[Use],
        probabilities: Sequence[list[float]] = (),
        common: Mapping[str, int] | None = None,
    ) -> None:
        self.count = count
        self.record_criteria, self.text_criteria = RECORD_CRITERIA, TEXT_CRITERIA
        self._habits = Habits(uses if count else [], language, common or {})
        self._probabilities = {id(use[0]): its for use, its in zip(uses, probabilities, strict=False)}
        self._read: dict[int, Reading] = {}
        """By the `id` of an observation, since compiled code makes a new tuple of a use each time. It may serve
        a frame, a case frame and each of its fillers."""

    def examples(self, uses: Iterable[Use]) -> list[Example]:
        """Up to `count` different sentences, the best first, and none that is in doubt."""
        return self._choose(uses, is_strict=True, count=self.count)

    def at_least_one(self, uses: Sequence[Use]) -> list[Example]:
        """The examples, or else the best sentence that has a word in every slot, marked as doubtful."""
        if found := self.examples(uses):
            return found
        shown = [use for use in uses if all(d.length or d.slot == SUBJECT for d in use[1])]
        found = self._choose(shown, is_strict=False, count=min(self.count, 1))
        for example in found:
            example.doubtful = True
        return found

    def evidence(self, uses: Iterable[Use]) -> list[Example]:
        """The best however doubtful, for a reader who wants to see what a count rests on."""
        return self._choose(uses, is_strict=False, count=self.count)

    def _choose(self, uses: Iterable[Use], *, is_strict: bool, count: int) -> list[Example]:
        most_points, most_doubt = inf, WRONG if is_strict else inf
        left = self._shortlist(uses, most_doubt) if self.count else []
        chosen: list[Scored] = []
        while len(chosen) < count and (best := self._best(left, chosen, most_points, most_doubt)):
            chosen.append(best)
            if is_strict:
                most_points, most_doubt = chosen[0].points + MARGIN, FURTHER_DOUBT
            left = [each for each in left if each.sentence != best.sentence]
        return [example_of(each.use) for each in chosen]

    def _shortlist(self, uses: Iterable[Use], most_doubt: float) -> list[Scored]:
        """The best by their records, in order. Points only grow, so a use is dropped as soon as it has too many."""
        size, worst = CANDIDATES_PER_EXAMPLE * self.count, inf
        found: list[Scored] = []
        for use in uses:
            observation, source = use[0], use[0].source
            if source is None or not 0 < len(source.text) <= MAX_CHARACTERS:
                continue
            its = Record(observation, use[1], source, self._probabilities.get(id(observation), []), self._habits)
            points = doubt = 0.0
            for criterion, share in self.record_criteria:
                if more := criterion(its):
                    points, doubt = points + more, doubt + share * more
                    if points > worst or doubt >= most_doubt:
                        break
            else:
                found.append(Scored(use, source.text, points, doubt))
                if len(found) == 2 * size:
                    found = sorted(found, key=_rank)[:size]
                    worst = found[-1].points
        return sorted(found, key=_rank)[:size] if len(found) > 1 else found

    def _best(self, candidates: list[Scored], chosen: list[Scored], most: float, most_doubt: float) -> Scored | None:
        best: Scored | None = None
        least = inf
        taken = {(d.slot, d.filler) for each in chosen for d in each.use[1]}
        for candidate in candidates:
            if candidate.points >= least or candidate.points > most:
                break
            if candidate.doubt >= most_doubt:
                continue
            read = self._with_text(candidate, min(least, most), most_doubt)
            points = read.points
            for d in candidate.use[1]:
                if (d.slot, d.filler) in taken:
                    points += SAME_FILLER / 3 if d.slot == SUBJECT else SAME_FILLER
            if points < least and read.points <= most and read.doubt < most_doubt:
                best, least = Scored(candidate.use, candidate.sentence, read.points, read.doubt), points
        return best

    def _with_text(self, scored: Scored, most: float, most_doubt: float) -> Reading:
        """Read to the end, or until it has too many points or too much doubt."""
        read = self._read.get(id(scored.use[0]))
        if read is None:
            read = self._read[id(scored.use[0])] = Reading(scored, self._habits)
        while read.done < len(self.text_criteria) and read.points <= most and read.doubt < most_doubt:
            criterion, share = self.text_criteria[read.done]
            more = criterion(read.candidate)
            read.points, read.doubt, read.done = read.points + more, read.doubt + share * more, read.done + 1
        return read


def _rank(scored: Scored) -> tuple[float, int, str, int]:
    """A hash of the text breaks ties, so that the order of the files makes no difference."""
    observation = scored.use[0]
    assert observation.source
    return scored.points, zlib.crc32(scored.sentence.encode()), observation.source.sent_id, observation.token_id
