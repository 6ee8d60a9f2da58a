"""How the dictionaries of some languages print a verb or an idiom, where a corpus can't show that."""

from typing import Final

CITED_POSSESSIVES: Final = {"en": dict.fromkeys(["my", "your", "thy", "his", "her", "its", "our", "their"], "one's")}
"""The possessives that vary inside an idiom, each with the word that is printed for it: *lose one's temper*."""

AGREEING_ARTICLES: Final = {"hu": ("a", "az")}
"""An object with one of these needs another form of the verb than its lemma, so an idiom goes without: *igát húz*."""

VERB_LAST: Final = frozenset({"de", "hu", "nl"})
"""These print the verb last, though in a sentence it often isn't: *részt vesz*, *vett részt*."""

INFINITIVE_MARKERS: Final = {
    "da": ("at",),
    "de": ("zu",),
    "en": ("to",),
    "nb": ("å",),
    "nl": ("te",),
    "ro": ("a",),
    "sv": ("att",),
}
"""What people put before a verb when they name it: *to borrow*."""

PLACEHOLDERS: Final = {
    "en": "sb sth one's someone's somebody's a an the them my your his its our their".split(),
    "hu": "vki vmi vkit vmit valakit valamit".split(),
    "pl": "czegoś czemuś czymś kogoś komuś kimś".split(),
}
"""Words besides pronouns that may stand in a phrase which someone looks up, or be left out: *lose one's temper*."""

PLAIN_LETTERS: Final = dict(zip("łøđðħıßæœþς", "l o d d h i ss ae oe th σ".split(), strict=True))
"""What people type for the letters that Unicode doesn't take apart into a letter and an accent."""
