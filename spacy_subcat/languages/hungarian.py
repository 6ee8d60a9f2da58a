"""Hungarian: cases, postpositions, preverbs and the definite conjugation."""

from .. import registry
from ..corpus.tree import Tree
from ..observation import Dependent, Observation
from .base import NOMINALS, PREPOSITIONALS, Language, Reading, words

# These let the preverb of their infinitive stand before them: "el akar menni".
CLIMBING_VERBS = words(
    "akar bír fog kell kezd kíván lehet lesz mer óhajt próbál szándékozik szeret szokik szokott talál tetszik tud"
)
# With a personal ending they stand alone: "ellene" is "against him".
POSTPOSITIONS = words(
    """alá alatt alól által elé ellen elől előtt felé felett felől fölé fölött helyett iránt köré körül közé között
    közül mellé mellett mellől miatt mögé mögött mögül nélkül szerint után"""
)
PERSONAL_ENDINGS = words("a e am em ad ed unk ünk atok etek uk ük m d nk tok tek ja je juk jük")
EXPLAINS_DEFINITENESS = frozenset({"cp", "kp", "or", "infp"})


@registry.languages.register("hu")
class Hungarian(Language):
    common_words = words("az és hogy nem egy meg volt csak már")
    negations = words("nem ne sem se")
    complementizers = words("hogy")
    variants = {"fölött": "felett", "közt": "között", "fölül": "felül", "alul": "alól"}
    case_names = {"Sbl": "sub"}
    object_slot = "np:acc"

    def normalize(self, tree: Tree) -> None:
        for word, label in enumerate(tree.label):
            if label == "compound:prt":
                self._return_preverb(tree, word)
            elif label == "obl" and not tree.child(word, ("case",)) and self._is_manner_adverb(tree, word):
                tree.label[word] = "advmod"
        for word, label in enumerate(tree.label):
            if label == "compound:prt" and tree.upos[tree.head[word]] in ("VERB", "AUX"):
                self._join_preverb(tree, word)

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
        lemma = tree.lemma[verb].lower()
        if lemma.startswith("föl") and (lemma.startswith("föl+") or not lemma.startswith(("földel", "fölöz"))):
            lemma = "fel" + lemma[3:]
        return lemma.replace("+", "")

    def is_wh(self, tree: Tree, word: int) -> bool:
        return super().is_wh(tree, word) and tree.lemma[word] != "-e"

    def fills_gap(self, tree: Tree, antecedent: int) -> bool:
        return False

    def case(self, tree: Tree, word: int) -> str:
        # A name is headed by its first word, and has its case on the last: "Egyesült Államokat".
        for child in tree.children[word]:
            if tree.label[child] == "flat" and "Case" in tree.feats[child]:
                word = max(word, child)
        case = super().case(tree, word)
        form = tree.form[word].lower()
        if case == "ess" and not form.endswith(("ul", "ül")):
            return "abs" if form.endswith("ként") else "adv"
        if tree.upos[word] == "PRON" and case in ("nom", "") and postposition_in(form):
            return "postp:" + postposition_in(form)
        return case

    def understood(self, observation: Observation) -> list[Dependent]:
        """The verb in "látom" has an object, unless a clause or an infinitive explains its ending."""
        if not observation.definite or any(
            d.type in EXPLAINS_DEFINITENESS or d.case == "acc" or d.relation == "obj" for d in observation.dependents
        ):
            return []
        # The first person of the past tense is the same in both conjugations: "láttam", "mentem".
        unsure = observation.word.lower().endswith(("tam", "tem"))
        return [Dependent("np", "obj", case="acc", link="possible" if unsure else "shared")]

    def reading(self, observation: Observation, dependent: Dependent) -> Reading:
        if dependent.type == "infp":  # the subject of "kell" in some treebanks, its complement in others
            return "infp", None
        return super().reading(observation, dependent)

    def slot(self, observation: Observation, dependent: Dependent) -> Reading:
        case = dependent.case
        if dependent.type in PREPOSITIONALS or case.startswith("postp:"):
            postposition = case.removeprefix("postp:") if dependent.type in NOMINALS else dependent.marker
            return f"postp:{self.variants.get(postposition, postposition)}", None
        if dependent.type == "cp":
            return f"cp:{dependent.marker or 'hogy'}", None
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


def postposition_in(form: str) -> str:
    """The postposition in a form like "ellenem" or "mögötte", or an empty string."""
    for cut in range(len(form) - 1, 2, -1):
        if form[:cut] in POSTPOSITIONS and form[cut:] in PERSONAL_ENDINGS:
            return form[:cut]
    return ""
