"""Every command and component says the same of an occurrence."""

import pytest
import spacy
from parsed import DEMO, conllu, docs_of

from spacy_subcat import build


@pytest.mark.parametrize("lang", ["en", "pl", "hu"])
@pytest.mark.parametrize("filter", ["arguments", "llr", "binomial"])
def test_annotate_concordance_and_the_component_agree(cli, tmp_path, lang, filter):
    corpus = DEMO / f"{lang}.conllu"
    lexicon = build(corpus, lang=lang, output=tmp_path, filter=filter, similarity="corpus", progress=False)

    def answers(*command):
        columns = "sent_id", "token_id", "verb", "observed", "frame", "case_frame"
        return [tuple(map(row.get, columns)) for row in cli(*command, "--raw").rows]

    lines = answers("concordance", tmp_path)
    assert len(lines) == sum(lexicon.header.verbs.values())
    assert set(lines) <= set(answers("annotate", corpus, "--lexicon", tmp_path))
    if lang != "hu":  # the Hungarian demo has no trees
        nlp = spacy.blank(lang)
        nlp.add_pipe("subcat_lexicon").initialize(lexicon=lexicon)
        valences = [token._.valence for doc in nlp.pipe(docs_of(corpus, nlp.vocab)) for token in doc]
        assert [(v.verb, v.frame, v.case_frame) for v in valences if v] == [(line[2], *line[4:]) for line in lines]


@pytest.mark.parametrize("filter", ["arguments", "binomial"])
def test_an_understood_subject_is_the_subject_in_every_output(cli, tmp_path, filter):
    wants = "She//PRON/2/nsubj wants/want/VERB:VBZ/0/root to//PART:TO/4/mark sell//VERB:VB/2/xcomp {}//NOUN/4/obj"
    (corpus := tmp_path / "corpus.conllu").write_text(conllu(*map(wants.format, "tea land food oil gold".split())))
    build(corpus, lang="en", output=tmp_path / "lexicon", filter=filter, case_frames=False, progress=False)
    rows = cli("concordance", tmp_path / "lexicon", "sell", "--slot", "sbj", "--filler", "she").rows
    assert (len(rows), rows[0]["arguments"]) == (5, "obj tea, sbj she")
    annotated = cli("annotate", corpus, "--lexicon", tmp_path / "lexicon", "--format", "conllu").out
    assert annotated.count("SubcatArgs=1:sbj,5:obj|") == 5
