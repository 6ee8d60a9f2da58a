import os
import pickle
import subprocess
import sys
import unicodedata

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin
from stanza_pipelines import HUNGARIAN, POLISH, pipeline, refusal

from spacy_subcat.components.stanza import MAX_SENTENCE_TOKENS, to_doc
from spacy_subcat.corpus.multiword import divide
from spacy_subcat.corpus.stanza_align import clean


@pytest.fixture(scope="module")
def pretokenized(models):
    return pipeline("pl", pretokenized=True)


def analysis(doc):
    """All that the rules read, but for whitespace and offsets."""
    words = [token for token in doc if token.pos_ != "SPACE"]
    return [(t.norm_, t.lemma_, t.pos_, t.tag_, str(t.morph), t.dep_, words.index(t.head)) for t in words]


def run_python(script, tmp_path, **environment):
    (tmp_path / "script.py").write_text(script, encoding="utf-8")
    command = [sys.executable, str(tmp_path / "script.py")]
    result = subprocess.run(command, env=os.environ | environment, capture_output=True, timeout=180)
    assert result.returncode == 0, result.stderr.decode()
    return result


@pytest.mark.parametrize(("lang", "text"), [("pl", POLISH), ("hu", HUNGARIAN)])
def test_the_analysis_is_stanzas_and_needs_no_network(server, lang, text):
    nlp = pipeline("xx", lang=lang)
    doc = nlp(text)
    expected = nlp.get_pipe("subcat_stanza").pipeline(text).sentences
    assert doc.text == text
    assert len(expected) == 2
    for span, sentence in zip(doc.sents, expected, strict=True):
        for token, word in zip(span, sentence.words, strict=True):
            assert (token.text, token.idx, token.lemma_) == (word.text, word.start_char, word.lemma)
            assert (token.pos_, token.tag_) == (word.upos, word.xpos or word.upos)
            assert set(token.morph) == set(word.feats.split("|") if word.feats else [])
            assert token.dep_ == (word.deprel if word.head else "ROOT")
            assert token.head == (span[word.head - 1] if word.head else token)
    assert server.requests == []


def test_polish_person_is_on_a_clitic_token(polish):
    verb, clitic = polish(POLISH)[:2]
    assert (verb.text, clitic.text, clitic.idx) == ("Znalazł", "em", 7)
    assert (clitic.head, clitic.dep_, clitic.morph.get("Person")) == (verb, "aux:clitic", ["1"])


@pytest.mark.parametrize(
    ("forms", "pieces"),
    [
        ("Chciał by m", "Chciał by m"),
        ("de el", "De l"),
        ("à le", "a u"),
        ("de le", "d u"),
        ("zu dem", "zu m"),
        ("in la", "nel la"),
        ("da me lo", "dá me lo"),
        ("em o", "n o"),
    ],
)
def test_a_multi_word_token_is_divided_among_its_words(forms, pieces):
    assert divide(pieces.replace(" ", ""), forms.split()) == [len(piece) for piece in pieces.split()]


def contraction(verb, surface, preposition, article, noun):
    """The Doc for a correct parse of a sentence like "Habla del mar"."""
    import stanza

    text = f"{verb} {surface} {noun}"
    start, end = len(verb) + 1, len(text) - len(noun) - 1
    words = [(verb, "VERB", 0, "root"), (preposition, "ADP", 4, "case"), (article, "DET", 4, "det")]
    entries = [
        {"id": n, "text": form, "lemma": form.lower(), "upos": pos, "head": head, "deprel": dep}
        for n, (form, pos, head, dep) in enumerate([*words, (noun, "NOUN", 1, "obl")], 1)
    ]
    entries[0] |= {"start_char": 0, "end_char": len(verb)}
    entries[3] |= {"start_char": end + 1, "end_char": len(text)}
    entries.insert(1, {"id": (2, 3), "text": surface, "start_char": start, "end_char": end})
    return to_doc(spacy.blank("xx").vocab, text, clean(text), stanza.Document([entries], text=text))


@pytest.mark.parametrize(
    ("words", "tokens", "norms"),
    [
        ("Habla del de el mar", "Habla de l mar", "habla de el mar"),
        ("Va au à le parc", "Va a u parc", "va à le parc"),
        ("Geh zum zu dem Arzt", "Geh zu m Arzt", "geh zu dem arzt"),
        ("Vai à a a praia", "Vai à praia", "vai a praia"),
    ],
)
def test_a_contraction_keeps_the_text_and_the_preposition(models, words, tokens, norms):
    verb, surface, preposition, _, noun = words.split()
    doc = contraction(*words.split())
    assert doc.text == f"{verb} {surface} {noun}"
    assert [token.text for token in doc] == tokens.split()
    assert [token.norm_ for token in doc] == norms.split()
    assert (doc[1].lemma_, doc[1].dep_, doc[1].head, doc[-1].head) == (preposition, "case", doc[-1], doc[0])


@pytest.mark.parametrize(
    "text",
    [
        unicodedata.normalize("NFD", POLISH),
        "\ufeff" + POLISH + "\r\n",
        POLISH.replace(" ", "\u00a0"),
        POLISH.replace(" ", " \t "),
        POLISH.replace("książkę", "książ\u00adkę"),
        "\n  " + POLISH.replace(". ", ".\r\n\r\n") + "  ",
    ],
)
def test_untidy_text_is_parsed_like_clean_text(polish, text):
    doc = polish(text)
    assert doc.text == text
    assert analysis(doc) == analysis(polish(POLISH))
    assert len(list(doc.sents)) == 2


def test_empty_texts_keep_their_place_and_context(polish):
    texts = ["", POLISH, " ", "\n\n", "\ufeff", "Kot śpi.", ""]
    results = list(polish.pipe([(text, n) for n, text in enumerate(texts)], as_tuples=True, batch_size=3))
    assert [(doc.text, n) for doc, n in results] == [(text, n) for n, text in enumerate(texts)]
    assert [len(analysis(doc)) for doc, _ in results] == [0, 12, 0, 0, 0, 3, 0]


FRAGMENTS = ["Znalazłem", "kot", ".", " ", " ", "\n", "\r\n", "\u00a0", "\u0301", "\u00ad", "\u0958", "_"]
TEXTS = st.lists(st.sampled_from(FRAGMENTS) | st.characters(codec="utf-8"), max_size=12).map("".join)


@given(st.lists(TEXTS, max_size=3))
def test_any_text_is_kept_and_gets_one_tree_a_sentence(polish, texts):
    for text, doc in zip(texts, polish.pipe(texts), strict=True):
        assert doc.text == text
        for token in doc:
            assert (token.pos_ == "SPACE") == (not clean(token.text).text.strip())
            if token.pos_ == "SPACE":
                assert (token.dep_, list(token.children)) == ("dep", [])
        if analysis(doc):
            assert all([token.dep_ for token in span].count("ROOT") == 1 for span in doc.sents)


@given(st.text(st.characters(categories=["L", "M"]) | st.sampled_from("ao\u0301\u0328\u1100\u1161\u11a8")))
def test_cleaning_composes_and_its_extents_tile_the_text(text):
    source = clean(text)
    assert source.text == unicodedata.normalize("NFC", text)
    assert "".join(text[start:end] for start, end in zip(source.starts, source.ends, strict=True)) == text


def test_an_endless_sentence_is_cut_and_keeps_its_clitics(polish):
    text = "kot i pies, " * 80 + "a potem znalazłem książkę"
    doc = polish(text)
    assert doc.text == text
    assert [len(span) for span in doc.sents] == [MAX_SENTENCE_TOKENS, 25]
    assert [token.text for token in doc[-3:]] == ["znalazł", "em", "książkę"]


@pytest.mark.parametrize("letters", ["ab", "żó"])
def test_an_endless_word_is_kept(polish, letters):
    doc = polish(letters * 700)
    assert doc.text == letters * 700
    assert "<UNK>" not in [token.lemma_ for token in doc]


def test_a_batch_ends_at_batch_chars(models):
    texts = iter([POLISH] * 5)
    next(pipeline("pl", batch_chars=2 * len(POLISH)).pipe(texts))
    assert len(list(texts)) == 3


def test_what_was_on_the_doc_is_kept(polish):
    doc = polish.make_doc(POLISH)
    doc.user_data["source"], doc.cats["news"] = "a.txt", 1.0
    doc.ents = [doc.char_span(20, 24, "PLACE")]
    doc.spans["verbs"] = [doc.char_span(0, 9, "PAST")]
    doc = polish(doc)
    assert (doc.user_data["source"], doc.cats) == ("a.txt", {"news": 1.0})
    assert [(span.text, span.label_) for span in doc.ents] == [("domu", "PLACE")]
    assert [(span.text, len(span), span.label_) for span in doc.spans["verbs"]] == [("Znalazłem", 2, "PAST")]


def test_pretokenized_text_has_a_sentence_a_line(pretokenized):
    doc = pretokenized("Wysłał m.in. e-mail . Kot śpi .\nPies je")
    sentences = [[token.text for token in span if not token.is_space] for span in doc.sents]
    assert sentences == [["Wysłał", "m.in.", "e-mail", ".", "Kot", "śpi", "."], ["Pies", "je"]]
    assert [doc.text for doc in pretokenized.pipe(["", " \n"])] == ["", " \n"]


def test_a_pretokenized_doc_keeps_its_tokens_and_sentences(pretokenized):
    words = ["Ma", "10 000", "kotów", "\n", ".", "Znalazł", "em", "książkę"]
    starts = [word in ("Ma", "Znalazł") for word in words]
    doc = pretokenized(Doc(pretokenized.vocab, words=words, sent_starts=starts))
    assert [token.text for token in doc] == words
    assert [token.is_sent_start for token in doc] == starts
    assert (doc[6].dep_, doc[7].lemma_, doc[7].head) == ("aux:clitic", "książka", doc[5])


def test_the_pipeline_and_its_docs_are_saved_and_loaded(polish, tmp_path):
    polish.to_disk(tmp_path)
    expected = analysis(polish(POLISH))
    assert analysis(spacy.load(tmp_path)(POLISH)) == expected
    assert analysis(pipeline("pl").from_bytes(polish.to_bytes())(POLISH)) == expected
    stored = DocBin().from_bytes(DocBin(docs=[polish(POLISH)]).to_bytes())
    assert analysis(next(stored.get_docs(spacy.blank("pl").vocab))) == expected


def test_the_component_can_be_sent_to_a_spawned_worker(polish):
    copy = pickle.loads(pickle.dumps(polish.get_pipe("subcat_stanza")))
    assert analysis(copy(polish.make_doc(POLISH))) == analysis(polish(POLISH))


def test_workers_run_after_the_parent_has_used_threads_and_nothing_is_printed(models, tmp_path):
    script = f"""
import spacy, torch

if __name__ == "__main__":
    torch.set_num_threads(2)
    nlp = spacy.blank("pl")
    nlp.add_pipe("subcat_stanza")
    texts = [({POLISH!r} * n, n) for n in range(6)]

    def parse(n_process):
        results = nlp.pipe(texts, as_tuples=True, batch_size=2, n_process=n_process)
        return [(n, [(t.text, t.lemma_, t.dep_, t.head.i) for t in doc]) for doc, n in results]

    assert parse(1) == parse(2)
"""
    result = run_python(script, tmp_path, OMP_NUM_THREADS="2")
    assert (result.stdout, result.stderr) == (b"", b"")


def test_stanza_is_imported_only_when_asked_for(tmp_path):
    script = """
import sys

sys.modules["stanza"] = sys.modules["torch"] = None
import spacy
import spacy_subcat.components.stanza

try:
    spacy.blank("hu").add_pipe("subcat_stanza")
except spacy_subcat.errors.SubcatError as error:
    print(error)
"""
    assert b'pip install ".[stanza]"' in run_python(script, tmp_path).stdout


def test_bad_settings_are_explained(server, tmp_path):
    assert "needs a language" in refusal("xx")
    assert "one of default" in refusal("pl", package="huge")
    assert "batch_chars" in refusal("pl", batch_chars=0)
    assert server.requests == []
    assert "no models for the language 'qq'" in refusal("xx", lang="qq", model_dir=str(tmp_path))


def test_a_gpu_is_used_or_its_absence_is_an_error(models):
    import torch

    if torch.cuda.is_available():
        assert pipeline("pl", use_gpu=True).get_pipe("subcat_stanza").pipeline.device == "cuda"
    else:
        assert "PyTorch finds none" in refusal("pl", use_gpu=True)
