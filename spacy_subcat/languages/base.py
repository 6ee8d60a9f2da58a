"""Rules for any language with UD annotation. A language's module overrides what differs.

There are two kinds of method. Those that take a tree say what stood in the sentence. Those that
take an observation read it as a frame of the active, affirmative verb, and see no tree.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Final

from mypy_extensions import mypyc_attr

from ..core.entry import Constraint
from ..core.frames import SUBJECT, join_slots, slot_name
from ..core.observation import Dependent, Observation
from ..core.tree import Features, Tree, lower

if TYPE_CHECKING:
    from .shallow import ShallowParser

Words = Collection[str]
Reading = tuple[str, str | None]
"""A dependent's slot, and its alternative if the sentence allows two."""

AUXILIARIES: Final = frozenset({"aux", "aux:pass"})
SUBJECTS: Final = frozenset({"nsubj", "nsubj:pass", "csubj", "csubj:pass"})
PASSIVE_SUBJECTS: Final = frozenset({"nsubj:pass", "csubj:pass"})
PASSIVE_SIGNS: Final = PASSIVE_SUBJECTS | {"aux:pass", "obl:agent"}
NOMINALS: Final = frozenset({"np", "nump", "adjp"})
PREPOSITIONALS: Final = frozenset({"prepnp", "prepnump", "prepadjp"})

NUMBERS: Final = {"Sing": "sg", "Plur": "pl", "Ptan": "pl", "Coll": "sg", "Dual": "du"}
GENDERS: Final = {"Masc": "m", "Fem": "f", "Neut": "n", "Com": "c"}
PERSONS: Final = {"1": "pri", "2": "sec", "3": "ter"}
VERB_FORMS: Final = {"Inf": "inf", "Sup": "inf", "Part": "part", "Ger": "part", "Vnoun": "part", "Conv": "conv"}


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def value_of(feats: Features, name: str, values: dict[str, str]) -> str:
    """Our name for a feature's value; empty if the word lacks it."""
    value = feats.get(name)
    return "" if value is None else values.get(value, "")


def name_slots(observation: Observation) -> None:
    """Give its slots names that the frame notation can hold, in place."""
    for dependent in observation.dependents:
        word = dependent.filler if dependent.type == "prt" else dependent.marker
        if dependent.alternative:
            dependent.alternative = slot_name(dependent.alternative, word)
        if (name := slot_name(dependent.slot, word)) != dependent.slot:
            dependent.slot = name
            observation.frame = join_slots([each.slot for each in observation.dependents])


@mypyc_attr(allow_interpreted_subclasses=True)
class Language:
    """Any UD language. Its slots are English's, with the case added unless it is the accusative."""

    common_words: ClassVar[Words] = frozenset()
    """A few very frequent words, to notice a corpus in another language."""
    labels: ClassVar[Words] = frozenset()
    """Dependency labels beyond UD's, which `normalize` turns into UD's."""
    renamed_labels: ClassVar[Mapping[str, str]] = {}
    """Those that only need UD's name."""
    negations: ClassVar[Words] = frozenset()
    """Words that negate a verb, besides those with `Polarity=Neg`."""
    wh_words: ClassVar[Words] = frozenset()
    """Question and relative words, besides those with `PronType=Int` or `Rel`."""
    question_marks: ClassVar[Words] = frozenset()
    """Complementizers that open an indirect question: *whether*."""
    complementizers: ClassVar[Words] = frozenset()
    """A clause with one of these is recorded even if the parser calls it adverbial."""
    reflexives: ClassVar[Words] = frozenset()
    """Markers that make a verb of their own, besides those labelled `expl:pv`."""
    expletives: ClassVar[Words] = frozenset()
    """Pronouns that parsers label as subjects even where they are empty: *it seems*."""
    person_nouns: ClassVar[Words] = frozenset()
    """A few common nouns for people, by which similarity finds the others."""
    thing_pronouns: ClassVar[Words] = frozenset()
    """The pronouns that don't stand for people."""
    variants: ClassVar[Mapping[str, str]] = {}
    """Adpositions and complementizers that share another's slot."""
    case_names: ClassVar[Mapping[str, str]] = {}
    """Where a case isn't called by its UD name in lower case."""
    object_slot: ClassVar[str] = "obj"
    """What the subject of a passive is with the active verb."""
    indirect_object_slots: ClassVar[Sequence[str]] = ("obj2", "np:dat")
    """Those of a recipient without an adposition: "give *her* a book"."""
    subject_case: ClassVar[str] = "nom"
    object_case: ClassVar[str] = "acc"
    core_slots: ClassVar[Words] = frozenset({"np:dat"})
    """Arguments under any label: parsers call many a bare dative oblique, but it is hardly ever an adjunct."""
    has_fixed_order: ClassVar[bool] = False
    """Whether arguments follow their verb and come before its adjuncts."""
    drops_subjects: ClassVar[bool] = True
    """Whether a finite verb can do without a subject word."""

    def __init__(self, code: str) -> None:
        self.code = code

    # What stood in the sentence

    def shallow_parser(self) -> "type[ShallowParser] | None":
        """The cues that give a tree to a sentence with only tags, if the language has any."""
        return None

    def normalize(self, tree: Tree) -> None:
        """Bring a parser's or a treebank's own habits to plain UD, in place."""

    def is_verb(self, tree: Tree, word: int) -> bool:
        """Whether a verb, auxiliary or participle has a frame of its own here."""
        if tree.label[word] in AUXILIARIES:
            return False
        if tree.upos[word] == "VERB":
            return True
        if tree.upos[word] == "AUX":
            return bool(tree.child(word, ("xcomp:pred", "obj", "obl", "ccomp")))
        return tree.feats[word].get("VerbForm") == "Part" and bool(tree.child(word, ("aux:pass",)))

    def verb_lemma(self, tree: Tree, verb: int) -> str:
        return lower(tree.lemma[verb])

    def finite_word(self, tree: Tree, verb: int) -> int:
        """The word that carries a clause's tense and agreement: an auxiliary, or the verb."""
        for child in tree.children[verb]:
            if tree.label[child] in AUXILIARIES and tree.feats[child].get("VerbForm") == "Fin":
                return child
        return verb

    def verb_form(self, tree: Tree, verb: int) -> str:
        feats = tree.feats[self.finite_word(tree, verb)]
        if feats.get("Mood", "").startswith("Imp"):
            return "impt"
        if feats.get("Person") == "0":
            return "imps"
        return VERB_FORMS.get(feats.get("VerbForm", ""), "fin")

    def is_passive(self, tree: Tree, verb: int) -> bool:
        feats = tree.feats[verb]
        if feats.get("Voice") == "Pass" or tree.child(verb, PASSIVE_SIGNS):
            return True
        # "el libro escrito ayer"
        is_past_participle = feats.get("VerbForm") == "Part" and feats.get("Tense") == "Past"
        return is_past_participle and "Voice" not in feats and tree.label[verb] in ("acl", "amod")

    def is_negation(self, tree: Tree, word: int) -> bool:
        return lower(tree.form[word]) in self.negations or (
            tree.feats[word].get("Polarity") == "Neg" and tree.label[word].startswith(("advmod", "aux"))
        )

    def is_wh(self, tree: Tree, word: int) -> bool:
        kind = tree.feats[word].get("PronType", "")
        return "Int" in kind or "Rel" in kind or tree.lemma[word].lower() in self.wh_words

    def verb_agreement(self, tree: Tree, verb: int) -> tuple[str, str, str]:
        """Number, gender and person. An auxiliary or a clitic overrides the verb itself."""
        number, gender, person = self.agreement(tree.feats[verb])
        for child in tree.children[verb]:
            if tree.label[child] in AUXILIARIES:
                its_number, its_gender, its_person = self.agreement(tree.feats[child])
                number, gender, person = its_number or number, gender or its_gender, its_person or person
        return number, gender, person

    def agreement(self, feats: Features) -> tuple[str, str, str]:
        return value_of(feats, "Number", NUMBERS), self.gender(feats), value_of(feats, "Person", PERSONS)

    def gender(self, feats: Features) -> str:
        return value_of(feats, "Gender", GENDERS)

    def case(self, tree: Tree, word: int) -> str:
        name = tree.feats[word].get("Case", "").split(",")[0]
        return self.case_names.get(name) or name.lower()

    def marker(self, tree: Tree, word: int) -> str:
        """An adposition or complementizer, with the rest of it if it has several words: `na_temat`."""
        lemma = lower(tree.lemma[word] or tree.form[word])
        for child in tree.children[word]:
            if tree.label[child] == "fixed":
                lemma += "_" + tree.form[child].lower()
        return lemma

    def nonfinite_type(self, tree: Tree, verb: int, marker: str) -> str:
        """The phrase type of a clause without a finite verb. Empty if it is no dependent to record."""
        return "infp" if self.verb_form(tree, verb) == "inf" else "adjp"

    def fills_gap(self, tree: Tree, antecedent: int, is_infinitive: bool) -> bool:
        """Whether a noun can be the missing object of its relative clause: "the book I read"."""
        return True

    # How it is read

    def read(self, observation: Observation) -> None:
        """Set an observation's key, slots, frame and kind of subject from what stood on the surface."""
        observation.dependents.extend(self.understood(observation))
        for dependent in observation.dependents:
            slot, alternative = self.reading(observation, dependent)
            if dependent.link == "possible":
                slot, alternative = "", slot
            dependent.slot, dependent.alternative = slot, alternative
        observation.frame = join_slots([dependent.slot for dependent in observation.dependents])
        name_slots(observation)
        observation.subject = self.subject_kind(observation)
        observation.verb, observation.alternative = self.verb_key(observation)

    def understood(self, observation: Observation) -> list[Dependent]:
        """Dependents that the verb's form implies: a passive has an object, named or not."""
        if observation.voice == "pass" and not any(d.relation in SUBJECTS for d in observation.dependents):
            return [Dependent("np", "nsubj:pass", link="shared")]
        return []

    def reading(self, observation: Observation, dependent: Dependent) -> Reading:
        relation = dependent.relation
        if dependent.type == "sie" or relation == "expl":
            return "", None
        if relation in SUBJECTS:
            if observation.voice == "act":
                return SUBJECT, None
            if relation.startswith("nsubj"):
                return self.passive_subject(observation)
        elif relation == "obl:agent":
            return SUBJECT, None
        return self.slot(observation, dependent)

    def passive_subject(self, observation: Observation) -> Reading:
        return self.object_slot, None

    def slot(self, observation: Observation, dependent: Dependent) -> Reading:
        """The slot of a dependent other than the subject."""
        kind, case = dependent.type, dependent.case
        if kind == "prt":
            return f"prt:{dependent.filler}", None
        if kind not in NOMINALS and kind not in PREPOSITIONALS:
            return kind, None
        plain = case in ("", "nom", "acc")
        if dependent.relation == "obj" and plain:
            return "obj", None
        if kind in PREPOSITIONALS:
            return f"pp:{dependent.marker}" + ("" if plain else f":{case}"), None
        if dependent.relation == "xcomp:pred":
            return "pred", None
        if not plain:
            return f"np:{case}", None
        return ("obj2" if dependent.relation == "iobj" else "advp"), None

    def subject_kind(self, observation: Observation) -> str:
        kind = ""
        for dependent in observation.dependents:
            if dependent.relation == "expl":
                return "expletive" if observation.voice == "act" else ""
            if dependent.slot == SUBJECT:
                kind = "clausal" if dependent.relation.startswith("csubj") else "nominal"
        if kind or observation.voice == "pass" or observation.form != "fin" or not self.drops_subjects:
            return kind
        # Only the default agreement, third person singular neuter, can mean that there is no subject.
        agrees = observation.person in ("pri", "sec") or observation.number == "pl"
        return "nominal" if agrees or observation.gender not in ("", "n") else "none"

    def verb_key(self, observation: Observation) -> Reading:
        """The verb's entry in the lexicon, and the alternative if the sentence allows two."""
        lemma = observation.lemma or observation.word.lower()
        for dependent in observation.dependents:
            if dependent.type == "sie" and dependent.relation == "expl:pv":
                marker = f" {dependent.lemma}"  # some lemmatizers have it in the lemma too
                return lemma.removesuffix(marker) + marker, None
        return lemma, None

    def likely_key(self, lemma: str, word: str) -> str:
        """The key that a verb would have if a reflexive marker or a preverb near it were its own."""
        return f"{lemma} {word}" if word in self.reflexives else word + lemma

    # What only the corpus can tell

    def repair_lemmas(self, counts: Mapping[tuple[str, str], int]) -> dict[tuple[str, str], str | None]:
        """From the counts of (lemma, word in lower case): better lemmas, or None for what is no verb.

        A word without a lemma gets the one that it has elsewhere.
        """
        lemmas: dict[str, Counter[str]] = defaultdict(Counter)
        for (lemma, word), count in sorted(counts.items()):
            if lemma:
                lemmas[word][lemma] = count
        return {
            (lemma, word): lemmas[word].most_common(1)[0][0] if word in lemmas else word
            for lemma, word in counts
            if not lemma
        }

    def constraints(self, observations: Sequence[Observation], norms: Mapping[str, float]) -> list[Constraint]:
        """What a verb demands beyond its frames. `norms` has the `tally` of all verbs, added up."""
        return []

    def tally(self, observations: Sequence[Observation]) -> Counter[str]:
        """Counts from one verb's observations, against whose corpus totals `constraints` compares a verb."""
        return Counter()
