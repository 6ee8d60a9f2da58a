"""The probability that a phrase belongs to a verb and not to the noun before it.

The log odds are a sum of three kinds of evidence, whose weights are learnt from the corpus's own
parses: the words themselves, how often each rival has such a phrase, and what similar words do.
"""

from collections.abc import Callable, Mapping, Sequence
from math import log, log1p
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..caseframes.space import UNIT, WORDS_TABLE, unpack
from ..caseframes.verbs import VERBS_TABLE
from ..observe.governors import NOUN, VERB
from .selection import Selection

ATTACHMENT_TABLE = "attachment"
DIMENSIONS = 48
# Before any contest is seen, the odds are the ratio of the two rates (Hindle and Rooth).
PRIOR_WEIGHTS = (1.0, -1.0, 0.0, 0.0, 0.0, 0.0, 0.0)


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
        self.matrix = np.zeros((len(words) + 1, DIMENSIONS), np.float32)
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


class AttachmentModel:
    def __init__(self, evidence: Evidence, table: Mapping[str, Any]) -> None:
        self.evidence = evidence
        self.contests: int = table["contests"]
        """How many different ones it was learnt from."""
        self.bias: float = table["bias"]
        self.keys: Mapping[str, float] = table["keys"]
        self.measures = np.array(table["measures"])
        self.vectors = {slot: np.array(weights) for slot, weights in table["vectors"].items()}
        """The weights of the three words' vectors: for each common slot, and under `""` for the others."""

    def probability(self, question: Question) -> float:
        evidence = self.evidence
        odds = self.bias + sum(self.keys.get(key, 0.0) for key in evidence.keys(question))
        odds += self.measures @ evidence.measures(question)
        if self.vectors:
            odds += evidence.vectors([question])[0] @ self.vectors.get(question.slot, self.vectors[""])
        return float(0.5 + 0.5 * np.tanh(odds / 2))
