"""Parsed sentences in one line. A word is `form/lemma/UPOS:XPOS or features/head/label`; the lemma may be empty."""

from collections import Counter
from pathlib import Path

from spacy_subcat.corpus.conllu import read_conllu
from spacy_subcat.corpus.files import InputFile
from spacy_subcat.corpus.pieces import Piece
from spacy_subcat.languages import get_language
from spacy_subcat.observe.by_tree import observe_tree

DEMO = Path(__file__).parent.parent / "assets" / "demo"


def conllu(*sentences):
    blocks = []
    for sentence in sentences:
        lines = []
        for number, word in enumerate(sentence.split(), 1):
            form, lemma, tags, head, label = word.split("/")
            upos, _, more = tags.partition(":")
            xpos, feats = ("_", more) if "=" in more else (more or "_", "_")
            cells = [number, form, lemma or form.lower(), upos, xpos, feats, head, label, "_", "_"]
            lines.append("\t".join(map(str, cells)) + "\n")
        blocks.append("".join(lines) + "\n")
    return "".join(blocks)


def fail(error):
    raise error


def read(text):
    return list(read_conllu(Piece(InputFile(Path("test.conllu"), "conllu"), text.encode()), fail))


def observe(lang, sentence):
    return observe_tree(read(conllu(sentence))[0].tree, get_language(lang))


def frames(lang, sentence):
    return {observation.verb: observation.frame for observation in observe(lang, sentence)}


def fillers(observation):
    return {dependent.slot: dependent.filler for dependent in observation.dependents if dependent.slot}


def docs_of(path, vocab):
    """A CoNLL-U file's sentences as Docs."""
    from spacy.tokens import Doc

    for sentence in read(path.read_text(encoding="utf-8")):
        tree = sentence.tree
        yield Doc(
            vocab,
            words=tree.form[1:],
            lemmas=tree.lemma[1:],
            pos=tree.upos[1:],
            tags=tree.xpos[1:],
            morphs=["|".join(f"{k}={v}" for k, v in feats.items()) for feats in tree.feats[1:]],
            heads=[head - 1 if head else at for at, head in enumerate(tree.head[1:])],
            deps=tree.label[1:],
        )


def unrepeated(text):
    """CoNLL-U in which each further copy of a sentence ends in a mark of its own, and so is evidence of its own."""
    copies, blocks = Counter(), []
    for block in text.strip().split("\n\n"):
        rows = [line.split("\t") for line in block.splitlines() if not line.startswith("#")]
        if copy := copies[block]:
            mark = str(copy).translate(str.maketrans("0123456789", "!?.*~^&§†‡"))
            head, label = next(((row[0], "punct") for row in rows if row[6] == "0"), ("_", "_"))
            rows.append([str(len(rows) + 1), mark, mark, "PUNCT", "_", "_", head, label, "_", "_"])
        copies[block] += 1
        blocks.append("".join("\t".join(row) + "\n" for row in rows) + "\n")
    return "".join(blocks)
