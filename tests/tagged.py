"""Tagged sentences written on one line: `könyvet/könyv/NOUN/Acc`."""

from itertools import accumulate

from spacy_subcat.core.tree import Tree, parse_features

FINITE = "VerbForm=Fin|Person=3|Number=Sing|Tense=Past"
SHORT = {
    "ind": f"{FINITE}|Definite=Ind",
    "def": f"{FINITE}|Definite=Def",
    "pres": "Tense=Pres",
    "inf": "VerbForm=Inf",
    "conv": "VerbForm=Conv",
    "poss": "Person[psor]=3",
    "rel": "PronType=Rel",
    "fin": FINITE,
}
WORDS = {
    **dict.fromkeys(", . : –".split(), "PUNCT"),
    **dict.fromkeys("a az egy".split(), "DET"),
    **dict.fromkeys("el be fel nem is úgy".split(), "ADV"),
    **dict.fromkeys("hogy że żeby".split(), "SCONJ"),
    **dict.fromkeys("és i".split(), "CCONJ"),
    **dict.fromkeys("meg nie".split(), "PART"),
    **dict.fromkeys("ellen alatt fölött o z na przez".split(), "ADP"),
    "się": "PRON",
}


def tagged_words(text):
    """Each word's form, lemma, part of speech and features. An empty lemma is the form."""
    for word in text.split():
        form, lemma, upos, feats = [*word.split("/"), "", "", ""][:4]
        names = [SHORT.get(name) or (name if "=" in name else f"Case={name}") for name in feats.split(",") if name]
        features = "|".join(f"{key}={value}" for key, value in sorted(parse_features("|".join(names)).items()))
        yield form, lemma or form, upos or WORDS[form], features


def tagged_tree(text):
    forms, lemmas, tags, feats = zip(("", "", "", ""), *tagged_words(text), strict=True)
    starts = [0, 0, *accumulate(len(form) + 1 for form in forms[1:-1])]
    return Tree(list(forms), list(lemmas), list(tags), [""] * len(forms), list(map(parse_features, feats)), starts)


def tagged_conllu(*sentences):
    return "".join(
        "".join(
            f"{number}\t{form}\t{lemma}\t{upos}\t_\t{feats or '_'}\t_\t_\t_\t_\n"
            for number, (form, lemma, upos, feats) in enumerate(tagged_words(sentence), 1)
        )
        + "\n"
        for sentence in sentences
    )
