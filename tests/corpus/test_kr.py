import lzma
import unicodedata

import pytest

import spacy_subcat
from spacy_subcat.corpus.files import InputFile
from spacy_subcat.corpus.kr import read_kr
from spacy_subcat.corpus.pieces import Piece
from spacy_subcat.errors import SubcatError
from spacy_subcat.languages.hungarian.kr import kr_code

SENTENCE = """A\tART\ta/ART\tO
cégek\tNOUN<PLUR>\tcég/NOUN<PLUR>\tO
pénzt\tNOUN<CAS<ACC>>\tpénz/NOUN<CAS<ACC>>\tO
adtak\tVERB<PAST><PLUR>\tad/VERB<PAST><PLUR>\tO
át\tPREV\tát/PREV\tO
a\tART\ta/ART\tO
banknak\tNOUN<CAS<DAT>>\tbank/NOUN<CAS<DAT>>\tO
.\tPUNCT\t./PUNCT\tO

"""


def word(tmp_path, row):
    (sentence,) = read_kr(Piece(InputFile(tmp_path / "a.kr.tsv", "kr"), row.replace(" ", "\t").encode()), pytest.fail)
    return sentence.tree.lemma[1], sentence.tree.upos[1], sentence.tree.feats[1]


@pytest.mark.parametrize(
    ("row", "lemma", "upos", "feats"),
    [
        ("házon NOUN<CAS<SUE>> ház/NOUN<CAS<SUE>>", "ház", "NOUN", {"Case": "Sup"}),
        ("házunk NOUN<POSS<1><PLUR>> ház/NOUN<POSS<1><PLUR>>", "ház", "NOUN", {"Number": "Sing", "Person[psor]": "1"}),
        ("kertkaput NOUN<CAS<ACC>> kert/NOUN+kapu/NOUN<CAS<ACC>>", "kertkapu", "NOUN", {"Case": "Acc"}),
        ("Xy NOUN Xy/OOV/NOUN", "Xy", "NOUN", {"Case": "Nom"}),
        ("/ PUNCT //PUNCT", "/", "PUNCT", {}),
        ("+ PUNCT +/PUNCT", "+", "PUNCT", {}),
        ("nekem NOUN<CAS<DAT>><PERS<1>> én/NOUN<CAS<DAT>><PERS<1>>", "én", "PRON", {"Case": "Dat", "Person": "1"}),
        ("hogy CONJ hogy/CONJ", "hogy", "SCONJ", {}),
        ("beírja VERB<DEF> be/PREV+ír/VERB<DEF>", "beír", "VERB", {"Definite": "Def"}),
        ("írni VERB<INF> ír/VERB<INF>", "ír", "VERB", {"VerbForm": "Inf"}),
        ("szépítik VERB<PLUR><DEF> szép/ADJ[TRANS_RESULT]/VERB<PLUR><DEF>", "szépít", "VERB", {"Number": "Plur"}),
        ("íródott VERB<PAST> ír/VERB[MEDIAL]/VERB<PAST>", "íródik", "VERB", {"Tense": "Past"}),
        ("író ADJ ír/VERB[IMPERF_PART]/ADJ", "író", "ADJ", {"VerbForm": "PartPres"}),
        ("írva ADV ír/VERB[PART]/ADV", "írva", "ADV", {"VerbForm": "Conv"}),
    ],
)
def test_words(tmp_path, row, lemma, upos, feats):
    found = word(tmp_path, row)
    assert found[:2] == (lemma, upos)
    assert feats.items() <= found[2].items()


@pytest.mark.parametrize(
    "code", ["NOUN<PLUR><POSS><CAS<SBL>>", "NOUN<CAS<SUE>>", "NOUN<CAS<FOR>>", "VERB<PAST><PLUR><DEF>", "VERB<INF>"]
)
def test_a_code_comes_back_from_its_features(tmp_path, code):
    assert kr_code(*word(tmp_path, f"x {code} x/{code}")[1:]) == code


@pytest.mark.parametrize(
    "save", [str, lambda text: "\ufeff\n" + unicodedata.normalize("NFD", text).replace("\n", "\r\n").rstrip()]
)
def test_build(tmp_path, save):
    file = tmp_path / "news.kr.tsv"
    file.write_bytes(save(SENTENCE * 4).encode())
    lexicon = spacy_subcat.build(file, lang="hu", case_frames=False, overrides={"lexicon.learn_from_repeats": True})
    assert [(frame.frame, frame.count) for frame in lexicon["átad"].dependents] == [("np:acc + np:dat", 4)]


def test_a_bad_line_is_named_or_skipped(tmp_path):
    file = tmp_path / "news.kr.tsv"
    file.write_text(SENTENCE + SENTENCE.replace("\tPREV\t", " PREV "), encoding="utf-8")
    with pytest.raises(SubcatError, match=r"news.kr.tsv\D+14\D.*KR code"):
        spacy_subcat.build(file, lang="hu", case_frames=False)
    lexicon = spacy_subcat.build(file, lang="hu", case_frames=False, overrides={"corpus.skip_bad": True})
    assert lexicon["átad"].count == 1


def test_business_news(shared, tmp_path):
    text = lzma.decompress((shared / "data/hu/samples/business_news.kr.tsv.xz").read_bytes()).decode()
    file = tmp_path / "news.kr.tsv"
    file.write_text("\n\n".join(text.split("\n\n")[:1500]), encoding="utf-8")
    lexicon = spacy_subcat.build(file, lang="hu", case_frames=False)
    assert "cp:hogy" in {frame.frame for frame in lexicon["bejelent"].dependents}
    assert lexicon["meghalad"].dependents[0].slots.count("np:acc") == 1
