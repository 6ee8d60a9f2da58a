"""What one occurrence of a verb was seen with. A feature that is absent is an empty string.

A build makes millions of these records. They have their own `__init__` because a generated one isn't compiled.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from .frames import NO_SLOTS

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

NUMBER: Final = "<num>"


@mypyc_attr(serializable=True, acyclic=True)
@dataclass(slots=True, init=False)
class Dependent:
    """A phrase that depends on the verb: first as it stood, then as it is read."""

    type: str
    """np, nump, adjp, prepnp, prepnump, prepadjp, advp, infp, cp, kp, or, sie; also bare, ing, prt."""
    relation: str
    """Its UD label."""
    lemma: str
    """The semantic head. Empty for a dependent that is only understood, like a dropped object."""
    marker: str
    """The syntactic head where that is another word: adposition, numeral, complementizer, wh-word."""
    case: str
    number: str
    gender: str
    person: str
    aspect: str
    filler: str
    """The word it stands for, in lower case: a relative pronoun's antecedent, `<num>` for a number."""
    pos: str
    """The filler's part of speech."""
    offset: int
    """Characters from the start of the verb to the start of the head word."""
    length: int
    """Characters in the head word."""
    link: str
    """Empty for the verb's own dependent; `shared` where it is understood from a conjunct, an
    antecedent or a controller; `possible` where the sentence leaves that open."""
    slot: str
    """Its slot with the active, affirmative verb; `sbj` for the subject; empty for none."""
    alternative: str | None
    """The other slot (or empty, for none) where the sentence allows two. Corpus counts decide."""

    def __init__(
        self, type: str, relation: str = "", lemma: str = "", marker: str = "", case: str = "", number: str = "",
        gender: str = "", person: str = "", aspect: str = "", filler: str = "", pos: str = "", offset: int = 0,
        length: int = 0, link: str = "", slot: str = "", alternative: str | None = None,
    ) -> None:  # fmt: skip
        self.type, self.relation, self.lemma, self.marker = type, relation, lemma, marker
        self.case, self.number, self.gender, self.person, self.aspect = case, number, gender, person, aspect
        self.filler, self.pos, self.offset, self.length = filler, pos, offset, length
        self.link, self.slot, self.alternative = link, slot, alternative


@mypyc_attr(serializable=True, acyclic=True)
@dataclass(slots=True, init=False)
class Source:
    """The sentence that an observation was made in."""

    file: str
    sent_id: str
    text: str
    meta: str
    """The sentence's metadata, as a JSON object."""
    words: int
    """Its length, punctuation aside."""
    verbs: int
    """Its number of observations."""

    def __init__(
        self, file: str = "", sent_id: str = "", text: str = "", meta: str = "{}", words: int = 0, verbs: int = 0
    ) -> None:
        self.file, self.sent_id, self.text, self.meta, self.words, self.verbs = file, sent_id, text, meta, words, verbs


@mypyc_attr(serializable=True, acyclic=True)
@dataclass(slots=True, init=False)
class Observation:
    """One occurrence of a verb."""

    lemma: str
    """Without a reflexive marker. Empty where the input has no lemma."""
    word: str
    """The verb as written."""
    polarity: str
    """aff or neg."""
    form: str
    """fin, impt (imperative), inf, imps (impersonal), part (participle or gerund), conv (converb)."""
    voice: str
    """act or pass."""
    number: str
    gender: str
    person: str
    definite: bool
    """Whether the verb agrees with a definite object, as in Hungarian."""
    under_negation: bool
    """Whether it is the infinitive of a negated verb."""
    relation: str
    """The verb's own UD label."""
    start: int
    """Where the verb starts: in `source.text`, or in the Doc's text if read from a token."""
    token_id: int
    """The verb's place in its sentence, from 1."""
    verb: str
    """The lexicon key: `bać się`, `bejelent`."""
    alternative: str | None
    """The other key where the sentence allows two: impersonal *mówi się* may be `mówić`."""
    frame: str
    """The slots of all dependents."""
    subject: str
    """nominal, clausal, expletive or none; empty where this form of the verb doesn't tell."""
    dependents: list[Dependent]
    source: Source | None
    """Set on observations that come from a corpus file or a store."""

    def __init__(
        self, lemma: str, word: str = "", polarity: str = "aff", form: str = "fin", voice: str = "act",
        number: str = "", gender: str = "", person: str = "", definite: bool = False, under_negation: bool = False,
        relation: str = "", start: int = 0, token_id: int = 0, verb: str = "", alternative: str | None = None,
        frame: str = NO_SLOTS, subject: str = "", dependents: list[Dependent] | None = None,
        source: Source | None = None,
    ) -> None:  # fmt: skip
        self.lemma, self.word, self.polarity, self.form, self.voice = lemma, word, polarity, form, voice
        self.number, self.gender, self.person = number, gender, person
        self.definite, self.under_negation = definite, under_negation
        self.relation, self.start, self.token_id = relation, start, token_id
        self.verb, self.alternative, self.frame, self.subject = verb, alternative, frame, subject
        self.dependents, self.source = [] if dependents is None else dependents, source

    def token(self, doc: "Doc", dependent: Dependent | None = None) -> "Token | None":
        """The verb's token in its Doc, or the head of one of its dependents, if that is a word."""
        if dependent is not None and not dependent.length:
            return None
        return token_at(doc, self.start + (dependent.offset if dependent else 0))


def token_at(doc: "Doc", character: int) -> "Token | None":
    """None outside the text, where a dependent can be once a part of a Doc has become a Doc of its own."""
    span = doc.char_span(character, character + 1, alignment_mode="expand") if character >= 0 else None
    return span[0] if span else None
