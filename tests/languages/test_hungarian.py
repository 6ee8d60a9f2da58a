"""The rules that serve trees and cues alike. A word is written with its head and label after `>`."""

import pytest
from tagged import tagged_tree

from spacy_subcat.languages import get_language
from spacy_subcat.languages.hungarian.verbs import verb_lemma
from spacy_subcat.observe.by_tree import observe_tree

TREES = [
    ("eltelt/el+telik/VERB/ind>0>root", "eltelik: -"),
    ("telt/telik/VERB/ind>0>root el>1>compound:preverb", "eltelik: -"),
    ("el>2>compound:preverb akart/akar/VERB/ind>0>root menni/megy/VERB/inf>2>xcomp", "akar: infp; elmegy: -"),
    ("vette/vesz/VERB/def>0>root észre/ész/NOUN/Sbl>1>compound:preverb", "észrevesz: np:acc"),
    ("meg>3>compound:preverb fogja/fog/AUX/def>3>aux venni/vesz/VERB/inf>0>root", "megvesz: np:acc"),
    ("mentem/megy/VERB/def>0>root", "megy: -"),
    ("ő//PRON/Nom>3>nsubj csak//ADV>3>advmod:mode aludt/alszik/VERB/ind>0>root", "alszik: -"),
    ("feleségül/feleség/NOUN/Ess>2>obl ment/megy/VERB/ind>0>root", "megy: np:ess"),
    ("jött/jön/VERB/ind>0>root Péter//PROPN/Nom>1>obl részéről/rész/ADP>2>case", "jön: postp:részéről"),
    (
        "azt/az/PRON/Acc>2>obj mondta/mond/VERB/def>0>root hogy>4>mark jött/jön/VERB/ind>2>ccomp:obj",
        "mond: cp:hogy; jön: -",
    ),
    (
        "bízott/bízik/VERB/ind>0>root abban/az/PRON/Ine>1>obl hogy>4>mark jött/jön/VERB/ind>1>ccomp:obl",
        "bízik: np:ine; jön: -",
    ),
    (
        "tudta/tud/VERB/def>0>root abból/az/PRON/Ela>1>obl hogy>4>mark jött/jön/VERB/ind>1>ccomp:obj",
        "tud: cp:hogy + np:ela; jön: -",
    ),
    ("azt/az/PRON/Acc>2>obj mondta/mond/VERB/def>0>root", "mond: np:acc"),
]


@pytest.mark.parametrize(("text", "expected"), TREES)
def test_trees(text, expected):
    words, heads, labels = zip(*[word.split(">") for word in text.split()], strict=True)
    tree = tagged_tree(" ".join(words))
    tree.set_parse([0, *map(int, heads)], ["root", *labels])
    assert "; ".join(f"{o.verb}: {o.frame}" for o in observe_tree(tree, get_language("hu"))) == expected


@pytest.mark.parametrize(
    ("lemma", "word", "potential", "key"),
    [
        ("mondhat", "mondhatja", True, "mond"),
        ("mond", "mondhatja", True, "mond"),
        ("el+mehet", "elmehet", True, "elmegy"),
        ("megtehet", "megteheti", True, "megtesz"),
        ("hat", "hathat", True, "hat"),
        ("kihat", "kihathat", True, "kihat"),
        ("meghat", "meghatotta", False, "meghat"),
        ("van", "lehetett", True, "lehet"),
        ("lesz", "lehet", True, "lehet"),
        ("fölkel", "fölkelt", False, "felkel"),
        ("földel", "földelt", False, "földel"),
    ],
)
def test_verb_keys(lemma, word, potential, key):
    assert verb_lemma(lemma, word, potential) == key


def test_the_corpus_restores_ik():
    counts = {("dolgoz", "dolgozhat"): 1, ("dolgozik", "dolgozott"): 5, ("tör", "törhet"): 1}
    counts |= {("tör", "törte"): 2, ("törik", "törik"): 9}
    assert get_language("hu").repair_lemmas(counts) == {("dolgoz", "dolgozhat"): "dolgozik"}
