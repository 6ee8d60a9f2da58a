"""Which lemmas of a guessing tagger are verbs, which are another verb's forms, and which are set aside."""

import random
from collections import Counter
from itertools import product

import pytest
import spacy
from spacy.tokens import Doc

from spacy_subcat import Lexicon, build
from spacy_subcat.languages import get_language
from spacy_subcat.resolve import verbhood
from spacy_subcat.resolve.headwords import MISSHAPEN, MISSPELT, NEGATED, NOMINAL, PUNCTUATED, UNINFLECTED
from spacy_subcat.resolve.lemmas import choose_lemmas

STEMS = ["".join(parts) for parts in product("bfglmp", "aeiou", ("nt", "rk", "ct"))]
VERBS = [(stem, stem + ending) for stem in [*STEMS, "print"] for ending in ("", "s", "ed", "ing")]
NOUNS = Counter(["agreement"] * 9 + ["sugar", "flint"] * 9 + [f"{stem}ness" for stem in STEMS])
# A lemma, its word, and the lemma that it ends under or the reason to set it aside.
CASES = [
    ("so?--", "so?--", PUNCTUATED),
    ("swim--", "swim--", PUNCTUATED),
    ("note:1986", "note:1986", PUNCTUATED),
    ("agreement", "agreements", NOMINAL),
    ("shyness", "shyness", MISSHAPEN),
    ("undisclose", "undisclosed", NEGATED),
    ("redwe", "redwing", UNINFLECTED),
    ("printed", "printed", "print"),
    ("preprinte", "preprinting", "preprint"),
    ("flint", "flinted", "flint"),
    ("pritn", "pritned", MISSPELT),
    ("glint", "glinted", "glint"),
    ("embark", "embark", "embark"),
    ("reprint", "reprint", "reprint"),
]
PAIRS = [*[("print", "prints")] * 99, *VERBS, *((lemma, word) for lemma, word, _ in CASES)]


@pytest.fixture(autouse=True)
def full_corpus(monkeypatch):
    """These few hundred words stand for a corpus of millions."""
    monkeypatch.setattr(verbhood, "FULL_CORPUS", 1)


def outcomes(pairs, lang="en", others=NOUNS, **decided):
    finite = [pair for pair in pairs if pair[1] != "undisclosed"]
    repairs, aside = choose_lemmas(Counter(pairs), finite, others, get_language(lang), **decided)
    return {pair: aside[pair][1] if pair in aside else repairs.get(pair, pair[0]) for pair in pairs}


@pytest.mark.parametrize(("lemma", "word", "expected"), CASES)
def test_a_lemma_seen_once(lemma, word, expected):
    assert outcomes(PAIRS)[lemma, word] == expected


def test_the_order_makes_no_difference():
    assert outcomes(random.Random(0).sample(PAIRS, len(PAIRS))) == outcomes(PAIRS)


def test_a_tagger_that_makes_no_plain_errors_is_trusted():
    pairs = [*VERBS, ("sugar", "sugar"), ("so?--", "so?--")]
    assert [outcomes(pairs)[pair] for pair in pairs[-2:]] == ["sugar", PUNCTUATED]


def test_a_small_corpus_says_too_little():
    assert all(lemma == new for (lemma, _), new in outcomes(PAIRS[-40:]).items())


def test_a_modest_corpus_gives_a_verb_the_benefit_of_the_doubt(monkeypatch):
    odd = ("quash", "quashed")
    assert outcomes([*PAIRS, odd])[odd] == UNINFLECTED
    monkeypatch.undo()
    found = outcomes([*PAIRS, odd])
    assert (found[odd], found["so?--", "so?--"], found["printed", "printed"]) == ("quash", PUNCTUATED, "print")


def test_a_lemma_without_its_word_is_taken_as_it_is():
    assert outcomes([*PAIRS, ("kindness", "")])["kindness", ""] == "kindness"


def test_a_decision_overrules():
    found = outcomes(PAIRS, named={"shyness", "printed"})
    assert (found["shyness", "shyness"], found["printed", "printed"]) == ("shyness", "printed")


@pytest.mark.parametrize(
    ("lang", "pairs", "decided", "expected"),
    [
        ("pl", [("xyz", "xyz")], {}, UNINFLECTED),
        ("pl", [("xyz", "xyz")], {"named": {"xyz"}}, "xyz"),
        ("hu", [("kiván", "kivánt"), ("kíván", "kíván")], {"named": {"kiván"}}, "kíván"),
        ("hu", [("kiván", "kivánt"), ("kíván", "kíván")], {"named": {"kiván"}, "kept": {"kiván"}}, "kiván"),
    ],
)
def test_the_language_s_own_repairs(lang, pairs, decided, expected):
    assert outcomes(pairs, lang, **decided)[pairs[0]] == expected


@pytest.mark.parametrize(
    ("lemma", "word", "beside", "expected"),
    [
        ("visszakiván", "visszakivánta", "kíván", "visszakíván"),
        ("telepit", "telepit", "ad", "telepít"),
        ("nyit", "nyit", "ad", "nyit"),
        ("mozdúl", "mozdúlt", "ad", "mozdul"),
        ("nyúl", "nyúlt", "ad", "nyúl"),
        ("kikaczag", "kikaczagta", "ad", "kikacag"),
        ("mögvár", "mögvárta", "ad", "megvár"),
        ("bérel", "bérelt", "ad", "bérel"),
        ("megjegyzé", "megjegyzé", "jegyez", "megjegyez"),
        ("birhat", "birhat", "bír", "bír"),
        ("kihat", "kihat", "hat", "kihat"),
        ("kimegmarad", "megmaradt", "marad", "megmarad"),
        ("felföláll", "fölállt", "áll", "feláll"),
        ("vissza-esik", "vissza-esett", "ad", "visszaesik"),
        ("meg-megáll", "meg-megállt", "ad", "meg-megáll"),
        ("követend", "követendi", "követ", "követ"),
        ("birálgat", "birálgatta", "bírál", "bírálgat"),
        ("rámnéz", "rámnézett", "néz", "ránéz"),
        ("reáborul", "reáborult", "borul", "ráborul"),
        ("rámutat", "rámutatott", "mutat", "rámutat"),
        ("belép", "belépett", "lép", "belép"),
        ("főránt", "főrántom", "ránt", "felránt"),
        ("alásülyed", "alásülyedt", "süllyed", "alásüllyed"),
        ("sohajt", "sohajtott", "sóhajt", "sóhajt"),
        ("röstelködik", "röstelködött", "röstelkedik", "röstelkedik"),
        ("repked", "repkedett", "röpköd", "repked"),
        ("hal", "halt", "hall", "hal"),
        ("meglesz", "lett", "lesz", "meglesz"),
        ("kifelejt", "felejtette", "felejt", "kifelejt"),
    ],
)
def test_hungarian_spellings(lemma, word, beside, expected):
    assert outcomes([(lemma, word), *[(beside, beside)] * 3], "hu")[lemma, word] == expected


@pytest.mark.parametrize(("uses", "plain", "expected"), [(1, 50, "főz"), (1, 5, "főzik"), (40, 4000, "főzik")])
def test_a_hungarian_ik_that_is_a_guess(uses, plain, expected):
    pairs = [("főzik", "főzik")] * uses + [("főz", "főz")] * plain + [("adá", "adá")]
    assert outcomes(pairs, "hu")["főzik", "főzik"] == expected


def test_a_hungarian_treebank_keeps_a_rare_verb_in_ik():
    assert outcomes([("megérik", "megérett"), *[("ér", "ér")] * 50], "hu")["megérik", "megérett"] == "megérik"


@pytest.mark.parametrize(
    ("base", "guess", "derived", "expected"),
    [("búcsúzik", "bucsuz", "elbucsuztat", "elbúcsúztat"), ("szűnik", "szün", "megszüntet", "megszüntet")],
)
def test_a_hungarian_causative_has_no_ik(base, guess, derived, expected):
    pairs = [*[(base, base)] * 3, (guess, guess + "ni"), (derived, derived)]
    assert outcomes(pairs, "hu")[derived, derived] == expected


@pytest.mark.parametrize(
    ("lemma", "word", "beside", "expected"),
    [
        ("blogge", "blogging", "go", "blog"),
        ("focusse", "focussed", "focus", "focus"),
        ("relaunche", "relaunched", "relaunch", "relaunch"),
        ("installe", "installed", "install", "install"),
        ("programme", "programmed", "program", "programme"),
        ("silhouette", "silhouetted", "go", "silhouette"),
        ("singe", "singed", "sing", "singe"),
        ("breathe", "breathed", "breath", "breathe"),
        ("route", "routed", "rout", "route"),
        ("forte", "fortes", "fort", "forte"),
    ],
)
def test_an_english_e_that_is_a_guess(lemma, word, beside, expected):
    assert outcomes([(lemma, word), (beside, beside)])[lemma, word] == expected


def test_a_hungarian_adverb_that_is_hardly_ever_written_with_its_verb_is_no_preverb():
    stems = "beszél olvas marad vár néz tart hallgat énekel megy".split()
    apart = [(preverb + stem, stem) for preverb in ("tovább", "vissza") for stem in stems]
    joined = [(lemma, lemma) for lemma in ["továbbmegy", *("vissza" + stem for stem in stems[4:])]]
    found = outcomes([*apart, *joined], "hu")
    pairs = [("továbbolvas", "olvas"), ("továbbmegy", "megy"), ("visszaolvas", "olvas")]
    assert [found[pair] for pair in pairs] == ["olvas", "továbbmegy", "visszaolvas"]


@pytest.mark.parametrize(
    ("lemma", "word", "beside", "expected"),
    [
        ("zsiniać", "zsiniały", [], "zsinieć"),
        ("zasyczać", "zasyczało", [], "zasyczeć"),
        ("otumaniać", "otumaniał", [("otumanić", "otumanił")], "otumaniać"),
        ("wyganiać", "wyganiał", [("wygonić", "wygonić")], "wyganiać"),
        ("nakarmiać", "nakarmiał", [("dokarmiać", "dokarmiają")], "nakarmiać"),
        ("implikuć", "implikując", [], "implikować"),
        ("zatruć", "zatruje", [], "zatruć"),
        ("odśpiewować", "odśpiewuje", [("śpiewać", "śpiewa")], "odśpiewywać"),
        ("wystukuć", "wystukując", [("stukać", "stuka")], "wystukiwać"),
        ("ostrzeliwować", "ostrzeliwuje", [("ostrzeliwać", "ostrzeliwał")], "ostrzeliwać"),
        ("zamalować", "zamaluje", [("malować", "malował")], "zamalować"),
        ("niedbać", "niedbał", [("dbać", form) for form in "dba dbał dbam dbają".split()], "dbać"),
    ],
)
def test_polish_verbs_whose_words_leave_their_class_open(lemma, word, beside, expected):
    guess = ("xyz", "xyz")
    assert outcomes([(lemma, word), *beside, guess], "pl")[lemma, word] == expected


def test_a_polish_treebank_keeps_its_classes():
    assert outcomes([("użyźniać", "użyźniał")], "pl") == {("użyźniać", "użyźniał"): "użyźniać"}


def test_a_verb_that_occurs_often_takes_more_doubt():
    odd = ("quash", "quashed")
    counts = Counter(PAIRS)
    lost = [odd in choose_lemmas({**counts, odd: n}, PAIRS, NOUNS, get_language("en"))[1] for n in (1, 10**6)]
    assert lost == [True, False]


@pytest.mark.parametrize(
    ("lang", "word", "lemma", "is_possible"),
    [
        ("en", "bodies", "body", True),
        ("en", "rinsing", "rinsing", False),
        ("pl", "przydrożna", "przydrożny", True),
        ("pl", "literacie", "literat", True),
        ("pl", "sygnałem", "sygnał", True),
        ("pl", "paniczowi", "panicz", True),
        ("pl", "osiwiała", "osiwiały", False),
        ("pl", "ponumerowane", "ponumerowany", False),
        ("hu", "kutyárul", "kutya", True),
        ("hu", "tartott", "tartott", False),
    ],
)
def test_words_that_may_be_nouns_or_adjectives(lang, word, lemma, is_possible):
    assert (lemma in get_language(lang).nominal_lemmas(word)) == is_possible


def test_shapes_that_no_hungarian_verb_has():
    may_be_lemma = get_language("hu").may_be_lemma
    assert all(map(may_be_lemma, "lő ró megtesz metsz elhagy hall kapkod elválik megtelik meghódol dolgozik".split()))
    assert all(map(may_be_lemma, "lesz nincs ajánl imád jóllakik rámegy halász megesz felül".split()))
    assert not any(map(may_be_lemma, "adá begyüsz pengy vett reménl találám nyájaskodol defraudálik sz körül".split()))


def write_corpus(path, pairs):
    noun = "2\tagreement\tagreement\tNOUN\tNN\t_\t1\tobj\t_\t_"
    path.write_text("".join(f"1\t{w}\t{lemma}\tVERB\tVBD\t_\t0\troot\t_\t_\n{noun}\n\n" for lemma, w in pairs))
    return path


@pytest.fixture
def built(tmp_path, cli):
    corpus = write_corpus(tmp_path / "corpus.conllu", [*PAIRS, ("shyness", "shyness")])
    return tmp_path / "out", cli("build", corpus, "--lang", "en", "-o", tmp_path / "out", "--no-case-frames")


def test_set_aside_headwords_are_listed_and_in_nothing_else(built, cli, tmp_path):
    folder, result = built
    lexicon = Lexicon.from_disk(folder)
    aside = lexicon.set_aside
    assert (aside["shyness"].count, aside["agreement"].reason) == (2, NOMINAL)
    assert not aside.keys() & set(lexicon)
    assert sum(each.count for each in aside.values()) == lexicon.header.corpus["without_lemma"]
    assert f"Set aside:   {len(aside)} headwords" in result.out
    assert cli("export", folder, "--format", "set-aside").out.splitlines()[1] == f"shyness\t2\t{MISSHAPEN}\t"
    assert "decision `keep`" in cli("show", folder, "Shyness").err
    counts = {verb: entry.count for verb, entry in lexicon.items()}
    assert Counter(row["verb"] for row in lexicon.concordance()) == counts
    new = write_corpus(tmp_path / "new.conllu", [("shyness", "shyness"), ("printed", "printed"), ("zorb", "zorbs")])
    rows = cli("annotate", new, "--lexicon", folder).out.splitlines()
    assert [row.split("\t")[2] for row in rows[-2:]] == ["print", "zorb"]
    assert not any("shyness" in row for row in rows)


def test_keep_restores_a_headword_in_every_later_build(built):
    folder, _ = built
    (folder / "decisions.tsv").write_text("verb\tcount\treason\tdecision\nshyness\t2\t\tkeep\nagreement\t1\t\t\n")
    for _ in range(2):
        lexicon = build(folder, output=folder, case_frames=False, progress=False)
        assert lexicon["shyness"].count == len(list(lexicon.concordance("shyness"))) == 2
        assert ("shyness" in lexicon.set_aside, "agreement" in lexicon.set_aside) == (False, True)
        assert lexicon.header.corpus["decisions"]["unused"] == []


def test_any_decision_restores_a_headword_while_it_stands(built):
    folder, _ = built
    for rows, is_verb in ("print\tadd\tobj\n", False), ("shyness\tadd\tobj\n", True), ("", False):
        (folder / "decisions.tsv").write_text(f"verb\tdecision\tframe\n{rows}")
        lexicon = build(folder, output=folder, progress=False)
        assert ("shyness" in lexicon, "shyness" in lexicon.set_aside) == (is_verb, not is_verb)


def test_keep_takes_no_frame(built, cli):
    folder, _ = built
    (folder / "decisions.tsv").write_text("verb\tdecision\tframe\nshyness\tkeep\tobj\n")
    assert "leave `frame` empty" in cli("build", folder, "-o", folder).err


def test_the_component_passes_over_what_was_set_aside(built):
    nlp = spacy.blank("en")
    nlp.add_pipe("subcat_lexicon").from_disk(built[0])
    for word, verb in [("shyness", None), ("printed", "print"), ("zorb", "zorb")]:
        doc = nlp(Doc(nlp.vocab, [word], lemmas=[word], pos=["VERB"], tags=["VBD"], heads=[0], deps=["root"]))
        assert getattr(doc[0]._.valence, "verb", None) == verb
