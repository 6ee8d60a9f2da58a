"""Says what kind of thing fills a slot: its class label, if one is true of it, and whether it is mostly people."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ..core.observation import Dependent
from ..core.use import Use
from ..languages import Language
from .argument_structure import vague_kind
from .fillers import by_count
from .similarity.base import KnowsClasses, Similarity
from .similarity.classes import DOUBT, MIN_WORDS
from .similarity.inventory import AGENT, INSTITUTION, PERSON
from .space import WordSpace

CLAUSE, NUMBER = "clause", "number"
NOUN_TAGS = ("NOUN", "ADJ", "")
# A slot is labelled `clause`, `number` or `person` if this share of its fillers are such.
MOST = 0.75
# For `person`, that is of those that can be told from things, and the people must be this share of all.
TOLD = 0.4
# `person` becomes `person or institution` if this share are institutions.
SOME = 0.15
# Otherwise its commonest nouns give the label, if nouns are this share of its fillers.
NOUN_SHARE = 0.5
LABEL_NOUNS = 30
# A noun that no wordnet has is taken for a person if it is this near, by `WordSpace.level`, to `person_nouns`.
# That is good enough to choose between *someone* and *something*, but not for a label.
PERSON_LEVEL = 0.25


@dataclass
class Filling:
    """The fillers of one slot in a group of uses, by what they are. Those that were only understood are left out."""

    size: int = 0
    nouns: Counter[str] = field(default_factory=Counter)
    kinds: Counter[str] = field(default_factory=Counter)
    """The others by their kind: `pronoun`, `name`, `number`, `clause` ..."""
    persons: Counter[str] = field(default_factory=Counter)
    """The words of any kind that surely stand for people."""
    institutions: Counter[str] = field(default_factory=Counter)
    likely_persons: int = 0
    things: float = 0
    """A pronoun like *it* counts half, since it stands for institutions too."""


@dataclass
class SlotLabeller:
    language: Language
    similarity: Similarity
    space: WordSpace
    _animacy: dict[str, str] = field(default_factory=dict)

    def fillings(self, uses: Sequence[Use]) -> dict[str, Filling]:
        slots: dict[str, Filling] = {}
        for _, arguments in uses:
            for argument in arguments:
                filling = slots.get(argument.slot) or slots.setdefault(argument.slot, Filling())
                if argument.filler:
                    self._add(filling, argument)
        return slots

    def _add(self, filling: Filling, argument: Dependent) -> None:
        word, kind = argument.filler, self._kind(argument)
        filling.size += 1
        if kind:
            filling.kinds[kind] += 1
        else:
            filling.nouns[word] += 1
        if kind not in ("", "pronoun", "name", "quantity"):
            filling.things += 1
            return
        is_person = self.language.is_person(argument)
        animacy = "" if is_person or kind in ("pronoun", "name") else self._animacy_of(word)
        if is_person or (animacy == PERSON and is_person is None):
            filling.persons[word] += 1
        elif animacy == INSTITUTION:
            filling.institutions[word] += 1
        elif is_person is None and (animacy == AGENT or kind == "name"):
            filling.likely_persons += 1
        elif kind != "pronoun":
            filling.things += 1
        elif is_person is False:
            filling.things += 0.5

    def _kind(self, argument: Dependent) -> str:
        """Empty for a noun or an adjective."""
        word, language = argument.filler, self.language
        if argument.complement:
            return CLAUSE
        if word in language.thing_pronouns or word in language.person_pronouns:
            return vague_kind(argument) or "pronoun"
        return vague_kind(argument) or ("" if argument.pos in NOUN_TAGS or argument.type == "adjp" else "other")

    def _animacy_of(self, noun: str) -> str:
        """`person`, `institution`, `person or institution` for a guess, or empty for a thing."""
        if noun not in self._animacy:
            classes = self.similarity.classes(noun) if isinstance(self.similarity, KnowsClasses) else {}
            person, institution = classes.get(PERSON, 0), classes.get(INSTITUTION, 0)
            if person + institution >= 0.5:
                self._animacy[noun] = PERSON if person >= institution else INSTITUTION
            else:
                self._animacy[noun] = AGENT if not classes and noun in self._like_persons else ""
        return self._animacy[noun]

    @cached_property
    def _like_persons(self) -> set[str]:
        return like_persons(self.space, self.language)

    def label(self, filling: Filling) -> str:
        """Empty unless enough of the fillers, and enough different ones, support one."""
        kinds, nouns = filling.kinds, filling.nouns
        if filling.size < MIN_WORDS:
            return ""
        for kind in (CLAUSE, NUMBER):
            if kinds[kind] >= MOST * filling.size:
                return kind
        if label := _agent_label(filling):
            return label
        if len(nouns) < MIN_WORDS or nouns.total() < NOUN_SHARE * filling.size:
            return ""
        label = self.similarity.label(dict(by_count(nouns)[:LABEL_NOUNS]))
        # The nouns alone can't overrule what all the fillers show.
        has_persons = filling.persons.total() > (1 - MOST) * filling.size
        is_ours = isinstance(self.similarity, KnowsClasses)
        return "" if is_ours and (has_persons or label in (PERSON, INSTITUTION, AGENT)) else label


def like_persons(space: WordSpace, language: Language) -> set[str]:
    """The words that fill the same slots as the language's nouns for people."""
    cosines = space.vectors[1:] @ space.mean(dict.fromkeys(language.person_nouns, 1))
    is_near = cosines > space.level(PERSON_LEVEL) * space.lengths[1:].clip(1)
    return {word for word, near in zip(space.words, is_near, strict=True) if near}


def _agent_label(filling: Filling) -> str:
    """Names and pronouns like *they* may be anything, so they are taken to be like the rest."""
    persons, institutions = filling.persons.total(), filling.institutions.total()
    agents = persons + institutions
    if len(filling.persons | filling.institutions) < MIN_WORDS or agents < TOLD * filling.size:
        return ""
    if agents < filling.kinds["name"] or agents < MOST * (agents + filling.things + DOUBT):
        return ""
    return PERSON if institutions < SOME * agents else INSTITUTION if persons < SOME * agents else AGENT


def is_mostly_persons(filling: Filling, unspoken: int = 0) -> bool:
    """Whether it is *someone* rather than *something*. `unspoken` people show only in the verb's form."""
    agents = filling.persons.total() + filling.institutions.total() + filling.likely_persons + unspoken
    return agents > filling.things
