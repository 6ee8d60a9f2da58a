"""`Language`: the rules for any language with Universal Dependencies (UD) annotation, which a subclass refines."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Final

from ..core.entry import Constraint
from ..core.frames import SUBJECT, join_slots
from ..core.observation import Dependent, Observation, name_slots
from ..core.tree import Features, Tree, lower
from . import families, verb_forms
from .adpositions import join_adpositions
from .facts import Facts
from .glosses import slot_kind, slot_marker
from .patterns import Pattern, cite_plainly
from .pronouns import pronoun_form
from .ud import ADVERB_TYPES, AUXILIARIES, GENDERS, NUMBERS, PERSONS, SUBJECTS

if TYPE_CHECKING:
    from .shallow import ShallowParser

Reading = tuple[str, str | None]
"""A dependent's slot, and its alternative if the sentence allows two."""

REFLEXIVE: Final = "sie"
"""The type of a reflexive marker, in every language. Stored observations have the Polish paper's name for it."""
NOMINALS: Final = frozenset({"np", "nump", "adjp"})
PREPOSITIONALS: Final = frozenset({"prepnp", "prepnump", "prepadjp"})
OBJECT_CASES: Final = frozenset({"", "nom", "acc", "abs"})
"""Those that a direct object has by rule in any language."""
IN_PLACE_OF_OBJECT: Final = SUBJECTS | {"obj", "obl:pass", "expl"}
"""With one of these, a passive hides no object: "talo myytiin", "it was paid for", "it is said that"."""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def is_negated(observation: Observation) -> bool:
    """Whether the verb is negated itself, or is the infinitive of one that is."""
    return observation.polarity == "neg" or observation.under_negation


def has_relation(observation: Observation, relation: str) -> bool:
    """Whether the verb surely has a dependent with this label."""
    return any(d.relation == relation and d.link != "possible" for d in observation.dependents)


def _shows_case(tree: Tree, word: int) -> bool:
    return tree.label[word] in ("det", "amod", "case") and "Case" in tree.feats[word]


class Language(Facts):
    """The rules for any UD language. Its slots are English's, with the case added unless it is the accusative.

    A subclass overrides the attributes and hooks that differ; `Facts` describes the attributes. A hook that takes a
    tree says what stood in the sentence: a word is its number there, from 1, and 0 is no word. A hook that takes an
    observation reads it as a frame of the active, affirmative verb, and sees no tree.
    """

    # What stood in the sentence

    def needs_features(self) -> bool:
        """Whether its sentences can't be read without morphological features (FEATS)."""
        return self.code in families.CASE_LANGUAGES

    def shallow_parser(self) -> "type[ShallowParser] | None":
        """The cues that give a tree to a sentence with only tags, if the language has any."""
        return None

    def normalize(self, tree: Tree) -> None:
        """Bring a parser's or a treebank's own habits to plain UD, in place."""
        join_adpositions(tree, self)

    def is_verb(self, tree: Tree, word: int) -> bool:
        """Whether a verb, auxiliary or participle has a frame of its own here."""
        if tree.label[word] in AUXILIARIES:
            return False
        if tree.upos[word] == "VERB":
            return True
        if tree.upos[word] == "AUX":
            return bool(tree.child(word, ("xcomp:pred", "obj", "obl", "ccomp")))
        is_passive = tree.feats[word].get("VerbForm") == "Part" and tree.child(word, ("aux:pass",))
        return bool(is_passive) and not verb_forms.has_adjective_lemma(tree, word)

    def verb_lemma(self, tree: Tree, verb: int) -> str:
        """The verb's lemma in lower case, without a reflexive marker."""
        lemma, voice = lower(tree.lemma[verb]), tree.feats[verb].get("Voice", "")
        if voice == "Pass" and lemma.endswith(families.PASSIVE_ENDINGS.get(self.code, ())):
            return lemma[:-2]
        # A causative has an argument more than the verb whose lemma it gets: *öldür* "kill", *öl* "die".
        return f"{lemma} caus" if lemma and "Cau" in voice else lemma

    def joins_particles(self) -> bool:
        """Whether a particle is part of its verb's lemma, as in *anrufen*, and no slot, as in *give up*."""
        return self.code in families.SEPARABLE_PREFIXES

    def has_adverbial_converbs(self) -> bool:
        """Whether a converb is `advp`, and not left out as other adverbial clauses are."""
        return self.code in families.ADVERBIAL_CONVERBS

    def is_reflexive(self, tree: Tree, word: int) -> bool:
        """Whether a word labelled `expl` or `compound:prt` is a reflexive marker."""
        feats, cited = tree.feats[word], families.REFLEXIVE_MARKERS.get(self.code)
        if feats.get("Reflex") == "Yes" or lower(tree.lemma[word]) == cited:
            return True
        person = self.agreement(feats)[2]  # "mi lamento"
        return person in ("pri", "sec") and person == self.verb_agreement(tree, tree.head[word])[2]

    def reflexive_marker(self, tree: Tree, word: int) -> str:
        """A reflexive marker as the verb's key has it, the same in all persons."""
        # A dative has the accusative's lemma, but makes another verb: *hrát si*.
        own = tree.form[word] if tree.feats[word].get("Case") == "Dat" else tree.lemma[word] or tree.form[word]
        return families.REFLEXIVE_MARKERS.get(self.code) or lower(own)

    def finite_word(self, tree: Tree, verb: int) -> int:
        """The word that carries a clause's tense and agreement: an auxiliary, or the verb."""
        return verb_forms.finite_word(tree, verb)

    def verb_form(self, tree: Tree, verb: int) -> str:
        """One of `fin`, `impt` (imperative), `inf`, `imps` (impersonal), `part` and `conv` (converb)."""
        return verb_forms.verb_form(tree, verb, self.finite_word(tree, verb))

    def is_passive(self, tree: Tree, verb: int) -> bool:
        """Whether the verb has the form of a passive, with an auxiliary or without."""
        return verb_forms.is_passive(tree, verb)

    def voice(self, tree: Tree, verb: int) -> str:
        """`act`, `pass`, or `either` for a passive form whose subject may be the active verb's too."""
        if not self.is_passive(tree, verb):
            return "act"
        return "pass" if self.has_clear_passive or not verb_forms.may_be_active(tree, verb) else "either"

    def is_negation(self, tree: Tree, word: int) -> bool:
        """Whether a word negates the verb that it depends on."""
        feats = tree.feats[word]
        is_negative = feats.get("Polarity") == "Neg" or (not self.negations and feats.get("PronType") == "Neg")
        return lower(tree.form[word]) in self.negations or (
            is_negative and tree.label[word].startswith(("advmod", "aux"))
        )

    def is_wh(self, tree: Tree, word: int) -> bool:
        """Whether a word is a question word or a relative word."""
        kind = tree.feats[word].get("PronType", "")
        return "Int" in kind or "Rel" in kind or tree.lemma[word].lower() in self.wh_words

    def verb_agreement(self, tree: Tree, verb: int) -> tuple[str, str, str]:
        """Number, gender and person. An auxiliary or a clitic overrides the verb itself."""
        (number, gender, person), labels = self.agreement(tree.feats[verb]), tree.label
        for child in tree.children[verb]:
            if labels[child] in AUXILIARIES:
                its_number, its_gender, its_person = self.agreement(tree.feats[child])
                number, gender, person = its_number or number, gender or its_gender, its_person or person
        return number, gender, person

    def agreement(self, feats: Features) -> tuple[str, str, str]:
        """The number, gender and person in a word's features, each empty if it has none."""
        return NUMBERS.get(feats.get("Number"), ""), self.gender(feats), PERSONS.get(feats.get("Person"), "")

    def gender(self, feats: Features) -> str:
        """The gender in a word's features: `m`, `f`, `n`, `c`, one of the language's own, or empty."""
        return GENDERS.get(feats.get("Gender"), "")

    def case(self, tree: Tree, word: int) -> str:
        """The case of the phrase that a word heads, as slots name it; empty if it has none."""
        name = tree.feats[word].get("Case")
        if name is None:  # a name that doesn't decline: "dem Otto"
            shown = self.needs_features() and [child for child in tree.children[word] if _shows_case(tree, child)]
            name = tree.feats[shown[0]]["Case"] if shown else ""
        name = name.partition(",")[0]
        return self.case_names.get(name) or name.lower()

    def numeral_case(self, tree: Tree, numeral: int) -> str:
        """The case of a phrase whose numeral governs its noun: in "widzę pięć kotów" only the noun is genitive."""
        return self.case(tree, numeral) or "acc"

    def is_adposition(self, tree: Tree, word: int) -> bool:
        """Whether a word labelled `case` marks a phrase of the verb's. A possessive ending (Penn's POS) doesn't."""
        return tree.xpos[word] != "POS"

    def is_clause_adposition(self, tree: Tree, word: int) -> bool:
        """Whether a word labelled `mark` is an adposition, with a clause for its noun: "insist *on* leaving"."""
        return tree.upos[word] == "ADP"

    def adverb_kind(self, tree: Tree, word: int) -> str:
        """What an adverb or a bare noun says: `manner`, `place`, `time`, `degree`, `measure`; empty if unknown."""
        if tree.upos[word] == "NUM" or tree.child(word, ("nummod", "nummod:gov")):
            return "measure"
        return self.adverb_kinds.get(lower(tree.lemma[word])) or ADVERB_TYPES.get(tree.feats[word].get("AdvType"), "")

    def is_adverb(self, tree: Tree, word: int) -> bool:
        """Whether a word labelled `advmod` heads an adverbial. Penn's WRB does: spaCy tags *where* as SCONJ."""
        return tree.upos[word] in ("ADV", "ADJ", "ADP") or tree.xpos[word] == "WRB"

    def controls_infinitive(self, tree: Tree, word: int) -> bool:
        """Whether a verb's object is the understood subject of its infinitive: "allow *him* to go"."""
        return self.case(tree, word) in ("", "acc")

    def can_be_subject(self, tree: Tree, verb: int, noun: int) -> bool:
        """Whether a verb can share the subject of an earlier conjunct, which it agrees with."""
        return True

    def is_clitic(self, tree: Tree, word: int) -> bool:
        """Whether an object between two conjoined verbs may serve both: "vzal *ho* a odnesl"."""
        return False

    def marker(self, tree: Tree, word: int) -> str:
        """An adposition or complementizer, with the rest of it if it has several words: `na_temat`."""
        is_inflected = tree.upos[word] in ("VERB", "AUX", "NOUN")  # "according to", *vlivem*
        lemma = lower(tree.form[word] if is_inflected else tree.lemma[word] or tree.form[word])
        for child in tree.children[word]:
            if tree.label[child] == "fixed":
                lemma += "_" + tree.form[child].lower()
        return lemma

    def nonfinite_type(self, tree: Tree, verb: int, marker: str) -> str:
        """The phrase type of a clause without a finite verb. Empty if it is no dependent to record."""
        if self.verb_form(tree, verb) == "inf":
            return "infp"
        return "cp" if tree.label[verb] in ("ccomp", "csubj", "csubj:pass") else "adjp"  # "*geldiğini* biliyorum"

    def fills_gap(self, tree: Tree, antecedent: int, is_infinitive: bool) -> bool:
        """Whether a noun can be the missing object of its relative clause: "the book I read"."""
        return True

    def object_link(self, tree: Tree, adjective: int) -> str:
        """`shared` or `possible` if what an adjective describes is the object of its infinitive: "*hard* to cut"."""
        return ""

    def contested_phrase(self, tree: Tree, noun: int) -> int:
        """A phrase that hangs from an object but may be the verb's, or 0: "put pressure *on them*"."""
        return 0

    # How it is read

    def read(self, observation: Observation) -> None:
        """Set an observation's key, slots, frame and kind of subject from what stood on the surface."""
        dependents, slots = observation.dependents, []
        dependents += self.understood(observation)
        for dependent in dependents:
            slot, alternative = self.reading(observation, dependent)
            if dependent.link == "possible":
                slot, alternative = "", slot
            dependent.slot, dependent.alternative = slot, alternative
            slots.append(slot)
        observation.frame = join_slots(slots)
        name_slots(observation)
        observation.subject = self.subject_kind(observation)
        observation.verb, observation.alternative = self.verb_key(observation)

    def understood(self, observation: Observation) -> list[Dependent]:
        """Dependents that the verb's form implies: a passive that shows no object may hide one."""
        if observation.voice == "act" or any(d.relation in IN_PLACE_OF_OBJECT for d in observation.dependents):
            return []
        # A finite passive in the default agreement may be impersonal: "ihm wurde geholfen".
        agrees = observation.person in ("pri", "sec") or observation.number == "pl" or observation.gender == "f"
        if observation.voice == "pass" and (agrees or observation.form != "fin"):
            return [Dependent("np", "nsubj:pass", link="shared")]
        return [] if has_relation(observation, "ccomp") else [Dependent("np", "nsubj:pass", link="possible")]

    def reading(self, observation: Observation, dependent: Dependent) -> Reading:
        """Any dependent's slot with the active verb (`sbj` for the subject, empty for none), and its alternative."""
        relation = dependent.relation
        if dependent.type == REFLEXIVE or relation == "expl":
            return "", None
        if relation == "obl:agent":
            return SUBJECT, None
        if relation not in SUBJECTS:
            return self.slot(observation, dependent)
        if observation.voice == "act":
            return SUBJECT, None
        if relation == "nsubj" and observation.voice == "either":
            return SUBJECT, None if has_relation(observation, "obj") else self.object_slot
        if dependent.case == "dat" and not dependent.link:  # a governed case stays: "*honum* var hjálpað"
            return self.slot(observation, dependent)
        return self.passive_subject(observation) if relation.startswith("nsubj") else self.slot(observation, dependent)

    def passive_subject(self, observation: Observation) -> Reading:
        """The slot that this passive's subject has with the active verb, and its alternative."""
        has_object = has_relation(observation, "obj")  # "she was given a book"
        return self.indirect_object_slots[0] if has_object else self.object_slot, None

    def slot(self, observation: Observation, dependent: Dependent) -> Reading:
        """The slot of a dependent other than the subject."""
        kind, case = dependent.type, dependent.case
        if kind in ("prt", "lvc"):
            return f"{kind}:{dependent.filler}", None
        if kind not in NOMINALS and kind not in PREPOSITIONALS:
            return kind, None
        if dependent.relation == "obj" and (reading := self.direct_object(observation, dependent)):
            return reading
        plain = case in OBJECT_CASES
        if kind in PREPOSITIONALS:
            return f"pp:{self.variants.get(dependent.marker, dependent.marker)}" + ("" if plain else f":{case}"), None
        if dependent.relation == "xcomp:pred":
            return "pred", None
        if not plain:
            return f"np:{case}", None
        return ("obj2" if dependent.relation == "iobj" else "advp"), None

    def direct_object(self, observation: Observation, dependent: Dependent) -> Reading | None:
        """The reading of a phrase labelled `obj` whose case may come from a rule. None if the verb governs it."""
        case = dependent.case
        if case in OBJECT_CASES or case == families.OBJECT_CASES.get(self.code):
            return self.object_slot, None
        if dependent.type in PREPOSITIONALS:
            return None
        # Negation, quantity and aspect give these cases to any object, and some verbs always do.
        if case == "par" or (case == "gen" and (is_negated(observation) or dependent.type == "nump")):
            return self.object_slot, f"np:{case}"
        return None

    def subject_kind(self, observation: Observation) -> str:
        """`nominal`, `clausal`, `expletive` or `none`; empty if this form of the verb doesn't tell."""
        kind = ""
        for dependent in observation.dependents:
            if dependent.relation == "expl":
                return "expletive" if observation.voice == "act" else ""
            if dependent.slot == SUBJECT:
                kind = "clausal" if dependent.relation.startswith("csubj") else "nominal"
        if kind or observation.voice != "act" or observation.form != "fin" or not self.drops_subjects:
            return kind
        # Only the default agreement, third person singular neuter, can mean that there is no subject.
        agrees = observation.person in ("pri", "sec") or observation.number == "pl"
        return "nominal" if agrees or observation.gender not in ("", "n") else "none"

    def verb_key(self, observation: Observation) -> Reading:
        """The verb's entry in the lexicon, and the alternative if the sentence allows two."""
        lemma = observation.lemma or observation.word.lower()
        for dependent in observation.dependents:
            is_marker = dependent.type == REFLEXIVE and dependent.relation in ("expl:pv", "expl:comp")
            if is_marker and dependent.lemma not in lemma.split(" ")[1:]:  # some lemmatizers have it in the lemma
                lemma += f" {dependent.lemma}"
        return lemma, None

    def stray_marker_rate(self, observation: Observation) -> float:
        """How often a verb in this form has a reflexive marker that is impersonal or another verb's. Below 0.3.

        With 0, every marker is taken at its word.
        """
        return 0.0

    def likely_key(self, lemma: str, word: str) -> str:
        """The key that a verb would have if a reflexive marker or a preverb near it were its own."""
        return f"{lemma} {word}" if word in self.reflexives else word + lemma

    # How it is cited

    def is_person(self, dependent: Dependent) -> bool | None:
        """Whether a filler stands for people, where its form or a word list tells; None where they don't."""
        if dependent.person in ("pri", "sec") and dependent.pos == "PRON":
            return True
        if dependent.filler in self.person_pronouns or dependent.filler in self.person_nouns:
            return True
        return False if dependent.filler in self.thing_pronouns else None

    def filler_form(self, slot: str, filler: str) -> str:
        """A filler as it is shown to a reader: a pronoun has the form that fits its slot, *him* and not *he*."""
        kind, _, rest = slot.partition(":")
        if slot_kind(slot) == "clause" or kind in ("prt", "lvc", "advp"):
            return filler
        has_marker = bool(slot_marker(slot))
        case = rest.partition(":")[2] if has_marker else rest
        if not case:
            cases = {SUBJECT: self.subject_case, "postp": self.subject_case, "obj2": "dat"}
            case = cases.get(kind, self.object_case)
        return pronoun_form(self.code, filler, case, has_marker)

    def cite(self, pattern: Pattern) -> str:
        """A case frame's heading, in the style of the language's dictionaries."""
        return cite_plainly(pattern)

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

    def may_be_lemma(self, lemma: str) -> bool:
        """False for a shape that no verb's lemma has, however many forms a tagger gives it."""
        return True

    def nominal_lemmas(self, word: str) -> Collection[str]:
        """The lemmas that a word in lower case would have as a noun or adjective; none if it is a participle."""
        return (word,)

    def respell_nouns(self, counts: Mapping[str, int]) -> dict[str, str]:
        """Of the corpus's nouns, those in an old or careless spelling, each with the standard one."""
        return {}

    def plain_spelling(self, word: str) -> str:
        """A word without the differences between its old, careless and standard spellings."""
        return word

    def constraints(self, observations: Sequence[Observation], norms: Mapping[str, float]) -> list[Constraint]:
        """What a verb demands beyond its frames. `norms` has the `tally` of all verbs, added up."""
        return []

    def shows(self, constraint: Constraint, observation: Observation) -> bool:
        """Whether the dictionary may quote an occurrence as an example of one of its verb's `constraints`."""
        return False

    def tally(self, observations: Sequence[Observation]) -> Counter[str]:
        """Counts from one verb's observations, against whose corpus totals `constraints` compares a verb."""
        return Counter()
