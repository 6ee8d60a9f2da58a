"""Which slot says most about a verb's meaning: the object of *raise*, the *on* phrase of *depend*."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from math import sqrt

from ..frames import SUBJECT
from .space import WordSpace
from .structure import OBJECTS, Argument, Arguments

# Whoever can raise a price can raise a question.
SUBJECT_DISCOUNT = 0.3


class Dominance:
    """A slot is strong if it often has nouns that are likelier there than in the corpus at large."""

    def __init__(self, space: WordSpace, uses: Mapping[Arguments, int]) -> None:
        counts: Counter[Argument] = Counter()
        sizes: Counter[str] = Counter()
        for arguments, trust in uses.items():
            for argument in arguments:
                counts[argument] += trust
                sizes[argument.slot] += trust
        self.attracted: set[Argument] = set()
        """The nouns that the verb draws. A word of time comes with any verb, and is not among them."""
        totals: dict[str, float] = defaultdict(float)
        for argument, count in sorted(counts.items()):
            if argument.telling:
                ratio = count / sizes[argument.slot] * space.total / space.count(argument.word)
                discount = SUBJECT_DISCOUNT if argument.slot == SUBJECT else 1
                totals[argument.slot] += discount * count * ratio / (1 + ratio)
                if ratio > 1:
                    self.attracted.add(argument)
        # Between a slot's total and its mean: where a rarer slot does occur, it may well be the better guide.
        self.strengths = {slot: total / sqrt(sizes[slot]) for slot, total in totals.items()}
        self.uses = uses

    @property
    def slot(self) -> str:
        """The slot that is dominant in most of the uses."""
        counts: Counter[str] = Counter()
        for arguments, trust in self.uses.items():
            if argument := self.argument(arguments) or next(iter(arguments), None):
                counts[argument.slot] += trust
        return max(sorted(counts), key=counts.__getitem__, default="")

    def complement(self, arguments: Arguments) -> Argument | None:
        """The strongest argument of one use besides the subject."""
        found = [a for a in arguments if a.slot != SUBJECT and a.word and a.slot in self.strengths]
        return max(found, key=lambda argument: self.strengths[argument.slot], default=None)

    def argument(self, arguments: Arguments) -> Argument | None:
        """The dominant argument of one use. The subject can be that only where there is no object."""
        best = self.complement(arguments)
        if any(argument.slot in OBJECTS for argument in arguments):
            return best
        subject = next((a for a in arguments if a.slot == SUBJECT and a.word), None)
        if subject and (best is None or self.strengths.get(SUBJECT, 0) > self.strengths[best.slot]):
            return subject
        return best
