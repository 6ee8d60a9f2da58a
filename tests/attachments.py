"""A small corpus in which tools belong to the verb and toppings to the noun."""

from parsed import conllu

from spacy_subcat import build

DISHES = "pizza pasta rice soup salad bread toast stew curry pie cake fish egg bean potato".split()


def eats(dish, filler, winner, scheme="ud", verb="eat"):
    head = 2 if winner == "verb" else 3
    if scheme == "spacy":
        phrase = f"{dish}//NOUN/2/dobj with//ADP/{head}/prep {filler}//NOUN/4/pobj"
    else:
        phrase = f"{dish}//NOUN/2/obj with//ADP/5/case {filler}//NOUN/{head}/{'obl' if winner == 'verb' else 'nmod'}"
    return f"They/they/PRON/2/nsubj {verb}//VERB:VBP/0/root {phrase}"


CORPUS = [
    eats(dish, filler, winner, verb=verb)
    for dish in DISHES
    for verb in ("eat", "serve")
    for filler, winner in [("fork", "verb"), ("spoon", "verb"), ("cheese", "noun"), ("ham", "noun")]
]
CORPUS += [
    "We/we/PRON/2/nsubj demand//VERB:VBP/0/root access//NOUN/2/obj to//ADP/5/case water//NOUN/3/nmod",
    "We/we/PRON/3/nsubj are/be/AUX:VBP/3/cop afraid//ADJ/0/root of//ADP/5/case dogs/dog/NOUN/3/obl",
] * 10


def lexicon_of(folder, sentences=CORPUS, **options):
    (folder / "corpus.conllu").write_text(conllu(*sentences), encoding="utf-8")
    options = {"lang": "en", "case_frames": False, "progress": False, **options}
    return build(folder / "corpus.conllu", output=folder / "lexicon", **options)
