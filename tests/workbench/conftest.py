"""A corpus of two files and three genres, whose counts are known."""

import pytest
from parsed import conllu

from spacy_subcat import build

SENTENCES = {
    "two objects": "We//PRON/2/nsubj {verb}s/{verb}/VERB:VBZ/0/root him/he/PRON/2/iobj a//DET/5/det {noun}//NOUN/2/obj",
    "to": "We//PRON/2/nsubj {verb}s/{verb}/VERB:VBZ/0/root {noun}//NOUN/2/obj to//ADP/5/case child//NOUN/2/obl",
    "object": "We//PRON/2/nsubj {verb}s/{verb}/VERB:VBZ/0/root {noun}//NOUN/2/obj",
    "passive": "{noun}//NOUN/3/nsubj:pass was/be/AUX:VBD/3/aux:pass {verb}n/{verb}/VERB:VBN/0/root",
    "bare": "We//PRON/2/nsubj {verb}s/{verb}/VERB:VBZ/0/root",
}
NOUNS = "book money key teacher letter".split()
# The file, the document's metadata, and how often each verb is in each kind of sentence.
DOCUMENTS = [
    (
        "a.conllu",
        {"genre": "news", "year": 1995},
        {"give": {"two objects": 6, "to": 30, "object": 4, "passive": 8}, "sell": {"to": 20}, "sleep": {"bare": 12}},
    ),
    (
        "a.conllu",
        {"genre": "fiction", "year": 2005},
        {
            "give": {"two objects": 40, "to": 5, "passive": 2},
            "sell": {"two objects": 3, "to": 10},
            "see": {"object": 9},
        },
    ),
    ("b.conllu", {"genre": "talk, live"}, {"give": {"two objects": 10}, "see": {"object": 11}, "sleep": {"bare": 8}}),
]
REPEATS = 3
"""Each document ends with the same sentence, of the verb *thank*, this many times."""


@pytest.fixture(scope="session")
def genres(tmp_path_factory):
    folder, number = tmp_path_factory.mktemp("genres"), 0
    for at, (file, meta, verbs) in enumerate(DOCUMENTS):
        sentences = []
        for verb, kinds in verbs.items():
            for kind in (kind for kind, count in kinds.items() for _ in range(count)):
                number += 1
                sentence = SENTENCES[kind].format(verb=verb, noun=NOUNS[number % len(NOUNS)])
                sentences.append(f"{sentence} {'!' * number}//PUNCT/{3 if kind == 'passive' else 2}/punct")
        sentences += [SENTENCES["object"].format(verb="thank", noun="reader")] * REPEATS
        about = "".join(f"# meta::{key} = {value}\n" for key, value in meta.items())
        with (folder / file).open("a", encoding="utf-8") as corpus:
            corpus.write(f"# newdoc id = d{at}\n{about}{conllu(*sentences)}")
    (table := folder / "decided.tsv").write_text("give\taccept\tobj + pp:to\nsell\taccept\tobj + pp:to\n")
    files = sorted(folder.glob("*.conllu"))
    return build(files, lang="en", output=folder / "lexicon", similarity="corpus", decisions=table, progress=False)
