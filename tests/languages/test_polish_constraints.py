"""The paper's second stage, on a small clean corpus that is written in its own format."""

import json
import random

import pytest
from parsed import unrepeated
from polish_trees import build, conllu, export, frames

from spacy_subcat.languages import get_language
from spacy_subcat.lexicon.occurrences import observations_by_verb

HE, SHE, IT = "aff:fin.sg.m1.ter", "aff:fin.sg.f.ter", "aff:fin.sg.n.ter"
NOT = "neg:fin.sg.m1.pri"
BOOK, OF_BOOK = "np:książka:sg.acc.f", "np:książka:sg.gen.f"
LAMP = "np:lampa:sg.nom.f.ter"
CORPUS = f"""
czytać 8 {HE} <{BOOK}> 4 {NOT} <{OF_BOOK}>
szukać 6 {HE} <{OF_BOOK}> 3 {NOT} <{OF_BOOK}>
dać 6 {HE} <{BOOK}> 2 {HE} <nump:dwa:lampa:pl.acc.f> 1 {HE} <adjp:dobry:sg.acc.f>
bać 8 {HE} <sie, np:burza:sg.gen.f>
mówić 12 {HE} <prepnp:o:dom:loc> 4 {IT} <sie, prepnp:o:dom:loc>
sprzedawać 6 {HE} <{BOOK}> 5 {SHE} <np:książka:sg.nom.f.ter, sie, advp:dobrze>
myć 6 {HE} <{LAMP.replace("nom.f.ter", "acc.f")}> 5 {HE} <sie>
robić 12 {HE} <{BOOK}> 5 {SHE} <np:noc:sg.nom.f.ter, sie> 3 {IT} <sie, np:kawa:sg.acc.f>
omieszkać 5 {NOT} <infp:zapytać:perf>
cierpieć 8 {HE} <> 5 {NOT} <np:szpinak:sg.gen.m3>
wierzyć 8 {HE} <cp:że:padać> 2 {NOT} <cp:że:padać> 4 {NOT} <cp:żeby:padać>
wołać 2 aff:imps <np:on:sg.acc.m1, np:Grubas:sg.nom.m1.ter>
  2 aff:fin.pl.m1.ter <np:on:sg.acc.m1, np:Grubas:sg.nom.m1.ter>
zacząć 6 {HE} <infp:czytać:imperf>
zdążyć 6 {HE} <infp:przeczytać:perf>
chcieć 5 {HE} <infp:czytać:imperf> 5 {HE} <infp:przeczytać:perf>
wyglądać 3 {SHE} <{LAMP}, prepadjp:na:nowy:sg.acc.f> 2 aff:fin.pl.m1.pri <prepadjp:na:chory:pl.acc.m1>
uważać 5 {HE} <{BOOK}, prepadjp:za:dobry:sg.acc.f>
kosztować 5 {SHE} <{LAMP}, nump:sto:złoty:pl.acc.m2> 1 {SHE} <{LAMP}, np:majątek:sg.acc.m3>
pozbawić 4 {HE} <np:on:sg.gen.m1, np:praca:sg.gen.f> 1 {HE} <np:on:sg.acc.f, np:praca:sg.gen.f>
"""


@pytest.fixture(scope="module")
def lexicon(tmp_path_factory):
    return build(tmp_path_factory.mktemp("constraints") / "in.obs", CORPUS)


def found(entry):
    return {(c.kind, c.slot, c.value, c.count, c.total) for c in entry.constraints}


@pytest.mark.parametrize(
    ("verb", "expected"),
    [
        ("czytać", [("genitive", "np:acc", "negation", 4, 4)]),
        ("szukać", [("genitive", "np:gen", "lexical", 6, 6)]),
        ("dać", [("position", "np:acc", "np nump adjp", 3, 9)]),
        ("bać się", [("sie", "", "inherent", 8, 8), ("genitive", "np:gen", "lexical", 8, 8)]),
        ("mówić", [("sie", "", "impersonal", 4, 16)]),
        ("sprzedawać się", [("sie", "", "middle", 5, 5)]),
        ("myć się", [("sie", "", "personal", 5, 5)]),
        ("robić", [("sie", "", "impersonal", 3, 15)]),
        ("omieszkać", [("negative_verb", "", "neg", 5, 5), ("aspect", "infp", "perf", 5, 5)]),
        ("cierpieć", [("negative_verb", "np:acc", "neg", 5, 5)]),
        ("wierzyć", [("needs_negation", "cp:żeby", "neg", 4, 4)]),
        ("wołać", [("nominative", "np:nom", "non-subject", 4, 4)]),
        ("zacząć", [("aspect", "infp", "imperf", 6, 6)]),
        ("zdążyć", [("aspect", "infp", "perf", 6, 6)]),
        ("chcieć", []),
        ("wyglądać", [("agreement", "prepadjp:na:acc", "sbj", 5, 5)]),
        ("uważać", [("agreement", "prepadjp:za:acc", "np:acc", 5, 5)]),
        ("kosztować", [("numeral", "np:acc", "nump", 5, 6), ("position", "np:acc", "np nump", 5, 6)]),
    ],
)
def test_each_verb_has_its_constraints_and_no_others(lexicon, verb, expected):
    assert found(lexicon[verb]) == set(expected)


def test_the_corpus_decides_what_a_sentence_leaves_open(lexicon):
    learnt = frames(lexicon)
    assert learnt["czytać"] == (12, {"np:acc": 12})
    assert learnt["szukać"] == (9, {"np:gen": 9})
    assert learnt["pozbawić"] == (5, {"np:acc + np:gen": 5})
    assert "mówić się" not in learnt
    assert (learnt["robić"][0], learnt["robić się"][0]) == (15, 5)


def test_constraints_are_in_the_json_export(lexicon):
    (constraint,) = json.loads(export(lexicon, "json"))["verbs"]["zacząć"]["constraints"]
    assert (constraint["description"], constraint["count"]) == ("takes an imperfective infinitive", 6)


def test_agreement_shows_the_subject_of_an_infinitive(tmp_path):
    sentence = """Maria//PROPN/sg.nom.f/2/nsubj {}/VERB/fin.sg.f/0/root Janowi/Jan/PROPN/sg.dat.m1/2/iobj
        być//AUX/inf.imperf/5/cop {}/2/xcomp"""
    promise = sentence.format("obiecała/obiecać", "grzeczna/grzeczny/ADJ/sg.nom.f")
    order = sentence.format("kazała/kazać", "grzecznym/grzeczny/ADJ/sg.inst.m1")
    parsed = build(tmp_path / "in.conllu", unrepeated(conllu([promise, order] * 4)))
    for lexicon in (parsed, build(tmp_path / "in.obs", export(parsed))):
        assert found(lexicon["obiecać"]) == {("control", "infp", "sbj", 4, 4)}
        assert found(lexicon["kazać"]) == {("control", "infp", "np:dat", 4, 4)}


def test_chance_makes_few_findings_however_many_verbs_there_are(tmp_path):
    """Each verb picks its infinitives' aspect by the toss of a coin. At the 5% level, 19 would have one."""
    toss = random.Random(0)
    verbs = ["".join(chr(ord("a") + int(digit)) for digit in f"{number:03}") + "ać" for number in range(300)]
    text = " ".join(
        verb + "".join(f" 1 {HE} <infp:iść:{toss.choice(['perf', 'imperf'])}>" for _ in range(5)) for verb in verbs
    )
    assert not any(entry.constraints for entry in build(tmp_path / "in.obs", text).values())


def test_the_occurrences_that_show_a_constraint_are_those_that_it_counts(lexicon):
    language = get_language("pl")
    for verb, observations in observations_by_verb(lexicon):
        for each in lexicon[verb].constraints:
            # A feminine subject is known for a thing only from another verb's objects, which a dictionary lacks.
            counted = 0 if each.value == "middle" else each.count
            assert sum(language.shows(each, observation) for observation in observations) == counted, (verb, each)
