"""Phrases whose attachment is known, each set with a lexicon whose corpus has none of its sentences."""

import lzma
from pathlib import Path
from typing import NamedTuple

import spacy_subcat
from spacy_subcat.attachment.features import Ambiguity
from spacy_subcat.attachment.queries import ambiguity_of
from spacy_subcat.corpus.conllu import read_conllu
from spacy_subcat.corpus.files import InputFile
from spacy_subcat.corpus.pieces import Piece
from spacy_subcat.languages import get_language
from spacy_subcat.observe.by_tree import observe_tree
from spacy_subcat.observe.governors import VERB
from spacy_subcat.observe.recorder import PhraseRecorder
from spacy_subcat.tables.reading import read_table

DATA = Path(__file__).resolve().parent.parent.parent / "shared" / "data"
# What each lexicon is built from. Polish leaves out `nkjp`, which shares sentences with PDB.
CORPORA = {
    "en": ["corpus/*"],
    "pl": ["corpus/novels*", "corpus/sejm*", "corpus/wikipedia*"],
    "fr": ["treebank/fr_sequoia*"],
    "cs": ["treebank/*dev*"],
    "it": ["treebank/*dev*"],
    "de": ["treebank/*dev*"],
}
TREEBANKS = {
    "EWT train": ("en", "*train*"),
    "EWT dev and test": ("en", "*-[dt]e*"),
    "PDB": ("pl", "pl_pdb*"),
    "PUD": ("pl", "pl_pud*"),
    "French GSD": ("fr", "fr_gsd*"),
    "CAC and FicTree": ("cs", "*test*"),
    "ISDT": ("it", "*test*"),
    "German GSD": ("de", "*test*"),
}
HELD_OUT = ["EWT dev and test", "PUD", "ISDT", "German GSD"]
"""No weight is fitted to these, and no feature or setting is chosen on them."""


class Gold(NamedTuple):
    source: str
    lang: str
    ambiguity: Ambiguity
    is_verbs: bool


def lexicon_of(work, lang):
    if not (work / lang / "lexicon.jsonl.gz").exists():
        files = sorted(path for pattern in CORPORA[lang] for path in (DATA / lang).glob(pattern))
        spacy_subcat.build(files, lang=lang, output=work / lang, case_frames=False)
    return spacy_subcat.Lexicon.from_disk(work / lang)


def ratnaparkhi(lexicon):
    columns = ("verb", "noun", "preposition", "filler", "attachment")
    for _, (*words, winner) in read_table(DATA / "en/gold/attachment.tsv", columns):
        yield Gold("Ratnaparkhi", "en", ambiguity_of(lexicon.governor_counts, "en", *words), winner == VERB)


def contests(source, path, lexicon):
    """Those that a build would note in the treebank."""
    language, errors = get_language(lexicon.lang), []
    sentences = read_conllu(Piece(InputFile(path, "conllu"), lzma.decompress(path.read_bytes())), errors.append)
    for sentence in sentences:
        for row in PhraseRecorder(language).rows_of([(sentence, observe_tree(sentence.tree, language))]):
            if len(row) > 4:
                winner, noun, slot, filler, position, verb = row[:6]
                yield Gold(source, lexicon.lang, Ambiguity(verb, noun, slot, filler, position), winner == VERB)
    assert not errors, errors


def gold_phrases(lexicons):
    yield from ratnaparkhi(lexicons["en"])
    for source, (lang, pattern) in TREEBANKS.items():
        for path in sorted((DATA / lang / "treebank").glob(pattern)):
            yield from contests(source, path, lexicons[lang])
