"""A valence's phrases: their spans, conjuncts and antecedents, and the group that each belongs in."""

import pytest
import spacy
from spacy.pipeline.functions import merge_entities, merge_noun_chunks

from spacy_subcat.core.tree import Tree
from spacy_subcat.languages import get_language
from spacy_subcat.languages.merged_tokens import lemmatize_merged_tokens
from spacy_subcat.visualization import parse_frames


def valence_of(doc, verb):
    return next(token._.valence for token in doc if token.text == verb)


def phrases(doc, verb):
    found = valence_of(doc, verb)
    return {p.slot: p for p in filter(None, [found.subject, *found.arguments, *found.adjuncts, *found.errors])}


def test_a_sentence_as_spans(english):
    valence = english("On Monday she borrowed two old books from the library.")[3]._.valence
    assert [phrase.span.text for phrase in valence.arguments] == ["two old books", "from the library"]
    assert [phrase.span.text for phrase in (valence.subject, *valence.adjuncts)] == ["she", "On Monday"]
    assert min(phrase.probability for phrase in valence.arguments) > 0.5 > valence.adjuncts[0].probability


@pytest.mark.parametrize(
    ("text", "verb", "slot", "span", "conjuncts", "antecedent"),
    [
        ("She bought apples, pears and plums.", "bought", "obj", "apples, pears and plums", "apples pears plums", ""),
        ("It depends on the sun and the rain.", "depends", "pp:on", "on the sun and the rain", "sun rain", ""),
        ("She ran out of the old house.", "ran", "pp:out_of", "out of the old house", "house", ""),
        ("She said that it had rained.", "said", "cp", "that it had rained", "rained", ""),
        ("I lost the book which she borrowed.", "borrowed", "obj", "which", "which", "book"),
        ("I lost the book which she borrowed.", "lost", "obj", "the book which she borrowed", "book", ""),
        ("I met the woman who sold the house.", "sold", "sbj", "who", "who", "woman"),
        ("This is the bank from which she borrowed it.", "borrowed", "pp:from", "from which", "which", "bank"),
        ("I lost the old book she borrowed.", "borrowed", "obj", "the old book", "book", ""),
        ("I like the man she spoke to.", "spoke", "pp:to", "to", "to", "man"),
        ("The old flag was burned by them.", "burned", "obj", "The old flag", "flag", ""),
    ],
)
def test_where_a_phrase_stands(english, text, verb, slot, span, conjuncts, antecedent):
    phrase = phrases(english(text), verb)[slot]
    assert (phrase.span.text, [token.text for token in phrase.conjuncts]) == (span, conjuncts.split())
    assert str(phrase.antecedent or "") == antecedent
    assert phrase.filler == (phrase.antecedent or phrase.token).lemma_.lower()


@pytest.mark.parametrize(
    ("sentence", "span"),
    [
        ("We//PRON/2/nsubj sold/sell/VERB/0/root it//PRON/2/obj ,//PUNCT/3/punct but//CCONJ/3/cc", "it"),
        ('We//PRON/2/nsubj sold/sell/VERB/0/root "//PUNCT/4/punct it//PRON/2/obj', "it"),
        ('We//PRON/2/nsubj sold/sell/VERB/0/root "//PUNCT/4/punct it//PRON/2/obj "//PUNCT/4/punct', '" it "'),
    ],
)
def test_a_span_has_no_loose_ends(english, tree_doc, sentence, span):
    doc = english.get_pipe("subcat_lexicon")(tree_doc(english.vocab, sentence))
    assert phrases(doc, "sold")["obj"].span.text == doc.spans["subcat"][-1].text == span


def test_a_phrase_that_is_no_word_has_no_span(demo, tree_doc):
    nlp = spacy.blank("hu")
    nlp.add_pipe("subcat_lexicon").initialize(lexicon=demo("hu"))
    doc = nlp(tree_doc(nlp.vocab, "Látom/lát/VERB:Definite=Def|Mood=Ind|Number=Sing|Person=1|VerbForm=Fin/0/root"))
    phrase = phrases(doc, "Látom")["np:acc"]
    assert (phrase.token, phrase.span, phrase.conjuncts, len(doc.spans["subcat"])) == (None, None, (), 0)
    assert phrase.to_dict()["span"] is None


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("She wants to sell the house.", "She"),
        ("She asked the old man to sell the house.", "the old man"),
        ("She wants to try to sell the house.", "She"),
        ("They will travel and sell the house.", "They"),
    ],
)
def test_an_understood_subject_is_the_subject(english, text, subject):
    valence = valence_of(english(text), "sell")
    assert (valence.subject.span.text, valence.subject.probability) == (subject, 1)
    assert (valence.frame, valence.adjuncts, valence.errors) == ("obj", [], [])


def test_a_suspected_error_is_no_adjunct(demo, tree_doc):
    nlp = spacy.blank("en")
    nlp.add_pipe("subcat_lexicon").initialize(lexicon=demo("en"))
    sentence = "It//PRON/2/nsubj depends/depend/VERB/0/root lots/lot/NOUN/2/obj in//ADP/5/case May//PROPN/2/obl"
    doc = nlp(tree_doc(nlp.vocab, sentence))
    valence = doc[1]._.valence
    assert [[p.span.text for p in group] for group in (valence.errors, valence.adjuncts)] == [["lots"], ["in May"]]
    assert {arc["label"] for arc in parse_frames(doc)[0]["arcs"]} == {"sbj", "obj?", "(pp:in)"}


@pytest.mark.parametrize("when", ["before", "after", "between"])
@pytest.mark.parametrize("merges", [[merge_noun_chunks], [merge_entities], [merge_entities, merge_noun_chunks]])
@pytest.mark.parametrize(
    ("text", "verb"),
    [
        ("The old man borrowed two rare books from the Bank of England last week.", "borrowed"),
        ("Barack Obama's government raised its taxes by 20 percent in March 1987.", "raised"),
        ("She asked which old book he had borrowed.", "asked"),
        ("The young woman who sold red apples and ripe pears left.", "sold"),
    ],
)
def test_merging_changes_no_filler_frame_or_span(english, text, verb, merges, when):
    def summary(doc):
        found = phrases(doc, verb)
        assert all(phrase.token in phrase.span for phrase in found.values())
        return valence_of(doc, verb).frame, {slot: (p.filler, p.span.text) for slot, p in found.items()}

    expected = summary(english(text))
    doc = english(text, disable=["subcat_lexicon"] if when == "before" else [])
    for merge in merges:
        merge(doc)
    assert summary(doc if when == "after" else english.get_pipe("subcat_lexicon")(doc)) == expected


@pytest.mark.parametrize(
    ("lang", "form", "lemma", "upos", "head"),
    [
        ("en", "up to 900 acres", "up to 900 acre", "NOUN", "acre"),
        ("en", "the end of May", "the end of May", "NOUN", "end"),
        ("en", "Frank O'Connor's", "Frank O'Connor's", "PROPN", "O'Connor"),
        ("en", "a knock-on effect", "a knock-on effect", "NOUN", "effect"),
        ("en", "about 20%", "about 20%", "NOUN", "%"),
        ("en", "the books", "volume", "NOUN", "volume"),
        ("de", "die Bank von England", "der Bank von England", "PROPN", "Bank"),
        ("hu", "a régi könyvet", "a régi könyv", "NOUN", "könyv"),
        ("fr", "les petits chats noirs", "le petit chat noir", "NOUN", "chat"),
        ("fr", "l'homme", "lehomme", "NOUN", "homme"),
        ("fr", "d'œuvre", "d'œuvre", "NOUN", "d'œuvre"),
        ("pl", "Starym Rynku", "stary Rynek", "PROPN", "Rynek"),
        ("pl", "Uniwersytetu Warszawskiego", "uniwersytet warszawski", "NOUN", "uniwersytet"),
        ("pl", "znalazł em", "znaleźć być", "VERB", "znaleźć być"),
        ("vi", "học sinh", "học sinh", "NOUN", "học sinh"),
    ],
)
def test_the_head_of_a_merged_token(lang, form, lemma, upos, head):
    tree = Tree(["", form], ["", lemma], ["", upos], ["", ""], [{}, {}], [0, 0])
    lemmatize_merged_tokens(tree, get_language(lang))
    assert tree.lemma[1] == head


@pytest.mark.parametrize(
    ("text", "merged", "verbs"),
    [("She has painted walls.", slice(1, 3), ["has painted"]), ("She sold stolen cars.", slice(2, 4), ["sold"])],
)
def test_a_merged_token_is_a_verb_if_its_head_was(english, text, merged, verbs):
    doc = english(text)
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[merged])
    assert [t.text for t in doc if t._.valence] == [t.text for t in doc if t._.subcat_verb] == verbs
    assert [observation.token(doc).text for observation in doc._.frames] == verbs
