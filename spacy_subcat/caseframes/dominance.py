"""Which slot says most about a verb's meaning: the object of *raise*, the *on* phrase of *depend*."""

from math import sqrt
from typing import Final

from ..core.frames import SUBJECT
from .argument_structure import Argument, Arguments
from .space import WordSpace

# A slot's strength is sum(count * r / (1 + r)) / sqrt(size) over its nouns, where r = P(noun | slot) / P(noun).
# The subject's is multiplied by this, since senses often share subjects: whoever raises prices can raise questions.
SUBJECT_DISCOUNT: Final = 0.3


class Dominance:
    """A slot is strong if it often has nouns that are likelier there than in the corpus at large."""

    def __init__(self, space: WordSpace, uses: dict[Arguments, int], object_slot: str) -> None:
        counts: dict[Argument, int] = {}
        sizes: dict[str, int] = {}
        for arguments, trust in uses.items():
            for argument in arguments:
                sizes[argument.slot] = sizes.get(argument.slot, 0) + trust
                if argument.informative:
                    counts[argument] = counts.get(argument, 0) + trust
        self.attracted: set[Argument] = set()
        """The nouns that the verb draws. A word of time comes with any verb, and is not among them."""
        totals: dict[str, float] = {}
        for argument in sorted(counts):
            count, slot = counts[argument], argument.slot
            ratio = count / sizes[slot] * space.total / space.count(argument.word)
            discount = SUBJECT_DISCOUNT if slot == SUBJECT else 1.0
            totals[slot] = totals.get(slot, 0.0) + discount * count * ratio / (1 + ratio)
            if ratio > 1:
                self.attracted.add(argument)
        # Between a slot's total and its mean: where a rarer slot does occur, it may well be the better guide.
        self.strengths = {slot: total / sqrt(sizes[slot]) for slot, total in totals.items()}
        self.uses, self.object_slot = uses, object_slot

    @property
    def slot(self) -> str:
        """The slot that is dominant in most of the uses."""
        counts: dict[str, int] = {}
        for arguments, trust in self.uses.items():
            if argument := self.argument(arguments) or (arguments[0] if arguments else None):
                counts[argument.slot] = counts.get(argument.slot, 0) + trust
        return max(sorted(counts), key=counts.__getitem__, default="")

    def complement(self, arguments: Arguments) -> Argument | None:
        """The strongest argument of one use besides the subject."""
        best, most = None, -1.0
        for argument in arguments:
            strength = self.strengths.get(argument.slot, -1.0)
            if strength > most and argument.slot != SUBJECT and argument.word:
                best, most = argument, strength
        return best

    def argument(self, arguments: Arguments) -> Argument | None:
        """The dominant argument of one use. The subject can be that only where there is no object."""
        best = self.complement(arguments)
        if any(argument.slot == self.object_slot for argument in arguments):
            return best
        subject = next((a for a in arguments if a.slot == SUBJECT and a.word), None)
        if subject and (best is None or self.strengths.get(SUBJECT, 0.0) > self.strengths[best.slot]):
            return subject
        return best
