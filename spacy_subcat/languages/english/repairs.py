"""Parses that English grammar rules out, put right. A correct tree stays as it is."""

from typing import Final

from ...core.tree import Tree, lower
from ..base import words

PARTICLES: Final = words("apart aside away back down forth forward in off on out over through together up")
WH_ADVERBS: Final = words("if when whenever where while")
SENTENCE_BREAKS: Final = (";", ":", "--", "—", ".")
OBJECTS: Final = ("obj", "iobj")
# Lemmatizers leave these as they are, or cut them to the apostrophe.
CONTRACTIONS: Final = {"'": "be", "'s": "be", "'re": "be", "'m": "be", "'ve": "have", "wanna": "want"}
CONTRACTIONS.update({written.replace("'", "’"): lemma for written, lemma in CONTRACTIONS.items()})


def lemma_of(tree: Tree, verb: int) -> str:
    lemma = lower(tree.lemma[verb])
    return CONTRACTIONS.get(lemma, lemma)


def repair_parse(tree: Tree) -> None:
    for word, label in enumerate(tree.label):
        if label == "ccomp":
            _release_run_on(tree, word)
        elif label == "aux:pass" and tree.form[word] in ("'s", "’s"):
            _tell_has_from_is(tree, word)
        elif label == "obj" and lemma_of(tree, tree.head[word]) == "be":
            tree.label[word] = "xcomp:pred"
        elif label == "obj":
            _one_object(tree, word)
        elif label == "xcomp:pred":
            _release_afterthought(tree, word)
        elif label == "advmod" and tree.lemma[word] in PARTICLES:
            _find_particle(tree, word)
        elif label == "acl" and tree.xpos[word] == "VBD" and not tree.child(word, ("mark",)):
            _make_participle(tree, word)
        elif label == "mark" and tree.xpos[word] == "WDT":  # "the book that I read": the gap is the object
            tree.xpos[word] = "IN"
            tree.feats[word] = {}


def _release_run_on(tree: Tree, clause: int) -> None:
    """Parsers join two sentences by making one the `ccomp` of the other: "It rained; we left"."""
    verb = tree.head[clause]
    if clause < verb:
        is_run_on = _has_between(tree, verb, clause, SENTENCE_BREAKS) or any(
            tree.label[child] in ("xcomp", "xcomp:pred", "ccomp") and child > verb for child in tree.children[verb]
        )
    else:
        first = tree.first_word(clause)
        earlier = tree.child(verb, ("ccomp",))
        is_run_on = verb < earlier < clause or tree.form[first - 1] == ";"
        # "It would cause chaos if ...": after an object, such a clause is adverbial.
        is_run_on |= tree.form[first].lower() in WH_ADVERBS and tree.upos[tree.child(verb, ("obj",))] == "NOUN"
    if is_run_on and tree.upos[verb] in ("VERB", "AUX"):
        tree.label[clause] = "parataxis"


def _tell_has_from_is(tree: Tree, auxiliary: int) -> None:
    """Parsers take every *'s* before a participle for *is*. With an object it is *has*: "he's taken the money"."""
    verb = tree.head[auxiliary]
    if tree.child(verb, ("aux:pass",)) == auxiliary and tree.child(verb, ("obj",)) > verb:
        if tree.lemma[verb] in ("call", "name") or tree.lemma[auxiliary + 1] == "be":
            return  # "it's called a wrench", "he's been given a book"
        tree.label[auxiliary], tree.lemma[auxiliary] = "aux", "have"
        if subject := tree.child(verb, ("nsubj:pass",)):
            tree.label[subject] = "nsubj"


def _one_object(tree: Tree, word: int) -> None:
    verb = tree.head[word]
    first = tree.child(verb, ("obj",))
    if first == word:
        # "He continued to stare, his face wet": an object doesn't follow a clause and a comma.
        if verb < tree.child(verb, ("xcomp", "ccomp")) < word and tree.form[tree.first_word(word) - 1] == ",":
            tree.label[word] = "dep"
        return
    if first < verb:  # "the things that she bought food for"
        tree.label[first] = "dep"
    elif tree.first_word(word) == max(tree.subtree(first)) + 1 and not _has_between(tree, word, first, (",",)):
        is_second = tree.upos[tree.first_word(word) - 1] != "PUNCT" and not tree.child(verb, ("iobj",))
        tree.label[first if is_second else word] = "iobj" if is_second else "dep"  # "pay the worker a wage"
    else:  # a list whose items were each hung from the verb
        tree.label[word] = "dep"


def _release_afterthought(tree: Tree, predicate: int) -> None:
    """A predicate doesn't follow a comma, and there is only one: "they found a land, devoid of roads"."""
    verb = tree.head[predicate]
    if predicate > verb and tree.lemma[verb] != "be":
        has_other = tree.child(verb, ("obj", "xcomp:pred", "nsubj:pass")) not in (0, predicate)
        if has_other and tree.form[tree.first_word(predicate) - 1] == ",":
            tree.label[predicate] = "advcl"


def _find_particle(tree: Tree, adverb: int) -> None:
    """Parsers label the last word of "set aside" and "take it back" now as a particle, now as an adverb."""
    verb = tree.head[adverb]
    if verb < adverb and tree.upos[verb] == "VERB" and not tree.child(verb, ("compound:prt",)):
        between = [tree.label[child] for child in tree.children[verb] if verb < child < adverb]
        if not tree.children[adverb] and all(label in OBJECTS for label in between):
            tree.label[adverb] = "compound:prt"


def _make_participle(tree: Tree, verb: int) -> None:
    """Only a participle modifies a noun as in "a film called X", whatever the tagger says."""
    if not tree.child(verb, ("nsubj",)):
        tree.xpos[verb] = "VBN"


def _has_between(tree: Tree, head: int, other: int, forms: tuple[str, ...]) -> bool:
    low, high = sorted((head, other))
    return any(low < child < high and tree.form[child] in forms for child in tree.children[head] + tree.children[other])
