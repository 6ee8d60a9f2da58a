"""Polish: cases and prepositions, *się*, the genitive of negation, five genders."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar, Final

from ...core.entry import Constraint
from ...core.frames import SUBJECT
from ...core.observation import NUMBER, Dependent, Observation
from ...core.tree import Features, Tree, words_with
from ..base import NOMINALS, PREPOSITIONALS, Language, Reading, has_relation, is_negated, words
from ..families import by_word
from ..models import STANZA
from ..patterns import Pattern
from ..ud import AUXILIARIES, SUBJECTS, VERBS
from . import citation, constraints
from .lemmas import QUASI_VERBS, VERB_PREFIXES, clean_lemma, nominal_lemmas, repair_lemmas
from .prepositions import governed_case
from .repairs import TIME_NOUNS, drop_stray_speech, mend_phrases, pass_on_arguments

if TYPE_CHECKING:
    from ..shallow import ShallowParser

MASCULINES: Final = {
    "Hum": "m1",
    "Nhum": "m2",
    "Anim": "m2",
    "Inan": "m3",
    "Masc1": "m1",
    "Masc2": "m2",
    "Masc3": "m3",
}
# "uważać za winnego", "wyglądać na chorą": the adjective is a predicate, not a noun left out.
PREDICATIVE_PHRASES: Final = words("za:acc na:acc jako:nom po:postp")
COMPARISONS: Final = words("jak niż niczym aniżeli jakby niby")
# These have no *się* of their own when they take an infinitive.
CLIMBING_VERBS: Final = words(
    """być chcieć mieć można móc musieć należeć począć postanowić potrafić powinien przestawać przestać próbować
    trzeba umieć usiłować warto woleć zacząć zaczynać zamierzać zdążyć zdołać"""
)
# Their genitive is like their plural: "ustawy", "kości". But "pracy" is not like "prace".
HARD_FEMININE: Final = re.compile("(?:[bdfghkłmnprstw]a|(?<![cdrs])za|ść)$")
GERUND_ENDING: Final = re.compile("(?<=[nc])i(a|u|em|om|ami|ach)$")
# They report no speech, but a parser hangs a loose clause from them as it does from "powiedział".
SILENT_VERBS: Final = words("być chcieć mieć można móc musieć należeć potrafić powinien to trzeba")
CORE_RELATIONS: Final = SUBJECTS | {"obj", "ccomp", "xcomp", "xcomp:pred", "parataxis:obj"}
FUNCTION_LABELS: Final = words("advmod case cop expl:pv mark xcomp:pred")
"""Those that `normalize` looks at."""
CLAUSE_PARTS: Final = words("aux:pass obj iobj obl obl:arg obl:agent xcomp xcomp:pred ccomp")


class Polish(Language):
    name: ClassVar = "Polish"
    default_model: ClassVar = STANZA
    is_distinctive: ClassVar = True
    common_words: ClassVar = words("się że nie jest na do w z oraz przez")
    person_nouns: ClassVar = words("człowiek kobieta mężczyzna przyjaciel dziecko pracownik")
    person_pronouns: ClassVar = words("ja kto ktokolwiek ktoś któż my nikt ty wszyscy wy")
    thing_pronouns: ClassVar = words("co coś nic ten to wszystko")
    negations: ClassVar = words("nie")
    wh_words: ClassVar = words("co czemu czy czyj dlaczego dokąd gdzie ile jak jaki kiedy kto który którędy skąd")
    question_marks: ClassVar = words("czy")
    complementizers: ClassVar = words("że iż żeby aby by ażeby iżby jakoby")
    reflexives: ClassVar = words("się")
    variants: ClassVar = {
        **dict.fromkeys(("aby", "by", "ażeby", "iżby"), "żeby"),
        "iż": "że",
        "przeciwko": "przeciw",
        "pomiędzy": "między",
        **{f"{short}e": short for short in ("w", "z", "od", "nad", "pod", "przed", "przez", "bez", "spod")},
    }
    case_names: ClassVar = {"Ins": "inst"}
    adverb_kinds: ClassVar = by_word(
        place="blisko daleko dokąd gdzie gdzieś niedaleko nigdzie obok tam tu tutaj wszędzie",
        time="często czasem dawno długo dziś dzisiaj jutro kiedy kiedyś nadal nagle niedawno nigdy obecnie później "
        "potem rzadko teraz wczoraj wcześnie wkrótce właśnie wreszcie wtedy wówczas zaraz zawsze znowu znów",
        degree="bardzo całkowicie dużo mało nieco trochę zupełnie",
        manner="inaczej jak tak",
    )
    place_slots: ClassVar = {
        f"prepnp:{phrase}"
        for phrase in """do:gen koło:gen ku:dat między:acc między:inst na:acc na:loc nad:acc nad:inst obok:gen po:loc
        pod:acc pod:inst poza:inst przed:inst przez:acc przy:loc u:gen w:acc w:loc wokół:gen za:inst""".split()
    }
    object_slot: ClassVar = "np:acc"
    has_clear_passive: ClassVar = True
    verb_prefixes = VERB_PREFIXES
    negative_prefix = "nie(?!do|naw|pok|cierp)"
    uninflected_verbs = QUASI_VERBS

    def shallow_parser(self) -> "type[ShallowParser]":
        from .cues import PolishCues

        return PolishCues

    def normalize(self, tree: Tree) -> None:
        for word in tree.with_feature("VerbForm", "Vnoun"):
            if tree.upos[word] == "NOUN":
                # Treebanks give "zabrania" the lemma "zabrać", but a filler should read as the noun that it is.
                tree.lemma[word] = GERUND_ENDING.sub("ie", tree.form[word].lower())
        for word in words_with(FUNCTION_LABELS, tree.label):
            label, head = tree.label[word], tree.head[word]
            if label == "mark" and tree.lemma[word] == "jako":
                tree.label[word] = "case"
                if tree.label[head] in ("advcl", "xcomp", "obl:cmp"):
                    tree.label[head] = "obl"
            elif label in ("mark", "case") and tree.lemma[word] in COMPARISONS and tree.label[head] == "obl":
                tree.label[head] = "obl:cmp"
            elif label == "cop" and tree.feats[head].get("Voice") == "Pass" and tree.lemma[word] != "to":
                tree.label[word] = "aux:pass"
            elif label == "advmod" and tree.lemma[word] in ("gdy", "kiedy") and tree.label[head] == "advcl":
                tree.label[word] = "mark"
            elif label == "expl:pv":
                self._place_reflexive(tree, word)
            elif label == "xcomp:pred" and tree.child(word, ("cop", "aux:pass")):  # "może być dobry"
                tree.label[word] = "xcomp"
        verbs = sorted({*words_with(VERBS, tree.upos), *tree.with_feature("Voice", "Act")})
        for verb in verbs:
            pass_on_arguments(tree, verb)
            drop_stray_speech(tree, verb)
        for verb in verbs:
            if not self.is_passive(tree, verb):
                mend_phrases(tree, verb)

    def _place_reflexive(self, tree: Tree, word: int) -> None:
        form = tree.form[word].lower()
        if form in ("sobie", "se"):
            tree.label[word] = "iobj"
        elif form not in ("się", "sie"):
            tree.label[word] = "obj" if form == "siebie" else "dep"
        else:
            tree.lemma[word] = "się"
            # "musi się spotkać" is *spotkać się*; but "chce mi się spać" is *chcieć się*.
            while self.verb_lemma(tree, verb := tree.head[word]) in CLIMBING_VERBS and not tree.child(verb, ("iobj",)):
                infinitive = tree.child(verb, ("xcomp",))
                if tree.upos[infinitive] != "VERB" or tree.child(infinitive, ("expl:pv",)):
                    break
                tree.attach(word, infinitive)

    def is_verb(self, tree: Tree, word: int) -> bool:
        if tree.upos[word] == "ADJ" and tree.feats[word].get("VerbForm") == "Part":
            # A participle is a verb where it heads a clause: "został wybrany", "dom zbudowany z cegły".
            return bool(tree.child(word, CLAUSE_PARTS))
        return super().is_verb(tree, word)

    def verb_lemma(self, tree: Tree, verb: int) -> str:
        return clean_lemma(tree.lemma[verb], tree.form[verb])

    def verb_form(self, tree: Tree, verb: int) -> str:
        if tree.feats[verb].get("VerbForm") == "Inf" and not tree.child(verb, AUXILIARIES):
            return "inf"
        if tree.xpos[verb].startswith("imps"):
            return "imps"
        return super().verb_form(tree, verb)

    def finite_word(self, tree: Tree, verb: int) -> int:
        is_finite = tree.feats[verb].get("VerbForm") == "Fin"
        return verb if is_finite else super().finite_word(tree, verb)

    def verb_agreement(self, tree: Tree, verb: int) -> tuple[str, str, str]:
        number, gender, person = super().verb_agreement(tree, verb)
        if not person and number and self.verb_form(tree, verb) == "fin":
            person = self._person_on_marks(tree, verb) if tree.child(verb, ("mark",)) else "ter"
        return number, gender, person

    def _person_on_marks(self, tree: Tree, verb: int) -> str:
        """The past tense has its person on a clitic, which may join the complementizer: "żebym"."""
        marks = [child for child in tree.children[verb] if tree.label[child] == "mark"]
        clitics = [clitic for mark in marks for clitic in (mark, *tree.children[mark])]
        return next(filter(None, [self.agreement(tree.feats[clitic])[2] for clitic in clitics]), "ter")

    def is_passive(self, tree: Tree, verb: int) -> bool:
        return tree.feats[verb].get("Voice") == "Pass" or bool(tree.child(verb, ("aux:pass",)))

    def adverb_kind(self, tree: Tree, word: int) -> str:
        """An adverb that is made from an adjective, and so has degrees, mostly says how: *dobrze*."""
        return super().adverb_kind(tree, word) or ("manner" if "Degree" in tree.feats[word] else "")

    def is_wh(self, tree: Tree, word: int) -> bool:
        return tree.lemma[word].lower() in self.wh_words

    def fills_gap(self, tree: Tree, antecedent: int, is_infinitive: bool) -> bool:
        return False

    def gender(self, feats: Features) -> str:
        if feats.get("Gender") == "Masc":
            return MASCULINES.get(feats.get("SubGender") or feats.get("Animacy", ""), "m")
        return super().gender(feats)

    def case(self, tree: Tree, word: int) -> str:
        # "po polsku", "po staremu": treebanks give this form no case, or the dative, which *po* never governs.
        may_be_one = tree.upos[word] == "ADJ" and tree.form[word].endswith("u")
        if may_be_one and ("Case" not in tree.feats[word] or tree.form[tree.child(word, ("case",))].lower() == "po"):
            return "postp"
        return super().case(tree, word)

    def marker(self, tree: Tree, word: int) -> str:
        # spaCy's lemma for "żebym" is "żeby być".
        marker = super().marker(tree, word)
        if " " not in marker:
            return marker
        first, *rest = marker.split("_")
        return "_".join([first.split(" ")[0], *rest])

    def reading(self, observation: Observation, dependent: Dependent) -> Reading:
        if dependent.relation == "nsubj" and observation.voice == "act" and not dependent.link:
            # "brakuje wody": a genitive is the subject only with a numeral, or of a negated verb.
            is_genitive = dependent.type == "np" and dependent.case == "gen" and not is_negated(observation)
            if is_genitive and observation.number != "pl" and observation.gender in ("", "n"):
                return "np:gen", SUBJECT
            may_be_object = _has_one_form_as_subject(dependent) and not has_relation(observation, "expl:pv")
            if may_be_object and _is_only_core_phrase(observation, dependent):
                if dependent.case == "acc" and not _agrees(observation, dependent):  # "przynosi różne typy"
                    return "np:acc", SUBJECT
                if dependent.offset > 0:  # "leży kij" is like "trzyma kij"
                    return SUBJECT, "np:acc"
        elif dependent.type == "infp" and dependent.relation in SUBJECTS and observation.lemma in QUASI_VERBS:
            return "infp", None
        return super().reading(observation, dependent)

    def understood(self, observation: Observation) -> list[Dependent]:
        """Only a verb with an object has a passive. A genitive is another argument: "pozbawiony praw"."""
        if observation.voice == "act":
            return []
        shown = any(d.relation in SUBJECTS or (d.relation, d.case) == ("obj", "acc") for d in observation.dependents)
        return [] if shown else [Dependent("np", "nsubj:pass", link="shared")]

    def passive_subject(self, observation: Observation) -> Reading:
        return "np:acc", "np:gen"  # "jest poszukiwany"

    def slot(self, observation: Observation, dependent: Dependent) -> Reading:
        if dependent.type in PREPOSITIONALS:
            return _prepositional_slot(self, dependent.type, dependent.marker, dependent.case), None
        if dependent.type in NOMINALS:
            return self._nominal_slot(observation, dependent)
        if dependent.type == "cp" and dependent.marker:
            return f"cp:{self.variants.get(dependent.marker, dependent.marker)}", None
        if dependent.type == "cp" and dependent.relation == "xcomp":  # an infinitive that the tagger took for finite
            return "infp", None
        if dependent.type in ("cp", "or"):
            return "" if observation.lemma in SILENT_VERBS else "or", None
        return super().slot(observation, dependent)

    def _nominal_slot(self, observation: Observation, dependent: Dependent) -> Reading:
        """Noun, numeral and adjective phrases fill one position, unless the adjective is a predicate."""
        case, relation = dependent.case, dependent.relation
        if relation == "xcomp:pred":
            return f"{'adjp' if dependent.type == 'adjp' else 'np'}:{case or 'nom'}", None
        is_object = relation in ("obj", "iobj")
        if relation in ("obl", "obl:tmod") and (dependent.lemma in TIME_NOUNS or _is_date(dependent)):
            return "advp", None
        if case == "gen" and is_object and is_negated(observation):
            return "np:acc", "np:gen"  # "nie czytam książki", but "nie szukam książki"
        if case in ("gen", "acc") and is_object and _has_one_form_for_both(dependent):
            return f"np:{case}", "np:acc" if case == "gen" else "np:gen"
        is_her = (dependent.lemma, dependent.gender, dependent.number) == ("on", "f", "sg")
        if case in ("dat", "gen") and is_object and is_her:  # "jej"
            return f"np:{case}", "np:gen" if case == "dat" else "np:dat"
        if case == "gen" and relation == "iobj" and _may_be_dative(dependent):  # "przyjrzeć się sytuacji"
            return "np:gen", "np:dat"
        if case == "gen" and is_object and _may_be_plural(dependent):
            return "np:gen", "np:acc"
        # Most accusatives look like nominatives.
        if (case == "acc" and is_object) or (case in ("nom", "") and relation == "obj"):
            if _agrees(observation, dependent) and _is_only_core_phrase(observation, dependent):
                is_reflexive = has_relation(observation, "expl:pv") and _has_one_form_as_subject(dependent)
                return "np:acc", SUBJECT if case == "nom" or is_reflexive else None
            return "np:acc", "np:gen" if _may_be_genitive(dependent) else None
        if case == "loc" and is_object:  # the locative needs a preposition, and most datives look like it: "drodze"
            return "np:dat", ""
        if case == "voc" or (is_object and not case and dependent.pos != "ADV"):  # a word that the tagger didn't know
            return "", None
        if case in ("", "loc", "postp"):  # no bare phrase has these: a date, or a preposition gone astray
            return "advp", None
        return f"np:{case}", None

    def is_person(self, dependent: Dependent) -> bool | None:
        """A masculine noun shows it by its gender."""
        if dependent.pos == "NOUN" and dependent.gender in ("m1", "m3") and dependent.filler == dependent.lemma:
            return dependent.gender == "m1"
        return super().is_person(dependent)

    def cite(self, pattern: Pattern) -> str:
        return citation.cite(pattern)

    def subject_kind(self, observation: Observation) -> str:
        return super().subject_kind(observation) or ("nominal" if observation.form == "imps" else "")

    def verb_key(self, observation: Observation) -> Reading:
        key, _ = super().verb_key(observation)
        lemma = key.removesuffix(" się")
        # "tu się mówi po polsku": without a subject, się may be the impersonal of the plain verb.
        return key, lemma if key != lemma and observation.subject == "none" else None

    def stray_marker_rate(self, observation: Observation) -> float:
        """Measured on verbs that have no *się* of their own, in text that spaCy parsed."""
        if observation.form == "inf":  # "tego się ścierpieć nie da"
            return 0.012
        agrees = observation.person in ("pri", "sec") or observation.number == "pl"
        if observation.form != "fin" or agrees or observation.gender not in ("", "n"):
            return 0.003
        # Parsers take some objects of an impersonal for subjects: "przewozi się sprzęt".
        return 0.065 if observation.subject == "none" else 0.014

    def repair_lemmas(self, counts: Mapping[tuple[str, str], int]) -> dict[tuple[str, str], str | None]:
        return repair_lemmas(counts)

    def nominal_lemmas(self, word: str) -> list[str]:
        return nominal_lemmas(word)

    def constraints(self, observations: Sequence[Observation], norms: Mapping[str, float]) -> list[Constraint]:
        return constraints.find(observations, norms)

    def shows(self, constraint: Constraint, observation: Observation) -> bool:
        return constraints.shows(constraint, observation)

    def tally(self, observations: Sequence[Observation]) -> Counter[str]:
        return constraints.tally(observations)


@lru_cache(maxsize=1 << 12)
def _prepositional_slot(language: Language, kind: str, marker: str, case: str) -> str:
    preposition = "_".join([language.variants.get(word, word) for word in marker.split("_")])
    phrase = f"{preposition}:{governed_case(preposition, case)}"
    return f"prepadjp:{phrase}" if kind == "prepadjp" and phrase in PREDICATIVE_PHRASES else f"prepnp:{phrase}"


def _has_one_form_for_both(dependent: Dependent) -> bool:
    """Genitive and accusative are the same in "brata" and "braci", and in "mnie" and "nas"."""
    is_animate = dependent.gender == "m1" or (dependent.gender == "m2" and dependent.number == "sg")
    is_pronoun = dependent.lemma in ("on", "siebie") and (dependent.gender, dependent.number) != ("f", "sg")
    return is_animate or is_pronoun or dependent.person in ("pri", "sec")


def _may_be_genitive(dependent: Dependent) -> bool:
    """Plurals like "ustawy" and "działania" are genitives of the singular too, and digits show no case."""
    if dependent.type == "nump":
        return dependent.marker[:1].isdigit()
    if dependent.gender == "n" and dependent.lemma.endswith(("nie", "cie")):  # taggers mistake these in any number
        return True
    return dependent.pos == "NOUN" and dependent.number == "pl" and dependent.gender in ("f", "n")


def _may_be_plural(dependent: Dependent) -> bool:
    """The same forms, where the tagger chose the genitive and no modifier before them shows it."""
    is_bare = dependent.phrase_length > 0 and dependent.phrase_offset == dependent.offset
    has_one_form = dependent.gender == "n" or (dependent.gender == "f" and HARD_FEMININE.search(dependent.lemma))
    return is_bare and dependent.pos == "NOUN" and dependent.number == "sg" and bool(has_one_form)


def _may_be_dative(dependent: Dependent) -> bool:
    """A feminine with a soft stem has one form for the genitive and the dative, as do its adjectives."""
    is_soft = dependent.lemma.endswith("ść") or not HARD_FEMININE.search(dependent.lemma)
    return (dependent.gender, dependent.number) == ("f", "sg") and is_soft


def _is_date(dependent: Dependent) -> bool:
    """The day heads "20 października"."""
    return dependent.filler == NUMBER and dependent.type == "adjp"


def _has_one_form_as_subject(dependent: Dependent) -> bool:
    """Nominative and accusative are the same in "kij", "okno" and "torby"."""
    is_thing = dependent.gender in ("m3", "n") or (dependent.number == "pl" and dependent.gender in ("f", "m2"))
    return is_thing and dependent.pos == "NOUN" and dependent.case in ("nom", "acc")


def _agrees(observation: Observation, dependent: Dependent) -> bool:
    same_gender = observation.number == "pl" or not observation.gender or observation.gender[0] == dependent.gender[:1]
    return (observation.person, observation.number) == ("ter", dependent.number) and same_gender


def _is_only_core_phrase(observation: Observation, dependent: Dependent) -> bool:
    """Whether this phrase is all that a finite verb has for its subject and its object."""
    return observation.form == "fin" and not any(
        other.relation in CORE_RELATIONS or (other.relation == "iobj" and other.case in ("acc", "gen"))
        for other in observation.dependents
        if other is not dependent
    )
