"""Finds the head word of a token that holds a whole phrase, as after spaCy's `merge_noun_chunks` or `merge_entities`.

Such a token keeps its head's tags, and its lemma is all its words' lemmas: `two old book`. Which of them was the
head is lost, so the language's word order has to tell.
"""

import re
from functools import lru_cache
from typing import Final

from ..core.tree import Tree
from .base import Language, words

PHRASE_TAGS: Final = words("NOUN PROPN PRON ADJ ADV")
SPACED_WORDS: Final = words("vi")
"""The languages that write spaces inside plain words."""
HEAD_FIRST: Final = words("ca es fr gl id it ms oc pl pt ro")
"""Those in which more of a noun's modifiers follow it than in English."""
LINKS: Final = {
    "de": words("am an aus bei der des für im in vom von zu zum zur"),
    "en": words("at for in of on to upon"),
    "nl": words("der in te van voor"),
}
"""Where the head comes last, these end the part of a name that has it: "the Bank *of* England"."""
COMMON_LINKS: Final = {"en": words("of")}
"""The same for a common noun: "the end *of* May", but "up *to* 90 acres"."""
BEFORE_HEAD: Final = {
    "es": words(
        """algún alguno aquel buen bueno cada cualquier cuatro dos el ese este gran grande la las los mi mucho ninguno
        nuestro nuevo otro poco primer primero su tal todo tres tu un una uno varios último"""
    ),
    "fr": words(
        """ancien au aucun autre beau bel bon ce certain chaque cinq de dernier deux deuxième différent divers dix
        douze du excellent fort grand gros haut huit important jeune joli large le leur long mauvais meilleur mon
        même neuf nombreux notre nouveau petit plus plusieurs premier principal prochain propre quatre que quel
        quelque second sept seul six son tel ton tout trois troisième très un vieux votre vrai véritable à"""
    ),
    "it": words(
        """alcuno altro bello buono due grande il loro mio molto nostro nuovo ogni piccolo primo proprio qualche quello
        questo stesso suo tre tuo tutto ultimo un uno vecchio vostro"""
    ),
    "pt": words(
        "a algum aquele as bom cada dois esse este grande meu muito nosso novo o os outro primeiro seu todo três um uma"
    ),
}
"""Where the head comes first, these may still precede it."""
ADJECTIVE: Final = {"pl": re.compile(r"[a-ząćęłńóśźż]+(y|[kg]i|ni)")}
"""The lemma of an adjective, where any may precede its noun."""
ELIDED: Final = re.compile(r"\w{1,2}['’](?=\w)")
WORD: Final = re.compile(r"%|\w+(?:[.&/]\w+|['’]\w\w+)*\.?|(?<=\w)['’]\w*")


def lemmatize_merged_tokens(tree: Tree, language: Language) -> None:
    """Gives each the lemma of its head word."""
    code, text = language.code, "".join(tree.form)
    if code in SPACED_WORDS or not (" " in text or (code in BEFORE_HEAD and ("'" in text or "’" in text))):
        return
    for word, form in enumerate(tree.form):
        lemma = tree.lemma[word]
        if tree.upos[word] in PHRASE_TAGS and ((" " in form and " " in lemma) or ELIDED.match(form)):
            tree.lemma[word] = _head(form, lemma, tree.upos[word], code)


@lru_cache(maxsize=1 << 12)
def _head(form: str, lemma: str, upos: str, code: str) -> str:
    if code not in HEAD_FIRST:
        links = LINKS if upos == "PROPN" else COMMON_LINKS
        return _last_word(lemma, links.get(code, frozenset())) if " " in lemma else lemma
    lemmas = lemma.split()
    if len(lemmas) == len(forms := form.split()):
        lemmas = list(map(_without_elided, forms, lemmas))
    before, adjective = BEFORE_HEAD.get(code, frozenset()), ADJECTIVE.get(code)
    for each in lemmas:
        is_modifier = each.lower() in before or (upos != "ADJ" and adjective and adjective.fullmatch(each))
        if each[0].isalpha() and not is_modifier:
            return each
    return lemmas[-1]


def _last_word(lemma: str, links: frozenset[str]) -> str:
    """Not a number or a possessive ending: "March 1987", "Obama's"."""
    head = ""
    for each in WORD.findall(lemma):
        if head and each in links:
            break
        if each[0].isalpha() or each == "%":
            head = each
    return head or lemma


def _without_elided(form: str, lemma: str) -> str:
    """The lemmas of *l'homme* are written together: `lehomme`."""
    elided = ELIDED.match(form)
    if not elided or ELIDED.match(lemma):
        return lemma
    return lemma[max(lemma.lower().find(form[elided.end() :][:2].lower(), 2), 0) :]
