"""What a release stored keeps opening. `data/format-1` was built from 14 demo sentences: never regenerate it."""

import shutil
from pathlib import Path

import spacy
from parsed import DEMO, docs_of

from spacy_subcat import Lexicon, build

STORED = Path(__file__).parent / "data" / "format-1"


def test_a_lexicon_of_format_1_opens_whole():
    lexicon = Lexicon.from_disk(STORED)
    assert [(verb, entry.count) for verb, entry in lexicon.items()][:2] == [("szukać", 8), ("czekać", 6)]
    assert lexicon["szukać"].frames[0].examples and lexicon["szukać"].case_frames
    assert lexicon.preference("szukać", "np:gen", lexicon["szukać"].case_frames[0].slot("np:gen").fillers[0].word) > 0.5
    assert 0 < lexicon.attachment("szukać", "praca", "w", "miasto") < 1


def test_it_applies_to_new_text():
    nlp = spacy.blank("pl")
    nlp.add_pipe("subcat_lexicon").initialize(lexicon=STORED)
    valences = [token._.valence for doc in nlp.pipe(docs_of(DEMO / "pl.conllu", nlp.vocab)) for token in doc]
    assert ("np:gen", "szukać:1") in {(v.frame, v.case_frame) for v in valences if v and v.verb == "szukać"}


def test_its_observations_give_a_new_lexicon(tmp_path):
    lexicon = build(shutil.copytree(STORED, tmp_path / "old"), similarity="corpus", progress=False)
    assert lexicon.header.verbs == Lexicon.from_disk(STORED).header.verbs
    assert lexicon["czekać"].frames[0].frame == "prepnp:na:acc"
