"""`English`: its word lists, and how its verb forms, passives and objects are read."""

from collections.abc import Mapping
from typing import ClassVar, Final

from ...core.frames import SUBJECT
from ...core.observation import Dependent, Observation
from ...core.tree import Tree, lower
from ..base import PREPOSITIONALS, Language, Reading, has_relation, words
from ..patterns import Pattern
from ..ud import AUXILIARIES, PASSIVE_LABELS, SUBJECTS, Values
from ..verb_forms import OWN_CLAUSE_LABELS
from . import citation
from .adverbs import UNITS, adverb_kind
from .constructions import even_out
from .lemmas import drop_guessed_e
from .movement import place_moved_words
from .prepositions import settle_prepositions
from .quotations import find_quotations
from .repairs import lemma_of, repair_parse, repair_participles
from .spacy_labels import RENAMED, RESHAPED, convert_to_ud

# "the day he left" has no missing object.
ADVERBIAL_NOUNS: Final = words(
    "day degree extent fact hour instant minute moment month morning night place reason second time way week year"
)
# "the right to strike": the infinitive is the noun's complement, and has no missing object either.
CONTROL_NOUNS: Final = words(
    """ability agreement attempt authority bid campaign capacity chance commitment decision desire determination duty
    effort failure freedom incentive intention move need obligation opportunity option order permission plan power
    pressure promise proposal refusal request requirement responsibility right tendency threat willingness wish"""
)
# "The rope is hard to cut": the subject of these is the object of their infinitive.
TOUGH_ADJECTIVES: Final = words(
    """awkward cheap comfortable convenient costly dangerous difficult easy enjoyable expensive fun hard impossible
    inconvenient inexpensive interesting painful pleasant simple tedious tough tricky uncomfortable unpleasant"""
)
# With these it may be either: "ready to eat", "good to know", "safe to drink".
OPEN_ADJECTIVES: Final = words("available beautiful good great nice ready safe unsafe useful")
SUBORDINATORS: Final = words("although because if once that though unless when whereas whether while whilst")
CASES: Final[Values] = {"Nom": "nom", "Acc": "acc"}
# "She's gone", "he's been ill": after *be* or *'s*, these participles are perfects.
NEVER_PASSIVE: Final = words("arrive be become come go happen")
SHOW_OBJECT: Final = SUBJECTS | {"expl", "obl:pass"}


class English(Language):
    name: ClassVar = "English"
    is_distinctive: ClassVar = True
    common_words: ClassVar = words("the of and to is that was with he she it")
    labels: ClassVar = RESHAPED
    renamed_labels: ClassVar = RENAMED
    label_scheme: ClassVar = "spaCy's English models"
    person_nouns: ClassVar = words("man woman people friend child official worker")
    person_pronouns: ClassVar = words(
        """anybody anyone everybody everyone he her herself him himself i me myself nobody ourselves she somebody
        someone thee thou us we who whoever whom you yourself"""
    )
    thing_pronouns: ClassVar = words("anything everything it nothing something that this what which")
    negations: ClassVar = words("not n't n’t nt never")
    wh_words: ClassVar = words("how what whatever when where which whichever who whoever whom whose why")
    question_marks: ClassVar = words("if whether")
    expletives: ClassVar = words("it")
    variants: ClassVar = {"towards": "toward", "amongst": "among", "till": "until"}
    place_slots: ClassVar = {
        f"pp:{word}"
        for word in """above across against along among around at before behind below beneath beside between beyond
        down in inside into near off on onto out_of outside over round through to toward under up upon within""".split()
    }
    recipient_slot: ClassVar = "pp:to"
    recipient_pronouns: ClassVar = frozenset({"i", "you", "he", "we", "they"})  # *her* and *it(s)* may be possessives
    has_fixed_order = True
    drops_subjects: ClassVar = False
    has_clear_passive: ClassVar = True
    light_verb_labels: ClassVar = ()
    subject_control: ClassVar = words("guarantee pledge promise swear threaten vow")
    verb_prefixes = words("co co- de dis fore inter mis out over pre pre- re re- under up")
    negative_prefix = "un(?!der|i[ft])|non"

    def normalize(self, tree: Tree) -> None:
        convert_to_ud(tree)
        settle_prepositions(tree)
        find_quotations(tree)
        repair_participles(tree)
        even_out(tree, self)
        place_moved_words(tree, self)
        repair_parse(tree)

    def is_verb(self, tree: Tree, word: int) -> bool:
        if tree.label[word] in AUXILIARIES or tree.upos[word] == "ADJ":
            return False
        if tree.upos[word] == "VERB":
            return tree.xpos[word] != "MD" and not _is_noun(tree, word)
        lemma = self.verb_lemma(tree, word)
        return lemma == "be" or (lemma in ("have", "do", "get") and bool(tree.child(word, ("obj", "xcomp"))))

    def verb_lemma(self, tree: Tree, verb: int) -> str:
        return lemma_of(tree, verb)

    def repair_lemmas(self, counts: Mapping[tuple[str, str], int]) -> dict[tuple[str, str], str | None]:
        return super().repair_lemmas(counts) | drop_guessed_e(counts)

    def nominal_lemmas(self, word: str) -> list[str]:
        if word.endswith(("ed", "ing")):
            return []
        plurals = (("s", ""), ("es", ""), ("ies", "y"))
        return [word, *(word.removesuffix(plural) + end for plural, end in plurals if word.endswith(plural))]

    def verb_form(self, tree: Tree, verb: int) -> str:
        # The first auxiliary decides: "to have left" is an infinitive, "having left" a participle.
        word, labels = verb, tree.label
        for child in tree.children[verb]:
            if labels[child] == "mark" and tree.lemma[child] == "to" and tree.upos[child] not in ("SCONJ", "ADP"):
                return "inf"
            if labels[child] in AUXILIARIES and word == verb:
                word = child
        tag = penn_tag(tree, word)
        if tag in ("VBG", "VBN"):
            return "part"
        if tag != "VB":
            return "fin"
        if not tree.child(verb, SUBJECTS):
            return "impt" if tree.label[verb] in ("root", "parataxis:obj") else "inf"
        # With a subject it is a subjunctive, as in "demand that he *leave*", unless that is an object: "see him *go*".
        return "inf" if tree.label[verb] in ("ccomp", "xcomp") and not tree.child(verb, ("mark",)) else "fin"

    def is_passive(self, tree: Tree, verb: int) -> bool:
        if lemma_of(tree, verb) in NEVER_PASSIVE:
            return False
        if tree.child(verb, PASSIVE_LABELS) or tree.feats[verb].get("Voice") == "Pass":
            return penn_tag(tree, verb) != "VBG"
        if penn_tag(tree, verb) != "VBN":
            return False
        # A participle without an auxiliary has that of its conjunct: "has come and gone".
        while not tree.child(verb, OWN_CLAUSE_LABELS) and tree.label[verb] == "conj":
            verb = tree.head[verb]
            if penn_tag(tree, verb) != "VBN":
                return tree.lemma[verb] == "be" or tree.upos[verb] == "ADJ"
        auxiliaries = [tree.lemma[child] for child in tree.children[verb] if tree.label[child] in AUXILIARIES]
        if auxiliaries:
            return auxiliaries[-1] in ("be", "get") and not tree.child(verb, ("obj",))
        return not tree.child(verb, ("nsubj", "obj"))

    def is_wh(self, tree: Tree, word: int) -> bool:
        if tree.form[word].lower() == "that":
            return tree.xpos[word] == "WDT" or tree.feats[word].get("PronType") == "Rel"
        return tree.form[word].lower().partition(" ")[0] in self.wh_words  # a merged token too: "which book"

    def nonfinite_type(self, tree: Tree, verb: int, marker: str) -> str:
        adverbial = tree.label[verb] == "advcl"
        if marker == "that" and not adverbial:  # the parser has missed its finite verb
            return "cp"
        if self.verb_form(tree, verb) == "inf":
            marks = [tree.lemma[child].lower() for child in tree.children[verb] if tree.label[child] == "mark"]
            if "to" in marks:
                return "infp" if marks[0] in ("to", "for") else ""  # not "in order to"
            return "" if adverbial else "bare"
        if penn_tag(tree, tree.child(verb, AUXILIARIES) or verb) == "VBN":
            return "adjp"
        return "ing" if self.is_clause_adposition(tree, tree.child(verb, ("mark",))) or not adverbial else ""

    def is_clause_adposition(self, tree: Tree, word: int) -> bool:
        second = tree.child(word, ("fixed",))
        last = second or word
        if tree.upos[last] not in ("ADP", "SCONJ", "VERB") or lower(tree.form[last]) in SUBORDINATORS:
            return False
        # Before any other clause it is a conjunction: "so that", "as if", "in order to", "for him to go".
        if self.verb_form(tree, tree.head[word]) == "part":
            return True
        following = min(last + 1, len(tree.form) - 1)
        return lower(tree.form[following]) in self.wh_words or lower(tree.form[following]) == "whether"

    def adverb_kind(self, tree: Tree, word: int) -> str:
        return adverb_kind(tree, word)

    def object_link(self, tree: Tree, adjective: int) -> str:
        lemma = lower(tree.lemma[adjective])
        if lemma in TOUGH_ADJECTIVES:
            return "shared"
        has_degree = any(lower(tree.form[child]) in ("too", "enough") for child in tree.children[adjective])
        return "possible" if has_degree or lemma in OPEN_ADJECTIVES else ""

    def contested_phrase(self, tree: Tree, noun: int) -> int:
        while phrase := _following_phrase(tree, noun):
            if lower(tree.form[tree.child(phrase, ("case",))]) != "of":
                return phrase
            noun = phrase  # "put a lot of pressure *on them*"
        return 0

    def fills_gap(self, tree: Tree, antecedent: int, is_infinitive: bool) -> bool:
        noun = tree.lemma[antecedent].lower()
        return noun not in ADVERBIAL_NOUNS and not (is_infinitive and noun in CONTROL_NOUNS)

    def read(self, observation: Observation) -> None:
        for dependent in observation.dependents:
            # Parsers label "three hours" as an object or as an adverbial, after *last* and *spend* alike.
            if dependent.type == "nump" and dependent.relation == "obj" and dependent.filler in UNITS:
                dependent.kind = "measure"
        super().read(observation)

    def cite(self, pattern: Pattern) -> str:
        return citation.cite(pattern)

    def understood(self, observation: Observation) -> list[Dependent]:
        # "It is said that ...", "it was paid for": something else has the place of the object.
        if observation.voice == "act" or any(d.relation in SHOW_OBJECT for d in observation.dependents):
            return []
        return [Dependent("np", "nsubj:pass", link="shared")]

    def reading(self, observation: Observation, dependent: Dependent) -> Reading:
        if dependent.relation == "nsubj" and observation.voice == "act":
            return SUBJECT, "obj" if _may_be_passive(observation) else None
        return super().reading(observation, dependent)

    def slot(self, observation: Observation, dependent: Dependent) -> Reading:
        if dependent.type in PREPOSITIONALS:
            return f"pp:{self.variants.get(dependent.marker, dependent.marker)}", None
        if dependent.relation == "iobj":
            # Schemes differ on "tell him that ...": only the second of two objects is obj2.
            return ("obj2" if has_relation(observation, "obj") or observation.voice == "pass" else "obj"), None
        return super().slot(observation, dependent)

    def case(self, tree: Tree, word: int) -> str:
        return CASES.get(tree.feats[word].get("Case"), "")


def penn_tag(tree: Tree, verb: int) -> str:
    """The verb's Penn tag, worked out from its features where the input has other tags."""
    tag = tree.xpos[verb]
    if tag.startswith("VB") or tag == "MD":
        return tag
    feats = tree.feats[verb]
    form = feats.get("VerbForm")
    if form in ("Part", "Ger"):
        return "VBG" if tree.form[verb].lower().endswith("ing") else "VBN"
    return "VB" if form == "Inf" or feats.get("Mood") == "Imp" else "VBP"


def _is_noun(tree: Tree, word: int) -> bool:
    """Taggers call the nouns of "a *pay* rise" and "the *killing* of whales" verbs."""
    if tree.label[word] in ("amod", "compound"):
        return penn_tag(tree, word) not in ("VBG", "VBN") and not tree.child(word, AUXILIARIES)
    has_article = lower(tree.form[tree.child(word, ("det",))]) in ("the", "a", "an")
    return has_article and tree.xpos[word] == "VBG" and not tree.child(word, ("obj",))


def _following_phrase(tree: Tree, noun: int) -> int:
    for child in tree.children[noun]:
        if child > noun and tree.label[child] in ("nmod", "obl") and tree.child(child, ("case",)):
            return child
    return 0


def _may_be_passive(observation: Observation) -> bool:
    """Parsers give the participle of "Rights protected" or "a law made easy" a subject, as if it were active."""
    if observation.form == "part":
        return not (
            observation.word.endswith("ing") or has_relation(observation, "obj") or has_relation(observation, "ccomp")
        )
    return observation.word.endswith("ed") and all(
        d.relation in ("nsubj", "advmod") or d.marker == "by" for d in observation.dependents
    )
