"""`Facts`: the word lists, tables and switches by which the general rules are fitted to a language."""

from collections.abc import Collection, Mapping, Sequence
from typing import ClassVar

from . import families
from .adpositions import Spellings

Words = Collection[str]


class Facts:
    """The attributes of a `Language`, with values that suit any. Its subclasses override those that differ.

    Attributes:
        code: The ISO 639 code that it was made for.
        name: Its name in English, for the dictionary's title.
        default_model: The parser for raw text where the user names none.
        common_words: A few very frequent words, to notice a corpus in another language.
        is_distinctive: Whether no other language is close to it, so that text full of its stop words must be in it.
        labels: Dependency labels beyond UD's, which `normalize` turns into UD's.
        renamed_labels: Labels beyond UD's that only need UD's name, with that name.
        label_scheme: Where those labels come from, for the error that they give in another language.
        negations: Words that negate a verb, besides those with `Polarity=Neg`.
        wh_words: Question and relative words, besides those with `PronType=Int` or `Rel`.
        question_marks: Complementizers that open an indirect question: *whether*.
        complementizers: A clause with one of these is recorded even if the parser calls it adverbial.
        reflexives: Markers that make a verb of their own, besides those labelled `expl:pv`.
        light_verb_labels: Those of a noun or adjective that makes one predicate with its verb: *मदद करना*.
        adverb_kinds: Adverbs and bare nouns that say where, when or how, with `place`, `time`, `manner` or `degree`.
        subject_control: Verbs whose subject, not their object, is that of their infinitive: *promise*.
        place_slots: The slots of phrases that can say where, or where to.
        speech_verbs: Set into a sentence without a complement, these report it, whatever the punctuation.
        expletives: Pronouns that parsers label as subjects even where they are empty: *it seems*.
        person_nouns: A few common nouns for people, by which similarity finds the others.
        person_pronouns: The pronouns that stand only for people.
        thing_pronouns: The pronouns that don't stand for people.
        variants: Adpositions and complementizers that share another's slot, with that other.
        complex_adpositions: Those of several words that trees take apart, from `adpositions.spellings`.
        case_names: A case's name in slots, where that isn't its UD name in lower case.
        phrase_types: The type of phrase that fills a slot, where the slot's name doesn't start with that type.
        object_slot: What the subject of a passive is with the active verb.
        indirect_object_slots: Those of a recipient without an adposition: "give *her* a book".
        recipient_slot: That of a recipient with one, if any verb that has the first kind can have it too.
        recipient_pronouns: The lemmas of pronouns that are hardly ever in the first of those slots by a parser's error.
        subject_case: The usual case of a subject.
        object_case: The usual case of a direct object.
        core_slots: Arguments under any label: parsers call many a bare dative oblique, but it is seldom an adjunct.
        has_fixed_order: Whether arguments follow their verb and come before its adjuncts.
        drops_subjects: Whether a finite verb can do without a subject word.
        drops_objects: Whether a transitive verb often leaves its object unsaid.
        has_clear_passive: Whether all that `is_passive` finds is one, and never a deponent or an active participle.
        uninflected_verbs: Verbs that lack a verb's forms, or are nouns as well: *trzeba*, *szkoda*.
        verb_prefixes: Those that make a verb of a verb, and leave its inflection as it is: *re*print.
        negative_prefix: A pattern for the start of a participle that is negated, and so no verb's: *un*disclosed.
    """

    name: ClassVar[str] = ""
    default_model: ClassVar[str] = ""
    common_words: ClassVar[Words] = frozenset()
    is_distinctive: ClassVar[bool] = False
    labels: ClassVar[Words] = frozenset()
    renamed_labels: ClassVar[Mapping[str, str]] = {}
    label_scheme: ClassVar[str] = ""
    negations: ClassVar[Words] = frozenset()
    wh_words: ClassVar[Words] = frozenset()
    question_marks: ClassVar[Words] = frozenset()
    complementizers: ClassVar[Words] = frozenset()
    reflexives: ClassVar[Words] = frozenset()
    light_verb_labels: ClassVar[Words] = frozenset({"compound:lvc", "compound"})
    adverb_kinds: ClassVar[Mapping[str, str]] = {}
    subject_control: ClassVar[Words] = frozenset()
    place_slots: ClassVar[Words] = frozenset()
    speech_verbs: ClassVar[Words] = frozenset()
    expletives: ClassVar[Words] = frozenset()
    person_nouns: ClassVar[Words] = frozenset()
    person_pronouns: ClassVar[Words] = frozenset()
    thing_pronouns: ClassVar[Words] = frozenset()
    variants: ClassVar[Mapping[str, str]] = {}
    complex_adpositions: ClassVar[Spellings] = {}
    case_names: ClassVar[Mapping[str, str]] = {}
    phrase_types: ClassVar[Mapping[str, str]] = {"postp": "prepnp", "pp": "prepnp", "obj": "np", "obj2": "np"}
    object_slot: ClassVar[str] = "obj"
    indirect_object_slots: ClassVar[Sequence[str]] = ("obj2", "np:dat")
    recipient_slot: ClassVar[str] = ""
    recipient_pronouns: ClassVar[frozenset[str]] = frozenset()
    subject_case: ClassVar[str] = "nom"
    object_case: ClassVar[str] = "acc"
    core_slots: ClassVar[Words] = frozenset({"np:dat"})
    has_fixed_order: bool = False
    drops_subjects: ClassVar[bool] = True
    drops_objects: ClassVar[bool] = False
    has_clear_passive: ClassVar[bool] = False
    uninflected_verbs: ClassVar[Words] = frozenset()
    verb_prefixes: ClassVar[Words] = frozenset()
    negative_prefix: ClassVar[str] = ""

    def __init__(self, code: str) -> None:
        self.code = code
        self.has_fixed_order |= code in families.FIXED_ORDER
