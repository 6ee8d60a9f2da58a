"""Tells how widely some uses of a verb are spread over a corpus: a stock phrase of one newswire is no idiom."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Final

from ...core.observation import Observation

# A passage is this many sentences in a row of one document.
PASSAGE: Final = 100
# What occurs in this many texts is as widespread as anything.
ENOUGH_TEXTS: Final = 6
NUMBERED: Final = re.compile(r"(.*?)(\d{1,9})\D*")

Passage = tuple[str, int]


def passage_of(observation: Observation) -> Passage:
    """A sentence's id is taken for its document's name and a running number: `brown-1207`. Its file plays no part."""
    name = observation.source.sent_id if observation.source else ""
    numbered = NUMBERED.fullmatch(name)
    return (numbered[1], int(numbered[2]) // PASSAGE) if numbered else (name, 0)


class Texts:
    """The texts that a verb occurs in: its documents, or ENOUGH_TEXTS equal stretches of a single one or of many."""

    def __init__(self, observations: Iterable[Observation]) -> None:
        passages = sorted(set(map(passage_of, observations)))
        starts = {name: at for at, (name, _) in reversed(list(enumerate(passages)))}
        places = [starts[name] if len(starts) > 1 else at for at, (name, _) in enumerate(passages)]
        if not 1 < len(starts) <= ENOUGH_TEXTS:
            places = [at * ENOUGH_TEXTS // len(passages) for at in places]
        self._texts = dict(zip(passages, places, strict=True))
        self.size = min(ENOUGH_TEXTS, len(set(self._texts.values())))

    def counts(self, observations: Iterable[Observation]) -> Counter[int]:
        """How many of these observations each text has."""
        return Counter(self._texts[passage_of(observation)] for observation in observations)
