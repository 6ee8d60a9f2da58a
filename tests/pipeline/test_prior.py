"""A build that leans on another lexicon. Here that is a demo's, which is small but larger than the corpus."""

import json

import pytest
import spacy
from parsed import DEMO, conllu, docs_of

from spacy_subcat import Lexicon, SubcatError, build
from spacy_subcat.filters.prior import prior_share

CORPUS = [
    "She//PRON/2/nsubj borrowed/borrow/VERB/0/root money//NOUN/2/obj",
    *[f"They//PRON/2/nsubj tweet//VERB/0/root {word}//NOUN/2/obj" for word in ("news", "joke", "link", "photo")],
    *[
        f"I//PRON/2/nsubj depend//VERB/0/root that//SCONJ/5/mark {'a' * n}h//NOUN/5/nsubj win//VERB/2/ccomp"
        for n in range(30)
    ],
]


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    path = tmp_path_factory.mktemp("small") / "small.conllu"
    path.write_text(conllu(*CORPUS))
    return path


@pytest.fixture(scope="module")
def leaning(corpus, demo):
    return build(corpus, lang="en", output=corpus.parent / "lex", prior=demo("en").folder, similarity="corpus")


def support(entry):
    return {frame.frame: (frame.count, frame.support) for frame in entry.frames}


@pytest.mark.parametrize(
    ("theirs", "ours", "seen", "share"), [(0, 5, 1, 0), (100, 0, 0, 1), (100, 100, 0, 0.5), (10**9, 20, 8, 0.5)]
)
def test_the_priors_share(theirs, ours, seen, share):
    assert prior_share(theirs, ours, seen) == pytest.approx(share)


def test_each_frame_says_what_supports_it(leaning):
    assert support(leaning["borrow"])["obj + pp:from"] == (0, "prior")
    assert support(leaning["tweet"]) == {"obj": (4, "corpus")}
    assert leaning["give"].count == 0 and {frame.support for frame in leaning["give"].frames} == {"prior"}


def test_the_corpus_overrules_the_prior_where_it_has_the_evidence(leaning):
    assert support(leaning["depend"])["pp:on"] == (0, "prior")
    assert (leaning["depend"].frames[0].count, leaning["depend"].frames[0].support) == (30, "corpus")


@pytest.mark.parametrize("lang", ["en", "hu", "pl"])
def test_counts_are_the_corpus_own_and_agree_with_the_analyses(cli, demo, tmp_path, lang):
    blocks = (DEMO / f"{lang}.conllu").read_text(encoding="utf-8").split("\n\n")
    (tmp_path / "part.conllu").write_text("\n\n".join(blocks[::5] + blocks[:10]) + "\n\n", encoding="utf-8")
    options = {"lang": lang, "similarity": "corpus", "prior": demo(lang).compact()}
    lexicon = build(tmp_path / "part.conllu", output=tmp_path / "lex", **options)
    rows = cli("annotate", tmp_path / "part.conllu", "--lexicon", tmp_path / "lex").rows
    for verb, entry in lexicon.items():
        frames = [row["frame"] for row in rows if row["verb"] == verb]
        assert entry.count == len(frames) == sum(each.count for each in entry.frames + entry.rejected)
        assert all(frame.count == frames.count(frame.frame) for frame in entry.frames)
    assert {frame.support for entry in lexicon.values() for frame in entry.frames} >= {"both", "prior"}
    assert not any(frame.examples for entry in lexicon.values() for frame in entry.frames if not frame.count)


def test_new_text_is_read_nearly_as_the_prior_reads_it(cli, demo, leaning, corpus, tmp_path):
    build(corpus, lang="en", output=tmp_path / "alone", case_frames=False)
    theirs, ours, alone = (
        [row["frame"] for row in cli("annotate", DEMO / "en.conllu", "--lexicon", folder).rows]
        for folder in (demo("en").folder, leaning.folder, tmp_path / "alone")
    )
    with_prior, without = (sum(a != b for a, b in zip(each, theirs, strict=True)) for each in (ours, alone))
    assert with_prior < 0.03 * len(theirs) < without


def test_the_priors_choice_between_two_cases_holds(demo, tmp_path):
    words = "Nie//PART:Polarity=Neg/2/advmod:neg szukam/szukać/VERB:VerbForm=Fin/0/root pracy/praca/NOUN:Case=Gen/2/obj"
    (tmp_path / "one.conllu").write_text(conllu(words), encoding="utf-8")
    lexicon = build(tmp_path / "one.conllu", lang="pl", prior=demo("pl"), case_frames=False)
    assert support(lexicon["szukać"])["np:gen"] == (1, "both")


def test_show_export_and_report_have_it(cli, leaning, tmp_path):
    assert "the prior alone" in cli("show", leaning.folder, "borrow").out
    assert "your text alone" in cli("show", leaning.folder, "tweet").out
    rows = cli("export", leaning.folder).rows
    assert ("give", "0", "prior") in {(row["verb"], row["count"], row["support"]) for row in rows}
    entries = json.loads(cli("export", leaning.folder, "--format", "json").out)["verbs"]
    assert entries["tweet"]["frames"][0]["support"] == "corpus"
    assert cli("report", leaning.folder, "-o", tmp_path).status == 0
    assert leaning.compact()["give"].frames[0].prior == leaning["give"].frames[0].prior > 0


def test_decisions_overrule_the_prior(corpus, demo, tmp_path):
    given = demo("en")["give"].frames[0].frame
    rows = [f"give\treject\t{given}\t", "borrow\treject\tobj + pp:from\t", "depend\tmerge\t\trely"]
    (tmp_path / "mine.tsv").write_text("\n".join(["verb\tdecision\tframe\tinto", *rows]))
    lexicon = build(corpus, lang="en", prior=demo("en"), decisions=tmp_path / "mine.tsv", case_frames=False)
    assert given not in support(lexicon["give"]) and "obj + pp:from" not in support(lexicon["borrow"])
    assert "depend" not in lexicon and lexicon["rely"].count == 30


def test_any_filter_takes_its_frames_and_any_lexicon_gives_them(corpus, demo):
    plain = build(DEMO / "en.conllu", lang="en", filter="frequency", case_frames=False)
    for filter, prior in ("frequency", demo("en")), ("arguments", plain):
        lexicon = build(corpus, lang="en", filter=filter, prior=prior, case_frames=False)
        assert support(lexicon["borrow"])["obj + pp:from"] == (0, "prior")


def test_a_rebuild_keeps_the_prior_until_told_and_jobs_change_nothing(cli, corpus, demo, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    demo("en").compact().to_disk("demo.subcat")
    assert "Prior:" in cli("build", corpus, "-l", "en", "-o", "lex", "--no-case-frames", "--prior", "demo.subcat").out
    first = Lexicon.from_disk("lex").to_bytes()
    monkeypatch.chdir("lex")
    cli("build", ".", "-o", ".", "--jobs", 2)
    assert Lexicon.from_disk(".").to_bytes() == first
    (tmp_path / "demo.subcat").unlink()
    assert "--no-prior" in cli("build", ".", "-o", ".").err
    cli("build", ".", "-o", ".", "--no-prior")
    assert "give" not in Lexicon.from_disk(".")


def test_the_builtin_lexicon_as_a_setting(corpus):
    lexicon = build(corpus, config={"corpus": {"lang": "en"}, "lexicon": {"prior": "builtin:en", "case_frames": False}})
    assert support(lexicon["borrow"])["obj"] == (1, "both") and support(lexicon["consist"])["pp:of"] == (0, "prior")


def test_a_prior_that_cant_serve_is_refused_before_the_corpus_is_read(corpus, demo, leaning, tmp_path):
    for prior, output, message in [
        (demo("pl").folder, tmp_path / "new", "prior is a lexicon of 'pl'"),
        (tmp_path, tmp_path / "new", "no lexicon here"),
        (leaning.folder, leaning.folder, "replace its own prior"),
        (True, tmp_path / "new", "prior is a lexicon, its path"),
    ]:
        with pytest.raises(SubcatError, match=message):
            build(corpus, lang="en", output=output, prior=prior)
    assert not (tmp_path / "new").exists()


def test_a_pipeline_knows_the_verbs_and_frames_of_the_prior(leaning):
    nlp = spacy.blank("en")
    nlp.add_pipe("subcat_lexicon").initialize(lexicon=leaning)
    valences = [token._.valence for doc in nlp.pipe(docs_of(DEMO / "en.conllu", nlp.vocab)) for token in doc]
    borrowed = [each for each in valences if each and (each.verb, each.frame) == ("borrow", "obj + pp:from")]
    assert borrowed and all(each.known and not each.novel and 0.1 < each.probability < 1 for each in borrowed)
