"""Hungarian: cases, postpositions, preverbs and the definite conjugation."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar, Final

from ...core.observation import Dependent, Observation
from ...core.tree import Tree, words_with
from ..base import NOMINALS, PREPOSITIONALS, Language, Reading, words
from ..families import by_word
from ..models import STANZA
from ..patterns import Pattern
from . import citation
from .nouns import respell_nouns
from .tags import ADVERBS, PARTICLES, is_adverb, postposition_in
from .verbs import (
    VERB_PREFIXES,
    causative,
    may_be_lemma,
    nominal_lemmas,
    plain_spelling,
    restore_ik,
    unify_spellings,
    verb_lemma,
    without_joints,
)

if TYPE_CHECKING:
    from ..shallow import ShallowParser

# These let the preverb of their infinitive stand before them: "el akar menni".
CLIMBING_VERBS: Final = words(
    "akar bír fog kell kezd kíván lehet lesz mer óhajt próbál szándékozik szeret szokik szokott talál tetszik tud"
)
# Forms that are the same in both conjugations: "láttam", "látnánk", and with -ik verbs "dolgozom".
EITHER_CONJUGATION: Final = ("tam", "tem", "nánk", "nénk")
FUTURE: Final = words("fog")
PREVERB_LABELS: Final = words("compound:prt")
CLAUSE_LABELS: Final = words("ccomp csubj parataxis:obj")
EXPLAINS_DEFINITENESS: Final = frozenset({"cp", "kp", "or", "infp"})


class Hungarian(Language):
    name: ClassVar = "Hungarian"
    default_model: ClassVar = STANZA
    is_distinctive: ClassVar = True
    common_words: ClassVar = words("az és hogy nem egy meg volt csak már")
    person_nouns: ClassVar = words("ember asszony férfi barát gyermek munkás")
    person_pronouns: ClassVar = words("aki akárki bárki én ki mindenki ő ők ön senki te ti valaki")
    thing_pronouns: ClassVar = words("ami amely az ez minden semmi valami")
    negations: ClassVar = words("nem ne sem se")
    complementizers: ClassVar = words("hogy")
    variants: ClassVar = {
        "fölött": "felett",
        "közt": "között",
        "körülött": "körül",
        "fölül": "felül",
        "alul": "alól",
        "mulva": "múlva",
        "hogyha": "ha",
    }
    case_names: ClassVar = {"Sbl": "sub"}
    adverb_kinds: ClassVar = by_word(
        place="ahol benn bent fenn fent haza hol hova hová ide idehaza itt itthon kinn kint lenn lent messze oda "
        "odabent odakint ott otthon valahol",
        time="akkor azonnal aztán azután gyakran hamar holnap ma majd mindig most néha régen soha sokáig tegnap újra",
        degree="egészen igen nagyon teljesen",
        manner="ahogy hogyan így jól másként másképp rosszul úgy",
    )
    place_slots: ClassVar = {f"np:{case}" for case in "ade all ill ine sub sup".split()} | {
        f"postp:{word}"
        for word in "alá alatt elé előtt felé felett közé között körül mellé mellett mögé mögött".split()
    }
    object_slot: ClassVar = "np:acc"
    core_slots: ClassVar = ()  # -nak also marks a possessor, and whoever gains by an action
    has_clear_passive: ClassVar = True
    light_verb_labels: ClassVar = ()
    verb_prefixes = VERB_PREFIXES

    def normalize(self, tree: Tree) -> None:
        upos, lemmas, labels = tree.upos, tree.lemma, tree.label
        for word in words_with(FUTURE, lemmas):
            self._make_auxiliary(tree, word)
        for word, label in enumerate(labels):
            if label == "nsubj" and self._is_adverb(tree, word):
                upos[word] = "ADV"
                labels[word] = label = "advmod"
            if label == "obl":
                self._read_oblique(tree, word)
            elif label == "compound:prt":
                self._return_preverb(tree, word)
            elif label == "advmod" and (form := tree.form[word].lower()) in PARTICLES and form not in self.negations:
                labels[word] = "discourse"
            elif label in CLAUSE_LABELS:
                self._merge_with_correlate(tree, word)
            if upos[word] == "VERB" and tree.feats[word].get("VerbForm") == "Inf":
                self._pass_on_definiteness(tree, word)
        for word in words_with(PREVERB_LABELS, labels):
            if upos[tree.head[word]] in ("VERB", "AUX"):
                self._join_preverb(tree, word)
        for word, lemma in enumerate(lemmas):
            if upos[word] == "VERB" and lemma:  # as a filler, it reads like its own key
                lemma = self.verb_lemma(tree, word)
                is_causative = tree.feats[word].get("Voice") == "Cau"
                lemmas[word] = causative(lemma, tree.form[word].lower()) if is_causative else lemma
            elif "+" in lemma:
                lemmas[word] = without_joints(lemma)

    def _read_oblique(self, tree: Tree, word: int) -> None:
        if tree.child(word, ("case",)):
            return
        if self._is_manner_adverb(tree, word):
            tree.label[word] = "advmod"
        elif self.case(tree, word) in ("dat", "gen"):
            tree.label[word] = "obl:arg"  # more often an argument than other cases, though no sure one

    def _make_auxiliary(self, tree: Tree, verb: int) -> None:
        """With an infinitive, "fog" only makes the future: "írni fog". Alone or in the past it is "to hold"."""
        infinitive = tree.child(verb, ("xcomp",))
        is_plain = tree.feats[verb].get("Tense") != "Past" and not tree.child(verb, ("obj",))
        if is_plain and tree.feats[infinitive].get("VerbForm") == "Inf":
            tree.attach(infinitive, tree.head[verb], tree.label[verb])
            for child in list(tree.children[verb]):
                tree.attach(child, infinitive)
            tree.attach(verb, infinitive, "aux")
        if tree.label[verb] == "aux":
            tree.upos[verb] = "AUX"

    def _is_adverb(self, tree: Tree, word: int) -> bool:
        form = tree.form[word].lower()
        return form in ADVERBS or (tree.upos[word] == "PRON" and is_adverb(form, tree.feats[word]))

    def _merge_with_correlate(self, tree: Tree, clause: int) -> None:
        """A clause and the "az" that announces it are one argument.

        In "azt mondta, hogy" the slot is the clause's. In "bízik abban, hogy" it is the pronoun's,
        whose case the verb governs.
        """
        verb = tree.head[clause]
        is_object = tree.feats[verb].get("Definite") == "Def" and not tree.child(verb, ("obj",))
        pronouns = [
            child
            for child in tree.children[verb]
            if tree.lemma[child] == "az" and tree.label[child] in ("obj", "obl", "iobj", "nsubj")
        ]
        if not pronouns:
            return
        pronoun = min(pronouns, key=lambda word: (tree.label[word] != "obj", tree.label[word] == "nsubj"))
        if tree.label[pronoun] == "obj" or (tree.label[clause] == "csubj" and tree.label[pronoun] == "nsubj"):
            tree.label[pronoun] = "dep"
        elif tree.label[pronoun] != "nsubj" and tree.label[clause] == "ccomp" and not is_object:
            tree.attach(clause, pronoun, "acl")

    def _pass_on_definiteness(self, tree: Tree, infinitive: int) -> None:
        """In "meg akarta ölni" and "meg fogja ölni", the finite verb agrees with the infinitive's object."""
        finite = self.finite_word(tree, infinitive)
        if finite == infinitive and tree.label[infinitive] == "xcomp":
            finite = tree.head[infinitive]
            if tree.lemma[finite] not in CLIMBING_VERBS or tree.form[finite].lower().endswith(EITHER_CONJUGATION):
                return
        if tree.feats[finite].get("Definite") in ("Def", "2") and not tree.child(finite, ("obj",)):
            tree.feats[infinitive] = {**tree.feats[infinitive], "Definite": "Def"}

    def _return_preverb(self, tree: Tree, preverb: int) -> None:
        verb = tree.head[preverb]
        while preverb < verb and tree.lemma[verb] in CLIMBING_VERBS:
            infinitive = tree.child(verb, ("xcomp", "csubj"))
            if tree.feats[infinitive].get("VerbForm") != "Inf" or "+" in tree.lemma[infinitive]:
                break
            if tree.child(infinitive, ("compound:prt",)):
                break
            tree.attach(preverb, infinitive)
            verb = infinitive

    def _join_preverb(self, tree: Tree, preverb: int) -> None:
        # The form, since treebanks give "észre" the lemma "ész" and "hozzá" the lemma "ő".
        verb, prefix = tree.head[preverb], tree.form[preverb].lower()
        if "+" not in tree.lemma[verb] and tree.lemma[verb]:
            tree.lemma[verb] = f"{prefix}+{tree.lemma[verb]}"
        tree.label[preverb] = "compound"

    def _is_manner_adverb(self, tree: Tree, word: int) -> bool:
        """`Ess` on an adjective is "gyorsan", not the essive of "feleségül"."""
        return tree.feats[word].get("Case") == "Ess" and tree.upos[word] in ("ADJ", "NUM")

    def verb_lemma(self, tree: Tree, verb: int) -> str:
        potential = "Pot" in tree.feats[verb].get("Mood", "")
        return verb_lemma(tree.lemma[verb], tree.form[verb], potential)

    def adverb_kind(self, tree: Tree, word: int) -> str:
        return super().adverb_kind(tree, word) or ("manner" if self._is_manner_adverb(tree, word) else "")

    def is_wh(self, tree: Tree, word: int) -> bool:
        return super().is_wh(tree, word) and tree.lemma[word] != "-e"

    def marker(self, tree: Tree, word: int) -> str:
        # The form, since treebanks give "részéről" the lemma "rész".
        form = tree.form[word].lower()
        return postposition_in(form) or form.strip(".,") if tree.upos[word] != "SCONJ" else super().marker(tree, word)

    def fills_gap(self, tree: Tree, antecedent: int, is_infinitive: bool) -> bool:
        return False

    def case(self, tree: Tree, word: int) -> str:
        # A name is headed by its first word, and has its case on the last: "Egyesült Államokat".
        for child in tree.children[word]:
            if tree.label[child] == "flat" and "Case" in tree.feats[child]:
                word = max(word, child)
        case = super().case(tree, word)
        if case == "ess" and not (form := tree.form[word].lower()).endswith(("ul", "ül")):
            return "abs" if form.endswith("ként") else "adv"
        if case in ("nom", "") and tree.upos[word] == "PRON" and (marker := postposition_in(tree.form[word].lower())):
            return "postp:" + marker
        return case

    def cite(self, pattern: Pattern) -> str:
        return citation.cite(pattern)

    def understood(self, observation: Observation) -> list[Dependent]:
        """The verb in "látom" has an object, unless a clause or an infinitive explains its ending."""
        if not observation.definite or any(
            d.type in EXPLAINS_DEFINITENESS or d.case == "acc" or d.relation == "obj" for d in observation.dependents
        ):
            return []
        word, is_ik_verb = observation.word.lower(), observation.lemma.endswith("ik")
        if is_ik_verb and observation.lemma.endswith(word):  # taggers take "dolgozik" for "they work it"
            return []
        unsure = word.endswith(EITHER_CONJUGATION) or (is_ik_verb and word.endswith("m"))
        return [Dependent("np", "obj", case="acc", link="possible" if unsure else "shared")]

    def reading(self, observation: Observation, dependent: Dependent) -> Reading:
        # An infinitive is the subject of "kell" in some treebanks.
        if dependent.type == "infp":
            return "infp", None
        return super().reading(observation, dependent)

    def slot(self, observation: Observation, dependent: Dependent) -> Reading:
        case = dependent.case
        if dependent.type in PREPOSITIONALS or case.startswith("postp:"):
            postposition = case.removeprefix("postp:") if dependent.type in NOMINALS else dependent.marker
            postposition = postposition.rpartition("_")[2]  # said twice in "ez alatt a fa alatt"
            return f"postp:{self.variants.get(postposition, postposition)}", None
        if dependent.type == "cp":
            return f"cp:{self.variants.get(dependent.marker, dependent.marker) or 'hogy'}", None
        if dependent.type not in NOMINALS:
            return super().slot(observation, dependent)
        if dependent.relation == "obj" and case in ("nom", ""):  # "kezem" may leave out its -t
            return "np:acc", None
        if dependent.relation == "xcomp:pred":
            return f"np:{case or 'nom'}", None
        if case in ("nom", "adv", ""):
            return "advp", None
        # Taggers call a possessor's -nak genitive. On the verb's own dependent it is a dative.
        return f"np:{'dat' if case == 'gen' else case}", None

    def repair_lemmas(self, counts: Mapping[tuple[str, str], int]) -> dict[tuple[str, str], str | None]:
        return super().repair_lemmas(counts) | restore_ik(counts) | unify_spellings(counts)

    def respell_nouns(self, counts: Mapping[str, int]) -> dict[str, str]:
        return respell_nouns(counts)

    def may_be_lemma(self, lemma: str) -> bool:
        return may_be_lemma(lemma)

    def nominal_lemmas(self, word: str) -> list[str]:
        return nominal_lemmas(word)

    def plain_spelling(self, word: str) -> str:
        return plain_spelling(word)

    def shallow_parser(self) -> "type[ShallowParser]":
        from .cues import HungarianCues

        return HungarianCues
