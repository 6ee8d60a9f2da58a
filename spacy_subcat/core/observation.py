"""An observation: the record of one occurrence of a verb, with its dependents and the sentence that it stood in.

A feature that is absent is an empty string. Shards and Docs take their fields from these classes, so a new field
needs no other edit. It goes last, since Docs store values by position, and has a default, which is what older shards
and Docs open with. Its type is `str`, `int`, `float` or `bool`, or `str | None` with the default None.
"""

from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import mypyc_attr

from .frames import NO_SLOTS, join_slots, slot_name

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

NUMBER: Final = "<num>"


@mypyc_attr(serializable=True, acyclic=True)
@dataclass(slots=True)
class Dependent:
    """A phrase that depends on the verb: first as it stood, then as it is read."""

    type: str
    """np, nump, adjp, prepnp, prepnump, prepadjp, advp, infp, cp, kp, or, sie; also bare, ing, prt, lvc."""
    relation: str = ""
    """Its UD label."""
    lemma: str = ""
    """The semantic head. Empty for a dependent that is only understood, like a dropped object."""
    marker: str = ""
    """The syntactic head where that is another word: adposition, numeral, complementizer, wh-word."""
    case: str = ""
    number: str = ""
    gender: str = ""
    person: str = ""
    aspect: str = ""
    filler: str = ""
    """The word it stands for, in lower case: a relative pronoun's antecedent, `<num>` for a number."""
    pos: str = ""
    """The filler's part of speech."""
    offset: int = 0
    """Characters from the start of the verb to the start of the head word."""
    length: int = 0
    """Characters in the head word."""
    link: str = ""
    """Empty for the verb's own dependent; `shared` where it is understood from a conjunct, an
    antecedent or a controller; `possible` where the sentence leaves that open."""
    slot: str = ""
    """Its slot with the active, affirmative verb; `sbj` for the subject; empty for none."""
    alternative: str | None = None
    """The other slot (or empty, for none) where the sentence allows two. Corpus counts decide."""
    complement: str = ""
    """The type of clause that an adposition has in place of a noun: ing, infp, cp or kp."""
    kind: str = ""
    """What an adverbial without a marker says: manner, place, time, degree or measure."""
    phrase_offset: int = 0
    """Characters from the start of the verb to the start of the whole phrase, with its marker and conjuncts."""
    phrase_length: int = 0
    """Characters in the whole phrase; 0 where that isn't known."""
    conjuncts: str = ""
    """The heads of its further conjuncts, each as `offset:length`, with spaces between."""
    distance: int = 0
    """Words from the verb to the near end of the phrase: 1 right after it, -1 right before; 0 if unknown."""
    antecedent: int = 0
    """For a relative pronoun or a stranded adposition, the `offset` of the noun that it stands for; else 0."""


@mypyc_attr(serializable=True, acyclic=True)
@dataclass(slots=True)
class Source:
    """What is stored of the sentence that an observation was made in: its text and its place, but no tree."""

    file: str = ""
    sent_id: str = ""
    text: str = ""
    meta: str = "{}"
    """The sentence's metadata, as a JSON object."""
    words: int = 0
    """Its length, punctuation aside."""
    verbs: int = 0
    """Its number of observations."""


@mypyc_attr(serializable=True, acyclic=True)
@dataclass(slots=True)
class Observation:
    """One occurrence of a verb."""

    lemma: str
    """Without a reflexive marker. Empty where the input has no lemma."""
    word: str = ""
    """The verb as written."""
    polarity: str = "aff"
    """aff or neg."""
    form: str = "fin"
    """fin, impt (imperative), inf, imps (impersonal), part (participle or gerund), conv (converb)."""
    voice: str = "act"
    """act or pass; either for a passive form that may have an active's subject, as a deponent has."""
    number: str = ""
    gender: str = ""
    person: str = ""
    definite: bool = False
    """Whether the verb agrees with a definite object, as in Hungarian."""
    under_negation: bool = False
    """Whether it is the infinitive of a negated verb."""
    relation: str = ""
    """The verb's own UD label."""
    start: int = 0
    """Where the verb starts: in `source.text`, or in the Doc's text if read from a token."""
    token_id: int = 0
    """The verb's place in its sentence, from 1."""
    verb: str = ""
    """The lexicon key: `bać się`, `bejelent`."""
    alternative: str | None = None
    """The other key where the sentence allows two: impersonal *mówi się* may be `mówić`."""
    frame: str = NO_SLOTS
    """The slots of all dependents."""
    subject: str = ""
    """nominal, clausal, expletive or none; empty where this form of the verb doesn't tell."""
    dependents: list[Dependent] = field(default_factory=list)
    source: Source | None = None
    """Set on observations that come from a corpus file or a store."""
    parts: str = ""
    """The verb's other words, each as `offset:length`: a separated preverb, and auxiliaries written onto it."""

    def token(self, doc: "Doc", dependent: Dependent | None = None) -> "Token | None":
        """The verb's token in its Doc, or the head of one of its dependents, if that is a word."""
        if dependent is not None and not dependent.length:
            return None
        return token_at(doc, self.start + (dependent.offset if dependent else 0))

    def to_dict(self) -> dict[str, Any]:
        """Its fields as JSON values, with a dict for each dependent and for the source."""
        return asdict(self)


def name_slots(observation: Observation) -> None:
    """Give its slots names that the frame notation can hold, in place."""
    for dependent in observation.dependents:
        word = dependent.filler if dependent.type in ("prt", "lvc") else dependent.marker
        if dependent.alternative:
            dependent.alternative = slot_name(dependent.alternative, word)
        if (name := slot_name(dependent.slot, word)) != dependent.slot:
            dependent.slot = name
            observation.frame = join_slots([each.slot for each in observation.dependents])


def token_at(doc: "Doc", character: int) -> "Token | None":
    """None outside the text, where a dependent can be once a part of a Doc has become a Doc of its own."""
    span = doc.char_span(character, character + 1, alignment_mode="expand") if character >= 0 else None
    return span[0] if span else None
