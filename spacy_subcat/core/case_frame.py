"""Case frames as the lexicon keeps them: clusters of similar uses of a verb, with the words that fill each slot."""

from dataclasses import dataclass, field

from .example import Example


@dataclass(slots=True)
class Filler:
    word: str
    count: int
    log_dice: float = 0.0
    """14 + log2(2 × count / (the slot's count + the word's count)): 14 if neither occurs without the other."""


@dataclass
class CaseSlot:
    slot: str
    count: int
    fillers: list[Filler]
    """The commonest first."""
    label: str = ""
    """The class of its fillers, such as `money`; empty if no class is true of them."""
    repeats: dict[str, int] = field(default_factory=dict)
    """How much of each filler's count is repeats of a sentence. The empty word is one that was only understood."""

    @property
    def typical(self) -> list[Filler]:
        """The fillers by logDice, which puts *question* before *it*."""
        return sorted(self.fillers, key=lambda filler: -filler.log_dice)


@dataclass
class FrameCount:
    """How many of a case frame's uses have one frame."""

    frame: str
    count: int
    repeats: int = 0
    """How many of them are in repeated sentences."""


@dataclass
class CaseFrame:
    """A cluster of similar uses of a verb, with the words that fill each of its slots."""

    name: str
    """Like `burn:2`: the verb's second commonest case frame, repeats aside."""
    count: int
    slots: list[CaseSlot]
    examples: list[Example] = field(default_factory=list)
    construction: str = ""
    """What sets it apart, if anything: a particle (`prt:up`), a complement (`finite`, `infinitive`, `ing`, `pred`),
    or a phrase in the place of an object (`pp:for`)."""
    dominant: str = ""
    """The slot that says most about its meaning."""
    idiom: str = ""
    """The usual words of an idiom or a light verb, like `put an end to`."""
    fixed: str = ""
    """An idiom's filler of the dominant slot."""
    repeats: int = 0
    """How many of `count` are repeats of a sentence, and so were no evidence."""
    heading: str = ""
    """Its pattern in words, unlike the verb's others: `someone raises a price, rate, tax (by, to)`."""
    frames: list[FrameCount] = field(default_factory=list)
    """The frames of its uses, the commonest first. Their counts add up to `count`."""
    substitutes: list[str] = field(default_factory=list)
    """Verbs that could stand in its place, the likeliest first."""
    forms: list[str] = field(default_factory=list)
    """Those that an idiom's phrase may have: its characters before the head and in it, and its number (`3+3 sg`)."""
    phrasal: str = ""
    """The usual words of a phrasal verb, like `put up with`, for a case frame with a particle that is no idiom."""
    gloss: str = ""
    """What it means, as the user's table of decisions says."""

    def slot(self, name: str) -> CaseSlot | None:
        return next((slot for slot in self.slots if slot.slot == name), None)


@dataclass
class Alternation:
    """The same words fill one slot in some uses of a verb and another in others: *burn a candle*, *a candle burns*.

    If neither slot is the subject or an object, each changes places with the object: *load hay on it*, *it with hay*.
    """

    slot: str
    other_slot: str
    strength: float
    """From 0 to 1: how far the words of the two slots are alike."""
    fillers: list[str]
    """The words that best show it."""
    case_frames: list[str] = field(default_factory=list)
    """The case frames where those words most often fill `slot` and `other_slot`."""
    kind: str = ""
    """`causative`, `dative`, `locative` or `reflexive`; empty for any other."""
    other_verb: str = ""
    """The verb that has `other_slot`, if that is another: *otworzyć się* for *otworzyć*, and the reverse."""
