"""Observes the verbs of a parsed sentence: the form of each, and the phrases that depend on it."""

from typing import Final

from ..core.observation import Dependent, Observation
from ..core.tree import Tree
from ..languages import Language
from ..languages.merged_tokens import lemmatize_merged_tokens
from ..languages.ud import SUBJECTS
from .clauses import leading_wh
from .conventions import read_conventions
from .copula import leave_adjectives_their_own, promote_copulas
from .dependents import describe
from .labels import simplify_labels
from .phrases import set_filler
from .sharing import antecedent, find_gap, shared_dependents, stranded_adposition

# Labels of words that are never a phrase of their own.
FUNCTION_LABELS: Final = frozenset("punct aux aux:pass mark cc conj".split())
MAY_NEGATE: Final = frozenset({"advmod", "advmod:arg", "advmod:emph", "aux", "aux:pass"})
# With these a verb is part of another word, or has become a function word: "according to".
NO_CLAUSE_LABELS: Final = frozenset("fixed flat goeswith case mark cc".split())
NO_COMPLEMENT_LABELS: Final = frozenset("advmod cc compound conj punct".split())


def observe_tree(tree: Tree, language: Language) -> list[Observation]:
    """An observation for each verb, in the order of the sentence. The tree is changed on the way."""
    simplify_labels(tree, language)
    lemmatize_merged_tokens(tree, language)
    read_conventions(tree, language)
    language.normalize(tree)
    promote_copulas(tree)
    return [
        _observe(tree, language, word)
        for word, upos in enumerate(tree.upos)
        if (upos in ("VERB", "AUX") or (upos == "ADJ" and "VerbForm" in tree.feats[word]))
        and language.is_verb(tree, word)
        and _shows_a_frame(tree, language, word)
    ]


def _shows_a_frame(tree: Tree, language: Language, verb: int) -> bool:
    label = tree.label[verb]
    if label in NO_CLAUSE_LABELS or (label in ("advmod", "discourse") and tree.child(verb, ("fixed",))):
        return False
    # An active participle before its noun leaves out whatever the verb takes: "a piercing cry".
    first = tree.head[verb] if label == "conj" and verb < tree.head[tree.head[verb]] else verb
    is_attribute = tree.label[first] == "amod" or (tree.label[first] == "acl" and verb < tree.head[first])
    is_bare = is_attribute and all(tree.label[child] in NO_COMPLEMENT_LABELS for child in tree.children[verb])
    if is_bare and language.verb_form(tree, verb) == "part" and language.voice(tree, verb) == "act":
        return False
    while verb:  # a repair of speech breaks off: "I *gave* - I lent him one"
        if tree.label[verb] == "reparandum":
            return False
        verb = tree.head[verb]
    return True


def _observe(tree: Tree, language: Language, verb: int) -> Observation:
    if tree.upos[verb] == "AUX":
        leave_adjectives_their_own(tree, verb)
    voice = language.voice(tree, verb)
    number, gender, person = language.verb_agreement(tree, verb)
    observation = Observation(
        lemma=language.verb_lemma(tree, verb),
        word=tree.form[verb],
        polarity="neg" if _is_negated(tree, language, verb) else "aff",
        form=language.verb_form(tree, verb),
        voice=voice,
        number=number,
        gender=gender,
        person=person,
        definite=tree.feats[verb].get("Definite") in ("Def", "2"),
        under_negation=_is_under_negation(tree, language, verb),
        relation=tree.label[verb],
        start=tree.start[verb],
        token_id=verb,
        dependents=_dependents(tree, language, verb, voice),
        parts=_parts(tree, verb),
    )
    language.read(observation)
    return observation


def _parts(tree: Tree, verb: int) -> str:
    """A preverb that has joined the lemma, "ment *el*", and auxiliaries written onto the verb, "znalazł*em*"."""
    parts, last = "", verb
    for word in tree.children[verb]:
        if word == last + 1 and tree.upos[word] == "AUX" and tree.start[word] == tree.end(last):
            last = word
        elif tree.label[word] != "compound" or not tree.lemma[verb].startswith(tree.form[word].lower()):
            continue
        parts += f" {tree.start[word] - tree.start[verb]}:{tree.end(word) - tree.start[word]}"
    return parts.lstrip()


def _is_negated(tree: Tree, language: Language, verb: int) -> bool:
    for child in tree.children[verb]:
        if tree.label[child] in MAY_NEGATE and language.is_negation(tree, child):
            return True
    return tree.feats[verb].get("Polarity") == "Neg"


def _is_under_negation(tree: Tree, language: Language, verb: int) -> bool:
    """The negation in "nie chcę czytać ani pisać książek" reaches both infinitives."""
    while tree.label[verb] in ("xcomp", "conj") and tree.feats[verb].get("VerbForm") == "Inf":
        governed, verb = tree.label[verb] == "xcomp", tree.head[verb]
        if governed and _is_negated(tree, language, verb):
            return True
    return False


def _dependents(tree: Tree, language: Language, verb: int, voice: str) -> list[Dependent]:
    found: dict[int, Dependent] = {}
    subjects = []
    for word in tree.children[verb]:
        label = tree.label[word]
        if label not in FUNCTION_LABELS and (dependent := describe(tree, language, verb, word, label)):
            found[word] = dependent
            if dependent.relation in SUBJECTS:
                subjects.append(word)
    if len(subjects) > 1:  # a parser's error: the nearest is the likeliest
        for word in sorted(subjects, key=lambda word: abs(word - verb))[1:]:
            del found[word]
    for shared in shared_dependents(tree, language, verb, voice):
        if dependent := describe(tree, language, verb, shared.word, shared.label):
            dependent.link = shared.link
            if tree.label[shared.word] != shared.label:
                _drop_own_marking(dependent)
            found[shared.word] = dependent
    noun = antecedent(tree, language, verb)
    if noun:
        _resolve_relative_pronoun(tree, language, verb, found, noun)
    if adposition := stranded_adposition(tree, verb):
        gap = None if noun else find_gap(tree, language, verb)  # "she is easy to talk to"
        _fill_stranded(tree, language, verb, found, adposition, gap.word if gap else noun)
    return list(found.values())


def _drop_own_marking(dependent: Dependent) -> None:
    """In "with the book I read", *with* and the case it governs are nothing to *read*."""
    dependent.case = ""
    if dependent.type.startswith("prep"):
        dependent.type, dependent.marker = "np", ""


def _resolve_relative_pronoun(
    tree: Tree, language: Language, verb: int, found: dict[int, Dependent], noun: int
) -> None:
    for word, dependent in found.items():
        if dependent.pos in ("PRON", "DET") and language.is_wh(tree, word):
            set_filler(dependent, tree, noun)
            dependent.antecedent = tree.start[noun] - tree.start[verb]
            return


def _fill_stranded(
    tree: Tree, language: Language, verb: int, found: dict[int, Dependent], adposition: int, noun: int
) -> None:
    """Give "the man I spoke to" and "it was paid for" the phrase that "spoke to the man" has."""
    phrase = found[adposition]
    phrase.lemma = phrase.filler = phrase.pos = ""
    moved = next((w for w, d in found.items() if d.relation == "nsubj:pass"), 0)
    if not moved and (wh := leading_wh(tree, language, verb)) in found and found[wh].relation not in SUBJECTS:
        moved = wh if found[wh].type == "np" else 0
    if moved:
        source = found.pop(moved)
        phrase.lemma, phrase.filler, phrase.pos = source.lemma, source.filler, source.pos
        phrase.offset, phrase.length, phrase.conjuncts = source.offset, source.length, source.conjuncts
        phrase.phrase_offset, phrase.phrase_length = source.phrase_offset, source.phrase_length
        phrase.distance, phrase.antecedent = source.distance, source.antecedent
        if source.relation == "nsubj:pass":
            phrase.relation = "obl:pass"
    elif noun:
        phrase.lemma = tree.lemma[noun]
        set_filler(phrase, tree, noun)
        phrase.antecedent = tree.start[noun] - tree.start[verb]
