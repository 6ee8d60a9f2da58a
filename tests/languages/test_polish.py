import pytest
from parsed import conllu, fillers, frames, observe, read

from spacy_subcat import build
from spacy_subcat.components.observer import TreeObserver
from spacy_subcat.languages import get_language
from spacy_subcat.observe.by_tree import observe_tree

I = "VERB:Number=Sing|Person=1|VerbForm=Fin"  # noqa: E741
NOT = "Nie//PART:Polarity=Neg/2/advmod:neg"
BOOK = "NOUN:Case={}|Gender=Fem|Number=Sing".format


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (f"Szukam/szukać/{I}/0/root książki/książka/{BOOK('Gen')}/1/obj", {"szukać": "np:gen"}),
        (f"{NOT} czytam/czytać/{I}/0/root książki/książka/{BOOK('Gen')}/2/obj", {"czytać": "np:acc"}),
        (
            f"{NOT} chcę/chcieć/{I}/0/root czytać//VERB:VerbForm=Inf/2/xcomp książki/książka/{BOOK('Gen')}/3/obj",
            {"chcieć": "infp", "czytać": "np:acc"},
        ),
        (f"Boję/bać/{I}/0/root się//PRON/1/expl:pv burzy/burza/{BOOK('Gen')}/1/obj", {"bać się": "np:gen"}),
        (
            f"Widzę/widzieć/{I}/0/root pięć//NUM:Case=Acc/3/nummod:gov książek/książka/{BOOK('Gen')}/1/obj",
            {"widzieć": "np:acc"},
        ),
        (
            f"Mówię/mówić/{I}/0/root na//ADP/4/case temat//NOUN/2/fixed książki/książka/{BOOK('Gen')}/1/obl",
            {"mówić": "prepnp:na_temat:gen"},
        ),
        (
            f"Głosuję/głosować/{I}/0/root przeciwko//ADP/3/case ustawie/ustawa/{BOOK('Dat')}/1/obl:arg",
            {"głosować": "prepnp:przeciw:dat"},
        ),
        (f"Mówię/mówić/{I}/0/root po//ADP/3/case polsku/polski/ADJ/1/obl", {"mówić": "prepadjp:po:postp"}),
        (
            f"Chcę/chcieć/{I}/0/root aby//SCONJ/3/mark spać//VERB:VerbForm=Inf/1/ccomp",
            {"chcieć": "cp:żeby", "spać": "-"},
        ),
        (f"Jestem/być/AUX:Person=1|VerbForm=Fin/2/cop lekarką/lekarka/{BOOK('Ins')}/0/root", {"być": "np:inst"}),
        (
            f"Muszę/musieć/{I}/0/root się//PRON/1/expl:pv spotkać//VERB:VerbForm=Inf/1/xcomp",
            {"musieć": "infp", "spotkać się": "-"},
        ),
        (f"Radzę/radzić/{I}/0/root sobie/siebie/PRON:Case=Dat/1/expl:pv", {"radzić": "np:dat"}),
        ("Trzeba//VERB:VerbForm=Fin/0/root spać//VERB:VerbForm=Inf/1/xcomp", {"trzeba": "infp", "spać": "-"}),
        (
            f"Firma//{BOOK('Nom')}/3/nsubj:pass została/zostać/AUX:VerbForm=Fin/3/aux:pass"
            " założona/założyć/ADJ:VerbForm=Part|Voice=Pass/0/root",
            {"założyć": "np:acc"},
        ),
    ],
)
def test_frames(sentence, expected):
    assert frames("pl", sentence) == expected


LFG, PDB = (f"NOUN:Case={{}}|Gender=Masc|Number=Sing|{kind}".format for kind in ("SubGender=Masc3", "Animacy=Inan"))
HAVE = f"Mam/mieć/{I}/0/root"


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (f"{HAVE} kaszel//{LFG('Acc')}/1/obl", [("np:acc", "obj")]),
        (f"{HAVE} czas//{LFG('Acc')}/1/obl", [("np:acc", "obj")]),
        (f"{HAVE} raz//{LFG('Acc')}/1/obl kaszel//{LFG('Acc')}/1/obl", [("advp", "obl"), ("np:acc", "obj")]),
        (f"{HAVE} pięć//NUM:Case=Acc/3/nummod lat/rok/{LFG('Gen')}/1/obl", [("np:acc", "obj")]),
        (f"{NOT} mam/mieć/{I}/0/root kaszlu/kaszel/{LFG('Gen')}/2/obl", [("np:acc", "iobj")]),
        (f"Życzę/życzyć/{I}/0/root spokoju/spokój/{LFG('Gen')}/1/obl", [("np:gen", "iobj")]),
        (f"Czekam/czekać/{I}/0/root tydzień//{LFG('Acc')}/1/obl", [("advp", "obl")]),
        (f"{HAVE} kaszel//{PDB('Acc')}/1/obl", [("np:acc", "obl")]),
        (f"{HAVE} książkę/książka/{BOOK('Acc')}/1/obl", [("np:acc", "obl")]),
    ],
)
def test_lfg_has_obl_for_objects_and_pdb_does_not(sentence, expected):
    (observation,) = observe("pl", sentence)
    assert [(each.slot, each.relation) for each in observation.dependents if each.slot] == expected


@pytest.mark.parametrize(("tag", "relation"), [("fin:sg:pri:imperf", "obj"), ("FIN", "obl")])
def test_lfg_is_known_by_its_tags_without_a_masculine_word(tag, relation):
    text = conllu(f"{HAVE} książkę/książka/{BOOK('Acc')}/1/obl").replace("VERB\t_", f"VERB\t{tag}")
    (observation,) = observe_tree(read(text)[0].tree, get_language("pl"))
    assert observation.dependents[0].relation == relation


IT = "VERB:Number=Sing|Person=3|VerbForm=Fin"
THING = "NOUN:Animacy=Inan|Case={}|Gender=Masc|Number=Sing".format
BOOKS = "NOUN:Case={}|Gender=Fem|Number=Plur".format
JAN = "Jan//PROPN:Animacy=Hum|Case=Nom|Gender=Masc|Number=Sing"


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        # A nominative that the parser takes for an object
        (f"Zależy/zależeć/{IT}/0/root wynik//{THING('Nom')}/1/iobj", "sbj/np:acc"),
        (f"Śpi/spać/{IT}/0/root mama//{BOOK('Nom')}/1/obj", "sbj"),
        (f"Pracy/praca/{BOOK('Gen')}/2/nsubj dotyczy/dotyczyć/{IT}/0/root plan//{THING('Nom')}/2/iobj", "np:gen sbj"),
        (f"{JAN}/2/nsubj ma/mieć/{IT}/0/root plan//{THING('Nom')}/2/iobj", "sbj np:acc"),
        (f"{JAN}/2/nsubj stanowi/stanowić/{IT}/0/root wzór//{THING('Nom')}/2/xcomp:pred", "sbj np:acc"),
        (f"{JAN}/2/nsubj śpi/spać/{IT}/0/root mama//{BOOK('Nom')}/2/obl", "sbj"),
        (f"Nazywa/nazywać/{IT}/0/root się//PRON/1/expl:pv {JAN}/1/iobj", "np:nom"),
        # A subject that can't be one
        (f"Plan//{THING('Nom')}/2/nsubj mam/mieć/{I}/0/root", "np:acc"),
        (f"Książkę//{BOOK('Acc')}/2/nsubj czyta/czytać/{IT}/0/root", "np:acc"),
        (f"Ręką//{BOOK('Ins')}/2/nsubj macha/machać/{IT}/0/root", "np:inst"),
        # One object
        (f"Mam/mieć/{I}/0/root plan//{THING('Acc')}/1/obj pracy//{BOOK('Gen')}/1/obj", "np:acc"),
        (f"Czytam/czytać/{I}/0/root godzinę/godzina/{BOOK('Acc')}/1/obj list//{THING('Acc')}/1/obj", "advp np:acc"),
        (f"Śpię/spać/{I}/0/root godzinę/godzina/{BOOK('Acc')}/1/obl", "advp"),
        # One form for two cases: the corpus decides
        (f"Szukam/szukać/{I}/0/root książki/książka/{BOOKS('Acc')}/1/obj", "np:acc/np:gen"),
        (f"Szukam/szukać/{I}/0/root jej/on/PRON:Case=Dat|Gender=Fem|Number=Sing/1/obj", "np:dat/np:gen"),
        (f"Sprzyjam/sprzyjać/{I}/0/root edukacji/edukacja/{BOOK('Gen')}/1/iobj", "np:gen/np:dat"),
        (f"Sprzyjam/sprzyjać/{I}/0/root sztuce/sztuka/{BOOK('Loc')}/1/iobj", "np:dat"),
        (f"Szukam/szukać/{I}/0/root 10//NUM:Case=Acc/3/nummod:gov osób//{BOOKS('Gen')}/1/obj", "np:acc/np:gen"),
        (f"Mija/mijać/{IT}/0/root termin//{THING('Nom')}/1/obj", "np:acc/sbj"),
        (f"Daje/dawać/{IT}/0/root wyniki//{BOOKS('Acc')}/1/nsubj", "np:acc/sbj"),
        (f"Łamię/łamać/{I}/0/root ustawy/ustawa/{BOOK('Gen')}/1/obj", "np:gen/np:acc"),
        (f"Dodam/dodać/{I}/0/root zimnej/zimny/ADJ:Case=Gen/3/amod wody/woda/{BOOK('Gen')}/1/obj", "np:gen"),
        (f"Zbliża/zbliżać/{IT}/0/root się//PRON/1/expl:pv termin//{THING('Acc')}/1/obj", "np:acc/sbj"),
        # Other labels
        (f"Śpię/spać/{I}/0/root sali/sala/{BOOK('Gen')}/1/obl", ""),
        (f"Mogę/móc/{I}/0/root spać//{IT}/1/xcomp", "infp"),
        (f"Mam/mieć/{I}/0/root śpi/spać/{IT}/1/parataxis:obj", ""),
        (f"Mamie//{BOOK('Dat')}/2/iobj muszę/musieć/{I}/0/root pomóc//VERB:VerbForm=Inf/2/xcomp", "infp"),
        (f"Planuję/planować/{I}/0/root spać//VERB:VerbForm=Inf/1/obj", "infp"),
        (f"Mówię/mówić/{I}/0/root po//ADP/3/case polsku/polski/ADJ:Case=Dat|PrepCase=Pre/1/obl", "prepadjp:po:postp"),
        (f"Żyję/żyć/{I}/0/root po//ADP/3/case staremu/stary/ADJ:Case=Dat/1/obl", "prepadjp:po:postp"),
        (f"Idę/iść/{I}/0/root razem//ADP/4/case ze//ADP/2/fixed siostrą//{BOOK('Ins')}/1/obl", "prepnp:razem_z:inst"),
    ],
)
def test_case_and_agreement_mend_a_parsers_labels(sentence, expected):
    dependents = observe("pl", sentence)[0].dependents
    assert " ".join("/".join(filter(None, (d.slot, d.alternative))) for d in dependents if d.slot) == expected


def test_the_surface_is_kept_under_the_reading():
    (observation,) = observe("pl", f"{NOT} czytam/czytać/{I}/0/root książki/książka/{BOOK('Gen')}/2/obj")
    (book,) = observation.dependents
    assert (observation.polarity, observation.form, observation.person) == ("neg", "fin", "pri")
    assert (book.type, book.case, book.number, book.gender, book.slot) == ("np", "gen", "sg", "f", "np:acc")


def test_a_gerund_is_a_noun_as_a_filler():
    gerund = "czytania/czytać/NOUN:Case=Gen|VerbForm=Vnoun/1/obj"
    assert fillers(observe("pl", f"Uczę/uczyć/{I}/0/root {gerund}")[0]) == {"np:gen": "czytanie"}


def test_a_relative_pronoun_stands_for_its_noun():
    (observation,) = observe(
        "pl", f"książka//{BOOK('Nom')}/0/root którą/który/DET:Case=Acc/3/obj czytam/czytać/{I}/1/acl:relcl"
    )
    assert fillers(observation) == {"np:acc": "książka"}
    assert observation.dependents[0].lemma == "który"


def test_the_corpus_tells_a_true_genitive_from_that_of_negation(tmp_path):
    negated = [f"{NOT} {verb}/{I}/0/root książki/książka/{BOOK('Gen')}/2/obj" for verb in ("szukam/szukać", "mam/mieć")]
    plain = [
        f"Szukam/szukać/{I}/0/root pracy/praca/{BOOK('Gen')}/1/obj",
        f"Mam/mieć/{I}/0/root pracę/praca/{BOOK('Acc')}/1/obj",
    ]
    (tmp_path / "pl.conllu").write_text(conllu(*(negated + plain) * 5), encoding="utf-8")
    lexicon = build(tmp_path, lang="pl", case_frames=False, progress=False)
    assert [(frame.frame, frame.count) for frame in lexicon["szukać"].frames] == [("np:gen", 10)]
    assert [(frame.frame, frame.count) for frame in lexicon["mieć"].frames] == [("np:acc", 10)]


def test_a_verb_that_never_has_a_subject(tmp_path):
    lacks = f"Brakuje/brakować/VERB:Number=Sing|Person=3|VerbForm=Fin/0/root wody/woda/{BOOK('Gen')}/1/obj"
    (tmp_path / "pl.conllu").write_text(conllu(*[lacks, f"Śpię/spać/{I}/0/root"] * 6), encoding="utf-8")
    lexicon = build(tmp_path, lang="pl", case_frames=False, progress=False)
    assert lexicon["brakować"].frames[0].subject == "none"
    assert lexicon["spać"].frames[0].subject == "nominal"


def test_with_the_real_parser(load_model):
    doc = TreeObserver("pl")(load_model("pl_core_news_md")("Znalazłem klucze. Dziecko boi się psa."))
    found, fears = doc._.frames
    assert (found.verb, found.frame, found.person) == ("znaleźć", "np:acc", "pri")
    assert fears.verb == "bać się"
