"""English prepositions that parsers don't always take for one: those of two words, and those made from verbs."""

from typing import Final

from ...core.tree import Tree, lower
from ..base import words
from .repairs import PARTICLES

TWO_WORDS: Final = {
    "on": words("based depending"),
    "upon": words("based depending"),
    "of": words("because instead regardless"),
    "to": words("according compared due owing prior"),
    "with": words("compared"),
    "than": words("rather"),
    "as": words("such"),
}
"""By the second word of a preposition, its first words."""
ONE_WORD: Final = words("concerning excluding including regarding")
# After a noun these keep the verb's meaning, and have the noun for their subject: a dispute *concerning* pay is one
# that concerns pay. The same doesn't hold for *according*, *given* or *regarding*.
PARTICIPLES: Final = words("based compared concerning depending excluding following including")
NEVER_PARTICLES: Final = words("at for from into of with")
NOUNS: Final = ("NOUN", "PROPN", "PRON", "NUM")
ADVERBIALS: Final = ("advcl", "advmod", "obl", "amod", "dep")


def settle_prepositions(tree: Tree) -> None:
    for word, label in enumerate(tree.label):
        if label in ("case", "mark"):
            _join_two_words(tree, word)
        elif label == "advcl" and lower(tree.form[word]) in ONE_WORD:
            _make_preposition(tree, word)
        elif label in ("obl", "iobj", "compound:prt") and _lacks_noun(tree, word):
            _find_noun(tree, word)
    for word, label in enumerate(tree.label):
        if label in ("case", "mark") and tree.upos[word] == "VERB":
            _restore_participle(tree, word)
        elif label == "mark" and tree.lemma[word] == "to" and tree.xpos[word + 1 : word + 2] == ["VBG"]:
            tree.upos[word] = "ADP"  # no infinitive follows in "object to paying"
            if tree.label[tree.head[word]] == "xcomp":
                tree.label[tree.head[word]] = "advcl"
        elif label == "case" and tree.xpos[tree.head[word]] == "VBG":
            _make_clause(tree, word)


def _join_two_words(tree: Tree, second: int) -> None:
    """spaCy has the first word of "instead of" and "prior to" as an adverb, below the second or above it."""
    first, phrase = second - 1, tree.head[second]
    if not (firsts := TWO_WORDS.get(lower(tree.form[second]))) or lower(tree.form[first]) not in firsts:
        return
    if tree.head[phrase] == first and tree.label[first] in ADVERBIALS and _is_bare(tree, first, phrase):
        _replace(tree, first, phrase, "advcl" if tree.label[second] == "mark" else "obl")
    if tree.head[first] == phrase:
        tree.label[first] = tree.label[second]
        tree.attach(second, first, "fixed")


def _make_preposition(tree: Tree, participle: int) -> None:
    noun = tree.child(participle, ("obj",))
    if noun and _is_bare(tree, participle, noun):
        _replace(tree, participle, noun, "obl")
        tree.label[participle] = "case"


def _is_bare(tree: Tree, word: int, phrase: int) -> bool:
    return all(child == phrase or tree.label[child] == "punct" for child in tree.children[word])


def _replace(tree: Tree, word: int, phrase: int, label: str) -> None:
    """Put a word's dependent in its place, with the word and all else below it."""
    tree.attach(phrase, tree.head[word], label)
    for child in [*tree.children[word], word]:
        tree.attach(child, phrase)


def _lacks_noun(tree: Tree, word: int) -> bool:
    if tree.label[word] == "compound:prt" and tree.lemma[word] not in NEVER_PARTICLES:
        return False
    return tree.upos[word] in ("ADP", "PART") and not tree.children[word]


def _find_noun(tree: Tree, preposition: int) -> None:
    """A preposition without a noun has the object that follows it, or else is stranded: "who did she lend it *to*?"."""
    verb = tree.head[preposition]
    tree.label[preposition], tree.upos[preposition] = "obl", "ADP"
    for child in tree.children[verb]:
        if tree.label[child] == "obj" and tree.first_word(child) == preposition + 1:
            if preposition == verb + 1 and tree.lemma[preposition] in PARTICLES:
                tree.label[preposition] = "compound:prt"
            elif not tree.child(verb, ("nsubj:pass",)):
                tree.label[child] = "obl"
                tree.attach(preposition, child, "case")
            return
    if preposition == verb + 1 and tree.lemma[preposition] == "to" and not _may_have_gap(tree, verb):
        tree.label[preposition], tree.upos[preposition] = "xcomp", "PART"  # "I didn't want *to*"


def _may_have_gap(tree: Tree, verb: int) -> bool:
    """Whether a noun can have left its clause: in a question, a passive, a relative clause or after an adjective."""
    if any(tag in ("WP", "WDT", "WP$") for tag in tree.xpos[:verb]):
        return True
    if tree.xpos[verb] == "VBN" and (tree.child(verb, ("aux:pass",)) or not tree.child(verb, ("aux",))):
        return True
    while tree.label[verb] in ("xcomp", "ccomp", "conj") and tree.upos[tree.head[verb]] == "VERB":
        verb = tree.head[verb]
    return tree.label[verb].startswith("acl") or tree.xpos[verb - 1] == "TO" or tree.upos[verb] != "VERB"


def _restore_participle(tree: Tree, word: int) -> None:
    phrase = tree.head[word]
    noun = tree.head[phrase]
    if lower(tree.form[word]) not in PARTICIPLES or tree.upos[noun] not in NOUNS or noun > word:
        return
    if tree.label[phrase] not in ("nmod", "acl") and tree.child(noun, ("cop",)):  # it belongs to the whole clause
        return
    role, second = tree.label[word], tree.child(word, ("fixed",))
    tree.attach(word, noun, "acl")
    for child in list(tree.children[phrase]):
        if child < word:
            tree.attach(child, word)
    if second:
        tree.attach(second, phrase, role)
    if second or tree.child(phrase, ("case",)):
        tree.attach(phrase, word, "obl" if role == "case" else "advcl")
    else:
        tree.attach(phrase, word, "obj" if role == "case" else "xcomp")


def _make_clause(tree: Tree, preposition: int) -> None:
    """The -ing form of "before eating" is a clause, whether or not it is labelled as a noun."""
    verb = tree.head[preposition]
    if tree.label[verb] == "obl" and not tree.child(verb, ("det", "amod", "compound")):
        tree.label[verb], tree.label[preposition] = "advcl", "mark"
