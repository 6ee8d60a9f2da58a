import gzip
import unicodedata

import pytest
from polish_trees import build, conllu, export, frames

import spacy_subcat
from spacy_subcat.corpus.obs.reading import MAX_PER_VERB, count_observations, read_observations
from spacy_subcat.errors import SubcatError
from spacy_subcat.languages import get_language

POLISH = get_language("pl")
# In the manner of the paper's (13'): case before number, prepn, and line breaks anywhere.
AS_PRINTED = """zarządzić 1 aff:fin.sg.m1.ter <> 2 aff:fin.sg.m1.ter
  <or, np:król:nom.sg.m1.ter,
    advp:krótko> 1 aff:imps <prepn:po:bitwa:loc,
    adjp:ranny:dat.pl.m1, np:odwrót:acc.sg.m3>"""
BY_THE_GRAMMAR = """zarządzić
  2 aff:fin.sg.m1.ter <or, np:król:sg.nom.m1.ter, advp:krótko>
  1 aff:fin.sg.m1.ter <>
  1 aff:imps <prepnp:po:bitwa:loc, adjp:ranny:pl.dat.m1, np:odwrót:sg.acc.m3>
"""


def read(text):
    return list(read_observations(text, "in.obs", POLISH))


@pytest.mark.parametrize(
    "text",
    [
        AS_PRINTED,
        BY_THE_GRAMMAR,
        "".join(AS_PRINTED.split()),
        AS_PRINTED.replace(":", " : ").replace(".", " .\n"),
        "\ufeff" + unicodedata.normalize("NFD", AS_PRINTED).replace("\n", " # a comment, <with> 2 signs\r\n\r\n"),
    ],
)
def test_both_notations_and_any_spacing_are_read_alike(text, tmp_path):
    lexicon = build(tmp_path / "in.obs", text)
    assert export(lexicon) == BY_THE_GRAMMAR
    assert sorted(observation.frame for observation in lexicon.observations()) == [
        "-",
        "advp + or",
        "advp + or",
        "np:acc + np:dat + prepnp:po:loc",
    ]


def test_a_compressed_file_is_read(tmp_path):
    path = tmp_path / "in.OBS.gz"
    path.write_bytes(gzip.compress(AS_PRINTED.encode()))
    assert spacy_subcat.build(path, lang="pl", case_frames=False, progress=False)["zarządzić"].count == 4


def test_the_rules_of_the_language_read_a_line():
    (fear,) = read("bać 1 neg:fin.sg.f.pri <sie, np:burza:sg.gen.f, cp:iż:padać, prepnp:we:dom:loc>")
    assert (fear.verb, fear.frame) == ("bać się", "cp:że + np:acc + prepnp:w:loc")
    assert fear.dependents[1].alternative == "np:gen"


def test_a_note_is_about_some_occurrences_of_its_line():
    text = "czytać 3 aff:inf <np:list:sg.gen.m3>\n#= 2 under_negation=yes 1.filler=a%20b"
    assert [(o.frame, o.dependents[0].filler) for o in read(text)] == [("np:gen", "list"), *[("np:acc", "a b")] * 2]


def test_lemmas_are_taken_as_they_are(tmp_path):
    assert set(build(tmp_path / "in.obs", "chceć 1 aff:inf <> chcieć 5 aff:inf <> ups 1 aff:inf <>")) == {
        "chceć",
        "chcieć",
        "ups",
    }


def test_counts_add_up_with_a_parsed_corpus(tmp_path):
    (tmp_path / "a.obs").write_text("spać 4 aff:inf <>", encoding="utf-8")
    (tmp_path / "b.conllu").write_text(conllu(["Śpię/spać/VERB/fin.sg.pri/0/root"]), encoding="utf-8")
    assert spacy_subcat.build(tmp_path, lang="pl", case_frames=False, progress=False)["spać"].count == 5


def test_a_large_count_is_not_expanded_in_memory(tmp_path):
    assert count_observations(f"spać {MAX_PER_VERB} aff:inf <>", "in.obs", POLISH) == MAX_PER_VERB
    assert frames(build(tmp_path / "in.obs", "spać 50001 aff:inf <>")) == {"spać": (50001, {"-": 50001})}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("1 aff:inf <>", 1, "before any verb's lemma"),
        ("dać\n1 aff:inf <>\nbrać", 3, "has no observation"),
        ("bać się\n1 aff:inf <>", 1, "expected a count after the lemma 'bać'"),
        ("dać\n0 aff:inf <>", 2, "a count of 1 or more"),
        ("dać\n1 yes:inf <>", 2, "expected aff: or neg:"),
        ("dać\n1 aff:ger <>", 2, "unknown verb form 'ger'"),
        ("dać\n1 aff:fin.sg.ter <>", 2, "expected fin.number.gender.person"),
        ("dać\n1 aff:inf <sie,\n\n  xp:a>", 4, "unknown argument type 'xp'"),
        ("dać\n1 aff:inf <sie,>", 2, "unknown argument type ''"),
        ("dać\n1 aff:inf <np:a:sg.erg.f>", 2, "unknown case 'erg'"),
        ("dać\n1 aff:inf <np:a:sg.nom.f>", 2, "expected np:lemma:number.case.gender.person"),
        ("dać\n1 aff:inf <cp:że>", 2, "expected cp:lemma:lemma"),
        ("dać\n1 aff:inf <advp:>", 2, "write _ for a missing one"),
        ("dać\n1 aff:inf <advp:%FF>", 2, "not UTF-8"),
        ("dać\n1 aff:inf <sie\n1 aff:inf <>", 2, "expected a lemma, or a count"),
        ("dać\n#= 1 definite=yes", 2, "belongs under an observation"),
        ("dać 1 aff:inf <>\n#= 2 definite=yes", 2, "more occurrences than"),
        ("dać 1 aff:inf <sie>\n#= 1 2.link=shared", 2, "about argument 2"),
        ("dać 1 aff:inf <sie>\n#= 1 source=x", 2, "unknown field"),
        ("dać 1 aff:inf <sie>\n#= 1 1.offset=near", 2, "offset can't be 'near'"),
        (f"dać\n{MAX_PER_VERB} aff:inf <sie>", 2, "which is the limit"),
        ("dać\n" + "9" * 5000 + " aff:inf <>", 2, "which is the limit"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_error_names_the_file_and_the_line(text, line, cause, tmp_path):
    with pytest.raises(SubcatError, match=rf"in\.obs:{line}: .*{cause}"):
        build(tmp_path / "in.obs", text)
