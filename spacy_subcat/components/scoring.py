"""Scores a pipeline's arguments and frames against gold trees, for `nlp.evaluate` and `spacy evaluate`.

The gold ones are what the same component reads from the gold tree. So the scores say what is lost by tagging and
parsing. spaCy imports this module whenever it makes a pipeline, so it must stay light.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import accumulate
from typing import Any, NamedTuple

from spacy.scorer import PRFScore
from spacy.tokens import Doc
from spacy.training import Example

from ..corpus.doc_labels import SPANS_KEY, Labels
from ..errors import SubcatError

Scorer = Callable[..., dict[str, Any]]
Read = Callable[[Doc], list[Labels]]


class Item(NamedTuple):
    """A frame or an argument. Places count characters other than white space, which all tokenizations share."""

    verb: int
    label: str
    head: int
    extent: range

    def matches(self, other: "Item") -> bool:
        """Schemes differ on the head of "Barack Obama" or "$ 40", so it is enough that each phrase has the other's."""
        return self.head in other.extent and other.head in self.extent


class Tally:
    def __init__(self) -> None:
        self.right: Counter[str] = Counter()
        self.found: Counter[str] = Counter()
        self.gold: Counter[str] = Counter()

    def add(self, found: list[Item], gold: list[Item]) -> None:
        self.found.update(item.label for item in found)
        self.gold.update(item.label for item in gold)
        unmatched = defaultdict(list)
        for item in gold:
            unmatched[item.verb, item.label].append(item)
        for item in found:
            candidates = unmatched[item.verb, item.label]
            if match := next(filter(item.matches, candidates), None):
                candidates.remove(match)
                self.right[item.label] += 1

    def scores(self) -> dict[str, Any]:
        """None where there was nothing to score, as spaCy has it."""
        if not (labels := sorted(self.found | self.gold, key=lambda label: (-self.gold[label], label))):
            return dict.fromkeys(("p", "r", "f", "per_type"))
        return {**self._of(labels), "per_type": {label: self._of([label]) for label in labels}}

    def _of(self, labels: list[str]) -> dict[str, float]:
        right, found, gold = (sum(map(counts.__getitem__, labels)) for counts in (self.right, self.found, self.gold))
        return PRFScore(tp=right, fp=found - right, fn=gold - right).to_dict()


def make_scorer() -> Scorer:
    """`spacy_subcat.scorer.v1`."""
    return score_frames


def score_frames(examples: Iterable[Example], *, read: Read, **settings: Any) -> dict[str, Any]:
    """Precision, recall and F. `read` is the component's way to get a Doc's verbs with their arguments."""
    frames, arguments = Tally(), Tally()
    for example in examples:
        if (gold := _gold(example.reference, read)) is not None:
            ours, theirs = _items(example.predicted, read(example.predicted)), _items(example.reference, gold)
            frames.add(ours[0], theirs[0])
            arguments.add(ours[1], theirs[1])
    # The table of `spacy evaluate` has only spaCy's own scores, and those named after its option --spans-key.
    names = {"subcat_args": arguments, "subcat_frames": frames}
    names |= {f"spans_{SPANS_KEY}": arguments, f"spans_{SPANS_KEY}_frames": frames}
    return {f"{name}_{measure}": value for name, tally in names.items() for measure, value in tally.scores().items()}


def _gold(reference: Doc, read: Read) -> list[Labels] | None:
    """None without a whole tree, tags and lemmas that we can read: the data may be there for another component."""
    if not reference.has_annotation("DEP", require_complete=True):
        return None
    try:
        return read(Doc(reference.vocab).from_dict(reference.to_dict(exclude=["user_data", "tensor", "spans"])))
    except SubcatError:
        return None


def _items(doc: Doc, occurrences: list[Labels]) -> tuple[list[Item], list[Item]]:
    """The frames, and the arguments that are words of the text."""
    place = list(accumulate((not character.isspace() for character in doc.text), initial=0))
    frames, arguments = [], []
    for each in occurrences:
        verb = place[each.start]
        frames.append(Item(verb, each.frame, verb, range(verb, verb + 1)))
        for argument in each.arguments:
            if argument.length:
                head = first = place[each.start + argument.offset]
                end = head + 1
                if argument.phrase_length:
                    first = place[start := each.start + argument.phrase_offset]
                    end = place[min(start + argument.phrase_length, len(place) - 1)]
                arguments.append(Item(verb, argument.slot, head, range(first, end)))
    return frames, arguments
