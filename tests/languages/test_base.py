import pytest
from hypothesis import given
from hypothesis import strategies as st
from parsed import frames, observe

from spacy_subcat import SubcatError
from spacy_subcat.core.frames import join_slots, split_frame
from spacy_subcat.languages import get_language
from spacy_subcat.languages.english.spacy_labels import RENAMED, RESHAPED
from spacy_subcat.observe.labels import SUBTYPES, UD_LABELS


@pytest.mark.parametrize(
    ("lang", "sentence", "expected"),
    [
        (
            "de",
            "Ich//PRON/2/nsubj helfe/helfen/VERB/0/root ihm/er/PRON:Case=Dat/2/obj bei//ADP/5/case"
            " Arbeit//NOUN:Case=Dat/2/obl",
            {"helfen": "np:dat + pp:bei:dat"},
        ),
        ("es", "Veo/ver/VERB/0/root a//ADP/3/case María//PROPN/1/obj", {"ver": "obj"}),
        (
            "fr",
            "Il//PRON/3/nsubj:pass est/être/AUX/3/aux:pass vu/voir/VERB/0/root par//ADP/5/case moi//PRON/3/obl:agent",
            {"voir": "obj"},
        ),
        ("cs", "Bojím/bát/VERB/0/root se//PRON/1/expl:pv psa/pes/NOUN:Case=Gen/1/obl:arg", {"bát se": "np:gen"}),
        ("it", "È/essere/AUX/2/cop bello//ADJ/0/root", {"essere": "pred"}),
        ("nl", "Ik//PRON/2/nsubj:new zie/zien/VERB/0/root het//PRON/2/obj:new ja//X/2/dep", {"zien": "obj"}),
    ],
)
def test_any_ud_language(lang, sentence, expected):
    assert frames(lang, sentence) == expected


def test_an_unknown_label_scheme_is_an_error():
    with pytest.raises(SubcatError, match=r"'sb'.*Universal Dependencies"):
        frames("de", "Ich//PRON/2/sb sehe/sehen/VERB/0/ROOT")


@pytest.mark.parametrize("typed", ["en", "EN", "eng", "en-GB", "en_US"])
def test_a_language_code_as_people_type_it(typed):
    assert get_language(typed).code == "en"


@pytest.mark.parametrize("typed", ["zz", "english", "", "../x"])
def test_what_is_no_language_code(typed):
    with pytest.raises(SubcatError, match="ISO 639"):
        get_language(typed)


@st.composite
def trees(draw, labels):
    size = draw(st.integers(1, 9))
    order = draw(st.permutations(range(1, size + 1)))
    heads = {word: draw(st.sampled_from(order[:at])) if at else 0 for at, word in enumerate(order)}
    forms = st.sampled_from('it to for that who be się nie el akar jako hogy up " , ; 3 there'.split())
    tags = st.sampled_from(
        """VERB:VBN VERB:VB VERB:VBD VERB:VerbForm=Inf VERB:Definite=Def AUX:VBZ NOUN NOUN:Case=Gen ADP ADV PUNCT
        PRON:PronType=Rel ADJ ADJ:VerbForm=Part|Voice=Pass NUM""".split()
    )
    return " ".join(f"{draw(forms)}//{draw(tags)}/{heads[word]}/{draw(labels)}" for word in sorted(heads))


@pytest.mark.parametrize("lang", ["en", "hu", "pl", "de"])
@given(data=st.data())
def test_any_tree_gives_well_formed_observations(lang, data):
    labels = sorted(UD_LABELS | SUBTYPES | ({*RENAMED, *RESHAPED} if lang == "en" else set()))
    for observation in observe(lang, data.draw(trees(st.sampled_from(labels)))):
        assert observation.verb
        assert observation.frame == join_slots(split_frame(observation.frame))
        assert observation.frame == join_slots(dependent.slot for dependent in observation.dependents)
