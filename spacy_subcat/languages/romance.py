"""`Romance`: what French and Italian share, such as clitic pronouns, pronominal verbs and active past participles."""

from collections.abc import Mapping
from typing import ClassVar, Final

from ..core.observation import Dependent, Observation
from ..core.slots import ADVERB, INFINITIVE
from ..core.tree import Tree, lower
from .base import NOMINALS, Language, Reading
from .facts import Words
from .trees import agrees_in_gender
from .ud import AUXILIARIES, PASSIVE_LABELS

CLITIC_LABELS: Final = frozenset("obj iobj obl obl:arg expl expl:comp".split())


class Romance(Language):
    """The base of both.

    Attributes:
        dative: The preposition of a recipient, which a clitic does without: *lui* is *à elle*.
        clitics: Other pronouns that have a preposition in them, with its slot.
        reflexive_forms: The forms of the reflexive clitic, each with the person and number that it needs, if any.
        infinitive_markers: The prepositions that a verb can demand before its infinitive.
        active_participles: Verbs without a passive, above all those that form their perfect with "be".
        ambiguous_participles: Verbs that form it with "be" too, but also have a transitive use.
        dative_controllers: Verbs whose recipient is the understood subject of their infinitive.
        be: The auxiliary of both the passive and some perfects.
        passive_auxiliaries: That one, and any other that makes a passive.
        participle_endings: With the infinitive's ending, for a participle that is tagged as an adjective.
        conjunction_participles: With a complementizer and no auxiliary, they are conjunctions: *visto che*.
        conjunction_nouns: With a preposition and a complementizer, they are conjunctions: *à mesure que*.
        have: The verb "have", and the marker of an infinitive that its pronoun belongs to: *ce que j'ai à dire*.
        asking_verbs: After these, "if" opens a question and no condition.
        noun_prepositions: Right after a copula's noun, their phrase is the noun's: "est une ville *dans le nord*".
            Only the first, "of", is so after a noun with a preposition of its own.
    """

    dative: ClassVar[str] = ""
    clitics: ClassVar[Mapping[str, str]] = {}
    reflexive_forms: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    infinitive_markers: ClassVar[Words] = frozenset()
    active_participles: ClassVar[Words] = frozenset()
    ambiguous_participles: ClassVar[Words] = frozenset()
    dative_controllers: ClassVar[Words] = frozenset()
    be: ClassVar[str] = ""
    passive_auxiliaries: ClassVar[Words] = frozenset()
    participle_endings: ClassVar[Mapping[str, str]] = {}
    conjunction_participles: ClassVar[Words] = frozenset()
    conjunction_nouns: ClassVar[Words] = frozenset()
    have: ClassVar[tuple[str, ...]] = ()
    asking_verbs: ClassVar[Words] = frozenset()
    noun_prepositions: ClassVar[tuple[str, ...]] = ()
    light_verb_labels: ClassVar = ()

    def normalize(self, tree: Tree) -> None:
        super().normalize(tree)
        for word, label in enumerate(tree.label):
            head = tree.head[word]
            if label in CLITIC_LABELS and self.is_reflexive(tree, word):
                tree.label[word] = "expl:pv"  # dictionaries list *se laver* as they do *se souvenir*
            elif label == "xcomp" and tree.lemma[head] in self.dative_controllers:
                self._find_controller(tree, word)
            elif label == "xcomp" and (tree.lemma[head], plain(tree.form[tree.child(word, ("mark",))])) == self.have:
                noun = tree.child(head, ("obj",))  # a noun may take the infinitive: "avoir *tendance* à"
                if tree.upos[noun] == "PRON" and not tree.child(word, ("obj", "ccomp")):
                    tree.attach(noun, word)
            elif label == "obl" and tree.lemma[word] in self.conjunction_nouns and _opens_clause(tree, word):
                tree.label[word] = "dep"
            elif label == "obl:agent" and tree.upos[head] == "ADJ":
                self._make_participle(tree, head)
            elif label == "obl" and tree.upos[word] == "ADP" and tree.child(word, ("fixed",)):
                tree.label[word] = "advmod"  # *en avant*
            elif label == "obl" and word > head and self._describes_predicate(tree, word, head):
                tree.label[word] = "nmod"
            elif label == "advcl" and tree.lemma[head] in self.asking_verbs and self._is_question(tree, word, head):
                tree.label[word] = "ccomp"
            elif lower(tree.form[word]) in self.conjunction_participles and _is_conjunction(tree, word):
                tree.upos[word], tree.label[word] = "SCONJ", "dep"

    def _make_participle(self, tree: Tree, word: int) -> None:
        """Only a verb has an agent: "è *sommerso* dai debiti"."""
        lemma = lower(tree.lemma[word])
        if ending := next((ending for ending in self.participle_endings if lemma.endswith(ending)), ""):
            tree.upos[word], tree.lemma[word] = "VERB", lemma.removesuffix(ending) + self.participle_endings[ending]
            tree.feats[word] = {**tree.feats[word], "Tense": "Past", "VerbForm": "Part"}
            if copula := tree.child(word, ("cop",)):
                tree.label[copula] = "aux:pass"

    def _describes_predicate(self, tree: Tree, word: int, noun: int) -> bool:
        if tree.upos[noun] != "NOUN" or not 0 < tree.child(noun, ("cop",)) < noun:
            return False
        is_close = "," not in tree.form[noun:word] and tree.upos[word] != "NUM"  # "fut maire *de 1990* à 1995"
        allowed = self.noun_prepositions[:1] if tree.child(noun, ("case",)) else self.noun_prepositions
        return is_close and self.marker(tree, tree.child(word, ("case",))) in allowed

    def _is_question(self, tree: Tree, clause: int, verb: int) -> bool:
        mark = tree.child(clause, ("mark",))
        is_free = mark > verb and "," not in tree.form[verb:mark] and not tree.child(verb, ("obj", "ccomp", "xcomp"))
        return is_free and self.marker(tree, mark) in self.question_marks

    def _find_controller(self, tree: Tree, infinitive: int) -> None:
        """In "cela permet (à Anne) de partir", *cela* doesn't leave."""
        verb = tree.head[infinitive]
        if tree.feats[infinitive].get("VerbForm") != "Inf" or tree.child(verb, ("obj", "iobj", "expl:pv")):
            return
        for child in tree.children[verb]:
            case = tree.child(child, ("case",))
            if case and verb < child < infinitive and self.marker(tree, case) == self.dative:
                tree.label[child] = "iobj"
                return
        tree.label[infinitive] = "ccomp"

    def is_reflexive(self, tree: Tree, word: int) -> bool:
        needed = self.reflexive_forms.get(plain(tree.form[word]))
        if needed is None or tree.child(word, ("case",)):
            return False
        if not needed or tree.feats[word].get("Reflex") == "Yes":
            return True
        verb = tree.head[word]
        while tree.label[verb] == "xcomp" and not tree.child(tree.head[verb], ("obj", "iobj")):
            verb = tree.head[verb]  # "je veux *me* laver"
        number, _, person = self.verb_agreement(tree, verb)
        return (person, number) == needed

    def is_passive(self, tree: Tree, verb: int) -> bool:
        """Also a participle after "be", whatever the label, or one joined to an adjective: "inutili o *spesi* male"."""
        if tree.child(verb, ("obj",)) and not tree.child(verb, PASSIVE_LABELS):  # whatever its features say
            return False
        has_be = any(lemma in self.passive_auxiliaries for lemma in _auxiliaries(tree, verb))
        if has_be and tree.feats[verb].get("VerbForm") == "Part" and not tree.child(verb, ("expl:impers",)):
            return True
        is_joined = tree.label[verb] == "conj" and tree.upos[tree.head[verb]] == "ADJ"
        if is_joined and tree.feats[verb].get("VerbForm") == "Part" and tree.feats[verb].get("Tense") == "Past":
            return not tree.child(verb, ("aux", "obj"))
        return super().is_passive(tree, verb)

    def is_wh(self, tree: Tree, word: int) -> bool:
        """Taggers take many a complementizer *que* or *che* for the relative pronoun."""
        return tree.lemma[word] in self.wh_words if tree.label[word] == "mark" else super().is_wh(tree, word)

    def voice(self, tree: Tree, verb: int) -> str:
        lemma = self.verb_lemma(tree, verb)
        if lemma in self.active_participles or tree.child(verb, ("expl:pv",)) or not self.is_passive(tree, verb):
            return "act"
        if lemma not in self.ambiguous_participles or tree.child(verb, ("obl:agent",)):
            return "pass"
        found = _auxiliaries(tree, verb)  # "est sortie" is a perfect whatever its label, and "a été sortie" a passive
        return "act" if found == [self.be] else "pass" if found else "either"

    def can_be_subject(self, tree: Tree, verb: int, noun: int) -> bool:
        """A participle shows its subject's gender only after "be". A name's gender is a tagger's guess."""
        is_shown = self.be in _auxiliaries(tree, verb) and not tree.child(verb, ("expl:pv",))
        return not is_shown or tree.upos[noun] == "PROPN" or agrees_in_gender(tree, verb, noun)

    def marker(self, tree: Tree, word: int) -> str:
        """Without the article that a preposition has fused with: *lors du* is `lors_de`."""
        if "_" in tree.lemma[word]:  # `join` has named it
            return tree.lemma[word]
        parts = [word, *(child for child in tree.children[word] if tree.label[child] == "fixed")]
        return "_".join([self.variants.get(form, form) for form in [plain(tree.form[part]) for part in parts]])

    def nonfinite_type(self, tree: Tree, verb: int, marker: str) -> str:
        """Whatever its tag, the word before an adverbial infinitive is a preposition: "*dopo* aver mangiato"."""
        kind = super().nonfinite_type(tree, verb, marker)
        return "prepnp" if kind == INFINITIVE and marker and tree.label[verb] == "advcl" else kind

    def controls_infinitive(self, tree: Tree, word: int) -> bool:
        return tree.label[word] == "obj" or tree.lemma[tree.head[word]] in self.dative_controllers

    def fills_gap(self, tree: Tree, antecedent: int, is_infinitive: bool) -> bool:
        return is_infinitive  # a finite relative clause always has its pronoun

    def slot(self, observation: Observation, dependent: Dependent) -> Reading:
        if dependent.type == INFINITIVE and dependent.marker in self.infinitive_markers:
            return f"{INFINITIVE}:{dependent.marker}", None
        if dependent.relation.startswith(("iobj", "obl", "advmod")) and dependent.type in (*NOMINALS, ADVERB):
            if dependent.lemma in self.clitics and dependent.pos != "ADP":  # not the *en* of *en outre*
                return self.clitics[dependent.lemma], None
            if dependent.relation == "iobj":
                return f"pp:{self.dative}", None
        return super().slot(observation, dependent)


def _auxiliaries(tree: Tree, verb: int) -> list[str]:
    return [tree.lemma[child] for child in tree.children[verb] if tree.label[child] in AUXILIARIES]


def _opens_clause(tree: Tree, noun: int) -> bool:
    return tree.label[noun + 1 : noun + 2] == ["mark"] and tree.upos[noun + 1] == "SCONJ"


def _is_conjunction(tree: Tree, word: int) -> bool:
    following = tree.upos[word + 1] if word + 1 < len(tree.upos) else ""
    before = [child for child in tree.children[word] if child < word and tree.label[child] not in ("punct", "cc")]
    is_bare = all(lower(tree.form[child]) == "étant" for child in before)
    return tree.label[word] in ("advcl", "acl") and following == "SCONJ" and is_bare


def plain(form: str) -> str:
    """In lower case, with a straight apostrophe, and without the hyphen of *lève-toi*."""
    return lower(form).replace("’", "'").lstrip("-")
