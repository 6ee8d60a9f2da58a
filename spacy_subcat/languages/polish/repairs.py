"""Mends the labels that a Polish parser gives a verb's noun phrases, where case and agreement rule them out.

A tagger can't tell most nominatives from accusatives, and a parser follows it or contradicts it at random. But a
subject agrees with its verb, a verb has one subject and one accusative object, and few verbs take any other nominative.
"""

from itertools import pairwise
from typing import Final

from ...core.tree import Tree, parse_features
from ..base import words
from ..ud import AUXILIARIES
from .obs_defaults import COPULAS

PHRASE_LABELS: Final = frozenset("nsubj obj iobj obl obl:arg xcomp:pred".split())
PDB_LABELS: Final = frozenset("obl:arg obl:cmp advmod:neg advmod:emph amod:flat nmod:arg nmod:flat det:poss".split())
NOMINAL_TAGS: Final = frozenset("NOUN PROPN PRON DET ADJ NUM".split())
# Their bare accusative, genitive or instrumental says when or how long: "czekał całą noc", "wrócił wieczorem".
TIME_NOUNS: Final = words(
    "chwila czas dzień godzina jesień lato miesiąc minuta noc rano ranek raz rok sekunda tydzień wieczór wiosna zima"
)
TO_YOU: Final = parse_features("Case=Dat|Number=Sing|Person=2|PronType=Prs")
OBLIQUE_ENDINGS: Final = ("ą", "em", "mi", "om", "owi")
# With an infinitive they take nothing else.
MODALS: Final = words("chcieć można móc musieć potrafić powinien próbować umieć usiłować zamierzać zdołać")


def mend_phrases(tree: Tree, verb: int) -> None:
    """Relabel the dependents of one active verb. A phrase that fits nowhere becomes `dep`, which has no slot."""
    label = tree.label
    phrases = []
    for word in tree.children[verb]:
        if label[word] not in PHRASE_LABELS:
            continue
        if label[word] == "iobj" and tree.form[word] == "ci":  # "to you", which taggers take for "these"
            tree.feats[word], tree.lemma[word], tree.upos[word] = TO_YOU, "ty", "PRON"
        elif label[word] == "obj" and tree.upos[word] == "VERB" and tree.feats[word].get("VerbForm") == "Inf":
            label[word] = "xcomp"
        elif tree.upos[word] in NOMINAL_TAGS and tree.lemma[word] != "się":
            if tree.child(word, ("case",)):
                if label[word] == "nsubj" and not _is_counted(tree, word):  # but "po trzy osoby wchodziły"
                    label[word] = "obl"
            else:
                phrases.append(word)
    if not phrases or tree.lemma[verb] in ("to", "ten") or tree.upos[verb] == "AUX":
        return
    obliques = [word for word in phrases if label[word] == "obl" and case_of(tree, word) in ("Acc", "Gen")]
    if obliques and _has_lfg_labels(tree, verb):
        _restore_objects(tree, verb, obliques)
    objects = [word for word in phrases if label[word] == "obj"]
    for noun, word in pairwise(objects):  # "przedstawił grozę sytuacji": a second argument would be `iobj`
        if case_of(tree, word) == "Gen" and tree.upos[noun] == "NOUN" and tree.first_word(word) == noun + 1:
            tree.attach(word, noun, "nmod")
            phrases.remove(word)
    _mend_subjects(tree, verb, [word for word in phrases if label[word] == "nsubj"])
    for word in phrases:
        if label[word] != "nsubj" and case_of(tree, word) == "Nom":
            label[word] = _label_of_nominative(tree, verb, word)
        elif (
            label[word] in ("obl", "obl:arg") and case_of(tree, word) == "Gen" and not _may_be_oblique(tree, verb, word)
        ):
            label[word] = "dep"
    accusatives = [word for word in phrases if label[word] in ("obj", "iobj") and case_of(tree, word) in ("Acc", "Nom")]
    if len(accusatives) > 1:
        _mend_objects(tree, verb, [word for word in accusatives if not _is_name_given(tree, verb, word)])


def pass_on_arguments(tree: Tree, verb: int) -> None:
    """In "nad tym musimy pracować", the phrase is the infinitive's."""
    infinitive = tree.child(verb, ("xcomp",)) if tree.lemma[verb] in MODALS else 0
    if tree.upos[infinitive] != "VERB" or tree.child(verb, ("expl:pv",)):
        return
    for word in list(tree.children[verb]):
        if tree.label[word] in ("obj", "iobj", "obl:arg") and case_of(tree, word) not in ("", "Nom"):
            tree.attach(word, infinitive)


def drop_stray_speech(tree: Tree, verb: int) -> None:
    """A verb has one quotation, though it may stand on both sides of it."""
    if first := tree.child(verb, ("parataxis:obj",)):
        for word in tree.children[verb]:
            if word != first and tree.label[word] == "parataxis:obj":
                tree.label[word] = "parataxis"


def _has_lfg_labels(tree: Tree, verb: int) -> bool:
    """LFG has `SubGender` for a masculine word. Without one, a tree needs whole tags and no sign of PDB's scheme."""
    if any("SubGender" in feats for feats in tree.feats):
        return True
    if any("Animacy" in feats for feats in tree.feats) or not PDB_LABELS.isdisjoint(tree.label):
        return False
    return ":" in tree.xpos[verb] and not any(tag == "part" or tag.endswith("col") for tag in tree.xpos)


def _restore_objects(tree: Tree, verb: int, obliques: list[int]) -> None:
    """LFG has `obl` for an object that no passive makes a subject: "ma katar", "boi się kąpieli".

    A noun of time stays an adverbial, unless it is all that someone has: "ma czas".
    """
    for word in sorted(obliques, key=lambda word: tree.lemma[word] in TIME_NOUNS):
        numeral = tree.child(word, ("nummod", "det"))
        if numeral and (case_of(tree, numeral), case_of(tree, word)) == ("Acc", "Gen"):  # "ma 78 lat"
            tree.label[numeral] = "nummod:gov"
        is_free = not _has_object(tree, verb)
        is_had = is_free and tree.lemma[verb] == "mieć" and not tree.child(verb, ("xcomp",))
        if case_of(tree, word) == "Gen":
            if is_had or not _may_be_oblique(tree, verb, word):
                tree.label[word] = "iobj"
        elif is_had or (is_free and tree.lemma[word] not in TIME_NOUNS):
            tree.label[word] = "obj"


def _mend_subjects(tree: Tree, verb: int, subjects: list[int]) -> None:
    for word in subjects:
        case = case_of(tree, word)
        is_free = tree.lemma[verb] not in COPULAS and not _has_object(tree, verb)
        if case in ("Dat", "Ins") and tree.upos[word] == "NOUN" and tree.form[word].endswith(OBLIQUE_ENDINGS):
            tree.label[word] = "iobj"
        elif case == "Gen" and len(subjects) > 1 and not _is_counted(tree, word):  # "których dotyczą przepisy"
            tree.label[word] = "obj" if is_free and _is_fronted(tree, verb, word) else "dep"
        elif is_free and _is_surely_no_subject(tree, verb, word) and (case == "Gen" or may_be_accusative(tree, word)):
            tree.label[word] = _object_of_chain(tree, verb, word)
    subjects = [word for word in subjects if tree.label[word] == "nsubj"]
    if len(subjects) > 1 and not _has_object(tree, verb) and not tree.child(verb, ("expl:pv", "xcomp", "ccomp")):
        last = subjects[-1]  # "Rybnik złożył trzy projekty"
        if subjects[0] < verb < last and tree.feats[last].get("Case") == "Acc":
            tree.label[last] = "obj"


def _object_of_chain(tree: Tree, verb: int, word: int) -> str:
    """In "źródeł nie chcemy szukać", the object is the infinitive's."""
    infinitive = tree.child(verb, ("xcomp",))
    if tree.upos[infinitive] == "VERB":
        if _has_object(tree, infinitive):
            return "dep"
        tree.attach(word, infinitive)
    return "obj"


def _label_of_nominative(tree: Tree, verb: int, word: int) -> str:
    label, lemma = tree.label[word], tree.lemma[verb]
    is_reflexive, is_adjective = bool(tree.child(verb, ("expl:pv",))), tree.upos[word] == "ADJ"
    if label == "xcomp:pred" and (is_adjective or is_reflexive or lemma in COPULAS or tree.upos[word] != "NOUN"):
        return label
    if _is_name_given(tree, verb, word) or (lemma in COPULAS and label != "obl"):
        return label
    if label == "obl" and tree.lemma[word] in TIME_NOUNS:
        return label
    if _has_accusative_ending(tree, word):
        return "obj"
    subject = tree.child(verb, ("nsubj",))
    if agrees(tree, verb, word) and not (is_adjective and label == "obl"):
        is_object = label in ("obj", "xcomp:pred") or tree.lemma[verb] == "mieć"
        if subject and case_of(tree, subject) == "Gen" and not _has_object(tree, verb, word):
            tree.label[subject] = "obj" if _is_fronted(tree, verb, subject) else "dep"
            return "nsubj"
        if not subject and not (is_object and may_be_accusative(tree, word)) and not _is_impersonal(tree, verb):
            return "nsubj"
    if is_reflexive and label != "obj":  # "okazał się dobry", "nazywa się Stowarzyszenie"
        return "xcomp:pred" if is_adjective and tree.lemma[word] != "sam" else label if label == "iobj" else "dep"
    if label == "obj" or (label != "obl" and may_be_accusative(tree, word) and not _has_object(tree, verb, word)):
        return "obj"
    return "dep"


def _mend_objects(tree: Tree, verb: int, objects: list[int]) -> None:
    """Of several accusatives, the object is no noun of time, no modifier, no possible subject, and the nearest."""

    def doubt(word: int) -> tuple[bool, bool, bool, int]:
        is_modifier = tree.upos[word] in ("ADJ", "DET") and tree.lemma[word] != "który"
        return tree.lemma[word] in TIME_NOUNS, is_modifier, agrees(tree, verb, word), abs(word - verb)

    for word in sorted(objects, key=doubt)[1:]:
        if tree.lemma[word] in TIME_NOUNS:
            tree.label[word] = "obl"
        elif not tree.child(verb, ("nsubj",)) and has_one_form(tree, word) and agrees(tree, verb, word):
            tree.label[word] = "nsubj"
        elif not any(_may_be_genitive(tree, each) for each in objects):  # "pozbawił ich prawa"
            tree.label[word] = "dep"


def _may_be_oblique(tree: Tree, verb: int, word: int) -> bool:
    """A bare genitive that is no object is a time, or goes with "nie było". Any other has lost its noun."""
    return tree.lemma[word] in TIME_NOUNS or tree.form[word][0].isdigit() or tree.lemma[verb] in COPULAS


def _is_name_given(tree: Tree, verb: int, word: int) -> bool:
    """A name after "nazywa się" or "wołano go"."""
    if tree.upos[word] != "PROPN" or word < verb or tree.label[word] == "obj":
        return False
    return any(
        tree.label[child] == "expl:pv" or (tree.label[child] == "obj" and tree.upos[child] in ("PRON", "PROPN"))
        for child in tree.children[verb]
    )


def _has_object(tree: Tree, verb: int, besides: int = 0) -> bool:
    return bool(tree.child(verb, ("obj", "iobj"))) and any(
        word != besides and tree.label[word] in ("obj", "iobj") and case_of(tree, word) in ("Acc", "Gen")
        for word in tree.children[verb]
    )


def _is_fronted(tree: Tree, verb: int, word: int) -> bool:
    """A genitive that follows no noun isn't a noun's: "jakiej grupy dotyczy ten dodatek"."""
    return word < verb and tree.upos[tree.first_word(word) - 1] not in ("NOUN", "PROPN", "ADJ", "NUM")


def _is_counted(tree: Tree, word: int) -> bool:
    return tree.upos[word] == "NUM" or bool(tree.child(word, ("nummod", "nummod:gov")))


def case_of(tree: Tree, word: int) -> str:
    return tree.feats[tree.child(word, ("nummod:gov",)) or word].get("Case", "")


def has_one_form(tree: Tree, word: int) -> bool:
    """Whether its nominative and accusative are alike. They differ for men, singular animals, and "kobieta"."""
    feats = tree.feats[word]
    if tree.child(word, ("nummod:gov",)):
        return True
    if feats.get("PronType") == "Prs" or feats.get("Animacy") == "Hum" or feats.get("SubGender") == "Masc1":
        return False
    if feats.get("Number") != "Sing":
        return True
    is_animal = feats.get("Animacy") == "Nhum" or feats.get("SubGender") == "Masc2"
    return not is_animal and not (feats.get("Gender") == "Fem" and tree.form[word].endswith(("a", "ę", "ą", "i")))


def may_be_accusative(tree: Tree, word: int) -> bool:
    case = case_of(tree, word)
    return case == "Acc" or (case == "Nom" and has_one_form(tree, word) and tree.upos[word] != "PROPN")


def _has_accusative_ending(tree: Tree, word: int) -> bool:
    return tree.feats[word].get("Gender") == "Fem" and tree.form[word].endswith(("ę", "ą"))


def _may_be_genitive(tree: Tree, word: int) -> bool:
    return tree.feats[word].get("Animacy") == "Hum" or tree.form[word].lower() in ("go", "ich", "mnie", "nas", "was")


def _finite_features(tree: Tree, verb: int) -> dict[str, str]:
    """The verb's, with those of its auxiliaries: "zrobił-em", "będą robić"."""
    feats = tree.feats[verb]
    for child in tree.children[verb]:
        if tree.label[child] in AUXILIARIES:
            feats = {**feats, **tree.feats[child]}
    return feats


def _is_impersonal(tree: Tree, verb: int) -> bool:
    feats = tree.feats[verb]
    return feats.get("Person") == "0" or tree.xpos[verb].lower().startswith("imps") or feats.get("VerbType") == "Quasi"


def agrees(tree: Tree, verb: int, word: int) -> bool:
    """Whether a phrase could be the subject of a finite verb, by person, number and gender."""
    finite, its = _finite_features(tree, verb), tree.feats[word]
    if finite.get("VerbForm") != "Fin" or _is_impersonal(tree, verb):
        return False
    if finite.get("Person", "3") != (its.get("Person", "3") if tree.upos[word] == "PRON" else "3"):
        return False
    if tree.child(word, ("nummod:gov",)) or "NumType" in its:  # "przyszło pięć osób"
        its = {"Number": "Sing", "Gender": "Neut"}
    number = "Plur" if its.get("Number") == "Ptan" else its.get("Number", finite.get("Number"))
    if finite.get("Number") == "Plur":
        return number == "Plur" or bool(tree.child(word, ("conj",)))
    genders = finite.get("Gender"), its.get("Gender")
    return number == "Sing" and (genders[0] == genders[1] or None in genders)


def _is_surely_no_subject(tree: Tree, verb: int, word: int) -> bool:
    """By the verb's person or the noun's ending. A tagger errs too often in gender and number."""
    finite = _finite_features(tree, verb)
    if _is_impersonal(tree, verb):
        return finite.get("VerbType") != "Quasi"
    if finite.get("Person") in ("1", "2"):  # but "państwo wiecie", "wszyscy wiemy"
        return tree.upos[word] == "NOUN" and tree.lemma[word] != "państwo" and not tree.child(word, ("conj",))
    return _has_accusative_ending(tree, word)
