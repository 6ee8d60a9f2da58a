"""The probability that a phrase belongs to a verb and not to the noun before it.

It combines three opinions: how often each rival has such a phrase anywhere (Hindle and Rooth), and two
that are learnt from the contests in the corpus's own parses, one from counts, and one from the words
and their vectors. The first is the crudest, but repeats fewest of the parser's errors.
"""

from collections.abc import Callable, Mapping, Sequence
from math import log, log1p, tanh
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..caseframes.space import UNIT, WORDS_TABLE, unpack
from ..caseframes.verbs import VERBS_TABLE
from ..observe.governors import NOUN, VERB
from .selection import Selection

ATTACHMENT_TABLE = "attachment"
DIMENSIONS = 48
RATES_WEIGHT, LEARNT_WEIGHT = 0.28, 0.4
GENERAL_KEYS = 3
"""So many of the first keys name no verb, noun or filler."""


class Question(NamedTuple):
    verb: str
    noun: str
    slot: str
    filler: str
    position: str


class Vectors:
    """The main dimensions of one of the lexicon's similarities. An unknown word is all zeros."""

    def __init__(self, words: Sequence[str], packed: str, first_row: int) -> None:
        self.rows = {word: row for row, word in enumerate(words, 1)}
        self.matrix = np.zeros((len(words) + 1, DIMENSIONS if words else 0), np.float32)
        if words:
            vectors = unpack(packed, len(words) + first_row)[first_row:, :DIMENSIONS]
            self.matrix[1:, : vectors.shape[1]] = vectors / UNIT

    def of(self, words: Sequence[str]) -> NDArray[np.float32]:
        return self.matrix[[self.rows.get(word, 0) for word in words]]


class Evidence:
    """What bears on a question. `table` gives the lexicon's tables by name; one without case frames has no vectors."""

    def __init__(self, selection: Selection, table: Callable[[str], Any]) -> None:
        self.selection = selection
        words, verbs = table(WORDS_TABLE) or {}, table(VERBS_TABLE) or {}
        self.words = Vectors(words.get("words", ()), words.get("vectors", ""), 1)
        self.verbs = Vectors(verbs.get("verbs", ()), verbs.get("vectors", ""), 0)

    def keys(self, question: Question) -> tuple[str, ...]:
        verb, noun, slot, filler, position = question
        return (
            f"@\t{position}",
            f"@p\t{position}\t{slot}",
            f"p\t{slot}",
            f"v\t{verb}",
            f"n\t{noun}",
            f"f\t{filler}",
            f"vp\t{verb}\t{slot}",
            f"np\t{noun}\t{slot}",
            f"pf\t{slot}\t{filler}",
            f"vnp\t{verb}\t{noun}\t{slot}",
            f"vpf\t{verb}\t{slot}\t{filler}",
            f"npf\t{noun}\t{slot}\t{filler}",
        )

    def measures(self, question: Question, won: str = "", count: int = 0) -> tuple[float, ...]:
        """While learning, the `count` times that the kind `won` this very contest are left out."""
        verb, noun, slot, filler, _ = question
        selection = self.selection
        by_verb, by_noun = (count, 0) if won == VERB else (0, count)
        # A count of 1 may have been dropped from the table, so it mustn't tell here either.
        seen = (
            selection.seen(VERB, verb, slot).get(filler, 0) - by_verb,
            selection.seen(NOUN, noun, slot).get(filler, 0) - by_noun,
            selection.phrases[VERB].get(slot, {}).get(filler, 0) - by_verb,
            selection.phrases[NOUN].get(slot, {}).get(filler, 0) - by_noun,
        )
        return (
            log(selection.rate(VERB, verb, slot, (count, by_verb))),
            log(selection.rate(NOUN, noun, slot, (count, by_noun))),
            *[log(each) if each > 1 else 0.0 for each in seen],
            log1p(max(selection.counts(NOUN, noun)[0] - count, 0)) / 4,
        )

    def vectors(self, questions: Sequence[Question]) -> NDArray[np.float32]:
        verbs, nouns, _, fillers, _ = zip(*questions, strict=True)
        return np.hstack([self.verbs.of(verbs), self.words.of(nouns), self.words.of(fillers)])


class Regression:
    def __init__(self, table: Mapping[str, Any]) -> None:
        self.keys: Mapping[str, float] = table["keys"]
        self.vectors = {slot: np.array(weights) for slot, weights in table["vectors"].items()}
        """For each common slot, and under `""` for the others."""

    def odds(self, keys: Sequence[str], slot: str, vector: NDArray[np.floating]) -> float:
        return sum(self.keys.get(key, 0.0) for key in keys) + float(vector @ self.vectors.get(slot, self.vectors[""]))


class AttachmentModel:
    def __init__(self, evidence: Evidence, table: Mapping[str, Any]) -> None:
        self.evidence = evidence
        self.contests: int = table["contests"]
        """How many different ones it was learnt from. Without any, the rates alone decide."""
        if self.contests:
            self.means = np.array(table["means"])
            self.by_counts, self.by_words = Regression(table["by_counts"]), Regression(table["by_words"])

    def probability(self, question: Question) -> float:
        keys, measures = self.evidence.keys(question), self.evidence.measures(question)
        odds = measures[0] - measures[1]
        if self.contests:
            learnt = self.by_counts.odds(keys, question.slot, measures - self.means)
            learnt += self.by_words.odds(keys, question.slot, self.evidence.vectors([question])[0])
            odds = RATES_WEIGHT * odds + LEARNT_WEIGHT * learnt
        return 0.5 + 0.5 * tanh(odds / 2)
