"""What one sentence leaves open, the verb's other sentences decide."""

import pytest
from parsed import observe

from spacy_subcat.languages import get_language
from spacy_subcat.resolve.merges import MergedRevisions, merged_verb

POLISH = get_language("pl")
VERB = "VERB:Mood=Ind|VerbForm=Fin|Person=1"
NEGATED = f"nie//PART:Polarity=Neg/2/advmod:neg x/x/{VERB}/0/root książki/książka/NOUN:Case=Gen/2/obj"


@pytest.mark.parametrize(("case", "slot"), [("Gen", "np:gen"), ("Acc", "np:acc")])
def test_a_genitive_under_negation_is_what_the_verb_otherwise_takes(case, slot):
    affirmed = f"x/x/{VERB}/0/root książka//NOUN:Case={case}/1/obj"
    revisions = MergedRevisions()
    revisions.learn(POLISH, [seen for sentence in [NEGATED, *[affirmed] * 3] for seen in observe("pl", sentence)])
    (new,) = observe("pl", NEGATED)
    MergedRevisions.from_json(revisions.to_json()).apply(POLISH, new)
    assert new.frame == slot


@pytest.mark.parametrize(("verb", "key"), [("bac", "bać"), ("bac się", "bać się"), ("baczyć", "baczyć")])
def test_a_merged_lemma_takes_its_marked_verbs_along(verb, key):
    assert merged_verb({"bac": "bać"}, verb) == key


THIRD = "VERB:Mood=Ind|VerbForm=Fin|Person=3|Number=Sing"
PLURAL = "VERB:Mood=Ind|VerbForm=Fin|Person=3|Number=Plur"
SIE = "się/się/PRON:Reflex=Yes/1/expl:pv"
WITH_THING = f"x/x/{THIRD}/0/root {SIE} sprzęt/sprzęt/NOUN:Case=Nom/1/nsubj"
WITH_DATIVE = f"x/x/{THIRD}/0/root {SIE} Janowi/Jan/PROPN:Case=Dat/1/iobj sen/sen/NOUN:Case=Nom/1/nsubj"
AGREEING = f"x/x/{PLURAL}/0/root {SIE}"


def learnt(marked, count, plain, **options):
    revisions = MergedRevisions(**options)
    sentences = [marked] * count + [f"x/x/{THIRD}/0/root on/on/PRON:Case=Nom/1/nsubj", f"x/x/{PLURAL}/0/root"] * plain
    verbs = revisions.learn(POLISH, [seen for sentence in sentences for seen in observe("pl", sentence)])
    (new,) = observe("pl", marked)
    MergedRevisions.from_json(revisions.to_json()).apply(POLISH, new)
    assert new.verb == verbs[-1][0]
    return new.verb


@pytest.mark.parametrize(
    ("marked", "count", "plain", "verb"),
    [
        (WITH_THING, 1, 50, "x"),
        (WITH_THING, 1, 2, "x się"),
        (WITH_THING, 20, 50, "x się"),
        (AGREEING, 1, 150, "x"),
        (AGREEING, 1, 10, "x się"),
        (AGREEING, 1, 0, "x się"),
        (WITH_THING, 5, 500, "x"),
        (WITH_DATIVE, 5, 500, "x się"),
    ],
)
def test_a_sie_that_any_verb_would_have_as_often_makes_no_verb(marked, count, plain, verb):
    assert learnt(marked, count, plain) == verb


def test_a_decision_keeps_a_verb_with_a_rare_sie():
    assert learnt(WITH_THING, 1, 50, named=frozenset({"x się"})) == "x się"
