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
