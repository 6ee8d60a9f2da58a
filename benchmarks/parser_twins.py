"""Twin parsers with and without lexicon features: three seeds each, equal steps, the last step's model.

    python benchmarks/parser_twins.py WORK [--control] [LANG...]

WORK is a folder for lexicons and parsers; what is finished in it is used again. Needs ../shared.
The twins are the parsers of configs/parser.cfg and parser_features.cfg. In place of those configs'
taggers, both get the treebank's own words, sentences, lemmas, tags and morphology.
With --control, the first twin has the features too, but from a lexicon that knows no word.
"""

import sys
from functools import cache
from pathlib import Path

import numpy as np
import spacy
from parser_scores import DATA, MEASURES, intervals, read_treebank, scores, tally, without_tree
from spacy.training import Example
from spacy.training.initialize import init_nlp
from spacy.training.loop import train

import spacy_subcat

CONFIGS = Path(__file__).resolve().parent.parent / "configs"
TWINS = ("parser", "parser_features")
CONTROL = "control"
SEEDS = (1, 2, 3)
STEPS = 400
# To train on, and to test on. `nkjp` shares sentences with PDB, so it stays out of the lexicon.
SPLITS = {"hu": ("szeged-ud-train", "szeged-ud-test"), "pl": ("pdb-ud-dev", "pud-ud-test")}
TAGGERS = ("tok2vec", "morphologizer", "lemmatizer")


@spacy.registry.readers("tagged_treebank")
def tagged_treebank(lang: str, name: str, limit: int | None = None):
    @cache
    def examples(nlp):
        return [Example(without_tree(gold), gold) for gold in read_treebank(lang, name, nlp.vocab)[:limit]]

    return examples


def lexicon_of(work, lang):
    if not (work / lang / "lexicon.jsonl.gz").exists():
        files = [path for path in (DATA / lang / "corpus").iterdir() if "nkjp" not in path.name]
        spacy_subcat.build(files, lang=lang, output=work / lang, case_frames=False)
    return work / lang


def wordless_lexicon(work, lang):
    """Its features still tell where the verbs and nouns are, and what is usual for a slot."""
    lexicon = spacy_subcat.Lexicon.from_disk(lexicon_of(work, lang))
    tables = {name: lexicon.table(name) for name in ("revisions", "frames", "phrases")}
    nothing = {kind: {} for kind in tables["phrases"]["kinds"]}
    tables["phrases"] |= {"words": nothing, "fillers": nothing, "phrases": nothing, "relations": {}}
    spacy_subcat.Lexicon.from_entries(lexicon.header, [], tables).to_disk(work / f"{lang}-wordless")
    return work / f"{lang}-wordless"


def twin_config(work, lang, twin, seed):
    config = spacy.util.load_config(CONFIGS / f"{TWINS[1] if twin == CONTROL else twin}.cfg")
    config["nlp"]["lang"], config["system"]["seed"] = lang, seed
    for section, key in ("nlp", "pipeline"), ("training", "annotating_components"):
        config[section][key] = [name for name in config[section][key] if name not in TAGGERS]
    for name in TAGGERS:
        del config["components"][name]
    reader = {"@readers": "tagged_treebank", "lang": lang, "name": SPLITS[lang][0]}
    config["corpora"] = {"train": reader, "dev": {**reader, "limit": 5}}  # no model is chosen by its score
    config["training"] |= {"max_steps": STEPS, "eval_frequency": STEPS}
    config["paths"]["lexicon"] = str((wordless_lexicon if twin == CONTROL else lexicon_of)(work, lang))
    return config


def trained(work, lang, twin, seed):
    folder = work / f"{lang}-{twin}-{seed}"
    if not (folder / "finished").exists():
        folder.mkdir(parents=True, exist_ok=True)
        train(init_nlp(twin_config(work, lang, twin, seed)), folder, stdout=sys.stderr)
        (folder / "finished").touch()
    return spacy.load(folder / "model-last")


def tallies(nlp, lang, name):
    golds = read_treebank(lang, name, nlp.vocab)
    return [tally(doc, gold, lang) for doc, gold in zip(nlp.pipe(map(without_tree, golds)), golds, strict=True)]


def main(work, langs, twins):
    print("| Language | Measure | Without | With the lexicon | Gain | Gain by seed |\n" + "|---" * 6 + "|")
    for lang in langs:
        runs = [[tallies(trained(work, lang, twin, seed), lang, SPLITS[lang][1]) for twin in twins] for seed in SEEDS]
        plain, enriched = np.array(runs).swapaxes(0, 1)
        figures = [scores(plain), scores(enriched), scores(enriched) - scores(plain)]
        low, high = intervals(plain, enriched)
        by_seed = np.array([scores(enriched[[at]]) - scores(plain[[at]]) for at in range(len(SEEDS))])
        for at, measure in enumerate(MEASURES):
            cells = [f"{figures[n][at]:.1f} ({low[n, at]:.1f} to {high[n, at]:.1f})" for n in range(3)]
            gains = ", ".join(f"{gain:+.1f}" for gain in by_seed[:, at])
            print(f"| {lang} | {measure} | {' | '.join(cells)} | {gains} |", flush=True)


if __name__ == "__main__":
    work, *langs = (argument for argument in sys.argv[1:] if argument != "--control")
    main(Path(work), langs or SPLITS, (CONTROL, TWINS[1]) if "--control" in sys.argv else TWINS)
